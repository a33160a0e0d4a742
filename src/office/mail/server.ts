// Mail may be sent by another process than the site's, so the database is where the two meet.
import { addDays, formatDay } from "../../chess/index.js";
import type { Office, Session } from "../office.js";
import { loadProperty, storeProperty } from "../storage/properties.js";

const LAST_SENDER = "mail-sender";
const REMEMBERED_DAYS = 2;

async function lastSeen({ db }: Session): Promise<string> {
  return (await loadProperty(db, LAST_SENDER)) ?? "";
}

export async function noteMailServer(office: Office): Promise<void> {
  const value = formatDay(office.today());
  if ((await office.read(lastSeen)) === value) return;
  await office.tally(({ db }) => storeProperty(db, LAST_SENDER, value));
}

/** Whether anything has been sending the outbox lately. If not, the site offers nothing that needs mail. */
export async function hasMailServer(office: Office): Promise<boolean> {
  return (await office.read(lastSeen)) >= formatDay(addDays(office.today(), -REMEMBERED_DAYS));
}
