import { addMonths, type Day, error, formatDay, message, type Problem, Refusal } from "../../chess/index.js";
import { isOfficer, isSameClub } from "../accounts/roles.js";
import { loadClubs } from "../clubs/clubs.js";
import type { Actor, Office, Writing } from "../office.js";
import { loadPool, type PoolName } from "../pools.js";
import { loadReport } from "../reports/stored.js";
import { nextId } from "../storage/queries.js";
import type { Runner } from "../tournaments/access.js";
import { attach, loadAlike, loadRegistrationRow, type RegistrationRow, recogniseReportsOf } from "./attachments.js";
import { loadPolicy, storeMode } from "./policy.js";
import { loadRegistration, type Registration } from "./reading.js";

/** What is left out stays as it is, and null clears. */
export interface RegistrationFields {
  readonly name?: string | undefined;
  readonly start?: Day | undefined;
  readonly end?: Day | undefined;
  readonly city?: string | null | undefined;
  readonly club?: string | null | undefined;
  readonly pool?: PoolName;
  readonly announced?: Day | null | undefined;
  readonly cancelled?: boolean | undefined;
  /** For officers: the day on which it came in, and whether short notice is accepted. */
  readonly registered?: Day | undefined;
  readonly excused?: boolean | undefined;
}

export type Organiser = Pick<Runner, "id" | "role" | "club">;

const LINE = /^[^\p{Cc}]{1,200}$/u;
/** A day further off is most likely a mistyped year. A correspondence event lasts for years. */
const MOST_MONTHS = { ahead: 36, long: 120 };

/** Once there is a report there may be a fee, so only an officer can change who owes it. */
export function mayAmend(organiser: Organiser, { owner, club, state }: Registration): boolean {
  if (isOfficer(organiser)) return true;
  if (state === "reported") return false;
  return organiser.role === "club" ? isSameClub(organiser.club, club) : owner === organiser.id;
}

function objections({ today }: Writing, organiser: Organiser, row: RegistrationRow, old?: RegistrationRow): Problem[] {
  const { name, city, start, end, announced, registered } = row;
  const last = addMonths(today, MOST_MONTHS.ahead);
  return [
    (!LINE.test(name) || (city !== null && !LINE.test(city))) && error("calendar.bad-name"),
    (end < start || end > addMonths(start, MOST_MONTHS.long)) && error("calendar.bad-end"),
    start > last && error("calendar.too-far", { day: formatDay(start) }),
    !isOfficer(organiser) && end < today && end !== old?.end && error("calendar.is-over", { day: formatDay(end) }),
    (registered > today || (announced !== null && (announced > today || announced < start))) &&
      error("calendar.bad-day"),
  ].filter((problem) => problem !== false);
}

async function changed(
  writing: Writing,
  organiser: Organiser,
  row: RegistrationRow,
  fields: RegistrationFields,
): Promise<RegistrationRow> {
  const { name = row.name, city = row.city, start = row.start, announced = row.announced } = fields;
  const { end = row.end, cancelled = row.cancelled === 1 } = fields;
  const { registered = row.registered, excused = row.excused === 1 } = isOfficer(organiser) ? fields : {};
  const club = organiser.role === "club" ? organiser.club : fields.club;
  return {
    ...row,
    ...{ name: name.trim(), city: city?.trim() || null, start, end, announced, registered },
    ...(club !== undefined && { club: club?.trim() ? (await loadClubs(writing)).find(club).id : null }),
    ...(fields.pool !== undefined && { pool: (await loadPool(writing, fields.pool)).id }),
    cancelled: cancelled ? 1 : 0,
    excused: excused ? 1 : 0,
  };
}

async function save(
  writing: Writing,
  organiser: Organiser,
  row: RegistrationRow,
  old?: RegistrationRow,
): Promise<void> {
  const problems = objections(writing, organiser, row, old);
  if (problems.length > 0) throw new Refusal(problems);
  const twin = (await loadAlike(writing, [row]))(row).find(({ id }) => id !== row.id);
  if (twin && !row.cancelled && row.tournament === null)
    throw new Refusal(error("calendar.exists", { id: String(twin.id), name: twin.name, day: formatDay(twin.start) }));
  await writing.db
    .insertInto("registrations")
    .values(row)
    .onConflict((conflict) => conflict.column("id").doUpdateSet(row))
    .execute();
  await recogniseReportsOf(writing, row);
}

export interface NewRegistration extends RegistrationFields {
  readonly name: string;
  readonly start: Day;
  /** For officers: a report that has come already, and is attached. */
  readonly report?: number | undefined;
}

/** An officer's first opens the calendar. A club's account registers for its own club. */
export function registerEvent(office: Office, organiser: Runner, fields: NewRegistration): Promise<Registration> {
  return office.write(organiser, async (writing) => {
    if (!(await loadPolicy(writing))) {
      if (!isOfficer(organiser)) throw new Refusal(error("calendar.mode", { mode: "off", from: "" }));
      await storeMode(writing, "optional");
    }
    const { name, start, report } = fields;
    const blank: RegistrationRow = {
      id: await nextId(writing.db, "registrations"),
      pool: (await loadPool(writing, fields.pool)).id,
      ...{ owner: organiser.id, name, start, end: start, registered: writing.today },
      ...{ club: null, tournament: null, city: null, announced: null, cancelled: 0, excused: 0 },
    };
    await save(writing, organiser, await changed(writing, organiser, blank, fields));
    writing.log(message("calendar.log.registered", { id: String(blank.id) }));
    if (report !== undefined && isOfficer(organiser))
      await attach(writing, (await loadReport(writing, report)).eventId, blank.id);
    return loadRegistration(writing, blank.id);
  });
}

const KEPT_BY_TOURNAMENT = ["name", "start", "end", "city", "pool", "cancelled"] as const;

export function amendRegistration(
  office: Office,
  organiser: Runner,
  id: number,
  fields: RegistrationFields,
): Promise<Registration> {
  return office.write(organiser, async (writing) => {
    const [old, seen] = [await loadRegistrationRow(writing, id), await loadRegistration(writing, id)];
    if (!mayAmend(organiser, seen)) throw new Refusal(error("calendar.not-yours"));
    const row = await changed(writing, organiser, old, fields);
    if (old.tournament !== null && KEPT_BY_TOURNAMENT.some((field) => row[field] !== old[field]))
      throw new Refusal(error("calendar.run-here"));
    if (row.cancelled > old.cancelled && seen.state === "reported") throw new Refusal(error("calendar.has-report"));
    if (JSON.stringify(row) === JSON.stringify(old)) return seen;
    // Notice was given of the old day, and not of an earlier one.
    const isBroughtForward = row.start < old.start && !isOfficer(organiser);
    await save(writing, organiser, isBroughtForward ? { ...row, registered: writing.today, excused: 0 } : row, old);
    writing.log(message("calendar.log.changed", { id: String(id) }));
    return loadRegistration(writing, id);
  });
}

/** The whole event of a report, with its other instalments. Null detaches it. */
export function attachReport(office: Office, actor: Actor, report: number, registration: number | null): Promise<void> {
  return office.write(actor, async (writing) =>
    attach(writing, (await loadReport(writing, report)).eventId, registration),
  );
}
