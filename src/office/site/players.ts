import { type Day, error, Refusal } from "../../chess/index.js";
import { type HistoryEntry, loadHistory } from "../lists/history.js";
import type { Office, Session } from "../office.js";
import type { Pool } from "../pools.js";
import { registerAround } from "../register/lookup.js";
import { type PublicMember, publicMember } from "../register/members.js";
import { type MemberRecord, recordsWhere } from "../register/records.js";
import { Register } from "../register/register.js";
import { type Placement, placer } from "../reports/placement.js";
import { storedEventOf } from "../reports/stored-events.js";
import { holding, selectAmong } from "../storage/queries.js";

export interface PlayedEvent extends Placement {
  readonly id: number;
  readonly name: string;
  readonly start: Day;
  readonly end: Day;
}

/** Public. */
export interface Profile {
  readonly member: PublicMember;
  /** Their row on the latest edition of every list that has them, oldest first. */
  readonly history: readonly HistoryEntry[];
  /** The accepted ones, the latest first. */
  readonly events: readonly PlayedEvent[];
}

/** By key, each once for each of its lists. One that the pool doesn't rate has none. */
async function placeEvents(session: Session, pool: Pool, ids: readonly number[]): Promise<[number, PlayedEvent[]][]> {
  const rows = await selectAmong(ids, (some) =>
    session.db
      .selectFrom("events")
      .innerJoin("report_pools", "report_pools.report", "events.id")
      .selectAll("events")
      .where("events.id", "in", some)
      .where((eb) => eb.and({ state: "accepted", pool: pool.id }))
      .where(holding("events"))
      .where(holding("report_pools"))
      .execute(),
  );
  const place = await placer(session, [pool], rows);
  const placed = new Map(rows.map((row) => [row.id, row]));
  return ids.map((id) => {
    const row = placed.get(id);
    const lists = row ? place({ ...storedEventOf(row), pools: [pool.id] }) : [];
    return [id, lists.map((placement) => ({ id, name: row!.name, start: row!.start, end: row!.end, ...placement }))];
  });
}

/** Those who played together are looked up together, so an event is placed once for all of them. */
async function eventsOf(session: Session, pool: Pool, keys: readonly number[]): Promise<PlayedEvent[]> {
  const { db, office, version } = session;
  const entries = db.selectFrom("entries").select("report").where("member", "in", keys).where("current", "=", 1);
  const ids = [...new Set((await entries.execute()).map(({ report }) => report))];
  const none = async () => new Map<number, PlayedEvent[]>();
  // The caller read the pool earlier, perhaps before a publication that this session sees.
  const known = await office.cached(session, JSON.stringify(pool), version, none, `events ${pool.id}`);
  const unknown = ids.filter((id) => !known.has(id));
  if (unknown.length > 0) for (const [id, placed] of await placeEvents(session, pool, unknown)) known.set(id, placed);
  return ids.flatMap((id) => known.get(id)!).sort((a, b) => b.end - a.end || b.id - a.id || b.list - a.list);
}

/** Few records have been merged, and one query tells. */
async function recordsOf(session: Session, id: string): Promise<{ named: MemberRecord; register: Register }> {
  const [named] = await recordsWhere(session, "id", [id]);
  if (!named) throw new Refusal(error("office.unknown-player", { player: id }));
  const isAlone = named.mergedInto === null && (await recordsWhere(session, "merged_into", [named.key])).length === 0;
  return { named, register: isAlone ? new Register([named]) : await registerAround(session, [named.key]) };
}

interface Loaded {
  readonly profile: Profile;
  /** Null unless the person has just this one. */
  readonly record: MemberRecord | null;
}

export async function loadProfile(session: Session, id: string, pool: Pool): Promise<Loaded> {
  const { named, register } = await recordsOf(session, id);
  const person = register.person(named.key);
  const history = await loadHistory(session, pool, register, person.key);
  const events = await eventsOf(
    session,
    pool,
    register.records.map(({ key }) => key),
  );
  const profile = { member: publicMember(person, session.today), history, events };
  return { profile, record: register.records.length === 1 ? person : null };
}

/** By id alone, so that no visitor's guess at a name loads the whole register. It follows a merge. */
export function getProfile(office: Office, id: string, pool: Pool): Promise<Profile> {
  return office.read(async (session) => (await loadProfile(session, id, pool)).profile);
}
