import {
  type ChessEvent,
  expectedPercent,
  HIGHEST_RATING,
  message,
  type Player,
  reportedOn,
} from "../../chess/index.js";
import {
  type Assessment,
  clamp,
  defineRulebook,
  type Opening,
  reason,
  roundHalfUp,
  UNRATED,
  wholeNumber,
} from "../../rating/index.js";
import { minutesText, NO_TIME_CONTROL, secondsOf } from "../common.js";
import { APPEALS } from "./appeals.js";
import { CALENDAR } from "./calendar.js";
import { GreekRater, type IsAbroad } from "./rater.js";
import { SETTINGS, type Settings } from "./settings.js";

const NOT_RECORDED = reason("not-recorded", "2.2", {}, message("remedy.recorded"));

/** 2: every system counts, if the games were recorded and slow enough. */
function assess(event: ChessEvent, settings: Settings): Assessment<IsAbroad> {
  const terms = event.abroad === true;
  if (event.recorded === false) return { excluded: NOT_RECORDED, terms };
  const seconds = secondsOf(event);
  if (seconds === null) return { excluded: null, terms, warnings: NO_TIME_CONTROL };
  const least = settings["least-minutes"];
  if (seconds >= 60 * least) return { excluded: null, terms };
  const remedy = message("remedy.setting", { name: "least-minutes", value: Math.floor(seconds / 60) });
  return { excluded: reason("too-fast", "2.3", { minutes: minutesText(seconds), least }, remedy), terms };
}

/** 8: a performance over 1000 in a few games from before this regulation becomes a rating. */
function openingRating({ rating, performance, performanceGames: games }: Player, { trace }: Opening<Settings>): number {
  if (performance === null || performance <= 1000 || !games || games > 9) return rating ?? UNRATED;
  if (games >= 5) {
    trace?.result("8.1", message("gr-eso.opens-with-performance", { games }), performance);
    return performance;
  }
  const filledUp = roundHalfUp(performance * games + 1000 * (5 - games), 5);
  trace?.result("8.2", message("gr-eso.opens-filled-up", { performance, games, missing: 5 - games }), filledUp);
  return filledUp;
}

export const grEso = defineRulebook<Settings, IsAbroad>({
  id: "gr-eso",
  version: 1,
  title: message("gr-eso.title"),
  federation: "GRE",
  settings: SETTINGS,
  decisions: {
    "adopt-fide": {
      about: message("gr-eso.decision.adopt-fide"),
      article: "3.9",
      names: "player",
      value: wholeNumber(1, HIGHEST_RATING),
    },
    "count-abroad": {
      about: message("gr-eso.decision.count-abroad"),
      article: "3.12",
      names: "player-and-event",
      askedFor: "event-abroad",
    },
    points: {
      about: message("gr-eso.decision.points"),
      article: "5.2",
      names: "player-or-event",
      value: wholeNumber(-HIGHEST_RATING, HIGHEST_RATING),
    },
  },
  columns: ["k"],
  unratedMark: "ΧΒ",
  needs: ["time-control"],
  appeals: APPEALS,
  calendar: () => CALENDAR,
  filedOn: reportedOn,
  assess,
  openingRating,
  begin: (pool) => new GreekRater(pool),
  expectedScore: (difference, { "difference-cap": cap }) => expectedPercent(clamp(difference, -cap, cap)) / 100,
});
