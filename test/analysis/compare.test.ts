import { describe, expect, it } from "vitest";
import { randomNumbers } from "../../bench/federation.js";
import { GameMean } from "../../src/analysis/compare/estimates.js";
import { formatDay, isoDay } from "../../src/chess/index.js";
import { Replay } from "../../src/rating/index.js";
import { findRulebook } from "../../src/rulebooks/index.js";
import { readWorld, WORLDS } from "../support/worlds.js";
import { compared, factsOf } from "./support.js";

const club = (k, more = {}) => ["club", { k: String(k), "provisional-games": "0", ...more }];
const near = (value) => expect.closeTo(value, 9);
const means = ({ drift }) =>
  drift.map(({ date, rated, mean, cohortMean }) => [formatDay(date), rated, mean, cohortMean]);

describe("a case worked by hand", () => {
  // K is 20 under A and 40 under B. The first game is even, and leaves a 20 points ahead under A and 40
  // under B, where Elo's curve expects 0.5288 and 0.5573. Then b wins, and gains 10.6 or 22.3 points.
  const facts = factsOf({ a: { rating: 1500, born: "2013" }, b: { rating: 1500, born: "1980-05-06" }, c: 1501 }, [
    ["2025-03-01", "a 1-0 b"],
    ["2025-03-08", "b 1-0 a"],
  ]);
  const { moves, base, against, distribution, predictions } = compared(facts, club(20), club(40));

  it("finds who moves, with ranks", () => {
    expect(moves).toMatchObject({ members: 3, up: 1, down: 1, same: 1, meanDifference: 0, gained: [], lost: [] });
    expect(
      moves.moved.map(({ id, rating, rank, places }) => [
        id,
        rating.base,
        rating.against,
        rank.base,
        rank.against,
        places,
      ]),
    ).toEqual([
      ["b", 1501, 1502, 1, 1, 0],
      ["c", 1501, 1501, 1, 2, -1],
      ["a", 1499, 1498, 3, 3, 0],
    ]);
    expect(moves.byAge.map(({ age, meanDifference }) => [age?.from, meanDifference])).toEqual([
      [0, -1],
      [30, 1],
      [undefined, 0],
    ]);
  });

  it("gives the distribution", () => {
    expect(base.spread).toMatchObject({
      rated: 3,
      lowest: 1499,
      median: 1501,
      highest: 1501,
      deviation: near(Math.sqrt(8 / 9)),
    });
    expect(against.spread.mean).toEqual(near(4501 / 3));
    expect(distribution).toEqual([
      { from: 1400, to: 1499, base: 1, against: 1 },
      { from: 1500, to: 1599, base: 2, against: 2 },
    ]);
  });

  it("scores the predictions", () => {
    const brier = { base: (0.25 + 0.5288 ** 2) / 2, against: (0.25 + 0.5573 ** 2) / 2 };
    expect(predictions.overall).toMatchObject({
      games: 2,
      brier: { base: near(brier.base), against: near(brier.against) },
      brierOfNoRatings: 0.25,
      score: 0.25,
      difference: { mean: near(brier.against - brier.base), interval: null },
    });
    expect(predictions.byGap.map(({ band, games }) => [band.from, games])).toEqual([[0, 2]]);
    expect(predictions.byAge.map(({ band, score, expected }) => [band.from, score, expected.against])).toEqual([
      [0, 0.5, near((0.5 + 0.5573) / 2)],
      [30, 0.5, near((0.5 + 0.4427) / 2)],
    ]);
    expect(predictions.calibration.against).toEqual([
      { from: 0.5, to: 0.55, games: 1, expected: 0.5, score: 0.5 },
      { from: 0.55, to: 0.6, games: 1, expected: near(0.5573), score: 0 },
    ]);
  });
});

describe("drift", () => {
  it("tells everyone's mean from the cohort's, as people join and leave", () => {
    const register = {
      a: 1500,
      b: 1500,
      gone: { rating: 1800, left: isoDay("2025-03-05") },
      late: { rating: 1200, registered: isoDay("2025-03-08") },
    };
    const facts = factsOf(register, [
      ["2025-03-01", "a 1-0 guest"],
      ["2025-03-08", "a +/- b"],
    ]);
    const { base, against, cohort } = compared(facts, club(0), club(0, { floor: "1600" }));
    expect(cohort).toBe(2);
    expect(means(base)).toEqual([
      ["2025-02-28", 3, 1600, 1500],
      ["2025-03-01", 3, 1600, 1500],
      ["2025-03-08", 3, 1400, 1500],
    ]);
    expect(against.drift).toHaveLength(3);
  });
});

describe("a prediction", () => {
  const brierOf = (...args) => compared(...args).predictions.overall?.brier.base;

  it("doesn't use the list of its own day, where lists follow events", () => {
    const facts = factsOf({ a: 1500, b: 1500 }, [
      ["2025-03-01", "a 1-0 b"],
      ["2025-03-01", "a 1-0 b"],
    ]);
    expect(brierOf(facts, club(200), club(20))).toBe(0.25);
  });

  it("uses a monthly list from its first day on", () => {
    const facts = factsOf({ a: 1500, b: 1500 }, [
      ["2025-03-31", "a 1-0 b"],
      ["2025-04-01", "b 1-0 a"],
    ]);
    expect(brierOf(facts, club(20, { period: "month" }), club(40))).toEqual(near((0.25 + 0.5288 ** 2) / 2));
  });

  it("doesn't use a list whose period has closed but which is not yet out", () => {
    const facts = factsOf({ a: 1500, b: 1500 }, [
      ["2025-03-01", "a 1-0 b"],
      ["2025-06-15", "a 1-0 b"],
    ]);
    expect(brierOf(facts, ["gr-eso"], ["gr-eso"])).toBe(0.25);
  });

  it("leaves out a game that is dated after the list that rated it", () => {
    const facts = factsOf({ a: 1500, b: 1500 }, [["2025-03-01", "a 1-0 b", { gameDate: "2025-04-01" }]]);
    expect(compared(facts, club(20), club(40)).predictions).toMatchObject({ played: 1, overall: null });
  });

  it("doesn't use a rating that is adopted afterwards", () => {
    const facts = factsOf(
      { a: 1500, b: {} },
      [["2025-03-01", "a 1-0 b"]],
      [{ date: "2025-04-01", kind: "adopt-fide", player: "b", value: "1300" }],
    );
    expect(compared(facts, ["gr-eso"], ["gr-eso"]).predictions.overall).toBeNull();
  });

  it("doesn't use the opening list for a game played before it", () => {
    const facts = factsOf({ a: 1500, b: 1500 }, [
      ["2025-06-15", "a 1-0 b"],
      ["2025-07-01", "a 1-0 b"],
    ]);
    const { predictions } = compared(facts, ["gr-eso"], ["gr-eso"], { opening: isoDay("2025-07-01") });
    expect(predictions).toMatchObject({ played: 2, overall: { games: 1 } });
  });

  it("is scored only where both sides make one, and never for a forfeit or a guest", () => {
    const facts = factsOf({ a: 1500, b: 1500, unrated: {} }, [
      ["2025-03-01", "a 1-0 b, a 1-0 unrated, a 1-0 guest, b +/- a"],
    ]);
    const { predictions, moves } = compared(facts, ["gr-eso"], club(20));
    expect(predictions).toMatchObject({ played: 3, overall: { games: 1 } });
    expect(moves.gained.map(({ id }) => id)).toEqual(["unrated"]);
  });
});

describe("the uncertainty of a mean", () => {
  it("counts a player's games as alike", () => {
    // About the mean of 0, player 0 has +2 and player 3 has −2, and four others ±1: (4 + 4 + 4 − 4) × 6/5.
    const mean = new GameMean(6);
    for (const game of [
      [0, 1, 1],
      [0, 2, 1],
      [3, 4, -1],
      [3, 5, -1],
    ])
      mean.add(...game);
    expect(mean.estimate()).toEqual({ mean: 0, standardError: near(Math.sqrt(9.6) / 4), interval: null });
  });

  it("covers the truth in about 95 of 100 leagues in which each player has a bias", () => {
    const random = randomNumbers(7);
    const covered = Array.from({ length: 1000 }, () => {
      const bias = Array.from({ length: 60 }, () => random() - 0.5);
      const mean = new GameMean(60);
      for (let game = 0; game < 600; game++) {
        const white = Math.floor(60 * random());
        const black = (white + 1 + Math.floor(59 * random())) % 60;
        mean.add(white, black, bias[white] + bias[black] + random() - 0.5);
      }
      const [low, high] = mean.estimate().interval;
      return low <= 0 && high >= 0;
    }).filter(Boolean).length;
    expect(covered).toBeGreaterThan(925);
    expect(covered).toBeLessThan(975);
  });
});

describe("the other side", () => {
  const games = [
    ["2025-03-01", "a 1-0 b"],
    ["2025-06-15", "a 1-0 b"],
    ["2025-08-01", "a 1-0 b"],
  ];

  it("leaves out decisions and register values that its rulebook doesn't know, and says so", () => {
    const decisions = [
      { date: "2025-03-02", kind: "points", player: "a", value: "10" },
      { date: "2025-03-02", kind: "points", event: "Event 1", value: "10" },
      { date: "2025-03-02", kind: "adopt-fide", player: "b", value: "1300" },
    ];
    const facts = factsOf({ a: { rating: 1500, category: "Master" }, b: 1500 }, games, decisions);
    expect(compared(facts, ["gr-eso"], ["pl-kszgk"]).caveats.map(({ values }) => values)).toEqual([
      { column: "category", count: 1, rules: "pl-kszgk" },
      { kind: "points", count: 1, rules: "pl-kszgk" },
      { kind: "adopt-fide", count: 1, rules: "pl-kszgk" },
    ]);
  });

  it("rates the same events after an opening, whatever its calendar", () => {
    // The Greek list of 1 July closes on 31 May, and FIDE's on 30 June.
    const facts = factsOf({ a: 1500, b: 1500 }, games);
    const opening = isoDay("2025-07-01");
    expect(compared(facts, ["gr-eso"], ["fide"], { opening })).toMatchObject({
      base: { eventsCounted: 2 },
      against: { eventsCounted: 2 },
    });
    expect(compared(facts, ["fide"], ["gr-eso"], { opening })).toMatchObject({
      base: { eventsCounted: 1 },
      against: { eventsCounted: 1 },
    });
  });

  it("keeps the base's dated changes, but for the settings that it is given", () => {
    const changes = [{ from: isoDay("2025-06-01"), settings: { k: "10", floor: "200" } }];
    const { against } = compared(factsOf({ a: 1500, b: 1500 }, games), club(20), ["club", { k: "40" }], { changes });
    expect(against.settings).toMatchObject({ k: "40", "provisional-games": "0" });
    expect(against.changes).toEqual([{ from: changes[0].from, settings: { floor: "200" } }]);
  });
});

describe.each(WORLDS)("the invented federation of %s", (id) => {
  it("moves nobody under identical settings, and has the means of its expected lists", async () => {
    const { facts, expected } = await readWorld(id);
    const { moves, base, against, predictions, caveats } = compared(facts, [id], [id]);
    expect(moves).toMatchObject({ up: 0, down: 0, moved: [], gained: [], lost: [] });
    expect([against.drift, caveats]).toEqual([base.drift, []]);
    expect(predictions.overall.difference).toEqual({ mean: 0, standardError: 0, interval: [0, 0] });
    expect(base.drift.slice(1).map(({ date, rated, mean }) => [formatDay(date), rated, mean])).toEqual(
      Array.from(expected, ([date, rows]) => {
        const ratings = Object.values(rows).flatMap(({ rating }) => rating ?? []);
        return [date, ratings.length, ratings.reduce((sum, rating) => sum + rating) / ratings.length];
      }),
    );
  });

  it("can be compared with every rulebook, and keeps its own ratings", async () => {
    const { facts } = await readWorld(id);
    for (const other of [...WORLDS, "club"]) {
      const { moves, on, predictions } = compared(facts, [id], [other]);
      const replay = new Replay(findRulebook(id), facts);
      replay.advanceTo(on);
      const ratings = new Map(replay.rows().map((row) => [row.id, row.rating]));
      for (const move of [...moves.moved, ...moves.gained, ...moves.lost])
        expect(move.rating.base).toBe(ratings.get(move.id));
      expect(predictions.byGap.reduce((sum, { games }) => sum + games, 0)).toBe(predictions.overall?.games ?? 0);
    }
  });
});
