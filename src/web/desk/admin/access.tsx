// An administrator resets, disables or enables an account.
import { getAccount, resetAccount, setAccountDisabled } from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { Button, Card, Form, type Html } from "../../ui/index.js";
import { actorOf, addForm, done, type Filled, idOf, type Routes, screen } from "../kit/index.js";
import { ACCOUNTS_PATH, showInvitation } from "./parts.js";

async function showAccess(c: WebContext, form: Filled): Promise<Response> {
  const { words, office } = c.var;
  const { id, name, state } = await getAccount(office, idOf(c));
  const offer = (intent: string, title: string, about: string): Html => (
    <Card title={title}>
      <p>{about}</p>
      <Form>
        <Button name="intent" value={intent} kind={intent === "enable" ? "primary" : "danger"}>
          {title}
        </Button>
      </Form>
    </Card>
  );
  return screen(
    c,
    { title: words.text("staff.account.access.title"), back: [`${ACCOUNTS_PATH}/${id}`, name], form, narrow: true },
    state === "disabled"
      ? offer("enable", words.text("staff.account.enable"), words.text("staff.account.enable.about"))
      : [
          offer("reset", words.text("staff.account.reset"), words.text("staff.account.reset.about")),
          offer("disable", words.text("staff.account.disable"), words.text("staff.account.disable.about")),
        ],
  );
}

async function changeAccess(c: WebContext, form: Filled): Promise<Response> {
  const { office } = c.var;
  const intent = form.choice("intent", ["reset", "disable", "enable"]);
  if (intent === "reset") return showInvitation(c, await resetAccount(office, actorOf(c), idOf(c)));
  await setAccountDisabled(office, actorOf(c), idOf(c), intent === "disable");
  return done(c, ACCOUNTS_PATH, "staff.done.saved");
}

export function addAccess(routes: Routes): void {
  addForm(routes, `${ACCOUNTS_PATH}/:id/access`, ["administrator"], showAccess, changeAccess, {
    basis: async (c) => (await getAccount(c.var.office, idOf(c))).state,
  });
}
