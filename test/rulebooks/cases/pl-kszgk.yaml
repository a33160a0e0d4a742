usual_event: { start: 2020-03-01, end: 2020-09-01 }
usual_member: { category: Ic, sex: m }
cases:
  - article: "5.1"
    rule: The reports of a year make the list of the next 1 January.
    members: { Ada: 2000 }
    event: { reported: $reported }
    games: Ada v Gil(2000) 1
    expected: { list: $list }
    table:
      - [reported, list]
      - [2020-12-31, 2021-01-01]
      - [2021-01-01, 2022-01-01]

  - article: "5.1, 5.20"
    rule: Players are rated from Ic up. The others are shown their fixed rating.
    members: { Ada: { category: ic }, Bo: { category: IIc+ } }
    games: Ada v Bo 1
    expected: { Ada: { rating: 2008, category: Ic }, Bo: { rating: null, columns: { fixed_rating: 1900 } } }

  - article: "5.1.1"
    rule: A section rates the lower categories, with no floor and no least mean.
    members: { Ada: { category: Vc }, Bo: unrated }
    settings: { scope: section }
    games: [Ada v Gil(1200) 0 0, Bo v Gil 1]
    expected: { Ada: 1180, Bo: unrated }

  - article: "5.5–5.7"
    rule: List A needs six counted games on the last seven lists. These are on the list of 2021.
    members: { Ada: { rating: 2000, status: inactive } }
    games: Ada v Gil(2000) $games×½
    on: $on
    expected: { Ada: { columns: { list: $list } } }
    table:
      - [games, on, list]
      - [6, 2027-01-01, A]
      - [6, 2028-01-01, B]
      - [5, 2021-01-01, B]

  - article: "5.7"
    rule: An opening rating is credited with six games, and a decision keeps a player on list A for one year.
    members: { Ada: 2000 }
    games: Gil v Hal 1
    decisions: [{ date: 2027-05-01, kind: keep-active, player: Ada }]
    on: $on
    expected: { Ada: { status: $status } }
    table:
      - [on, status]
      - [2026-01-01, active]
      - [2027-01-01, inactive]
      - [2028-01-01, active]
      - [2029-01-01, inactive]

  - article: "5.8"
    rule: All the games of the year of the award count.
    members: { Ada: { category: IIc } }
    games: Ada v Gil(2000) 1
    decisions: [{ date: $awarded, kind: category, player: Ada, value: Ic }]
    on: 2021-01-01
    expected: { Ada: $rating }
    table:
      - [awarded, rating]
      - [2020-12-31, 2010]
      - [2021-01-01, unrated]

  - article: "5.8"
    rule: If the award names its event, so do earlier years' games of events that ended on or after that one's start, once.
    members: { Ada: { category: $before } }
    events:
      - { name: Side, start: 2018-01-01, end: $end, games: Ada v Gil(2000) 1 }
      - { name: Final, start: 2019-03-01, games: Ada v Gil(2000) ½ }
    decisions: [{ date: 2020-10-01, kind: category, player: Ada, value: $awarded, event: $named }]
    expected: { list: 2021-01-01, Ada: { rating: $rating, games: $counted } }
    table:
      - [before, awarded, named, end, rating, counted]
      - [IIc, Ic, Final, 2019-03-01, 2010, 2]
      - [IIc, Ic, Final, 2019-02-28, 2000, 1]
      - [IIc, Ic, null, 2019-03-01, 2000, 1]
      - [Ic, Ic+, Final, 2019-03-01, 2010, 1]

  - article: "5.9, 5.22"
    rule: An opponent is taken at the first rating that they have. Abroad, ICCF's comes before the list's.
    members:
      Ada: 2000
      Bo: { member: $member, rating: $listed, iccf_rating: $iccf, otb_rating: $otb, category: $category, sex: f }
    event: { abroad: $abroad }
    games: Ada v $printed ½
    expected: { Ada: { opponent_rating: $taken } }
    table:
      - [abroad, member, printed, iccf, listed, otb, category, taken]
      - [false, true, Bo(2150), 2120, 2100, 2050, Kc, [2100]]
      - [false, true, Bo(2150), 2120, null, 2050, Kc, [2150]]
      - [false, false, Bo, 2120, null, 2050, Kc, [2050]]
      - [false, false, Bo, null, null, null, Kc, [2000]]
      - [false, true, Bo, null, null, null, null, []]
      - [true, true, Bo(2150), 2120, 2100, 2050, Kc, [2150]]
      - [true, true, Bo, 2120, 2100, 2050, Kc, [2120]]
      - [true, false, Bo, 2120, null, 2050, Kc, [2120]]
      - [true, true, Bo, null, 2100, 2050, Kc, [2100]]

  - article: "5.22"
    rule: It is the rating of the event's start.
    members: { Ada: 2000, Bo: 2000 }
    events: [{ games: Bo v Gil(2000) 10×1 }, { start: 2020-12-31, end: 2021-06-01, games: Ada v Bo ½ }]
    expected: { Ada: { opponent_rating: [2000] } }

  - article: "5.10, 5.11"
    rule: An opponent is taken as at most 300 below, and 400 above.
    members: { Ada: 2200 }
    games: Ada v Gil($rating) ½
    expected: { Ada: { taken_as: [$taken] } }
    table:
      - [rating, taken]
      - [1901, 1901]
      - [1899, 1900]
      - [2599, 2599]
      - [2601, 2600]

  - article: "5.13"
    rule: A first year starts from the over-the-board rating before the fixed one.
    members: { Ada: { otb_rating: 2200 } }
    games: Ada v Gil(2200) ½
    expected: { Ada: 2200 }

  - article: "5.14, 5.15"
    rule: The rating moves by m × (performance − rating), by each reading.
    members: { Ada: 2000 }
    settings: { multiplier: $multiplier, performance: $performance }
    games: Ada v Gil(2000) $wins×1
    expected: { Ada: $new }
    table:
      - [multiplier, performance, wins, new]
      - [table, plain, 1, 2010]
      - [table, plain, 50, 2285]
      - [table, plain, 121, 2380]
      - [formula, plain, 3, 2029]
      - [formula, plain, 50, 2285]
      - [table, pzszach, 1, 2005]

  - article: "5.14"
    rule: In a game with a penalty score, each player has their own.
    members: { Ada: 2000, Bo: 2000 }
    games: Ada v Bo ½-0
    expected: { Ada: 2000, Bo: 1990 }

  - article: "5.16"
    rule: It is rounded to three decimals first. Here 0.423 × 26 / 22 is 0.49991, which is 0.500.
    members: { Ada: 2000 }
    games: [Ada v Gil(2000) 21×½, Ada v Hal(2026) ½]
    expected: { Ada: 2001 }

  - article: "5.18, 5.19"
    rule: Whoever comes out under their floor gets one point more than it.
    members: { Ada: { rating: $old, category: $category, sex: $sex } }
    decisions: [{ date: 2020-06-01, kind: points, player: Ada, value: -1 }]
    expected: { Ada: $new }
    table:
      - [category, sex, old, new]
      - [Kc, m, 2001, 2000]
      - [Kc, m, 2000, 2001]
      - [Kc, f, 1801, 1800]
      - [Kc, f, 1800, 1801]
      - [Ic+, m, 1801, 1800]
      - [Ic+, m, 1800, 1801]
      - [Ic, f, 1601, 1600]
      - [Ic, f, 1600, 1601]

  - article: "5.18"
    rule: With no game and no points, a rating under the floor stays.
    members: { Ada: { rating: 1700, category: GMc } }
    decisions: [{ date: 2020-06-01, kind: keep-active, player: Ada }]
    expected: { Ada: 1700 }

  - article: "5.21"
    rule: A domestic event needs a mean of 1800 for a man, and 1600 for a woman. Those with no rating are left out of it.
    members: { Ada: { rating: 2000, sex: $sex } }
    games: [Ada v Gil($opponent) 1, Hal v Ivo 1]
    expected: { Ada: { games: $counted }, warnings: $warnings }
    table:
      - [sex, opponent, counted, warnings]
      - [m, 1600, 1, []]
      - [m, 1599, 0, [event.not-counted-remedy]]
      - [null, 1599, 0, [pl-kszgk.unknown-sex, event.not-counted-remedy]]
      - [f, 1200, 1, []]
      - [f, 1199, 0, [event.not-counted-remedy]]

  - article: "5.21"
    rule: The mean is that of the whole event, with each player once, and not of one instalment.
    members: { Ada: 2000 }
    events:
      - { key: 1, games: [Ada v Gil($other) 1, Ada v Hal(1500) 1] }
      - { key: 1, end: 2021-09-01, games: Ada v Hal(1500) 1 }
    expected: { list: 2022-01-01, Ada: { games: $counted } }
    table:
      - [other, counted]
      - [1900, 1]
      - [1899, 0]

  - article: "5.21"
    rule: An international event counts from class H up.
    members: { Ada: 2000 }
    event: { abroad: true, class: $class }
    games: Ada v Gil(1000) 1
    expected: { Ada: { games: $counted } }
    table:
      - [class, counted]
      - [O, 0]
      - [i, 0]
      - [II, 0]
      - [III, 0]
      - [H, 1]
      - [M, 1]
      - [null, 1]

  - article: "5.24"
    rule: Decisions are worth extra points.
    members: { Ada: { rating: 2300, category: Mc } }
    decisions: [{ date: 2020-06-01, kind: $kind, player: Ada, value: $value }]
    expected: { Ada: { change: $points } }
    table:
      - [kind, value, points]
      - [world-final, 1, 30]
      - [world-final, 5, 10]
      - [category, GMc, 40]
      - [category, IMc, 25]
      - [category, SIMc, 0]
      - [silent-withdrawal, null, -25]
      - [points, 12, 12]

  - article: "5.24"
    rule: A title's points are given once, and not on the way down.
    members: { Ada: { rating: 2300, category: Mc } }
    decisions:
      - { date: 2020-06-01, kind: category, player: Ada, value: GMc }
      - { date: 2020-07-01, kind: category, player: Ada, value: GMc }
      - { date: 2020-08-01, kind: category, player: Ada, value: IMc }
    expected: { Ada: { change: 40 } }

  - article: "5.25"
    rule: A report over three months after the end, or a month after the announcement, counts with a warning.
    members: { Ada: 2000 }
    event: { reported: $reported, announced: $announced }
    games: Ada v Gil(2000) 1
    expected: { Ada: { games: 1 }, warnings: $warnings }
    table:
      - [announced, reported, warnings]
      - [null, 2020-12-01, []]
      - [null, 2020-12-02, [pl-kszgk.late-after-end]]
      - [2020-09-05, 2020-10-05, []]
      - [2020-09-05, 2020-10-06, [pl-kszgk.late-after-announcement]]

  - article: "5.25"
    rule: An instalment waits for the end that its report states, unless the event is rated as it goes.
    members: { Ada: 2000 }
    event: { key: 1, end: 2021-09-01, reported: 2020-12-01, as_it_goes: $from }
    games: Ada v Gil(2000) 1
    expected: { list: $list, warnings: [] }
    table:
      - [from, list]
      - [null, 2022-01-01]
      - [2020-03-01, 2021-01-01]

  - article: "5.27"
    rule: Events count that ended after 30 November 1995.
    members: { Ada: 2000 }
    event: { start: 1995-01-01, end: $end }
    games: Ada v Gil(2000) 1
    expected: { Ada: { games: $counted } }
    table:
      - [end, counted]
      - [1995-11-30, 0]
      - [1995-12-01, 1]
