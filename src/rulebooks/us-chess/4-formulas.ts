// These need powers and roots, so they compute in floating point. Opponents are sorted first, so that the order of a
// report's rows changes no sum.
import { groupBy, message, WIN } from "../../chess/index.js";
import { clamp, type PlayedGame, sumOf, type Working } from "../../rating/index.js";
import type { Prior, Section } from "./settings.js";

export type Conditions = Pick<Section, "bonusFactor" | "isReformed" | "isDual">;

/** A player's games in a section. */
export interface Results {
  /** The opponents' ratings, from the lowest. */
  readonly opponents: readonly number[];
  readonly score: number;
  readonly games: readonly PlayedGame[];
}

const TOLERANCE = 1e-7;

export function resultsOf(games: readonly PlayedGame[], ratingsBySeat: readonly number[]): Results {
  const opponents: number[] = [];
  for (const { opponent } of games) insertInOrder(opponents, ratingsBySeat[opponent.seat]!);
  return { opponents, score: sumOf(games, ({ halfPoints }) => halfPoints) / WIN, games };
}

/** For so few numbers this is several times as quick as sorting. */
function insertInOrder(sorted: number[], value: number): void {
  let at = sorted.length;
  for (; at > 0 && sorted[at - 1]! > value; at--) sorted[at] = sorted[at - 1]!;
  sorted[at] = value;
}

export function shown(value: number, places = 2): string {
  return value.toFixed(places);
}

/** §3: the effective games N′ are the games so far, but at most N*, which grows with the rating to 50. */
function effectiveGames({ rating, games }: Prior, { isReformed }: Conditions): number {
  if (rating > (isReformed ? 2355 : 2200)) return Math.min(games, 50);
  const spread = isReformed ? 0.662 + 0.00000739 * (2569 - rating) ** 2 : 1 + (2200 - rating) ** 2 / 100_000;
  return Math.min(games, 50 / Math.sqrt(spread));
}

/** §4: the special formula serves up to 8 games, and after nothing but wins or losses. No result is under 100. */
export function newRating(
  before: Working<number | null>,
  prior: Prior,
  results: Results,
  conditions: Conditions,
): Working {
  const weight = effectiveGames(prior, conditions);
  const noted = before.noting("3", () =>
    message("us-chess.effective-games", { games: prior.games, effective: shown(weight) }),
  );
  const rating = usesSpecial(prior)
    ? special(noted, prior, weight, results)
    : standard(noted, prior, weight, results, conditions);
  return atLeast100(rating);
}

export function usesSpecial({ games, history }: Prior): boolean {
  return games <= 8 || history !== "mixed";
}

export function atLeast100(rating: Working): Working {
  return rating.atLeast(100, "1", message("step.floor", { floor: 100 }));
}

/** §4.1: the rating at which the score, the earlier games' included, is what a straight line expects. At most 2700. */
export function special(
  before: Working<number | null>,
  { rating, history }: Prior,
  weight: number,
  { opponents, score }: Results,
): Working {
  const lean = history === "all-wins" ? 1 : history === "all-losses" ? -1 : 0;
  const centre = rating - 400 * lean;
  const target = score + (weight * (1 + lean)) / 2;
  const expects = (own: number, other: number): number => clamp(0.5 + (own - other) / 800, 0, 1);
  const excess = (own: number): number =>
    opponents.reduce((sum, other) => sum + expects(own, other), weight * expects(own, centre)) - target;
  const corners = [centre, ...opponents].flatMap((other) => [other - 400, other + 400]);
  const what = () =>
    message("us-chess.special", { score, games: opponents.length, history: history.replace("all-", "") });
  return before
    .becomes(nearestZero(excess, rating, corners), "4.1", what)
    .atMost(2700, "4.1", message("us-chess.ceiling"));
}

/** The zero nearest to a point, of a function that never falls and is straight between its corners. */
function nearestZero(rising: (at: number) => number, from: number, corners: readonly number[]): number {
  let [near, nearValue] = [from, rising(from)];
  if (Math.abs(nearValue) <= TOLERANCE) return from;
  const way = -Math.sign(nearValue);
  for (const far of corners.filter((at) => way * (at - from) > 0).sort((a, b) => way * (a - b))) {
    const farValue = rising(far);
    if (Math.abs(farValue) <= TOLERANCE) return far;
    if (way * farValue > 0) return near + ((far - near) * nearValue) / (nearValue - farValue);
    [near, nearValue] = [far, farValue];
  }
  return near;
}

export function expectedScore(difference: number): number {
  return 1 / (1 + Math.exp((-difference * Math.LN10) / 400));
}

/** §4.2: the rating changes by K × (S − E), with K = 800 / (N′ + m), and then by a bonus. */
function standard(
  before: Working<number | null>,
  { rating }: Prior,
  weight: number,
  results: Results,
  conditions: Conditions,
): Working {
  const { opponents, score } = results;
  const games = opponents.length;
  const fullK = 800 / (weight + games);
  const share = shareOfK(rating, conditions);
  const k = share * fullK;
  const expected = opponents.reduce((sum, other) => sum + expectedScore(rating - other), 0);
  const change = k * (score - expected);
  const full = before.noting("4.2", () => message("us-chess.k", { effective: shown(weight), games, k: shown(fullK) }));
  const noted =
    share === 1 ? full : full.noting("4.2", message("us-chess.dual", { share: shown(share, 4), k: shown(k) }));
  const changed = noted.becomes(rating + change, "4.2", () =>
    message("us-chess.change", { k: shown(k), score, expected: shown(expected, 4) }),
  );
  return withBonus(changed, change, results, conditions);
}

/** §4.2: in a dual event a Regular K is multiplied by 6.5 − 0.0025 × R₀ above 2200, and by a quarter from 2500. */
function shareOfK(rating: number, { isDual, isReformed }: Conditions): number {
  return isDual && isReformed && rating > 2200 ? Math.max(0.25, 6.5 - 0.0025 * rating) : 1;
}

/** §4.2: a gain over B × √m earns its excess again. That takes three opponents, or more games with none met thrice. */
function withBonus(rating: Working, change: number, { games: played }: Results, { bonusFactor }: Conditions): Working {
  const games = Math.max(played.length, 4);
  const bonus = change - bonusFactor * Math.sqrt(games);
  if (bonus <= 0 || played.length < 3) return rating;
  const meetings = groupBy(played, ({ opponent }) => opponent.seat);
  if ([...meetings.values()].some(({ length }) => length > (played.length === 3 ? 1 : 2))) return rating;
  return rating.plus(bonus, "4.2", () =>
    message("us-chess.bonus", { change: shown(change), factor: bonusFactor, games }),
  );
}
