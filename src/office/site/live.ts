import { bisect, compareText, type Day } from "../../chess/index.js";
import { loadFacts, startReplay } from "../lists/facts.js";
import { liveDate } from "../lists/preview.js";
import type { Office, Session } from "../office.js";
import { loadPool, type PoolName } from "../pools.js";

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

async function replayLive(session: Session, poolName: PoolName) {
  const facts = await loadFacts(session, await loadPool(session, poolName));
  const replay = startReplay(session, facts);
  replay.advanceTo(liveDate(replay, facts.pool, session.today));
  const rated = facts.register.people.flatMap(({ id }, index) => {
    const rating = replay.isListed(index) ? replay.row(index).rating : null;
    return rating === null ? [] : { id, rating };
  });
  return { list: replay.date, rated: rated.sort((a, b) => compareText(a.id, b.id)) };
}

/** It costs a replay each time. */
export async function getLiveRatings(office: Office, pool: PoolName): Promise<LiveRatings> {
  const { list, rated } = await office.read((session) => replayLive(session, pool));
  let end = 0;
  const ends = Int32Array.from(rated, ({ id }) => {
    end += id.length;
    return end;
  });
  return { list, ids: rated.map(({ id }) => id).join(""), ends, ratings: Int32Array.from(rated, (row) => row.rating) };
}

export function liveRatingOf({ ids, ends, ratings }: LiveRatings, id: string): number | undefined {
  const idAt = (index: number): string => ids.slice(ends[index - 1] ?? 0, ends[index]);
  const found = bisect(ends.length, (index) => idAt(index) >= id);
  return idAt(found) === id ? ratings[found] : undefined;
}
