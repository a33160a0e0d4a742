import { describe, expect, it } from "vitest";
import { createScoring, isoDay } from "../../src/chess/index.js";
import { groupA } from "../../src/tournaments/acceleration.js";
import {
  adjustPoints,
  awardPrizes,
  categoriesText,
  changeSettings,
  editionOf,
  enterPlayer,
  finishTournament,
  fits,
  limitsText,
  pairByHand,
  parseCategories,
  parseLimits,
  parseScoring,
  pointsOf,
  removePlayer,
  reopenTournament,
  scoringText,
  takeBackRound,
} from "../../src/tournaments/index.js";
import { DAY, entered, latest, played, refusalOf } from "./support.js";

const swiss = (count, settings) => entered({ system: "swiss" }, count, settings);

describe("an open's options", () => {
  it("pairs each half among itself under Baku, whose upper half a late entry doesn't push anyone out of", () => {
    const started = played(swiss(8, { acceleration: "baku" }), 1);
    expect(latest(started)).toBe("1-3 4-2 5-7 8-6");
    expect(groupA(enterPlayer(started, { name: "Late", rating: 2500 }))).toEqual([9, 1, 2, 3, 4]);
  });

  it("pairs by points given by hand, and keeps them when their round is taken back", () => {
    const fined = adjustPoints(played(swiss(4), 1), { key: 1, round: 1, points: -1 });
    expect([...pointsOf(fined).values()]).toEqual([0, 1, 0, 0]);
    expect(takeBackRound(fined, { anyway: true }).adjustments).toMatchObject([{ round: null, points: -1 }]);
  });

  it("warns of a forbidden pair made by hand, and forgets one whose player is removed", () => {
    const tournament = changeSettings(swiss(3), { keptApart: [{ keys: [1, 2], rounds: [1, 1] }] });
    expect(refusalOf(() => pairByHand(tournament, DAY, { pairs: [[1, 2]], bye: 3 }))).toEqual(["pairing.kept-apart"]);
    expect(removePlayer(tournament, 2).keptApart).toEqual([]);
  });

  it.each([
    ["unfit-for-baku", { acceleration: "baku", scoring: createScoring(3, 1, 0) }],
    ["bad-scoring", { scoring: createScoring(1, 2, 0) }],
    ["bad-scoring", { scoring: parseScoring("3-x-0") }],
    ["swiss-only", { acceleration: "baku", format: { system: "round-robin" } }],
    ["usual-points-only", { scoring: createScoring(3, 1, 0), format: { system: "knockout" } }],
    ["apart-needs-two", { keptApart: [{ keys: [1], rounds: [1, 2] }] }],
    ["no-such-player", { keptApart: [{ keys: [1, 9], rounds: [1, 2] }] }],
    ["not-for-teams", { teamPlay: {}, format: { system: "knockout" } }],
  ])("refuses with %s", (code, settings) => {
    expect(refusalOf(() => changeSettings(swiss(4), settings))).toEqual([`tournament.${code}`]);
  });

  it("changes the number of rounds under Baku only if the paired ones keep their virtual points", () => {
    const started = played(swiss(12, { acceleration: "baku" }), 2);
    const withRounds = (rounds) => refusalOf(() => changeSettings(started, { format: { system: "swiss", rounds } }));
    expect([withRounds(7), withRounds(4)]).toEqual([[], ["tournament.started"]]);
  });

  it("fixes the acceleration with round 1", () => {
    expect(refusalOf(() => changeSettings(played(swiss(4), 1), { acceleration: "baku" }))).toEqual([
      "tournament.started",
    ]);
  });

  it.each([
    ["3-1-0", "3-1-0"],
    ["3 / 1 / 0", "3-1-0"],
    ["3, 1, 0", "3-1-0"],
    ["1-½-0-0,5", "1-0.5-0-0.5"],
    ["1-1/2-0", "1-0.5-0"],
  ])("reads the scoring %s", (text, plain) => expect(scoringText(parseScoring(text))).toBe(plain));
});

describe("the edition of the tie-breaks", () => {
  const lastYear = played(entered({ system: "swiss", rounds: 1 }, 2, { start: isoDay("2025-05-01") }), 1);

  it("is the one in force at the start, also once the start is corrected", () => {
    const reopened = reopenTournament(finishTournament(lastYear));
    expect([lastYear, finishTournament(lastYear), reopened].map(editionOf)).toEqual([2024, 2024, 2024]);
    expect(editionOf(changeSettings(reopened, { start: isoDay("2026-03-01") }))).toBe(2026);
  });

  it("stays that of 2026 for a finished event that names none", () => {
    const stored = { ...lastYear, state: "finished" };
    expect([stored, reopenTournament(stored), finishTournament(reopenTournament(stored))].map(editionOf)).toEqual([
      2026, 2026, 2026,
    ]);
  });
});

describe("limits", () => {
  it.each([
    ["u1600", "U1600"],
    ["Under 12, girls", "W U12"],
    ["1400 – 1799 50+", "50+ 1400-1799"],
    ["unrated club = Two Rooks", "UNR club=Two Rooks"],
  ])("reads %s", (text, plain) => expect(limitsText(parseLimits(text))).toBe(plain));

  it.each(["U", "1600", "U12 U14", "1800-1400", "U9999", "juniors"])("refuses %s", (text) => {
    expect(refusalOf(() => parseLimits(text))).toEqual(["opens.bad-limits"]);
  });

  it.each([
    ["U1600", [{ rating: 1599 }, { rating: null }], [{ rating: 1600 }]],
    ["1600+", [{ rating: 1600 }], [{ rating: null }]],
    ["U12", [{ age: 12 }], [{ age: 13 }, { age: null }]],
    ["W club=rooks", [{ sex: "f", club: "Rooks" }], [{ sex: null, club: "Rooks" }]],
  ])("%s has its edges", (text, within, without) => {
    const taken = [...within, ...without].filter((traits) => fits(parseLimits(text), traits));
    expect(taken).toEqual(within);
  });
});

describe("prizes", () => {
  it.each([
    ["300, 200, 100", "all: 300, 200, 100"],
    ["Overall: €50.50, 20 €, Book\r\n\r\nu12", "all: 50.5, 20, Book\nU12"],
    ["1400-1799: 12,50; Pen, gold", "1400-1799: 12.5; Pen, gold"],
  ])("reads %j", (text, plain) => {
    expect(categoriesText(parseCategories(text))).toBe(plain);
    expect(parseCategories(plain)).toEqual(parseCategories(text));
  });

  it.each(["all: 1,500", "all: 2,000", "all: 12,50", "all: 1.500", "all: 300 200", "all: Book, 10"])(
    "refuses %s",
    (text) => {
      expect(refusalOf(() => parseCategories(text))).toEqual(["opens.bad-prizes"]);
    },
  );

  /** Players 1, 2, … have these points, and ranks by that order unless they are given. */
  function winnings(points, purses, rules, ranks = points.map((_, index) => index + 1)) {
    const rows = points.map((points, index) => ({ rank: ranks[index], points, player: { key: index + 1 } }));
    const everyone = rows.map(({ player }) => player.key);
    const offered = purses.map(([prizes, keys = everyone]) => ({ prizes, keys: new Set(keys) }));
    const awards = awardPrizes(rows, offered, { sharing: "tie-breaks", onePrize: true, ...rules });
    return awards
      .map(({ player, amount, own, needsLot }) => `${player.key}:${amount || own.prize}${needsLot ? "?" : ""}`)
      .join(" ");
  }

  it.each([
    ["tie-breaks", "1:1000 2:600 3:200"],
    ["equal", "1:450 2:450 3:450 4:450"],
    ["hort", "1:725 2:525 3:325 4:225"],
  ])("shares by %s", (sharing, expected) => {
    expect(winnings([4, 4, 4, 4, 3], [[[1000, 600, 200]]], { sharing })).toBe(expected);
  });

  it("shares money, and leaves a cup to the lot, where nothing separates two", () => {
    expect(winnings([4, 4, 3], [[[101, 50]]], {}, [1, 1, 3])).toBe("1:75 2:75");
    expect(winnings([4, 4, 3], [[["Cup"]]], {}, [1, 1, 3])).toBe("1:Cup?");
  });

  it("gives each player the largest of their prizes and passes the other on, unless they may have both", () => {
    const purses = [
      [[100, 30]],
      [
        [50, 20],
        [2, 4],
      ],
    ];
    expect(winnings([4, 3, 2, 1], purses)).toBe("1:100 2:50 3:30 4:20");
    expect(winnings([4, 3, 2, 1], purses, { onePrize: false })).toBe("1:100 2:30 2:50 4:20");
  });

  it("pools a category's prize that a tied player brings, unless they would get more alone", () => {
    expect(winnings([4, 4], [[[100]], [[40], [1]]], { sharing: "equal" })).toBe("1:70 2:70");
    expect(winnings([4, 4, 4], [[[30, 20]], [[90], [3]]], { sharing: "equal" })).toBe("1:25 2:25 3:90");
  });
});
