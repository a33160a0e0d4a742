// An event is what is rated. Its key is the id of its first report, and a held report stands as an event of its own.

import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import {
  type ChessEvent,
  type Day,
  error,
  groupBy,
  type MatchedEvent,
  Refusal,
  UNKNOWN_GUEST,
} from "../../chess/index.js";
import type { Part, WholeEvent } from "../../identity/index.js";
import { recogniseEvents } from "../calendar/attachments.js";
import type { Session, Writing } from "../office.js";
import type { Register } from "../register/register.js";
import { asId, batches, holding, insertAll, nextId, selectAmong } from "../storage/queries.js";
import type { Tables } from "../storage/tables.js";
import { eventOfRow, headingOf, saveCrosstables } from "./crosstables.js";

/** In `players`. Members' keys start at 1. */
export const GUEST = 0;

/** For each entrant a member's key, GUEST, or null while that is open. */
export interface StoredEvent extends WholeEvent<number | null> {
  readonly id: number;
  readonly state: Tables["events"]["state"];
  /** Null while its games are not stored. */
  readonly crosstable: number | null;
  /** The day from which it is rated as it goes. */
  readonly asItGoes: Day | null;
}

export type EventFilter = (eb: ExpressionBuilder<Tables, "events">) => Expression<SqlBool>;

export function feeding(pool: number, seq?: number): EventFilter {
  return (eb) =>
    eb(
      "events.id",
      "in",
      eb.selectFrom("report_pools").select("report").where("pool", "=", pool).where(holding("report_pools", seq)),
    );
}

/** The events that one of these members is entered in. */
export function involving(keys: readonly number[]): EventFilter {
  return (eb) =>
    eb(
      "events.id",
      "in",
      eb.selectFrom("entries").select("report").where("member", "in", keys).where("current", "=", 1),
    );
}

/** An event that came whole in its first report stores no parts. */
function onlyPart(id: number, { reported, end, games }: ChessEvent): Part {
  return { report: id, reported, end, lastGame: null, games: games.length };
}

/** Without a crosstable, the event has its details and its parts' dates, and no games. */
export function storedEventOf(row: Tables["events"], table?: Omit<Tables["crosstables"], "id">): StoredEvent {
  const { id, state, crosstable, as_it_goes: asItGoes } = row;
  const event = eventOfRow(row, table);
  const parts = row.parts === null ? [onlyPart(id, event)] : JSON.parse(row.parts);
  return { id, state, crosstable, asItGoes, event, players: JSON.parse(row.players), parts };
}

/** The events as they were after a write, by key. */
export async function loadEvents({ db }: Session, filter: EventFilter, seq?: number): Promise<StoredEvent[]> {
  const rows = await db
    .selectFrom("events")
    .where(holding("events", seq))
    .where(filter)
    .innerJoin("crosstables", "crosstables.id", "events.crosstable")
    .selectAll("events")
    .select(["entrants", "byes", "games"])
    .execute();
  return rows.map((row) => storedEventOf(row, row)).sort((a, b) => a.id - b.id);
}

export function loadEventsAmong(session: Session, ids: Iterable<number>): Promise<StoredEvent[]> {
  return selectAmong(ids, (some) => loadEvents(session, (eb) => eb("events.id", "in", some)));
}

/** By its key, or by the id of any of its reports. */
export async function loadEvent(session: Session, id: number): Promise<StoredEvent> {
  const report = await session.db
    .selectFrom("reports")
    .select("event")
    .where("id", "=", asId(id))
    .where(holding("reports"))
    .executeTakeFirst();
  const [event] = await loadEventsAmong(session, [report?.event ?? asId(id)]);
  if (!event) throw new Refusal(error("office.unknown-report", { id: String(id) }));
  return event;
}

/** The pools that each of these events feeds. */
export async function poolsOfEvents({ db }: Session, ids: readonly number[]): Promise<(event: number) => number[]> {
  const links = await selectAmong(ids, (batch) =>
    db
      .selectFrom("report_pools")
      .select(["report", "pool"])
      .where("report", "in", batch)
      .where(holding("report_pools"))
      .orderBy("pool")
      .execute(),
  );
  const byEvent = groupBy(links, ({ report }) => report);
  return (event) => byEvent.get(event)?.map(({ pool }) => pool) ?? [];
}

export function feedPools(
  { db, seq }: Writing,
  events: readonly { readonly id: number; readonly pools: readonly number[] }[],
): Promise<void> {
  const links = events.flatMap(({ id, pools }) => pools.map((pool) => ({ report: id, pool, seq, until: null })));
  return insertAll(db, "report_pools", links);
}

/** An entrant who is still open stands as a guest. */
export function matchedEvent(
  { event, players }: Pick<StoredEvent, "event" | "players">,
  register: Register,
): MatchedEvent & { readonly players: number[] } {
  return { event, players: players.map((key) => (key ? register.indexOf(key) : UNKNOWN_GUEST)) };
}

/** Ends the present versions of events. Of two versions in one write only the last is kept. */
export async function endEvents({ db, seq }: Writing, keys: readonly number[]): Promise<void> {
  for (const ids of batches(keys)) {
    await db.deleteFrom("events").where("id", "in", ids).where("seq", "=", seq).execute();
    await db.updateTable("events").set({ until: seq }).where("id", "in", ids).where(holding("events")).execute();
    await db.updateTable("entries").set({ current: 0 }).where("report", "in", ids).execute();
  }
}

/** Adds events, or new versions of them. */
export async function saveEvents(writing: Writing, events: readonly StoredEvent[]): Promise<void> {
  const { db, seq } = writing;
  let nextTable = await nextId(db, "crosstables");
  const kept = events.map((stored) => ({ ...stored, crosstable: stored.crosstable ?? nextTable++ }));
  await saveCrosstables(
    writing,
    kept.filter((_, index) => events[index]!.crosstable === null),
  );
  await endEvents(
    writing,
    events.map(({ id }) => id),
  );
  const rows = kept.map(({ id, state, crosstable, asItGoes, event, players, parts }) => {
    const [first] = parts;
    const isWhole = parts.length === 1 && first!.report === id && first!.lastGame === null && first!.end === event.end;
    const texts = { players: JSON.stringify(players), parts: isWhole ? null : JSON.stringify(parts) };
    return { id, seq, until: null, state, crosstable, as_it_goes: asItGoes, ...headingOf(event), ...texts };
  });
  await insertAll(db, "events", rows);
  await recogniseEvents(writing, rows);

  const entries = events.flatMap(({ id, players }) =>
    [...new Set(players)].flatMap((member) => (member ? { member, report: id, current: 1 as const } : [])),
  );
  for (const batch of batches(entries)) {
    await db
      .insertInto("entries")
      .values(batch)
      .onConflict((conflict) => conflict.columns(["member", "report"]).doUpdateSet({ current: 1 }))
      .execute();
  }
}
