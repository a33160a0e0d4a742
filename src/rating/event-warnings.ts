import { type ChessEvent, compareText, isPlayed, message, type Problem, warning } from "../chess/index.js";
import { NO_MEMBERS, NO_PLAYED_GAMES, type Reason, reasonMessage } from "./reasons.js";
import type { Sheet } from "./seating.js";
import type { Tally } from "./tally.js";

/** Gives a rulebook's warning the event's name and place. */
export function aboutEvent(problem: Problem, { name, file, line }: ChessEvent): Problem {
  return { ...problem, values: { event: name, ...problem.values }, file, line };
}

/** Why no game of a report counted for anyone; empty if one did. */
export function whyUncounted(tally: Tally, { index, seats, excluded, skipped }: Sheet): Reason[] {
  const { firstEntry, events } = tally.ledger;
  if (excluded) return [excluded];
  if (seats.some(({ member }, entrant) => member && tally.countedIn(firstEntry[index]! + entrant) > 0)) return [];
  if (skipped) return [...skipped.values()].sort((a, b) => compareText(a.code, b.code));
  const hasPlayed = [...events[index]!.games].some(({ result, rated }) => rated && isPlayed(result));
  return [hasPlayed ? NO_MEMBERS : NO_PLAYED_GAMES];
}

export function uncountedWarning(event: ChessEvent, reason: Reason): Problem {
  const why = reason.article
    ? message("reason.with-article", { reason: reasonMessage(reason), article: reason.article })
    : reasonMessage(reason);
  const values = { event: event.name, why };
  return reason.remedy
    ? warning("event.not-counted-remedy", { ...values, remedy: reason.remedy }, event)
    : warning("event.not-counted", values, event);
}
