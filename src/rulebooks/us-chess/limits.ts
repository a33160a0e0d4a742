import { addDays, addMonths, type Day, DRAW, message, WIN } from "../../chess/index.js";
import {
  ASSUMED,
  type Member,
  type PeriodEvent,
  type Play,
  type Reason,
  reason,
  sumOf,
  type Working,
} from "../../rating/index.js";
import { isEstablished } from "./1-pools.js";
import type { American, Career, Prior, Settings } from "./settings.js";

const UNFIT_MATCH = reason("unfit-match", null, {}, message("remedy.not-a-match"));
/** What floating point may add to a whole number. */
const NOISE = 1e-9;

/** A match is rated only between established players who are at most 400 apart. */
export function unfitMatch({ details }: Pick<PeriodEvent, "details">, own: Prior, other: Prior): Reason | null {
  if (details.system !== "match") return null;
  return isEstablished(own) && isEstablished(other) && Math.abs(own.rating - other.rating) <= 400 ? null : UNFIT_MATCH;
}

export function matchesOfThreeYears({ matches }: Career, end: Day): Career["matches"] {
  return matches.filter((match) => match.end > addMonths(end, -36));
}

/** Matches move a rating by at most 50 each, 100 in 180 days, and 200 in three years. */
export function heldForMatch(rating: Working, before: number, career: Career, end: Day): Working {
  const matches = matchesOfThreeYears(career, end);
  const inThreeYears = sumOf(matches, ({ change }) => change);
  const inHalfYear = sumOf(matches, (match) => (match.end > addDays(end, -180) ? match.change : 0));
  const room = (way: number): number => Math.max(0, Math.min(50, 100 - way * inHalfYear, 200 - way * inThreeYears));
  const what = message("us-chess.match-limit");
  return rating.atMost(before + room(1), null, what).atLeast(before - room(-1), null, what);
}

/** Until September 2014 a rating was kept whole: rounded up after a gain, and down after a loss. */
export function stored(rating: Working, before: number, keepsDecimals: boolean): Working {
  if (keepsDecimals) return rating;
  const whole = rating.value > before ? Math.ceil(rating.value - NOISE) : Math.floor(rating.value + NOISE);
  return rating.becomes(whole, null, message("us-chess.round-away"));
}

export function meritOf(games: readonly Play[]): number {
  return (
    sumOf(games, ({ halfPoints }) => (halfPoints === WIN ? 4 : halfPoints === DRAW ? 2 : 0)) + Number(games.length >= 3)
  );
}

/** Everyone's floor is 100, plus 4 for each win, 2 for each draw and 1 for each event of three games, up to 150. */
export function careerFloor(rating: Working, merit: number, end: Day, settings: Settings): Working {
  const floor = end < settings["career-floor-from"] ? 100 : Math.min(150, 100 + merit);
  return rating.atLeast(floor, [null, "career-floor-from"], message("us-chess.career-floor", { floor }));
}

/** An earned floor is the highest established rating less 200, down to a hundred, if that is 1200 to 2100. */
export function earnedFloor(rating: Working, { peak }: Career, settings: Settings): Working {
  const floor = peak === null ? 0 : Math.min(2100, 100 * Math.floor((Math.round(peak) - 200) / 100));
  if (floor < settings["lowest-earned-floor"]) return rating;
  return rating.atLeast(floor, [null, "lowest-earned-floor"], () =>
    message("us-chess.earned-floor", { floor, peak: Math.round(peak!) }),
  );
}

/** After 300 games at an established 2200 or more, the floor is 2200. */
export function masterFloor(rating: Working, { masterGames }: Career): Working {
  return masterGames >= 300 ? rating.atLeast(2200, [null, ASSUMED], message("us-chess.master-floor")) : rating;
}

/** A floor that can't be computed, such as one for a large class prize, is a decision. The latest holds. */
export function decidedFloor(rating: Working, { decisions }: Member<American>): Working {
  const floor = decisions.at(-1)?.value as number | undefined;
  return floor === undefined ? rating : rating.atLeast(floor, null, message("us-chess.decided-floor", { floor }));
}
