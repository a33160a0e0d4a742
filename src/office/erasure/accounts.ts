import { message } from "../../chess/index.js";
import { type Account, loadAccounts, loginOf } from "../accounts/accounts.js";
import { storePassword, switchAccount } from "../accounts/managing.js";
import type { Writing } from "../office.js";
import type { Redactor } from "./redactor.js";

/** Nobody can sign in to it again, and it names nobody. */
async function close(writing: Writing, account: Account): Promise<void> {
  const { db } = writing;
  const { id, state } = account;
  if (state !== "disabled") await switchAccount(writing, account, true);
  await storePassword(writing, account, null);
  for (const table of ["api_tokens", "wards", "mail"] as const)
    await db.deleteFrom(table).where("account", "=", id).execute();
  const name = `anonymous account ${id}`;
  await db
    .updateTable("accounts")
    .set({ name, login: loginOf(name), email: null, language: null })
    .where("id", "=", id)
    .execute();
}

/**
 * Closes the accounts that are the person's, by their link or by their name. A club's account that is only linked to
 * them is the club's, and stays.
 */
export async function eraseAccounts(writing: Writing, keys: readonly number[], redactor: Redactor): Promise<void> {
  const { db } = writing;
  for (const { id, name, role, member, email } of await db.selectFrom("accounts").selectAll().orderBy("id").execute()) {
    const isLinked = member !== null && keys.includes(member);
    const isAnothers = member !== null && !isLinked;
    const isNamed = (): boolean => redactor.at(message("desk.doubt-is-account"), () => redactor.isTheirName(name));
    if ((isLinked && role !== "club") || (!isAnothers && isNamed())) {
      await close(writing, (await loadAccounts(writing, { id }))[0]!);
      redactor.addAccount(name);
      continue;
    }
    const address = redactor.at(message("desk.doubt-held-by", { name }), () => redactor.address(email));
    const kept = { member: isLinked ? null : member, email: address };
    if (isLinked || kept.email !== email) await db.updateTable("accounts").set(kept).where("id", "=", id).execute();
  }
}
