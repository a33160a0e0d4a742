import { addDays, type Day, error, later, type Problem, Refusal } from "../../chess/index.js";
import { found, isWholeIn } from "../checks.js";
import type { Board, PlayerKey, Tournament } from "../model.js";
import { isOver, totalRoundsOf } from "../systems/index.js";
import { pairNextRound } from "./rounds.js";

const FIXED_AHEAD = ["round-robin", "scheveningen", "match"];
const LONGEST_GAP = 366;

/** Whether all of its pairings are known before any result. */
export function isFixedAhead({ format }: Pick<Tournament, "format">): boolean {
  return FIXED_AHEAD.includes(format.system);
}

/** The days between rounds that fit them all before the event's end: a fortnight or a week where there is room. */
export function usualGap(tournament: Tournament): number {
  const { start, end } = tournament.details;
  const room = Math.floor((end - start) / Math.max((totalRoundsOf(tournament) ?? 1) - 1, 1));
  return [14, 7].find((days) => days <= room) ?? room;
}

/** In a correspondence section, whoever withdraws loses the games that are still in play. */
export function forfeitGamesInPlay(tournament: Tournament, player: PlayerKey, date: Day): Tournament {
  const forfeited = (game: Board): Board =>
    game.result === "*" && (game.white === player || game.black === player)
      ? { ...game, result: game.white === player ? "-/+" : "+/-", date }
      : game;
  const rounds = tournament.rounds.map((round) => ({ ...round, boards: round.boards.map(forfeited) }));
  return { ...tournament, rounds, details: { ...tournament.details, end: later(tournament.details.end, date) } };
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
