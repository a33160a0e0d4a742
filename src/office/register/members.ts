import {
  type Birth,
  BLANK_FIELDS,
  birthYear,
  type DatedOutsideRatings,
  type Day,
  fieldsWhere,
  type MemberValues,
  type Message,
  outsideRatingsOn,
  pickFields,
  yearOf,
} from "../../chess/index.js";
import { findLikelyDuplicatePlayers } from "../../identity/index.js";
import { properClubName } from "../clubs/clubs.js";
import type { Office, Session } from "../office.js";
import { holding } from "../storage/queries.js";
import { findPerson, registerAround } from "./lookup.js";
import { type MemberRecord, type Opening, RECORD_FIELDS, type RecordField } from "./records.js";
import { loadRegister } from "./register.js";
import { clubOn, clubOnList } from "./transfers.js";

/** The youngest junior group or the oldest senior group that someone is in, by the year of birth. */
export const AGE_GROUPS = ["u8", "u10", "u12", "u14", "u16", "u18", "u20", "50+", "65+"] as const;

export type AgeGroup = (typeof AGE_GROUPS)[number];

const PUBLIC_FIELDS = fieldsWhere({ public: true });

/** What anyone may see of a person. An anonymous one has an empty name. */
export interface PublicMember extends Pick<MemberValues, (typeof PUBLIC_FIELDS)[number]> {
  readonly id: string;
  readonly anonymous: boolean;
  readonly ageGroup: AgeGroup | null;
}

/** What only officers may see. */
export interface PrivateMember extends PublicMember, Pick<MemberValues, RecordField> {
  readonly updates: readonly DatedOutsideRatings[];
}

export interface MemberFile extends PrivateMember {
  /** The records that were merged into this one. */
  readonly merged: readonly { readonly id: string; readonly name: string }[];
  /** Oldest first, with any that is still to come; empty if they have never changed club. */
  readonly clubs: readonly { readonly from: Day | null; readonly club: string | null }[];
  /** By the pool's name. */
  readonly openings: Readonly<Record<string, Opening>>;
}

function ageGroupOf(born: Birth, day: Day): AgeGroup | null {
  const age = yearOf(day) - birthYear(born);
  if (age <= 20) return AGE_GROUPS[Math.max(0, Math.ceil((age - 8) / 2))]!;
  if (age < 50) return null;
  return age < 65 ? "50+" : "65+";
}

/** What an anonymous record still has is there only to keep the ratings as they are. */
function shownOn(record: MemberRecord, day: Day): MemberValues {
  if (record.anonymous) return { ...BLANK_FIELDS, ...pickFields(record, ["member", "registered", "left"]) };
  if (record.updates.length === 0 && record.spells.length === 0) return record;
  return { ...record, ...outsideRatingsOn(record, day), club: clubOn(record, day) };
}

export function publicMember(record: MemberRecord, day: Day): PublicMember {
  const { id, anonymous } = record;
  const shown = shownOn(record, day);
  const ageGroup = shown.born === null ? null : ageGroupOf(shown.born, day);
  return Object.assign({ id }, pickFields(shown, PUBLIC_FIELDS), { anonymous, ageGroup });
}

/** As the list of a date shows them. */
export function listedMember(record: MemberRecord, list: Day): PublicMember {
  return Object.assign(publicMember(record, list), { club: clubOnList(record, list) });
}

export function privateMember(record: MemberRecord, day: Day): PrivateMember {
  const updates = record.anonymous ? [] : record.updates;
  return { ...publicMember(record, day), ...pickFields(shownOn(record, day), RECORD_FIELDS), updates };
}

/** `player` is an id or a name. For a record that was merged away it gives the one that was kept. */
export function getMember(office: Office, player: string): Promise<PublicMember> {
  return office.read(async (session) => publicMember((await findPerson(session, player)).person, session.today));
}

export async function loadMemberFile(session: Session, player: string): Promise<MemberFile> {
  const { person, register } = await findPerson(session, player);
  const openings = await session.db
    .selectFrom("openings")
    .innerJoin("pools", "pools.id", "openings.pool")
    .select(["pools.name", "details"])
    .where("member", "=", person.key)
    .where(holding("openings"))
    .execute();
  return {
    ...privateMember(person, session.today),
    merged: register.mergedInto(person.key).map(({ id, name }) => ({ id, name })),
    clubs: person.spells.map(({ from, club }) => ({ from, club })),
    openings: Object.fromEntries(openings.map(({ name, details }) => [name, JSON.parse(details)])),
  };
}

export function getMemberFile(office: Office, player: string): Promise<MemberFile> {
  return office.read((session) => loadMemberFile(session, player));
}

/** By id, FIDE id or any part and spelling of a name; best first. */
export function searchMembers(office: Office, text: string, limit = 20): Promise<PublicMember[]> {
  return office.read(async (session) => {
    const { matcher, people } = await loadRegister(session);
    return matcher.search(text, limit).map((index) => publicMember(people[index]!, session.today));
  });
}

/** A page of the register, by name, and how many people it has. */
export function browseRegister(
  office: Office,
  offset: number,
  limit: number,
): Promise<{ members: PublicMember[]; total: number }> {
  return office.read(async (session) => {
    const people = session.db.selectFrom("members").where("merged_into", "is", null).where(holding("members"));
    const { total } = await people.select((eb) => eb.fn.countAll().as("total")).executeTakeFirstOrThrow();
    const rows = await people.select("key").orderBy("name").orderBy("key").offset(offset).limit(limit).execute();
    const register = await registerAround(
      session,
      rows.map(({ key }) => key),
    );
    return { members: rows.map(({ key }) => publicMember(register.person(key), session.today)), total: Number(total) };
  });
}

export function isRegisterEmpty(office: Office): Promise<boolean> {
  return office.read(async ({ db }) => !(await db.selectFrom("members").select("key").limit(1).executeTakeFirst()));
}

/** The whole register or one club's part of it, in the order of entry. */
export function listMemberFiles(office: Office, club?: string): Promise<PrivateMember[]> {
  return office.read(async (session) => {
    const name = club && (await properClubName(session, club));
    const people = (await loadRegister(session)).people.filter((person) => name === undefined || person.club === name);
    return people.map((person) => privateMember(person, session.today));
  });
}

export interface LikelyDuplicates {
  readonly first: PrivateMember;
  readonly second: PrivateMember;
  readonly evidence: readonly Message[];
}

export function listLikelyDuplicates(office: Office): Promise<LikelyDuplicates[]> {
  return office.read(async (session) => {
    const people = (await loadRegister(session)).people.filter(({ anonymous }) => !anonymous);
    const view = (index: number): PrivateMember => privateMember(people[index]!, session.today);
    return findLikelyDuplicatePlayers(people).map(({ a, b, evidence }) => ({
      first: view(a),
      second: view(b),
      evidence,
    }));
  });
}
