import { sql } from "kysely";
import { packLines, unpackLines } from "../lists/explanations.js";
import type { Writing } from "../office.js";
import type { Tables } from "../storage/tables.js";
import { REDACTED, type Redactor } from "./redactor.js";

type Columns = { readonly [Table in keyof Tables]?: readonly (keyof Tables[Table] & string)[] };

/** Where people may have typed a name. A migration that adds such a column adds it here. */
const FREE_TEXT: Columns = {
  log: ["actor", "why"],
  uploads: ["name"],
  decisions: ["note"],
  appeals: ["filed_by", "claim", "evidence"],
  appeal_steps: ["reasons"],
  tournament_steps: ["actor"],
};

const MESSAGES: Columns = { editions: ["cause"], notices: ["cause"], edition_notes: ["warnings", "events"] };

async function redactColumns({ db }: Writing, columns: Columns, redact: (text: string) => string): Promise<void> {
  for (const [name, names] of Object.entries(columns)) {
    for (const [table, column] of names.map((each) => [sql.table(name), sql.ref(each)] as const)) {
      const { rows } = await sql<{
        text: string;
      }>`select distinct ${column} as text from ${table} where ${column} is not null`.execute(db);
      for (const { text } of rows) {
        const redacted = redact(text);
        if (redacted !== text)
          await sql`update ${table} set ${column} = ${redacted} where ${column} = ${text}`.execute(db);
      }
    }
  }
}

/** Whatever was written about the person goes whole; anywhere else, their name does. */
export async function eraseTexts(writing: Writing, keys: readonly number[], redactor: Redactor): Promise<void> {
  const { db } = writing;
  const appeals = db.selectFrom("appeals").select("id").where("member", "in", keys);
  await db.updateTable("appeal_steps").set({ reasons: null }).where("appeal", "in", appeals).execute();
  await db
    .updateTable("appeals")
    .set({ claim: REDACTED, evidence: null, filed_by: REDACTED, club: null })
    .where("member", "in", keys)
    .execute();
  await db.updateTable("decisions").set({ note: null }).where("member", "in", keys).execute();
  await db.updateTable("log").set({ why: null }).where("member", "in", keys).execute();
  await redactColumns(writing, FREE_TEXT, (text) => redactor.text(text));
  await redactColumns(writing, MESSAGES, (json) => redactor.json(json));
}

/** Explanations name nobody, but a step may quote the name of an event that does. */
export async function redactExplanations({ db }: Writing, redactor: Redactor): Promise<void> {
  for (const { id } of await db.selectFrom("editions").select("id").execute()) {
    for (const { bucket, lines } of await db
      .selectFrom("explanations")
      .selectAll()
      .where("edition", "=", id)
      .execute()) {
      const text = unpackLines(lines);
      const redacted = text.replace(
        /"event":("(?:[^"\\]|\\.)*")/g,
        (_, name: string) => `"event":${redactor.json(name)}`,
      );
      if (redacted === text) continue;
      await db
        .updateTable("explanations")
        .set({ lines: packLines(redacted) })
        .where("edition", "=", id)
        .where("bucket", "=", bucket)
        .execute();
    }
  }
}
