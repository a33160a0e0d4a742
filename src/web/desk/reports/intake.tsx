// What uploading a report and typing one in have in common: it is checked first, and sent only then.

import type { Child } from "hono/jsx";
import { type Checked, error, Refusal } from "../../../chess/index.js";
import type { Upload } from "../../../office/index.js";
import { RegistrationChoice, registrationChoices } from "../../calendar/parts.js";
import type { WebContext } from "../../env.js";
import type { SentEvent } from "../../jobs/desk-reports.js";
import type { ReportPage } from "../../jobs/events.js";
import { wholeNumber } from "../../tournaments/request.js";
import {
  Actions,
  Button,
  Card,
  Fieldset,
  Form,
  type Html,
  href,
  Notice,
  Tabs,
  useSite,
  useWords,
} from "../../ui/index.js";
import {
  atDesk,
  countUpload,
  done,
  encodingOf,
  type Filled,
  More,
  Problems,
  screen,
  senderOf,
  Tick,
  Why,
} from "../kit/index.js";
import { detailsOf } from "./details.js";
import { Finding } from "./finding.js";
import { requireFiles } from "./kept-files.js";
import { correctedReport, MOST_TYPED_ROWS } from "./own.js";
import { REPORTS_PATH, StrangerFields, strangersOf } from "./parts.js";

export const UPLOAD_PATH = `${REPORTS_PATH}/upload`;
export const TYPED_PATH = `${REPORTS_PATH}/typed`;

export const TYPED_FILE = "typed-results.csv";

export function wasTyped({ versions, gameCount }: ReportPage): boolean {
  return versions.at(-1)?.file === TYPED_FILE && gameCount <= MOST_TYPED_ROWS;
}

export type Findings = Checked<SentEvent[]>;

const MOST_EVENTS_SHOWN = 50;

/** Checks the files, or sends them if that button was pressed. */
export async function takeIn(c: WebContext, form: Filled, files: readonly Upload[]): Promise<Findings | Response> {
  const { jobs, pools } = c.var;
  const corrects = (await correctedReport(c))?.id;
  requireFiles(files);
  if (corrects === undefined && pools.length > 1 && form.all("pools").length === 0)
    throw new Refusal(error("staff.needs-pool"));
  const check = form.raw("intent") !== "send";
  const delivery = { files, details: detailsOf(form), encoding: encodingOf(form) };
  const options = { ...strangersOf(form), history: form.flag("history"), distinct: form.flag("distinct") };
  const correction = { corrects, anyway: form.flag("anyway"), why: form.optional("why") };
  await countUpload(c);
  const findings = await jobs.run("sendFiles", senderOf(c), delivery, {
    ...options,
    ...correction,
    pools: form.all("pools"),
    registration: form.flag("registration") ? wholeNumber(form.text("registration")) : undefined,
    check,
  });
  if (check) return findings;
  const [first, ...more] = findings.value.filter(({ copy }) => !copy);
  if (!first) return done(c, REPORTS_PATH, "staff.done.copy");
  if (corrects !== undefined)
    return done(
      c,
      `${REPORTS_PATH}/${first.id}`,
      first.state === "held" ? "staff.done.correction-held" : "staff.done.replaced",
    );
  return done(c, more.length > 0 ? REPORTS_PATH : `${REPORTS_PATH}/${first.id}`, "staff.done.sent");
}

function PoolChoice(): Html | null {
  const { words, pools, pool } = useSite();
  if (pools.length < 2) return null;
  return (
    <Fieldset legend={words.text("staff.pools-fed")}>
      {pools.map(({ name }) => (
        <Tick name="pools" value={name} label={<bdi>{name}</bdi>} checked={name === pool?.name} />
      ))}
    </Fieldset>
  );
}

function OfficersOptions({ isCorrection }: { isCorrection: boolean }): Html {
  const words = useWords();
  return (
    <Card title={words.text("staff.intake.officer")}>
      <StrangerFields />
      {!isCorrection && (
        <Tick
          name="history"
          checked={useSite().url.searchParams.has("history")}
          label={words.text("staff.intake.history")}
          hint={words.text("staff.intake.history.hint")}
        />
      )}
      <Tick name="distinct" label={words.text("staff.intake.distinct")} />
    </Card>
  );
}

/** With `corrected`, the form is for a correction of that report. */
export async function intakeScreen(
  c: WebContext,
  form: Filled,
  findings: Findings | undefined,
  fields: Child,
  corrected?: ReportPage,
): Promise<Response> {
  const { words } = c.var;
  const own = `${REPORTS_PATH}/${corrected?.id}`;
  const tab = (path: string, label: string) => ({ href: href(c.var, path), label, current: c.req.path === path });
  const heading = corrected
    ? {
        title: atDesk(c) ? words.text("staff.replace.title") : words.text("staff.correct"),
        lead: words.text("staff.replace.lead"),
        back: [own, corrected.details.name] as const,
      }
    : {
        title: words.text("staff.send-report"),
        lead: words.text("staff.send-report.lead"),
        back: [REPORTS_PATH, words.text("staff.reports")] as const,
      };
  const [uploadPath, typedPath] = corrected ? [`${own}/replace`, `${own}/retype`] : [UPLOAD_PATH, TYPED_PATH];
  const isDoubted = form.flag("anyway") || form.problems.some(({ code }) => code === "office.another-event");
  return screen(
    c,
    { ...heading, form, narrow: true },
    <>
      {(!corrected || wasTyped(corrected)) && (
        <Tabs
          label={heading.title}
          tabs={[tab(uploadPath, words.text("staff.upload")), tab(typedPath, words.text("staff.typed"))]}
        />
      )}
      <Form upload>
        {/* Enter presses a form's first button, which must never be the one that sends. */}
        <button type="submit" name="intent" value="check" hidden />
        {findings && (
          <>
            <Notice tone="good" title={words.text("staff.check.passed")}>
              {words.text("staff.check.not-sent")}
            </Notice>
            {findings.value.slice(0, MOST_EVENTS_SHOWN).map((event) => (
              <Finding event={event} />
            ))}
            <More count={findings.value.length - MOST_EVENTS_SHOWN} />
            <Problems problems={findings.problems} />
            <Button name="intent" value="send">
              {words.text("staff.check.send")}
            </Button>
          </>
        )}
        {isDoubted && <Tick name="anyway" label={words.text("staff.replace.anyway")} />}
        {corrected && <Why required={atDesk(c)} />}
        {fields}
        {!corrected && <RegistrationChoice choices={await registrationChoices(c)} />}
        {atDesk(c) && <OfficersOptions isCorrection={corrected !== undefined} />}
        {!corrected && <PoolChoice />}
        <Actions>
          <Button name="intent" value="check" kind={findings ? "secondary" : "primary"}>
            {findings ? words.text("staff.check.again") : words.text("staff.check")}
          </Button>
        </Actions>
      </Form>
    </>,
  );
}
