import { accepted, type Day, error, formatDay, message, Refusal } from "../chess/index.js";
import {
  type AppealRules,
  type Calendar,
  INFORMAL_APPEALS,
  type Rulebook,
  resolveSettings,
  type Setting,
  type Settings,
  type SettingsChange,
  type SettingTexts,
} from "../rating/index.js";
import type { Actor, Office, Session } from "./office.js";
import { nextId } from "./storage/queries.js";

/** One rating under one rulebook. All of it is public. */
export interface Pool {
  readonly id: number;
  readonly name: string;
  readonly rules: string;
  /** The date of the old system's list that the opening ratings are those of. */
  readonly opening: Day | null;
  /** Every setting as of the opening, defaults included. */
  readonly settings: SettingTexts;
  readonly changes: readonly SettingsChange[];
  /** The date of its latest published list. */
  readonly lastList: Day | null;
}

/** A pool's name. It may be left out while there is only one. */
export type PoolName = string | undefined;

export interface NewPool {
  readonly rules: string;
  /** By default, the rulebook's id. */
  readonly name?: string | undefined;
  readonly opening?: Day | null | undefined;
  readonly settings?: SettingTexts | undefined;
}

const POOL_NAME = /^[\p{L}\p{N}][\p{L}\p{N} ._+-]{0,59}$/u;

/** The pools as they were after a write; by default, as they are. */
export async function loadPools({ db, version }: Session, seq = version + 1): Promise<Pool[]> {
  const pools = await db
    .selectFrom("pools")
    .selectAll()
    .select((eb) =>
      eb
        .selectFrom("editions")
        .select((inner) => inner.fn.max("list").as("last"))
        .whereRef("editions.pool", "=", "pools.id")
        .where("retracted", "is", null)
        .as("lastList"),
    )
    .orderBy("id")
    .execute();
  const changes = await db
    .selectFrom("setting_changes")
    .selectAll()
    .where("seq", "<=", seq)
    .orderBy("from")
    .orderBy("seq")
    .execute();
  return pools.map(({ id, name, rules, opening, settings, lastList }) => ({
    id,
    name,
    rules,
    opening,
    settings: JSON.parse(settings),
    changes: changes
      .filter(({ pool }) => pool === id)
      .map((change) => ({ from: change.from, settings: JSON.parse(change.settings) })),
    lastList,
  }));
}

export function choosePool(pools: readonly Pool[], name: PoolName): Pool {
  const found = name === undefined ? pools : pools.filter((pool) => pool.name.toLowerCase() === name.toLowerCase());
  if (found.length === 1) return found[0]!;
  if (pools.length === 0) throw new Refusal(error("office.no-pool"));
  const known = pools.map((pool) => pool.name);
  throw new Refusal(
    name === undefined ? error("office.which-pool", { known }) : error("office.unknown-pool", { name, known }),
  );
}

export async function loadPool(session: Session, name: PoolName): Promise<Pool> {
  return choosePool(await loadPools(session), name);
}

export function rulebookOf(office: Pick<Office, "findRulebook">, { rules }: Pick<Pool, "rules">): Rulebook {
  const rulebook = office.findRulebook(rules);
  if (!rulebook) throw new Refusal(error("office.unknown-rulebook", { rules }));
  return rulebook;
}

export function appealRulesOf(office: Office, pool: Pool): AppealRules {
  return rulebookOf(office, pool).appeals ?? INFORMAL_APPEALS;
}

/** The settings of the list of a day. */
export function settingsOn(office: Office, pool: Pool, day: Day): Settings {
  const changes = pool.changes.filter(({ from }) => from <= day).map(({ settings }) => settings);
  return accepted(resolveSettings(rulebookOf(office, pool).settings, Object.assign({}, pool.settings, ...changes)));
}

export function calendarOf(office: Office, pool: Pool): Calendar {
  const rulebook = rulebookOf(office, pool);
  return rulebook.calendar(accepted(resolveSettings(rulebook.settings, pool.settings)).values);
}

export function listPools(office: Office): Promise<Pool[]> {
  return office.read((session) => loadPools(session));
}

export function getPool(office: Office, name: PoolName): Promise<Pool> {
  return office.read((session) => loadPool(session, name));
}

/** Refuses what `createPool` would, with no database. The defaults are spelt out, so that no release can move them. */
export function checkNewPool(rulebook: Rulebook, pool: NewPool): Pick<Pool, "name" | "rules" | "opening" | "settings"> {
  const { name = rulebook.id, opening = null } = pool;
  if (!POOL_NAME.test(name)) throw new Refusal(error("office.bad-pool-name", { name }));
  const { texts } = accepted(resolveSettings(rulebook.settings, pool.settings ?? {}));
  return { name, rules: rulebook.id, opening, settings: texts };
}

export function createPool(office: Office, actor: Actor, fields: NewPool): Promise<Pool> {
  return office.write(actor, async (writing) => {
    const { db, seq } = writing;
    const pool = checkNewPool(rulebookOf(office, fields), fields);
    const { name, rules } = pool;
    if ((await loadPools(writing)).some((other) => other.name.toLowerCase() === name.toLowerCase())) {
      throw new Refusal(error("office.pool-exists", { name }));
    }
    const id = await nextId(db, "pools");
    await db
      .insertInto("pools")
      .values({ ...pool, id, seq, settings: JSON.stringify(pool.settings) })
      .execute();
    writing.log(message("log.pool-created", { name, rules }), { pool: id });
    return loadPool(writing, name);
  });
}

export interface SettingsRequest extends SettingsChange {
  readonly pool?: PoolName;
  /** Lets the change reach lists that are published. */
  readonly correction?: boolean | undefined;
}

export function changeSettings(office: Office, actor: Actor, request: SettingsRequest): Promise<Pool> {
  return office.write(actor, async (writing) => {
    const { from, settings, correction } = request;
    const pool = await loadPool(writing, request.pool);
    const table = rulebookOf(office, pool).settings as Record<string, Setting>;
    const { problems } = resolveSettings(table, { ...settingsOn(office, pool, from).texts, ...settings });
    const faults = [...problems];
    for (const name of Object.keys(settings))
      if (table[name]?.fixed) faults.push(error("office.fixed-setting", { name }));
    if (!correction && pool.lastList !== null && from <= pool.lastList) {
      faults.push(error("office.setting-reaches-back", { list: formatDay(pool.lastList) }));
    }
    if (faults.length > 0) throw new Refusal(faults);
    const row = { pool: pool.id, seq: writing.seq, from, settings: JSON.stringify(settings) };
    await writing.db.insertInto("setting_changes").values(row).execute();
    const assignments = Object.entries(settings).map((entry) => entry.join("="));
    writing.log(message("log.settings-changed", { settings: assignments, from: formatDay(from) }), { pool: pool.id });
    return loadPool(writing, pool.name);
  });
}
