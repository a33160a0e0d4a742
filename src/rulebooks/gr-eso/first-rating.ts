import { differenceFor, LOSS, message } from "../../chess/index.js";
import { cite, decimal, type KeptGame, type Note, roundHalfUp, signed, type Trace } from "../../rating/index.js";
import { totalsOf } from "../common.js";

const GAMES_AFTER_FIRST_POINT = 4;

/** 3.13: how many more games a member needs; null until their first draw or win. */
export function gamesMissing(kept: readonly KeptGame[]): number | null {
  let firstPoint: KeptGame | undefined;
  for (const game of kept) {
    if (game.halfPoints !== LOSS && (!firstPoint || compareGames(game, firstPoint) < 0)) firstPoint = game;
  }
  if (!firstPoint) return null;
  let after = 0;
  for (const game of kept) if (game !== firstPoint && compareGames(game, firstPoint) >= 0) after++;
  return Math.max(0, GAMES_AFTER_FIRST_POINT - after);
}

/** Where a report doesn't order two games, the worse result is taken to have come first. */
function compareGames(a: KeptGame, b: KeptGame): number {
  return a.date - b.date || a.event - b.event || a.round - b.round || a.halfPoints - b.halfPoints;
}

export function stillNeeded(kept: readonly KeptGame[]): Note {
  const missing = gamesMissing(kept);
  return missing === null
    ? cite("3.13.1", message("gr-eso.needs-point", { kept: kept.length }))
    : cite("3.13.2", message("gr-eso.needs-games", { kept: kept.length, missing }));
}

/** 4.1, over all the kept games (3.14). */
export function firstRating(kept: readonly KeptGame[], trace: Trace | undefined): number {
  const { games, halfPoints, opponents } = totalsOf(kept);
  trace?.result("4.1.1", message("step.mean", { sum: opponents, games }), opponents, games);

  let addition = 0;
  if (halfPoints > games) {
    addition = 20 * (halfPoints - games);
    const values = { score: decimal(halfPoints, 2), games, halves: halfPoints - games };
    trace?.result("4.1.3", message("gr-eso.over-half", values), opponents + addition * games, games);
  } else if (halfPoints < games) {
    const percent = roundHalfUp(50 * halfPoints, games);
    addition = differenceFor(percent);
    const values = { score: decimal(halfPoints, 2), games, p: decimal(percent, 100, 2), dp: signed(addition) };
    trace?.result("4.1.4", message("gr-eso.under-half", values), opponents + addition * games, games);
  } else {
    trace?.figure("4.1.2", message("gr-eso.half", { score: decimal(halfPoints, 2), games }));
  }

  const rating = roundHalfUp(opponents, games) + addition;
  trace?.result("3.1.1", message("step.round"), rating);
  return rating;
}
