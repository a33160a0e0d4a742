import { localDay } from "../../../chess/index.js";
import type { Schema } from "../migrations.js";

/** Each tournament was announced on the day of its first step. */
async function registerTournaments({ db }: Schema): Promise<void> {
  const tournaments = await db
    .selectFrom("tournaments")
    .select(["id", "first_section"])
    .where("system", "!=", "challenge")
    .orderBy("id")
    .execute();
  for (const { id: tournament, first_section } of tournaments) {
    const row = await db.selectFrom("tournaments").selectAll().where("id", "=", tournament).executeTakeFirstOrThrow();
    const { pool, owner, report, state } = row;
    const id = first_section ?? tournament;
    if (report !== null) await db.insertInto("attachments").values({ report, registration: id }).execute();
    if (id !== tournament) continue;
    const { name, start, end, city = null } = JSON.parse(row.document).details;
    const steps = db.selectFrom("tournament_steps").select("at").where("tournament", "=", id).orderBy("number");
    const first = await steps.executeTakeFirst();
    const registered = first ? localDay(new Date(first.at)) : start;
    const cancelled = state === "cancelled" ? 1 : 0;
    await db
      .insertInto("registrations")
      .values({ id, pool, owner, tournament, name, start, end, city, registered, cancelled, excused: 0 })
      .execute();
  }
}

export async function addCalendarAndLedger(schema: Schema): Promise<void> {
  const { table, index } = schema;
  await table(
    "registrations",
    {
      id: "integer",
      pool: "integer",
      club: "integer?",
      owner: "integer?",
      tournament: "integer?",
      name: "text",
      start: "integer",
      end: "integer",
      city: "text?",
      announced: "integer?",
      registered: "integer",
      cancelled: "integer",
      excused: "integer",
    },
    ["id"],
  );
  await index("registrations", ["end"]);
  await index("registrations", ["tournament"]);
  await table("attachments", { report: "integer", registration: "integer?" }, ["report"]);
  await index("attachments", ["registration"]);
  await registerTournaments(schema);

  const money = { cents: "integer", currency: "text" } as const;
  await table("tariffs", { seq: "integer", item: "text", from: "integer", ...money, correction: "integer" }, ["seq"]);
  await table(
    "payments",
    { id: "integer", club: "integer", day: "integer", ...money, note: "text?", reversed: "integer?" },
    ["id"],
  );
  await table(
    "licences",
    { member: "integer", seq: "integer", until: "integer?", club: "integer?", day: "integer", last_day: "integer" },
    ["member", "seq"],
  );
  await table("unvouched", { account: "integer", member: "integer" }, ["account", "member"]);
}
