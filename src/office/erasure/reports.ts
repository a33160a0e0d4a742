import { createEntrant, createPlayer, type Day, type Entrant, groupBy, isMemberDuring } from "../../chess/index.js";
import { contradicts, entrantKey, foldName, Matcher } from "../../identity/index.js";
import type { Session, Writing } from "../office.js";
import type { MemberRecord } from "../register/records.js";
import { decodeEntrants, encodeEntrants } from "../reports/crosstables.js";
import { GUEST } from "../reports/stored-events.js";
import { batches } from "../storage/queries.js";
import type { Verdict } from "./names.js";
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
  { db }: Session,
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
export async function entrantsOf(session: Session, keys: readonly number[]): Promise<Entrant[]> {
  const found: Entrant[] = [];
  for await (const [, entrants, uses] of crosstablesOf(session, keys)) {
    const matched = matchedIn(uses);
    found.push(...entrants.filter((_, index) => keys.includes(matched(index)!)));
  }
  return found;
}

/** Who an entrant is that no report has matched. An officer has said of a guest that they are not in the register. */
function judgeOfUnmatched(
  records: readonly MemberRecord[],
  spellings: readonly string[],
  redactor: Redactor,
): (entrant: Entrant, isOpen: boolean) => Verdict {
  const names = new Set(records.flatMap(({ name, aliases }) => [name, ...aliases].map(foldName)).filter(Boolean));
  const matcher = new Matcher(spellings.map((name) => createPlayer({ id: name, name })));
  return (entrant, isOpen) => {
    const { name, id, fideId } = entrant;
    if (fideId !== null && records.some((record) => record.fideId === fideId)) return "theirs";
    const isOtherwise = (): boolean => records.every((record) => contradicts(entrant, record));
    if (!names.has(foldName(name)))
      return isOpen && name !== "" && matcher.find(name).kind !== "guest" ? "doubtful" : "another's";
    if (id !== null && records.some((record) => record.id === id)) return "theirs";
    return isOtherwise() || redactor.finder.hasNamesake(name) ? "doubtful" : "theirs";
  };
}

/** By the ids of uploads. */
export interface ErasedEntrants {
  readonly entered: ReadonlySet<number>;
  /** Those with an entrant who may be the person, and stays. */
  readonly undecided: ReadonlySet<number>;
}

/** Blanks the person wherever a report has them, as the member or unmatched, and tells the redactor of the others. */
export async function eraseEntrants(
  writing: Writing,
  records: readonly MemberRecord[],
  spellings: readonly string[],
  redactor: Redactor,
): Promise<ErasedEntrants> {
  const { db } = writing;
  const keys = new Set(records.map(({ key }) => key));
  const judge = judgeOfUnmatched(records, spellings, redactor);
  const [entered, undecided] = [new Set<number>(), new Set<number>()];
  const [descriptions, others] = [new Set<string>(), new Set<string>()];
  for await (const [id, before, uses] of crosstablesOf(writing)) {
    const matched = matchedIn(uses);
    const uploads = uses.flatMap(({ upload }) => upload ?? []);
    const after = before.map((entrant, index) => {
      const key = matched(index);
      const { name, id, born } = entrant;
      const verdict = key ? (keys.has(key) ? "theirs" : "another's") : judge(entrant, key !== GUEST);
      if (verdict === "another's") {
        others.add(name);
        return entrant;
      }
      if (
        verdict === "doubtful" &&
        !redactor.ask(`${[name, id, born].filter(Boolean).join(", ")} (${uses.at(-1)!.name})`)
      ) {
        for (const upload of uploads) undecided.add(upload);
        return entrant;
      }
      descriptions.add(entrantKey(entrant));
      const isOutside = ({ start, end }: Use): boolean => records.some((record) => !isMemberDuring(record, start, end));
      return blanked(entrant, !key || uses.some(isOutside));
    });
    if (after.every((entrant, index) => entrant === before[index])) continue;
    const entrants = encodeEntrants(after);
    if (entrants === encodeEntrants(before)) continue;
    for (const upload of uploads) entered.add(upload);
    await db.updateTable("crosstables").set({ entrants }).where("id", "=", id).execute();
  }
  for (const some of batches(descriptions)) await db.deleteFrom("choices").where("entrant", "in", some).execute();
  redactor.finder.addOthers(others);
  return { entered, undecided };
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
