import type { Day } from "../../chess/index.js";
import { Replay } from "../../rating/index.js";
import { decodeRow } from "../lists/rows.js";
import type { Session } from "../office.js";
import { loadPools, type Pool, rulebookOf, settingsOn } from "../pools.js";
import { publicMember } from "../register/members.js";
import type { Opening } from "../register/records.js";
import type { Register } from "../register/register.js";
import { holding, selectAmong } from "../storage/queries.js";

export async function poolWithId(session: Session, id: number): Promise<Pool> {
  return (await loadPools(session)).find((pool) => pool.id === id)!;
}

/** Each person's latest row on the published lists up to a day; null for one who has left them. */
async function listedRows({ db }: Session, pool: Pool, keys: number[], day: Day): Promise<Map<number, string | null>> {
  const rows = await selectAmong(keys, (batch) =>
    db
      .selectFrom("list_rows")
      .select(["member", "cells"])
      .where("pool", "=", pool.id)
      .where("member", "in", batch)
      .where("list", "<=", day)
      .where(holding("list_rows"))
      .orderBy("list")
      .execute(),
  );
  return new Map(rows.map(({ member, cells }) => [member, cells]));
}

async function openingsOf({ db }: Session, pool: Pool, { records }: Register): Promise<Map<number, Opening>> {
  const query = db.selectFrom("openings").select(["member", "details"]).where("pool", "=", pool.id);
  const rows = await selectAmong(
    records.map(({ key }) => key),
    (batch) => query.where("member", "in", batch).where(holding("openings")).execute(),
  );
  return new Map(rows.map(({ member, details }) => [member, JSON.parse(details)]));
}

/**
 * The rating of each person of a part of the register, by key: that of the list in force on a day, or else the one
 * that they would open with. A guest whom the register knows has FIDE's.
 */
export async function ratingsInForce(
  session: Session,
  pool: Pool,
  register: Register,
  day: Day,
): Promise<Map<number, number | null>> {
  const { office } = session;
  const keys = register.people.map(({ key }) => key);
  const listed = await listedRows(session, pool, keys, day);
  const players = register.players(await openingsOf(session, pool, register));
  const { texts: settings } = settingsOn(office, pool, day);
  const unplayed = new Replay(rulebookOf(office, pool), { players, events: [], decisions: [] }, { settings, on: day });
  return new Map(
    register.people.map((person, index) => {
      if (!person.member) return [person.key, publicMember(person, day).fideRating];
      const cells = listed.get(person.key);
      return [person.key, cells ? decodeRow(cells).rating : unplayed.ratingOf(index)];
    }),
  );
}
