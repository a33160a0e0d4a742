import { describe, expect, it } from "vitest";
import { rated, series, times } from "../support/facts.js";

const open = (games, details = {}) => ({ start: "2025-03-01", games, ...details });
const list = (players, games, details, more = {}) =>
  rated(more.rules ?? "fide", { players, events: [open(games, details)], ...more });
const counts = (rating, details, rules = "fide", opponent = rating) =>
  list({ a: rating, b: opponent }, ["a b 1"], details, { rules }).b.games === 1;

describe("7.1, 9.1: periods", () => {
  it.each([
    ["2025-03-29", "2025-04-01"],
    ["2025-03-30", "2025-05-01"],
  ])("an event that ends on %s goes on the list of %s", (end, date) => {
    expect(list({ a: 1500 }, ["a g 1"], { end }).date).toBe(date);
  });

  it("counts a report up to the third list after the event", () => {
    expect([counts(1500, { reported: "2025-05-29" }), counts(1500, { reported: "2025-05-30" })]).toEqual([true, false]);
  });

  it("counts events that end from 1 March 2024, or from a day that is set", () => {
    expect([counts(1500, { start: "2024-03-01" }), counts(1500, { start: "2024-02-29" })]).toEqual([true, false]);
    expect(
      list({ a: 1500, b: 1500 }, ["a b 1"], { start: "2010-01-01" }, { settings: { from: "2010-01-01" } }).a.games,
    ).toBe(1);
  });

  it.each([
    ["2025-04-08", 1500],
    ["2025-04-09", 1550],
  ])("an event from 10 March to %s rates a game of April with the opponent at %i", (end, opponent) => {
    const events = [open(times(5, "b g:1500 1")), { start: "2025-03-10", end, games: ["a b = 2025-04-05"] }];
    expect(rated("fide", { players: { a: 1500, b: 1500 }, events }).explain("a").games[0].figures.opponent_rating).toBe(
      opponent,
    );
  });
});

describe("1.1, 6.1: what counts", () => {
  it.each([
    [1799, 60, true],
    [1799, 59, false],
    [1800, 89, false],
    [1800, 90, true],
    [2399, 90, true],
    [2400, 119, false],
    [2400, 120, true],
  ])("with a player of %i, %i minutes count: %s", (rating, minutes, expected) => {
    expect(counts(rating, { pace: [minutes, 0] }, "fide", 1500)).toBe(expected);
  });

  it("waives the time for an approved event", () => {
    expect(counts(2700, { pace: [45, 10], type: "standard" })).toBe(true);
  });

  it("leaves out a match with an unrated player", () => {
    expect(list({ a: null, b: 1500 }, series("a", "b", "11111"), { system: "match" }).a.rating).toBeNull();
  });

  it.each([
    ["fide-rapid", [60, 0], false],
    ["fide-rapid", [59, 0], true],
    ["fide-rapid", [10, 1], true],
    ["fide-rapid", [10, 0], false],
    ["fide-blitz", [10, 1], false],
    ["fide-blitz", [10, 0], true],
    ["fide-blitz", [3, 1], true],
    ["fide-blitz", [3, 0], false],
  ])("%s counts %j: %s", (rules, pace, expected) => {
    expect(counts(1500, { pace }, rules)).toBe(expected);
  });

  it.each([
    ["2024-12-01", 2601, 2001, false],
    ["2024-12-01", 2601, 2002, true],
    ["2024-12-01", 2600, 1500, true],
    ["2024-11-30", 2700, 1500, true],
  ])("a rapid game of %s between %i and %i counts: %s", (start, high, low, expected) => {
    expect(counts(high, { start, pace: [15, 10] }, "fide-rapid", low)).toBe(expected);
  });

  it("opens a rapid rating from the standard one, with K for a new player", () => {
    expect(
      list({ a: { fideRating: 1900 }, b: 1900 }, ["a b 1"], { pace: [15, 10] }, { rules: "fide-rapid" }).a.rating,
    ).toBe(1920);
  });

  it("plays at the standard rating of the game's day, and is unrated until then", () => {
    const players = { a: { fideRating: 1700, updates: [{ from: "2025-04-10", fideRating: 1900 }] }, b: 1900 };
    const story = { rules: "fide-rapid", opening: "2025-03-01" };
    const on = (date) => list(players, ["a b 1"], { start: "2025-04-15", pace: [15, 10] }, { ...story, on: date });
    expect(on("2025-04-01").a.rating).toBeNull();
    expect(on("2025-05-01")).toMatchObject({ a: { previous: null, rating: 1920 }, b: { rating: 1890 } });
  });

  it("takes a guest who is reported under 1400 as unrated", () => {
    expect([list({ a: 1500 }, ["a g:1399 1"]).a.games, list({ a: 1500 }, ["a g:1400 1"]).a.games]).toEqual([0, 1]);
  });
});

describe("8.3: a rated player", () => {
  it.each([
    ["fide", 2650, "2025-10-01", 0],
    ["fide", 2649, "2025-10-01", 8],
    ["fide", 2650, "2025-09-30", 8],
  ])("%s: ten wins from %i against 1800, on %s, gain %i", (rules, rating, start, change) => {
    expect(list({ a: rating, b: 1800 }, times(10, "a b 1"), { start }, { rules })).toMatchObject({
      a: { change },
      b: { change: -16 },
    });
  });

  it.each([
    [{ rating: 2400 }, 10],
    [{ rating: 2399 }, 20],
    [{ peak: 2400, games: 3 }, 10],
    [{ games: 29 }, 40],
    [{ games: 30 }, 20],
    [{ born: "2007" }, 40],
    [{ born: "2006-12-31" }, 20],
    [{ born: "2010", peak: 2299 }, 40],
    [{ born: "2010", peak: 2300 }, 20],
    [{ k: 10 }, 10],
    [{ k: 20, born: "2010" }, 20],
    [{ k: 40, born: "1980" }, 40],
    [{ k: 40, games: 30 }, 20],
  ])("%j has K = %i", (fields, k) => {
    const a = { rating: 2000, ...fields };
    expect(list({ a }, [`a g:${a.rating} 1`]).a.change).toBe(k / 2);
  });

  it("judges a junior by the year of the previous list", () => {
    const change = (start) => list({ a: { rating: 2000, born: "2006" } }, ["a g:2000 1"], { start }).a.change;
    expect([change("2024-12-10"), change("2025-01-10")]).toEqual([20, 10]);
  });

  it.each([
    [35, 350],
    [36, 342],
  ])("%i wins against an equal gain %i", (games, change) => {
    expect(list({ a: 2000 }, times(games, "a g:2000 1")).a.change).toBe(change);
  });

  it("rounds halves away from zero, once or by event", () => {
    const events = [open(["a b ="]), open(["a b ="])];
    expect(list({ a: 2600, b: 2410 }, ["a b ="])).toMatchObject({ a: { change: -3 }, b: { change: 3 } });
    expect(rated("fide", { players: { a: 2600, b: 2410 }, events }).a.change).toBe(-5);
    expect(rated("fide", { players: { a: 2600, b: 2410 }, events, settings: { rounding: "event" } }).a.change).toBe(-6);
  });

  it.each([
    [1410, 1400],
    [1409, null],
  ])("a loss of 10 from %i gives %s", (old, rating) => {
    expect(list({ a: old }, [`a g:${old} 0`]).a.rating).toBe(rating);
  });

  it("plays a newly rated player at Ro, while opponents still meet them as unrated", () => {
    const events = [open(series("a", "g:1800", "=====")), { start: "2025-03-25", end: "2025-04-05", games: ["a b 1"] }];
    expect(rated("fide", { players: { a: null, b: 1800 }, events })).toMatchObject({
      a: { previous: 1800, rating: 1820 },
      b: { games: 0 },
    });
  });

  it.each([
    ["2026-03-01", "active", "inactive"],
    ["2026-02-01", "active", "active"],
    ["2026-04-01", "inactive", "inactive"],
  ])("on %s a player of April 2025's list is %s, and an idle one %s", (on, a, b) => {
    expect(list({ a: 1500, b: 1500 }, ["a g:1500 ="], {}, { on })).toMatchObject({
      a: { status: a },
      b: { status: b },
    });
  });
});

describe("7.1.4, 8.2: a first rating", () => {
  it.each([
    ["====", 1800, null],
    ["=====", 1800, 1800],
    ["00000", 1800, null],
    ["=====", 2358, 2199],
    ["=====", 2362, 2200],
    ["====0", 1400, 1464],
    ["=0000", 1400, null],
  ])("%s against %i gives %s", (marks, opponent, rating) => {
    expect(list({ a: null }, series("a", `g:${opponent}`, marks)).a.rating).toBe(rating);
  });

  it("drops the events before the first score, and keeps later ones", () => {
    const first = (...results) =>
      rated("fide", { players: { a: null }, events: results.map((marks) => open(series("a", "g:1800", marks))) });
    expect(first("000", "==").a.rating).toBeNull();
    expect(first("000", "==").reasons("a")).toEqual(times(3, "no-score-yet"));
    expect(first("==", "000").a.rating).toBe(1642);
  });

  it.each([
    ["2027-04-10", 1800],
    ["2027-05-10", null],
  ])("games of April 2025's list and of %s give %s", (start, rating) => {
    const events = [open(series("a", "g:1800", "===")), { start, games: series("a", "g:1800", "==") }];
    expect(rated("fide", { players: { a: null }, events }).a.rating).toBe(rating);
  });

  it("gives a rating once poor games have expired", () => {
    const events = [
      open(series("a", "g:1400", `=${"0".repeat(19)}`)),
      { start: "2026-09-01", games: series("a", "g:1500", "=====") },
    ];
    const on = (date) => rated("fide", { players: { a: null }, events, on: date }).a.rating;
    expect([on("2027-05-01"), on("2027-06-01")]).toEqual([null, 1586]);
  });
});
