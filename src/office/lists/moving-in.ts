import type { Day } from "../../chess/index.js";
import type { Office } from "../office.js";
import { loadPools } from "../pools.js";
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
    for (const { id, name, opening, lastList } of await loadPools(session)) {
      if (lastList !== null) continue;
      const openings = db.selectFrom("openings").select("member").where("pool", "=", id).where(holding("openings"));
      pools.push({
        pool: name,
        opening,
        hasMembers: await exists(db.selectFrom("members").select("key")),
        hasOpeningRatings: await exists(openings.where("details", "like", '%"rating"%')),
        earlierLists: (await loadEarlierDates(session, id)).length,
        hasReports: await exists(db.selectFrom("report_pools").select("report").where("pool", "=", id)),
      });
    }
    return pools;
  });
}
