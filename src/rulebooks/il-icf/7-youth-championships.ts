import type { ChessEvent } from "../../chess/index.js";
import { BYE_HALF_POINTS, blackHalfPoints, groupBy, message, warning, whiteHalfPoints } from "../../chess/index.js";
import type { EventTable, Period, PeriodEvent } from "../../rating/index.js";
import { aboutEvent, decimal, roundHalfUp, sumOf } from "../../rating/index.js";
import { converted } from "./1-games.js";
import type { Israeli } from "./settings.js";

/** Each entrant's score in half points, forfeits and byes included. */
function scoresOf({ entrants, games, byes }: ChessEvent): number[] {
  const scores = entrants.map(() => 0);
  for (const { white, black, result } of games) {
    scores[white]! += whiteHalfPoints(result);
    scores[black]! += blackHalfPoints(result);
  }
  for (const { entrant, kind } of byes) scores[entrant]! += BYE_HALF_POINTS[kind];
  return scores;
}

/** 7: a score is worth the mean FIDE rating of those who made it last year, or the nearest score, the lower on a tie. */
function worthOfScores(lastYear: ChessEvent): (halfPoints: number) => number | null {
  const scores = scoresOf(lastYear);
  const paired = new Set(Array.from(lastYear.games).flatMap(({ white, black }) => [white, black]));
  const rated = [...paired].filter((entrant) => lastYear.entrants[entrant]!.rating !== null);
  const means = Array.from(
    groupBy(rated, (entrant) => scores[entrant]!),
    ([score, entrants]) => {
      return {
        score,
        mean: roundHalfUp(
          sumOf(entrants, (at) => lastYear.entrants[at]!.rating!),
          entrants.length,
        ),
      };
    },
  );
  return (halfPoints) => {
    const distance = ({ score }: { score: number }): number => Math.abs(score - halfPoints);
    return means.toSorted((a, b) => distance(a) - distance(b) || a.score - b.score)[0]?.mean ?? null;
  };
}

/** 7: what each entrant's score is worth. Editions may all have one name: the latest before this one is meant. */
export function ratingsByScore({ details }: PeriodEvent<Israeli>, period: Period<Israeli>): (number | null)[] {
  const previous = details.previousEdition;
  if (previous === null) return [];
  const isOther = ({ name, start }: ChessEvent): boolean => name !== details.name || start !== details.start;
  const lastYear = period.eventsNamed(previous).findLast((event) => isOther(event) && event.start <= details.end);
  if (lastYear) return scoresOf(details).map(worthOfScores(lastYear));
  period.warn(aboutEvent(warning("il-icf.no-previous-edition", { previous }), details));
  return [];
}

/** 7: the rules are known before the event. This is the table that next year's championship will use. */
export const YOUTH_CONVERSION: EventTable = {
  title: message("il-icf.youth-table"),
  columns: ["score", "fide_rating", "rating"],
  rows(lastYear) {
    const worth = worthOfScores(lastYear);
    const best = scoresOf(lastYear).reduce((most, score) => Math.max(most, score), 2 * (lastYear.rounds ?? 0));
    return Array.from({ length: best + 1 }, (_, halfPoints) => {
      const fide = worth(halfPoints);
      return [decimal(halfPoints, 2), fide, fide && converted(fide)];
    });
  },
};
