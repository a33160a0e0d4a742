import { sql } from "kysely";
import {
  createPlayer,
  type Day,
  fieldsWhere,
  MEMBER_FIELDS,
  type MemberField,
  type Player,
  specOf,
} from "../../chess/index.js";
import { noteLicences } from "../ledger/licences.js";
import type { Session, Writing } from "../office.js";
import { batches, holding, insertAll, selectAmong, sparseJson } from "../storage/queries.js";
import type { Tables } from "../storage/tables.js";
import { clubOn, type Spell } from "./transfers.js";

/** One row of the register. Its opening values are null here, since they belong to a pool. */
export interface MemberRecord extends Player {
  /** What every other table calls this person. An id may be a name, and so may have to be erased. */
  readonly key: number;
  /** The write that entered the record. */
  readonly entered: number;
  /** The write that made them a member; 0 if that was a correction. */
  readonly since: number;
  readonly mergedInto: number | null;
  /** If so, `born` and `sex` are only what keeps the ratings as they are, and are never shown. */
  readonly anonymous: boolean;
  /** Their clubs, oldest first; empty if they never changed. `club` is the one of the day on which the record was read. */
  readonly spells: readonly Spell[];
  /** By the key of a record merged into this one, the fields in which that one has no say. */
  readonly overrules: Readonly<Record<number, readonly MemberField[]>> | null;
}

export const OPENING_FIELDS = fieldsWhere({ holds: "opening" });

type OpeningField = (typeof OPENING_FIELDS)[number];

export type RecordField = Exclude<MemberField, OpeningField>;

export const RECORD_FIELDS = MEMBER_FIELDS.filter((field) => specOf(field).holds !== "opening") as RecordField[];

/** What a member opens with in one pool. */
export type Opening = Partial<Pick<Player, OpeningField>>;

const NO_SPELLS: readonly Spell[] = [];

export function createRecord(fields: Pick<MemberRecord, "key" | "id" | "name"> & Partial<MemberRecord>): MemberRecord {
  return Object.assign(createPlayer(fields), {
    key: fields.key,
    entered: fields.entered ?? 0,
    since: fields.since ?? 0,
    mergedInto: fields.mergedInto ?? null,
    anonymous: fields.anonymous ?? false,
    spells: fields.spells ?? NO_SPELLS,
    overrules: fields.overrules ?? null,
  });
}

function recordOn(stored: MemberRecord, today: Day): MemberRecord {
  return createRecord(stored.spells ? { ...stored, club: clubOn(stored, today) } : stored);
}

type MemberRow = Omit<Tables["members"], "seq" | "until">;

export function recordOfRow({ details }: Pick<MemberRow, "details">, today: Day): MemberRecord {
  return recordOn(JSON.parse(details), today);
}

/** `details` holds the whole record. The other columns repeat what is searched by. */
export function rowOfRecord(record: MemberRecord): MemberRow {
  const { key, id, name, club, mergedInto, member, anonymous } = record;
  const details = sparseJson({ ...record, line: null, member: member && null, anonymous: anonymous || null });
  return { key, id, name, club, merged_into: mergedInto, details };
}

export async function loadRecords({ db, today }: Session, seq?: number): Promise<MemberRecord[]> {
  // One text and one parse take half the time of a row for each member.
  const query = db.selectFrom("members").select(sql<string | null>`string_agg(details, ',')`.as("all"));
  const { all } = await query.where(holding("members", seq)).executeTakeFirstOrThrow();
  return (JSON.parse(`[${all ?? ""}]`) as MemberRecord[])
    .map((stored) => recordOn(stored, today))
    .sort((a, b) => a.key - b.key);
}

/** The present records that have one of these values in a column. */
export async function recordsWhere(
  { db, today }: Session,
  column: "key" | "id" | "name" | "merged_into",
  values: Iterable<string | number>,
): Promise<MemberRecord[]> {
  const rows = await selectAmong(values, (batch) =>
    db.selectFrom("members").select("details").where(column, "in", batch).where(holding("members")).execute(),
  );
  return rows.map((row) => recordOfRow(row, today));
}

/** Adds records, or new versions of them. */
export async function saveRecords(writing: Writing, records: readonly MemberRecord[]): Promise<void> {
  if (records.length === 0) return;
  const { db, seq } = writing;
  for (const keys of batches(records.map(({ key }) => key))) {
    // One write leaves one version.
    await db.deleteFrom("members").where("key", "in", keys).where("seq", "=", seq).execute();
    await db.updateTable("members").set({ until: seq }).where("key", "in", keys).where(holding("members")).execute();
  }
  await insertAll(
    db,
    "members",
    records.map((record) => ({ ...rowOfRecord(record), seq, until: null })),
  );
  writing.registerVersion = seq;
  await noteLicences(writing, records);
}

/** By member's key. */
export async function loadOpenings({ db }: Session, pool: number, seq?: number): Promise<Map<number, Opening>> {
  const query = db.selectFrom("openings").select(["member", "details"]).where("pool", "=", pool);
  const rows = await query.where(holding("openings", seq)).execute();
  return new Map(rows.map(({ member, details }) => [member, JSON.parse(details)]));
}

export async function saveOpenings(
  { db, seq }: Writing,
  pool: number,
  openings: ReadonlyMap<number, Opening>,
): Promise<void> {
  for (const keys of batches(openings.keys())) {
    const ofPool = db.updateTable("openings").set({ until: seq }).where("pool", "=", pool);
    await ofPool.where("member", "in", keys).where(holding("openings")).execute();
  }
  const rows = Array.from(openings, ([member, opening]) => ({
    pool,
    member,
    seq,
    until: null,
    details: sparseJson(opening),
  }));
  await insertAll(db, "openings", rows);
}
