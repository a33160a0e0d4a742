import { isDeepStrictEqual } from "node:util";
import {
  type Day,
  earlier,
  error,
  formatDay,
  later,
  type Message,
  message,
  Refusal,
  type Result,
  warning,
} from "../../chess/index.js";
import {
  alterPairing,
  dateRound,
  enterResult,
  type Overruling,
  type Pairing,
  pairAllRounds,
  pairByHand,
  pairNextRound,
  playerOf,
  type ResultEntry,
  type Tournament,
  takeBackRound,
  usualGap,
} from "../../tournaments/index.js";
import type { Change, StoredTournament } from "./stored.js";

export interface ResultStep extends ResultEntry, Overruling {
  readonly do: "result";
  /** The result that the sender saw. The step is refused if it has changed since, and overwrites it only `anyway`. */
  readonly was?: Result | undefined;
}

export type RoundStep = Overruling & {
  /** Refuses, with a warning, a date outside the event's. Otherwise such a date moves them. */
  readonly keepDates?: boolean | undefined;
} & (
    | { readonly do: "pair"; readonly date?: Day | undefined; readonly pairing?: Pairing | undefined }
    | { readonly do: "alter"; readonly pairing: Pairing }
    | { readonly do: "schedule"; readonly first?: Day | undefined; readonly every?: number | undefined }
    | { readonly do: "take-back"; readonly all?: boolean | undefined }
    | { readonly do: "date"; readonly round: number; readonly date: Day; readonly along?: boolean | undefined }
  );

/** The day nearest to today that is within the event, and not before its latest round. */
export function nextRoundDate({ rounds, details }: Tournament, today: Day): Day {
  return later(earlier(today, details.end), rounds.at(-1)?.date ?? details.start);
}

function afterStep(tournament: Tournament, step: RoundStep, today: Day): [Tournament, Message] {
  const round = tournament.rounds.length;
  if (step.do === "alter")
    return [alterPairing(tournament, step.pairing, step), message("running.did.alter", { round })];
  if (step.do === "take-back" && round > 0 && (step.all || tournament.correspondence)) {
    return [
      tournament.rounds.reduce((left) => takeBackRound(left, step), tournament),
      message("running.did.take-back-all"),
    ];
  }
  if (step.do === "take-back") return [takeBackRound(tournament, step), message("running.did.take-back", { round })];
  if (step.do === "date") {
    const values = { round: step.round, date: formatDay(step.date) };
    return [dateRound(tournament, step.round, step.date, step.along), message("running.did.date", values)];
  }
  if (step.do === "schedule") {
    const { first = nextRoundDate(tournament, tournament.details.start), every = usualGap(tournament) } = step;
    return [pairAllRounds(tournament, first, every), message("running.did.pair-all")];
  }
  if (tournament.correspondence && !step.pairing)
    return afterStep(tournament, { do: "schedule", first: step.date, every: 0 }, today);
  const { date = nextRoundDate(tournament, today), pairing } = step;
  return pairing
    ? [pairByHand(tournament, date, pairing, step), message("running.did.pair-by-hand", { round: round + 1 })]
    : [pairNextRound(tournament, date), message("running.did.pair", { round: round + 1 })];
}

export function roundChange({ tournament: before, stamp }: StoredTournament, step: RoundStep, today: Day): Change {
  const [tournament, action] = afterStep(before, step, today);
  const { start, end } = tournament.details;
  if (step.keepDates && !step.anyway && (start < before.details.start || end > before.details.end)) {
    throw new Refusal(warning("running.stretches", { start: formatDay(start), end: formatDay(end) }));
  }
  // A new date leaves the boards as other phones have them.
  return { tournament, action, stamp: step.do === "date" ? stamp : stamp + 1 };
}

/** A tap on a phone can land on the wrong board, so it never replaces a result unasked. */
export function requireMeant(tournament: Tournament, step: Omit<ResultStep, "do">): void {
  const { round, board, result, was, anyway } = step;
  const game = tournament.rounds[round - 1]?.boards[board - 1];
  if (!game || was === undefined || game.result === result) return;
  if (was !== game.result) throw new Refusal(error("running.result-changed", { board, result: game.result }));
  if (was === "*" || anyway) return;
  const [white, black] = [playerOf(tournament, game.white).name, playerOf(tournament, game.black).name];
  throw new Refusal(warning("running.overwrites", { board, white, black, old: was, result }));
}

/** Null for a result that is there already, as after a double tap. */
export function resultChange(before: Tournament, step: ResultStep, today: Day): Change | null {
  const { round, board, result } = step;
  const game = before.rounds[round - 1]?.boards[board - 1];
  if (step.date !== undefined && !before.correspondence) throw new Refusal(error("running.dated-by-round"));
  const date = before.correspondence ? (step.date ?? game?.date ?? today) : undefined;
  if (date !== undefined && date > today) throw new Refusal(error("running.ends-in-future", { date: formatDay(date) }));
  const tournament = enterResult(before, { ...step, date });
  if (isDeepStrictEqual(game, tournament.rounds[round - 1]!.boards[board - 1])) return null;
  const { white, black, result: old } = game!;
  requireMeant(before, step);
  const values = { round, board, white, black, result, old };
  return {
    tournament,
    action:
      old === "*" || old === result ? message("running.did.result", values) : message("running.did.amend", values),
  };
}
