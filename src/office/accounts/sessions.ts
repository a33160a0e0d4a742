import { error, Refusal } from "../../chess/index.js";
import type { Office, Session } from "../office.js";
import { type Account, loadAccount, loadActive, loginOf, storePassword } from "./accounts.js";
import { clearAttempts, countAttempt, forgiveAttempt, signInsFrom, signInsTo } from "./limits.js";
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

/** Ends every session of the account. A guess at the current password counts as a sign-in. */
export async function changePassword(office: Office, id: number, current: string, password: string): Promise<void> {
  const account = await office.read((session) => loadAccount(session, id));
  const login = loginOf(account.name);
  const fresh = await hashNewPassword(password, account.name);
  await countAttempt(office, [signInsTo(login)]);
  const hash = await office.read((session) => loadHash(session, login));
  const isRight = hash !== undefined && (await verifyPassword({ hash, password: current }));
  await office.writeAside(async (session) => {
    if (!isRight || hash !== (await loadHash(session, login))) throw new Refusal(error("account.wrong-password"));
    await storePassword(session, account, fresh);
  });
}
