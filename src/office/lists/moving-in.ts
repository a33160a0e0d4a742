import { type Day, error, formatDay, message, Refusal } from "../../chess/index.js";
import type { Actor, Office } from "../office.js";
import { calendarOf, loadPool, loadPools, type PoolName } from "../pools.js";
import { holding } from "../storage/queries.js";
import { loadEarlierDates } from "./old-lists.js";

/** How far a pool that has published nothing has come. */
export interface MovingIn {
  readonly pool: string;
  readonly opening: Day | null;
  readonly hasMembers: boolean;
  readonly hasOpeningRatings: boolean;
  readonly earlierLists: number;
  readonly hasReports: boolean;
}

export function getMovingIn(office: Office): Promise<MovingIn[]> {
  return office.read(async (session) => {
    const { db } = session;
    const exists = async (query: { limit(rows: number): { execute(): Promise<unknown[]> } }): Promise<boolean> =>
      (await query.limit(1).execute()).length > 0;
    const pools: MovingIn[] = [];
    for (const pool of await loadPools(session)) {
      const { id, name, opening, lastList } = pool;
      if (lastList !== null) continue;
      const openings = db.selectFrom("openings").select("member").where("pool", "=", id).where(holding("openings"));
      pools.push({
        pool: name,
        opening: opening === null ? null : calendarOf(office, pool).inForce(opening),
        hasMembers: await exists(db.selectFrom("members").select("key")),
        hasOpeningRatings: await exists(openings.where("details", "like", '%"rating"%')),
        earlierLists: (await loadEarlierDates(session, id)).length,
        hasReports: await exists(db.selectFrom("report_pools").select("report").where("pool", "=", id)),
      });
    }
    return pools;
  });
}

/** Gives the opening list's date, which is the calendar's date in force on that day. Nothing published may rest on it yet. */
export function setOpening(office: Office, actor: Actor, poolName: PoolName, day: Day): Promise<Day> {
  return office.write(actor, async (writing) => {
    const pool = await loadPool(writing, poolName);
    if (pool.lastList !== null) throw new Refusal(error("office.opening-fixed", { pool: pool.name }));
    const opening = calendarOf(office, pool).inForce(day);
    const later = (await loadEarlierDates(writing, pool.id)).find((list) => list >= opening);
    if (later !== undefined) throw new Refusal(error("office.opening-too-early", { list: formatDay(later) }));
    if (opening === pool.opening) return opening;
    await writing.db.updateTable("pools").set({ opening }).where("id", "=", pool.id).execute();
    writing.log(message("log.opening-set", { list: formatDay(opening) }), { pool: pool.id });
    return opening;
  });
}
