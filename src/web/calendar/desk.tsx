// What only officers do: attach a report, and say whether events have to be registered.
import { formatDayOrNull } from "../../chess/index.js";
import {
  attachReport,
  CALENDAR_MODES,
  getCalendarPolicy,
  getRegistrationOf,
  modeOf,
  setCalendarMode,
} from "../../office/index.js";
import { actorOf, Choose, DateInput, done, type Filled, formScreen, Go, idOf } from "../desk/kit/index.js";
import { ownReport } from "../desk/reports/own.js";
import { REPORTS_PATH } from "../desk/reports/parts.js";
import type { WebContext } from "../env.js";
import { wholeNumber } from "../tournaments/request.js";
import { attachPath, CALENDAR_PATH, choiceOf, registrationChoices, requireCalendar } from "./parts.js";

export async function attachmentOf(c: WebContext): Promise<{ registration: number | undefined }> {
  requireCalendar(c);
  return { registration: (await getRegistrationOf(c.var.office, idOf(c)))?.id };
}

export async function showAttachment(c: WebContext, form: Filled): Promise<Response> {
  const { words, office } = c.var;
  const { id, details } = await ownReport(c);
  const present = await getRegistrationOf(office, id);
  const choices = new Map([
    ...(present ? [choiceOf(present, c.var.words)] : []),
    ...(await registrationChoices(c, details.end)),
  ]);
  const actions = !present && <Go to={`${attachPath(id)}/new`}>{words.text("calendar.register")}</Go>;
  const back = [`${REPORTS_PATH}/${id}`, details.name] as const;
  return formScreen(
    c,
    { title: words.text("calendar.title"), back, actions, form, submit: words.text("staff.save") },
    <Choose
      name="registration"
      label={words.text("calendar.entry")}
      value={String(present?.id ?? "")}
      options={[["", words.text("calendar.entry.none")], ...choices]}
    />,
  );
}

export async function saveAttachment(c: WebContext, form: Filled): Promise<Response> {
  const chosen = form.text("registration");
  if (form.changed.has("registration"))
    await attachReport(c.var.office, actorOf(c), idOf(c), chosen === "" ? null : wholeNumber(chosen));
  return done(c, `${REPORTS_PATH}/${idOf(c)}`, "staff.done.saved");
}

export async function policyOf(c: WebContext): Promise<{ mode: string; from: string | null }> {
  const policy = await getCalendarPolicy(c.var.office);
  return { mode: modeOf(policy), from: formatDayOrNull(policy?.requiredFrom ?? null) };
}

export async function showPolicy(c: WebContext, form: Filled): Promise<Response> {
  const { words } = c.var;
  const { mode, from } = await policyOf(c);
  const [title, lead] = [words.text("calendar.settings"), words.text("calendar.policy.lead")];
  return formScreen(
    c,
    { title, lead, back: ["/desk", words.text("staff.desk")], form, submit: words.text("staff.save") },
    <>
      <Choose
        name="mode"
        label={words.text("calendar.policy")}
        value={mode}
        options={CALENDAR_MODES.map((each) => [each, words.text("calendar.policy.choice", { mode: each })])}
      />
      <DateInput name="from" label={words.text("calendar.policy.from")} value={from ?? ""} />
    </>,
  );
}

export async function savePolicy(c: WebContext, form: Filled): Promise<Response> {
  const mode = form.choice("mode", CALENDAR_MODES);
  await setCalendarMode(c.var.office, actorOf(c), mode, form.day("from"));
  return done(c, mode === "off" ? "/desk" : CALENDAR_PATH, "staff.done.saved");
}
