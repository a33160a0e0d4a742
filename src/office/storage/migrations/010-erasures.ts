import type { Schema } from "../migrations.js";

export async function addErasures({ table }: Schema): Promise<void> {
  await table("erasures", { member: "integer", seq: "integer", marks: "text", purged: "integer" }, ["member"]);
}
