// Short digests of an erased person's names, by which a file that brings them back is recognised.
import { createHash } from "node:crypto";
import { appendTo } from "../../chess/index.js";
import type { Session, Writing } from "../office.js";
import { foldedWords } from "./names.js";

/** The same in any order of the words, case and accents. */
export function markOf(text: string): string {
  return createHash("sha256")
    .update(`erased ${foldedWords(text).sort().join(" ")}`)
    .digest("base64url")
    .slice(0, 8);
}

/** The keys of the erased members, by their marks. */
export type Marks = ReadonlyMap<string, readonly number[]>;

export async function loadMarks({ db }: Session): Promise<Marks> {
  const keys = new Map<string, number[]>();
  for (const { member, marks } of await db.selectFrom("erasures").select(["member", "marks"]).execute()) {
    for (const mark of JSON.parse(marks)) appendTo(keys, mark, member);
  }
  return keys;
}

/** Until `finishErasures`, the database's files may still hold what was erased. */
export async function recordErasure(writing: Writing, member: number, texts: readonly string[]): Promise<void> {
  const earlier = [...(await loadMarks(writing))].flatMap(([mark, keys]) => (keys.includes(member) ? mark : []));
  const marks = new Set([...earlier, ...texts.filter((text) => foldedWords(text).length > 0).map(markOf)]);
  await writing.db.deleteFrom("erasures").where("member", "=", member).execute();
  await writing.db
    .insertInto("erasures")
    .values({ member, seq: writing.seq, marks: JSON.stringify([...marks]), purged: 0 })
    .execute();
}
