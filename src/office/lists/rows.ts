import { sql } from "kysely";
import type { Day } from "../../chess/index.js";
import type { RatingRow } from "../../rating/index.js";
import type { Session, Writing } from "../office.js";
import { listedMember, type PublicMember } from "../register/members.js";
import type { MemberRecord } from "../register/records.js";
import { batches, holding, insertAll, selectAmong } from "../storage/queries.js";
import type { ListTables } from "./tables.js";

/** What a list says of a member, apart from who they are. */
export type Figures = Omit<RatingRow, "id" | "name">;

/** A row of a list, with who the member is today. All of it is public. */
export interface ListRow extends RatingRow, PublicMember {}

/** The rows of a list that differ from the list before, by member's key; null for one who has left it. */
export type RowChanges = ReadonlyMap<number, string | null>;

/** JSON has no raw line breaks, so one can part the figures from the notes. */
const NOTES = "\n";

export function encodeRow({ rating, previous, games, status, category, columns, notes }: Figures): string {
  const figures = JSON.stringify([rating, previous, games, status, category, columns]);
  return notes.length === 0 ? figures : figures + NOTES + JSON.stringify(notes);
}

/** The part of a row whose change calls for a new edition. Notes only put the figures into words. */
function figuresOf(cells: string): string {
  const end = cells.indexOf(NOTES);
  return end < 0 ? cells : cells.slice(0, end);
}

export function haveSameFigures(a: string | null | undefined, b: string | null | undefined): boolean {
  return figuresOf(a ?? "") === figuresOf(b ?? "");
}

export function decodeRow(cells: string): Figures {
  const figures = figuresOf(cells);
  const [rating, previous, games, status, category, columns] = JSON.parse(figures);
  const notes = figures.length === cells.length ? [] : JSON.parse(cells.slice(figures.length));
  const change = rating === null || previous === null ? null : rating - previous;
  return { rating, previous, change, games, status, category, columns, notes };
}

export function listRow(member: MemberRecord, figures: Figures, list: Day): ListRow {
  // V8 keeps an object that was given this many fields as a dictionary. Its copy is less than half the size.
  return { ...Object.assign(listedMember(member, list), figures) };
}

/** Where an edition's rows are: those of a pool's list as they stood after a write. */
export interface RowsAt {
  readonly pool: number;
  readonly list: Day;
  readonly seq: number;
}

/** A whole list, or the rows of some members, by key: each member's latest row up to its date. */
export async function loadRows(
  { db }: Session,
  { pool, list, seq }: RowsAt,
  only?: readonly number[],
): Promise<Map<number, string>> {
  // One look into the primary key for each member, however many lists there are.
  const latest = db
    .selectFrom("list_rows")
    .select("cells")
    .where("pool", "=", pool)
    .where("member", "=", sql.ref<number>("members.key"))
    .where("list", "<=", list)
    .where(holding("list_rows", seq))
    .orderBy("list", "desc")
    .limit(1);
  const all = db
    .selectFrom("members")
    .select(["key", latest.as("cells")])
    .where(holding("members"));
  const rows = await (only ? selectAmong(only, (keys) => all.where("key", "in", keys).execute()) : all.execute());
  return new Map(rows.flatMap(({ key, cells }) => (cells === null ? [] : [[key, cells]])));
}

/** Reads one member's rows once, and then answers for any edition of the pool. */
export async function loadMemberRows(
  { db }: Session,
  pool: number,
  member: number,
): Promise<(at: RowsAt) => string | null> {
  const query = db.selectFrom("list_rows").select(["list", "seq", "until", "cells"]);
  const rows = await query.where("pool", "=", pool).where("member", "=", member).orderBy("list").execute();
  return ({ list, seq }) =>
    rows.findLast((row) => row.list <= list && row.seq <= seq && (row.until === null || row.until > seq))?.cells ??
    null;
}

export async function loadRowChanges({ db }: Session, pool: number, list: Day): Promise<RowChanges> {
  const query = db.selectFrom("list_rows").select(["member", "cells"]).where("list", "=", list);
  // The sum keeps SQLite from walking the whole pool by its primary key.
  const rows = await query
    .where((eb) => eb(eb("pool", "+", 0), "=", pool))
    .where(holding("list_rows"))
    .execute();
  return new Map(rows.map(({ member, cells }) => [member, cells]));
}

/** What it takes to turn a list's stored rows into those wanted. */
export interface RowUpdate {
  readonly list: Day;
  readonly outdated: readonly number[];
  readonly fresh: readonly (readonly [member: number, cells: string | null])[];
}

export function diffRows(list: Day, stored: RowChanges, wanted: RowChanges): RowUpdate {
  return {
    list,
    outdated: [...stored.keys()].filter((member) => wanted.get(member) !== stored.get(member)),
    fresh: [...wanted].filter(([member, cells]) => stored.get(member) !== cells).sort(([a], [b]) => a - b),
  };
}

/** Earlier editions still read the rows that held in their day. */
export async function saveRowUpdates({ db, seq }: Writing, pool: number, updates: readonly RowUpdate[]): Promise<void> {
  for (const { list, outdated } of updates) {
    for (const members of batches(outdated)) {
      const ofList = db.updateTable("list_rows").set({ until: seq }).where("pool", "=", pool).where("list", "=", list);
      await ofList.where("member", "in", members).where(holding("list_rows")).execute();
    }
  }
  function* rows(): Generator<ListTables["list_rows"]> {
    for (const { list, fresh } of updates)
      for (const [member, cells] of fresh) yield { pool, member, list, seq, until: null, cells };
  }
  await insertAll(db, "list_rows", rows());
}
