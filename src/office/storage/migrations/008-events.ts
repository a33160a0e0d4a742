import { sql } from "kysely";
import type { Schema } from "../migrations.js";

/** Each report becomes an event of its own, under its id and with all its versions, so that no list changes. */
export async function createEvents({ db, table, index, column }: Schema): Promise<void> {
  const copied = {
    id: "integer",
    seq: "integer",
    until: "integer?",
    state: "text",
    crosstable: "integer",
    name: "text",
    start: "integer",
    end: "integer",
    details: "text",
    players: "text",
  } as const;
  await table("events", { ...copied, parts: "text?", as_it_goes: "integer?" }, ["id", "seq"]);
  await index("events", ["end"]);
  const columns = sql.join(Object.keys(copied).map((name) => sql.ref(name)));
  await sql`insert into events (${columns}) select ${columns} from reports where state <> 'applied'`.execute(db);

  await column("reports", "event", "integer", 0);
  await sql`update reports set event = id`.execute(db);
  const applied = await db.selectFrom("reports").select(["id", "review"]).where("state", "=", "applied").execute();
  const targets = new Map<number, number>(applied.map(({ id, review }) => [id, JSON.parse(review).replaces]));
  for (const id of targets.keys()) {
    let event = id;
    while (targets.has(event)) event = targets.get(event)!;
    await db.updateTable("reports").set({ event }).where("id", "=", id).where("state", "=", "applied").execute();
    await db.updateTable("entries").set({ current: 0 }).where("report", "=", id).execute();
  }
  await index("reports", ["event"]);

  // A finished tournament's report is among its arbiter's.
  await sql`insert into sendings (account, report)
    select distinct owner, report from tournaments
    where owner is not null and report is not null and report not in (select report from sendings)`.execute(db);
}
