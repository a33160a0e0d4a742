import { type Problem, Refusal } from "../../chess/index.js";
import type { Office, Session } from "../office.js";
import { holding } from "../storage/queries.js";

export interface Purge {
  /** False if the database's files could not be rewritten. Anonymising the member again finishes that. */
  readonly purged: boolean;
  /** Why not, unless a long reader was in the way. */
  readonly faults: readonly Problem[];
}

/** Rewrites the database's files, and only then notes that the erasures so far are finished. */
export async function finishErasures(office: Office): Promise<Purge> {
  const version = await office.version();
  try {
    if (!(await office.database.purge())) return { purged: false, faults: [] };
    await office.tally(({ db }) => db.updateTable("erasures").set({ purged: 1 }).where("seq", "<=", version).execute());
    return { purged: true, faults: [] };
  } catch (cause) {
    if (cause instanceof Refusal) return { purged: false, faults: cause.problems };
    throw cause;
  }
}

/** The ids of the members of whom the database's files may still hold traces. */
export async function loadUnfinishedErasures({ db }: Session): Promise<string[]> {
  const unfinished = db.selectFrom("erasures").select("member").where("purged", "=", 0);
  const rows = await db
    .selectFrom("members")
    .select("id")
    .where("key", "in", unfinished)
    .where(holding("members"))
    .execute();
  return rows.map(({ id }) => id);
}

export function listUnfinishedErasures(office: Office): Promise<string[]> {
  return office.read(loadUnfinishedErasures);
}
