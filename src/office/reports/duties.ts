import { addMonths, error, type Message, message, Refusal } from "../../chess/index.js";
import type { Cell, Duty } from "../../rating/index.js";
import type { Actor, Office, Session } from "../office.js";
import { loadPools, type Pool, rulebookOf } from "../pools.js";
import { holding, selectAmong } from "../storage/queries.js";
import { registerOf } from "./events.js";
import type { Review } from "./stored.js";
import { loadEvent, loadEvents, matchedEvent, poolsOfEvents, type StoredEvent } from "./stored-events.js";

/** Something that a regulation asks for because of an event. */
export interface EventDuty extends Duty {
  readonly report: number;
  readonly event: string;
  readonly done: boolean;
}

/** The desk stops reminding of a duty this long after its event. */
const MONTHS_OF_REMINDING = 12;

export async function dutiesOf(
  session: Session,
  pools: readonly Pool[],
  reports: readonly StoredEvent[],
): Promise<EventDuty[]> {
  const register = await registerOf(session, reports);
  const marks = await selectAmong(
    reports.map(({ id }) => id),
    (ids) => session.db.selectFrom("duties_done").selectAll().where("report", "in", ids).execute(),
  );
  const poolsOf = await poolsOfEvents(
    session,
    reports.map(({ id }) => id),
  );
  const registrations = await selectAmong(
    reports.map(({ id }) => id),
    (ids) =>
      session.db
        .selectFrom("attachments")
        .innerJoin("registrations", "registrations.id", "attachments.registration")
        .select(["report", "registered"])
        .where("report", "in", ids)
        .execute(),
  );
  const registeredOn = new Map(registrations.map(({ report, registered }) => [report, registered]));
  const done = new Set(marks.map(({ report, code }) => `${report} ${code}`));
  return reports.flatMap((report) => {
    const rulebooks = new Set(
      pools.filter(({ id }) => poolsOf(report.id).includes(id)).map((pool) => rulebookOf(session.office, pool)),
    );
    const notice = report.event.start - (registeredOn.get(report.id) ?? Infinity);
    const met = [...rulebooks].map(
      (rulebook) => rulebook.notice && notice >= rulebook.notice.days && rulebook.notice.duty,
    );
    return [...rulebooks]
      .flatMap((rulebook) => rulebook.duties?.(matchedEvent(report, register), register.people) ?? [])
      .map((duty) => ({
        ...duty,
        report: report.id,
        event: report.event.name,
        done: met.includes(duty.code) || done.has(`${report.id} ${duty.code}`),
      }));
  });
}

async function dutiesOfReport(session: Session, id: number): Promise<EventDuty[]> {
  return dutiesOf(session, await loadPools(session), [await loadEvent(session, id)]);
}

export function listDuties(office: Office, id: number): Promise<EventDuty[]> {
  return office.read((session) => dutiesOfReport(session, id));
}

export async function loadOpenDuties(session: Session): Promise<EventDuty[]> {
  const pools = (await loadPools(session)).filter((pool) => rulebookOf(session.office, pool).duties);
  if (pools.length === 0) return [];
  const since = addMonths(session.today, -MONTHS_OF_REMINDING);
  const recent = await loadEvents(session, (eb) => eb.and([eb("state", "=", "accepted"), eb("end", ">=", since)]));
  const reviews = await selectAmong(
    recent.map(({ id }) => id),
    (ids) =>
      session.db
        .selectFrom("reports")
        .select(["event", "review"])
        .where("event", "in", ids)
        .where(holding("reports"))
        .execute(),
  );
  const present = new Set(
    reviews.flatMap(({ event, review }) => ((JSON.parse(review) as Review).history ? [] : event)),
  );
  const duties = await dutiesOf(
    session,
    pools,
    recent.filter(({ id }) => present.has(id)),
  );
  return duties.filter(({ done }) => !done);
}

/** Marks an event's duties as met: the one with this code, or all of them. */
export function completeDuties(office: Office, actor: Actor, id: number, code?: string): Promise<EventDuty[]> {
  return office.write(actor, async (writing) => {
    const open = (await dutiesOfReport(writing, id)).filter(
      (duty) => !duty.done && (code === undefined || duty.code === code),
    );
    if (open.length === 0) throw new Refusal(error("office.no-open-duty", { id: String(id) }));
    for (const duty of open) {
      await writing.db
        .insertInto("duties_done")
        .values({ report: duty.report, code: duty.code, seq: writing.seq })
        .execute();
      writing.log(message("log.duty-done", { duty: message(duty.code, duty.values) }), { report: id });
    }
    return dutiesOfReport(writing, id);
  });
}

export interface DerivedTable {
  readonly name: string;
  readonly title: Message;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

/** The tables that the regulations of an event's pools derive from it, such as a conversion of scores. Public. */
export function getEventTables(office: Office, id: number): Promise<DerivedTable[]> {
  return office.read(async (session) => {
    const { event, id: key } = await loadEvent(session, id);
    const fed = (await poolsOfEvents(session, [key]))(key);
    const pools = (await loadPools(session)).filter((pool) => fed.includes(pool.id));
    const tables = new Map(pools.flatMap((pool) => Object.entries(rulebookOf(office, pool).eventTables ?? {})));
    return Array.from(tables, ([name, table]) => ({
      name,
      title: table.title,
      columns: table.columns,
      rows: table.rows(event),
    }));
  });
}
