import { error, Refusal } from "../../chess/index.js";
import { compareRows } from "../../rating/index.js";
import { loadClubs } from "../clubs/clubs.js";
import { type Club, listClubMembers, listClubs } from "../clubs/members.js";
import { findList, hasList } from "../lists/shown.js";
import type { Office } from "../office.js";
import { loadPool, type PoolName } from "../pools.js";
import type { PublicMember } from "../register/members.js";
import { loadRoll, type RankedRow, type Roll } from "./roll.js";
import { type Paged, paged, type Slice } from "./slices.js";

export interface ClubSummary extends Club {
  /** The mean of its best ratings on the latest list; null if nobody has one. */
  readonly topMean: number | null;
}

export interface ClubMember extends PublicMember {
  /** Null for someone who is not on the latest list. */
  readonly row: RankedRow | null;
}

export const CLUB_TOP = 10;

function latestRoll(office: Office, poolName: PoolName): Promise<Roll | null> {
  return office.read(async (session) => {
    const pool = await loadPool(session, poolName);
    return hasList(pool) ? loadRoll(session, await findList(session, { pool: pool.name })) : null;
  });
}

function summarise(club: Club, roll: Roll | null): ClubSummary {
  const rows = roll?.byClub.get(club.name.toLowerCase())?.slice(0, CLUB_TOP) ?? [];
  const ratings = rows.flatMap(({ rating }) => rating ?? []);
  const sum = ratings.reduce((a, b) => a + b, 0);
  return { ...club, topMean: ratings.length === 0 ? null : Math.round(sum / ratings.length) };
}

/** The clubs that have members today; with a text, those that a search for it finds. Public. */
export async function browseClubs(
  office: Office,
  pool: PoolName,
  q: string,
  slice: Slice,
): Promise<Paged<ClubSummary>> {
  const [clubs, roll] = [await listClubs(office, q), await latestRoll(office, pool)];
  const { items, total } = paged(
    clubs.filter(({ members }) => members > 0),
    slice,
  );
  return { items: items.map((club) => summarise(club, roll)), total };
}

/** A club's members today, the highest rated first. Public. */
export async function browseClub(
  office: Office,
  pool: PoolName,
  name: string,
  slice: Slice,
): Promise<Paged<ClubMember> & { club: ClubSummary }> {
  const [members, roll] = [await listClubMembers(office, name), await latestRoll(office, pool)];
  const club = await office.read(async (session) => (await loadClubs(session)).named(name));
  if (!club) throw new Refusal(error("office.unknown-club", { name }));
  const ranked = members
    .map((member) => ({ ...member, row: roll?.rowOf(member.id) ?? null }))
    .sort((a, b) => compareRows({ ...a, rating: a.row?.rating ?? null }, { ...b, rating: b.row?.rating ?? null }));
  return { ...paged(ranked, slice), club: summarise({ ...club, members: members.length }, roll) };
}
