import { warning } from "../../chess/index.js";
import { gamesOf, historiesOf } from "../history.js";
import type { Contest, Pair, PlayerKey, RoundRobinFormat } from "../model.js";
import { rankByPoints, type Standings, standingOf } from "../standings/table.js";
import { type Schedule, scheduled, swapColours } from "./schedule.js";
import type { PairingSystem } from "./system.js";

export const roundRobin: PairingSystem<RoundRobinFormat> = {
  defaults: { system: "round-robin", cycles: 1 },
  ranges: { cycles: [1, 2] },
  defaultTieBreaks: ["DE", "WIN", "SB", "KS"],
  teamTieBreaks: ["MPvGP", "EDE", "EMMSB"],
  ...scheduled<RoundRobinFormat>(
    ({ players, format }) => roundsOfCycle(players.length) * format.cycles,
    roundRobinSchedule,
  ),
  standings: (contest) => allPlayAllStandings(contest, contest.format.cycles),
};

export function roundsOfCycle(players: number): number {
  return players % 2 === 0 ? Math.max(players - 1, 0) : players;
}

/** FIDE's Berger table (C.05, annex 1). In an odd field, whoever would meet the highest number rests. */
export function bergerTable(keys: readonly PlayerKey[]): Schedule {
  const rounds = roundsOfCycle(keys.length);
  const boards = (rounds + 1) / 2;
  const highest = keys[rounds];
  const around = (seat: number): PlayerKey => keys[(seat + rounds) % rounds]!;
  return Array.from({ length: rounds }, (_, round) => {
    const pivot = (round * boards) % rounds;
    const pairs: Pair[] = [];
    if (highest !== undefined) pairs.push(round % 2 === 0 ? [around(pivot), highest] : [highest, around(pivot)]);
    for (let step = 1; step < boards; step++) pairs.push([around(pivot + step), around(pivot - step)]);
    return pairs;
  });
}

export function roundRobinSchedule({ players, format }: Contest<RoundRobinFormat>): Schedule {
  const table = bergerTable(players.map(({ key }) => key));
  if (format.cycles === 1) return table;
  if (format.keepsOrder) return [...table, ...table.map(swapColours)];
  // The annex advises this exchange of two rounds, which spares players one colour three times running.
  return [...table.slice(0, -2), ...table.slice(-2).reverse(), ...table.map(swapColours)];
}

/** Someone who withdraws with under half of their games played comes last, and their results rank nobody. */
export function allPlayAllStandings(contest: Contest, cycles: number): Standings {
  const histories = historiesOf(contest);
  const gamesEach = (contest.players.length - 1) * cycles;
  const leavers = contest.players.filter(
    ({ key, withdrawn }) => withdrawn && 2 * gamesOf(histories.get(key)!).length < gamesEach,
  );
  const gone = new Set(leavers.map(({ key }) => key));
  for (const [key, history] of histories) {
    histories.set(
      key,
      history.map((record) => (record && record.kind !== "bye" && gone.has(record.opponent) ? null : record)),
    );
  }
  const players = contest.players.filter(({ key }) => !gone.has(key));
  const { tieBreaks, rows, warnings } = rankByPoints({ ...contest, players }, histories);
  const unranked = leavers.map((player) => ({
    ...standingOf(player, [], players.length + 1),
    tieBreaks: tieBreaks.map(() => null),
  }));
  return {
    tieBreaks,
    rows: [...rows, ...unranked],
    warnings: [...warnings, ...leavers.map(({ name }) => warning("standings.left-early", { name }))],
  };
}
