import { error, message, Refusal } from "../../chess/index.js";
import { storeCountry } from "../country.js";
import type { Actor, Office, Session, Writing } from "../office.js";
import { checkNewPool, createPool, listPools, type NewPool, rulebookOf } from "../pools.js";
import { loadProperty, storeProperty } from "../storage/properties.js";
import { type Account, loadAccounts } from "./accounts.js";
import { findLink, issueLink } from "./links.js";
import { insertAccount } from "./managing.js";
import { hashNewPassword } from "./secrets.js";

const OFFICE_NAME = /^[^\p{Cc}]{1,100}$/u;

/** The federation's own name for its office, if it has given one. Public. */
export function getOfficeName(office: Office): Promise<string | null> {
  return office.read(({ db }) => loadProperty(db, "name"));
}

async function storeName(writing: Writing, text: string): Promise<void> {
  const value = text.trim();
  if (!OFFICE_NAME.test(value)) throw new Refusal(error("account.bad-office-name"));
  await storeProperty(writing.db, "name", value);
  writing.log(message("log.office-named", { name: value }));
}

export function nameOffice(office: Office, actor: Actor, name: string, country?: string): Promise<void> {
  return office.write(actor, async (writing) => {
    await storeName(writing, name);
    if (country) await storeCountry(writing, country);
  });
}

async function hasAdministrator(session: Session): Promise<boolean> {
  return (await loadAccounts(session, { roles: ["administrator"] })).length > 0;
}

/** The secret of a link that sets the office up; null once it has an administrator. Each process may issue its own. */
export async function issueSetupLink(office: Office): Promise<string | null> {
  if (await office.read(hasAdministrator)) return null;
  return office.writeAside((session) => issueLink(session, null));
}

async function requireSetupLink(session: Session, token: string): Promise<void> {
  const isOpen = (await findLink(session, token))?.account === null && !(await hasAdministrator(session));
  if (!isOpen) throw new Refusal(error("account.bad-setup-link"));
}

export function checkSetupLink(office: Office, token: string): Promise<void> {
  return office.read((session) => requireSetupLink(session, token));
}

export interface Setup {
  readonly name: string;
  readonly country?: string | undefined;
  /** Used only if the office has no pool yet. */
  readonly pool?: NewPool | undefined;
  readonly administrator: { readonly name: string; readonly password: string };
}

/** Names the office, makes its first administrator and its first pool, and voids every set-up link. */
export async function setUpOffice(office: Office, token: string, setup: Setup): Promise<Account> {
  await checkSetupLink(office, token);
  const pool = (await listPools(office)).length === 0 ? setup.pool : undefined;
  if (pool) checkNewPool(rulebookOf(office, pool), pool);
  const { name, password } = setup.administrator;
  const hash = await hashNewPassword(password, name);
  const actor = { name: name.trim() };
  const account = await office.write(actor, async (writing) => {
    await requireSetupLink(writing, token);
    await writing.db.deleteFrom("links").where("account", "is", null).execute();
    await storeName(writing, setup.name);
    if (setup.country) await storeCountry(writing, setup.country);
    return insertAccount(writing, { name, role: "administrator" }, hash);
  });
  if (pool) await createPool(office, actor, pool);
  return account;
}
