// One-time links. Nobody ever knows another's password: an account's owner chooses it through one.
import { error, message, Refusal } from "../../chess/index.js";
import { ONE_TIME_LINKS } from "../mail/outbox.js";
import type { Actor, Office, Session, Writing } from "../office.js";
import { type Account, loadAccount } from "./accounts.js";
import {
  type AccountFields,
  checkedAddress,
  insertAccount,
  mailInvitation,
  requireOtherAdministrator,
  storePassword,
} from "./managing.js";
import { digestOf, hashNewPassword, instant, newSecret } from "./secrets.js";
import { isInvitedByClub } from "./vouching.js";

export const LINK_DAYS = ONE_TIME_LINKS.invitation / (24 * 60);

export interface Invitation {
  readonly account: Account;
  /** The link's secret, which can't be had again. */
  readonly token: string;
}

export async function issueLink(
  { db, office }: Session,
  account: number | null,
  minutes: number = ONE_TIME_LINKS.invitation,
): Promise<string> {
  const token = newSecret();
  await db.deleteFrom("links").where("expires", "<=", instant(office)).execute();
  const row = { digest: digestOf(token), account, expires: instant(office, minutes) };
  await db.insertInto("links").values(row).execute();
  return token;
}

export function findLink({ db, office }: Session, token: string): Promise<{ account: number | null } | undefined> {
  return db
    .selectFrom("links")
    .select("account")
    .where("digest", "=", digestOf(token))
    .where("expires", ">", instant(office))
    .executeTakeFirst();
}

/** One link for the inviter to pass on, and another by mail. Using either voids both. */
export async function invite(writing: Writing, account: Account): Promise<Invitation> {
  await mailInvitation(writing, account.id);
  return { account, token: await issueLink(writing, account.id) };
}

export function inviteAccount(office: Office, actor: Actor, fields: AccountFields): Promise<Invitation> {
  return office.write(actor, async (writing) => invite(writing, await insertAccount(writing, fields, null)));
}

export interface ResetOptions {
  /** For the host's terminal, which is the way back in for a last administrator who forgot their password. */
  readonly evenLastAdministrator?: boolean | undefined;
}

/** Voids an account's password, sessions and API tokens, and gives a link to choose a new password with. */
export async function reset(writing: Writing, account: Account): Promise<Invitation> {
  await storePassword(writing, account, null);
  await writing.db.updateTable("api_tokens").set({ revoked: 1 }).where("account", "=", account.id).execute();
  writing.log(message("log.account-reset", { id: String(account.id) }));
  return invite(writing, await loadAccount(writing, account.id));
}

export function resetAccount(
  office: Office,
  actor: Actor,
  reference: number | string,
  { evenLastAdministrator }: ResetOptions = {},
): Promise<Invitation> {
  return office.write(actor, async (writing) => {
    const account = await loadAccount(writing, reference);
    if (account.state === "disabled") throw new Refusal(error("account.is-disabled", { name: account.name }));
    if (!evenLastAdministrator) await requireOtherAdministrator(writing, account);
    return reset(writing, account);
  });
}

async function loadInvited(session: Session, token: string): Promise<Account> {
  const link = await findLink(session, token);
  if (!link?.account) throw new Refusal(error("account.bad-link"));
  return loadAccount(session, link.account);
}

/** Whose link this is. Refuses one that is used, replaced or out of date. */
export function getInvited(office: Office, token: string): Promise<Account & { readonly byClub: boolean }> {
  return office.read(async (session) => {
    const account = await loadInvited(session, token);
    return { ...account, byClub: await isInvitedByClub(session, account) };
  });
}

/**
 * `language` is the one that they read the page in. It becomes theirs, unless they have one. Where a club invited them,
 * `email` replaces the address: with its own there, the club could ask for a new password once the account is vouched for.
 */
export async function acceptInvitation(
  office: Office,
  token: string,
  password: string,
  language?: string,
  email: string | null = null,
): Promise<Account> {
  const { name } = await getInvited(office, token);
  const hash = await hashNewPassword(password, name);
  return office.writeAside(async (session) => {
    const account = await loadInvited(session, token);
    const chosen = {
      language: account.language ?? language ?? null,
      email: (await isInvitedByClub(session, account)) ? checkedAddress(email) : account.email,
    };
    await storePassword(session, account, hash);
    await session.db.updateTable("accounts").set(chosen).where("id", "=", account.id).execute();
    return loadAccount(session, account.id);
  });
}
