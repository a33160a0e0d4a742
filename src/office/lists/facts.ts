import {
  addDays,
  type ChessEvent,
  createEvent,
  type Day,
  type Decision,
  type Facts,
  groupBy,
} from "../../chess/index.js";
import { eventReference, Ledger, Replay, type ReplayOptions, type Rulebook } from "../../rating/index.js";
import type { Session } from "../office.js";
import { calendarOf, type Pool, rulebookOf } from "../pools.js";
import { loadOpenings, type Opening } from "../register/records.js";
import { loadRegister, type Register } from "../register/register.js";
import { feeding, loadEvents, matchedEvent, type StoredReport } from "../reports/stored.js";
import { holding } from "../storage/queries.js";
import type { Tables } from "../storage/tables.js";

/** A pool's facts as they are stored. */
export interface PoolFacts {
  readonly pool: Pool;
  readonly register: Register;
  readonly openings: ReadonlyMap<number, Opening>;
  /** The accepted ones, in the order of the engine's events. */
  readonly reports: readonly Pick<StoredReport, "id" | "event" | "players">[];
  readonly decisions: readonly Tables["decisions"][];
  /** The date of its first published list. */
  readonly firstList: Day | null;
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
  return {
    pool,
    register: await loadRegister(session, seq),
    openings: await loadOpenings(session, pool.id, seq),
    reports: await loadEvents(session, (eb) => eb.and([eb("state", "=", "accepted"), feeding(pool.id, seq)(eb)]), seq),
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

/**
 * The engine finds a decision's event by name and start. If a later report shares both, the event
 * that was meant is set apart by trailing spaces, which no reader sees.
 */
function decidedEvents({ reports, decisions }: PoolFacts): Map<number, ChessEvent> {
  const decided = new Set(decisions.map(({ report }) => report));
  const events = new Map<number, ChessEvent>();
  const starts = new Set(reports.flatMap(({ id, event }) => (decided.has(id) ? event.start : [])));
  const rivals = reports.filter(({ event }) => starts.has(event.start));
  for (const group of groupBy(rivals, ({ event }) => eventReference(event).toLowerCase()).values()) {
    for (const [index, { id, event }] of group.entries()) {
      if (decided.has(id))
        events.set(
          id,
          group.length === 1 ? event : createEvent({ ...event, name: event.name + " ".repeat(index + 1) }),
        );
    }
  }
  return events;
}

/** The facts as the engine takes them. A decision on an event that is held or withdrawn rests with it. */
export function engineFacts(stored: PoolFacts): Facts {
  const { register, openings, reports, decisions } = stored;
  const events = decidedEvents(stored);
  return {
    players: register.players(openings),
    events: reports.map(({ id, event, players }) =>
      matchedEvent({ event: events.get(id) ?? event, players }, register),
    ),
    decisions: decisions.flatMap(({ date, kind, member, report, value }): Decision[] => {
      const event = report === null ? null : events.get(report);
      if (event === undefined) return [];
      const player = member === null ? null : register.person(member).id;
      return [{ date, kind, player, event: event && eventReference(event), value, note: null, file: null, line: null }];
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
  if (opening !== null && (firstList === null || opening < firstList)) return replay;
  // A published list stays a list, even once all that fell on it has been withdrawn.
  const first = firstList ?? calendarOf(session.office, pool).inForce(day);
  return new Replay(rulebook, facts, { ...options, opening: addDays(first, -1) });
}
