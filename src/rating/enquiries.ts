// What a rulebook can say with no list computed.
import type { ChessEvent, Day, Decision, Instalment, Player, Problem } from "../chess/index.js";
import { error } from "../chess/index.js";
import { fileInstalments } from "./filing.js";
import type { Assessment, Rulebook } from "./rulebook.js";

/** The list that each instalment of one event falls on, given the decisions that name the event. */
export function listsOf(
  rulebook: Rulebook,
  settings: unknown,
  instalments: readonly Instalment[],
  decisions: readonly Pick<Decision, "kind" | "date">[] = [],
): Day[] {
  const calendar = rulebook.calendar(settings);
  return fileInstalments(rulebook, instalments, decisions).map(({ day }) => calendar.listFor(day));
}

/** What a rulebook makes of one report, with no decision about it. */
export function assessEvent(rulebook: Rulebook, event: ChessEvent, settings: unknown): Required<Assessment> {
  const { end } = fileInstalments(rulebook, [event], [])[0]!;
  const { excluded, warnings = [] } = rulebook.assess({ ...event, end }, settings, []);
  return { excluded, warnings };
}

/** What is wrong with a row of the register, for a rulebook. Only one that asks for them is given fractions. */
export function checkPlayer(rulebook: Rulebook, player: Player, settings: unknown): Problem | null {
  const { id, name, rating, peak, line } = player;
  const fraction = Number.isInteger(rating ?? 0) ? peak : rating;
  if (!Number.isInteger(fraction ?? 0) && !rulebook.fractionalRatings) {
    return error("register.fraction", { player: name || id, fraction: String(fraction) }, { line });
  }
  return rulebook.checkPlayer?.(player, settings) ?? null;
}

/** A module that was written for the cursor of version 0.1 would be given nothing that it expects. */
export function checkInterface(rulebook: Partial<Rulebook>): Problem | null {
  return ["begin", "openingRating"].some((name) => Object.hasOwn(rulebook, name)) ? error("rules.old-interface") : null;
}
