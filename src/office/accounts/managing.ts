import { error, isEmailAddress, message, type Problem, Refusal } from "../../chess/index.js";
import { admitClub } from "../clubs/clubs.js";
import { dropWaiting, post } from "../mail/outbox.js";
import type { Actor, Office, Session, Writing } from "../office.js";
import { findPerson } from "../register/lookup.js";
import { nextId } from "../storage/queries.js";
import type { Tables } from "../storage/tables.js";
import { type Account, loadAccount, loadAccounts, loginOf } from "./accounts.js";
import { clearAttempts, signInsTo } from "./limits.js";
import { hashNewPassword } from "./secrets.js";
import type { Role } from "./tables.js";
import { AGE_OF_MAJORITY, isChild, storeWards } from "./wards.js";

export interface AccountFields {
  readonly name: string;
  readonly role: Role;
  readonly club?: string | null | undefined;
  /** An id or a name, as each of the wards is. */
  readonly player?: string | null | undefined;
  readonly master?: boolean | undefined;
  readonly wards?: readonly string[] | undefined;
  readonly email?: string | null | undefined;
  readonly language?: string | null | undefined;
}

export const WELCOME_PATH = "/welcome/";

type AccountChanges = { readonly [Field in keyof AccountFields]?: AccountFields[Field] | undefined };

const ACCOUNT_NAME = /^[^\p{C}]{2,60}$/u;

/** Null for a blank. */
export function checkedAddress(text: string | null): string | null {
  const address = text?.trim() || null;
  if (address === null || isEmailAddress(address)) return address;
  throw new Refusal(error("account.bad-email", { text: address.slice(0, 100) }));
}

async function memberOf(writing: Writing, id: number, { role, player }: AccountFields): Promise<number | null> {
  if (!player?.trim()) return null;
  const { named, person, keys } = await findPerson(writing, player);
  if (role !== "member") return named.key;
  const { name } = person;
  if (isChild(person, writing.today)) throw new Refusal(error("account.is-child", { name, age: AGE_OF_MAJORITY }));
  const own = (await loadAccounts(writing, { members: keys })).find(
    (other) => other.id !== id && other.player === person.id && other.state !== "disabled",
  );
  if (own) throw new Refusal(error("account.has-one", { name, account: own.name }));
  return named.key;
}

async function rowOf(writing: Writing, id: number, fields: AccountFields, old?: Account): Promise<Tables["accounts"]> {
  const { role, master = false, email = null, language = null } = fields;
  const [name, login, club] = [fields.name.trim(), loginOf(fields.name), await admitClub(writing, fields.club)];
  const member = await memberOf(writing, id, fields);
  const problems: Problem[] = [];
  if (!ACCOUNT_NAME.test(name)) problems.push(error("account.bad-name"));
  else if ((await loadAccounts(writing, { login })).some((other) => other.id !== id)) {
    problems.push(error("account.name-taken", { name }));
  }
  if (role === "club" && club === null) problems.push(error("account.needs-club"));
  if (role === "member" && member === null && !fields.wards?.length) {
    problems.push(error("account.needs-member"));
  }
  if (problems.length > 0) throw new Refusal(problems);
  const flags = {
    master: master ? 1 : 0,
    disabled: old?.state === "disabled" ? 1 : 0,
    follows: old?.follows ? 1 : 0,
  } as const;
  return { id, name, login, role, club, member, email: checkedAddress(email), language, ...flags };
}

/** Those that are still to be mailed, too. */
export async function voidLinks(session: Session, account: number): Promise<void> {
  await session.db.deleteFrom("links").where("account", "=", account).execute();
  await dropWaiting(session, { account, kinds: ["invitation", "new-password"] });
}

export function mailInvitation(session: Session, account: number): Promise<void> {
  return post(session, { to: [account], kind: "invitation", values: {}, path: WELCOME_PATH });
}

async function endSessions(session: Session, account: number): Promise<void> {
  await session.db.deleteFrom("sessions").where("account", "=", account).execute();
  await voidLinks(session, account);
}

/** Ends the account's sessions and links, and lifts a lock-out. With no hash, it is left with no password. */
export async function storePassword(session: Session, { id, name }: Account, hash: string | null): Promise<void> {
  await session.db.deleteFrom("passwords").where("id", "=", id).execute();
  if (hash !== null) await session.db.insertInto("passwords").values({ id, hash }).execute();
  await endSessions(session, id);
  await clearAttempts(session, signInsTo(loginOf(name)));
}

export async function insertAccount(writing: Writing, fields: AccountFields, hash: string | null): Promise<Account> {
  const row = await rowOf(writing, await nextId(writing.db, "accounts"), fields);
  await writing.db.insertInto("accounts").values(row).execute();
  await storeWards(writing, row.id, fields.wards ?? []);
  await storePassword(writing, await loadAccount(writing, row.id), hash);
  writing.log(message("log.account-created", { id: String(row.id), role: message(`account.role.${row.role}`) }));
  return loadAccount(writing, row.id);
}

/** An account with its password. For one whose owner is to choose it, see `inviteAccount`. */
export async function createAccount(
  office: Office,
  actor: Actor,
  { password, ...fields }: AccountFields & { readonly password: string },
): Promise<Account> {
  const hash = await hashNewPassword(password, fields.name);
  return office.write(actor, (writing) => insertAccount(writing, fields, hash));
}

/** Refuses to take the office's last administrator away. */
export async function requireOtherAdministrator(session: Session, account: Account): Promise<void> {
  const governs = ({ role, state }: Account): boolean => role === "administrator" && state === "active";
  if (!governs(account) || (await loadAccounts(session, { roles: ["administrator"] })).filter(governs).length > 1)
    return;
  throw new Refusal(error("account.last-administrator", { name: account.name }));
}

/** What is left out stays as it is. */
export function updateAccount(
  office: Office,
  actor: Actor,
  reference: number | string,
  changes: AccountChanges,
): Promise<Account> {
  return office.write(actor, async (writing) => {
    const old = await loadAccount(writing, reference);
    const { id } = old;
    const fields: AccountFields = {
      ...old,
      ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
    };
    if (fields.role !== "administrator") await requireOtherAdministrator(writing, old);
    const row = await rowOf(writing, id, fields, old);
    await writing.db.updateTable("accounts").set(row).where("id", "=", id).execute();
    if (row.email !== old.email) {
      // A mistyped address may be a stranger's.
      if (old.email !== null) await voidLinks(writing, id);
      if (old.state === "invited") await mailInvitation(writing, id);
    }
    if (changes.wards) await storeWards(writing, id, changes.wards);
    writing.log(message("log.account-changed", { id: String(id), role: message(`account.role.${row.role}`) }));
    return loadAccount(writing, id);
  });
}

/** Disabling ends the account's sessions and links, and stops its API tokens for as long as it lasts. */
export async function switchAccount(writing: Writing, account: Account, disabled: boolean): Promise<Account> {
  const { id } = account;
  if (disabled) {
    await requireOtherAdministrator(writing, account);
    await endSessions(writing, id);
  }
  await writing.db
    .updateTable("accounts")
    .set({ disabled: disabled ? 1 : 0 })
    .where("id", "=", id)
    .execute();
  const values = { id: String(id) };
  writing.log(disabled ? message("log.account-disabled", values) : message("log.account-enabled", values));
  return loadAccount(writing, id);
}

export function setAccountDisabled(
  office: Office,
  actor: Actor,
  reference: number | string,
  disabled: boolean,
): Promise<Account> {
  return office.write(actor, async (writing) =>
    switchAccount(writing, await loadAccount(writing, reference), disabled),
  );
}
