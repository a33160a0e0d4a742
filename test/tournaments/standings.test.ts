import { describe, expect, it } from "vitest";
import { parseTieBreaks, standingsOf, withdrawPlayer } from "../../src/tournaments/index.js";
import { crosstable, entered, played, refusalOf } from "./support.js";

const byKey = (contest, code) =>
  standingsOf({ ...contest, tieBreaks: [code] }).rows.toSorted((a, b) => a.player.key - b.player.key);
const figures = (contest, code) => byKey(contest, code).map(({ tieBreaks }) => tieBreaks[0]);
const ranks = (contest, code) => byKey(contest, code).map(({ rank }) => rank);

// The crosstables and answers of Mario Held's "Exercises in Tie-Breaking" (FIDE, 2024).
describe("FIDE's exercises", () => {
  const swiss = crosstable(
    "swiss",
    `2200  9w1 13b=  2w= 15b1  4w=
     2150 10b1  7w1  1b= 16w1  3b=
     2100 11w=  6b1  8w1  4b=  2w=
     2050 12b1    H 13w1  3w=  1b=
     2000 13w0 15b0 11w1  7b= 10w1
     1950 14b0  3w0    U 10w1  8b1
     1900 15w1  2b0 16b0  5w= 11b0
     1850 16b= 14w1  3b0 13w1  6w0
     1800  1b0 10w0    H 11b-    U
     1750  2w0  9b1 15w0  6b0  5b0
     1700  3b= 16w0  5b0  9w+  7w1
     1650  4w0    U 14w+    Z    Z
     1600  5b1  1w=  4b0  8b0 14w0
     1550  6w1  8b0 12b-    Z 13b1
     1500  7b0  5w1 10b1  1w0 16b0
     1450  8w= 11b1  7w1  2b0 15w1`,
  );

  // The paper is of 2024. The caps of 2026 on the dummy's score lower the first four rows for players 4, 6, 11 and 12.
  it.each([
    ["BH", [12.5, 13, 15.5, 14, 8.5, 11.5, 14.5, 13.5, 9, 13, 12.5, 11.5, 14, 11, 12, 12.5]],
    ["BH/C1", [11, 12, 13, 11.5, 7.5, 10.5, 12.5, 12, 7.5, 11.5, 11, 9.5, 12, 9, 11, 11]],
    ["SB", [8, 9.5, 10.5, 9.25, 4.25, 6, 3.25, 5.25, 2.25, 1.5, 4.75, 4, 4.25, 4.5, 3.5, 7.25]],
    ["SB/C1", [7.25, 8.5, 9.25, 7.75, 3.25, 5, 1.25, 3.75, 2.25, 0, 3.25, 4, 4.25, 3, 2.5, 5.75]],
    ["ARO", [1820, 1880, 1940, 1888, 1690, 1813, 1760, 1730, 1975, 1880, 1863, 2050, 1930, 1800, 1860, 1820]],
    ["ARO/C1", [1900, 1988, 2000, 1983, 1738, 1900, 1838, 1800, 2200, 1975, 2000, null, 2025, 1900, 1963, 1900]],
    ["WIN", [2, 3, 2, 2, 2, 3, 1, 2, 1, 1, 2, 2, 1, 2, 2, 3]],
    ["WON", [2, 3, 2, 2, 2, 2, 1, 2, 0, 1, 1, 0, 1, 2, 2, 3]],
    ["BPG", [2, 3, 2, 2, 2, 2, 3, 2, 1, 3, 2, 0, 3, 2, 3, 2]],
    ["BWG", [1, 1, 1, 1, 0, 1, 0, 0, 0, 1, 0, 0, 1, 1, 1, 1]],
    ["PS", [11, 13, 11, 11.5, 5, 6, 6, 8.5, 2.5, 4, 5.5, 7, 7, 6, 7, 10.5]],
  ])("gives %s in the Swiss", (code, expected) => {
    expect(figures(swiss, code)).toEqual(expected);
  });

  it("gives the paper's own Buchholz under the edition of 2024", () => {
    const all = figures({ ...swiss, edition: 2024 }, "BH");
    expect([all[3], all[10]]).toEqual([15, 13.5]);
  });

  // Worked out by hand for player 4, who beat 1650 and 1600, drew with 2100 and 2200, and took a half-point bye.
  it.each([
    ["TPR", 1888 + 193],
    ["ARO/M1", 1875],
    ["REP", 4],
    ["STD", 3.5],
    ["PS/C1", 10.5],
    ["RTNG/R", 2050],
    ["KS", 1],
  ])("gives %s for one player", (code, expected) => {
    expect(figures(swiss, code)[3]).toBe(expected);
  });

  it("takes a forfeit for a game with /P", () => {
    // Player 11's forfeit win counts by the 1½ of player 9 in 2026, by their own 2½ in 2024, and by 1½ again with /P.
    expect(figures({ ...swiss, edition: 2024 }, "BH/P")[10]).toBe(12.5);
  });

  it("leaves a tie that the missing games could still decide", () => {
    const all = ranks(swiss, "DE");
    expect([1, 3, 4, 16, 5, 8, 11].map((key) => all[key - 1])).toEqual([2, 2, 2, 2, 7, 7, 7]);
  });

  it("applies direct encounter in the Swiss of nine rounds", () => {
    const long = crosstable(
      "swiss",
      `-  9w1 13b=  2w= 15b1  4w=  6b=  3b= 16w=  8b1
       - 10b1  7w1  1b= 16w1  3b1  4w=  6w0 15b=  5w=
       - 11w=  6b1  8w1  4b=  2w0 16b1  1w= 14w1 10b1
       - 12b1    H 13w1  3w=  1b=  2b= 16w=  6b= 15w1
       - 13w0 15b0 11w1  7b= 10w1 14b0  9b1  8w0  2b=
       - 14b0  3w0    U 10w1  8b1  1w=  2b1  4w= 16b1
       - 15w1  2b0 16b0  5w= 11b0 10b0 13w1  9w1 14b1
       - 16b= 14w1  3b0 13w1  6w0 11b= 15w=  5b1  1w0
       -  1b0 10w0    H 11b-    U 13b1  5w0  7b0 12w=
       -  2w0  9b1 15w0  6b0  5b0  7w1 12b1 11w1  3w0
       -  3b= 16w0  5b0  9w+  7w1  8w= 14b0 10b0 13w=
       -  4w0    U 14w+    Z    Z 15b0 10w0 13b=  9b=
       -  5b1  1w=  4b0  8b0 14w0  9w0  7b0 12w= 11b=
       -  6w1  8b0 12b-    Z 13b1  5w1 11w1  3b0  7w0
       -  7b0  5w1 10b1  1w0 16b0 12w1  8b=  2w=  4b0
       -  8w= 11b1  7w1  2b0 15w1  3w0  4b=  1b=  6w0`,
    );
    expect(ranks(long, "DE")).toEqual([3, 5, 1, 3, 9, 2, 6, 6, 14, 9, 13, 14, 16, 9, 9, 6]);
  });

  it("counts the forfeit of the round robin as a game", () => {
    const roundRobin = crosstable(
      "round-robin",
      `2200 5w= 2w1 3b1 4w0 6b1
       2150 6w1 1b0 5w1 3w= 4b1
       2100 4w1 6b1 1w0 2b= 5w1
       2050 3b0 5b0 6w= 1b1 2w0
       1950 1b= 4w1 2b0 6w- 3b0
       2000 2b0 3w0 4b= 5b+ 1w0`,
    );
    expect(figures(roundRobin, "SB")).toEqual([9.25, 6.25, 6.25, 4.25, 3.25, 2.25]);
    expect(figures(roundRobin, "SB/C1")).toEqual([9.25, 4.75, 4.75, 4.25, 3.25, 1.5]);
    expect(figures(roundRobin, "KS")).toEqual([2, 0.5, 0.5, 1, 0.5, 0]);
    expect(ranks(roundRobin, "DE")).toEqual([1, 2, 2, 6, 5, 4]);
    // Not in the paper: 15.2 of 2026 keeps a forfeit out of the ratings. (2150 + 2100 + 2050 + 2200) / 4.
    expect(figures(roundRobin, "ARO")[5]).toBe(2125);
  });

  it("cuts and takes medians from the same contributions", () => {
    // Player 4 has 3 (adjusted), 2.5 (the bye's dummy), 1.5, 3.5 and 3.5. The bye goes first, then 1.5.
    expect(["BH/C2", "BH/M1", "BH/M2"].map((code) => figures(swiss, code)[3])).toEqual([10, 8, 3]);
  });
});

describe("direct encounter", () => {
  it("is applied again to those whom it leaves tied", () => {
    // 1 to 4 have 2½ each. Among them 1 and 2 have 2, and 3 and 4 have 1; 2 beat 1, and 4 beat 3.
    const contest = crosstable(
      "swiss",
      `- 2w0 3w1 4w1 H Z
       - 1b1 4w= 3w= H Z
       - 4w0 1b0 2b= F F
       - 3b1 2b= 1b0 H H`,
    );
    expect(byKey(contest, "DE").map(({ points }) => points)).toEqual([2.5, 2.5, 2.5, 2.5]);
    expect(ranks(contest, "DE")).toEqual([2, 1, 4, 3]);
  });

  it("ranks first whoever the missing games can't catch", () => {
    const contest = crosstable("swiss", `- 2w1 3w1 Z \n - 1b0 F F \n - F 1b0 F`);
    expect(ranks(contest, "DE")).toEqual([1, 2, 2]);
    expect(figures(contest, "DE")).toEqual([1, 2, 2]);
  });

  it("leaves out a forfeit in a Swiss", () => {
    expect(figures(crosstable("swiss", `- 2w+ Z \n - 1b- F`), "DE")).toEqual([null, null]);
  });

  it("takes the mean of several games between two players", () => {
    // By sums 1 would lead with 2. By means each has 1.
    const contest = crosstable("swiss", `- 2w1 2w1 3w0 Z \n - 1b0 1b0 F 3w1 \n - F Z 1b1 2b0`);
    expect(ranks(contest, "DE")).toEqual([1, 1, 1]);
  });
});

describe("the list of tie-breaks", () => {
  it("drops those that rest on ratings if someone has none", () => {
    const { tieBreaks, warnings } = standingsOf({
      ...crosstable("swiss", "1800 2w= \n - 1b="),
      tieBreaks: ["ARO", "TPN"],
    });
    expect(tieBreaks).toEqual(["TPN"]);
    expect(warnings.map(({ code }) => code)).toEqual(["standings.unrated-players"]);
  });

  it("keeps them where the code says what the unrated count as", () => {
    expect(figures(crosstable("swiss", "1800 2w= \n - 1b="), "ARO/U1400")).toEqual([1400, 1800]);
  });

  it("gives a perfect performance of 800 below the lowest opponent for no points", () => {
    expect(figures(crosstable("swiss", "1800 2w1 \n 1500 1b0"), "PTP")).toEqual([1500 + 736, 1000]);
  });

  it("takes the modifiers that a tie-break has, in any order", () => {
    expect(parseTieBreaks(["pts", "bh/p/c1", "ks/l-1", "tpn/r"], "swiss")).toEqual(["BH/C1/P", "KS/L-1", "TPN/R"]);
    expect(parseTieBreaks(["mpvgp", "PTS", "bh:gp-m1"], "swiss", "teams")).toEqual(["MPvGP", "PTS", "BH:GP/M1"]);
    for (const code of ["WIN/C1", "BH/C1/M1", "BH:GP", "EDE", "BH/C"]) {
      expect(refusalOf(() => parseTieBreaks([code], "swiss"))).toEqual(["standings.unknown-tie-break"]);
    }
  });

  it("takes both of FIDE's spellings, and refuses what can't be used", () => {
    expect(parseTieBreaks(["de", "bh-c1", "BH/C1", "DE"], "swiss")).toEqual(["DE", "BH/C1", "DE"]);
    expect(refusalOf(() => parseTieBreaks(["BH", "XY"], "round-robin"))).toEqual([
      "standings.unknown-tie-break",
      "standings.buchholz-in-round-robin",
    ]);
  });
});

describe("a withdrawal from a round robin", () => {
  const pointsIfSecondLeavesAfter = (rounds) => {
    const left = withdrawPlayer(played(entered({ system: "round-robin" }, 5), rounds), 2);
    return standingsOf(played(left, 5 - rounds))
      .rows.map(({ player, points }) => `${player.key}:${points}`)
      .join(" ");
  };

  it("annuls the results of someone who played under half", () => {
    expect(pointsIfSecondLeavesAfter(1)).toBe("1:3 3:2 4:1 5:0 2:0");
  });

  it("keeps them from half on, with the rest as forfeits", () => {
    expect(pointsIfSecondLeavesAfter(2)).toBe("1:4 3:3 4:2 2:1 5:0");
  });
});
