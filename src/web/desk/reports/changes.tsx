import { completeDuties, openUpload, withdrawReport } from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { Failure } from "../../errors.js";
import { allow } from "../../guard.js";
import { tableFile } from "../../jobs/desk-lists.js";
import { streamed } from "../../jobs/memory.js";
import type { Choice } from "../../ui/index.js";
import {
  actorOf,
  addForm,
  attachment,
  Choose,
  done,
  type Filled,
  formScreen,
  idOf,
  type Routes,
  Why,
} from "../kit/index.js";
import { fideScreen } from "./fide.js";
import { addGames } from "./games.js";
import { addJoin } from "./join.js";
import { ownReport, REPORT_AS_SEEN } from "./own.js";
import { REPORTS_PATH } from "./parts.js";

async function showWithdraw(c: WebContext, form: Filled): Promise<Response> {
  const { words } = c.var;
  const { id, details, lists, instalments } = await ownReport(c);
  const path = `${REPORTS_PATH}/${id}`;
  const pools = Array.from(new Set(lists.map(({ pool }) => pool)), (pool): Choice => [pool, pool]);
  return formScreen(
    c,
    {
      title: words.text("staff.withdraw.title"),
      lead: instalments.some(({ report }) => report !== id)
        ? words.text("staff.withdraw.instalment")
        : words.text("staff.withdraw.lead"),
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
  addGames(routes);
  addJoin(routes);
  addForm(routes, `${path}/withdraw`, ["officer"], showWithdraw, withdraw, REPORT_AS_SEEN);
  routes.post(`${path}/duties`, allow("officer"), async (c) => {
    await completeDuties(c.var.office, actorOf(c), idOf(c), String((await c.req.formData()).get("code")));
    return done(c, `${REPORTS_PATH}/${idOf(c)}`, "staff.done.duty");
  });
  routes.get(`${path}/file`, allow("officer"), async (c) => {
    const version = c.req.query("version");
    const file = await openUpload(c.var.office, idOf(c), version ? Number(version) : undefined);
    if (!file) throw new Failure(404);
    return attachment(c, file.name, streamed(file.stream));
  });
  routes.get(`${path}/trf`, allow("officer"), async (c) => {
    const { name, bytes } = await c.var.jobs.run("getFideReport", idOf(c), c.req.query("version") === "26" ? 26 : 16);
    return attachment(c, name, bytes);
  });
  routes.get(`${path}/fide`, allow("officer"), async (c) => {
    const { id, details } = await ownReport(c);
    const { missing } = await c.var.jobs.run("getFideReport", idOf(c), 26);
    return fideScreen(c, [`${REPORTS_PATH}/${id}`, details.name], `${REPORTS_PATH}/${id}/trf`, missing);
  });
  routes.get(`${path}/table`, allow("officer"), async (c) => {
    const table = (await c.var.jobs.run("getEventTables", idOf(c))).find(({ name }) => name === c.req.query("name"));
    if (!table) throw new Failure(404);
    const { name, bytes } = await tableFile(`${table.name}-${idOf(c)}`, "xlsx", {
      columns: table.columns,
      rows: table.rows,
    });
    return attachment(c, name, bytes);
  });
}
