import { createEntrant, type Entrant, groupBy } from "../../chess/index.js";
import { entrantKey, foldName } from "../../identity/index.js";
import type { Writing } from "../office.js";
import type { MemberRecord } from "../register/records.js";
import { decodeEntrants, encodeEntrants } from "../reports/crosstables.js";
import { GUEST } from "../reports/stored-events.js";
import { batches } from "../storage/queries.js";
import { replaceInOrder } from "./order.js";
import type { Redactor } from "./redactor.js";

export interface ErasedEntrants {
  readonly entrants: Entrant[];
  readonly uploads: Set<number>;
}

/** Blanks the person wherever a version of a report has them: as the member, or unmatched under their name or FIDE id. */
export async function eraseEntrants({ db }: Writing, records: readonly MemberRecord[]): Promise<ErasedEntrants> {
  const keys = new Set(records.map(({ key }) => key));
  const names = new Set(records.flatMap(({ name, aliases }) => [name, ...aliases].map(foldName)).filter(Boolean));
  const fideIds = new Set(records.flatMap(({ fideId }) => fideId ?? []));
  const isAlike = ({ name, fideId }: Entrant): boolean =>
    names.has(foldName(name)) || (fideId !== null && fideIds.has(fideId));
  const versions = await db.selectFrom("reports").select(["crosstable", "upload", "players"]).orderBy("seq").execute();
  const ofEvents = await db.selectFrom("events").select(["crosstable", "players"]).orderBy("seq").execute();
  // An event may have crosstables that no report has.
  const byTable = groupBy(
    [...ofEvents.map((version) => ({ ...version, upload: null })), ...versions],
    ({ crosstable }) => crosstable,
  );
  const erased: ErasedEntrants = { entrants: [], uploads: new Set() };

  for (const ids of batches(byTable.keys())) {
    for (const table of await db
      .selectFrom("crosstables")
      .select(["id", "entrants"])
      .where("id", "in", ids)
      .execute()) {
      const { upload, players } = byTable.get(table.id)!.at(-1)!;
      const matched: (number | null)[] = JSON.parse(players);
      const before = decodeEntrants(table.entrants);
      const after = before.map((entrant, index) => {
        const key = matched[index] ?? GUEST;
        if (key === GUEST ? !isAlike(entrant) : !keys.has(key)) return entrant;
        erased.entrants.push(entrant);
        return createEntrant({ rating: entrant.rating, nationalRating: entrant.nationalRating, line: entrant.line });
      });
      if (after.every((entrant, index) => entrant === before[index])) continue;
      if (upload !== null) erased.uploads.add(upload);
      await db
        .updateTable("crosstables")
        .set({ entrants: encodeEntrants(after) })
        .where("id", "=", table.id)
        .execute();
    }
  }
  await db
    .deleteFrom("choices")
    .where("member", "in", [...keys])
    .execute();
  for (const entrants of batches(new Set(erased.entrants.map(entrantKey))))
    await db.deleteFrom("choices").where("entrant", "in", entrants).execute();
  return erased;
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
