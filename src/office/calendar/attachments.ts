// Which registration an event belongs to. It hangs on the event's key, so instalments and corrections keep it.
import { type EventDetails, earlier, error, groupBy, later, message, Refusal } from "../../chess/index.js";
import { foldName } from "../../identity/index.js";
import type { Session, Writing } from "../office.js";
import { asId, holding, insertAll, selectAmong } from "../storage/queries.js";
import type { CalendarTables } from "./tables.js";

export type RegistrationRow = CalendarTables["registrations"];

type Heading = Pick<EventDetails, "name" | "start" | "end">;

export async function loadRegistrationRow({ db }: Session, id: number): Promise<RegistrationRow> {
  const row = await db.selectFrom("registrations").selectAll().where("id", "=", asId(id)).executeTakeFirst();
  if (!row) throw new Refusal(error("calendar.unknown", { id: String(id) }));
  return row;
}

/** Gives for each of these the registrations that stand with its name, on days that overlap its own. */
export async function loadAlike(
  { db }: Session,
  all: readonly Heading[],
): Promise<(one: Heading) => RegistrationRow[]> {
  const rows = await db
    .selectFrom("registrations")
    .selectAll()
    .where("cancelled", "=", 0)
    .where("end", ">=", all.map(({ start }) => start).reduce(earlier))
    .where("start", "<=", all.map(({ end }) => end).reduce(later))
    .execute();
  if (rows.length === 0) return () => [];
  const byName = groupBy(rows, ({ name }) => foldName(name) || name);
  return ({ name, start, end }) =>
    byName.get(foldName(name) || name)?.filter((row) => row.start <= end && start <= row.end) ?? [];
}

/** Attaches each event that plainly has one registration, unless it was attached or detached before. */
export async function recogniseEvents(session: Session, events: readonly (Heading & { id: number })[]): Promise<void> {
  if (events.length === 0) return;
  const { db } = session;
  const alike = await loadAlike(session, events);
  const found = events.flatMap((event) => {
    const [only, another] = alike(event);
    return only && !another ? { report: event.id, registration: only.id } : [];
  });
  const settled = await selectAmong(
    found.map(({ report }) => report),
    (ids) => db.selectFrom("attachments").select("report").where("report", "in", ids).execute(),
  );
  const known = new Set(settled.map(({ report }) => report));
  await insertAll(
    db,
    "attachments",
    found.filter(({ report }) => !known.has(report)),
  );
}

/** For a registration that comes, or is put right, after its report. */
export async function recogniseReportsOf(session: Session, { start, end }: Heading): Promise<void> {
  const events = session.db.selectFrom("events").select(["id", "name", "start", "end"]).where(holding("events"));
  await recogniseEvents(session, await events.where("end", ">=", start).where("start", "<=", end).execute());
}

/** Null detaches it. */
export async function attach(writing: Writing, event: number, registration: number | null): Promise<void> {
  const row = registration === null ? null : await loadRegistrationRow(writing, registration);
  if (row?.cancelled) throw new Refusal(error("calendar.is-cancelled", { name: row.name }));
  await writing.db
    .insertInto("attachments")
    .values({ report: event, registration })
    .onConflict((conflict) => conflict.column("report").doUpdateSet({ registration }))
    .execute();
  const action = row ? message("calendar.log.attached", { id: String(row.id) }) : message("calendar.log.detached");
  writing.log(action, { report: event });
}

export async function registrationOfEvent({ db }: Session, event: number): Promise<number | null | undefined> {
  const row = await db.selectFrom("attachments").select("registration").where("report", "=", event).executeTakeFirst();
  return row?.registration;
}

/** When one event joins another, that one takes over its registration, unless it has its own. */
export async function passAttachmentOn(session: Session, from: number, to: number): Promise<void> {
  if (from === to || typeof (await registrationOfEvent(session, from)) !== "number") return;
  const { db } = session;
  if ((await registrationOfEvent(session, to)) === undefined)
    await db.updateTable("attachments").set({ report: to }).where("report", "=", from).execute();
  await db.deleteFrom("attachments").where("report", "=", from).execute();
}
