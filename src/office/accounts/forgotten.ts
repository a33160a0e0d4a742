import { dropWaiting, post } from "../mail/outbox.js";
import type { Office } from "../office.js";
import { loginOf } from "./accounts.js";
import { countAttempt } from "./limits.js";
import { WELCOME_PATH } from "./managing.js";

/**
 * Mails a link to each account with this name or address. The old password holds until the link is used.
 * It counts, writes and answers alike whether or not there is such an account.
 */
export async function askForNewPassword(office: Office, typed: string, client: string): Promise<void> {
  const login = loginOf(typed);
  await countAttempt(office, [
    { bucket: `new password for ${login}`, most: 3, minutes: 60 },
    { bucket: `new password from ${client}`, most: 10, minutes: 60 },
  ]);
  await office.writeAside(async (session) => {
    const accounts = await session.db
      .selectFrom("accounts")
      .select("id")
      .where((eb) => eb("login", "=", login).or(eb.fn("lower", ["email"]), "=", login))
      .execute();
    const to = accounts.map(({ id }) => id);
    for (const account of to) await dropWaiting(session, { account, kinds: ["new-password"] });
    await post(session, { to, kind: "new-password", values: {}, path: WELCOME_PATH });
  });
}
