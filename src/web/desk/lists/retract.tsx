import { earlier, formatDay } from "../../../chess/index.js";
import { retractionText } from "../../../messages/notices.js";
import { getPool, previewRetraction } from "../../../office/index.js";
import { poolOf } from "../../context.js";
import type { WebContext } from "../../env.js";
import { Button, dateText, Empty, Field, Hidden, Notice, QueryForm } from "../../ui/index.js";
import {
  actorOf,
  addForm,
  dayOfText,
  done,
  type Filled,
  formScreen,
  Input,
  type Routes,
  screen,
  Why,
} from "../kit/index.js";
import { LISTS_PATH, RETRACT_PATH } from "./lists.js";

async function show(c: WebContext, form: Filled): Promise<Response> {
  const { words, office } = c.var;
  const { name: pool, lastList } = poolOf(c);
  const back = [LISTS_PATH, words.text("staff.lists")] as const;
  const heading = { title: words.text("staff.retract"), back, form, pooled: true };
  if (lastList === null) return screen(c, heading, <Empty title={words.text("staff.editions.none")} />);
  const asked = dayOfText(c.req.query("from")) ?? lastList;
  const retraction = await previewRetraction(office, { pool, from: earlier(asked, lastList) });
  const from = formatDay(retraction.lists[0]!);
  const above = (
    <>
      <QueryForm action={RETRACT_PATH}>
        <Field name="from" type="date" label={words.text("staff.retract.from")} value={from} />
        <Button kind="secondary">{words.text("staff.show")}</Button>
      </QueryForm>
      <Notice tone="warn" title={words.text("staff.retract.effect")}>
        {retractionText(retraction, words, (day) => dateText(day, words))}
      </Notice>
    </>
  );
  return formScreen(
    c,
    { ...heading, lead: words.text("staff.retract.lead"), above, submit: heading.title, kind: "danger" },
    <>
      <Hidden name="first" value={from} />
      <Input name="cause" label={words.text("staff.revise.cause")} />
      <Why required />
    </>,
  );
}

async function retract(c: WebContext, form: Filled): Promise<Response> {
  const request = { pool: poolOf(c).name, from: form.requiredDay("first"), cause: form.optional("cause") };
  await c.var.jobs.run("retractLists", actorOf(c, form), request);
  return done(c, LISTS_PATH, "staff.done.retracted");
}

export function addRetract(routes: Routes): void {
  addForm(routes, RETRACT_PATH, ["officer"], show, retract, {
    basis: async (c) => (await getPool(c.var.office, poolOf(c).name)).lastList,
  });
}
