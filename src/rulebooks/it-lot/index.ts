import { type ChessEvent, message, type Player } from "../../chess/index.js";
import { type Assessment, clamp, defineRulebook, eventCalendar, type Opening, reason } from "../../rating/index.js";
import { categoryOf, ItalianRater, type Terms } from "./rater.js";
import { SETTINGS, type Settings } from "./settings.js";

const NO_WITNESS = reason("no-witness", "5", {}, message("remedy.witness"));

/** 4, 5: every tournament counts, and a challenge does if a Master saw it. */
function assess({ system, witness }: ChessEvent): Assessment<Terms> {
  return {
    excluded: system === "challenge" && witness === null ? NO_WITNESS : null,
    terms: { isSwiss: system === null || system === "swiss" },
  };
}

/** 3.3 */
function openingRating({ rating }: Player, { settings, trace }: Opening<Settings>): number {
  if (rating !== null) return rating;
  trace?.result(["3.3", "start"], message("step.start"), settings.start);
  return settings.start;
}

export const itLot = defineRulebook<Settings, Terms>({
  id: "it-lot",
  version: 1,
  title: message("it-lot.title"),
  federation: "ITA",
  settings: SETTINGS,
  columns: ["previous_category"],
  needs: ["witness"],
  calendar: () => eventCalendar(message("calendar.by-event")),
  filedOn: ({ end }) => end,
  assess,
  openingRating,
  categoryOf,
  begin: (pool) => new ItalianRater(pool),
  expectedScore: (difference, { "difference-cap": cap }) => clamp(0.5 + clamp(difference, -cap, cap) / 800, 0, 1),
});
