// A club that makes a link can use it itself. So its account sees nothing private until an officer vouches for it.
import { error, isMemberDuring, message, Refusal } from "../../chess/index.js";
import type { Actor, Office, Session, Writing } from "../office.js";
import { findPerson, registerAround } from "../register/lookup.js";
import { type Account, loadAccount, loadAccounts } from "./accounts.js";
import { membersOf } from "./roles.js";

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

/** Whether a club may hold it: it is a member's account, and is vouched for nobody. */
export async function mayBeClubs({ db }: Session, account: Account): Promise<boolean> {
  const rows = await db.selectFrom("unvouched").select("member").where("account", "=", account.id).execute();
  return account.role === "member" && rows.length >= Math.max(1, membersOf(account).length);
}

/** Whether its link may have come from a club, which then typed its address too. */
export async function isInvitedByClub(session: Session, account: Account): Promise<boolean> {
  return account.state === "invited" && (await mayBeClubs(session, account));
}

/** The accounts in use that wait for an officer's word, each with the id of a member that it is wanted for. */
export function listUnvouched(office: Office): Promise<{ name: string; player: string }[]> {
  return office.read(async (session) => {
    const rows = await session.db.selectFrom("unvouched").selectAll().execute();
    if (rows.length === 0) return [];
    const keys = rows.map(({ member }) => member);
    const register = await registerAround(session, keys);
    const accounts = new Map((await loadAccounts(session, { unvouched: true })).map((each) => [each.id, each]));
    return rows.flatMap((row) => {
      const [account, person] = [accounts.get(row.account), register.person(row.member)];
      const waits = account?.state === "active" && membersOf(account).includes(person.id);
      return waits && isMemberDuring(person, session.today, session.today)
        ? { name: account.name, player: person.id }
        : [];
    });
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
