usual_event: { start: 2025-03-01 }
cases:
  - article: "1, 2"
    rule: Each category starts at its rating.
    members: { Ada: $from, Bo: $under }
    games: Gil v Hal 1
    expected: { Ada: { category: $category }, Bo: { category: $below } }
    table:
      - [category, from, under, below]
      - [GM, 2500, 2499, MI]
      - [MI, 2400, 2399, MF]
      - [MF, 2300, 2299, M]
      - [M, 2100, 2099, CM]
      - [CM, 1900, 1899, 1N]
      - [1N, 1700, 1699, 2N]
      - [2N, 1500, 1499, 3N]
      - [3N, 1300, 1299, 1S]
      - [1S, 1225, 1224, 2S]
      - [2S, 1150, 1149, 3S]
      - [3S, 1075, 1074, NC]

  - article: "3.2"
    rule: The text's first example.
    members: { Ada: unrated, Bo: unrated }
    games: Ada v Bo 1 1 1 0 0
    expected: { Ada: { previous: 1000, rating: 1080, status: active } }

  - article: "3.2"
    rule: The text's second example gives 1061 by its own definition, and the printed 1067 by the other reading.
    members: { Ada: 1080, Bo: unrated }
    settings: { difference: $reading }
    event: { system: challenge, witness: A Master }
    games: Ada v Bo 0
    expected: { Ada: $new }
    table:
      - [reading, new]
      - [definition, 1061]
      - [example, 1067]

  - article: "3.2"
    rule: D is held within ±350.
    members: { Ada: 1000, Bo: $opponent }
    games: Ada v Bo 25×½
    expected: { Ada: { change: $gain }, Bo: { change: $loss } }
    table:
      - [opponent, gain, loss]
      - [1349, 349, -349]
      - [1350, 350, -350]
      - [1351, 350, -350]

  - article: "3.2"
    rule: In a game with a penalty score, each player has their own.
    members: { Ada: 1000, Bo: 1000 }
    games: Ada v Bo ½-0 0-0
    expected: { Ada: 984, Bo: 968 }

  - article: "3.3"
    rule: Five played games in a Swiss give a newcomer their performance.
    members: { Ada: unrated, Bo: 1000 }
    event: { system: $system }
    games: Ada v Bo $scores
    expected: { Ada: { rating: $rating, status: $status } }
    table:
      - [scores, system, rating, status]
      - [4×1, swiss, 1064, provisional]
      - [5×1, swiss, 1400, active]
      - [4×1 +, swiss, 1064, provisional]
      - [5×1, round-robin, 1080, provisional]

  - article: "3.3"
    rule: The five may come in several instalments of one Swiss, but not in two Swisses.
    members: { Ada: unrated, Bo: 1000, Cy: 1000 }
    events: [{ key: 1, games: Ada v Bo 3×1 }, { key: $key, end: 2025-03-08, games: Ada v Cy 1 1 }]
    expected: { Ada: { rating: $rating, status: $status } }
    table:
      - [key, rating, status]
      - [1, 1400, active]
      - [2, 1076, provisional]

  - article: "3.3"
    rule: By the other reading, the pool's first Swiss ends everyone's provisional standing.
    members: { Ada: unrated, Bo: unrated, Cy: unrated, Di: unrated }
    settings: { initial: once }
    events: [{ games: Ada v Bo 1 1 1 0 0 }, { start: 2025-04-01, games: Cy v Di 5×1 }]
    on: $on
    expected: { list: $list, Ada: 1080, Cy: { rating: $cy, status: active } }
    table:
      - [on, list, cy]
      - [2025-03-15, 2025-03-01, 1000]
      - [2025-04-01, 2025-04-01, 1080]

  - article: "3.3"
    rule: The events of one day are rated one after another.
    members: { Ada: 1000, Bo: 1000 }
    events: [{ name: First, games: Ada v Bo 1 }, { name: Second, games: Ada v Bo 1 }]
    expected: { Ada: { previous: 1000, rating: 1031, games: 2 } }

  - article: "4"
    rule: A guest's games don't count.
    members: { Ada: 1000 }
    games: Ada v Gil(1000) 1
    expected: { Ada: { uncounted: [guest-opponent] } }

  - article: "4.1"
    rule: A change of category is announced.
    members: { Ada: 1070, Bo: 1070 }
    games: Ada v Bo 1
    expected: { Ada: { category: 3S, columns: { previous_category: NC }, notes: [{ article: "4.1" }] } }

  - article: "5"
    rule: A challenge that no Master saw doesn't count.
    members: { Ada: 1000, Bo: 1000 }
    event: { system: challenge }
    games: Ada v Bo 1
    expected: { Ada: { uncounted: [no-witness] } }
