// A club that makes a link can use it itself. So its account sees nothing private until an officer vouches for it.
import { error, message, Refusal } from "../../chess/index.js";
import type { Actor, Office, Session, Writing } from "../office.js";
import { findPerson } from "../register/lookup.js";
import { type Account, loadAccount } from "./accounts.js";

export async function markUnvouched({ db }: Writing, account: number, member: number): Promise<void> {
  await db
    .insertInto("unvouched")
    .values({ account, member })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The ids of the accounts that act for a person with nobody's word for it. */
export async function loadUnvouched({ db }: Session, keys: readonly number[]): Promise<number[]> {
  const rows = await db.selectFrom("unvouched").select("account").where("member", "in", keys).execute();
  return rows.map(({ account }) => account);
}

export function isVouchedFor(office: Office, account: number, player: string): Promise<boolean> {
  return office.read(async (session) => {
    return !(await loadUnvouched(session, (await findPerson(session, player)).keys)).includes(account);
  });
}

/** For one person, or for all that it acts for. While its link is unused, the club may still have it. */
export async function vouch(writing: Writing, { id, name, state }: Account, keys?: readonly number[]): Promise<void> {
  const all = writing.db.deleteFrom("unvouched").where("account", "=", id).returning("member");
  const members = state === "active" ? await (keys ? all.where("member", "in", keys) : all).execute() : [];
  if (members.length === 0) throw new Refusal(error("account.nothing-to-vouch", { name }));
  for (const { member } of members) writing.log(message("log.account-vouched", { id: String(id) }), { member });
}

export function vouchForAccount(office: Office, actor: Actor, reference: number | string): Promise<Account> {
  return office.write(actor, async (writing) => {
    const account = await loadAccount(writing, reference);
    await vouch(writing, account);
    return account;
  });
}
