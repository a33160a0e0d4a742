// Mail may be sent by another process than the site's, so the database is where the two meet.
import { addDays, formatDay } from "../../chess/index.js";
import type { Office, Session } from "../office.js";

const LAST_SENDER = "mail-sender";
const REMEMBERED_DAYS = 2;

async function lastSeen({ db }: Session): Promise<string> {
  const row = await db.selectFrom("properties").select("value").where("name", "=", LAST_SENDER).executeTakeFirst();
  return row?.value ?? "";
}

export async function noteMailServer(office: Office): Promise<void> {
  const value = formatDay(office.today());
  if ((await office.read(lastSeen)) === value) return;
  await office.tally(async ({ db }) => {
    await db.deleteFrom("properties").where("name", "=", LAST_SENDER).execute();
    await db.insertInto("properties").values({ name: LAST_SENDER, value }).execute();
  });
}

/** Whether anything has been sending the outbox lately. If not, the site offers nothing that needs mail. */
export async function hasMailServer(office: Office): Promise<boolean> {
  return (await office.read(lastSeen)) >= formatDay(addDays(office.today(), -REMEMBERED_DAYS));
}
