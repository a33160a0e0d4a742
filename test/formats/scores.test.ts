import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import {
  blackHalfPoints,
  formatDay,
  Games,
  hasUnequalTimes,
  isPlayed,
  RESULTS,
  secondsFor60Moves,
  whiteHalfPoints,
} from "../../src/chess/index.js";
import {
  formatTimeControl,
  parseResult,
  parseTimeControl,
  readReport,
  writeTrf,
  writtenResult,
} from "../../src/formats/index.js";
import { invented } from "../support/cases.js";
import { errorsOf, eventsOf, found, gamesOf, lines, source } from "./tables/support.js";

const TRF = readFileSync(invented("field/penalty.trf"), "utf8");
const GAMES = "date,white,black,result";

describe("penalty scores", () => {
  it("are played games in which each side has its own score", () => {
    const scores = ["1/2-0", "0-1/2", "0-0"].map((result) => [
      isPlayed(result),
      whiteHalfPoints(result),
      blackHalfPoints(result),
    ]);
    expect(scores).toEqual([
      [true, 1, 0],
      [true, 0, 1],
      [true, 0, 0],
    ]);
  });

  it.each(RESULTS)("%s is stored, written and read back", (result) => {
    const game = { white: 0, black: 1, result, round: 9999, board: 511, rated: false };
    expect(Games.of([game]).at(0)).toMatchObject({ ...game, coloursKnown: true });
    expect(parseResult(writtenResult(result))).toBe(result);
  });

  it("leave the cells of the first release as they were", () => {
    const game = new Games(Int32Array.of(0, 1, 20000, 7, 0, (3 << 8) | 0b1_1110)).at(0);
    expect(game).toMatchObject({ result: "*", round: 3, board: null, rated: false, coloursKnown: false });
  });

  it("are read from a TRF with a warning, and written again", async () => {
    const read = await readReport(source(TRF));
    expect(found(read, "warning")).toEqual(["8 check.penalty-score"]);
    expect(gamesOf(read.value[0])[0]).toBe("1 Velmora, Tasin 1/2-0 Hadrune, Pelia");
    expect(gamesOf((await eventsOf(writeTrf(read.value[0], { version: 16 })))[0])).toEqual(gamesOf(read.value[0]));
  });

  it("are slips where the player's points have what the result lacks", async () => {
    expect(await errorsOf(TRF.replace("0.5    3", "1.0    3"))).toEqual(["10 trf.results-disagree"]);
    const grid = (points) => lines("Date: 2025-03-01", "No,Name,1,2,Points", "1,Ann,X,½,0.5", `2,Bob,0,X,${points}`);
    expect(gamesOf((await eventsOf(grid(0)))[0])).toEqual(["- Ann 1/2-0 Bob"]);
    expect(await errorsOf(grid(0.5))).toEqual(["3 crosstable.sides-disagree"]);
  });

  it("in a table, 0-0 is a double forfeit unless it is said to be played", async () => {
    const rows = ["½-0", "0-0", "0-0 played"].map((result) => `2025-03-01,Ann,Bob,${result}`);
    const read = await readReport(source(lines(GAMES, ...rows)));
    expect([...read.value[0].games].map(({ result }) => result)).toEqual(["1/2-0", "-/-", "0-0"]);
    expect(found(read, "warning")).toContain("3 games.bare-zeros");
  });

  it.each([
    ["1/2-0", "1. e4 e5 1/2-0", "1/2-0"],
    ["0-0", "1. e4 e5 0-0", "0-0"],
    ["0-0", "", "-/-"],
  ])("in a PGN, %s with the moves “%s” is %s", async (tag, moves, result) => {
    const pgn = `[Event "A"]\n[Date "2025.03.01"]\n[White "Ann"]\n[Black "Bob"]\n[Result "${tag}"]\n\n${moves}\n`;
    expect((await eventsOf(pgn))[0].games.result(0)).toBe(result);
  });
});

it.each(["W300-B240", "White 5 min, Black 4 min", "Armageddon: W 5 B 4"])("%s gives unequal times", (text) => {
  const control = parseTimeControl(text, "minutes");
  expect([hasUnequalTimes(control), secondsFor60Moves(control)]).toEqual([true, 240]);
  for (const bare of ["minutes", "seconds"]) {
    expect(parseTimeControl(formatTimeControl(control, bare), bare)).toMatchObject({
      ...control,
      text: expect.anything(),
    });
  }
});

it("equal times for White and Black are one time control", () => {
  expect(hasUnequalTimes(parseTimeControl("W300+2-B300+2", "seconds"))).toBe(false);
});

it("a table gives each game's board, and each player's team", async () => {
  const table = lines(
    `${GAMES},board,white_team,black_team`,
    "2025-03-01,Ann,Bob,1-0,1,Hill,Bay",
    "2025-03-01,Cy,Di,1-0,3.2,Bay,Hill",
  );
  const [{ games, entrants }] = await eventsOf(table);
  expect([...games].map(({ board }) => board)).toEqual([1, 2]);
  expect(entrants.map(({ team }) => team)).toEqual(["Hill", "Bay", "Bay", "Hill"]);
});

it("rows that were reported on several dates are one event, in parts", async () => {
  const rows = [
    "2025-04-01,Ann,Bob,1-0,2025-04-02",
    "2025-03-01,Bob,Ann,1-0,2025-03-02",
    "2025-03-01,Cy,BYE,1-0,2025-03-02",
  ];
  const [event] = await eventsOf(lines(`event,${GAMES},reported`, ...rows.map((row) => `League,${row}`)));
  expect(event.parts.map(({ reported, games }) => `${formatDay(reported)} ${games}`)).toEqual([
    "2025-03-02 1",
    "2025-04-02 1",
  ]);
  expect(gamesOf(event)).toEqual(["- Bob 1-0 Ann", "- Ann 1-0 Bob"]);
});
