import type { Pair } from "./sides.js";

const BIN_WIDTH = 100;

export interface Spread {
  readonly rated: number;
  readonly mean: number;
  /** The standard deviation of the whole list, which is no sample. */
  readonly deviation: number;
  readonly lowest: number;
  readonly p10: number;
  readonly median: number;
  readonly p90: number;
  readonly highest: number;
}

/** How many members each side rates from `from` to `to`. */
export interface Bin extends Pair<number> {
  readonly from: number;
  readonly to: number;
}

/** Of ratings in rising order; null if there are none. Each percentile is a rating that somebody has. */
export function spreadOf(ratings: Int32Array): Spread | null {
  const rated = ratings.length;
  if (rated === 0) return null;
  const mean = ratings.reduce((sum, rating) => sum + rating, 0) / rated;
  const squares = ratings.reduce((sum, rating) => sum + (rating - mean) ** 2, 0);
  const percentile = (percent: number): number => ratings[Math.ceil((percent * rated) / 100) - 1]!;
  return {
    rated,
    mean,
    deviation: Math.sqrt(squares / rated),
    lowest: ratings[0]!,
    p10: percentile(10),
    median: percentile(50),
    p90: percentile(90),
    highest: percentile(100),
  };
}

/** Of ratings in rising order. There is no gap between the lowest bin and the highest. */
export function binsOf(ratings: Pair<Int32Array>): Bin[] {
  const binOf = (rating: number): number => Math.floor(rating / BIN_WIDTH);
  const ends = [ratings.base, ratings.against].flatMap((side) => (side.length > 0 ? [side[0]!, side.at(-1)!] : []));
  if (ends.length === 0) return [];
  const first = binOf(Math.min(...ends));
  const bins = Array.from({ length: binOf(Math.max(...ends)) - first + 1 }, (_, index) => {
    const from = (first + index) * BIN_WIDTH;
    return { from, to: from + BIN_WIDTH - 1, base: 0, against: 0 };
  });
  for (const rating of ratings.base) bins[binOf(rating) - first]!.base++;
  for (const rating of ratings.against) bins[binOf(rating) - first]!.against++;
  return bins;
}
