import { checkSetupLink, getCountry, setUpOffice } from "../../office/index.js";
import { CountryChoice } from "../desk/admin/country.js";
import { chosenRulebook, newPoolOf, PoolFields, RulebookChoice } from "../desk/admin/pool-fields.js";
import { addForm, type Filled, Input, NewPassword, newPasswordOf, type Routes, screen } from "../desk/kit/index.js";
import type { WebContext } from "../env.js";
import { Button, Card, Form } from "../ui/index.js";
import { issueCsrfToken } from "./csrf.js";
import { beginSession } from "./session.js";
import { DESK_PATH } from "./sign-in.js";

export function setupPath(token: string): string {
  return `/setup/${token}`;
}

async function show(c: WebContext, form: Filled): Promise<Response> {
  const { words, office, pools } = c.var;
  issueCsrfToken(c);
  await checkSetupLink(office, c.req.param("token")!);
  const heading = { title: words.text("staff.setup"), form, narrow: true };
  const rulebook = chosenRulebook(c);
  if (pools.length === 0 && !rulebook) {
    return screen(c, { ...heading, lead: words.text("staff.setup.choose") }, <RulebookChoice />);
  }
  return screen(
    c,
    heading,
    <Form>
      <Card title={words.text("staff.setup.office")}>
        <Input
          name="office"
          label={words.text("staff.office-name")}
          hint={words.text("staff.office-name.hint")}
          required
        />
        <CountryChoice value={(await getCountry(office)) ?? rulebook?.federation} />
      </Card>
      {pools.length === 0 && rulebook && <PoolFields rulebook={rulebook} />}
      <Card title={words.text("staff.setup.administrator")}>
        <p>{words.text("staff.setup.administrator.about")}</p>
        <Input name="name" label={words.text("staff.account-name")} autocomplete="username" required />
        <NewPassword />
      </Card>
      <Button>{words.text("staff.setup.submit")}</Button>
    </Form>,
  );
}

async function setUp(c: WebContext, form: Filled): Promise<Response> {
  const { office, pools } = c.var;
  const administrator = { name: form.text("name"), password: newPasswordOf(form) };
  const pool = pools.length === 0 ? newPoolOf(c, form) : undefined;
  await setUpOffice(office, c.req.param("token")!, {
    name: form.text("office"),
    country: form.optional("country"),
    pool,
    administrator,
  });
  await beginSession(c, administrator.name, administrator.password);
  return c.redirect(DESK_PATH, 303);
}

export function addSetup(routes: Routes): void {
  addForm(routes, setupPath(":token"), ["everyone"], show, setUp);
}
