// A file holds more than was read from it: comments, unknown columns, and events that the office had already.
import { allTextOf, sourceOfBytes } from "../../formats/index.js";
import { loadCountry } from "../country.js";
import type { Writing } from "../office.js";
import { loadUpload } from "../reports/stored.js";
import { batches } from "../storage/queries.js";
import { REDACTED, type Redactor } from "./redactor.js";

/** The uploads that have the person's whole name, where it can be nobody else's. */
export async function uploadsNaming(
  writing: Writing,
  redactor: Redactor,
  settled: ReadonlySet<number>,
): Promise<number[]> {
  const country = await loadCountry(writing);
  const isNamed = async (id: number): Promise<boolean> => {
    const { name, bytes } = (await loadUpload(writing, id))!;
    const text = await allTextOf(sourceOfBytes(name, bytes), country);
    for (const [line] of text.matchAll(/.+/g)) if (redactor.isNamedIn(line)) return true;
    return false;
  };
  const named: number[] = [];
  const kept = await writing.db.selectFrom("uploads").select("id").where("bytes", "is not", null).execute();
  for (const { id } of kept) if (!settled.has(id) && (await isNamed(id))) named.push(id);
  return named;
}

export async function eraseUploads({ db }: Writing, ids: ReadonlySet<number>): Promise<void> {
  for (const batch of batches(ids)) {
    await db.updateTable("uploads").set({ bytes: null, name: REDACTED }).where("id", "in", batch).execute();
  }
}
