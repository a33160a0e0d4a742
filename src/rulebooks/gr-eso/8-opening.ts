import { message, type Player } from "../../chess/index.js";
import { type AnyWorking, roundHalfUp } from "../../rating/index.js";

/** 8: a performance over 1000 in up to 9 earlier games becomes the rating. Under 5 games it is filled up with 1000s. */
export function openingRating(rating: AnyWorking, { performance, performanceGames: games }: Player): AnyWorking {
  if (performance === null || performance <= 1000 || !games || games > 9) return rating;
  if (games >= 5) return rating.becomes(performance, "8.1", message("gr-eso.opens-with-performance", { games }));
  const missing = 5 - games;
  const what = message("gr-eso.opens-filled-up", { performance, games, missing });
  return rating.becomes(roundHalfUp(performance * games + 1000 * missing, 5), "8.2", what);
}
