import { type ChessEvent, type Entrant, error, message, Refusal } from "../../chess/index.js";
import { foldName } from "../../identity/index.js";
import type { Writing } from "../office.js";
import { createRecord, type MemberRecord, saveOpenings, saveRecords } from "../register/records.js";
import { type Register, unusedIds } from "../register/register.js";
import { nextId } from "../storage/queries.js";
import { Identifier } from "./identify.js";
import type { StoredReport } from "./stored.js";
import { GUEST } from "./stored-events.js";

/** What to make of entrants whom nobody in the register is like. */
export interface Strangers {
  readonly strangers?: "guests" | "members" | undefined;
  /** New members open with their reported rating, in the report's pools. */
  readonly withRatings?: boolean | undefined;
}

export interface Recruit {
  readonly report: StoredReport;
  readonly entrant: number;
  /** By default the report's national id if that is free, and otherwise the next number. */
  readonly id?: string | undefined;
}

function recordOf(
  { name, sex, born, federation, fideId }: Entrant,
  { start }: ChessEvent,
  key: number,
  id: string,
  seq: number,
): MemberRecord {
  return createRecord({ key, id, name, sex, born, federation, fideId, registered: start, entered: seq, since: seq });
}

/** Makes members of entrants, registered from their event's start. Gives their keys, in order. */
export async function recruit(
  writing: Writing,
  register: Register,
  recruits: readonly Recruit[],
  withRatings = false,
): Promise<number[]> {
  const firstKey = await nextId(writing.db, "members", "key");
  const entrants = recruits.map(({ report, entrant }) => report.event.entrants[entrant]!);
  const numbers = unusedIds(
    register,
    recruits.map(({ id }, index) => id ?? entrants[index]!.id),
  );
  const taken = new Set<string>();
  const isFree = (id: string | null | undefined): id is string => !!id && !taken.has(id) && !register.recordWithId(id);
  const records = recruits.map(({ report, id: asked }, index) => {
    const entrant = entrants[index]!;
    if (asked !== undefined && !isFree(asked)) throw new Refusal(error("office.id-taken", { id: asked }));
    const id = asked ?? (isFree(entrant.id) ? entrant.id : numbers());
    taken.add(id);
    writing.log(message("log.member-created"), { member: firstKey + index, report: report.id });
    return recordOf(entrant, report.event, firstKey + index, id, writing.seq);
  });
  await saveRecords(writing, records);

  for (const pool of withRatings ? new Set(recruits.flatMap(({ report }) => report.pools)) : []) {
    const openings = recruits.flatMap(({ report }, index) => {
      const rating = entrants[index]!.nationalRating ?? entrants[index]!.rating;
      return rating !== null && report.pools.includes(pool) ? [[firstKey + index, { rating }] as const] : [];
    });
    await saveOpenings(writing, pool, new Map(openings));
  }
  return records.map(({ key }) => key);
}

function strangersOf(identifier: Identifier, report: StoredReport): number[] {
  return [...identifier.identify(report).doubts].flatMap(([entrant, { candidates }]) =>
    candidates.length === 0 ? entrant : [],
  );
}

/** Each stranger's first appearance. Any other that may be the same person is left to the matcher afterwards. */
function firstAppearances(identifier: Identifier, reports: readonly StoredReport[]): Recruit[] {
  const seen = new Set<string>();
  return reports
    .toSorted((a, b) => a.event.start - b.event.start)
    .flatMap((report) =>
      strangersOf(identifier, report).flatMap((entrant) => {
        const { name, id, fideId } = report.event.entrants[entrant]!;
        const marks = [name && `name ${foldName(name)}`, id && `id ${id}`, fideId && `fide ${fideId}`].filter(
          Boolean,
        ) as string[];
        if (marks.some((mark) => seen.has(mark))) return [];
        for (const mark of marks) seen.add(mark);
        return { report, entrant };
      }),
    );
}

/** Makes guests or members of the reports' strangers. Doubtful entrants stay open. */
export async function settleStrangers(
  writing: Writing,
  reports: readonly StoredReport[],
  { strangers, withRatings }: Strangers,
): Promise<StoredReport[]> {
  if (!strangers) return [...reports];
  const copies = reports.map((report) => ({ ...report, players: [...report.players] }));
  let identifier = await Identifier.load(writing);
  if (strangers === "guests") {
    for (const report of copies) for (const entrant of strangersOf(identifier, report)) report.players[entrant] = GUEST;
    return copies;
  }
  for (
    let recruits = firstAppearances(identifier, copies);
    recruits.length > 0;
    recruits = firstAppearances(identifier, copies)
  ) {
    const keys = await recruit(writing, identifier.register, recruits, withRatings);
    for (const [index, { report, entrant }] of recruits.entries())
      (report.players as (number | null)[])[entrant] = keys[index]!;
    identifier = await Identifier.load(writing);
  }
  return copies;
}
