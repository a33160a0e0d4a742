import { acceptInvitation, getInvited, hasMailServer } from "../../office/index.js";
import { EmailInput } from "../desk/admin/parts.js";
import {
  addForm,
  type Filled,
  Input,
  Link,
  NewPassword,
  newPasswordOf,
  type Routes,
  screen,
} from "../desk/kit/index.js";
import type { WebContext } from "../env.js";
import { allow, SIGN_IN_PATH } from "../guard.js";
import { Button, Card, Field, Form, isolated } from "../ui/index.js";
import { SIGN_OUT_PATH } from "../ui/navigation.js";
import { issueCsrfToken } from "./csrf.js";
import { FORGOTTEN_PATH } from "./forgotten.js";
import { beginSession, endSession } from "./session.js";

export const DESK_PATH = "/desk";

/** Where `?next=` leads, if that is a path on this site. */
function nextPath(c: WebContext): string {
  const { origin } = c.var.url;
  const asked = c.req.query("next") ?? DESK_PATH;
  const url = URL.canParse(asked, origin) ? new URL(asked, origin) : undefined;
  // A browser would read a path that starts with two slashes as another host.
  return url?.origin === origin && !url.pathname.startsWith("//") ? url.pathname + url.search : DESK_PATH;
}

async function showSignIn(c: WebContext, form: Filled): Promise<Response> {
  const { words, user } = c.var;
  if (user && !form.isSent) return c.redirect(nextPath(c), 303);
  issueCsrfToken(c);
  const hasMail = await hasMailServer(c.var.office);
  return screen(
    c,
    { title: words.text("staff.sign-in"), lead: words.text("staff.sign-in.lead"), form, narrow: true },
    <Card>
      <Form>
        <Input
          name="name"
          label={words.text("staff.account-name")}
          autocomplete="username"
          autocapitalize="none"
          required
        />
        <Field
          name="password"
          type="password"
          label={words.text("staff.password")}
          autocomplete="current-password"
          required
        />
        <Button>{words.text("staff.sign-in")}</Button>
        <p class="hint">
          {hasMail ? (
            <Link to={FORGOTTEN_PATH}>{words.text("staff.forgotten")}</Link>
          ) : (
            words.text("staff.sign-in.forgotten")
          )}
        </p>
      </Form>
    </Card>,
  );
}

async function signIn(c: WebContext, form: Filled): Promise<Response> {
  await beginSession(c, form.text("name"), form.raw("password"));
  return c.redirect(nextPath(c), 303);
}

async function showWelcome(c: WebContext, form: Filled): Promise<Response> {
  const { words, office } = c.var;
  issueCsrfToken(c);
  const { name, byClub, email } = await getInvited(office, c.req.param("token")!);
  const asksAddress = byClub && (email !== null || (await hasMailServer(office)));
  return screen(
    c,
    {
      title: words.text("staff.welcome"),
      lead: words.text("staff.welcome.lead", { name: isolated(name) }),
      form,
      narrow: true,
    },
    <Card>
      <Form>
        <Field name="name" label={words.text("staff.account-name")} value={name} autocomplete="username" readonly />
        <NewPassword />
        {asksAddress && <EmailInput hint={words.text("own.address.hint")} />}
        <Button>{words.text("staff.welcome.submit")}</Button>
      </Form>
    </Card>,
  );
}

async function welcome(c: WebContext, form: Filled): Promise<Response> {
  const password = newPasswordOf(form);
  const { office, words } = c.var;
  const { name } = await acceptInvitation(office, c.req.param("token")!, password, words.language, form.text("email"));
  await beginSession(c, name, password);
  return c.redirect(DESK_PATH, 303);
}

export function addSignIn(routes: Routes): void {
  addForm(routes, SIGN_IN_PATH, ["everyone"], showSignIn, signIn);
  addForm(routes, "/welcome/:token", ["everyone"], showWelcome, welcome);
  routes.post(SIGN_OUT_PATH, allow("everyone"), async (c) => {
    await endSession(c);
    return c.redirect("/", 303);
  });
}
