import { expect, test } from "vitest";
import { createEntrant, createEvent, Games, isoDay } from "../../src/chess/index.js";
import { checkEvent } from "../../src/formats/checks.js";
import { listed } from "./report-support.js";

const PEOPLE = ["Arvelo, Tomin", "Beskari, Luma", "Corlan, Edvi"];
const entrantsWith = (...fields) => PEOPLE.map((name, at) => createEntrant({ name, line: 20 + at, ...fields[at] }));

/** A game is `[white, black, round, more]`, on the line of its place in the list. */
function check(games, details = {}) {
  const rows = games.map(([white, black, round, more], at) => ({
    white,
    black,
    round,
    result: "1-0",
    line: at + 1,
    ...more,
  }));
  const [start, end] = [isoDay("2025-03-01"), isoDay("2025-03-03")];
  return listed(
    checkEvent(createEvent({ name: "Cup", start, end, entrants: entrantsWith(), games: Games.of(rows), ...details })),
  );
}

const FIRST = [0, 1, 1];

test("dates", () => {
  const on = (date) => [0, 1, null, { date: isoDay(date) }];
  expect(check(["2025-02-28", "2025-03-01", "2025-03-03", "2025-03-04"].map(on))).toEqual([
    "warning check.game-outside-dates:1",
    "warning check.game-outside-dates:4",
  ]);
  expect(check([], { end: isoDay("2025-02-28") })).toEqual(["error check.ends-before-start:null"]);
  const reported = isoDay("2025-03-02");
  expect(check([on("2025-03-02"), on("2025-03-03")], { reported })).toEqual(["warning check.reported-before-result:2"]);
  expect(check([on("2025-03-02")], { reported })).toEqual([]);
});

test.each([
  ["swiss", ["error check.twice-in-round:3"]],
  ["round-robin", ["error check.twice-in-round:3"]],
  [null, ["warning check.maybe-twice-in-round:3"]],
  ["knockout", []],
  ["match", []],
])("two games in a round, with the system %s", (system, expected) => {
  expect(check([FIRST, [1, 2, 2], [2, 0, 1]], { system })).toEqual(expected);
});

test("a double round is two games with the colours reversed, and no more", () => {
  expect(check([FIRST, [1, 0, 1]], { system: "swiss" })).toEqual([]);
  expect(check([FIRST, FIRST], { system: "swiss" })).toEqual(["error check.twice-in-round:2"]);
  expect(check([FIRST, [1, 0, 1], FIRST], { system: "swiss" })).toEqual(["error check.twice-in-round:3"]);
});

test("a rematch is a note in a Swiss, unless the first game was not played", () => {
  const again = [1, 0, 2];
  expect(check([FIRST, again], { system: "swiss" })).toEqual(["note check.rematch:2"]);
  expect(check([FIRST, again], { system: "round-robin" })).toEqual([]);
  expect(check([[...FIRST, { result: "+/-" }], again], { system: "swiss" })).toEqual([]);
});

test("one id on two entrants matters only if both play", () => {
  const both = [FIRST, [1, 2, 2]];
  const entrants = entrantsWith({ fideId: "7" }, {}, { fideId: "7" });
  expect(check([FIRST], { entrants })).toEqual([]);
  expect(check(both, { entrants })).toEqual(["error check.id-shared:22"]);
  const reentry = entrantsWith({ id: "7" }, {}, { id: "7", name: "Tomin Arvelo" });
  expect(check(both, { entrants: reentry })).toEqual(["warning check.entered-twice:22"]);
});

test("letters that could not be decoded", () => {
  expect(check([], { entrants: entrantsWith({ name: "M\uFFFDller" }) })).toEqual(["warning check.garbled-name:20"]);
});
