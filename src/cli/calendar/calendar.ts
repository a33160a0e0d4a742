import { type Day, formatDay, formatDayOrNull, message, warning } from "../../chess/index.js";
import {
  amendRegistration,
  atTerminal,
  attachReport,
  type CalendarMode,
  getCalendarPolicy,
  listCalendar,
  modeOf,
  type Registration,
  type RegistrationFields,
  registerEvent,
  setCalendarMode,
} from "../../office/index.js";
import type { Context } from "../context.js";
import type { OfficeOptions } from "../office/options.js";
import { printTable, respond } from "../office/print.js";
import { withOffice } from "../office/session.js";

const DAYS = ["start", "end", "announced", "registered", "shortNotice.day", "reportDue.day"] as const;

function print(context: Context, registrations: readonly Registration[]): void {
  const rows = registrations.map(({ id, name, start, end, city, club, state, events }) => [
    ...[id, name, formatDay(start), formatDay(end), city, club],
    ...[context.words.text("calendar.state", { state }), events.map((event) => event.id).join(", ")],
  ]);
  printTable(context, ["id", "event", "start", "end", "city", "organiser", "state", "report"], rows);
}

function show(context: Context, options: OfficeOptions, registration: Registration): void {
  const { name, shortNotice, excused } = registration;
  respond(context, options, registration, () => print(context, [registration]), DAYS);
  if (!shortNotice || excused) return;
  const { day, article } = shortNotice;
  context.report([warning("calendar.missed", { kind: "notice", name, day: formatDay(day), article })]);
}

export async function list(context: Context, options: OfficeOptions & { coming?: true; club?: string }): Promise<void> {
  const query = { when: options.coming ? "coming" : "all", club: options.club } as const;
  const { registrations } = await withOffice(context, options, (office) => listCalendar(office, query));
  if (registrations.length === 0) context.tell(message("calendar.none"));
  respond(context, options, registrations, () => print(context, registrations), DAYS);
}

type EntryOptions = OfficeOptions & RegistrationFields;

export async function add(context: Context, name: string, options: EntryOptions & { start: Day }): Promise<void> {
  const fields = { ...options, name };
  show(
    context,
    options,
    await withOffice(context, options, (office, by) => registerEvent(office, atTerminal(by), fields)),
  );
}

export async function edit(context: Context, id: number, options: EntryOptions): Promise<void> {
  const registration = await withOffice(context, options, (office, actor) =>
    amendRegistration(office, atTerminal(actor), id, options),
  );
  show(context, options, registration);
}

export async function attach(
  context: Context,
  report: number,
  id: number | null,
  options: OfficeOptions,
): Promise<void> {
  await withOffice(context, options, (office, actor) => attachReport(office, actor, report, id));
  const said = id === null ? message("calendar.log.detached") : message("calendar.log.attached", { id: String(id) });
  respond(context, options, { report, registration: id }, () => context.print(said));
}

export async function mode(
  context: Context,
  chosen: CalendarMode | undefined,
  options: OfficeOptions & { from?: Day },
): Promise<void> {
  const policy = await withOffice(context, options, async (office, actor) => {
    if (chosen) await setCalendarMode(office, actor, chosen, options.from);
    return getCalendarPolicy(office);
  });
  const values = { mode: modeOf(policy), from: formatDayOrNull(policy?.requiredFrom ?? null) };
  respond(context, options, values, () =>
    context.print(message("calendar.mode", { ...values, from: values.from ?? "" })),
  );
}
