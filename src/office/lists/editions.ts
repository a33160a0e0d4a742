import { type Day, error, formatDay, type Message, Refusal } from "../../chess/index.js";
import type { SettingTexts } from "../../rating/index.js";
import type { Office, Session } from "../office.js";
import { loadPool, type Pool, type PoolName } from "../pools.js";
import { asId } from "../storage/queries.js";
import type { Tables } from "../storage/tables.js";

export type StoredEdition = Tables["editions"];

/** One printing of a list, or a list of the old system. All of it is public. */
export interface Edition {
  readonly pool: string;
  readonly rules: string;
  readonly rulesVersion: number;
  readonly list: Day;
  readonly origin: "computed" | "opening" | "imported";
  /** From 1. A list of the old system has 0, and its own date as that of publication. */
  readonly number: number;
  readonly published: Day;
  readonly appealsUntil: Day | null;
  /** Why a revision made it; empty for one that was published in its turn. */
  readonly cause: readonly Message[];
  readonly settings: SettingTexts;
  /** True if it was taken back, and so is no longer official. */
  readonly retracted: boolean;
}

export interface EditionQuery {
  readonly pool?: PoolName;
  /** Means the published list in force on this day. By default, the latest. */
  readonly on?: Day | undefined;
  /** By default, the latest. Only its number and its own date find a retracted one. */
  readonly edition?: number | undefined;
}

export function editionOf(pool: Pool, stored: StoredEdition): Edition {
  return {
    pool: pool.name,
    rules: pool.rules,
    rulesVersion: stored.rules_version,
    list: stored.list,
    origin: "computed",
    number: stored.number,
    published: stored.published,
    appealsUntil: stored.appeals_until,
    cause: JSON.parse(stored.cause ?? "[]"),
    settings: JSON.parse(stored.settings),
    retracted: stored.retracted !== null,
  };
}

function allEditions({ db }: Session, pool: number) {
  return db.selectFrom("editions").selectAll().where("pool", "=", pool);
}

/** Those that stand, by list and then number. */
export function loadEditions(session: Session, pool: number, list?: Day): Promise<StoredEdition[]> {
  const query = allEditions(session, pool).where("retracted", "is", null).orderBy("list").orderBy("number");
  return (list === undefined ? query : query.where("list", "=", list)).execute();
}

/** The highest number that an edition of each list has had. */
export async function loadLastNumbers({ db }: Session, pool: number): Promise<Map<Day, number>> {
  const query = db.selectFrom("editions").select(["list", "number"]).where("pool", "=", pool).orderBy("number");
  return new Map((await query.execute()).map(({ list, number }) => [list, number]));
}

/** The latest edition of each list, by date. */
export async function latestEditions(session: Session, pool: number): Promise<StoredEdition[]> {
  return (await loadEditions(session, pool)).filter(({ list }, index, all) => all[index + 1]?.list !== list);
}

export async function findEdition(
  session: Session,
  query: EditionQuery,
): Promise<{ pool: Pool; edition: StoredEdition }> {
  const pool = await loadPool(session, query.pool);
  const { on = pool.lastList, edition: number } = query;
  const ofPool = allEditions(session, pool.id);
  const numbered = (list: Day): Promise<StoredEdition | undefined> =>
    ofPool.where("list", "=", list).where("number", "=", asId(number!)).executeTakeFirst();
  const exact = on === null || number === undefined ? undefined : await numbered(on);
  if (exact) return { pool, edition: exact };
  if (on === null || pool.lastList === null) throw new Refusal(error("office.nothing-published", { pool: pool.name }));
  const latest = await ofPool
    .where("retracted", "is", null)
    .where("list", "<=", on)
    .orderBy("list", "desc")
    .orderBy("number", "desc")
    .limit(1)
    .executeTakeFirst();
  if (!latest) throw new Refusal(error("office.no-list-then", { date: formatDay(on) }));
  const edition = number === undefined ? latest : await numbered(latest.list);
  if (edition) return { pool, edition };
  throw new Refusal(
    error("office.unknown-edition", { list: formatDay(latest.list), number: number!, editions: latest.number }),
  );
}

/** Every edition of every list of a pool, the retracted ones too, oldest first. */
export function listEditions(office: Office, poolName: PoolName): Promise<Edition[]> {
  return office.read(async (session) => {
    const pool = await loadPool(session, poolName);
    const editions = await allEditions(session, pool.id).orderBy("list").orderBy("number").execute();
    return editions.map((edition) => editionOf(pool, edition));
  });
}
