import { askForNewPassword, hasMailServer } from "../../office/index.js";
import { addForm, done, type Filled, formScreen, Input, type Routes, screen } from "../desk/kit/index.js";
import type { WebContext } from "../env.js";
import { SIGN_IN_PATH } from "../guard.js";
import { issueCsrfToken } from "./csrf.js";
import { networkOf } from "./session.js";

export const FORGOTTEN_PATH = "/forgotten-password";

async function show(c: WebContext, form: Filled): Promise<Response> {
  const { words, office } = c.var;
  const hasMail = await hasMailServer(office);
  const title = words.text("staff.forgotten");
  const back = [SIGN_IN_PATH, words.text("staff.sign-in")] as const;
  if (!hasMail) return screen(c, { title, back, lead: words.text("staff.sign-in.forgotten"), narrow: true }, null);
  issueCsrfToken(c);
  return formScreen(
    c,
    { title, back, lead: words.text("staff.forgotten.lead"), submit: words.text("staff.forgotten.submit"), form },
    <Input name="name" label={words.text("staff.forgotten.name")} autocapitalize="none" maxlength={320} required />,
  );
}

async function ask(c: WebContext, form: Filled): Promise<Response> {
  await askForNewPassword(c.var.office, form.text("name"), networkOf(c.var.client ?? ""));
  return done(c, SIGN_IN_PATH, "staff.done.link-mailed");
}

export function addForgotten(routes: Routes): void {
  addForm(routes, FORGOTTEN_PATH, ["everyone"], show, ask);
}
