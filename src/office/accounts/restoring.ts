// A backup has the accounts as they were, with every way in that has been closed since.
import { dropWaiting } from "../mail/outbox.js";
import { batches } from "../storage/queries.js";
import type { Db } from "../storage/tables.js";

interface Access {
  /** Of the accounts that can sign in: all that decides who gets in, and as what. */
  readonly open: ReadonlyMap<number, { readonly name: string; readonly credentials: string }>;
  readonly known: ReadonlySet<number>;
  readonly revokedTokens: readonly string[];
}

export async function loadAccess(db: Db): Promise<Access> {
  const accounts = await db
    .selectFrom("accounts")
    .leftJoin("passwords", "passwords.id", "accounts.id")
    .select(["accounts.id", "name", "role", "disabled", "hash"])
    .orderBy("accounts.id")
    .execute();
  const open = accounts.filter(({ disabled, hash }) => !disabled && hash !== null);
  const revoked = await db.selectFrom("api_tokens").select("digest").where("revoked", "=", 1).execute();
  return {
    open: new Map(open.map(({ id, name, role, hash }) => [id, { name, credentials: `${role} ${hash}` }])),
    known: new Set(accounts.map(({ id }) => id)),
    revokedTokens: revoked.map(({ digest }) => digest),
  };
}

/**
 * Ends the restored sessions and links, keeps revoked tokens so, and drops the waiting mail, which may have gone out
 * since. Names the accounts that are open with an older password or role.
 */
export async function closeRestoredAccess(db: Db, replaced: Access): Promise<string[]> {
  await db.deleteFrom("sessions").execute();
  await db.deleteFrom("links").execute();
  await dropWaiting({ db });
  for (const digests of batches(replaced.revokedTokens)) {
    await db.updateTable("api_tokens").set({ revoked: 1 }).where("digest", "in", digests).execute();
  }
  return [...(await loadAccess(db)).open]
    .filter(([id, { credentials }]) => replaced.known.has(id) && replaced.open.get(id)?.credentials !== credentials)
    .map(([, { name }]) => name);
}
