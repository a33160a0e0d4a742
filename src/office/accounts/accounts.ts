import { error, Refusal } from "../../chess/index.js";
import type { Office, Session } from "../office.js";
import { registerAround } from "../register/lookup.js";
import { asId } from "../storage/queries.js";
import type { Role } from "./tables.js";
import { loadWardKeys, mayHaveGuardian } from "./wards.js";

/** Private. */
export interface Account {
  readonly id: number;
  /** What they sign in with, and what the log calls them. */
  readonly name: string;
  readonly role: Role;
  readonly club: string | null;
  /** The id of the member that they are, if they are one. */
  readonly player: string | null;
  /** The ids of the children whose guardian they are. */
  readonly wards: readonly string[];
  /** A Master may confirm a challenge. */
  readonly master: boolean;
  readonly email: string | null;
  /** The code of the language that they are written to in. Null until they or the office have chosen one. */
  readonly language: string | null;
  /** Whether they have asked for mail about new ratings. */
  readonly follows: boolean;
  /** `invited` until they have chosen a password. */
  readonly state: "active" | "invited" | "disabled";
}

export interface AccountQuery {
  readonly id?: number;
  readonly login?: string;
  readonly roles?: readonly Role[];
  /** The keys of a person's records: their own account, and their guardians'. */
  readonly members?: readonly number[];
  readonly master?: true;
  readonly follows?: true;
  readonly unvouched?: true;
  readonly slice?: { readonly offset: number; readonly limit: number };
}

export function loginOf(name: string): string {
  return name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
}

export async function loadAccounts(session: Session, only: AccountQuery = {}): Promise<Account[]> {
  const { db, today } = session;
  const { members } = only;
  let query = db
    .selectFrom("accounts")
    .leftJoin("passwords", "passwords.id", "accounts.id")
    .selectAll("accounts")
    .select("passwords.id as password")
    .orderBy("accounts.id");
  if (only.id !== undefined) query = query.where("accounts.id", "=", asId(only.id));
  if (only.login !== undefined) query = query.where("login", "=", only.login);
  if (only.master) query = query.where("master", "=", 1);
  if (only.follows) query = query.where("follows", "=", 1);
  if (only.unvouched) query = query.where("accounts.id", "in", db.selectFrom("unvouched").select("account"));
  if (only.roles) query = query.where("role", "in", only.roles);
  if (members) {
    const guardians = db.selectFrom("wards").select("account").where("member", "in", members);
    query = query.where((eb) => eb("member", "in", members).or("accounts.id", "in", guardians));
  }
  if (only.slice) query = query.limit(only.slice.limit).offset(only.slice.offset);
  const rows = await query.execute();
  const wardKeys = await loadWardKeys(
    session,
    rows.map(({ id }) => id),
  );
  const keys = [...rows.flatMap(({ member }) => member ?? []), ...[...wardKeys.values()].flat()];
  const register = await registerAround(session, keys);
  return rows.map(({ id, name, role, club, member, master, email, language, follows, disabled, password }) => {
    const player = member === null ? null : register.person(member).id;
    const children = new Set(wardKeys.get(id)?.map((key) => register.person(key)));
    const wards = [...children].filter((child) => mayHaveGuardian(child, today)).map((child) => child.id);
    const state = disabled ? "disabled" : password === null ? "invited" : "active";
    return {
      id,
      name,
      role,
      club,
      player,
      wards,
      master: master === 1,
      email,
      language,
      follows: follows === 1,
      state,
    };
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

/** There may be as many accounts as members, so a page asks for some roles or for a slice. */
export function listAccounts(office: Office, query: Pick<AccountQuery, "roles" | "slice"> = {}): Promise<Account[]> {
  return office.read((session) => loadAccounts(session, { ...query }));
}

export function countAccounts(office: Office, role: Role): Promise<number> {
  return office.read(async ({ db }) => {
    const query = db.selectFrom("accounts").select((eb) => eb.fn.countAll().as("count"));
    return Number((await query.where("role", "=", role).executeTakeFirstOrThrow()).count);
  });
}

export function getAccount(office: Office, reference: number | string): Promise<Account> {
  return office.read((session) => loadAccount(session, reference));
}
