// C.07 article 10.
import { differenceFor, expectedPercent, WIN } from "../../chess/index.js";
import { halfPointsOf, sum } from "../history.js";
import { type Competitor, overTheBoard } from "./field.js";
import { type AppliedTieBreak, type Measure, remembered, withoutCuts } from "./measure.js";

/** FIDE's tables give a certain result at this many points. */
const WIDEST_DIFFERENCE = 800;

/** With a half rounded up. */
function rounded(total: number, count: number): number {
  return Math.floor((2 * total + count) / (2 * count));
}

/** 10.6. */
export function rating({ unratedAs }: AppliedTieBreak): Measure {
  return ({ player }) => player.rating ?? unratedAs;
}

function figuresOfOpponents(competitor: Competitor, { field }: AppliedTieBreak, measure: Measure): number[] {
  const figures = overTheBoard(competitor, field).map(({ opponent }) => measure(field.competitors.get(opponent)!)!);
  return figures.sort((a, b) => a - b);
}

/** 10.1, 10.4 and 10.5: the mean of some figure of the opponents met over the board. */
export function meanOfOpponents(applied: AppliedTieBreak, measure: Measure): Measure {
  const ofOpponent = remembered(measure);
  return (competitor) => {
    const kept = withoutCuts(figuresOfOpponents(competitor, applied, ofOpponent), applied.lowCuts, applied.highCuts);
    return kept.length === 0 ? null : rounded(sum(kept), kept.length);
  };
}

/** A performance is of the games alone, scored 1, ½ and 0 whatever the event's scoring. */
function fromGames(
  applied: AppliedTieBreak,
  figure: (ratings: readonly number[], percentInAll: number) => number,
): Measure {
  return (competitor) => {
    const ratings = figuresOfOpponents(competitor, applied, rating(applied));
    const halfPoints = sum(overTheBoard(competitor, applied.field).map(halfPointsOf));
    return ratings.length === 0 ? null : figure(ratings, (100 * halfPoints) / WIN);
  };
}

/** 10.2. */
export function performance(applied: AppliedTieBreak): Measure {
  return fromGames(
    applied,
    (ratings, percent) => rounded(sum(ratings), ratings.length) + differenceFor(rounded(percent, ratings.length)),
  );
}

/** 10.3: the lowest rating that expects the score. */
export function perfectPerformance(applied: AppliedTieBreak): Measure {
  return fromGames(applied, (ratings, percent) => {
    let [low, high] = [ratings[0]! - WIDEST_DIFFERENCE, ratings.at(-1)! + WIDEST_DIFFERENCE];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (sum(ratings.map((other) => expectedPercent(middle - other))) >= percent) high = middle;
      else low = middle + 1;
    }
    return low;
  });
}
