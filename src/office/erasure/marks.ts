// Short digests of an erased person's names, by which a file that brings them back is recognised.
import { createHash } from "node:crypto";
import type { Session, Writing } from "../office.js";
import { foldedWords } from "./redactor.js";

/** The same in any order of the words, case and accents. */
export function markOf(text: string): string {
  return createHash("sha256")
    .update(`erased ${foldedWords(text).sort().join(" ")}`)
    .digest("base64url")
    .slice(0, 8);
}

/** The key of each erased member, by their marks. */
export async function loadMarks({ db }: Session): Promise<Map<string, number>> {
  const rows = await db.selectFrom("erasures").select(["member", "marks"]).execute();
  return new Map(rows.flatMap(({ member, marks }) => (JSON.parse(marks) as string[]).map((mark) => [mark, member])));
}

/** Until `finishErasures`, the database's files may still hold what was erased. */
export async function recordErasure(writing: Writing, member: number, texts: readonly string[]): Promise<void> {
  const earlier = [...(await loadMarks(writing))].flatMap(([mark, key]) => (key === member ? mark : []));
  const marks = new Set([...earlier, ...texts.filter((text) => foldedWords(text).length > 0).map(markOf)]);
  await writing.db.deleteFrom("erasures").where("member", "=", member).execute();
  await writing.db
    .insertInto("erasures")
    .values({ member, seq: writing.seq, marks: JSON.stringify([...marks]), purged: 0 })
    .execute();
}
