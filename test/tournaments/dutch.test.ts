import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { pairDutch } from "../../src/tournaments/dutch/index.js";
import { pairByTheBook } from "./dutch-by-the-book.js";
import { pairNext } from "./dutch-crosstable.js";
import { simulateSwiss } from "./dutch-simulation.js";

describe("the Dutch system", () => {
  const newcomers = (count) => Array(count).fill("");

  it("starts with the top half against the bottom half, in alternating colours, and the bye for the last", () => {
    expect(pairNext(newcomers(7))).toBe("1-4 5-2 3-6 7");
    expect(pairNext(newcomers(7), { initialColour: "black" })).toBe("4-1 2-5 6-3 7");
  });

  it("gives first colours by the numbers of those who have been paired", () => {
    expect(pairNext(newcomers(5), { absent: [1] })).toBe("2-4 5-3");
  });

  it("pairs one player, and none", () => {
    expect(pairNext(newcomers(1))).toBe("1");
    expect(pairNext(newcomers(1), { absent: [1] })).toBe("");
  });

  it("transposes, and then exchanges, to avoid forbidden pairs", () => {
    const against = (...opponents) => ({ forbidden: opponents.map((opponent) => [opponent, 1]) });
    expect(pairNext(newcomers(6), against(4))).toBe("1-5 4-2 3-6");
    expect(pairNext(newcomers(6), against(4, 5, 6))).toBe("1-3 5-2 6-4");
  });

  it("lets two players meet again only if their game was forfeited", () => {
    expect(pairNext(["2w1", "1b0"])).toBeNull();
    expect(pairNext(["2w+", "1b-"])).toBe("1-2");
  });

  it("gives no bye to someone who has had a point without playing", () => {
    expect(["U", "F", "H", "Z"].map((bye) => pairNext([bye]))).toEqual([null, null, "1", "1"]);
    expect(pairNext(["2w+", "1b-"], { absent: [2] })).toBeNull();
  });

  it("lets the same absolute colour preferences meet only for a topscorer in the last round", () => {
    const rows = ["3w1 4w1", "4w0 3w0", "1b0 2b1", "2b1 1b0"];
    expect(pairNext(rows, { absent: [3, 4], totalRounds: 4 })).toBeNull();
    expect(pairNext(rows, { absent: [3, 4], totalRounds: 3 })).toBe("2-1");
    const halfScores = ["3w= 4w=", "4w= 3w=", "1b= 2b=", "2b= 1b="];
    expect(pairNext(halfScores, { absent: [3, 4], totalRounds: 3 })).toBeNull();
  });

  it("refuses a history against someone who is not in the event", () => {
    expect(() => pairNext(["9w1", "H"])).toThrow(RangeError);
  });
});

describe("the engine and the literal reading of the rules", () => {
  const expectAgreement = (event) => {
    for (const { input, pairing } of simulateSwiss(event)) expect(pairing).toEqual(pairByTheBook(input));
  };

  it("agree on small events with forfeits, byes, late entries and withdrawals", () => {
    const events = fc.record({
      seed: fc.nat(),
      size: fc.integer({ min: 3, max: 10 }),
      totalRounds: fc.integer({ min: 3, max: 9 }),
      disorder: fc.constantFrom(0, 0.05, 0.15, 0.3),
      draws: fc.constantFrom(0.1, 0.3, 0.6),
      bans: fc.constantFrom(0, 0, 8),
    });
    fc.assert(fc.property(events, expectAgreement), { numRuns: 200 });
  });

  it("agree on a single bracket in which so many pairs are forbidden that exchanges decide", () => {
    const events = fc.record({
      seed: fc.nat(),
      size: fc.integer({ min: 8, max: 11 }),
      totalRounds: fc.constant(1),
      bans: fc.integer({ min: 60, max: 120 }),
    });
    fc.assert(fc.property(events, expectAgreement), { numRuns: 200 });
  });

  // Random events seldom turn on these rules. Each event here is paired differently if its rule is left out.
  it.each([
    ["C8’s look at scores", 20, 8, 7, 0, 0],
    ["C9 above the last bracket", 98, 10, 7, 0.1, 0],
    ["C9’s limit to one downfloater", 171, 11, 5, 0.1, 0],
    ["C10", 14630, 10, 7, 0, 0],
    ["C11", 19, 11, 6, 0.1, 0],
    ["C17", 710, 10, 7, 0, 0],
    ["C18", 196, 8, 6, 0.1, 0],
    ["C19", 95, 11, 7, 0, 0],
    ["C20", 274, 10, 6, 0.1, 0],
    ["C21", 130, 10, 6, 0, 0],
    ["rule 2 of 4.3.2", 8, 12, 1, 0, 80],
    ["rule 3 of 4.3.2", 40, 11, 1, 0, 80],
    ["rule 4 of 4.3.2", 2255, 12, 1, 0, 80],
  ])("agree where %s decides", (_, seed, size, totalRounds, disorder, bans) => {
    expectAgreement({ seed, size, totalRounds, disorder, bans });
  });
});

describe("every round of a random event", () => {
  const events = fc.record({
    seed: fc.nat(),
    size: fc.integer({ min: 24, max: 60 }),
    totalRounds: fc.integer({ min: 5, max: 9 }),
    disorder: fc.constantFrom(0, 0.03, 0.1),
  });
  const forEveryRound = (check) => {
    const property = fc.property(events, (event) => {
      for (const { input, pairing } of simulateSwiss(event)) check(input, pairing);
    });
    fc.assert(property, { numRuns: 15 });
  };
  const gamesOf = ({ players }, number) => players[number - 1].history.filter(({ kind }) => kind === "game");

  it("is complete", () => {
    forEveryRound(({ players }, { pairs, bye }) => {
      const seated = [...pairs.flat(), ...(bye ? [bye] : [])].sort((a, b) => a - b);
      expect(seated).toEqual(players.filter(({ present }) => present).map(({ number }) => number));
    });
  });

  it("repeats no game, and gives no second bye", () => {
    forEveryRound((input, { pairs, bye }) => {
      const repeats = pairs.filter(([white, black]) => gamesOf(input, white).some((game) => game.opponent === black));
      expect(repeats).toEqual([]);
      const history = input.players[bye - 1]?.history ?? [];
      expect(history.filter((round) => round.won || ["pairing", "full"].includes(round.bye))).toEqual([]);
    });
  });

  it("keeps colours legal, but for the games of topscorers in the last round", () => {
    forEveryRound((input, { pairs }) => {
      const halfPoints = (round) =>
        round.halfPoints ?? (round.won ? 2 : ({ pairing: 2, full: 2, half: 1 }[round.bye] ?? 0));
      const score = (number) => input.players[number - 1].history.reduce((sum, round) => sum + halfPoints(round), 0);
      const isTopscorer = (number) => input.round === input.totalRounds && score(number) > input.round - 1;
      for (const pair of pairs.filter((players) => !players.some(isTopscorer))) {
        for (const [side, number] of pair.entries()) {
          const signs = [...gamesOf(input, number).map(({ colour }) => (colour === "white" ? 1 : -1)), 1 - 2 * side];
          const imbalance = (games) => Math.abs(games.reduce((a, b) => a + b));
          expect(Math.max(imbalance(signs), imbalance(signs.slice(-3)))).toBeLessThan(3);
        }
      }
    });
  });

  it("is the same in whatever order the players are given", () => {
    forEveryRound((input, pairing) => {
      expect(pairDutch({ ...input, players: input.players.toReversed() })).toEqual(pairing);
    });
  });
});
