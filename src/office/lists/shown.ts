// Any list that the public can read: an edition, the opening list, or one that was imported.
import { error, formatDay, Refusal } from "../../chess/index.js";
import { inListOrder } from "../../rating/index.js";
import type { Office, Session } from "../office.js";
import { loadPool, type Pool, type PoolName } from "../pools.js";
import { loadRegister, type Register } from "../register/register.js";
import {
  type Edition,
  type EditionQuery,
  editionOf,
  findEdition,
  listEditions,
  type StoredEdition,
} from "./editions.js";
import { loadOldLists, loadOldRows } from "./old-lists.js";
import { decodeRow, type Figures, type ListRow, listRow, loadRows } from "./rows.js";

export interface ShownList {
  readonly pool: Pool;
  readonly edition: Edition;
  /** In the list's order. The array is shared between callers for as long as it is right. */
  rows(): Promise<ListRow[]>;
}

export interface PublishedList {
  readonly edition: Edition;
  readonly rows: readonly ListRow[];
}

export function hasList({ lastList, opening }: Pool): boolean {
  return (lastList ?? opening) !== null;
}

/** Whether a list is the one in force today. */
export function isLatest({ lastList }: Pool, { list, origin }: Pick<Edition, "list" | "origin">): boolean {
  return lastList === null ? origin === "opening" : list === lastList;
}

function named(register: Register, rows: Iterable<[number, Figures]>, { list }: Pick<Edition, "list">): ListRow[] {
  return inListOrder(
    Array.from(rows, ([key, figures]) => {
      const person = register.person(key);
      return listRow(person.key === key ? person : register.record(key), figures, list);
    }),
  );
}

/** Each takes as much memory as the register, so of the past lists only the last one asked for is kept. */
function slotOf(pool: Pool, edition: Edition): string {
  return isLatest(pool, edition) ? `latest list ${pool.id}` : "past list";
}

function editionRows(session: Session, edition: StoredEdition, slot: string): Promise<ListRow[]> {
  const load = async (): Promise<ListRow[]> => {
    // Most members have not played, and share their figures with many others.
    const decoded = new Map<string, Figures>();
    const rows = Array.from(await loadRows(session, edition), ([key, cells]): [number, Figures] => [
      key,
      decoded.get(cells) ?? decoded.set(cells, decodeRow(cells)).get(cells)!,
    ]);
    return named(await loadRegister(session), rows, edition);
  };
  const stamp = Math.max(session.registerVersion, edition.seq);
  return session.office.cached(session, `edition ${edition.id}`, stamp, load, slot);
}

/** `run` is the list, after the one before it if there is one. */
function oldRows(session: Session, pool: Pool, run: readonly Edition[]): Promise<ListRow[]> {
  const edition = run.at(-1)!;
  const load = async (): Promise<ListRow[]> => {
    const register = await loadRegister(session);
    return named(register, (await loadOldRows(session, pool, register, run)).at(-1)!, edition);
  };
  const key = `old list ${pool.id} ${edition.list}`;
  return session.office.cached(session, key, session.version, load, slotOf(pool, edition));
}

async function isBeforeEditions({ db }: Session, pool: Pool, { on, edition }: EditionQuery): Promise<boolean> {
  if (pool.opening === null || edition !== undefined) return false;
  if (pool.lastList === null || on === undefined) return pool.lastList === null;
  const editions = db.selectFrom("editions").select("id").where("pool", "=", pool.id).where("retracted", "is", null);
  return (await editions.where("list", "<=", on).limit(1).executeTakeFirst()) === undefined;
}

export async function findList(session: Session, query: EditionQuery): Promise<ShownList> {
  const pool = await loadPool(session, query.pool);
  if (await isBeforeEditions(session, pool, query)) {
    const { on } = query;
    const run = (await loadOldLists(session, pool)).filter(({ list }) => on === undefined || list <= on).slice(-2);
    if (run.length === 0) throw new Refusal(error("office.no-list-then", { date: formatDay(on!) }));
    return { pool, edition: run.at(-1)!, rows: () => oldRows(session, pool, run) };
  }
  const { edition } = await findEdition(session, query);
  const shown = editionOf(pool, edition);
  return { pool, edition: shown, rows: () => editionRows(session, edition, slotOf(pool, shown)) };
}

export function getEdition(office: Office, query: EditionQuery): Promise<Edition> {
  return office.read(async (session) => (await findList(session, query)).edition);
}

export function getList(office: Office, query: EditionQuery): Promise<PublishedList> {
  return office.read(async (session) => {
    const { edition, rows } = await findList(session, query);
    return { edition, rows: await rows() };
  });
}

/** What asks for this very list again. */
export function queryOf({ pool, list, origin, number }: Edition): EditionQuery {
  return { pool, on: list, edition: origin === "computed" ? number : undefined };
}

/** The old system's lists and then every edition, oldest first. */
export async function listPastLists(office: Office, pool: PoolName): Promise<Edition[]> {
  const old = await office.read(async (session) => loadOldLists(session, await loadPool(session, pool)));
  return [...old, ...(await listEditions(office, pool))];
}
