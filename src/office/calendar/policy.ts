import { type Day, formatDay, message } from "../../chess/index.js";
import type { Actor, Office, Session, Writing } from "../office.js";

export const CALENDAR_MODES = ["off", "optional", "required"] as const;

export type CalendarMode = (typeof CALENDAR_MODES)[number];

/** Public. The desk reminds of nothing from before these days. */
export interface CalendarPolicy {
  readonly opened: Day;
  /** Events that start on this day or later have to be registered. */
  readonly requiredFrom: Day | null;
}

/** Null in an office that keeps no calendar. */
export async function loadPolicy({ db }: Session): Promise<CalendarPolicy | null> {
  const row = await db.selectFrom("properties").select("value").where("name", "=", "calendar").executeTakeFirst();
  return row ? JSON.parse(row.value) : null;
}

export function getCalendarPolicy(office: Office): Promise<CalendarPolicy | null> {
  return office.read(loadPolicy);
}

export function modeOf(policy: CalendarPolicy | null): CalendarMode {
  if (policy === null) return "off";
  return policy.requiredFrom === null ? "optional" : "required";
}

export async function storeMode(writing: Writing, mode: CalendarMode, from?: Day): Promise<void> {
  const { db, today } = writing;
  const old = await loadPolicy(writing);
  const requiredFrom = mode === "required" ? (from ?? old?.requiredFrom ?? today) : null;
  if (mode === modeOf(old) && requiredFrom === (old?.requiredFrom ?? null)) return;
  await db.deleteFrom("properties").where("name", "=", "calendar").execute();
  const value = JSON.stringify({ opened: old?.opened ?? today, requiredFrom });
  if (mode !== "off") await db.insertInto("properties").values({ name: "calendar", value }).execute();
  writing.log(message("calendar.mode", { mode, from: formatDay(requiredFrom ?? today) }));
}

/** Turning it off only hides it. `from` is for `required`, and by default today. */
export function setCalendarMode(office: Office, actor: Actor, mode: CalendarMode, from?: Day): Promise<void> {
  return office.write(actor, (writing) => storeMode(writing, mode, from));
}
