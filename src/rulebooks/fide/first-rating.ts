import { differenceFor, LOSS, message } from "../../chess/index.js";
import { cite, decimal, type KeptGame, type Note, roundHalfUp, signed, type Trace } from "../../rating/index.js";
import { totalsOf } from "../common.js";
import type { Settings } from "./settings.js";

export const LISTS_KEPT = 26;
const LEAST_GAMES = 5;

/** 8.2.1: how many of the games, which are in the order of their events, come before the first event with a score. */
export function scorelessStart(kept: readonly KeptGame[]): number {
  const firstScore = kept.find(({ halfPoints }) => halfPoints !== LOSS);
  return firstScore ? kept.findIndex(({ event }) => event === firstScore.event) : kept.length;
}

/** 8.2.2, 8.2.3. Null with too few games; it may be under the floor. */
export function firstRating(kept: readonly KeptGame[], settings: Settings, trace?: Trace): number | null {
  if (kept.length < LEAST_GAMES) return null;
  const totals = totalsOf(kept);
  const games = totals.games + 2;
  const opponents = totals.opponents + 2 * 1800;
  const percent = roundHalfUp(50 * (totals.halfPoints + 2), games);
  const dp = differenceFor(percent);
  const rounded = roundHalfUp(opponents, games) + dp;
  const ceiling = settings["first-ceiling"];
  if (trace) {
    trace.result("8.2.2", message("fide.mean", { sum: totals.opponents, games: totals.games }), opponents, games);
    const values = {
      score: decimal(totals.halfPoints, 2),
      games: totals.games,
      p: decimal(percent, 100, 2),
      dp: signed(dp),
    };
    trace.result("8.2.3", message("fide.dp", values), opponents + dp * games, games);
    trace.result("8.2.3", message("step.round"), rounded);
    if (rounded > ceiling)
      trace.result(["8.2.3", "first-ceiling"], message("fide.first-ceiling", { ceiling }), ceiling);
  }
  return Math.min(rounded, ceiling);
}

export function stillNeeded(kept: readonly KeptGame[], settings: Settings): Note {
  if (kept.length === 0) return cite("8.2.1", message("fide.needs-score", { games: LEAST_GAMES, lists: LISTS_KEPT }));
  const rating = firstRating(kept, settings);
  return rating === null
    ? cite("7.1.4", message("step.needs-games", { kept: kept.length, missing: LEAST_GAMES - kept.length }))
    : cite("7.1.4", message("fide.needs-floor", { kept: kept.length, rating, floor: settings.floor }));
}
