import { addMonths, type Day, type EventDetails, formatDay, later, type Message, message } from "../../chess/index.js";
import type { Office, Session } from "../office.js";
import type { Review } from "../reports/stored.js";
import { holding } from "../storage/queries.js";
import { loadPolicy } from "./policy.js";
import { awaitsReport, viewsOf } from "./reading.js";

/** What the desk says of the calendar. It holds no report, and moves no rating. */
export interface Reminder {
  readonly kind: "notice" | "overdue" | "unregistered";
  /** The registration's id; or the event's key, if it has none. */
  readonly id: number;
  readonly what: Message;
}

const MONTHS_OF_REMINDING = 12;

/** Nobody can register a challenge, an event abroad or the office's past. */
async function unregistered({ db, today }: Session, from: Day): Promise<Reminder[]> {
  const events = await db
    .selectFrom("events")
    .innerJoin("reports", "reports.id", "events.id")
    .leftJoin("attachments", "attachments.report", "events.id")
    .select(["events.id", "events.name", "events.details", "review"])
    .where(holding("events"))
    .where(holding("reports"))
    .where("events.state", "=", "accepted")
    .where("events.start", ">=", from)
    .where("events.end", ">=", addMonths(today, -MONTHS_OF_REMINDING))
    .where("registration", "is", null)
    .orderBy("events.id")
    .execute();
  return events.flatMap(({ id, name, details, review }) => {
    const { abroad, system }: Partial<EventDetails> = JSON.parse(details);
    if (abroad || system === "challenge" || (JSON.parse(review) as Review).history) return [];
    return { kind: "unregistered", id, what: message("calendar.unregistered", { name }) };
  });
}

export async function loadReminders(session: Session): Promise<Reminder[]> {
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
    const missed = {
      notice: !excused && shortNotice,
      overdue: reportDue !== null && reportDue.day < today && reportDue,
    };
    return (["overdue", "notice"] as const).flatMap((kind): Reminder[] => {
      if (!missed[kind]) return [];
      const values = { kind, name, day: formatDay(missed[kind].day), article: missed[kind].article };
      return [{ kind, id, what: message("calendar.missed", values) }];
    });
  });
  return [...reminders, ...(policy.requiredFrom === null ? [] : await unregistered(session, policy.requiredFrom))];
}

export function listReminders(office: Office): Promise<Reminder[]> {
  return office.read(loadReminders);
}
