import type { Schema } from "../migrations.js";

/** Everyone signs in again. Passwords, links and API tokens stay as they are. */
export async function addTicketsAndWidenAccounts({ db, table, index, column }: Schema): Promise<void> {
  await table("tickets", { key: "text", content: "text", sending: "text", expires: "text", outcome: "blob?" }, [
    "key",
    "content",
  ]);
  await index("tickets", ["expires"]);
  await column("office", "turn", "integer", 0);

  await db.schema.dropTable("sessions").execute();
  await table("sessions", { digest: "text", account: "integer", expires: "text" }, ["digest"]);
  await index("sessions", ["account"]);
  for (const name of ["account", "provider", "subject"]) {
    await db.schema.alterTable("passwords").dropColumn(name).execute();
  }
  await db.deleteFrom("properties").where("name", "<>", "name").execute();

  await column("accounts", "email", "text?");
  await column("accounts", "language", "text?");
  await index("accounts", ["member"]);
  await index("accounts", ["role"]);
  await table("wards", { account: "integer", member: "integer" }, ["account", "member"]);
  await index("wards", ["member"]);
}
