import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { accepted, createScoring } from "../../src/chess/index.js";
import { checkEvent, readTrfTournament } from "../../src/formats/index.js";
import { trfOf } from "../../src/office/tournaments/trf.js";
import {
  adjustPoints,
  alternatingColours,
  asPaired,
  changeSettings,
  enterMatch,
  finishTournament,
  fixturesOf,
  isOver,
  matchScore,
  nextPairing,
  pairNextRound,
  readRanking,
  recheckRounds,
  requestBye,
  sidesOf,
  standingsOf,
  takeBackRound,
  teamStandingsOf,
  tieBreaksInFile,
  toEvent,
  withdrawPlayer,
} from "../../src/tournaments/index.js";
import { teamRound } from "../../src/tournaments/systems/swiss-round.js";
import { pairTeams } from "../../src/tournaments/team-swiss/round.js";
import { rankTeams } from "../../src/tournaments/team-swiss/teams.js";
import { seededRandom } from "./dutch-simulation.js";
import { DAY, entered, refusalOf, withResults } from "./support.js";
import { enteredTeams, withCards } from "./team-simulation.js";
import { pairTeamsByTheBook } from "./teams-by-the-book.js";

const between = (min, max) => fc.integer({ min, max });
const random = fc.nat().map(seededRandom);
const teamPlay = fc.record({
  colours: between(1, 5).map((boards) => alternatingColours(boards)),
  matchPoints: fc.constantFrom({ win: 2, draw: 1, loss: 0 }, { win: 3, draw: 2, loss: 1 }),
  primary: fc.constantFrom("match", "game"),
  colourPreferences: fc.constantFrom("A", "B", "none"),
  secondaryForColours: fc.boolean(),
  bye: fc.constantFrom(null, { match: 2, game: 1 }),
});
const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { numRuns });

/** Plays to the end, or until no legal pairing is left. */
function playOut(start, random, beforeRound = (tournament) => tournament) {
  let tournament = start;
  while (!isOver(tournament)) {
    const ready = beforeRound(tournament);
    const [code] = refusalOf(() => nextPairing(ready));
    if (code) {
      expect(["pairing.none-legal", "pairing.too-few-present"]).toContain(code);
      break;
    }
    const paired = pairNextRound(ready, DAY);
    expect(takeBackRound(paired)).toEqual(ready);
    const resultOf = () => ["1-0", "0-1", "1/2-1/2", "1/2-0", "+/-"][Math.floor(random() * 5)];
    tournament = paired.teams ? withCards(paired, random, 0.1) : withResults(paired, resultOf);
    expect(JSON.parse(JSON.stringify(tournament))).toStrictEqual(tournament);
  }
  expect(checkEvent(toEvent(tournament)).filter(({ severity }) => severity === "error")).toEqual([]);
  return tournament;
}

/** Before each round someone may leave, ask for a bye, or lose a point. */
const mishaps = (random) => (tournament) => {
  const { key, withdrawn } = sidesOf(tournament)[Math.floor(random() * sidesOf(tournament).length)];
  const round = tournament.rounds.length;
  const chance = withdrawn ? 1 : random();
  if (chance < 0.1) return withdrawPlayer(tournament, key);
  if (chance < 0.3) return requestBye(tournament, key, { round: round + 1, kind: chance < 0.2 ? "half" : "zero" });
  return chance < 0.4 && round > 0
    ? adjustPoints(tournament, { key, round, points: -0.5, matchPoints: -1 })
    : tournament;
};

function tableOf(contest) {
  const { rows } = contest.teams ? teamStandingsOf(contest) : standingsOf(contest);
  return rows.map(({ team, player, tally: _, ...row }) => ({ ...row, name: (team ?? player).name }));
}

/** The event as another program would get it. */
function reread(tournament, version = 26) {
  const text = new TextDecoder().decode(trfOf(1, tournament, toEvent(tournament), version).bytes);
  const { value, problems } = readTrfTournament(text, { file: "spring.trf" });
  expect([...problems, ...value.faults]).toEqual([]);
  return readRanking(
    accepted({ value, problems }),
    value.event.system,
    version === 26 ? value.tieBreaks : tieBreaksInFile(tournament),
  ).contest;
}

const differing = (contest) => recheckRounds(contest).filter(({ agrees }) => !agrees);

describe("random team events", () => {
  it("Swiss: nobody meets twice or has two byes, and its TRF gives the same pairings and table", () => {
    check(40, between(4, 14), between(1, 6), teamPlay, random, (count, rounds, teamPlay, random) => {
      const start = enteredTeams({ system: "swiss", rounds }, count, {
        teamPlay,
        tieBreaks: ["EDEBT", "SSSC", "BH:GP/C1"],
      });
      const tournament = playOut(start, random, mishaps(random));
      const played = tournament.rounds
        .flatMap(({ matches }) => matches)
        .filter((match) => matchScore(tournament, match).state === "played");
      const meetings = played.map(({ home, away }) => String([home, away].sort()));
      const byes = tournament.rounds.flatMap(({ byes }) => byes);
      expect([new Set(meetings).size, new Set(byes).size]).toEqual([meetings.length, byes.length]);
      expect(differing(tournament)).toEqual([]);
      const copy = reread(tournament);
      expect([tableOf(copy), differing(copy)]).toEqual([tableOf(tournament), []]);
    });
  });

  it("Swiss: the engine pairs as the literal reading of the rules does", () => {
    check(60, between(3, 10), between(3, 7), teamPlay, random, (count, rounds, teamPlay, random) => {
      const meetings = (pairing) =>
        pairing && [pairing.pairs.map((pair) => pair.toSorted((a, b) => a - b)).sort(), pairing.bye];
      playOut(enteredTeams({ system: "swiss", rounds }, count, { teamPlay }), random, (tournament) => {
        const input = teamRound(asPaired(tournament));
        expect(meetings(pairTeams(input, teamPlay))).toEqual(meetings(pairTeamsByTheBook(rankTeams(input, teamPlay))));
        return tournament;
      });
    });
  });

  it("round robin: each meets each once in a cycle, at home and away in two, and its TRF gives the same table", () => {
    check(25, between(2, 7), between(1, 2), teamPlay, random, (count, cycles, teamPlay, random) => {
      const tournament = finishTournament(
        playOut(
          enteredTeams({ system: "round-robin", cycles }, count, { teamPlay, tieBreaks: ["MPvGP", "DE", "SB"] }),
          random,
        ),
      );
      const fixtures = tournament.rounds.flatMap(({ matches }) => matches).map(({ home, away }) => [home, away]);
      const distinct = new Set(fixtures.map((pair) => String(cycles === 1 ? pair.sort() : pair)));
      expect([fixtures.length, distinct.size]).toEqual(Array(2).fill((cycles * count * (count - 1)) / 2));
      expect(teamStandingsOf(tournament).rows.map(({ played }) => played)).toEqual(
        Array(count).fill(cycles * (count - 1)),
      );
      const ranking = (contest) => tableOf(contest).map(({ tieBreaks: _, ...row }) => row);
      for (const version of [16, 26]) expect(ranking(reread(tournament, version))).toEqual(ranking(tournament));
    });
  });

  it("gives the same tie-breaks from its TRF after rulings", () => {
    check(15, between(3, 5), random, (count, random) => {
      const start = enteredTeams({ system: "round-robin" }, count, { tieBreaks: ["EMMSB", "EGGSB", "EDE"] });
      const played = playOut(start, random);
      const ruled = fixturesOf(played).reduce((sofar, fixture) => {
        const boards = fixture.match.boards.map((board) => (random() < 0.3 ? { ...board, ruled: "-/+" } : board));
        return enterMatch(sofar, fixture, { ...fixture.match, date: DAY, boards });
      }, played);
      const figures = (contest) => tableOf(contest).map(({ won: _won, drawn: _drawn, lost: _lost, ...row }) => row);
      expect(figures(reread(ruled))).toEqual(figures(ruled));
    });
  });

  it("writes what a ruling changes as points by hand, and the game as it was played", () => {
    const paired = pairNextRound(enteredTeams({ system: "round-robin" }, 2, { teamPlay: { colours: ["white"] } }), DAY);
    const [home, away] = paired.teams.map(({ roster }) => roster[0]);
    const boards = [{ home, away, result: "1-0", rated: true, ruled: "0-1" }];
    const copy = reread(enterMatch(paired, { round: 1, number: 1 }, { date: DAY, forfeit: null, boards }));
    expect(copy.rounds[0].matches[0].boards[0].result).toBe("1-0");
    expect(tableOf(copy).map(({ name, matchPoints, gamePoints }) => [name, matchPoints, gamePoints])).toEqual([
      ["T2", 2, 1],
      ["T1", 0, 0],
    ]);
  });
});

describe("random opens", () => {
  const options = fc.constantFrom(
    { acceleration: "baku" },
    { scoring: createScoring(3, 1, 0) },
    {
      scoring: { ...createScoring(1, 0.4, 0.1), pairing: 0.5 },
      acceleration: [{ keys: [1, 2, 4], rounds: [1, 2], points: 0.5 }],
    },
  );

  it("keep apart those who must not meet, and give the same pairings and table from either TRF", () => {
    check(30, between(6, 20), between(1, 6), options, random, (count, rounds, options, random) => {
      const keptApart = [
        { keys: [1, 2, 3], rounds: [1, 99] },
        { keys: [4, 5], rounds: [2, 3] },
      ];
      const start = changeSettings(entered({ system: "swiss", rounds }, count), { ...options, keptApart });
      const tournament = playOut(start, random, mishaps(random));
      expect(
        tournament.rounds.flatMap(({ boards }) => boards).filter(({ white, black }) => white <= 3 && black <= 3),
      ).toEqual([]);
      for (const version of [16, 26]) {
        const copy = reread(tournament, version);
        expect([tableOf(copy), differing(copy)]).toEqual([tableOf(tournament), []]);
      }
    });
  });
});
