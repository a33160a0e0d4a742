import type { Day } from "../../chess/index.js";
import type { Office, Session } from "../office.js";
import { loadPool, type Pool, type PoolName } from "../pools.js";
import { findPerson } from "../register/lookup.js";
import type { Register } from "../register/register.js";
import { type Edition, latestEditions, type StoredEdition } from "./editions.js";
import { loadOldLists, loadOldRows } from "./old-lists.js";
import { decodeRow, type Figures, loadMemberRows } from "./rows.js";

export interface HistoryEntry extends Figures {
  readonly list: Day;
  readonly origin: Edition["origin"];
  /** 0 for a list of the old system. */
  readonly edition: number;
}

export function cachedEditions(session: Session, pool: Pool): Promise<StoredEdition[]> {
  return session.office.cached(session, `editions ${pool.id}`, session.version, () => latestEditions(session, pool.id));
}

/** `register` needs only this person's records. */
export async function loadHistory(
  session: Session,
  pool: Pool,
  register: Register,
  key: number,
): Promise<HistoryEntry[]> {
  const oldLists = await loadOldLists(session, pool);
  const history = (await loadOldRows(session, pool, register, oldLists)).flatMap((rows, index): HistoryEntry[] => {
    const { list, origin } = oldLists[index]!;
    return rows.has(key) ? [{ list, origin, edition: 0, ...rows.get(key)! }] : [];
  });
  // An edition from before a merge may have them only under the record that was merged away.
  const sources: Awaited<ReturnType<typeof loadMemberRows>>[] = [];
  for (const record of [{ key }, ...register.mergedInto(key)])
    sources.push(await loadMemberRows(session, pool.id, record.key));
  // Most lists repeat the row of the one before.
  let known: [cells: string, figures: Figures] | undefined;
  for (const edition of await cachedEditions(session, pool)) {
    const cells = sources.reduce<string | null>((found, rowOn) => found ?? rowOn(edition), null);
    if (cells === null) continue;
    if (known?.[0] !== cells) known = [cells, decodeRow(cells)];
    history.push({ list: edition.list, origin: "computed", edition: edition.number, ...known[1] });
  }
  return history;
}

/** A member's row on every list that has them, in its latest edition, oldest first. Public. */
export function getHistory(office: Office, player: string, poolName: PoolName): Promise<HistoryEntry[]> {
  return office.read(async (session) => {
    const { person, register } = await findPerson(session, player);
    return loadHistory(session, await loadPool(session, poolName), register, person.key);
  });
}
