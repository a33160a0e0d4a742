import { createEntrant, type Day, type Entrant, groupBy, isMemberDuring } from "../../chess/index.js";
import { contradicts, entrantKey, foldName } from "../../identity/index.js";
import type { Writing } from "../office.js";
import type { MemberRecord } from "../register/records.js";
import { decodeEntrants, encodeEntrants } from "../reports/crosstables.js";
import { GUEST } from "../reports/stored-events.js";
import { batches } from "../storage/queries.js";
import { replaceInOrder } from "./order.js";
import type { Redactor } from "./redactor.js";

/** Only what ratings rest on. A guest's federation may settle whether their games count. */
export function blanked({ rating, nationalRating, line, federation }: Entrant, isGuest: boolean): Entrant {
  return createEntrant({ rating, nationalRating, line, federation: isGuest ? federation : null });
}

interface Use {
  readonly crosstable: number;
  readonly name: string;
  readonly start: Day;
  readonly end: Day;
  readonly players: string;
  readonly upload?: number;
}

/** Each crosstable with the reports' and events' versions that have it, oldest first. */
async function* crosstablesOf(
  { db }: Writing,
  only?: readonly number[],
): AsyncGenerator<[id: number, entrants: Entrant[], uses: Use[]]> {
  const columns = ["crosstable", "name", "start", "end", "players"] as const;
  const ofEvents = await db.selectFrom("events").select(columns).orderBy("seq").execute();
  const ofReports = await db
    .selectFrom("reports")
    .select([...columns, "upload"])
    .orderBy("seq")
    .execute();
  const isWanted = ({ players }: Use): boolean =>
    !only || (JSON.parse(players) as number[]).some((key) => only.includes(key));
  const byTable = groupBy([...ofEvents, ...ofReports] as Use[], ({ crosstable }) => crosstable);
  for (const ids of batches([...byTable].flatMap(([id, uses]) => (uses.some(isWanted) ? id : [])))) {
    const tables = await db
      .selectFrom("crosstables")
      .select(["id", "entrants"])
      .where("id", "in", ids)
      .orderBy("id")
      .execute();
    for (const { id, entrants } of tables) yield [id, decodeEntrants(entrants), byTable.get(id)!];
  }
}

/** Who each entrant is by the last version that says so: an event's word outlasts its report's. */
function matchedIn(uses: readonly Use[]): (entrant: number) => number | null {
  const versions = uses.toSorted((a, b) => Number(a.upload === undefined) - Number(b.upload === undefined));
  const players = versions.map((use): (number | null)[] => JSON.parse(use.players));
  return (entrant) => players.findLast((keys) => keys[entrant] != null)?.[entrant] ?? null;
}

/** How reports have described the person. */
export async function entrantsOf(writing: Writing, keys: readonly number[]): Promise<Entrant[]> {
  const found: Entrant[] = [];
  for await (const [, entrants, uses] of crosstablesOf(writing, keys)) {
    const matched = matchedIn(uses);
    found.push(...entrants.filter((_, index) => keys.includes(matched(index)!)));
  }
  return found;
}

/** Blanks the person wherever a report has them, as the member or unmatched. It gives the uploads that held them. */
export async function eraseEntrants(
  writing: Writing,
  records: readonly MemberRecord[],
  redactor: Redactor,
): Promise<Set<number>> {
  const { db } = writing;
  const keys = new Set(records.map(({ key }) => key));
  const names = new Set(records.flatMap(({ name, aliases }) => [name, ...aliases].map(foldName)).filter(Boolean));
  const isUnmatchedSelf = (entrant: Entrant, event: string): boolean => {
    const { name, id, fideId, born } = entrant;
    if (fideId !== null && records.some((record) => record.fideId === fideId)) return true;
    if (!names.has(foldName(name))) return false;
    if (id !== null && records.some((record) => record.id === id)) return true;
    const isOtherwise = records.every((record) => contradicts(entrant, record));
    if (!isOtherwise && !redactor.hasNamesake(name)) return true;
    return redactor.ask(`${[name, id, born].filter(Boolean).join(", ")} (${event})`);
  };
  const [uploads, descriptions] = [new Set<number>(), new Set<string>()];
  for await (const [id, before, uses] of crosstablesOf(writing)) {
    const matched = matchedIn(uses);
    const after = before.map((entrant, index) => {
      const key = matched(index) ?? GUEST;
      if (!(key === GUEST ? isUnmatchedSelf(entrant, uses.at(-1)!.name) : keys.has(key))) return entrant;
      descriptions.add(entrantKey(entrant));
      const isOutside = ({ start, end }: Use): boolean => records.some((record) => !isMemberDuring(record, start, end));
      return blanked(entrant, key === GUEST || uses.some(isOutside));
    });
    const entrants = encodeEntrants(after);
    if (after.every((entrant, index) => entrant === before[index]) || entrants === encodeEntrants(before)) continue;
    for (const { upload } of uses) if (upload !== undefined) uploads.add(upload);
    await db.updateTable("crosstables").set({ entrants }).where("id", "=", id).execute();
  }
  for (const some of batches(descriptions)) await db.deleteFrom("choices").where("entrant", "in", some).execute();
  return uploads;
}

/** Redacts events' names, witnesses, arbiters, senders and file names. It gives the uploads that named the person. */
export async function redactReports({ db }: Writing, redactor: Redactor): Promise<Set<number>> {
  const versions = await db
    .selectFrom("reports")
    .select(["id", "seq", "upload", "name", "details", "review"])
    .execute();
  const uploads = new Set<number>();
  for (const { id, seq, upload, name, details, review } of versions) {
    const texts = { name: redactor.text(name), details: redactor.json(details), review: redactor.json(review) };
    if (texts.name === name && texts.details === details && texts.review === review) continue;
    if (texts.name !== name || texts.details !== details) uploads.add(upload);
    await db.updateTable("reports").set(texts).where("id", "=", id).where("seq", "=", seq).execute();
  }
  const events = await db.selectFrom("events").select(["id", "seq", "name", "start", "end", "details"]).execute();
  for (const group of groupBy(events, ({ start, end }) => `${start} ${end}`).values()) {
    const renames = replaceInOrder(
      group.map(({ name }) => name),
      (name) => redactor.text(name),
    );
    for (const { id, seq, name, details } of group) {
      const texts = { name: renames.get(name) ?? name, details: redactor.json(details) };
      if (texts.name === name && texts.details === details) continue;
      await db.updateTable("events").set(texts).where("id", "=", id).where("seq", "=", seq).execute();
    }
  }
  return uploads;
}
