import { isPenalty, pointsFor, reversed, type Scoring, warning } from "../../chess/index.js";
import type { ProblemList } from "../problems.js";
import type { TrfPlayer } from "./players.js";
import { disagreement, type Pairing, type Rounds } from "./rounds.js";

/** The column has one decimal. */
const TOLERANCE = 0.051;

/** Warns of each player whose points column is not the sum of their results. Beside missing points, a penalty score is a slip. */
export function checkPoints(
  players: Iterable<TrfPlayer>,
  rounds: Rounds,
  scoring: Scoring,
  problems: ProblemList,
): void {
  const lastRound = rounds.pairings.at(-1)?.round ?? 0;
  const earned = new Map<TrfPlayer, number>();
  const promised = new Map<TrfPlayer, number>();
  const add = (sums: Map<TrfPlayer, number>, player: TrfPlayer, points: number): void => {
    sums.set(player, (sums.get(player) ?? 0) + points);
  };
  const penalties = new Map<TrfPlayer, Pairing>();
  for (const pairing of rounds.pairings) {
    const { white, black, result } = pairing;
    if (isPenalty(result)) penalties.set(white, pairing).set(black, pairing);
    add(earned, white, pointsFor(result, scoring));
    add(earned, black, pointsFor(reversed(result), scoring));
  }
  // Programs differ on whether a bye in a round still to be paired is in the column already.
  for (const { player, round, kind } of rounds.byes) add(round > lastRound ? promised : earned, player, scoring[kind]);
  for (const player of players) {
    const written = Number(player.points.replace(",", ".").replace("½", ".5"));
    const sum = earned.get(player) ?? 0;
    const agrees = [sum, sum + (promised.get(player) ?? 0)].some((points) => Math.abs(points - written) < TOLERANCE);
    if (player.points === "" || agrees) continue;
    const penalty = written > sum ? penalties.get(player) : undefined;
    if (penalty)
      problems.add(disagreement(player, penalty.white === player ? penalty.black : penalty.white, penalty.round));
    else problems.add(warning("trf.points-differ", { name: player.name, written: player.points, sum }), player.line);
  }
}
