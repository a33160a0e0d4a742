import type { Day } from "../../chess/index.js";
import type { Words } from "../../messages/index.js";
import { getRegistrationOf, listReminders, listReportable, type Registration } from "../../office/index.js";
import { atDesk, Choose, Go, Link } from "../desk/kit/index.js";
import type { Task } from "../desk/waiting.js";
import type { WebContext } from "../env.js";
import { Failure } from "../errors.js";
import { Card, type Choice, dateText, Facts, type Html, Name, useWords } from "../ui/index.js";

export const CALENDAR_PATH = "/calendar";
export const REGISTRATIONS_PATH = "/desk/calendar";
export const POLICY_PATH = `${REGISTRATIONS_PATH}/policy`;

export const attachPath = (report: number | string): string => `/desk/reports/${report}/calendar`;

export function requireCalendar(c: WebContext): void {
  if (!c.var.uses.calendar) throw new Failure(404);
}

export async function calendarTasks(c: WebContext): Promise<Task[]> {
  const { uses, jobs, office, user } = c.var;
  if (!uses.calendar || user!.role === "member") return [];
  return (await (atDesk(c) ? jobs.run("listReminders") : listReminders(office, user!))).map(({ kind, id, what }) => ({
    what,
    path: kind === "unregistered" ? attachPath(id) : `${REGISTRATIONS_PATH}/${id}`,
  }));
}

export function choiceOf({ id, name, start }: Pick<Registration, "id" | "name" | "start">, words: Words): Choice {
  return [String(id), `${name} (${dateText(start, words)})`];
}

/** The entries that a report may be for. */
export async function registrationChoices(c: WebContext, day?: Day): Promise<Choice[]> {
  return c.var.uses.calendar ? (await listReportable(c.var.office, day)).map((one) => choiceOf(one, c.var.words)) : [];
}

/** For the form that sends a report. */
export function RegistrationChoice({ choices }: { choices: readonly Choice[] }): Html | null {
  const words = useWords();
  if (choices.length === 0) return null;
  const options: Choice[] = [["", words.text("calendar.entry.automatic")], ...choices];
  return (
    <Card>
      <Choose name="registration" label={words.text("calendar.entry")} options={options} />
    </Card>
  );
}

/** For a report's page on the desk. */
export async function registrationCard(c: WebContext, report: number, isOfficer: boolean): Promise<Html | null> {
  const { words, office, uses } = c.var;
  if (!uses.calendar) return null;
  const registration = await getRegistrationOf(office, report);
  const name = registration && <Name name={registration.name} />;
  const entry = registration && isOfficer ? <Link to={`${REGISTRATIONS_PATH}/${registration.id}`}>{name}</Link> : name;
  const change = isOfficer && (
    <Go to={attachPath(report)} small>
      {words.text("staff.edit")}
    </Go>
  );
  return (
    <Card title={words.text("calendar.title")} aside={change}>
      <Facts
        items={[
          [words.text("calendar.entry"), entry ?? words.text("calendar.entry.none")],
          [words.column("organiser"), registration?.club && <Name name={registration.club} />],
        ]}
      />
    </Card>
  );
}
