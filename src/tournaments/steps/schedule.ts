import { addDays, type Day, error, type Problem, Refusal } from "../../chess/index.js";
import { found, isWholeIn } from "../checks.js";
import type { Tournament } from "../model.js";
import { isOver } from "../systems/index.js";
import { pairNextRound } from "./rounds.js";

const FIXED_AHEAD = ["round-robin", "scheveningen", "match"];
const LONGEST_GAP = 366;

/** Whether all of its pairings are known before any result. */
export function isFixedAhead({ format }: Pick<Tournament, "format">): boolean {
  return FIXED_AHEAD.includes(format.system);
}

/** Pairs all the rounds that are left, so many days apart: a league's fixtures, or with 0 a correspondence section. */
export function pairAllRounds(tournament: Tournament, first: Day, every: number): Tournament {
  if (!isFixedAhead(tournament)) throw new Refusal(error("tournament.not-fixed-ahead"));
  if (!isWholeIn(every, 0, LONGEST_GAP)) throw new Refusal(error("tournament.bad-gap", { most: LONGEST_GAP }));
  const paired = pairNextRound(tournament, first);
  return isOver(paired) ? paired : pairAllRounds(paired, addDays(first, every), every);
}

export function checkCorrespondence(before: Tournament, after: Tournament): Problem[] {
  const { correspondence = false, teams, rounds } = after;
  return found(
    correspondence && (!isFixedAhead(after) || teams !== undefined) && error("tournament.not-by-correspondence"),
    rounds.length > 0 && correspondence !== Boolean(before.correspondence) && error("tournament.started"),
  );
}
