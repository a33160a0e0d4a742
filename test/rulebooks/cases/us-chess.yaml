# The figures of longer sums are from a separate calculation of the formulas.
usual_event: { start: 2025-03-01, time_control: 90+30 }
cases:
  - article: "1"
    rule: With t as minutes plus seconds of increment, Blitz is 5 to 10, Quick over 10 to 65, and Regular from 30.
    rules: $rules
    members: { Ada: 1500, Bo: 1500 }
    event: { time_control: $time }
    games: Ada v Bo 1
    expected: { Ada: { games: $counted } }
    table:
      - [rules, time, counted]
      - [us-chess, 25+5, 1]
      - [us-chess, 25+4, 0]
      - [us-chess, null, 1]
      - [us-chess-quick, 60+5, 1]
      - [us-chess-quick, 60+6, 0]
      - [us-chess-quick, 10+1, 1]
      - [us-chess-quick, 10+0, 0]
      - [us-chess-quick, null, 0]
      - [us-chess-blitz, 10+0, 1]
      - [us-chess-blitz, 10+1, 0]
      - [us-chess-blitz, 3+2, 1]
      - [us-chess-blitz, 3+1, 0]

  - article: "1"
    rule: A rating on more than 25 games is established.
    members: { Ada: { rating: 1500, games: $before } }
    games: Ada v Gil(1500) ½
    expected: { Ada: { status: $status } }
    table:
      - [before, status]
      - [24, provisional]
      - [25, active]

  - article: "1"
    rule: A player meets the intermediate rating of the opponent, who may be a guest.
    members: { Ada: 1500 }
    games: Ada v Gil(1500) 1
    expected: { Ada: { rating: 1521, opponent_rating: [1477.23] } }

  - article: "1"
    rule: In a game with a penalty score, each player has their own.
    members: { Ada: 1500, Bo: 1500 }
    games: Ada v Bo 0-0
    expected: { Ada: 1476, Bo: 1476 }

  - article: "2"
    rule: A newcomer starts from 50 × age, 1300 if adult, or 750. After nothing but losses to far stronger players, it stays.
    members: { Ada: { born: $born } }
    settings: { age: $by }
    games: Ada v Gil(2400) 0 0
    expected: { Ada: { rating: $first, status: provisional } }
    table:
      - [born, by, first]
      - [2015-03-01, day, 500]
      - [2015-03-01, month, 498]
      - [2015-02-28, month, 502]
      - [1999-02-01, month, 1300]
      - [1960-01-01, day, 1300]
      - [2024-01-01, day, 750]
      - [null, month, 750]

  - article: "2"
    rule: A FIDE rating counts as 5 games, or above 2150 as 10.
    members: { Ada: { fide_rating: $fide } }
    games: Ada v Gil($fide) ½
    expected: { Ada: { rating: $fide, notes: [{ values: { missing: $missing } }] } }
    table:
      - [fide, missing]
      - [2150, 20]
      - [2151, 15]

  - article: "4.1"
    rule: The special formula serves up to 8 games, and after nothing but wins or nothing but losses.
    members: { Ada: { rating: 1500, games: $before, history: $history } }
    games: Ada v Gil(1500) 1
    expected: { Ada: $new }
    table:
      - [before, history, new]
      - [8, mixed, 1542]
      - [9, mixed, 1537]
      - [12, all-wins, 1877]
      - [12, all-losses, 1529]

  - article: "4.1"
    rule: It gives at most 2700.
    members: { Ada: unrated }
    games: Ada v Gil(2600) 1 1
    expected: { Ada: 2700 }

  - article: "4.2"
    rule: From 18 May 2013, K is lower above 2200 in the Regular pool of a dual event.
    rules: $rules
    members: { Ada: $rating, Bo: $rating }
    event: { start: $start, time_control: $time }
    games: Ada v Bo 1
    expected: { Ada: { change: $gain } }
    table:
      - [rules, start, time, rating, gain]
      - [us-chess, 2025-03-01, 60+6, 2500, 8]
      - [us-chess, 2025-03-01, 60+5, 2500, 2]
      - [us-chess, 2025-03-01, 60+5, 2400, 4]
      - [us-chess-quick, 2025-03-01, 60+5, 2500, 8]
      - [us-chess, 2013-05-17, 60+5, 2500, 8]
      - [us-chess, 2013-05-18, 60+5, 2500, 2]

  - article: "4.2"
    rule: A bonus needs three different opponents, or more games with none met more than twice.
    members: { Ada: 1500 }
    games: $games
    expected: { Ada: $new }
    table:
      - [games, new]
      - [[Ada v Gil(1500) 1, Ada v Hal(1500) 1, Ada v Ivo(1500) 1], 1595]
      - [[Ada v Gil(1500) 1 1, Ada v Hal(1500) 1], 1555]
      - [[Ada v Gil(1500) 1 1, Ada v Hal(1500) 1 1], 1616]
      - [[Ada v Gil(1500) 1 1 1, Ada v Hal(1500) 1], 1566]

  - article: "4.2"
    rule: The bonus's threshold B goes by the day on which the section ends.
    members: { Ada: 1500 }
    event: { start: $end }
    games: [Ada v Gil(1500) 1, Ada v Hal(1500) 1, Ada v Ivo(1500) 1]
    expected: { Ada: $new }
    table:
      - [end, new]
      - [2017-04-30, 1591]
      - [2017-05-01, 1587]
      - [2023-01-31, 1587]
      - [2023-02-01, 1591]
      - [2024-12-31, 1591]
      - [2025-01-01, 1595]

  - article: Storage
    rule: Until 18 September 2014 a rating was rounded away from the one before. Since then its decimals are kept.
    members: { Ada: 1500, Bo: 1500 }
    event: { start: $end }
    games: Ada v Bo 1
    expected: { Ada: $ada, Bo: $bo }
    table:
      - [end, ada, bo]
      - [2014-09-17, 1522, 1478]
      - [2014-09-18, 1521, 1479]

  - article: Storage
    rule: The register's decimals count, though the list shows a whole number.
    members: { Ada: $rating, Bo: 1500 }
    games: Ada v Bo 1
    expected: { Ada: { previous: 1500, rating: $new } }
    table:
      - [rating, new]
      - [1499.6, 1521]
      - [1500.4, 1522]

  - article: Floors
    rule: Everyone has 100, plus 4 for a win, 2 for a draw and 1 for an event of three games.
    members: { Ada: 100, Bo: 100 }
    games: Ada v Bo $scores
    expected: { Ada: $new }
    table:
      - [scores, new]
      - [0 0, 100]
      - [0 0 0, 101]
      - [1 ½ 0 0 0 0, 107]

  - article: Floors
    rule: The highest established rating less 200, down to a hundred, is a floor if that is 1200 to 2100.
    members: { Ada: { rating: $rating, peak: $peak, games: $games } }
    games: Ada v Gil(800) 0
    expected: { Ada: $new }
    table:
      - [rating, peak, games, new]
      - [1201, 1400, 50, 1200]
      - [1201, 1399, 50, 1152]
      - [1201, 1400, 25, 1152]
      - [1601, 1899, 50, 1600]
      - [2101, 2500, 50, 2100]

  - article: Floors
    rule: After 300 games at 2200 or more, the floor is 2200.
    members: { Ada: 2200 }
    events: [{ games: Ada v Gil(2200) $games×½ }, { start: 2025-04-01, games: Ada v Gil(800) 0 }]
    expected: { Ada: $new }
    table:
      - [games, new]
      - [299, 2180]
      - [300, 2200]

  - article: Floors
    rule: A decision sets a floor, from its day on.
    members: { Ada: 1500 }
    games: Ada v Gil(1500) 0
    decisions: [{ date: $date, kind: floor, player: Ada, value: 1500 }]
    expected: { Ada: $new }
    table:
      - [date, new]
      - [2025-03-01, 1500]
      - [2025-03-02, 1479]

  - article: Matches
    rule: Both players have to be established, and at most 400 apart.
    members: { Ada: 1500, Bo: { rating: $rating, games: $games } }
    event: { system: match }
    games: Ada v Bo 1
    expected: { Ada: { games: $counted } }
    table:
      - [rating, games, counted]
      - [1900, 26, 1]
      - [1901, 26, 0]
      - [1900, 25, 0]

  - article: Matches
    rule: Matches move a rating by at most 50 each, 100 in 180 days, and 200 in three years.
    members: { Ada: 1500 }
    events:
      - { start: 2025-01-01, system: match, games: Ada v Gil(1800) 6×1 }
      - { start: 2025-01-02, system: match, games: Ada v Gil(1800) 6×1 }
      - { start: 2025-06-29, system: match, games: Ada v Gil(1800) 6×1 }
      - { start: 2025-06-30, system: match, games: Ada v Gil(1800) 6×1 }
      - { start: 2026-06-01, system: match, games: Ada v Gil(1800) 6×1 }
      - { start: 2027-12-31, system: match, games: Ada v Gil(1800) 6×1 }
      - { start: 2028-01-01, system: match, games: Ada v Gil(1800) 6×1 }
    on: $on
    expected: { Ada: $rating }
    table:
      - [on, rating]
      - [2025-01-01, 1550]
      - [2025-06-29, 1600]
      - [2025-06-30, 1650]
      - [2027-12-31, 1700]
      - [2028-01-01, 1750]
