usual_event: { start: 2025-03-10, time_control: 90+30 }
cases:
  - article: Preamble
    rule: Games count from 1 October 2015.
    members: { Ada: 1500, Bo: 1500 }
    event: { start: 2015-09-30, end: 2015-10-01 }
    games: [Ada v Bo 1 on 2015-09-30, Ada v Bo 1 on 2015-10-01]
    expected: { Ada: { games: 1, uncounted: [played-too-early] } }

  - article: Not in the text
    rule: K goes by the event's type, which is stated or follows from the minutes for 60 moves.
    members: { Ada: 1500, Bo: 1500 }
    event: { time_control: $time, type: $type }
    games: Ada v Bo 1
    expected: { Ada: { k: $k } }
    table:
      - [time, type, k]
      - [60+0, null, [16]]
      - [59+0, null, [11]]
      - [40+0, null, [11]]
      - [39+0, null, [8]]
      - [25+0, null, [8]]
      - [24+0, null, []]
      - [null, null, [16]]
      - [5+0, "2", [11]]

  - article: Not in the text
    rule: D is held within ±375.
    members: { Ada: 1500, Bo: $opponent }
    games: Ada v Bo 1
    expected: { Ada: { opponent_lead: [$d] } }
    table:
      - [opponent, d]
      - [1874, 374]
      - [1876, 375]

  - article: Not in the text
    rule: Whoever has reached 1200 or 1400 does not fall below it.
    members: { Ada: $old, Bo: $old }
    games: Ada v Bo 0
    expected: { Ada: $new }
    table:
      - [old, new]
      - [1400, 1400]
      - [1399, 1383]
      - [1200, 1200]
      - [1199, 1184]

  - article: Not in the text
    rule: In a game with a penalty score, each player has their own.
    members: { Ada: 2300, Bo: 2300 }
    games: Ada v Bo ½-0 0-0
    expected: { Ada: 2284, Bo: 2268 }

  - article: "1"
    rule: A guest's FIDE rating under 2600 converts to 0.875 × F + 325.
    members: { Ada: 2300 }
    games: Ada v Gil($fide) ½
    expected: { Ada: { opponent_rating: [$converted] } }
    table:
      - [fide, converted]
      - [1500, 1638]
      - [2590, 2591]
      - [2599, 2599]
      - [2600, 2600]
      - [2700, 2700]

  - article: "2"
    rule: Two members meet at their own ratings abroad.
    members: { Ada: 2300, Bo: 2200 }
    event: { abroad: true }
    games: Ada v Bo(1900) ½
    expected: { Ada: { opponent_rating: [2200] } }

  - article: "3"
    rule: The list of the 2nd takes what ended and was reported by the end of the month before.
    members: { Ada: 1500 }
    event: { end: $end, reported: $reported }
    games: Ada v Gil 1
    expected: { list: $list }
    table:
      - [end, reported, list]
      - [2025-03-31, null, 2025-04-02]
      - [2025-04-01, null, 2025-05-02]
      - [2025-03-10, 2025-04-01, 2025-05-02]

  - article: "3"
    rule: A late report may be accepted.
    members: { Ada: 1500 }
    event: { name: Cup, reported: 2025-04-01 }
    games: Ada v Gil 1
    decisions: [{ date: 2025-06-01, kind: accept-late, event: Cup }]
    expected: { list: 2025-04-02 }

  - article: "3"
    rule: An instalment waits for the end that its report states, unless the event is rated as it goes, from some day.
    members: { Ada: 1500, Bo: 1500 }
    event: { key: 1, end: 2025-08-20, reported: 2025-03-20, as_it_goes: $from }
    games: Ada v Bo 1 on 2025-03-15
    expected: { list: $list }
    table:
      - [from, list]
      - [null, 2025-09-02]
      - [2025-03-10, 2025-04-02]
      - [2025-05-05, 2025-06-02]
      - [2025-12-01, 2025-09-02]

  - article: "3"
    rule: A report that comes while an instalment waits may state another end. One that comes later moves nothing.
    members: { Ada: 1500, Bo: 1500 }
    events:
      - { key: 1, end: 2025-04-20, reported: 2025-03-20, games: Ada v Bo 1 on 2025-03-15 }
      - { key: 1, end: 2025-06-20, reported: $reported, games: Ada v Bo 1 on 2025-04-15 }
    on: 2025-05-02
    expected: { Ada: { games: $counted } }
    table:
      - [reported, counted]
      - [2025-04-20, 0]
      - [2025-05-03, 1]

  - article: "4"
    rule: Each game is rated with the list of its own day.
    members: { Ada: 2300, Bo: 2300 }
    events:
      - { games: Bo v Gil(2257) 1 }
      - { end: 2025-04-20, games: [Ada v Bo ½ on 2025-04-01, Ada v Bo ½ on 2025-04-02] }
    expected: { Ada: { opponent_rating: [2300, 2316] }, warnings: [] }

  - article: "4"
    rule: Undated games across two lists get a warning. A decision moves a game for both players, or says that it can't.
    members: { Ada: 2300, Bo: 2300 }
    events: [{ games: Bo v Gil(2257) 1 }, { name: League, end: 2025-04-20, games: Ada v Bo ½ }]
    decisions: [{ date: 2025-04-01, kind: game-date, player: Bo, event: League, value: $round=2025-04-15 }]
    expected: { Ada: { opponent_rating: [$opponent] }, warnings: $warnings }
    table:
      - [round, opponent, warnings]
      - [1, 2316, [il-icf.undated-games]]
      - [7, 2300, [il-icf.undated-games, il-icf.no-such-game]]

  - article: "5"
    rule: A rise stops at the performance plus the bonuses, and a fall at the performance. Neither turns round.
    members: { Ada: $old, Bo: $opponent }
    games: Ada v Bo $scores
    expected: { Ada: $new }
    table:
      - [old, opponent, scores, new]
      - [1500, 1600, 40×½, 1616]
      - [2400, 2300, 40×½, 2300]
      - [2400, 1500, "1", 2400]
      - [1500, 2400, "0", 1500]

  - article: "7"
    rule: An unrated guest in a youth championship plays at what their score, byes and forfeits too, was worth last year.
    members: { Ada: 1800 }
    opening: 2025-01-02
    events:
      - { name: Youth 2024, start: 2024-03-10, games: [Pia(2000) v Quin(1600) 1, Pia(2000) v Rob(1601) 1] }
      - { previous_edition: Youth 2024, games: $games, byes: $byes }
    expected: { Ada: { opponent_rating: [$rating] } }
    table:
      - [games, byes, rating]
      - [[Ada v Gil 1], [], 1726]
      - [[Ada v Gil 0], [], 1726]
      - [[Ada v Gil 0, Gil v Hal ½], [], 2075]
      - [[Ada v Gil 0], [[Gil, full]], 2075]
      - [[Ada v Gil 0, Gil v Hal +], [], 2075]

  - article: "7"
    rule: A missing previous edition gets a warning.
    members: { Ada: 1800 }
    event: { previous_edition: Youth 2024 }
    games: Ada v Gil 1
    expected: { warnings: [il-icf.no-previous-edition] }

  - article: "8a–8c"
    rule: A new member opens with a converted FIDE rating, or by their age in the year of joining, or waits.
    members: { Ada: { registered: 2025-01-01, fide_rating: $standard, fide_rapid: $rapid, born: $born } }
    games: Gil v Hal 1
    expected: { Ada: $opens }
    table:
      - [standard, rapid, born, opens]
      - [2000, 1600, "2020", 2075]
      - [null, 1600, null, 1725]
      - [null, null, "2016", 1200]
      - [null, null, 2015-12-31, 1250]
      - [null, null, "2014", 1250]
      - [null, null, "2013", 1300]
      - [null, null, "2012", 1300]
      - [null, null, "2011", unrated]
      - [null, null, null, unrated]

  - article: "8b"
    rule: With no date of registration, a junior waits until their first event dates their age.
    members: { Ada: { born: "2015" }, Bo: 1250 }
    events: [{ start: 2024-03-10, games: Gil v Hal 1 }, { games: Ada v Bo 1 }]
    on: $on
    expected: { Ada: $ada, Bo: $bo }
    table:
      - [on, ada, bo]
      - [2025-03-02, unrated, 1250]
      - [2025-04-02, 1267, 1235]

  - article: "8b"
    rule: An event from before the opening dates it too.
    members: { Ada: { born: "2011" }, Bo: 1500 }
    opening: 2025-01-02
    events: [{ start: 2024-12-10, games: Ada v Bo 1 }, { games: Gil v Hal 1 }]
    expected: { Ada: 1300 }

  - article: "8d"
    rule: After five games a waiting player gets their performance, and at least 1300.
    members: { Ada: unrated, Bo: $opponent }
    games: Ada v Bo $scores
    expected: { Ada: $first }
    table:
      - [scores, opponent, first]
      - [4×1, 1500, unrated]
      - [1 1 1 0 ½, 1500, 1660]
      - [5×½, 1301, 1301]
      - [5×½, 1299, 1300]

  - article: "8d"
    rule: Games from before the opening are kept, at the earlier list's ratings.
    members: { Ada: unrated, Bo: 1500 }
    opening: 2025-01-02
    earlier_lists: { 2024-12-02: { Bo: 1600 } }
    events: [{ start: 2024-12-10, games: Ada v Bo 3×½ }, { games: Ada v Bo ½ ½ }]
    expected: { Ada: { rating: 1560, games: 2 }, warnings: [] }

  - article: "9a"
    rule: K is multiplied by 1.5 in each event that a player who began as waiting enters with under 15 games.
    members: { Ada: unrated, Bo: 1500 }
    events:
      - { games: Ada v Bo $games×½ }
      - { start: 2025-04-10, games: Ada v Bo ½ ½ }
      - { start: 2025-04-20, games: Ada v Bo ½ }
    expected: { Ada: { k: $k } }
    table:
      - [games, k]
      - [14, [24, 24, 16]]
      - [15, [16, 16, 16]]

  - article: "9a"
    rule: That holds for all of the event, in its later instalments too.
    members: { Ada: unrated, Bo: 1500 }
    events:
      - { games: Ada v Bo 14×½ }
      - { key: 1, start: 2025-04-10, end: 2025-04-10, games: Ada v Bo ½ ½ }
      - { key: 1, start: 2025-04-10, end: 2025-05-10, games: Ada v Bo ½ on 2025-05-10 }
    expected: { list: 2025-06-02, Ada: { k: [24] } }

  - article: "9b"
    rule: A rank needs 15 games.
    members: { Ada: { rating: 2300, games: $before } }
    settings: { ranks: "Master 2300, First 1900" }
    games: Ada v Gil ½
    expected: { Ada: { category: $rank } }
    table:
      - [before, rank]
      - [13, null]
      - [14, Master]

  - article: "9c"
    rule: A game against someone still waiting is worth +2, 0 or −2.
    members: { Ada: 2300, Bo: unrated }
    games: Ada v Bo 1 ½ 0
    expected: { Ada: { game_change: [2, 0, -2] } }

  - article: "9c"
    rule: An opponent's first rating of the same list is used.
    members: { Ada: 2300, Bo: unrated }
    games: Ada v Bo 5×1
    expected: { Ada: { opponent_rating: [1900, 1900, 1900, 1900, 1900] } }

  - article: "9d"
    rule: Under 2300 a game earns (2300 − R) / 2000 in type 1, and half of that in types 2 and 3.
    members: { Ada: $rating, Bo: $rating }
    event: { type: $type }
    games: Ada v Bo ½
    expected: { Ada: { bonus: [$bonus] } }
    table:
      - [rating, type, bonus]
      - [2300, "1", 0]
      - [2299, "1", 0.0005]
      - [1300, "1", 0.5]
      - [1300, "2", 0.25]
      - [1300, "3", 0.25]
