// What a rulebook can say of one event or one member, with no list computed.
import type { ChessEvent, Day, Decision, Instalment, Problem } from "../chess/index.js";
import { fileInstalments } from "./filing.js";
import type { Reason } from "./reasons.js";
import type { Rulebook } from "./rulebook.js";

/** The list that each instalment of one event falls on, given the decisions that name the event. */
export function listsOf(
  rulebook: Rulebook,
  settings: unknown,
  instalments: readonly Instalment[],
  decisions: readonly Pick<Decision, "kind" | "date">[] = [],
): Day[] {
  const calendar = rulebook.calendar(settings);
  return fileInstalments(rulebook as never, instalments, decisions).map(({ day }) => calendar.listFor(day));
}

export interface EventWarning extends Problem {
  /** True if an office should hold the report until this is put right. */
  readonly holds?: boolean;
}

export function assessEvent(
  rulebook: Rulebook,
  event: ChessEvent,
  settings: unknown,
): { excluded: Reason | null; warnings: readonly EventWarning[] } {
  const { excluded, warnings = [] } = rulebook.assess(event, settings, []);
  return { excluded, warnings };
}
