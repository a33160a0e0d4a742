import { addMonths, type Day, type EventDetails, formatDay, later, type Message, message } from "../../chess/index.js";
import type { Office, Session } from "../office.js";
import type { Review } from "../reports/stored.js";
import { holding } from "../storage/queries.js";
import { loadPolicy } from "./policy.js";
import { awaitsReport, viewsOf } from "./reading.js";
import { mayAmend, type Organiser } from "./registering.js";

/** What the desk says of the calendar. It holds no report, and moves no rating. */
export interface Reminder {
  readonly kind: "notice" | "overdue" | "unregistered";
  /** The registration's id; or the event's key, if it has none. */
  readonly id: number;
  readonly what: Message;
}

const MONTHS_OF_REMINDING = 12;

interface Unorganised {
  readonly id: number;
  readonly name: string;
  readonly start: Day;
  readonly registration: number | null;
}

/** Accepted events that no club has organised. Nobody registers a challenge, an event abroad or the office's past. */
export async function loadUnorganised({ db, today }: Session): Promise<Unorganised[]> {
  const events = await db
    .selectFrom("events")
    .innerJoin("reports", "reports.id", "events.id")
    .leftJoin("attachments", "attachments.report", "events.id")
    .leftJoin("registrations", "registrations.id", "attachments.registration")
    .select(["events.id", "events.name", "events.start", "events.details", "review", "registration"])
    .where(holding("events"))
    .where(holding("reports"))
    .where("events.state", "=", "accepted")
    .where("events.end", ">=", addMonths(today, -MONTHS_OF_REMINDING))
    .where("club", "is", null)
    .orderBy("events.id")
    .execute();
  return events.filter(({ details, review }) => {
    const { abroad, system }: Partial<EventDetails> = JSON.parse(details);
    return !abroad && system !== "challenge" && !(JSON.parse(review) as Review).history;
  });
}

async function unregistered(session: Session, from: Day): Promise<Reminder[]> {
  return (await loadUnorganised(session))
    .filter(({ start, registration }) => registration === null && start >= from)
    .map(({ id, name }) => ({ kind: "unregistered", id, what: message("calendar.unregistered", { name }) }));
}

/** An organiser is reminded only of their own overdue reports. */
export async function loadReminders(session: Session, organiser?: Organiser): Promise<Reminder[]> {
  const { db, today } = session;
  const policy = await loadPolicy(session);
  if (!policy) return [];
  const rows = await db
    .selectFrom("registrations")
    .selectAll()
    .where((eb) => eb.or([eb("tournament", "is", null), eb("end", ">=", policy.opened)]))
    .where((eb) => eb.or([awaitsReport(eb), eb("end", ">=", later(policy.opened, addMonths(today, -1)))]))
    .orderBy("start")
    .orderBy("id")
    .execute();
  const reminders = (await viewsOf(session, rows)).flatMap((registration) => {
    const { id, name, shortNotice, excused, reportDue } = registration;
    if (organiser && !mayAmend(organiser, registration)) return [];
    const missed = {
      notice: !organiser && !excused && shortNotice,
      overdue: reportDue !== null && reportDue.day < today && reportDue,
    };
    return (["overdue", "notice"] as const).flatMap((kind): Reminder[] => {
      if (!missed[kind]) return [];
      const values = { kind, name, day: formatDay(missed[kind].day), article: missed[kind].article };
      return [{ kind, id, what: message("calendar.missed", values) }];
    });
  });
  if (organiser || policy.requiredFrom === null) return reminders;
  return [...reminders, ...(await unregistered(session, policy.requiredFrom))];
}

export function listReminders(office: Office, organiser?: Organiser): Promise<Reminder[]> {
  return office.read((session) => loadReminders(session, organiser));
}
