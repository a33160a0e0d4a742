import { sql } from "kysely";
import { fieldsWhere, message } from "../../chess/index.js";
import { packLines, unpackLines } from "../lists/explanations.js";
import type { Writing } from "../office.js";
import { PERSONAL_DATA, type Reach } from "../storage/personal-data.js";
import type { Tables } from "../storage/tables.js";
import type { Redactor } from "./redactor.js";

const REDACTIONS: Partial<Record<Reach, (redactor: Redactor, text: string) => string>> = {
  text: (redactor, text) => redactor.text(text),
  json: (redactor, text) => redactor.json(text),
  actor: (redactor, text) => redactor.actor(text),
  contact: (redactor, text) => redactor.text(text, { isContact: true }),
};

/** Whatever was written about the person goes whole. */
export async function eraseOwnRows({ db }: Writing, keys: readonly number[]): Promise<void> {
  const appeals = db.selectFrom("appeals").select("id").where("member", "in", keys);
  await db.updateTable("appeal_steps").set({ reasons: null }).where("appeal", "in", appeals).execute();
  const isTheirs = sql<boolean>`member in (${sql.join(keys)})`;
  for (const [name, { theirs }] of Object.entries(PERSONAL_DATA)) {
    const table = name as keyof Tables;
    if (theirs === "go") await db.deleteFrom(table).where(isTheirs).execute();
    else if (theirs) await db.updateTable(table).set(theirs).where(isTheirs).execute();
  }
}

/** Anywhere else, their name and contact details do. */
export async function redactColumns({ db }: Writing, redactor: Redactor): Promise<void> {
  for (const [name, { columns }] of Object.entries(PERSONAL_DATA)) {
    for (const [columnName, reach] of Object.entries(columns)) {
      const redact = REDACTIONS[reach];
      if (!redact) continue;
      const [table, column] = [sql.table(name), sql.ref(columnName)];
      const texts = sql<{
        text: string;
      }>`select distinct ${column} as text from ${table} where ${column} is not null order by 1`;
      for (const { text } of (await texts.execute(db)).rows) {
        const redacted = redact(redactor, text);
        if (redacted !== text)
          await sql`update ${table} set ${column} = ${redacted} where ${column} = ${text}`.execute(db);
      }
    }
  }
}

const TYPED_FIELDS = [...fieldsWhere({ type: "remark" }), ...fieldsWhere({ type: "email" })];

/** In every version of everyone else's record. An address that is redacted is no address, and goes. */
export async function redactOtherMembers({ db }: Writing, redactor: Redactor): Promise<void> {
  const versions = await db
    .selectFrom("members")
    .select(["key", "seq", "details"])
    .where((eb) => eb.or(TYPED_FIELDS.map((field) => eb("details", "like", `%"${field}":%`))))
    .orderBy("key")
    .execute();
  for (const { key, seq, details } of versions) {
    const record: Record<string, string | undefined> = JSON.parse(details);
    const place = message("desk.doubt-held-by", { name: `${record.name} (${record.id})` });
    for (const field of TYPED_FIELDS) {
      const text = record[field];
      const redacted = redactor.at(place, () =>
        field === "email" ? redactor.address(text) : text && redactor.text(text, { isContact: field === "contact" }),
      );
      record[field] = redacted ?? undefined;
    }
    const changed = JSON.stringify(record);
    if (changed !== details)
      await db.updateTable("members").set({ details: changed }).where("key", "=", key).where("seq", "=", seq).execute();
  }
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
