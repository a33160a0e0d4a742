import { readdirSync, readFileSync } from "node:fs";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { writeTrf } from "../../src/formats/index.js";
import {
  correctPlayer,
  nextPairing,
  pairByHand,
  pairNextRound,
  requestBye,
  toEvent,
  withdrawPlayer,
} from "../../src/tournaments/index.js";
import { invented } from "../support/cases.js";
import { folderWith, ratebook } from "../support/cli.js";
import { hasShared, shared } from "../support/shared.js";
import { DAY, entered, played, withResults } from "../tournaments/support.js";

const swiss = (count, settings) => entered({ system: "swiss" }, count, settings);
const trfOf = (tournament, ...records) =>
  writeTrf(toEvent(tournament), { version: 16 }) + records.map((record) => `${record}\r\n`).join("");
const run = (command, text, ...options) =>
  ratebook(command, folderWith({ "event.trf": text })("event.trf"), ...options);
const pairs = async (text, ...options) => (await run("pair", text, "--format", "json", ...options)).json();

describe("pair", () => {
  it("prints the next round as JSON and as a table", async () => {
    const text = trfOf(swiss(5), "XXR 5", "XXC black1");
    expect(await pairs(text)).toEqual({
      pairs: [
        [3, 1],
        [2, 4],
      ],
      bye: 5,
    });
    expect((await run("pair", text)).out).toMatch(
      /^Round 1\n\nBoard.*\n +1 +3 +P3 +0.0 +1 +P1 +0.0\n.*\n +5 +P5 +0.0 +bye\n$/,
    );
  });

  it("takes the rounds and the colour from TRF26 or from options, and says what it assumed", async () => {
    const expected = { pairs: [[2, 1]], bye: null };
    expect(await pairs(trfOf(swiss(2), "142 3", "152 B"))).toEqual(expected);
    expect(await pairs(trfOf(swiss(2)), "--rounds", "3", "--initial-colour", "black")).toEqual(expected);
    expect((await run("pair", trfOf(swiss(2), "XXR 3"))).err).toContain("--initial-colour");
    expect((await run("pair", trfOf(swiss(2)), "--rounds", "x")).code).toBe(2);
  });

  it("leaves out those with a bye, and those whom XXZ names", async () => {
    const before = played(swiss(9), 2);
    const announced = requestBye(before, 2, { round: 3, kind: "half" });
    expect(await pairs(trfOf(announced, "XXR 5", "XXZ 7"))).toEqual(nextPairing(withdrawPlayer(announced, 7)));
    expect(await pairs(trfOf(before, "XXR 5", "240 H   3    2"))).toEqual(nextPairing(announced));
  });

  it("pairs a round robin by the Berger table", async () => {
    expect(await pairs(trfOf(played(entered({ system: "round-robin" }, 4), 1)))).toEqual({
      pairs: [
        [4, 3],
        [1, 2],
      ],
      bye: null,
    });
  });

  it.each([
    ["--rounds N", () => trfOf(swiss(4))],
    ["No legal pairing exists for round 4", () => trfOf(played(swiss(4), 3), "XXR 5")],
    ["No round is left", () => trfOf(played(swiss(4), 2), "XXR 2")],
    ["is said to have 1", () => trfOf(played(swiss(4), 2), "XXR 1")],
    ["Boards 1, 2 of round 1 have no result", () => trfOf(pairNextRound(swiss(4), DAY), "XXR 5")],
    ["Record XXP can’t be read", () => trfOf(swiss(4), "XXR 5", "XXP 1 9")],
    ["Record 250 can’t be read", () => trfOf(swiss(4), "XXR 5", "250 1.0 2 1")],
    ["order of the lines", () => trfOf(swiss(4), "XXR 5", "XXC rank")],
    ["Record 192 names “FIDE_DUTCH_2017”", () => trfOf(swiss(4), "XXR 5", "192 FIDE_DUTCH_2017")],
    ["Record 192 names “FIDE_DUBOV”", () => trfOf(swiss(4), "XXR 5", "192 FIDE_DUBOV")],
    ["Record 192 names “BERGER_ROUNDROBIN_G3”", () => trfOf(swiss(4), "192 BERGER_ROUNDROBIN_G3")],
    ["Record 092 names", () => trfOf(swiss(4), "XXR 5").replace("Swiss System", "Swiss Burstein")],
    ["doesn’t list two teams", () => trfOf(swiss(4), "XXR 5", "192 FIDE_TEAM")],
    ["lists teams", () => trfOf(correctPlayer(swiss(4), 1, { team: "North" }), "XXR 5")],
    ["has no colours", () => trfOf(played(swiss(4), 1), "XXR 5").replace(/ [wb] /g, " - ")],
    ["doesn’t hold their draw", () => trfOf(entered({ system: "knockout" }, 4))],
    ["has no player", () => "name,rating\n"],
  ])("refuses with “%s”", async (words, text) => {
    const { code, out, err } = await run("pair", text());
    expect([code, out]).toEqual([1, ""]);
    expect(err).toContain("event.trf");
    expect(err).toContain(words);
  });
});

describe("pair --check", () => {
  it.each(["white", "black"])(
    "finds the initial colour %s in round 1, even with the top seed away",
    async (initialColour) => {
      const tournament = played(requestBye(swiss(10, { initialColour }), 1, { round: 1, kind: "zero" }), 4);
      expect(await run("pair", trfOf(tournament, "XXR 5"), "--check")).toMatchObject({
        code: 0,
        out: "All 4 rounds agree with the rules.\n",
        err: "",
      });
    },
  );

  it("shows the boards that differ, and exits with 1", async () => {
    const byHand = withResults(
      pairByHand(swiss(6), DAY, {
        pairs: [
          [1, 4],
          [6, 2],
          [3, 5],
        ],
        bye: null,
      }),
    );
    const text = trfOf(played(byHand, 1), "XXR 5");
    const { code, out } = await run("pair", text, "--check");
    expect(code).toBe(1);
    expect(out).toMatch(/Round 1 differs:.*in the file +6 +P6 +2 +P2.*by the rules +5 +P5 +2 +P2.*1 round differs/s);
    expect(await pairs(text, "--check")).toMatchObject({
      agrees: false,
      rounds: [
        {
          expected: {
            pairs: [
              [5, 2],
              [3, 6],
            ],
          },
        },
        { agrees: true },
      ],
    });
  });
});

describe("standings", () => {
  const roundRobin = played(entered({ system: "round-robin" }, 3), 3);

  it("prints a table, CSV or JSON", async () => {
    const text = trfOf(correctPlayer(roundRobin, 1, { name: "=1+1" }), "202 WIN,sb");
    expect((await run("standings", text)).out).toMatch(
      /^Spring: standings after round 3\n\n.*Points +WIN +SB\n1 +1 +=1\+1 +2390 +2.0 +2 +1.00\n/,
    );
    expect((await run("standings", text, "--format", "csv", "--tie-breaks", "aro-c1")).out).toMatch(
      /^rank,starting_rank,name,rating,points,games,ARO\/C1\n1,1,'=1\+1,2390,2,2,2380\n/,
    );
    const { tie_breaks, players } = (await run("standings", text, "--format", "json")).json();
    expect([tie_breaks, players[1]]).toEqual([
      ["WIN", "SB"],
      { rank: 2, starting_rank: 2, name: "P2", rating: 2380, points: 1, games: 2, tie_breaks: [1, 0] },
    ]);
  });

  it.each([
    [["162  W 3.0    D 1.0"], [6, 3, 0]],
    [["299          -1.5   1    1"], [0.5, 1, 0]],
    [["299           0.5        2    3"], [2, 1.5, 0.5]],
    [["299 L         0.5"], [2, 1.5, 1]],
    [["299 W         3.0 000    2"], [2, 3, 0]],
  ])("scores by %j", async (records, points) => {
    const { players } = (await run("standings", trfOf(roundRobin, ...records), "--format", "json")).json();
    expect(players.toSorted((a, b) => a.starting_rank - b.starting_rank).map((row) => row.points)).toEqual(points);
  });

  it("takes the edition of the tie-breaks from the start, or from the option", async () => {
    const text = trfOf(played(swiss(5), 3), "202 BH");
    const ofLastYear = text.replaceAll("2026/", "2025/").replaceAll("26/03", "25/03");
    const table = async (...args) => (await run("standings", ...args)).out;
    expect(await table(ofLastYear)).not.toBe(await table(text));
    expect(await table(ofLastYear)).toBe(await table(text, "--edition", "2024"));
  });

  it("takes a file that names no system for a round robin if all have met", async () => {
    const codes = async (tournament) =>
      (await run("standings", trfOf(tournament).replace(/^092.*\s+/m, ""), "--format", "json")).json().tie_breaks;
    expect([(await codes(roundRobin))[0], (await codes(played(swiss(6), 2)))[0]]).toEqual(["DE", "BH/C1"]);
  });

  it("reads the encoding that it is told", async () => {
    const bytes = iconv.encode(trfOf(correctPlayer(roundRobin, 1, { name: "Ζωή" })), "windows-1253");
    expect((await run("standings", bytes, "--encoding", "windows-1253", "--lang", "en")).out).toContain("Ζωή");
  });

  it("refuses a tie-break or points that it can't honour, but not what only bears on pairings", async () => {
    expect((await run("standings", trfOf(roundRobin), "--tie-breaks", "BH")).err).toContain("bar Buchholz");
    expect((await run("standings", trfOf(roundRobin, "202 EDE"))).err).toMatch(/this event: EDE.*--tie-breaks/s);
    expect((await run("standings", trfOf(roundRobin, "299          -1.0   1    9"))).err).toContain("Record 299");
    expect((await run("standings", trfOf(roundRobin, "XXP 1 9"))).code).toBe(0);
  });
});

describe("on other programs' files", () => {
  it("agrees on every round that the endorsed engine paired", async () => {
    const files = readdirSync(invented("dutch"));
    const differing = [];
    for (const file of files)
      if ((await ratebook("pair", "--check", invented(`dutch/${file}`))).code !== 0) differing.push(file);
    expect([files.length > 0, differing]).toEqual([true, []]);
  }, 120_000);

  it("gives its round 9 for 500 players", async () => {
    const { pairs } = (await ratebook("pair", invented("dutch-large/p500-before-r9.trf"), "--format", "json")).json();
    const [, ...expected] = readFileSync(invented("dutch-large/p500-r9.pairs"), "utf8").trim().split("\n");
    const meetings = (boards) =>
      boards
        .filter(([, black]) => black > 0)
        .map((pair) => String(pair.toSorted()))
        .sort();
    expect(meetings(pairs)).toEqual(meetings(expected.map((line) => line.split(" ").map(Number))));
  }, 60_000);

  it.skipIf(!hasShared)("ranks the players of each real TRF", async () => {
    for (const file of readdirSync(shared("real")).filter((name) => name.endsWith(".trf"))) {
      const { players } = (
        await ratebook(
          "standings",
          shared(`real/${file}`),
          "--tie-breaks",
          "DE,BH/C1,SB",
          "--players",
          "--format",
          "json",
        )
      ).json();
      const points = players.map((player) => player.points);
      expect([players[0].rank, points], file).toEqual([1, points.toSorted((a, b) => b - a)]);
    }
  });
});
