import { compareText, type Day } from "../../chess/index.js";
import { previewList } from "../lists/preview.js";
import type { Office } from "../office.js";
import type { PoolName } from "../pools.js";

/** Everyone who would have a rating, in columns, since a large Map takes long to copy to another thread. Unofficial. */
export interface LiveRatings {
  /** The list that they would be on. */
  readonly list: Day;
  /** In order, with nothing between them. */
  readonly ids: string;
  /** Where each id ends. */
  readonly ends: Int32Array;
  readonly ratings: Int32Array;
}

export async function getLiveRatings(office: Office, pool: PoolName): Promise<LiveRatings> {
  const { list, rows } = await previewList(office, { pool });
  const rated = rows.filter(({ rating }) => rating !== null).sort((a, b) => compareText(a.id, b.id));
  let end = 0;
  const ends = Int32Array.from(rated, ({ id }) => {
    end += id.length;
    return end;
  });
  return { list, ids: rated.map(({ id }) => id).join(""), ends, ratings: Int32Array.from(rated, (row) => row.rating!) };
}

export function liveRatingOf({ ids, ends, ratings }: LiveRatings, id: string): number | undefined {
  for (let [low, high] = [0, ends.length]; low < high; ) {
    const middle = (low + high) >> 1;
    const found = ids.slice(ends[middle - 1] ?? 0, ends[middle]);
    if (found === id) return ratings[middle];
    if (found < id) low = middle + 1;
    else high = middle;
  }
  return undefined;
}
