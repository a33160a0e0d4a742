import type { Session } from "../office.js";
import { nextId } from "../storage/queries.js";
import type { StoredTournament } from "../tournaments/stored.js";
import { loadAlike } from "./attachments.js";

/** Keeps a tournament that is run here on the calendar. It takes over the registration that its club has made. */
export async function registerTournament(session: Session, stored: StoredTournament): Promise<void> {
  const { db, today } = session;
  const { pool, owner, report, firstSection, tournament } = stored;
  if (tournament.format.system === "challenge") return;
  const first = firstSection ?? stored.id;
  let id = (await db.selectFrom("registrations").select("id").where("tournament", "=", first).executeTakeFirst())?.id;
  if (first === stored.id) {
    const { name, start, end, city } = tournament.details;
    // One that ends with no game played has no report to wait for.
    const cancelled = tournament.state === "cancelled" || (tournament.state === "finished" && report === null) ? 1 : 0;
    const said = { tournament: first, pool, name, start, end, cancelled, ...(city !== null && { city }) } as const;
    id ??= (await loadAlike(session, [said]))(said).find((row) => row.tournament === null)?.id;
    id ??= await nextId(db, "registrations");
    await db
      .insertInto("registrations")
      .values({ id, owner, registered: today, excused: 0, ...said })
      .onConflict((conflict) => conflict.column("id").doUpdateSet(said))
      .execute();
  }
  if (report === null || id === undefined) return;
  await db
    .insertInto("attachments")
    .values({ report, registration: id })
    .onConflict((conflict) => conflict.column("report").doNothing())
    .execute();
}
