// The lists of the system that a pool moved in from: its last, which is the opening list, and any before that.
import { withPrevious } from "../../analysis/proof/format.js";
import type { Day } from "../../chess/index.js";
import { Replay, type Status } from "../../rating/index.js";
import type { Session } from "../office.js";
import { calendarOf, type Pool, rulebookOf } from "../pools.js";
import type { Opening } from "../register/records.js";
import type { Register } from "../register/register.js";
import { holding } from "../storage/queries.js";
import type { Edition } from "./editions.js";
import type { Figures } from "./rows.js";

/** What an imported list says of a member. */
export type EarlierCells = [
  rating: number | null,
  games: number | null,
  status: Status | null,
  category: string | null,
];

/** Up to this many records, their rows are asked for by key. */
const FEW_RECORDS = 100;

export function openingDate(session: Session, pool: Pool): Day | null {
  return pool.opening === null ? null : calendarOf(session.office, pool).inForce(pool.opening);
}

export async function loadEarlierDates({ db }: Session, pool: number, seq?: number): Promise<Day[]> {
  const lists = db.selectFrom("earlier_lists").select("date").where("pool", "=", pool);
  return (await lists.where(holding("earlier_lists", seq)).orderBy("date").execute()).map(({ date }) => date);
}

/** Oldest first, and so ending with the opening list. */
export async function loadOldLists(session: Session, pool: Pool): Promise<Edition[]> {
  const opening = openingDate(session, pool);
  if (opening === null) return [];
  const { name, rules, settings } = pool;
  const common = { pool: name, rules, rulesVersion: rulebookOf(session.office, pool).version, settings };
  const unpublished = { number: 0, appealsUntil: null, cause: [], retracted: false };
  return [...(await loadEarlierDates(session, pool.id)), opening].map((list) => {
    return { ...common, ...unpublished, list, published: list, origin: list === opening ? "opening" : "imported" };
  });
}

/** Imported rows by list, and then by the key of whoever the member is today. */
export async function loadEarlierRows(
  { db }: Session,
  pool: number,
  register: Register,
  [first, last]: readonly [Day, Day],
  seq?: number,
): Promise<Map<Day, Map<number, EarlierCells>>> {
  let query = db.selectFrom("earlier_rows").select(["list", "member", "cells"]).where(holding("earlier_rows", seq));
  query = query.where("list", ">=", first).where("list", "<=", last);
  // The sum keeps SQLite from walking the whole pool by its primary key.
  if (register.records.length > FEW_RECORDS) query = query.where((eb) => eb(eb("pool", "+", 0), "=", pool));
  else query = query.where("pool", "=", pool).where("member", "in", [0, ...register.records.map(({ key }) => key)]);
  const lists = new Map<Day, Map<number, EarlierCells>>();
  for (const { list, member, cells } of await query.execute()) {
    const rows = lists.get(list) ?? lists.set(list, new Map()).get(list)!;
    const { key } = register.person(member);
    if (key === member || !rows.has(key)) rows.set(key, JSON.parse(cells));
  }
  return lists;
}

/** It follows the register until a list is computed from it, and then stays as that list's latest edition took it. */
async function openingRows(session: Session, pool: Pool, register: Register): Promise<Map<number, Figures>> {
  const { db } = session;
  const editions = db.selectFrom("editions").select("seq").where("pool", "=", pool.id).where("retracted", "is", null);
  const seq = (await editions.orderBy("list").orderBy("number", "desc").limit(1).executeTakeFirst())?.seq;
  let query = db.selectFrom("openings").select(["member", "details"]).where("pool", "=", pool.id);
  if (register.records.length <= FEW_RECORDS)
    query = query.where("member", "in", [0, ...register.records.map(({ key }) => key)]);
  const stored = await query.where(holding("openings", seq)).execute();
  const openings = new Map<number, Opening>(stored.map(({ member, details }) => [member, JSON.parse(details)]));
  const facts = { players: register.players(openings), events: [], decisions: [] };
  const replay = new Replay(rulebookOf(session.office, pool), facts, {
    settings: pool.settings,
    opening: pool.opening,
  });
  const rows = new Map<number, Figures>();
  for (const [index, { key, entered }] of register.people.entries()) {
    if (!replay.isListed(index) || (seq !== undefined && entered > seq)) continue;
    const { id: _id, name: _name, ...figures } = replay.row(index);
    rows.set(key, figures);
  }
  return rows;
}

function importedFigures([rating, games, status, category]: EarlierCells): Figures {
  const standing = { status: status ?? (rating === null ? "unrated" : "active"), category, columns: {}, notes: [] };
  return { rating, previous: null, change: null, games: games ?? 0, ...standing };
}

/** The rows of a run of old lists, for the people of a register or of a part of it. The first has no previous ratings. */
export async function loadOldRows(
  session: Session,
  pool: Pool,
  register: Register,
  lists: readonly Edition[],
): Promise<Map<number, Figures>[]> {
  const imported = lists.filter(({ origin }) => origin === "imported").map(({ list }) => list);
  const earlier =
    imported.length === 0 ? null : await loadEarlierRows(session, pool.id, register, [imported[0]!, imported.at(-1)!]);
  const all: Map<number, Figures>[] = [];
  for (const { list, origin } of lists) {
    const rows =
      origin === "opening"
        ? await openingRows(session, pool, register)
        : new Map(Array.from(earlier!.get(list) ?? [], ([key, cells]) => [key, importedFigures(cells)]));
    for (const [key, row] of rows) rows.set(key, withPrevious(row, all.at(-1)?.get(key)?.rating ?? null));
    all.push(rows);
  }
  return all;
}
