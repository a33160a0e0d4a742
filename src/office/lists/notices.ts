import type { Day, Message } from "../../chess/index.js";
import type { Office, Session, Writing } from "../office.js";
import { loadPool, type PoolName } from "../pools.js";
import type { ListTables } from "./tables.js";

/** Tells the public of what was done to published lists without a new edition. */
export interface ListNotice {
  /** `forward`: the lists stand, and a correction to them shows on the next. `retraction`: they were taken back. */
  readonly kind: ListTables["notices"]["kind"];
  readonly date: Day;
  /** The first and the last of the lists. */
  readonly first: Day;
  readonly last: Day;
  readonly cause: readonly Message[];
}

export async function addNotice(
  { db, seq, today: date }: Writing,
  pool: number,
  notice: Omit<ListNotice, "date">,
): Promise<ListNotice> {
  await db
    .insertInto("notices")
    .values({ pool, seq, date, ...notice, cause: JSON.stringify(notice.cause) })
    .execute();
  return { date, ...notice };
}

/** The last write that carried a correction past a list. */
export async function lastCarriedPast({ db }: Session, pool: number, list: Day): Promise<number | null> {
  const { seq } = await db
    .selectFrom("notices")
    .select((eb) => eb.fn.max<number | null>("seq").as("seq"))
    .where((eb) => eb.and({ pool, kind: "forward" }))
    .where("last", ">=", list)
    .executeTakeFirstOrThrow();
  return seq;
}

async function loadNotices(session: Session, poolName: PoolName): Promise<ListNotice[]> {
  const notices = await session.db
    .selectFrom("notices")
    .select(["kind", "date", "first", "last", "cause"])
    .where("pool", "=", (await loadPool(session, poolName)).id)
    .orderBy("seq", "desc")
    .execute();
  return notices.map((notice) => ({ ...notice, cause: JSON.parse(notice.cause) }));
}

/** The latest first. */
export function listNotices(office: Office, poolName: PoolName): Promise<readonly ListNotice[]> {
  return office.read((session) =>
    office.cached(session, `notices ${poolName}`, session.version, () => loadNotices(session, poolName)),
  );
}
