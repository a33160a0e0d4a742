import { describe, expect, it } from "vitest";
import { computeList, decimal, fraction, roundHalfAway, roundHalfUp, signed, Working } from "../../src/rating/index.js";
import { findRulebook } from "../../src/rulebooks/index.js";
import { factsOf, rated } from "../support/facts.js";

const players = { a: 1500, b: 1500 };
const win = (start, more = {}) => ({ start, games: ["a b 1"], ...more });

describe("arithmetic", () => {
  it("rounds halves by name", () => {
    expect([roundHalfUp(-5, 2), roundHalfUp(5, 2), roundHalfAway(-5, 2), roundHalfAway(-1, 3)]).toEqual([-2, 3, -3, 0]);
  });

  it("shows a fraction exactly, or cut so that it stays on its side of a half", () => {
    expect([
      decimal(1, 4000),
      decimal(2, 3),
      decimal(14_999_999, 30_000_000),
      signed(50, 100, 2),
      signed(-3, 2),
    ]).toEqual(["0.00025", "0.6666", "0.4999", "+0.50", "-1.5"]);
  });
});

describe("a rating being worked out", () => {
  const what = { code: "step.start" };

  it("adds fractions exactly, and is never changed by a later step", () => {
    const third = Working.of(1000, true).plus(fraction(1, 3), null, what);
    const half = third.plus(fraction(1, 6), null, what);
    expect([half.value, half.rounded(null).value, third.rounded(null).value]).toEqual([1000.5, 1001, 1000]);
    expect([third.lines.length, half.lines.length]).toEqual([1, 2]);
  });

  it("has a step for a floor or a cap only where it bites", () => {
    const held = (rating) => Working.of(rating, true).atLeast(800, null, what).atMost(900, null, what);
    expect([799, 800, 900, 901].map((rating) => [held(rating).value, held(rating).lines.length])).toEqual([
      [800, 1],
      [800, 0],
      [900, 0],
      [900, 1],
    ]);
  });
});

describe("a rulebook of one's own", () => {
  const club = findRulebook("club");
  const facts = factsOf({ players, events: [{ start: "2025-03-01", games: ["a b 1", "a guest 1", "a b ="] }] });

  it("may go over games again and again, its own and others', and the counts stay", () => {
    const rate = (rating, member, period) => {
      for (const game of period.gamesOf(member)) if (game.opponent.member) period.gamesOf(game.opponent.member);
      return Array.from({ length: 5 }, () => club.rate(rating, member, period))[4];
    };
    const [again, once] = [{ ...club, rate }, club].map((rulebook) => computeList(rulebook, facts));
    expect([again.rows, again.explain("a")]).toEqual([once.rows, once.explain("a")]);
    expect(once.rows[0].games).toBe(2);
  });

  it("keeps a game's rating when the same game is given another", () => {
    const seen = [];
    const rate = (_rating, member, period) => {
      const games = period.gamesOf(member);
      seen.push([1, 2].map((rating) => period.againstRated(games, () => rating)).map(([game]) => game.opponentRating));
      return {};
    };
    computeList({ ...club, rate }, facts);
    expect(seen[0]).toEqual([1, 2]);
  });

  it.each([
    [{ begin: () => ({}) }, "rules.old-interface"],
    [{ rate: (rating) => ({ rating: rating.plus(fraction(1, 2), null, { code: "x" }) }) }, "unrounded rating 1500.5"],
    [{ open: (rating) => ({ rating: rating.withdrawn(null, { code: "x" }) }) }, "has no rateUnrated"],
    [{ rate: (rating) => rating }, "must return { rating, state }"],
    [{ rate: () => undefined }, "must return { rating, state }"],
    [{ rate: () => ({ rating: 1500 }) }, "must return { rating, state }"],
  ])("gives no list if it is unsound: %#", (fault, words) => {
    expect(() => computeList({ ...club, ...fault }, facts)).toThrow(words);
  });
});

describe("the opening", () => {
  it("stands in for a missing earlier list, and says so in the explanation, but only if it was stated", () => {
    const story = { players, events: [win("2025-03-28", { end: "2025-04-05" })] };
    const standIns = (more) =>
      rated("fide", { ...story, ...more })
        .explain("a")
        .steps.filter(({ code }) => code === "step.opening-stands-in");
    expect(standIns({ opening: "2025-04-01" })).toMatchObject([{ values: { list: "2025-03-01" } }]);
    expect(standIns({ opening: "2025-04-01", earlierLists: { "2025-03-01": { a: 1500 } } })).toHaveLength(1);
    expect(standIns({ opening: "2025-04-01", earlierLists: { "2025-03-01": players } })).toEqual([]);
    expect(standIns({})).toEqual([]);
  });

  it("keeps the events and decisions of earlier lists out", () => {
    const decisions = [{ date: "2024-11-30", kind: "points", player: "a", value: "100" }];
    const result = rated("gr-eso", {
      players,
      events: [win("2024-11-30"), win("2024-12-01")],
      decisions,
      opening: "2025-01-01",
    });
    expect(result).toMatchObject({ date: "2025-07-01", a: { previous: 1500, rating: 1515 } });
  });

  it("is the list itself when nothing comes after it", () => {
    expect(rated("it-lot", { players, events: [win("2025-01-01")], opening: "2025-01-01" })).toMatchObject({
      date: "2025-01-01",
      a: { rating: 1500, games: 0 },
    });
  });

  it("dates a member's credit of activity", () => {
    const status = (on) => rated("fide", { players, opening: "2025-01-01", on }).a.status;
    expect([status("2025-12-01"), status("2026-01-01")]).toEqual(["active", "inactive"]);
  });
});

describe("membership", () => {
  it.each([
    [{ registered: "2025-03-05" }, 1515, 1485],
    [{ registered: "2025-03-06" }, 1500, 1497],
  ])("%j, in an event that ends on 5 March", (dates, own, other) => {
    const events = [{ start: "2025-03-01", end: "2025-03-05", games: ["a:1850 b 1"] }];
    expect(rated("gr-eso", { players: { a: { rating: 1500, ...dates }, b: 1500 }, events })).toMatchObject({
      a: { rating: own },
      b: { rating: other },
    });
  });

  it("tells a new member why an earlier event did not count", () => {
    const result = rated("gr-eso", {
      players: { a: { rating: 1500, registered: "2025-04-01" }, b: 1500 },
      events: [win("2025-03-01")],
    });
    expect(result.explain("a").games).toMatchObject([{ reason: { code: "not-a-member-then" } }]);
  });

  it.each([
    ["2025-07-01", true, 1485],
    ["2025-03-01", false, 1485],
    ["2025-02-28", false, 1500],
  ])("someone who left on %s is listed in July: %s", (left, listed, other) => {
    const result = rated("gr-eso", { players: { a: { rating: 1500, left }, b: 1500 }, events: [win("2025-03-01")] });
    expect(["a" in result, result.b.rating]).toEqual([listed, other]);
  });
});

describe("settings", () => {
  it("change from a list on, and are marked where they are not the text's", () => {
    const story = {
      players,
      events: [win("2025-03-01"), win("2025-09-01")],
      changes: [{ from: "2026-01-01", settings: { k: "10,10,10,10" } }],
    };
    expect(rated("gr-eso", { ...story, on: "2025-07-01" }).a.change).toBe(15);
    const later = rated("gr-eso", story);
    expect(later.a.change).toBe(5);
    expect(later.explain("a").steps.flatMap(({ settings }) => settings)).toContainEqual({
      name: "k",
      value: "10,10,10,10",
      source: "chosen",
    });
  });

  it.each([
    [{ colour: "red" }, "setting.unknown"],
    [{ constructor: "x" }, "setting.unknown"],
    [{ k: "40,30" }, "setting.invalid"],
    [{ floor: "8e2" }, "setting.invalid"],
  ])("%j is refused", (settings, code) => {
    expect(() => rated("gr-eso", { players, settings })).toThrow(code);
  });
});

describe("decisions", () => {
  const events = [win("2024-03-01", { name: "Open" }), win("2025-03-01", { name: "Open" })];
  const decide = (decision) =>
    rated("gr-eso", { players, events, decisions: [{ date: "2025-01-01", kind: "points", value: "7", ...decision }] });

  it("name one of several events by its start", () => {
    expect(decide({ event: "Open@2025-03-01" }).a.change).toBe(21);
  });

  it("name an event by its key, or by a name that only its instalments share", () => {
    const parts = [
      win("2025-03-01", { key: 7, name: "League" }),
      win("2025-03-01", { key: 7, name: "League", reported: "2025-04-01" }),
    ];
    const twin = win("2025-03-01", { key: 8, name: "League", games: ["b guest 1"] });
    const change = (events, named) =>
      rated("gr-eso", { players, events, decisions: [{ date: "2025-01-01", kind: "points", value: "7", ...named }] }).a
        .change;
    expect(change(parts, { event: "League" })).toBe(37);
    expect([7, 8].map((eventKey) => change([...parts, twin], { eventKey }))).toEqual([37, 30]);
  });

  it.each([
    [{ event: "Open" }, "decision.ambiguous-event"],
    [{ event: "Closed" }, "decision.unknown-event"],
    [{ kind: "category", player: "a" }, "decision.unknown-kind"],
    [{ kind: "toString", player: "a" }, "decision.unknown-kind"],
    [{ player: "a", value: "seven" }, "decision.invalid-value"],
    [{}, "decision.needs-player-or-event"],
    [{ kind: "count-abroad", player: "a" }, "decision.needs-event"],
  ])("%j is refused", (decision, code) => {
    expect(() => decide(decision)).toThrow(code);
  });
});
