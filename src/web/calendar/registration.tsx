// An organiser registers an event, and keeps its entry right.
import { formatDay, formatDayOrNull } from "../../chess/index.js";
import {
  amendRegistration,
  getRegistration,
  listClubRecords,
  mayAmend,
  type Registration,
  type RegistrationFields,
  registerEvent,
} from "../../office/index.js";
import { CLUB_NAMES, ClubNames } from "../desk/clubs/parts.js";
import {
  atDesk,
  Choose,
  DateInput,
  done,
  type Filled,
  formScreen,
  Input,
  idOf,
  Link,
  Tick,
} from "../desk/kit/index.js";
import { ownReport } from "../desk/reports/own.js";
import { REPORTS_PATH } from "../desk/reports/parts.js";
import type { WebContext } from "../env.js";
import { Failure } from "../errors.js";
import { runnerOf } from "../tournaments/request.js";
import { dateText, FieldRow, type Html, isolated, Notice, useSite } from "../ui/index.js";
import { CALENDAR_PATH, requireCalendar } from "./parts.js";

type Shown = Partial<Pick<Registration, "name" | "start" | "end" | "city" | "club" | "pool" | "tournament">>;

function Heading({ shown }: { shown: Shown }): Html {
  const { words, pools, pool } = useSite();
  return (
    <>
      <Input name="name" label={words.text("staff.detail.event")} value={shown.name ?? ""} maxlength={200} required />
      <FieldRow>
        <DateInput name="start" label={words.text("staff.detail.start")} day={shown.start} required />
        <DateInput name="end" label={words.text("staff.detail.end")} day={shown.end} />
      </FieldRow>
      <Input name="city" label={words.column("city")} value={shown.city ?? ""} maxlength={200} />
      {pools.length > 1 && (
        <Choose
          name="pool"
          label={words.column("pool")}
          value={shown.pool ?? pool?.name}
          options={pools.map(({ name }) => [name, name])}
        />
      )}
    </>
  );
}

/** A club's account registers for its own club, and so is not asked. */
async function clubField(c: WebContext, club: string | null | undefined): Promise<Html | null> {
  const { words, office, user } = c.var;
  const clubs = user!.role === "club" ? [] : await listClubRecords(office);
  if (clubs.length === 0) return null;
  const [label, hint] = [words.column("organiser"), words.text("calendar.club.hint")];
  return (
    <>
      <Input name="club" label={label} hint={hint} value={club ?? ""} list={CLUB_NAMES} autocomplete="off" />
      <ClubNames clubs={clubs} />
    </>
  );
}

/** Those of the named controls that the form has. */
function fieldsOf(form: Filled, has: (name: string) => boolean): RegistrationFields {
  return {
    ...(has("name") && { name: form.text("name") }),
    ...(has("start") && { start: form.requiredDay("start") }),
    ...(has("end") && { end: form.day("end") ?? form.requiredDay("start") }),
    ...(has("city") && { city: form.text("city") }),
    ...(has("club") && { club: form.text("club") }),
    ...(has("pool") && { pool: form.text("pool") }),
    ...(has("announced") && { announced: form.day("announced") ?? null }),
    ...(has("registered") && { registered: form.requiredDay("registered") }),
    ...(has("cancelled") && { cancelled: form.flag("cancelled") }),
    ...(has("excused") && { excused: form.flag("excused") }),
  };
}

/** Under a report's address, it is for that report, which has come with none. */
export async function showNew(c: WebContext, form: Filled): Promise<Response> {
  requireCalendar(c);
  const { words } = c.var;
  const report = c.req.param("id") === undefined ? undefined : await ownReport(c);
  const shown: Shown = report ? { ...report.details, ...(report.lists[0] && { pool: report.lists[0].pool }) } : {};
  const title = words.text("calendar.register");
  const back = [CALENDAR_PATH, words.text("calendar.title")] as const;
  return formScreen(
    c,
    { title, lead: words.text("calendar.register.lead"), back, form, submit: title },
    <>
      <Heading shown={shown} />
      {await clubField(c, null)}
    </>,
  );
}

function leadOn(c: WebContext, { end }: Registration): Response {
  return done(c, CALENDAR_PATH, "staff.done.saved", { when: end < c.var.today ? "past" : null });
}

export async function register(c: WebContext, form: Filled): Promise<Response> {
  requireCalendar(c);
  const report = c.req.param("id") === undefined ? undefined : idOf(c);
  const fields = {
    ...fieldsOf(form, (name) => form.has(name)),
    name: form.text("name"),
    start: form.requiredDay("start"),
  };
  const registration = await registerEvent(c.var.office, runnerOf(c), { ...fields, report });
  return report === undefined ? leadOn(c, registration) : done(c, `${REPORTS_PATH}/${report}`, "staff.done.saved");
}

async function ownRegistration(c: WebContext): Promise<Registration> {
  requireCalendar(c);
  const registration = await getRegistration(c.var.office, idOf(c));
  if (!mayAmend(c.var.user!, registration)) throw new Failure(404);
  return registration;
}

function mayCancel({ tournament, state }: Registration): boolean {
  return tournament === null && state !== "reported";
}

export async function valuesOf(c: WebContext): Promise<Record<string, unknown>> {
  const registration = await ownRegistration(c);
  const { name, city, club, pool, start, end, announced, registered, state, shortNotice, excused } = registration;
  return {
    ...{ name, city, club, pool, start: formatDay(start), end: formatDay(end) },
    ...{ announced: formatDayOrNull(announced), registered: formatDay(registered) },
    ...(mayCancel(registration) && { cancelled: state === "cancelled" }),
    ...(atDesk(c) && shortNotice && { excused }),
  };
}

export async function showEntry(c: WebContext, form: Filled): Promise<Response> {
  const { words, today } = c.var;
  const registration = await ownRegistration(c);
  const { name, tournament, shortNotice, reportDue, excused, state } = registration;
  const above = (
    <>
      {shortNotice && (
        <Notice tone="warn">
          {words.text("calendar.missed", {
            ...{ kind: "notice", name: isolated(name) },
            ...{ day: dateText(shortNotice.day, words), article: shortNotice.article },
          })}
        </Notice>
      )}
      {reportDue && (
        <Notice tone={reportDue.day < today ? "warn" : "info"}>
          {words.text("calendar.report-due")}: {dateText(reportDue.day, words)}
        </Notice>
      )}
      {tournament !== null && (
        <Notice tone="info">
          {words.text("calendar.run-here")} <Link to={`/tournaments/${tournament}`}>{name}</Link>
        </Notice>
      )}
    </>
  );
  return formScreen(
    c,
    { title: name, back: [CALENDAR_PATH, words.text("calendar.title")], form, above, submit: words.text("staff.save") },
    <>
      {tournament === null && <Heading shown={registration} />}
      {await clubField(c, registration.club)}
      {reportDue && (
        <DateInput name="announced" label={words.text("staff.detail.announced")} day={registration.announced} />
      )}
      {atDesk(c) && (
        <DateInput
          name="registered"
          label={words.text("calendar.registered-on")}
          day={registration.registered}
          required
        />
      )}
      {atDesk(c) && shortNotice && <Tick name="excused" label={words.text("calendar.excused")} checked={excused} />}
      {mayCancel(registration) && (
        <Tick
          name="cancelled"
          label={words.text("calendar.state", { state: "cancelled" })}
          checked={state === "cancelled"}
        />
      )}
    </>,
  );
}

export async function amend(c: WebContext, form: Filled): Promise<Response> {
  const fields = fieldsOf(form, (name) => form.changed.has(name));
  return leadOn(c, await amendRegistration(c.var.office, runnerOf(c), idOf(c), fields));
}
