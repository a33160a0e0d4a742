// Makes one event of two that were both accepted.
import { error, Refusal } from "../../../chess/index.js";
import type { Receipt } from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { Actions, Button, Card, Form, type Html, useWords } from "../../ui/index.js";
import {
  actorOf,
  addForm,
  done,
  type Filled,
  Go,
  Input,
  idOf,
  Problems,
  type Routes,
  screen,
  Why,
} from "../kit/index.js";
import { CORRECTION_AS_SEEN, ownReport } from "./own.js";
import { Destinations, REPORTS_PATH } from "./parts.js";

function Effect({ receipt, other, back }: { receipt: Receipt; other: string; back: string }): Html {
  const words = useWords();
  return (
    <Card>
      <Form>
        <Problems problems={receipt.warnings} />
        <Destinations lists={receipt.lists} />
        <input type="hidden" name="other" value={other} />
        <Why required />
        <p class="muted">{words.text("staff.irreversible")}</p>
        <Actions>
          <Button name="intent" value="send">
            {words.text("staff.join.submit")}
          </Button>
          <Go to={back}>{words.text("staff.cancel")}</Go>
        </Actions>
      </Form>
    </Card>
  );
}

async function show(c: WebContext, form: Filled, checked?: Receipt): Promise<Response> {
  const { words } = c.var;
  const { id, details } = await ownReport(c, { offset: 0, limit: 0 });
  const path = `${REPORTS_PATH}/${id}`;
  const heading = { title: words.text("staff.join"), lead: words.text("staff.join.lead") };
  return screen(
    c,
    { ...heading, back: [path, details.name], form, narrow: true },
    checked ? (
      <Effect receipt={checked} other={form.text("other")} back={path} />
    ) : (
      <Card>
        <Form>
          <Input name="other" label={words.text("staff.join.other")} required />
          <Button name="intent" value="check">
            {words.text("staff.join.check")}
          </Button>
        </Form>
      </Card>
    ),
  );
}

async function join(c: WebContext, form: Filled): Promise<Response> {
  const [{ jobs }, id, other] = [c.var, idOf(c), form.text("other")];
  if (!/^[1-9]\d{0,8}$/.test(other)) throw new Refusal(error("office.unknown-report", { id: other }));
  const settlement = { partOf: [Number(other)] };
  if (form.raw("intent") !== "send")
    return show(c, form, (await jobs.run("checkSettlement", actorOf(c), id, settlement)).receipt);
  await jobs.run("settleReport", actorOf(c, form), id, settlement);
  return done(c, `${REPORTS_PATH}/${id}`, "staff.done.settled");
}

export function addJoin(routes: Routes): void {
  addForm(routes, `${REPORTS_PATH}/:id/join`, ["officer"], show, join, CORRECTION_AS_SEEN);
}
