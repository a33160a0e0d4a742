import { describe, expect, it } from "vitest";
import { onText, playersFile, SWISS, standingsOf, teamSwiss, teamsFile } from "./pairing-files.js";

const check = async (text) => (await onText("pair", text, "--check")).code;

describe("a Swiss's records", () => {
  it.each([
    ["162  W 3.0    D 1.5", [10.5, 7.5, 7.5, 1.5, 6, 4.5]],
    ["162  w 3,0    d 1,5", [10.5, 7.5, 7.5, 1.5, 6, 4.5]],
    ["162  P 0.5    W 2.0    X 0.5", [6.5, 4.5, 4.5, 0.5, 2.5, 2.5]],
    ["299 +         0.5", [3.5, 2, 2, 0.5, 2, 1.5]],
    ["299 +         0.5    2    3", [3.5, 2.5, 2, 0.5, 2, 1.5]],
    ["299          -1.0         1    2", [2.5, 1.5, 2.5, 0.5, 2, 1.5]],
    ["299    -1.0               1", [2.5, 2.5, 2.5, 0.5, 2, 1.5]],
  ])("give the points of %s", async (record, expected) => {
    expect((await standingsOf(playersFile(SWISS, record))).map(({ points }) => points)).toEqual(expected);
  });

  it.each(["162 3-1-0", "162  W 1.0    L-1.0", "162  WIN 3.0", "XXS 3 1 0", "BBW three"])(
    "are refused where the scoring is %s",
    async (record) => {
      const { code, err } = await onText("standings", playersFile(SWISS, record));
      expect([code, err]).toEqual([1, expect.stringContaining(`Record ${record.slice(0, 3)} can’t be read`)]);
    },
  );

  it.each(["092 Swiss System", "092 Individual: Swiss", "192 FIDE_DUTCH"])(
    "keep a player's bye beside the players' clubs, with %s",
    async (system) => {
      const clubs = ["013 Rooks     1    2    3", "013 Knights   4    5    6"];
      const text = playersFile(SWISS, system, "142 5", "240 H   5    2", "240 Z   5    1", ...clubs);
      const { pairs } = (await onText("pair", text, "--format", "json")).json();
      expect(pairs.flat().sort()).toEqual([3, 4, 5, 6]);
    },
  );
});

describe("a team event's records", () => {
  it.each([
    ["362 TW 3,0   TD 1,5", "7.5/7.5 4.5/7 1/3.5 3/4 5.5/8"],
    ["299 +   1.0", "5/7.5 3/7 1/3.5 2/4 3/8"],
    ["299 +         3.0", "5/7.5 3/7 1/3.5 2/4 4/7"],
    ["299    -1.0  -0.5         1", "4/7 3/7 1/3.5 2/4 4/8"],
  ])("give the points of %s", async (record, expected) => {
    const rows = await standingsOf(teamSwiss(record));
    expect(rows.map((row) => `${row.match_points}/${row.game_points}`).join(" ")).toBe(expected);
  });
});

describe("the check of a round robin", () => {
  const drawn = (rounds) => rounds.map((round) => round.replace(/\d-\d/g, "$&:===="));
  const BERGER = ["1-4 2-3", "4-3 1-2", "2-4 3-1", "4-1 3-2"];

  it.each(["BERGER", "FIDE"])("exchanges no rounds of %s_TEAM_DOUBLEROUNDROBIN", async (table) => {
    const of = (rounds) => teamsFile(4, drawn(rounds), `192 ${table}_TEAM_DOUBLEROUNDROBIN`);
    expect([await check(of(BERGER)), await check(of([BERGER[0], BERGER[2], BERGER[1]]))]).toEqual([0, 1]);
  });

  it.each([
    [["1-4", "", "2-4 3-1"], 0],
    [["4-1", "", "2-4 3-1"], 1],
    [["1-3", "", "2-4"], 1],
  ])("passes over the matches that are still to be played: %j", async (rounds, code) => {
    expect(await check(teamsFile(4, drawn(rounds), "192 FIDE_TEAM_ROUNDROBIN"))).toBe(code);
  });

  it.each(["U", "Z", "+"])("takes %s for the rest in an odd field", async (rest) => {
    const rows = [`2000 ${rest} 2w1 3b1`, `2000 3w1 1b0 ${rest}`, `2000 2b0 ${rest} 1w0`];
    expect(await check(playersFile(rows, "192 BERGER_ROUNDROBIN"))).toBe(0);
  });
});
