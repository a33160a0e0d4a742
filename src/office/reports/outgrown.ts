// An event that is rated as it goes is filed whole after each match. Keeping every version would store its first
// games as many times as it has matches.
import type { Writing } from "../office.js";
import type { StoredReport } from "./stored.js";

/** Whether an edition or a notice was made from the event's facts since that write. */
async function isPublishedSince({ db }: Writing, event: number, seq: number): Promise<boolean> {
  const pools = db.selectFrom("report_pools").select("pool").where("report", "=", event);
  for (const table of ["editions", "notices"] as const) {
    const since = db.selectFrom(table).select("seq").where("pool", "in", pools).where("seq", ">=", seq);
    if (await since.limit(1).executeTakeFirst()) return true;
  }
  return false;
}

/** Drops the version of a report that this write has only added games to, and its event's unless a list rests on it. */
export async function dropOutgrown(writing: Writing, { id, eventId, upload, crosstable }: StoredReport): Promise<void> {
  const { db, seq } = writing;
  await db.deleteFrom("reports").where("id", "=", id).where("until", "=", seq).execute();
  const ended = { id: eventId, until: seq };
  const event = await db
    .selectFrom("events")
    .select(["seq", "crosstable"])
    .where((eb) => eb.and(ended))
    .executeTakeFirst();
  if (event && !(await isPublishedSince(writing, eventId, event.seq))) {
    await db
      .deleteFrom("events")
      .where((eb) => eb.and(ended))
      .execute();
  }
  const ofReport = db.selectFrom("reports").where("id", "=", id);
  await db.deleteFrom("uploads").where("id", "=", upload).where("id", "not in", ofReport.select("upload")).execute();
  await db
    .deleteFrom("crosstables")
    .where("id", "in", [crosstable, event?.crosstable ?? crosstable])
    .where("id", "not in", db.selectFrom("reports").select("crosstable"))
    .where("id", "not in", db.selectFrom("events").select("crosstable"))
    .execute();
}
