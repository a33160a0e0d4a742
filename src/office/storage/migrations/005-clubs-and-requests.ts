import { groupBy } from "../../../chess/index.js";
import { foldName } from "../../../identity/index.js";
import type { Schema } from "../migrations.js";
import { insertAll } from "../queries.js";

const NAMING_CLUBS = ["members", "accounts", "appeals", "requests"] as const;

export async function addClubsAndKindsOfRequest(schema: Schema): Promise<void> {
  await addKindsOfRequest(schema);
  const { table, index } = schema;
  await table("clubs", { id: "integer", seq: "integer", name: "text", spellings: "text", merged_into: "integer?" }, [
    "id",
  ]);
  const official = { role: "text", member: "integer?", name: "text?", contact: "text?" } as const;
  await table("club_officials", { id: "integer", club: "integer", ...official }, ["id"]);
  await index("members", ["seq"]);
  await makeClubsOfNames(schema);
}

/** SQLite can't let a column take null later, so the table is made anew. */
async function addKindsOfRequest({ db, table }: Schema): Promise<void> {
  const rows = await db.selectFrom("requests").selectAll().execute();
  await db.schema.dropTable("requests").execute();
  const subject = { member: "integer", club: "text?", pool: "integer?", report: "integer?" } as const;
  const asked = { kind: "text", day: "integer?", value: "text?" } as const;
  const course = { filed: "integer", state: "text", answered: "integer?" } as const;
  await table("requests", { id: "integer", ...subject, ...asked, ...course }, ["id"]);
  await insertAll(
    db,
    "requests",
    rows.map((row) => ({ ...row, kind: "event-abroad", day: null, value: null })),
  );
  const entries = await db
    .selectFrom("log")
    .select(["id", "action"])
    .where("action", "like", '{"code":"log.request-%')
    .execute();
  for (const { id, action } of entries) {
    const { code, values } = JSON.parse(action);
    const ofKind = JSON.stringify({ code, values: { ...values, kind: { code: "request.kind.event-abroad" } } });
    await db.updateTable("log").set({ action: ofKind }).where("id", "=", id).execute();
  }
}

/** Names that differ only in case, accents or punctuation are one club, under the spelling that is used most. */
async function makeClubsOfNames({ db }: Schema): Promise<void> {
  const uses: string[] = [];
  for (const table of NAMING_CLUBS) {
    const all = db.selectFrom(table).select("club").where("club", "is not", null);
    const rows = await (table === "members" ? all.where("until", "is", null) : all).execute();
    for (const { club } of rows) if (club!.trim() !== "") uses.push(club!);
  }
  const counts = groupBy(uses, (name) => name);
  const isCased = (name: string): number => Number(name !== name.toUpperCase() && name !== name.toLowerCase());
  const names = [...counts.keys()]
    .sort()
    .sort((a, b) => counts.get(b)!.length - counts.get(a)!.length || isCased(b) - isCased(a));
  let id = 0;
  for (const [name, ...others] of groupBy(names, (each) => foldName(each) || each).values()) {
    await db
      .insertInto("clubs")
      .values({ id: ++id, seq: 0, name: name!, spellings: "[]", merged_into: null })
      .execute();
    if (others.length === 0) continue;
    const versions = await db
      .selectFrom("members")
      .select(["key", "seq", "details"])
      .where("club", "in", others)
      .execute();
    for (const { key, seq, details } of versions) {
      const renamed = JSON.stringify({ ...JSON.parse(details), club: name });
      await db.updateTable("members").set({ details: renamed }).where("key", "=", key).where("seq", "=", seq).execute();
    }
    for (const table of NAMING_CLUBS)
      await db.updateTable(table).set({ club: name! }).where("club", "in", others).execute();
  }
}
