import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { addDays, createEntrant, createEvent, formatDay, Games, isoDay } from "../../src/chess/index.js";
import { findAlikeEvents, joinReports } from "../../src/identity/index.js";
import { codes, said } from "./build.js";

const NAMES = ["Kalomi, Raten", "Vozubel, Dorfi", "Ganhes, Nios", "Milóra, Tenka", "Orbeki, Lunor", "Hadrune, Pelia"];
const FIRST_DAY = isoDay("2025-03-01");

/** A game is [white, black, result, round, days after the first]. The fourth player is a guest. */
const GAMES = [
  [0, 1, "1-0", 1, 0],
  [2, 3, "1/2-1/2", 1, 0],
  [0, 2, "0-1", 2, 1],
  [3, 1, "1-0", 2, 1],
  [0, 3, "1-0", 3, 2],
  [1, 2, "0-1", 3, 2],
];

function report(file, games, { shift = 0, days = 2, names = NAMES, reported = null, ...details } = {}) {
  const start = addDays(FIRST_DAY, shift);
  const event = createEvent({
    name: "Cup",
    start,
    end: addDays(start, days),
    reported: reported && isoDay(reported),
    file,
    line: 1,
    entrants: names.map((name) => createEntrant({ name })),
    games: Games.of(
      games.map(([white, black, result, round, day]) => ({
        white,
        black,
        result,
        round,
        date: day === null ? null : addDays(start, day),
      })),
    ),
    ...details,
  });
  return { event, players: [0, 1, 2, -1, 4, 5] };
}

const changed = (index, game) => GAMES.with(index, game);
const without = (cell) => GAMES.map((game) => game.with(cell, null));
const WHOLE = report("whole.trf", GAMES);
const gameCounts = ({ value }) => value.map(({ event }) => event.games.length);
const challenge = (file, line, result = "1-0", details = {}) =>
  report(file, [[0, 1, result, null, 0]], { name: "Challenge", system: "challenge", days: 0, line, ...details });

describe("parts of a one-day event with no rounds", () => {
  const blitz = (file, games) =>
    report(
      file,
      games.map((game) => game.with(3, null).with(4, 0)),
      { days: 0 },
    );

  it("are joined where they overlap", () => {
    const joined = joinReports([blitz("a.csv", GAMES.slice(0, 4)), blitz("b.csv", GAMES.slice(2))]);
    expect([gameCounts(joined), codes(joined)]).toEqual([[6], ["identity.joined"]]);
  });

  it("differ if one player stands in for another", () => {
    const other = GAMES.map(([white, black, ...rest]) => [white === 2 ? 4 : white, black === 2 ? 4 : black, ...rest]);
    expect(codes(joinReports([blitz("a.csv", GAMES), blitz("b.csv", other)]))).toEqual(["identity.reports-differ"]);
  });
});

describe("two events of different files", () => {
  const other = { name: "Trophy" };
  it.each([
    ["one name and start", GAMES.slice(0, 2), { name: " CUP" }, "same"],
    ["one name and start, and no game in common", [[0, 4, "1-0", 4, 2]], {}, "same"],
    ["one round of the other", GAMES.slice(2, 4), other, "overlap"],
    ["the same pairings with other results", GAMES.map((game) => game.with(2, "+/-")), other, "overlap"],
    ["no rounds", without(3), other, "overlap"],
    ["no dates", without(4), other, "overlap"],
    ["other dates and no rounds", without(3), { shift: 20 }, "slip"],
    ["one name and one of its games", [[0, 2, "0-1", 2, 0]], { shift: 1, days: 0 }, "overlap"],
    ["a guest respelt", GAMES, { ...other, names: NAMES.with(3, "Tenka Milora") }, "overlap"],
    ["only half of the smaller one's games", [GAMES[0], [4, 5, "1-0", 1, 0]], other, undefined],
    [
      "a challenge between two who also met there",
      [[0, 1, "1-0", null, 0]],
      { ...other, system: "challenge" },
      undefined,
    ],
    ["dates that are two days later", GAMES, { shift: 2 }, "slip"],
    ["the wrong year", GAMES.slice(0, 2), { shift: 365 }, "slip"],
    ["dates over a year apart", GAMES, { shift: 400 }, undefined],
    ["other dates, two names and six games", GAMES, { ...other, shift: 30 }, "echo"],
    ["other dates, two names and five games", GAMES.slice(1), { ...other, shift: 30 }, undefined],
    ["other dates and other results", GAMES.map((game) => game.with(2, "+/-")), { shift: 30 }, undefined],
  ])("with %s", (_, games, details, kinship) => {
    const events = [WHOLE, report("other.pgn", games, details)];
    for (const ordered of [events, events.toReversed()]) expect(findAlikeEvents(ordered)[0]?.kinship).toBe(kinship);
  });

  it("with one name and start and no player in common may be two sections", () => {
    const section = {
      ...report("b.trf", GAMES, { names: NAMES.map((name) => `${name} B`) }),
      players: [6, 7, 8, 9, 10, 11],
    };
    expect(findAlikeEvents([WHOLE, section])).toMatchObject([{ kinship: "section" }]);
    expect(joinReports([WHOLE, section])).toEqual({ value: [WHOLE, section], problems: [] });
  });

  it("are found among many as they are two by two", () => {
    const one = fc.tuple(fc.subarray(GAMES), fc.constantFrom("Cup", "Trophy"), fc.constantFrom(0, 1, 2, 40, 500));
    fc.assert(
      fc.property(fc.array(one, { maxLength: 7 }), (all) => {
        const events = all.map(([games, name, shift], index) => report(`${index}.trf`, games, { name, shift }));
        const pairs = events.flatMap((a, first) =>
          events
            .slice(first + 1)
            .flatMap((b, after) =>
              findAlikeEvents([a, b]).map(({ kinship }) => ({ first, second: first + 1 + after, kinship })),
            ),
        );
        expect(findAlikeEvents(events)).toEqual(pairs);
      }),
    );
  });
});

describe("joining reports with no officer", () => {
  it("never merges the events of one file, and counts a file's repeated rows", () => {
    const twice = report("a.csv", [...GAMES, GAMES[0]]);
    expect(gameCounts(joinReports([twice, report("a.csv", GAMES, { name: "Trophy" })]))).toEqual([7, 6]);
    expect(gameCounts(joinReports([twice, WHOLE]))).toEqual([7]);
  });

  it("gives each game once, from any parts in any order", () => {
    const part = fc.tuple(fc.subarray(GAMES, { minLength: 1 }), fc.constantFrom(null, "2025-03-04", "2025-04-01"));
    fc.assert(
      fc.property(fc.array(part, { minLength: 2, maxLength: 5 }), (parts) => {
        const reports = parts.map(([games, reported], index) => report(`${index}.trf`, games, { reported }));
        const { value, problems } = joinReports(reports);
        expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
        const rated = value.flatMap(({ event }) =>
          Array.from(event.games, ({ white, black }) => `${white}${black} ${event.reported}`),
        );
        const firstReported = (game) =>
          reports
            .filter((_, index) => parts[index][0].includes(game))
            .map(({ event }) => event.reported)
            .sort((a, b) => (a ?? 1e6) - (b ?? 1e6))[0];
        const given = new Set(parts.flatMap(([games]) => games));
        expect(rated.sort()).toEqual(Array.from(given, (game) => `${game[0]}${game[1]} ${firstReported(game)}`).sort());
        expect(new Set(value.map(({ event }) => event.key)).size).toBe(1);
        expect(value.length).toBe(new Set(value.map(({ event }) => event.reported)).size);
        expect(joinReports(reports.toReversed()).problems).toEqual(problems);
      }),
    );
  });

  it("drops a copy under another name, with its colours swapped", () => {
    const result = joinReports([WHOLE, report("x.pgn", changed(0, [1, 0, "0-1", 1, 0]), { name: "Other" })]);
    expect([gameCounts(result), codes(result)]).toEqual([[6], ["identity.copy-dropped"]]);
  });

  it("gives an unfinished game to the instalment that has its result", () => {
    const first = report("a.csv", changed(1, [2, 3, "*", 1, 0]).slice(0, 2), { reported: "2025-03-01" });
    const { value } = joinReports([
      first,
      report("b.csv", changed(1, [2, 3, "1-0", 1, 2]), { reported: "2025-03-09" }),
    ]);
    expect(value.map(({ event }) => [event.games.length, event.inPlay && formatDay(event.inPlay.lastGame)])).toEqual([
      [1, "2025-03-01"],
      [5, null],
    ]);
  });

  it.each([
    ["a result", changed(0, [0, 1, "0-1", 1, 0]), {}],
    ["a player", changed(0, [0, 4, "1-0", 1, 0]), {}],
    ["a game's date", changed(0, [0, 1, "1-0", 1, 1]), {}],
    ["a game's date, with no rounds", without(3).with(0, [0, 1, "1-0", null, 1]), {}],
    ["the start of undated games", without(4), { shift: 1 }],
  ])("refuses reports that differ in %s, naming both", (_, games, details) => {
    const result = joinReports([WHOLE, report("open.pgn", games, { ...details, line: 7 })]);
    expect(codes(result)).toEqual(["identity.reports-differ"]);
    for (const place of ["whole.trf:1", "open.pgn:7"]) expect(said(result)).toContain(place);
  });

  it("takes the later of two dated reports for a correction, which stays in the first instalment", () => {
    const first = report("a.trf", GAMES.slice(0, 2), { reported: "2025-03-01" });
    const result = joinReports([report("b.trf", changed(0, [0, 1, "0-1", 1, 0]), { reported: "2025-03-09" }), first]);
    expect([gameCounts(result), codes(result)]).toEqual([[2, 4], ["identity.corrected"]]);
    expect(result.value[0].event.games.result(0)).toBe("0-1");
  });

  it("refuses shifted dates under one name unless both were played, and only warns under two", () => {
    const shifted = [WHOLE, report("b.trf", GAMES, { shift: 7 })];
    expect(codes(joinReports(shifted))).toEqual(["identity.slip"]);
    expect(joinReports(shifted, { distinct: true })).toEqual({ value: shifted, problems: [] });
    const echo = joinReports([WHOLE, report("b.trf", GAMES, { shift: 7, name: "Trophy" })]);
    expect([gameCounts(echo), echo.problems[0].severity]).toEqual([[6, 6], "warning"]);
  });

  it("refuses one file's two events that another file has as one", () => {
    const days = [0, 2].map((first) => report("days.csv", GAMES.slice(first, first + 2), { name: `Day ${first}` }));
    expect(codes(joinReports([WHOLE, ...days]))).toEqual(["identity.in-one-elsewhere"]);
  });

  it("counts equal challenges in one file as so many games, however often the file is given", () => {
    const file = (name, count) => Array.from({ length: count }, (_, index) => challenge(name, index + 2));
    expect(joinReports(file("a.csv", 3))).toMatchObject({ value: { length: 3 }, problems: [] });
    expect(joinReports([...file("a.csv", 3), ...file("b.csv", 3)]).value).toHaveLength(3);
    expect(joinReports([...file("a.csv", 1), ...file("b.csv", 2)]).value).toHaveLength(2);
    expect(joinReports([challenge("a.csv", 2), challenge("b.csv", 2, "1-0", { shift: 7 })]).problems).toEqual([]);
    expect(joinReports([challenge("a.csv", 2), challenge("b.csv", 2, "0-1")]).value).toHaveLength(2);
  });

  it("keeps the return game of a correspondence section, which has neither date nor round", () => {
    const first = report("a.csv", [[0, 1, "1-0", null, null]]);
    const both = report("b.csv", [
      [1, 0, "0-1", null, null],
      [0, 1, "1-0", null, null],
    ]);
    expect(gameCounts(joinReports([first, both]))).toEqual([2]);
    expect(codes(joinReports([first, report("c.csv", [[1, 0, "0-1", null, null]])]))).toEqual([
      "identity.reports-differ",
    ]);
  });
});
