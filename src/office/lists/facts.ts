import {
  addDays,
  type Day,
  type Decision,
  type EarlierList,
  type Entrant,
  earlier,
  type Facts,
  later,
} from "../../chess/index.js";
import { instalmentsOf } from "../../identity/index.js";
import { eventReference, Ledger, Replay, type ReplayOptions, type Rulebook } from "../../rating/index.js";
import type { Session } from "../office.js";
import { calendarOf, type Pool, rulebookOf } from "../pools.js";
import { loadOpenings, type Opening } from "../register/records.js";
import { loadRegister, type Register } from "../register/register.js";
import { feeding, loadEvents, matchedEvent, type StoredEvent } from "../reports/stored-events.js";
import { batches, holding } from "../storage/queries.js";
import type { Tables } from "../storage/tables.js";
import { loadEarlierDates, loadEarlierRows } from "./old-lists.js";

/** A pool's facts as they are stored. */
export interface PoolFacts {
  readonly pool: Pool;
  readonly register: Register;
  readonly openings: ReadonlyMap<number, Opening>;
  /** The instalments of the accepted events, each under its event's key, in the order of the engine's events. */
  readonly reports: readonly Pick<StoredEvent, "id" | "event" | "players">[];
  readonly decisions: readonly Tables["decisions"][];
  readonly earlierLists: readonly EarlierList[];
  /** The date of its first published list. */
  readonly firstList: Day | null;
}

export function ratedInstalments(stored: StoredEvent): PoolFacts["reports"] {
  return instalmentsOf(stored, stored.id, stored.asItGoes).map((instalment) => ({ id: stored.id, ...instalment }));
}

/** Only those that an event can need: from the one in force at the earliest start. */
async function loadEarlierLists(
  session: Session,
  pool: Pool,
  register: Register,
  events: readonly StoredEvent[],
  seq: number | undefined,
): Promise<EarlierList[]> {
  if (pool.opening === null || events.length === 0) return [];
  const first = calendarOf(session.office, pool).inForce(events.map(({ event }) => event.start).reduce(earlier));
  const dates = await loadEarlierDates(session, pool.id, seq);
  const from = dates.findLast((date) => date <= first) ?? dates[0];
  if (from === undefined || first >= pool.opening) return [];
  return Array.from(await loadEarlierRows(session, pool.id, register, [from, pool.opening], seq), ([date, rows]) => ({
    date,
    ratings: new Map(Array.from(rows, ([key, [rating]]) => [register.person(key).id, rating])),
  })).sort((a, b) => a.date - b.date);
}

/** So few that their rows are gone before the collector would have to move them. */
const EVENTS_AT_ONCE = 50;

function isSameEntrant(a: Entrant, b: Entrant): boolean {
  for (const field in a) if (field !== "line" && a[field as keyof Entrant] !== b[field as keyof Entrant]) return false;
  return true;
}

/** Entrants would be half of a replay's memory, so a member's events share what their reports say alike. */
async function loadRatedEvents(session: Session, pool: Pool, seq: number | undefined): Promise<StoredEvent[]> {
  const accepted = session.db.selectFrom("events").select("id").where("state", "=", "accepted").orderBy("id");
  const rows = await accepted.where(holding("events", seq)).where(feeding(pool.id, seq)).execute();
  const latest = new Map<number | null, Entrant>();
  function shared(entrant: Entrant, key: number | null): Entrant {
    const known = latest.get(key);
    if (known && isSameEntrant(known, entrant)) return known;
    latest.set(key, known?.name === entrant.name ? { ...entrant, name: known.name } : entrant);
    return latest.get(key)!;
  }
  const events: StoredEvent[] = [];
  for (const ids of batches(
    rows.map(({ id }) => id),
    EVENTS_AT_ONCE,
  )) {
    for (const stored of await loadEvents(session, (eb) => eb("events.id", "in", ids), seq)) {
      const entrants = stored.event.entrants.map((entrant, at) => shared(entrant, stored.players[at]!));
      events.push({ ...stored, event: { ...stored.event, entrants } });
    }
  }
  return events;
}

/** The facts that held after a write; by default, those that hold now. */
export async function loadFacts(session: Session, pool: Pool, seq?: number): Promise<PoolFacts> {
  const { db } = session;
  const { first } = await db
    .selectFrom("editions")
    .select((eb) => eb.fn.min<Day | null>("list").as("first"))
    .where("pool", "=", pool.id)
    .where("retracted", "is", null)
    .executeTakeFirstOrThrow();
  const events = await loadRatedEvents(session, pool, seq);
  const register = await loadRegister(session, seq);
  return {
    pool,
    register,
    earlierLists: await loadEarlierLists(session, pool, register, events, seq),
    openings: await loadOpenings(session, pool.id, seq),
    reports: events.flatMap(ratedInstalments),
    decisions: await db
      .selectFrom("decisions")
      .selectAll()
      .where("pool", "=", pool.id)
      .where(holding("decisions", seq))
      .orderBy("id")
      .execute(),
    firstList: first,
  };
}

/** The facts as the engine takes them. A decision on an event that is held or withdrawn rests with it. */
export function engineFacts(stored: PoolFacts): Facts {
  const { register, openings, reports, decisions, earlierLists } = stored;
  const events = new Map(reports.map(({ id, event }) => [id, event]));
  return {
    players: register.players(openings),
    earlierLists,
    events: reports.map((instalment) => matchedEvent(instalment, register)),
    decisions: decisions.flatMap(({ date, kind, member, report, value }): Decision[] => {
      const event = report === null ? null : events.get(report);
      if (event === undefined) return [];
      const player = member === null ? null : register.person(member).id;
      const named = { event: event && eventReference(event), eventKey: report };
      return [{ date, kind, player, ...named, value, note: null, file: null, line: null }];
    }),
  };
}

export interface ReplayRequest extends Pick<ReplayOptions, "onAgeTest"> {
  /** Dates the only list of a pool that has nothing to date one by. */
  readonly day?: Day;
  /** In place of the stored ones. */
  readonly facts?: Facts;
}

/** A replay that stands on the pool's opening. */
export function startReplay(session: Session, stored: PoolFacts, request: ReplayRequest = {}): Replay {
  const { pool, firstList } = stored;
  const { day = session.today, facts = engineFacts(stored), onAgeTest } = request;
  const rulebook: Rulebook = rulebookOf(session.office, pool);
  const options = { settings: pool.settings, changes: pool.changes, ledger: new Ledger(facts), onAgeTest };
  const replay = new Replay(rulebook, facts, { ...options, opening: pool.opening });
  const { opening } = replay.schedule;
  // An event that waits for an end far ahead doesn't date a pool's first list.
  const isDated =
    opening !== null &&
    (pool.opening !== null || opening < replay.calendar.listFor(addDays(later(day, session.today), 1)));
  if (isDated && (firstList === null || opening < firstList)) return replay;
  // A published list stays a list, even once all that fell on it has been withdrawn.
  const first = firstList ?? calendarOf(session.office, pool).inForce(day);
  return new Replay(rulebook, facts, { ...options, on: addDays(first, -1) });
}
