import { listEventsAbroad, type Pool, takesRequests } from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { Failure } from "../../errors.js";
import type { Delivery } from "../../jobs/desk-reports.js";
import { type Choice, Disclosure, dateText, type Html } from "../../ui/index.js";
import {
  addForm,
  Choose,
  countUpload,
  done,
  Encoding,
  encodingOf,
  type Filled,
  formScreen,
  type Heading,
  type Routes,
  senderOf,
} from "../kit/index.js";
import { DetailFields, detailsOf } from "../reports/details.js";
import { ReportFileField, reportFilesOf, requireFiles } from "../reports/kept-files.js";
import { OwnPlayer, REQUESTS_PATH } from "./parts.js";

/** The request's pool if it takes requests, or else the first that does. */
function poolFor(c: WebContext): Pool {
  const { office, pool, pools } = c.var;
  const found = [pool, ...pools].find((candidate) => candidate && takesRequests(office, candidate));
  if (!found) throw new Failure(404);
  return found;
}

export async function showAbroad(
  c: WebContext,
  form: Filled,
  back: NonNullable<Heading["back"]>,
  whose?: Html,
): Promise<Response> {
  const { words, office } = c.var;
  const events = (await listEventsAbroad(office, poolFor(c).name)).map(
    ({ id, name, end }): Choice => [String(id), `${name} (${dateText(end, words)})`],
  );
  return formScreen(
    c,
    {
      title: words.text("staff.request.file"),
      lead: words.text("staff.requests.about"),
      back,
      form,
      pooled: true,
      submit: words.text("staff.request.submit"),
      upload: true,
    },
    <>
      {whose}
      {events.length > 0 && (
        <Choose
          name="report"
          label={words.column("event")}
          options={[["", words.text("staff.request.attached")], ...events]}
        />
      )}
      <ReportFileField files={await reportFilesOf(form)} optional={events.length > 0} />
      <Disclosure summary={words.text("staff.details.lacking")}>
        <div class="stack">
          <DetailFields abroad>
            <Encoding />
          </DetailFields>
        </div>
      </Disclosure>
    </>,
  );
}

async function reportOf(form: Filled): Promise<number | Delivery> {
  if (form.flag("report")) return Number(form.text("report"));
  const files = (await reportFilesOf(form)).slice(0, 1);
  requireFiles(files);
  return { files, details: { ...detailsOf(form), abroad: true }, encoding: encodingOf(form) };
}

export async function askAbroad(
  c: WebContext,
  form: Filled,
  asker: { club: string | null; player: string },
): Promise<void> {
  const request = { ...asker, pool: poolFor(c).name, report: await reportOf(form) };
  await countUpload(c);
  await c.var.jobs.run("fileRequestWithReport", senderOf(c), request);
}

async function show(c: WebContext, form: Filled): Promise<Response> {
  const { words, jobs, user } = c.var;
  const players = await jobs.ask("listOwnPlayers", user!.club ?? "");
  return showAbroad(c, form, [REQUESTS_PATH, words.text("staff.requests")], <OwnPlayer players={players} />);
}

export function addRequestForm(routes: Routes): void {
  addForm(routes, `${REQUESTS_PATH}/file`, ["club"], show, async (c, form) => {
    await askAbroad(c, form, { club: c.var.user!.club ?? "", player: form.text("player") });
    return done(c, REQUESTS_PATH, "staff.done.request");
  });
}
