// What several regulations have in common.
import type { ChessEvent, Day, Problem } from "../chess/index.js";
import { DRAW, dayOf, expectedPercent, formatDay, message, secondsFor60Moves, warning } from "../chess/index.js";
import { decimal, type Figures, type RatedGame, type Reason, reason, signed, sumOf } from "../rating/index.js";

/** An event's time for 60 moves; null if its report gives no time control. */
export function secondsOf({ timeControl }: ChessEvent): number | null {
  return timeControl && secondsFor60Moves(timeControl);
}

export function minutesText(seconds: number): string {
  return decimal(seconds, 60);
}

export const NO_TIME_CONTROL: readonly Problem[] = [warning("event.no-time-control")];

export const PLAYERS_REMEDY = message("remedy.unrated");

/** Whoever is born from this day on is at most so old in a year, by the year of birth alone. */
export function firstBirthday(year: number, age: number): Day {
  return dayOf(year - age, 1, 1);
}

/** For a function of few different arguments, such as a list's date, that is asked for every member. */
export function memoized<Key, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => known.get(key) ?? known.set(key, work(key)).get(key)!;
}

export interface Totals {
  readonly games: number;
  readonly halfPoints: number;
  /** Wins less losses. */
  readonly balance: number;
  /** The sum of the opponents' ratings. */
  readonly opponents: number;
}

export function totalsOf(games: readonly RatedGame[]): Totals {
  const halfPoints = sumOf(games, (game) => game.halfPoints);
  const opponents = sumOf(games, (game) => game.opponentRating);
  return { games: games.length, halfPoints, balance: halfPoints - DRAW * games.length, opponents };
}

export function opponentFigure({ opponentRating }: RatedGame): Figures {
  return { opponent_rating: opponentRating };
}

/** The score less the one that FIDE's table expects at this difference, in hundredths. */
export function surplusOf({ halfPoints }: RatedGame, difference: number): number {
  return 50 * halfPoints - expectedPercent(difference);
}

export function surplusFigures(game: RatedGame, difference: number): Figures {
  return {
    opponent_rating: game.opponentRating,
    difference: signed(difference),
    expected: decimal(expectedPercent(difference), 100, 2),
    surplus: signed(surplusOf(game, difference), 100, 2),
  };
}

/** For a regulation that covers only the events that end from some day on. */
export function endedTooEarly({ start, end }: ChessEvent, from: Day, article: string | null): Reason | null {
  if (end >= from) return null;
  const remedy = message("remedy.setting", { name: "from", value: formatDay(start) });
  return reason("ended-too-early", article, { from: formatDay(from) }, remedy);
}
