import { error, message, Refusal } from "../../chess/index.js";
import type { Office, Session } from "../office.js";
import { type Account, getAccount, loadAccount, loadActive, loginOf } from "./accounts.js";
import { clearAttempts, countAttempt, forgiveAttempt, signInsFrom, signInsTo } from "./limits.js";
import { checkedAddress, storePassword, voidLinks } from "./managing.js";
import {
  digestOf,
  hashNewPassword,
  hashPassword,
  instant,
  LONGEST_PASSWORD,
  newSecret,
  verifyPassword,
} from "./secrets.js";

export const SESSION_SECONDS = 7 * 24 * 60 * 60;

/** Of an account that is not disabled. */
async function loadHash({ db }: Session, login: string): Promise<string | undefined> {
  const row = await db
    .selectFrom("accounts")
    .innerJoin("passwords", "passwords.id", "accounts.id")
    .select("hash")
    .where("login", "=", login)
    .where("disabled", "=", 0)
    .executeTakeFirst();
  return row?.hash;
}

export interface Credentials {
  readonly name: string;
  readonly password: string;
  /** Where the attempt comes from. */
  readonly address: string;
}

/** Gives the value of the session's cookie. A wrong name, a wrong password and a disabled account are refused alike. */
export async function signIn(office: Office, { name, password, address }: Credentials): Promise<string> {
  const login = loginOf(name);
  await countAttempt(office, [signInsTo(login), signInsFrom(address)]);
  const refusal = new Refusal(error("account.wrong-credentials"));
  if (password === "" || password.length > LONGEST_PASSWORD) throw refusal;
  const hash = await office.read((session) => loadHash(session, login));
  // An answer that came at once would show that there is no such account.
  if (hash === undefined) await hashPassword(password);
  if (hash === undefined || !(await verifyPassword({ hash, password }))) throw refusal;
  return office.writeAside(async (session) => {
    // The password may have been changed, and every session ended, while it was being checked.
    if (hash !== (await loadHash(session, login))) throw refusal;
    await clearAttempts(session, signInsTo(login));
    await forgiveAttempt(session, signInsFrom(address));
    return openSession(session, (await loadAccount(session, name)).id);
  });
}

async function openSession({ db, office }: Session, account: number): Promise<string> {
  const cookie = newSecret();
  const row = { digest: digestOf(cookie), account, expires: instant(office, SESSION_SECONDS / 60) };
  await db.deleteFrom("sessions").where("expires", "<=", instant(office)).execute();
  await db.insertInto("sessions").values(row).execute();
  return cookie;
}

/** Whose session a cookie is, as their account stands now. */
export function getSignedIn(office: Office, cookie: string): Promise<Account | null> {
  return office.read(async (session) => {
    const found = await session.db
      .selectFrom("sessions")
      .select("account")
      .where("digest", "=", digestOf(cookie))
      .where("expires", ">", instant(office))
      .executeTakeFirst();
    return found ? loadActive(session, found.account) : null;
  });
}

export async function signOut(office: Office, cookie: string): Promise<void> {
  await office.writeAside(({ db }) => db.deleteFrom("sessions").where("digest", "=", digestOf(cookie)).execute());
}

/** A guess counts as a sign-in. Gives a check for the write that follows, since the password may change meanwhile. */
async function checkPassword(
  office: Office,
  { name }: Account,
  password: string,
): Promise<(session: Session) => Promise<void>> {
  const login = loginOf(name);
  await countAttempt(office, [signInsTo(login)]);
  const hash = await office.read((session) => loadHash(session, login));
  const isRight = hash !== undefined && (await verifyPassword({ hash, password }));
  return async (session) => {
    if (!isRight || hash !== (await loadHash(session, login))) throw new Refusal(error("account.wrong-password"));
    await clearAttempts(session, signInsTo(login));
  };
}

/** Ends every session of the account. */
export async function changePassword(office: Office, id: number, current: string, password: string): Promise<void> {
  const account = await getAccount(office, id);
  const fresh = await hashNewPassword(password, account.name);
  const requireRight = await checkPassword(office, account, current);
  await office.writeAside(async (session) => {
    await requireRight(session);
    await storePassword(session, account, fresh);
  });
}

/** Another address needs the password, since whoever reads its mail can get into the account. */
export async function changeAddress(
  office: Office,
  id: number,
  {
    password,
    language,
    follows,
    ...typed
  }: { email: string; language: string | null; follows?: boolean; password: string },
): Promise<void> {
  const [account, email] = [await getAccount(office, id), checkedAddress(typed.email)];
  const requireRight = email === account.email ? undefined : await checkPassword(office, account, password);
  await office.write({ name: account.name }, async (writing) => {
    await requireRight?.(writing);
    if (requireRight) await voidLinks(writing, id);
    await writing.db
      .updateTable("accounts")
      .set({ ...(requireRight && { email }), language, follows: (follows ?? account.follows) ? 1 : 0 })
      .where("id", "=", id)
      .execute();
    writing.log(message("log.account-changed", { id: String(id), role: message(`account.role.${account.role}`) }));
  });
}
