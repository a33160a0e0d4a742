import type { Schema } from "../migrations.js";

export async function addMail({ table, index, column }: Schema): Promise<void> {
  await table(
    "mail",
    {
      id: "integer",
      uuid: "text",
      account: "integer",
      kind: "text",
      details: "text",
      path: "text",
      member: "integer?",
      state: "text",
      written: "text",
      due: "text",
      held: "text",
      attempts: "integer",
      fault: "text?",
    },
    ["id"],
  );
  await index("mail", ["state"]);
  await column("accounts", "follows", "integer", 0);
}
