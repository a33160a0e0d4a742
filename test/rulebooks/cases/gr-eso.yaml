usual_event: { start: 2025-03-01, time_control: 90+30 }
cases:
  - article: "1.1, 3.10"
    rule: A foreign guest plays at the reported rating, or else at the register's FIDE rating. A Greek guest is unrated.
    members: { Ada: 1500, Gil: { member: false, fide_rating: $known, federation: $federation } }
    games: Ada v $printed 1
    expected: { Ada: $new }
    table:
      - [printed, known, federation, new]
      - [Gil(1500), 1900, ITA, 1515]
      - [Gil, 1900, ITA, 1528]
      - [Gil, null, ITA, 1500]
      - [Gil(1500), 1900, GRE, 1500]
      - ["Stranger(1500,GRE)", null, null, 1500]
      - ["Stranger(1500,CYP)", null, null, 1515]

  - article: "2.2"
    rule: Games that were not recorded don't count.
    members: { Ada: 1500, Bo: 1500 }
    event: { recorded: false }
    games: Ada v Bo 1
    expected: { Ada: { rating: 1500, uncounted: [not-recorded] } }

  - article: "2.3"
    rule: Each player needs 60 minutes for 60 moves. With no time control an event counts, with a warning.
    members: { Ada: 1500, Bo: 1500 }
    event: { time_control: $time }
    games: Ada v Bo 1
    expected: { Ada: $new, warnings: $warnings }
    table:
      - [time, new, warnings]
      - [45+15, 1515, []]
      - [45+14, 1500, [event.not-counted-remedy]]
      - [60+0, 1515, []]
      - [59+0, 1500, [event.not-counted-remedy]]
      - [null, 1515, [event.no-time-control]]

  - article: "2.4"
    rule: Forfeits and unfinished games don't count.
    members: { Ada: 1500, Bo: 1500 }
    games: Ada v Bo + *
    expected: { Bo: { uncounted: [forfeit, unfinished] } }

  - article: "2.4"
    rule: In a game with a penalty score, each player has their own.
    members: { Ada: 1500, Bo: 1500 }
    games: Ada v Bo $score
    expected: { Ada: $ada, Bo: $bo }
    table:
      - [score, ada, bo]
      - [½-0, 1500, 1485]
      - [0-0, 1485, 1485]

  - article: "3.2–3.4"
    rule: The day of the report decides the list.
    members: { Ada: 1500, Bo: 1500 }
    event: { reported: $reported }
    games: Ada v Bo 1
    expected: { list: $list }
    table:
      - [reported, list]
      - [2025-05-31, 2025-07-01]
      - [2025-06-01, 2026-01-01]
      - [2025-11-30, 2026-01-01]
      - [2025-12-01, 2026-07-01]

  - article: "3.2"
    rule: Every game of a period is rated with the previous list.
    members: { Ada: 1500, Bo: 1500 }
    events: [{ games: Ada v Bo 1 }, { start: 2025-04-01, games: Ada v Bo 1 }]
    expected: { Ada: 1530 }

  - article: "3.5, 3.6"
    rule: No rating is under 800.
    members: { Ada: $old }
    games: Ada v Gil($old) 0
    expected: { Ada: $new }
    table:
      - [old, new]
      - [821, 801]
      - [820, 800]
      - [819, 800]

  - article: "3.6"
    rule: An opening rating under 800 is lifted with no game.
    members: { Ada: 700, Bo: 1500, Cy: 1500 }
    games: Bo v Cy ½
    expected: { Ada: 800 }

  - article: "3.7.2"
    rule: An unrated member's games are kept, each with the opponent's rating of its own period.
    members: { Ada: unrated, Bo: 1500 }
    events: [{ games: [Ada v Bo 3×½, Bo v Gil(1500) 1] }, { start: 2025-09-01, games: Ada v Bo ½ ½ }]
    expected: { Ada: { rating: 1506, games: 2, opponent_rating: [1500, 1500, 1500, 1515, 1515] } }

  - article: "3.7.2"
    rule: Games from before the opening are kept too, at the earlier list's ratings, or else at the opening ones.
    members: { Ada: unrated, Bo: 1500 }
    opening: 2025-07-01
    earlier_lists: { $date: { Ada: null, Bo: 1400 } }
    events: [{ games: Ada v Bo 3×½ }, { start: 2025-09-01, games: Ada v Bo ½ ½ }]
    expected: { Ada: $first, Bo: 1500, warnings: $warnings }
    table:
      - [date, first, warnings]
      - [2025-01-01, 1440, []]
      - [2024-07-01, 1500, [list.opening-stands-in]]

  - article: "3.9"
    rule: An adopted FIDE rating holds for the whole period, for both players, and does nothing to a rated member.
    members: { Ada: unrated, Bo: 1900 }
    games: Ada v Bo 1
    decisions:
      - { date: 2025-05-20, kind: adopt-fide, player: Ada, value: 1900 }
      - { date: 2025-05-20, kind: adopt-fide, player: Bo, value: 2100 }
    expected: { Ada: { rating: 1910, previous: null }, Bo: 1890 }

  - article: "3.9"
    rule: Opponents meet the adopted rating of a member who leaves before the list.
    members: { Ada: 1440, Bo: { left: 2025-05-20 } }
    games: Ada v Bo 1
    decisions: [{ date: 2025-02-01, kind: adopt-fide, player: Bo, value: 1401 }]
    expected: { Ada: 1454 }

  - article: "3.12"
    rule: An event abroad counts only for whoever asked, and members meet at their own ratings.
    members: { Ada: 1500, Bo: 1500 }
    event: { name: Away, abroad: true }
    games: Ada v Bo(2000) 1
    decisions: [{ date: 2026-09-01, kind: count-abroad, player: Ada, event: away }]
    expected: { list: 2025-07-01, Ada: 1515, Bo: { rating: 1500, uncounted: [abroad-not-asked] } }

  - article: "3.13, 4.1"
    rule: A first rating needs a draw or a win and four games after it, and is taken over all the games.
    members: { Ada: unrated, Bo: 1500 }
    games: Ada v Bo $scores
    expected: { Ada: $first, Bo: 1500 }
    table:
      - [scores, first]
      - [½ 0 0 0, unrated]
      - [½ 0 0 0 0, 1134]
      - [0 0 0 0 ½ 0 0 0, unrated]
      - [0 ½ 0 0 0 0, 1099]
      - [6×0, unrated]
      - [5×½, 1500]
      - [1 4×½, 1520]
      - [5×1, 1600]
      - [4×½ 0, 1428]
      - [½ 19×0, 962]

  - article: "3.13.2"
    rule: The list says how many games are missing.
    members: { Ada: unrated, Bo: 1500 }
    games: Ada v Bo 3×½
    expected: { Ada: { notes: [{ article: 3.13.2, values: { kept: 3, missing: 2 } }] } }

  - article: "3.16"
    rule: The gain in a period is at most 700.
    members: { Ada: 1500 }
    decisions: [{ date: 2025-03-01, kind: points, player: Ada, value: $points }]
    expected: { Ada: $new }
    table:
      - [points, new]
      - [699, 2199]
      - [700, 2200]
      - [701, 2200]

  - article: "4.3.1"
    rule: A difference of over 400 counts as 400.
    members: { Ada: 2200, Bo: $opponent }
    games: Ada v Bo 10×1
    expected: { Ada: { change: $gain } }
    table:
      - [opponent, gain]
      - [1809, 18]
      - [1808, 16]
      - [1800, 16]
      - [1500, 16]

  - article: "4.3.4"
    rule: A half is rounded up, in a loss too.
    members: { Ada: 2500, Bo: 2465 }
    games: Ada v Bo ½
    expected: { Ada: 2500, Bo: 2466 }

  - article: "4.4"
    rule: K is 40 up to 1400, 30 up to 1800, 20 up to 2400, and 10 above or after a peak above.
    members: { Ada: { rating: $rating, peak: $peak }, Bo: $rating }
    games: Ada v Bo 1
    expected: { Ada: { change: $gain } }
    table:
      - [rating, peak, gain]
      - [1400, null, 20]
      - [1401, null, 15]
      - [1800, null, 15]
      - [1801, null, 10]
      - [2400, null, 10]
      - [2401, null, 5]
      - [2000, 2400, 10]
      - [2000, 2401, 5]

  - article: "4.4.5"
    rule: K stays 10 after a listed rating over 2400.
    members: { Ada: 2400 }
    events:
      - { start: 2024-03-01, games: Ada v Gil(2400) 1 }
      - { start: 2024-09-01, games: Ada v Gil(2400) 0 0 0 }
      - { start: 2025-03-01, games: Ada v Gil(2400) 1 }
    expected: { Ada: { previous: 2395, rating: 2400, columns: { k: 10 } } }

  - article: "5.1"
    rule: A player under 14, rated at most 1600, who played three games against anyone, gains 30.
    members: { Ada: { rating: $rating, born: $born } }
    settings: { youth-age: $reading }
    games: Ada v Gil $scores
    expected: { Ada: { change: $bonus } }
    table:
      - [rating, born, reading, scores, bonus]
      - [1500, "2013", birth-year, ½ ½ ½, 30]
      - [1500, "2013", birth-year, ½ ½, 0]
      - [1500, "2013", birth-year, ½ ½ +, 0]
      - [1600, "2013", birth-year, ½ ½ ½, 30]
      - [1601, "2013", birth-year, ½ ½ ½, 0]
      - [1500, "2011", birth-year, ½ ½ ½, 30]
      - [1500, 2010-12-31, birth-year, ½ ½ ½, 0]
      - [1500, null, birth-year, ½ ½ ½, 0]
      - [1500, 2011-06-01, exact, ½ ½ ½, 30]
      - [1500, 2011-05-31, exact, ½ ½ ½, 0]
      - [1500, "2011", exact, ½ ½ ½, 30]

  - article: "5.2"
    rule: An event's points go to the rated members who played in it.
    members: { Ada: 1500, Bo: unrated, Cy: 1500, Di: 1500 }
    event: { name: Cup }
    games: [Ada v Bo ½, Ada v Cy +]
    decisions: [{ date: 2020-01-01, kind: points, event: Cup, value: 15 }]
    expected: { Ada: 1515, Bo: unrated, Cy: 1500, Di: 1500 }

  - article: "5.2"
    rule: In an event with instalments each player gets them once, on the list of the instalment then latest, or later.
    members: { Ada: 1500, Bo: 1500, Cy: 1500 }
    events:
      - { key: 1, name: League, end: 2026-03-01, reported: 2025-03-02, games: Ada v Bo ½ }
      - { key: 1, name: League, end: 2026-03-01, reported: 2025-09-02, games: Ada v Gil ½ }
      - { key: 1, name: League, end: 2026-03-01, reported: 2026-03-02, games: [Ada v Gil ½, Cy v Gil ½] }
    decisions: [{ date: 2025-10-01, kind: points, event: League, value: 15 }]
    on: $on
    expected: { Ada: $ada, Bo: $bo, Cy: $cy }
    table:
      - [on, ada, bo, cy]
      - [2025-07-01, 1500, 1500, 1500]
      - [2026-01-01, 1515, 1515, 1500]
      - [2026-07-01, 1515, 1515, 1515]

  - article: "8"
    rule: A performance over 1000 in up to 9 games replaces the rating, filled up to five games with 1000s.
    members: { Ada: { rating: 900, performance: $performance, performance_games: $games } }
    games: Gil v Hal 1
    expected: { Ada: $opens }
    table:
      - [performance, games, opens]
      - [1000, 5, 900]
      - [1001, 5, 1001]
      - [1300, 9, 1300]
      - [1300, 10, 900]
      - [1301, 4, 1241]
      - [1300, 1, 1060]
