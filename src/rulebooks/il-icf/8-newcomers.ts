import { type Day, message, type OutsideRatings, yearOf } from "../../chess/index.js";
import { cite, fraction, type Member, type Note, type RatedGame, signed, type Working } from "../../rating/index.js";
import { firstBirthday, totalsOf } from "../common.js";
import { converted } from "./1-games.js";
import type { Settings } from "./settings.js";

const GAMES_FOR_FIRST_RATING = 5;

/** 8a: a new member with a standard FIDE rating, or else a rapid one, opens with it, converted. */
export function fromFide(unrated: Working<null>, { fideRating, fideRapid }: OutsideRatings): Working | null {
  const fide = fideRating ?? fideRapid;
  return fide === null ? null : unrated.becomes(converted(fide), "8a", message("il-icf.opens-converted", { fide }));
}

/** 8b: otherwise one who is up to 9 in the year of joining opens with 1200; up to 11, 1250; and up to 13, 1300. */
export function byAge(unrated: Working<null>, member: Member, joined: Day | undefined): Working | null {
  if (joined === undefined) return null;
  const isAtMost = (age: number): boolean => member.bornSince(firstBirthday(yearOf(joined), age));
  if (!isAtMost(13)) return null;
  return unrated.becomes(isAtMost(11) ? (isAtMost(9) ? 1200 : 1250) : 1300, "8b", message("il-icf.opens-by-age"));
}

/** 8c: anyone else is waiting. */
export function stillNeeded({ length: kept }: readonly RatedGame[]): Note {
  return cite("8d", message("step.needs-games", { kept, missing: Math.max(0, GAMES_FOR_FIRST_RATING - kept) }));
}

/** 8d: after five games against rated opponents, a waiting player gets their performance, and at least 1300. */
export function byPerformance(waiting: Working<null>, kept: readonly RatedGame[], settings: Settings): Working | null {
  if (kept.length < GAMES_FOR_FIRST_RATING) return null;
  const { games, balance, opponents } = totalsOf(kept);
  const floor = settings["first-floor"];
  return waiting
    .becomes(fraction(opponents, games), "8d", message("step.mean", { sum: opponents, games }))
    .plus(fraction(400 * balance, games), "8d", () => message("step.performance", { balance: signed(balance), games }))
    .rounded("8d")
    .atLeast(floor, ["8d", "first-floor"], message("step.floor", { floor }));
}
