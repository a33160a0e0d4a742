import { type Day, formatDay, message } from "../../chess/index.js";
import type { Actor, Office, Session, Writing } from "../office.js";
import { loadProperty, storeProperty } from "../storage/properties.js";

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
  const stored = await loadProperty(db, "calendar");
  return stored === null ? null : JSON.parse(stored);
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
  const value = JSON.stringify({ opened: old?.opened ?? today, requiredFrom });
  await storeProperty(db, "calendar", mode === "off" ? null : value);
  writing.log(message("calendar.mode", { mode, from: formatDay(requiredFrom ?? today) }));
}

/** Turning it off only hides it. `from` is for `required`, and by default today. */
export function setCalendarMode(office: Office, actor: Actor, mode: CalendarMode, from?: Day): Promise<void> {
  return office.write(actor, (writing) => storeMode(writing, mode, from));
}
