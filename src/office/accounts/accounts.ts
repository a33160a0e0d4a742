import { error, message, type Problem, Refusal } from "../../chess/index.js";
import { admitClub } from "../clubs/clubs.js";
import type { Actor, Office, Session, Writing } from "../office.js";
import { findRecord, registerAround } from "../register/lookup.js";
import { asId, nextId } from "../storage/queries.js";
import type { Tables } from "../storage/tables.js";
import { clearAttempts, signInsTo } from "./limits.js";
import { hashNewPassword } from "./secrets.js";
import type { Role } from "./tables.js";

/** Private. */
export interface Account {
  readonly id: number;
  /** What they sign in with, and what the log calls them. */
  readonly name: string;
  readonly role: Role;
  readonly club: string | null;
  /** The id of the member that they are, if they are one. */
  readonly player: string | null;
  /** A Master may confirm a challenge. */
  readonly master: boolean;
  /** `invited` until they have chosen a password. */
  readonly state: "active" | "invited" | "disabled";
}

export interface AccountFields {
  readonly name: string;
  readonly role: Role;
  readonly club?: string | null | undefined;
  /** An id or a name. */
  readonly player?: string | null | undefined;
  readonly master?: boolean | undefined;
}

const ACCOUNT_NAME = /^[^\p{C}]{2,60}$/u;

export function loginOf(name: string): string {
  return name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
}

export async function loadAccounts(session: Session, only: { id?: number; login?: string } = {}): Promise<Account[]> {
  let query = session.db
    .selectFrom("accounts")
    .leftJoin("passwords", "passwords.id", "accounts.id")
    .selectAll("accounts")
    .select("passwords.id as password")
    .orderBy("accounts.id");
  if (only.id !== undefined) query = query.where("accounts.id", "=", asId(only.id));
  if (only.login !== undefined) query = query.where("login", "=", only.login);
  const rows = await query.execute();
  const register = await registerAround(
    session,
    rows.flatMap(({ member }) => member ?? []),
  );
  return rows.map(({ id, name, role, club, member, master, disabled, password }) => {
    const state = password === null ? "invited" : "active";
    const player = member === null ? null : register.person(member).id;
    return { id, name, role, club, player, master: master === 1, state: disabled ? "disabled" : state };
  });
}

/** By id, or by name. */
export async function loadAccount(session: Session, reference: number | string): Promise<Account> {
  const only = typeof reference === "number" ? { id: reference } : { login: loginOf(reference) };
  const [account] = await loadAccounts(session, only);
  if (!account) throw new Refusal(error("account.unknown", { name: String(reference) }));
  return account;
}

/** Null unless they may act now. */
export async function loadActive(session: Session, id: number): Promise<Account | null> {
  const [account] = await loadAccounts(session, { id });
  return account?.state === "active" ? account : null;
}

export function listAccounts(office: Office): Promise<Account[]> {
  return office.read((session) => loadAccounts(session));
}

export function getAccount(office: Office, reference: number | string): Promise<Account> {
  return office.read((session) => loadAccount(session, reference));
}

async function rowOf(
  session: Writing,
  id: number,
  { role, player, master = false, ...texts }: AccountFields,
): Promise<Omit<Tables["accounts"], "disabled" | "email" | "language">> {
  const [name, login, club] = [texts.name.trim(), loginOf(texts.name), await admitClub(session, texts.club)];
  const problems: Problem[] = [];
  if (!ACCOUNT_NAME.test(name)) problems.push(error("account.bad-name"));
  else if ((await loadAccounts(session, { login })).some((other) => other.id !== id)) {
    problems.push(error("account.name-taken", { name }));
  }
  if (role === "club" && club === null) problems.push(error("account.needs-club"));
  if (problems.length > 0) throw new Refusal(problems);
  const member = player?.trim() ? (await findRecord(session, player)).key : null;
  return { id, name, login, role, club, member, master: master ? 1 : 0 };
}

async function endSessions({ db }: Session, account: number): Promise<void> {
  await db.deleteFrom("sessions").where("account", "=", account).execute();
  await db.deleteFrom("links").where("account", "=", account).execute();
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
  await writing.db
    .insertInto("accounts")
    .values({ ...row, disabled: 0 })
    .execute();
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
  if (!governs(account) || (await loadAccounts(session)).filter(governs).length > 1) return;
  throw new Refusal(error("account.last-administrator", { name: account.name }));
}

export function updateAccount(office: Office, actor: Actor, id: number, fields: AccountFields): Promise<Account> {
  return office.write(actor, async (writing) => {
    const old = await loadAccount(writing, id);
    if (fields.role !== "administrator") await requireOtherAdministrator(writing, old);
    const row = await rowOf(writing, id, fields);
    await writing.db.updateTable("accounts").set(row).where("id", "=", id).execute();
    writing.log(message("log.account-changed", { id: String(id), role: message(`account.role.${row.role}`) }));
    return loadAccount(writing, id);
  });
}

/** Disabling ends the account's sessions and links, and stops its API tokens for as long as it lasts. */
export function setAccountDisabled(
  office: Office,
  actor: Actor,
  reference: number | string,
  disabled: boolean,
): Promise<Account> {
  return office.write(actor, async (writing) => {
    const account = await loadAccount(writing, reference);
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
  });
}
