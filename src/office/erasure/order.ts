// Events of the same dates are rated in the order of their names, and those of one name too in the
// order of their players' ids. Whatever takes the place of such a name or id has to keep that order.
import { compareText, groupBy } from "../../chess/index.js";
import type { Session } from "../office.js";
import { recordsWhere } from "../register/records.js";

/** One sorts before every letter, and one after. */
const MARKS = ["", " ", "…"];

/** New texts for those that `replace` changes, each with as few letters of the old in front as keep its place. */
export function replaceInOrder(texts: Iterable<string>, replace: (text: string) => string): Map<string, string> {
  const sorted = [...new Set(texts)].sort(compareText);
  const replacements = sorted.map(replace);
  const replaced = new Map<string, string>();
  for (const [index, text] of sorted.entries()) {
    const wanted = replacements[index]!;
    if (wanted === text) continue;
    const lower = index === 0 ? "" : (replaced.get(sorted[index - 1]!) ?? sorted[index - 1]!);
    const upper = sorted.find((other, at) => at > index && replacements[at] === other);
    const fits = (candidate: string): boolean => lower < candidate && (upper === undefined || candidate < upper);
    const letters = [...text];
    const candidates = letters.flatMap((_, length) =>
      MARKS.map((mark) => letters.slice(0, length).join("") + mark + wanted),
    );
    replaced.set(
      text,
      candidates.find((candidate) => !candidate.startsWith(" ") && fits(candidate)) ?? `${lower} ${wanted}`,
    );
  }
  return replaced;
}

/** The ids of everyone in the events that share their name and dates with one of this person's. */
export async function idsInTiedEvents(session: Session, keys: readonly number[]): Promise<string[]> {
  const { db } = session;
  const own = db
    .selectFrom("events")
    .select("end")
    .where("id", "in", db.selectFrom("entries").select("report").where("member", "in", keys));
  const versions = await db
    .selectFrom("events")
    .select(["id", "name", "start", "end", "players"])
    .where("end", "in", own)
    .execute();
  const tied = [...groupBy(versions, ({ name, start, end }) => `${start} ${end} ${name}`).values()]
    .filter((group) => group.some(({ id }) => id !== group[0]!.id))
    .map((group) => group.flatMap(({ players }): number[] => JSON.parse(players)).filter(Boolean))
    .filter((players) => keys.some((key) => players.includes(key)));
  return (await recordsWhere(session, "key", tied.flat())).map(({ id }) => id);
}
