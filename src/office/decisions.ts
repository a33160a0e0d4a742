import {
  type Day,
  type Decision,
  error,
  formatDay,
  groupBy,
  hasErrors,
  message,
  type Player,
  Refusal,
} from "../chess/index.js";
import { instalmentOf, matchDecisions } from "../identity/index.js";
import { checkDecisions, eventReference, listOfDecision } from "../rating/index.js";
import { type Actor, type Office, requireWhy, type Session, type Writing } from "./office.js";
import { calendarOf, loadPool, loadPools, type Pool, type PoolName, rulebookOf } from "./pools.js";
import { findPerson, registerAround } from "./register/lookup.js";
import { loadRegister } from "./register/register.js";
import { type Placement, placer, standingOf } from "./reports/placement.js";
import { feeding, loadEvent, loadEvents, loadEventsAmong, type StoredEvent } from "./reports/stored-events.js";
import { asId, holding, insertAll, nextId } from "./storage/queries.js";
import type { Tables } from "./storage/tables.js";

/** Only `note` is private. */
export interface DecisionView extends Placement {
  readonly id: number;
  readonly date: Day;
  readonly kind: string;
  readonly player: string | null;
  readonly playerName: string | null;
  readonly playerTitle: Player["title"];
  /** The key of the event that it names. */
  readonly report: number | null;
  readonly event: string | null;
  readonly value: string | null;
  readonly note: string | null;
  readonly revoked: boolean;
  /** True if its event is withdrawn, so that it has no effect. */
  readonly lapsed: boolean;
}

type StoredDecision = Tables["decisions"];

async function viewsOf(session: Session, pool: Pool, decisions: readonly StoredDecision[]): Promise<DecisionView[]> {
  const register = await registerAround(
    session,
    decisions.flatMap(({ member }) => member ?? []),
  );
  const named = await loadEventsAmong(
    session,
    decisions.flatMap(({ report }) => report ?? []),
  );
  const events = new Map(named.map((event) => [event.id, event]));
  const place = await placer(session, [pool], named);
  const listOf = (event: StoredEvent, kind: string, date: Day): Day | null => {
    const instalments = event.parts.map((part) => instalmentOf(event.event, part, event.asItGoes));
    const lists = place.parts({ ...event, pools: [pool.id] }).map((placements) => placements[0]!.list);
    return listOfDecision(rulebookOf(session.office, pool).decisions![kind]!, date, instalments, lists);
  };
  const calendar = calendarOf(session.office, pool);
  return decisions.map(({ id, date, kind, member, report, value, note, until }) => {
    const event = report === null ? undefined : events.get(report);
    const list = (event && listOf(event, kind, date)) ?? calendar.listFor(date);
    const person = member === null ? null : register.person(member);
    const placement = { pool: pool.name, list, standing: standingOf(pool, list) };
    return {
      id,
      date,
      kind,
      player: person?.id ?? null,
      playerName: person?.name ?? null,
      playerTitle: person?.title ?? null,
      report,
      event: event?.event.name ?? null,
      value,
      note,
      revoked: until !== null,
      lapsed: event?.state === "withdrawn",
      ...placement,
    };
  });
}

/** The events that decisions may name. A held copy or correction must not make an accepted event's name ambiguous. */
async function nameableEvents(session: Session, pool: Pool, only?: number): Promise<StoredEvent[]> {
  const reports = await loadEvents(session, (eb) => {
    const live = eb.and([eb("state", "in", ["accepted", "held"]), feeding(pool.id)(eb)]);
    return only === undefined ? live : eb.and([live, eb("events.id", "=", only)]);
  });
  const accepted = new Set(reports.flatMap(({ state, event }) => (state === "accepted" ? eventReference(event) : [])));
  return reports.filter(({ state, event }) => state === "accepted" || !accepted.has(eventReference(event)));
}

/** Checks decisions against the rulebook, the register and the pool's events, and puts keys in the place of names. */
async function resolve(
  writing: Writing,
  pool: Pool,
  decisions: readonly Decision[],
  report?: number,
): Promise<Omit<StoredDecision, "id">[]> {
  const register = await loadRegister(writing);
  const records = decisions.map(({ player }) => (player === null ? undefined : register.recordWithId(player)));
  const current = decisions.map((decision, index) =>
    records[index] ? { ...decision, player: register.person(records[index].key).id } : decision,
  );
  const matched = matchDecisions(current, register.people);
  if (hasErrors(matched.problems)) throw new Refusal(matched.problems);
  const named = decisions.some(({ event }) => event !== null) ? await nameableEvents(writing, pool, report) : [];
  const checked = checkDecisions(
    rulebookOf(writing.office, pool),
    matched.value,
    register.people,
    named.map(({ event }) => event),
  );
  if (hasErrors(checked.problems)) throw new Refusal(checked.problems);

  const rulings = new Map(checked.value.map((ruling) => [ruling.decision, ruling]));
  return matched.value.map((decision, index) => {
    const { player, event } = rulings.get(decision)!;
    const { date, kind, value, note } = decision;
    const member = records[index]?.key ?? (player === null ? null : register.people[player]!.key);
    return {
      seq: writing.seq,
      until: null,
      pool: pool.id,
      date,
      kind,
      member,
      report: event === null ? null : named[event]!.id,
      value,
      note,
    };
  });
}

export interface DecisionImport {
  readonly added: readonly DecisionView[];
  /** How many the office had already, and so did not add again. */
  readonly known: number;
}

async function enter(
  writing: Writing,
  pool: Pool,
  decisions: readonly Decision[],
  report?: number,
): Promise<DecisionImport> {
  const { db } = writing;
  const substance = ({ date, kind, member, report, value }: Omit<StoredDecision, "id">): string =>
    JSON.stringify([date, kind, member, report, value]);
  const standing = groupBy(
    await db.selectFrom("decisions").selectAll().where("pool", "=", pool.id).where(holding("decisions")).execute(),
    substance,
  );
  const firstId = await nextId(db, "decisions");
  const fresh = (await resolve(writing, pool, decisions, report))
    .filter((decision) => !standing.get(substance(decision))?.pop())
    .map((decision, index) => ({ ...decision, id: firstId + index }));
  await insertAll(db, "decisions", fresh);
  for (const { id, kind, date, member, report } of fresh) {
    writing.log(message("log.decision-entered", { id: String(id), kind, date: formatDay(date) }), {
      pool: pool.id,
      member,
      report,
    });
  }
  return { added: await viewsOf(writing, pool, fresh), known: decisions.length - fresh.length };
}

/** Importing a table again adds only its new rows. */
export function importDecisions(
  office: Office,
  actor: Actor,
  decisions: readonly Decision[],
  poolName?: PoolName,
): Promise<DecisionImport> {
  return office.write(actor, async (writing) => enter(writing, await loadPool(writing, poolName), decisions));
}

export interface NewDecision extends Partial<Pick<Decision, "date" | "player" | "event" | "value" | "note">> {
  readonly kind: string;
  readonly pool?: PoolName;
  /** Names the event by its key or by any of its reports, in place of `event`. */
  readonly report?: number | undefined;
}

/** Its date is today by default. */
export async function enterWithin(writing: Writing, fields: NewDecision): Promise<DecisionView> {
  const { kind, date = writing.today, player = null, value = null, note = null, report } = fields;
  const named = report === undefined ? undefined : await loadEvent(writing, report);
  const event = named ? eventReference(named.event) : (fields.event ?? null);
  const decision = { date, kind, player, event, value, note, file: null, line: null };
  const { added } = await enter(writing, await loadPool(writing, fields.pool), [decision], named?.id);
  if (added.length === 0) throw new Refusal(error("office.decision-known"));
  return added[0]!;
}

export function enterDecision(office: Office, actor: Actor, fields: NewDecision): Promise<DecisionView> {
  return office.write(actor, (writing) => enterWithin(writing, fields));
}

export async function revokeDecision(office: Office, actor: Actor, id: number): Promise<DecisionView> {
  requireWhy(actor);
  return office.write(actor, async (writing) => {
    const { db, seq } = writing;
    const decision = await db.selectFrom("decisions").selectAll().where("id", "=", asId(id)).executeTakeFirst();
    if (!decision) throw new Refusal(error("office.unknown-decision", { id: String(id) }));
    if (decision.until !== null) throw new Refusal(error("office.decision-revoked", { id: String(id) }));
    await db.updateTable("decisions").set({ until: seq }).where("id", "=", id).execute();
    writing.log(message("log.decision-revoked", { id: String(id) }), decision);
    const pool = (await loadPools(writing)).find((candidate) => candidate.id === decision.pool)!;
    return (await viewsOf(writing, pool, [{ ...decision, until: seq }]))[0]!;
  });
}

/** In the order of entry, revoked ones too. */
export function listDecisions(
  office: Office,
  query: { pool?: PoolName; player?: string | undefined } = {},
): Promise<DecisionView[]> {
  return office.read(async (session) => {
    const pool = await loadPool(session, query.pool);
    let chosen = session.db.selectFrom("decisions").selectAll().where("pool", "=", pool.id).orderBy("id");
    if (query.player !== undefined)
      chosen = chosen.where("member", "in", (await findPerson(session, query.player)).keys);
    return viewsOf(session, pool, await chosen.execute());
  });
}
