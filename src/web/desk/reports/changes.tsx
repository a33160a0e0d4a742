import { writeTrf } from "../../../formats/index.js";
import {
  completeDuties,
  getEvent,
  getEventTables,
  getEventToSend,
  getUpload,
  withdrawReport,
} from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { Failure } from "../../errors.js";
import { allow } from "../../guard.js";
import { tableFile } from "../../jobs/desk-lists.js";
import { type Choice, Disclosure } from "../../ui/index.js";
import {
  actorOf,
  addForm,
  attachment,
  Choose,
  countUpload,
  done,
  Encoding,
  encodingOf,
  type Filled,
  formScreen,
  idOf,
  type Routes,
  Tick,
  Why,
} from "../kit/index.js";
import { DetailFields, detailsOf } from "./details.js";
import { ReportFileField, reportFilesOf, requireFiles } from "./kept-files.js";
import { REPORTS_PATH, StrangerFields, strangersOf } from "./parts.js";
import { REPORT_AS_SEEN } from "./settle.js";

async function showReplace(c: WebContext, form: Filled): Promise<Response> {
  const { words, office } = c.var;
  const { id, details } = await getEvent(office, idOf(c));
  const path = `${REPORTS_PATH}/${id}`;
  return formScreen(
    c,
    {
      title: words.text("staff.replace.title"),
      lead: words.text("staff.replace.lead"),
      back: [path, details.name],
      form,
      submit: words.text("staff.replace"),
      upload: true,
    },
    <>
      <ReportFileField files={await reportFilesOf(form)} />
      <Why required />
      <Disclosure summary={words.text("staff.details.lacking")}>
        <div class="stack">
          <DetailFields>
            <Encoding />
          </DetailFields>
          <StrangerFields />
          <Tick name="distinct" label={words.text("staff.intake.distinct")} />
        </div>
      </Disclosure>
    </>,
  );
}

async function replace(c: WebContext, form: Filled): Promise<Response> {
  const files = (await reportFilesOf(form)).slice(0, 1);
  requireFiles(files);
  await countUpload(c);
  const delivery = { files, details: detailsOf(form), encoding: encodingOf(form) };
  const options = { ...strangersOf(form), distinct: form.flag("distinct") };
  const { id, state } = await c.var.jobs.run("replaceWithFile", actorOf(c, form), idOf(c), delivery, options);
  const path = `${REPORTS_PATH}/${id}`;
  if (state === "held") return done(c, path, "staff.done.correction-held");
  return done(c, path, "staff.done.replaced");
}

async function showWithdraw(c: WebContext, form: Filled): Promise<Response> {
  const { words, office } = c.var;
  const { id, details, lists } = await getEvent(office, idOf(c));
  const path = `${REPORTS_PATH}/${id}`;
  const pools = lists.map(({ pool }): Choice => [pool, pool]);
  return formScreen(
    c,
    {
      title: words.text("staff.withdraw.title"),
      lead: words.text("staff.withdraw.lead"),
      back: [path, details.name],
      form,
      submit: words.text("staff.withdraw"),
      kind: "danger",
    },
    <>
      {pools.length > 1 && (
        <Choose
          name="from"
          label={words.text("staff.withdraw.from")}
          options={[["", words.text("staff.withdraw.everywhere")], ...pools]}
        />
      )}
      <Why required />
    </>,
  );
}

async function withdraw(c: WebContext, form: Filled): Promise<Response> {
  const { id } = await withdrawReport(c.var.office, actorOf(c, form), idOf(c), form.optional("from"));
  return done(c, `${REPORTS_PATH}/${id}`, "staff.done.withdrawn");
}

export function addReportChanges(routes: Routes): void {
  const path = `${REPORTS_PATH}/:id`;
  addForm(routes, `${path}/replace`, ["officer"], showReplace, replace, REPORT_AS_SEEN);
  addForm(routes, `${path}/withdraw`, ["officer"], showWithdraw, withdraw, REPORT_AS_SEEN);
  routes.post(`${path}/duties`, allow("officer"), async (c) => {
    await completeDuties(c.var.office, actorOf(c), idOf(c), String((await c.req.formData()).get("code")));
    return done(c, `${REPORTS_PATH}/${idOf(c)}`, "staff.done.duty");
  });
  routes.get(`${path}/file`, allow("officer"), async (c) => {
    const version = c.req.query("version");
    const file = await getUpload(c.var.office, idOf(c), version ? Number(version) : undefined);
    if (!file) throw new Failure(404);
    return attachment(c, file.name, file.bytes);
  });
  routes.get(`${path}/trf`, allow("officer"), async (c) => {
    const event = await getEventToSend(c.var.office, idOf(c));
    return attachment(
      c,
      `report-${idOf(c)}.trf`,
      writeTrf(event, { version: c.req.query("version") === "26" ? 26 : 16 }),
    );
  });
  routes.get(`${path}/table`, allow("officer"), async (c) => {
    const table = (await getEventTables(c.var.office, idOf(c))).find(({ name }) => name === c.req.query("name"));
    if (!table) throw new Failure(404);
    const { name, bytes } = await tableFile(`${table.name}-${idOf(c)}`, "xlsx", {
      columns: table.columns,
      rows: table.rows,
    });
    return attachment(c, name, bytes);
  });
}
