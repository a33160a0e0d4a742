usual_event: { start: 2025-03-01, time_control: 90+30 }
cases:
  - article: "From"
    rule: Events count that end from 1 March 2024, or from a day that is set.
    members: { Ada: 1500, Bo: 1500 }
    settings: { from: $from }
    event: { start: $start }
    games: Ada v Bo 1
    expected: { Ada: { games: $counted } }
    table:
      - [from, start, counted]
      - [2024-03-01, 2024-03-01, 1]
      - [2024-03-01, 2024-02-29, 0]
      - [2010-01-01, 2010-01-01, 1]

  - article: "1.1"
    rule: A standard game needs 60 minutes, 90 if either player is 1800, and 120 from 2400, unless FIDE approved it.
    members: { Ada: $rating, Bo: 1500 }
    event: { time_control: $time, type: $type }
    games: Ada v Bo 1
    expected: { Bo: { games: $counted } }
    table:
      - [rating, time, type, counted]
      - [1799, 60+0, null, 1]
      - [1799, 59+0, null, 0]
      - [1800, 89+0, null, 0]
      - [1800, 90+0, null, 1]
      - [2399, 90+0, null, 1]
      - [2400, 119+0, null, 0]
      - [2400, 120+0, null, 1]
      - [2700, 45+10, standard, 1]

  - article: "RB 1.1"
    rule: Rapid is more than 10 and less than 60 minutes. Blitz is more than 3, and at most 10.
    rules: $rules
    members: { Ada: 1500, Bo: 1500 }
    event: { time_control: $time }
    games: Ada v Bo 1
    expected: { Ada: { games: $counted } }
    table:
      - [rules, time, counted]
      - [fide-rapid, 60+0, 0]
      - [fide-rapid, 59+0, 1]
      - [fide-rapid, 10+1, 1]
      - [fide-rapid, 10+0, 0]
      - [fide-blitz, 10+1, 0]
      - [fide-blitz, 10+0, 1]
      - [fide-blitz, 3+1, 1]
      - [fide-blitz, 3+0, 0]

  - article: "1.2"
    rule: A first time control has at least 30 moves.
    members: { Ada: 1500, Bo: 1500 }
    event: { time_control: $time }
    games: Ada v Bo 1
    expected: { Ada: { uncounted: $why } }
    table:
      - [time, why]
      - ["30/90+30, 30+30", []]
      - ["29/90+30, 30+30", [short-first-control]]

  - article: "4, 7.1"
    rule: In an event of more than 30 days a game is rated with the list of its day, and otherwise with that of the start.
    members: { Ada: 1500, Bo: 1500 }
    events:
      - { games: Bo v Gil(1500) 5×1 }
      - { start: 2025-03-10, end: $end, games: Ada v Bo ½ on 2025-04-05 }
    expected: { Ada: { opponent_rating: [$opponent] } }
    table:
      - [end, opponent]
      - [2025-04-08, 1500]
      - [2025-04-09, 1550]

  - article: "4"
    rule: A long event is rated in instalments, each on its own list, and its length is that of the whole.
    members: { Ada: 1500, Bo: 1500 }
    events:
      - { key: 1, end: 2025-08-31, reported: 2025-03-20, games: Ada v Bo 1 on 2025-03-15 }
      - { key: 1, end: 2025-08-31, reported: 2025-04-20, games: Ada v Bo 1 on 2025-04-15 }
    on: $on
    expected: { Ada: { rating: $rating, opponent_rating: [$opponent] } }
    table:
      - [on, rating, opponent]
      - [2025-04-01, 1510, 1500]
      - [2025-05-01, 1519, 1490]

  - article: "5.1"
    rule: In a game with a penalty score, each player has their own.
    members: { Ada: 1500, Bo: 1500 }
    games: Ada v Bo ½-0 0-0
    expected: { Ada: { rating: 1490, games: 2 }, Bo: 1480 }

  - article: "6.1"
    rule: A match with an unrated player is not rated.
    members: { Ada: unrated, Bo: 1500 }
    event: { system: match }
    games: Ada v Bo 5×1
    expected: { Ada: unrated }

  - article: "7.1"
    rule: A period closes three days before its list.
    members: { Ada: 1500 }
    event: { end: $end }
    games: Ada v Gil 1
    expected: { list: $list }
    table:
      - [end, list]
      - [2025-03-29, 2025-04-01]
      - [2025-03-30, 2025-05-01]

  - article: "7.1"
    rule: An event that began before the opening is rated with the earlier list of its start, if that very list is there.
    members: { Ada: 1500, Bo: 1600 }
    opening: 2025-04-01
    earlier_lists: { $date: { Ada: 1500, Bo: $earlier } }
    event: { start: 2025-03-28, end: 2025-04-05 }
    games: Ada v Bo 1
    expected: { Ada: $new, warnings: $warnings }
    table:
      - [date, earlier, new, warnings]
      - [2025-03-01, 1500, 1510, []]
      - [2025-03-01, null, 1500, []]
      - [2025-02-01, 1500, 1513, [list.opening-stands-in]]

  - article: "7.1.4"
    rule: Games are kept towards a first rating for 26 lists.
    members: { Ada: unrated }
    events: [{ games: Ada v Gil(1800) 3×½ }, { start: $start, games: Ada v Gil(1800) ½ ½ }]
    expected: { Ada: $first }
    table:
      - [start, first]
      - [2027-04-10, 1800]
      - [2027-05-10, unrated]

  - article: "7.1.4"
    rule: Games from before the opening are kept too, and expire like any other.
    members: { Ada: unrated }
    opening: 2025-06-01
    events: [{ games: Ada v Gil(1800) 3×½ }, { start: $start, games: Ada v Gil(1800) ½ ½ }]
    expected: { Ada: $first }
    table:
      - [start, first]
      - [2027-04-10, 1800]
      - [2027-05-10, unrated]

  - article: "7.1.4"
    rule: Once poor games have expired, the later ones alone may give a rating.
    members: { Ada: unrated }
    events: [{ games: Ada v Gil(1400) ½ 19×0 }, { start: 2026-09-01, games: Ada v Gil(1500) 5×½ }]
    on: $on
    expected: { Ada: $first }
    table:
      - [on, first]
      - [2027-05-01, unrated]
      - [2027-06-01, 1586]

  - article: "7.2.1"
    rule: Under 1400 a player becomes unrated.
    members: { Ada: $old }
    games: Ada v Gil($old) 0
    expected: { Ada: $new }
    table:
      - [old, new]
      - [1410, 1400]
      - [1409, unrated]

  - article: "7.2.1"
    rule: A guest who is reported under 1400 has no rating.
    members: { Ada: 1500 }
    games: Ada v Gil($reported) 1
    expected: { Ada: { games: $counted } }
    table:
      - [reported, counted]
      - [1399, 0]
      - [1400, 1]

  - article: "RB 7.2.1"
    rule: An unrated member plays at the standard rating of the game's day, with K for a new player, and is unrated until then.
    rules: fide-rapid
    members: { Ada: { fide_rating: 1700, updates: [{ from: 2025-04-10, fide_rating: 1900 }] }, Bo: 1900 }
    opening: 2025-03-01
    event: { start: 2025-04-15, time_control: 15+10 }
    games: Ada v Bo 1
    on: $on
    expected: { Ada: $ada, Bo: $bo }
    table:
      - [on, ada, bo]
      - [2025-04-01, unrated, 1900]
      - [2025-05-01, 1920, 1890]

  - article: "7.2.2"
    rule: A player with no counted game on 12 lists is inactive. Ada's is on April's list, and Bo is credited with March's.
    members: { Ada: 1500, Bo: 1500 }
    games: Ada v Gil(1500) ½
    on: $on
    expected: { Ada: { status: $ada }, Bo: { status: $bo } }
    table:
      - [on, ada, bo]
      - [2026-02-01, active, active]
      - [2026-03-01, active, inactive]
      - [2026-04-01, inactive, inactive]

  - article: "RB 7.3.1"
    rule: From December 2024 a game is not rated if the players are 600 apart and one is above 2600.
    rules: fide-rapid
    members: { Ada: $higher, Bo: $lower }
    event: { start: $start, time_control: 15+10 }
    games: Ada v Bo 1
    expected: { Bo: { games: $counted } }
    table:
      - [start, higher, lower, counted]
      - [2024-12-01, 2601, 2001, 0]
      - [2024-12-01, 2601, 2002, 1]
      - [2024-12-01, 2600, 1500, 1]
      - [2024-11-30, 2700, 1500, 1]

  - article: "8.2.1"
    rule: Events before the first score are disregarded, or by the other reading only the first of them.
    members: { Ada: unrated }
    settings: { zero-events: $reading }
    events:
      - { name: A, games: Ada v Gil(1800) $first }
      - { name: B, games: Ada v Gil(1800) $second }
      - { name: C, games: Ada v Gil(1800) $third }
    expected: { Ada: { rating: $rating, games: $counted } }
    table:
      - [reading, first, second, third, rating, counted]
      - [all, 0 0, 0 0 0, ½ ½, null, 2]
      - [first, 0 0, 0 0 0, ½ ½, 1642, 5]
      - [all, ½ ½, 0 0, "0", 1642, 5]

  - article: "8.2.1"
    rule: An event with instalments has a score if any of them has.
    members: { Ada: unrated }
    events:
      - { key: 1, end: 2025-04-15, reported: 2025-03-20, games: Ada v Gil(1800) 0 0 0 }
      - { key: 1, end: 2025-04-15, reported: 2025-04-20, games: Ada v Gil(1800) ½ ½ }
    expected: { Ada: 1642 }

  - article: "8.2.2, 8.2.3"
    rule: Five games and two draws against 1800 give a first rating, from 1400 to 2200.
    members: { Ada: unrated }
    games: Ada v Gil($opponent) $scores
    expected: { Ada: $first }
    table:
      - [scores, opponent, first]
      - [4×½, 1800, unrated]
      - [5×½, 1800, 1800]
      - [5×0, 1800, unrated]
      - [5×½, 2358, 2199]
      - [5×½, 2362, 2200]
      - [½ ½ 0 0 0, 1461, 1400]
      - [½ ½ 0 0 0, 1460, unrated]

  - article: "8.2.4"
    rule: A newly rated player plays at their rating in an event that had begun, and is still unrated for their opponents.
    members: { Ada: unrated, Bo: 1800 }
    events: [{ games: Ada v Gil(1800) 5×½ }, { start: 2025-03-25, end: 2025-04-05, games: Ada v Bo 1 }]
    expected: { Ada: { previous: 1800, rating: 1820 }, Bo: { games: 0 } }

  - article: "8.3.1"
    rule: A difference of over 400 counts as 400, but from October 2025 not for a player of 2650 or more.
    members: { Ada: $rating, Bo: 1800 }
    event: { start: $start }
    games: Ada v Bo 10×1
    expected: { Ada: { change: $gain }, Bo: { change: -16 } }
    table:
      - [rating, start, gain]
      - [2650, 2025-10-01, 0]
      - [2649, 2025-10-01, 8]
      - [2650, 2025-09-30, 8]

  - article: "8.3.3"
    rule: K is 10 after 2400; 40 under 30 games, or for a junior never 2300; else 20. A win against an equal gains half.
    members: { Ada: { rating: $rating, peak: $peak, games: $games, born: $born, k: $column } }
    games: Ada v Gil($rating) 1
    expected: { Ada: { change: $gain } }
    table:
      - [rating, peak, games, born, column, gain]
      - [2400, null, null, null, null, 5]
      - [2399, null, null, null, null, 10]
      - [2000, 2400, 3, null, null, 5]
      - [2000, null, 29, null, null, 20]
      - [2000, null, 30, null, null, 10]
      - [2000, null, null, "2007", null, 20]
      - [2000, null, null, 2006-12-31, null, 10]
      - [2000, 2299, null, "2010", null, 20]
      - [2000, 2300, null, "2010", null, 10]
      - [2000, null, null, null, 10, 5]
      - [2000, null, null, "2010", 20, 10]
      - [2000, null, null, "1980", 40, 20]
      - [2000, null, 30, null, 40, 10]

  - article: "8.3.3"
    rule: A junior is one by the year of the previous list.
    members: { Ada: { rating: 2000, born: "2006" } }
    event: { start: $start }
    games: Ada v Gil(2000) 1
    expected: { Ada: { change: $gain } }
    table:
      - [start, gain]
      - [2024-12-10, 20]
      - [2025-01-10, 10]

  - article: "8.3.3"
    rule: K × the period's games is at most 700.
    members: { Ada: 2000 }
    games: Ada v Gil(2000) $wins×1
    expected: { Ada: { change: $gain } }
    table:
      - [wins, gain]
      - [35, 350]
      - [36, 342]

  - article: "8.3.4"
    rule: A change of 2.5 is rounded away from zero.
    members: { Ada: 2600, Bo: 2410 }
    games: Ada v Bo ½
    expected: { Ada: { change: -3 }, Bo: { change: 3 } }

  - article: "8.3.4"
    rule: The change is rounded once, or by a setting for each event. Instalments on one list are one event.
    members: { Ada: 2600, Bo: 2410 }
    settings: { rounding: $rounding }
    events: [{ key: 1, games: Ada v Bo ½ }, { key: $key, reported: 2025-03-05, games: Ada v Bo ½ }]
    expected: { Ada: { change: $change } }
    table:
      - [rounding, key, change]
      - [period, 2, -5]
      - [event, 2, -6]
      - [event, 1, -5]

  - article: "9.1"
    rule: A report has to make the third list after the event.
    members: { Ada: 1500, Bo: 1500 }
    event: { reported: $reported }
    games: Ada v Bo 1
    expected: { Ada: { games: $counted } }
    table:
      - [reported, counted]
      - [2025-05-29, 1]
      - [2025-05-30, 0]
