import { type Day, dayOf, isoDay } from "./day.js";
import {
  type Birth,
  BLANK_FIELDS,
  type FieldWhere,
  fieldsWhere,
  type MemberValues,
  pickFields,
} from "./member-fields.js";

/** No chess rating comes near this; a larger number is a shifted column or a typing error. */
export const HIGHEST_RATING = 4000;

export const OUTSIDE_RATINGS = fieldsWhere({ holds: "dated" });

/** Ratings that other bodies keep, and that the register copies from time to time. */
export type OutsideRatings = Pick<MemberValues, FieldWhere<{ holds: "dated" }>>;

export interface DatedOutsideRatings extends OutsideRatings {
  readonly from: Day;
}

/** One row of the register. */
export interface Player extends MemberValues {
  readonly id: string;
  /** Outside ratings that replace the first ones from a date on, oldest first. */
  readonly updates: readonly DatedOutsideRatings[];
  /** Where the register's file has this row. */
  readonly line: number | null;
}

const NONE: readonly never[] = [];
const NO_OUTSIDE_RATINGS = pickFields(BLANK_FIELDS, OUTSIDE_RATINGS);

/**
 * Spells every field out, so that a million players share one object layout; a loop over the table takes six times
 * as long. The compiler names any field that is missing here.
 */
export function createPlayer(fields: Pick<Player, "id" | "name"> & Partial<Player>): Player {
  return {
    id: fields.id,
    name: fields.name,
    aliases: fields.aliases ?? NONE,
    sex: fields.sex ?? null,
    born: fields.born ?? null,
    registered: fields.registered ?? null,
    left: fields.left ?? null,
    club: fields.club ?? null,
    federation: fields.federation ?? null,
    fideId: fields.fideId ?? null,
    member: fields.member ?? true,
    fideRating: fields.fideRating ?? null,
    fideRapid: fields.fideRapid ?? null,
    otbRating: fields.otbRating ?? null,
    iccfRating: fields.iccfRating ?? null,
    title: fields.title ?? null,
    email: fields.email ?? null,
    licensedUntil: fields.licensedUntil ?? null,
    contact: fields.contact ?? null,
    note: fields.note ?? null,
    rating: fields.rating ?? null,
    games: fields.games ?? null,
    peak: fields.peak ?? null,
    status: fields.status ?? null,
    category: fields.category ?? null,
    performance: fields.performance ?? null,
    performanceGames: fields.performanceGames ?? null,
    k: fields.k ?? null,
    history: fields.history ?? null,
    updates: fields.updates?.length ? fields.updates.map((update) => ({ ...NO_OUTSIDE_RATINGS, ...update })) : NONE,
    line: fields.line ?? null,
  };
}

export function outsideRatingsOn(player: Player, day: Day): OutsideRatings {
  if (player.updates.length === 0) return player;
  return player.updates.findLast(({ from }) => from <= day) ?? player;
}

export function birthYear(born: Birth): number {
  return Number(born.slice(0, 4));
}

/** The day of birth; a bare year is its 31 December. */
export function birthDay(born: Birth): Day {
  return born.length === 4 ? dayOf(Number(born), 12, 31) : isoDay(born);
}

export function isListedOn(player: Player, list: Day): boolean {
  return isMemberDuring(player, list, list);
}

/** A member is a guest in events that ended before they joined, or started after they left. */
export function isMemberDuring(player: Player, start: Day, end: Day): boolean {
  return (
    player.member &&
    (player.registered === null || player.registered <= end) &&
    (player.left === null || start <= player.left)
  );
}
