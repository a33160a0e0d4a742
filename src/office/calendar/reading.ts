import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import { addDays, addMonths, type Day, groupBy } from "../../chess/index.js";
import type { Deadline } from "../../rating/index.js";
import { loadClubs } from "../clubs/clubs.js";
import type { Office, Session } from "../office.js";
import { loadPools, rulebookOf } from "../pools.js";
import { loadReport } from "../reports/stored.js";
import { holding, selectAmong } from "../storage/queries.js";
import type { Tables } from "../storage/tables.js";
import { loadRegistrationRow, type RegistrationRow, registrationOfEvent } from "./attachments.js";

/** Public, but for `owner`. */
export interface Registration extends Omit<RegistrationRow, "pool" | "club" | "cancelled" | "excused"> {
  readonly pool: string;
  readonly club: string | null;
  readonly state: "registered" | "reported" | "cancelled";
  /** The events that its reports have made, held ones too: one, or one for each section. */
  readonly events: readonly { readonly id: number; readonly name: string }[];
  /** The day by which it should have been registered, if it missed that. */
  readonly shortNotice: Deadline | null;
  readonly excused: boolean;
  /** Null once it is reported or called off, and where the regulation sets no day. */
  readonly reportDue: Deadline | null;
}

export async function viewsOf(session: Session, rows: readonly RegistrationRow[]): Promise<Registration[]> {
  const { db, office } = session;
  const [pools, clubs] = [await loadPools(session), await loadClubs(session)];
  const attached = await selectAmong(
    rows.map(({ id }) => id),
    (ids) =>
      db
        .selectFrom("attachments")
        .innerJoin("events", "events.id", "attachments.report")
        .select(["registration", "events.id", "events.name"])
        .where("registration", "in", ids)
        .where(holding("events"))
        .where("state", "!=", "withdrawn")
        .orderBy("events.id")
        .execute(),
  );
  const eventsOf = groupBy(attached, ({ registration }) => registration);
  return rows.map(({ cancelled, ...row }) => {
    const pool = pools.find(({ id }) => id === row.pool)!;
    const { notice, reportDue } = rulebookOf(office, pool);
    const events = eventsOf.get(row.id)?.map(({ id, name }) => ({ id, name })) ?? [];
    const state = events.length > 0 ? "reported" : cancelled ? "cancelled" : "registered";
    const needed = notice && { day: addDays(row.start, -notice.days), article: notice.article };
    return {
      ...row,
      pool: pool.name,
      club: clubs.withId(row.club ?? 0)?.name ?? null,
      state,
      events,
      shortNotice: needed && row.registered > needed.day && state !== "cancelled" ? needed : null,
      excused: row.excused === 1,
      reportDue: (state === "registered" && reportDue?.(row)) || null,
    };
  });
}

export async function loadRegistration(session: Session, id: number): Promise<Registration> {
  return (await viewsOf(session, [await loadRegistrationRow(session, id)]))[0]!;
}

export function getRegistration(office: Office, id: number): Promise<Registration> {
  return office.read((session) => loadRegistration(session, id));
}

/** By the id of any of the event's reports. */
export function getRegistrationOf(office: Office, report: number): Promise<Registration | null> {
  return office.read(async (session) => {
    const id = await registrationOfEvent(session, (await loadReport(session, report)).eventId);
    return id == null ? null : loadRegistration(session, id);
  });
}

export function awaitsReport(eb: ExpressionBuilder<Tables, "registrations">): Expression<SqlBool> {
  const events = eb
    .selectFrom("attachments")
    .innerJoin("events", "events.id", "attachments.report")
    .select("report")
    .whereRef("registration", "=", "registrations.id")
    .where(holding("events"))
    .where("state", "!=", "withdrawn");
  return eb.and([eb("cancelled", "=", 0), eb.not(eb.exists(events))]);
}

export interface CalendarQuery {
  /** `coming` have not ended, and the soonest is first. Otherwise the latest is. */
  readonly when: "coming" | "past" | "all";
  readonly club?: string | undefined;
  readonly limit?: number | undefined;
  readonly offset?: number | undefined;
}

export function listCalendar(
  office: Office,
  { when, club, limit, offset = 0 }: CalendarQuery,
): Promise<{ registrations: Registration[]; total: number }> {
  return office.read(async (session) => {
    let query = session.db.selectFrom("registrations");
    if (when !== "all") query = query.where("end", when === "coming" ? ">=" : "<", session.today);
    if (club !== undefined) {
      const clubs = await loadClubs(session);
      query = query.where("club", "in", clubs.idsOf(clubs.find(club)));
    }
    const total = Number((await query.select((eb) => eb.fn.countAll().as("total")).executeTakeFirstOrThrow()).total);
    const rows = await query
      .selectAll()
      .orderBy("start", when === "coming" ? "asc" : "desc")
      .orderBy("id")
      .limit(limit ?? total)
      .offset(offset)
      .execute();
    return { registrations: await viewsOf(session, rows), total };
  });
}

const OFFERED = { months: 12, most: 300 };

/** Those that a report may be for: begun by a day, and with none yet or with one lately, as for another section. */
export function listReportable(office: Office, day: Day = office.today()): Promise<RegistrationRow[]> {
  return office.read(({ db }) =>
    db
      .selectFrom("registrations")
      .selectAll()
      .where("start", "<=", addDays(day, 7))
      .where("end", ">=", addMonths(day, -OFFERED.months))
      .where("cancelled", "=", 0)
      .where((eb) => eb.or([awaitsReport(eb), eb("end", ">=", addMonths(day, -1))]))
      .orderBy("end", "desc")
      .orderBy("id")
      .limit(OFFERED.most)
      .execute(),
  );
}
