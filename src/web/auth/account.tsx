import { LANGUAGES } from "../../messages/index.js";
import {
  changeAddress,
  changePassword,
  createToken,
  getAccount,
  hasMailServer,
  listTokens,
  membersOf,
  revokeToken,
} from "../../office/index.js";
import { EmailInput } from "../desk/admin/parts.js";
import {
  addForm,
  Choose,
  done,
  type Filled,
  NewPassword,
  newPasswordOf,
  type Routes,
  Secret,
  screen,
  senderOf,
  Tick,
} from "../desk/kit/index.js";
import type { WebContext } from "../env.js";
import { Failure } from "../errors.js";
import { SIGNED_IN } from "../guard.js";
import { Button, Card, Facts, Field, Form, LANGUAGE_NAMES, Name, PlayerLink } from "../ui/index.js";
import { ACCOUNT_PATH } from "../ui/navigation.js";
import { beginSession } from "./session.js";
import { mayHaveTokens, Tokens } from "./tokens.js";

async function show(c: WebContext, form?: Filled, token?: string): Promise<Response> {
  const { words, office } = c.var;
  const { name, role, club, player, master, email, language, follows } = c.var.user!;
  const showsMail = email !== null || (await hasMailServer(office));
  const tokens = mayHaveTokens(c) && (await listTokens(office, senderOf(c)));
  return screen(
    c,
    { title: words.text("staff.your-account"), form, narrow: true },
    <>
      {token && <Secret title={words.text("staff.tokens.shown-once")} value={token} />}
      <Card>
        <Facts
          items={[
            [words.text("staff.account-name"), <Name name={name} />],
            [words.column("role"), words.text(`account.role.${role}`)],
            [words.text("staff.club"), club && <Name name={club} />],
            [words.text("staff.linked-member"), player && <PlayerLink id={player} name={player} />],
            [words.text("account.master"), master && words.text("staff.yes")],
          ]}
        />
      </Card>
      <Card title={words.text("staff.change-password")}>
        <Form>
          <Field
            name="current"
            type="password"
            label={words.text("staff.current-password")}
            autocomplete="current-password"
            required
          />
          <NewPassword />
          <Button name="intent" value="password">
            {words.text("staff.change-password")}
          </Button>
        </Form>
      </Card>
      {showsMail && (
        <Card title={words.text("staff.address")}>
          <Form>
            <EmailInput value={email} />
            <Choose
              name="language"
              label={words.text("staff.address.language")}
              options={Object.entries(LANGUAGE_NAMES)}
              value={language ?? words.language}
            />
            {membersOf(c.var.user!).length > 0 && (
              <Tick name="follows" label={words.text("staff.address.follows")} checked={follows} />
            )}
            <Field
              name="current"
              id="field-current-for-address"
              type="password"
              label={words.text("staff.current-password")}
              hint={words.text("staff.address.password.hint")}
              autocomplete="current-password"
            />
            <Button name="intent" value="address" kind="secondary">
              {words.text("staff.save")}
            </Button>
          </Form>
        </Card>
      )}
      {tokens && <Tokens tokens={tokens} />}
    </>,
  );
}

async function act(c: WebContext, form: Filled): Promise<Response> {
  const { office } = c.var;
  const owner = senderOf(c);
  const intent = form.choice("intent", ["password", "address", "token", "revoke"]);
  if (intent === "address") {
    const address = { email: form.text("email"), language: form.choice("language", LANGUAGES) };
    await changeAddress(office, owner.id, { ...address, follows: form.flag("follows"), password: form.raw("current") });
    return done(c, ACCOUNT_PATH, "staff.done.saved");
  }
  if (intent === "password") {
    const password = newPasswordOf(form);
    await changePassword(office, owner.id, form.raw("current"), password);
    await beginSession(c, owner.name, password);
    return done(c, ACCOUNT_PATH, "staff.done.password");
  }
  if (!mayHaveTokens(c)) throw new Failure(403);
  if (intent === "token") return show(c, undefined, await createToken(office, owner, form.text("label")));
  await revokeToken(office, owner, Number(form.text("token")));
  return done(c, ACCOUNT_PATH, "staff.done.token-revoked");
}

export function addAccount(routes: Routes): void {
  addForm(routes, ACCOUNT_PATH, SIGNED_IN, show, act, {
    async fields(c) {
      const { email, language, follows } = await getAccount(c.var.office, c.var.user!.id);
      return { email, follows, language: language ?? c.var.words.language };
    },
  });
}
