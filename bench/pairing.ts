import { pairDutch, type SwissPairing, type SwissRound } from "../src/tournaments/dutch/index.js";
import { enterPlayer, pairNextRound, standingsOf, type TeamPlay, type Tournament } from "../src/tournaments/index.js";
import { readLargeCase } from "../test/tournaments/dutch-cases.js";
import { seededRandom, simulateSwiss } from "../test/tournaments/dutch-simulation.js";
import { DAY, entered, played } from "../test/tournaments/support.js";
import { enteredTeams, withCards } from "../test/tournaments/team-simulation.js";

/** The milliseconds that the engine which paired the large cases took, by number of players. */
const OTHER_ENGINE_MS = new Map([
  [500, 5000],
  [1000, 32_000],
]);

function timedPairing(input: SwissRound): { pairing: SwissPairing | null; ms: number } {
  const before = performance.now();
  const pairing = pairDutch(input);
  return { pairing, ms: performance.now() - before };
}

function report(what: string, ms: number, targetMs: number, isRight: boolean): void {
  console.log(`${what}: ${ms.toFixed(0)} ms, target ${targetMs} ms: ${isRight && ms < targetMs ? "met" : "MISSED"}`);
}

function benchInventedEvent(what: string, event: { size: number; disorder?: number; draws?: number }): void {
  const times: number[] = [];
  const pair = (input: SwissRound): SwissPairing | null => {
    const { pairing, ms } = timedPairing(input);
    times.push(ms);
    return pairing;
  };
  const rounds = [...simulateSwiss({ seed: 1, totalRounds: 11, pair, ...event })];
  const isComplete = rounds.every(({ pairing }) => pairing !== null);
  report(`${event.size} players, ${what}, slowest of ${rounds.length} rounds`, Math.max(...times), 1000, isComplete);
  console.log(`  each round: ${times.map((ms) => ms.toFixed(0)).join(", ")} ms`);
}

function benchLargeCase(size: number, targetMs: number): void {
  const { input, expected } = readLargeCase(size);
  const { pairing, ms } = timedPairing(input);
  const blackOf = new Map(pairing?.pairs);
  const boards: SwissPairing["pairs"] = expected.pairs;
  const sameColours = boards.filter(([white, black]) => blackOf.get(white) === black).length;
  const sameOpponents = sameColours + boards.filter(([white, black]) => blackOf.get(black) === white).length;
  report(`${size} players, round 9`, ms, targetMs, sameOpponents === boards.length);
  console.log(
    `  of ${boards.length} boards, ${sameOpponents} have the same opponents and ${sameColours} the same colours`,
  );
}

function benchTeams(what: string, count: number, teamPlay: Partial<TeamPlay>): void {
  const rounds = 11;
  const random = seededRandom(1);
  const times: number[] = [];
  let tournament: Tournament = enteredTeams({ system: "swiss", rounds }, count, { teamPlay });
  while (times.length < rounds) {
    const before = performance.now();
    const paired = pairNextRound(tournament, DAY);
    times.push(performance.now() - before);
    tournament = withCards(paired, random, 0.02);
  }
  report(`${count} teams, ${what}, slowest of ${rounds} rounds`, Math.max(...times), 2000, true);
  console.log(`  each round: ${times.map((ms) => ms.toFixed(0)).join(", ")} ms`);
}

function benchStandings(size: number): void {
  const random = seededRandom(1);
  const result = (): string => ["1-0", "1/2-1/2", "0-1"][Math.floor(3 * random())]!;
  const entries = Array.from({ length: size }, (_, index) => ({ name: `P${index}`, rating: 2400 - index }));
  const tournament: Tournament = played(
    entries.reduce(enterPlayer, entered({ system: "swiss", rounds: 9 }, 0)),
    9,
    result,
  );
  // A server has ranked before, so the first run, which compiles the code, is shown apart.
  const [first = 0, ...times] = Array.from({ length: 20 }, () => {
    const before = performance.now();
    standingsOf({ ...tournament });
    return performance.now() - before;
  });
  report(`${size} players, standings after round 9, median of 19`, times.sort((a, b) => a - b)[9]!, 50, true);
  console.log(`  the first in the process: ${first.toFixed(0)} ms`);
}

benchTeams("by match points", 200, {});
benchTeams("by game points, with type B colours", 201, { primary: "game", colourPreferences: "B" });
benchStandings(1000);
benchInventedEvent("with forfeits and byes", { size: 200, disorder: 0.03 });
benchInventedEvent("all games drawn", { size: 201, draws: 1 });
for (const [size, targetMs] of OTHER_ENGINE_MS) benchLargeCase(size, targetMs);
