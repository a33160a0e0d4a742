import type { Child } from "hono/jsx";
import { type Account, hasMailServer, type Invitation, LINK_DAYS, listOutbox } from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { Badge, type Html, href, isolated, Tabs, useWords } from "../../ui/index.js";
import { type Heading, Input, Secret, screen } from "../kit/index.js";

export const ACCOUNTS_PATH = "/desk/accounts";
export const POOLS_PATH = "/desk/pools";
export const OFFICE_PATH = "/desk/office";
export const OUTBOX_PATH = "/desk/outbox";

export async function adminScreen(c: WebContext, heading: Omit<Heading, "title">, body: Child): Promise<Response> {
  const { words } = c.var;
  const tab = (path: string, label: string) => ({ href: href(c.var, path), label, current: c.req.path === path });
  const tabs = [
    tab(ACCOUNTS_PATH, words.text("staff.accounts")),
    tab(POOLS_PATH, words.text("staff.pools")),
    tab(OFFICE_PATH, words.text("staff.office")),
    ...(c.req.path === OUTBOX_PATH || (await listOutbox(c.var.office, 0, 0)).total > 0
      ? [tab(OUTBOX_PATH, words.text("mail.outbox"))]
      : []),
  ];
  return screen(
    c,
    { title: tabs.find(({ current }) => current)!.label, ...heading },
    <>
      <Tabs label={words.text("staff.administration")} tabs={tabs} />
      {body}
    </>,
  );
}

const TONES = { active: "good", invited: "warn", disabled: "neutral" } as const;

export function AccountState({ state }: Pick<Account, "state">): Html {
  return <Badge tone={TONES[state]}>{useWords().text(`account.state.${state}`)}</Badge>;
}

export function EmailInput({ value, hint }: { value?: string | null | undefined; hint?: string }): Html {
  const words = useWords();
  hint ??= words.text("staff.account.email.hint");
  return (
    <Input name="email" label={words.column("email")} hint={hint} value={value ?? ""} inputmode="email" dir="ltr" />
  );
}

export async function showInvitation(
  c: WebContext,
  { account, token }: Invitation,
  back: NonNullable<Heading["back"]> = [ACCOUNTS_PATH, c.var.words.text("staff.accounts")],
): Promise<Response> {
  const { words, url, office } = c.var;
  const email = (await hasMailServer(office)) && account.email;
  return screen(
    c,
    { title: account.name, back, narrow: true },
    <Secret
      title={words.text("staff.invitation", { name: isolated(account.name) })}
      value={`${url.origin}/welcome/${token}`}
    >
      {words.text("staff.invitation.about", { days: LINK_DAYS })}{" "}
      {email && words.text("staff.invitation.mailed", { email: isolated(email) })}
    </Secret>,
  );
}
