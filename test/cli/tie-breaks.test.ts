// Every figure here was worked out by hand from C.07 of 2026.
import { describe, expect, it } from "vitest";
import { playersFile, SWISS, standingsOf, teamSwiss, teamsFile } from "./pairing-files.js";

const figures = async (text, code) => (await standingsOf(`212 PTS,${code}\n${text}`)).map((row) => row.tie_breaks[0]);
const ranks = async (text, code) => (await standingsOf(`212 PTS,${code}\n${text}`)).map(({ rank }) => rank);

describe("a Swiss with each kind of unplayed round", () => {
  // The scores are 3.5, 2.5, 2.5, 0.5, 2 and 1.5, and player 4 counts as 1 for others. Round by round, the opponents
  // and dummies have: 1 2.5 2.5 1.5 | 2 3.5 1.5 2.5 | 1.5 1 3.5 2.5 | 3.5 .5 .5 .5 | 2.5 1.5 2 2 | 2.5 2 1.5 3.5.
  it.each([
    ["BH", [7.5, 9.5, 8.5, 5, 8, 9.5]],
    ["BH/C1", [6.5, 8, 7.5, 4.5, 6.5, 8]],
    ["BH/C2", [5, 6, 6, 4, 4.5, 6]],
    ["BH/M1", [4, 4.5, 4, 1, 4, 4.5]],
    ["BH/P", [7.5, 9.5, 8.5, 7, 8, 10.5]],
    ["FB", [8, 9, 9, 4.5, 9, 9]],
    ["AOB", [8.125, 8, 26.5 / 3, 7.5, 9.5, 8]],
    ["AOB/F", [7.875, 26 / 3, 26 / 3, 8, 9, 26 / 3]],
    ["SB", [6.25, 5.25, 4.25, 0.25, 4, 3.25]],
    ["SB/C1", [5.25, 3.75, 3.25, 0.25, 4, 3.25]],
    ["WIN", [3, 2, 2, 0, 2, 1]],
    ["WON", [3, 1, 1, 0, 0, 1]],
    ["BPG", [2, 2, 1, 1, 1, 1]],
    ["BWG", [1, 1, 0, 0, 0, 0]],
    ["PS", [8.5, 7.5, 6, 1, 3, 5]],
    ["PS/C1", [7.5, 6.5, 5.5, 1, 3, 4.5]],
    ["REP", [4, 4, 4, 1, 4, 3]],
    ["ARO", [1925, 2000, 2000, 2200, 1900, 2000]],
    ["ARO/C1", [2000, 2100, 2150, null, 2100, 2100]],
    ["ARO/M1", [1950, 2000, 2100, null, null, 2000]],
    ["TPR", [2261, 2000, 2000, 1400, 1100, 2000]],
    ["APRO", [1850, 1787, 2087, 2261, 2000, 1787]],
  ])("has %s", async (code, expected) => {
    expect(await figures(playersFile(SWISS), code)).toEqual(expected);
  });

  it.each([
    ["DE", [3, 2]],
    ["TPN", [2, 3]],
    ["TPN/R", [3, 2]],
    ["RTNG", [2, 3]],
    ["RTNG/R", [3, 2]],
  ])("ranks players 2 and 3 by %s", async (code, expected) => {
    expect((await ranks(playersFile(SWISS), code)).slice(1, 3)).toEqual(expected);
  });

  it("has standard points under 3-1-0, where a bye worth a draw is a half", async () => {
    const text = playersFile(SWISS, "162  W 3.0    D 1.0    P 1.0");
    expect(await figures(text, "STD")).toEqual([3.5, 2.5, 2.5, 0.5, 1.5, 1.5]);
  });
});

describe("a round robin with a forfeit", () => {
  const rows = ["2000 4w1 2w= 3b+", "2000 3w1 1b= 4w0", "2000 2b0 4b1 1w-", "2000 1b0 3w0 2b1"];

  // The scores are 2.5, 1.5, 1 and 1, of 3.
  it.each([
    ["KS", [0.5, 0.5, 0, 1]],
    ["KS/L+1", [0, 0.5, 0, 0]],
    ["KS/L-1", [2.5, 1.5, 1, 1]],
    ["SB", [2.75, 2.25, 1, 1.5]],
    ["WON", [2, 1, 1, 1]],
    ["BPG", [1, 1, 2, 2]],
    ["REP", [3, 3, 2, 3]],
  ])("has %s", async (code, expected) => {
    expect(await figures(playersFile(rows, "192 FIDE_ROUNDROBIN"), code)).toEqual(expected);
  });
});

describe("a team Swiss with byes and a forfeit", () => {
  // Match points are 5, 3, 1, 2 and 4, and game points 7.5, 7, 3.5, 4 and 8. A bye's dummy has at most 3 and 6.
  it.each([
    ["MPvGP", [7.5, 7, 3.5, 4, 8]],
    ["BH", [8, 8, 9, 7, 10]],
    ["BH:GP", [18.5, 15, 18, 15, 17.5]],
    ["EMMSB", [12, 4, 1, 5, 12]],
    ["EMGSB", [18.5, 15, 8.5, 10, 24]],
    ["EMGSB/C1", [15.5, 11.5, 6.5, 10, 16]],
    ["EGMSB", [29, 11, 3.5, 11, 21.5]],
    ["EGGSB", [44, 31.5, 18, 22, 43]],
    ["SSSC", [15.5, 15, 12.5, 11, 18]],
    ["SSSC/K4", [9.5, 9, 5.75, 5.75, 10.5]],
    ["SSSC/P", [15.5, 15, 12.5, 13, 18]],
    ["SSSC/F", [15.5, 16, 12.5, 10, 18]],
    ["PS", [11, 5, 2, 4, 8]],
    ["STD", [2.5, 1.5, 0.5, 1, 2]],
    ["WIN", [2, 1, 0, 0, 1]],
    ["WON", [2, 1, 0, 0, 0]],
    ["REP", [3, 3, 3, 1, 3]],
  ])("has %s", async (code, expected) => {
    expect(await figures(teamSwiss(), code)).toEqual(expected);
  });
});

describe("teams that are level", () => {
  const ofThree = (...rounds) => teamsFile(3, rounds, "192 FIDE_TEAM_ROUNDROBIN");
  // Teams 1 and 2 draw on each board, and both beat team 3 by 3:1. Their board counts are 12.5 and 13, then both 12.5.
  const byCount = ofThree("2-3:1011", "1-2:====", "3-1:=00=");
  const sameCount = ofThree("2-3:=11=", "1-2:====", "3-1:0==0");

  it.each([
    ["EDE", [1, 1], [1, 1]],
    ["BC", [1, 2], [1, 1]],
    ["TBR", [2, 1], [1, 2]],
    ["BBE", [1, 2], [2, 1]],
    ["EDEBT", [1, 2], [1, 2]],
    ["EDEBB", [1, 2], [2, 1]],
    ["EDET", [2, 1], [1, 2]],
    ["EDEB", [1, 2], [2, 1]],
  ])("are ranked by %s", async (code, first, second) => {
    expect([await ranks(byCount, code), await ranks(sameCount, code)]).toEqual([
      [...first, 3],
      [...second, 3],
    ]);
  });

  it("start the extended direct encounter again once game points have parted one", async () => {
    const circle = ofThree("2-3:1110", "1-2:111=", "3-1:11=0");
    expect([await ranks(circle, "MPvGP"), await ranks(circle, "EDE")]).toEqual([
      [1, 2, 2],
      [1, 2, 3],
    ]);
  });
});
