import {
  type Comparison,
  type Estimate,
  jsonByLines,
  type Move,
  type Outcome,
  type Scores,
} from "../../../analysis/index.js";
import { formatDay, type Problem } from "../../../chess/index.js";
import { problemJson } from "../../../json/index.js";
import type { Words } from "../../../messages/index.js";

/** Enough for any figure here, and few enough that the order of adding up doesn't show. */
const DECIMALS = 9;

export function comparisonJson(comparison: Comparison, warnings: readonly Problem[], words: Words): string {
  const { moves, predictions } = comparison;
  const summary = {
    on: formatDay(comparison.on),
    base: outcomeJson(comparison.base),
    against: outcomeJson(comparison.against),
    cohort: comparison.cohort,
    moves: {
      members: moves.members,
      up: moves.up,
      down: moves.down,
      same: moves.same,
      gain_rating: moves.gained.length,
      lose_rating: moves.lost.length,
      mean_difference: moves.meanDifference,
      by_age: moves.byAge.map(({ age, members, meanDifference }) => ({
        age,
        members,
        mean_difference: meanDifference,
      })),
    },
    distribution: comparison.distribution,
    predictions: {
      played: predictions.played,
      overall: predictions.overall && scoresJson(predictions.overall),
      by_gap: predictions.byGap.map((scores) => ({ gap: scores.band, ...scoresJson(scores) })),
      by_age: predictions.byAge.map((scores) => ({ age: scores.band, ...scoresJson(scores) })),
      calibration: predictions.calibration,
    },
  };
  return jsonByLines({
    ...JSON.parse(
      JSON.stringify(summary, (_, value) => (typeof value === "number" ? Number(value.toFixed(DECIMALS)) : value)),
    ),
    players: [...moves.moved, ...moves.gained, ...moves.lost].map(moveJson),
    warnings: warnings.map((problem) => problemJson(problem, words)),
  });
}

function outcomeJson({ rulebook, settings, changes, date, eventsCounted, spread, drift }: Outcome): object {
  return {
    rules: rulebook.id,
    settings,
    changes: changes.map((change) => ({ from: formatDay(change.from), settings: change.settings })),
    date: formatDay(date),
    events_counted: eventsCounted,
    spread,
    drift: drift.map(({ date: list, rated, mean, cohortMean }) => ({
      date: formatDay(list),
      rated,
      mean,
      cohort_mean: cohortMean,
    })),
  };
}

function scoresJson({ games, score, expected, surplus, brier, brierOfNoRatings, difference }: Scores): object {
  return {
    games,
    score,
    expected,
    surplus: { base: estimateJson(surplus.base), against: estimateJson(surplus.against) },
    brier,
    brier_of_no_ratings: brierOfNoRatings,
    difference: estimateJson(difference),
  };
}

function estimateJson({ mean, standardError, interval }: Estimate): object {
  return { mean, standard_error: standardError, interval };
}

function moveJson({ id, name, rating, difference, rank }: Move): object {
  return {
    id,
    name,
    base: rating.base,
    against: rating.against,
    difference,
    base_rank: rank.base,
    against_rank: rank.against,
  };
}
