usual_event: { start: 2025-02-10 }
cases:
  - article: period
    rule: A list follows each event, or each period.
    members: { Ada: 1500, Bo: 1500 }
    settings: { period: $period }
    games: Ada v Bo 1
    expected: { list: $list }
    table:
      - [period, list]
      - [event, 2025-02-10]
      - [month, 2025-03-01]
      - [quarter, 2025-04-01]
      - [half-year, 2025-07-01]
      - [year, 2026-01-01]

  - article: expected score
    rule: It follows the logistic curve.
    members: { Ada: 1600, Bo: 1400 }
    games: Ada v Bo 0
    expected: { Ada: 1576, Bo: 1424 }

  - article: score
    rule: In a game with a penalty score, each player has their own.
    members: { Ada: 1500, Bo: 1500 }
    games: Ada v Bo ½-0 0-0
    expected: { Ada: 1484, Bo: 1468 }

  - article: k
    rule: K goes by the rating. A win against an equal gains half of it.
    members: { Ada: $rating, Bo: $rating }
    settings: $settings
    games: Ada v Bo 1
    expected: { Ada: { change: $gain } }
    table:
      - [rating, settings, gain]
      - [2099, {}, 16]
      - [2100, {}, 12]
      - [2400, {}, 8]
      - [2400, { k: 20 }, 10]
      - [1800, { k: "40 0, 10 from 1800" }, 5]

  - article: provisional-games
    rule: A newcomer is provisional for ten games.
    members: { Ada: unrated, Bo: 1200 }
    settings: { start: 1200 }
    games: Ada v Bo $games×½
    expected: { Ada: { rating: 1200, status: $status } }
    table:
      - [games, status]
      - [9, provisional]
      - [10, active]

  - article: provisional-k, floor
    rule: A newcomer moves faster, and nobody falls through the floor.
    members: { Ada: unrated, Bo: 1500 }
    settings: { floor: 1490 }
    games: Ada v Bo 1
    expected: { Ada: 1520, Bo: 1490 }
