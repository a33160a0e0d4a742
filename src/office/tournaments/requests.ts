import { error, isMemberDuring, message, Refusal } from "../../chess/index.js";
import { found, refuseAny, type Tournament } from "../../tournaments/index.js";
import { loadMembersByClub } from "../clubs/members.js";
import type { Office, Session } from "../office.js";
import { findPerson, registerAround } from "../register/lookup.js";
import { type PublicMember, publicMember } from "../register/members.js";
import { recordsWhere } from "../register/records.js";
import { loadRegister } from "../register/register.js";
import { poolWithId, ratingsInForce } from "./ratings.js";
import { type Change, loadTournament, type StoredTournament } from "./stored.js";

/** Anyone may ask in a member's name, so the arbiter's queue has a limit. */
export const MOST_WAITING = 200;

/** Public. */
export interface Entrable extends PublicMember {
  /** In force at the event's start. */
  readonly rating: number | null;
  readonly entered: boolean;
}

export function takesEntries({ state, rounds, format }: Tournament): boolean {
  return state === "open" && (rounds.length === 0 || format.system === "swiss");
}

export function isTakingRequests({ takesRequests, tournament }: StoredTournament): boolean {
  return takesRequests && !tournament.teams && takesEntries(tournament);
}

/** Each person once, in the order of their records. */
async function entrables(session: Session, stored: StoredTournament, records: readonly number[]): Promise<Entrable[]> {
  const { details, players } = stored.tournament;
  const register = await registerAround(session, records);
  const ratings = await ratingsInForce(session, await poolWithId(session, stored.pool), register, details.start);
  const entered = new Set(players.map(({ id }) => id));
  return Array.from(new Set(records.map((record) => register.person(record))), (person) => ({
    ...publicMember(person, session.today),
    rating: ratings.get(person.key)!,
    entered: entered.has(person.id),
  }));
}

/** Searches the register for someone to enter, by id or any part and spelling of a name; best first. */
export function searchEntrables(office: Office, id: number, text: string, limit = 10): Promise<Entrable[]> {
  return office.read(async (session) => {
    const stored = await loadTournament(session, id);
    const { matcher, people } = await loadRegister(session);
    const matches = matcher.search(text, limit).map((index) => people[index]!);
    return entrables(
      session,
      stored,
      matches.flatMap(({ key, anonymous }) => (anonymous ? [] : key)),
    );
  });
}

const MOST_SUGGESTED = 60;

/** A club's members, the highest rated first. */
export function clubEntrables(office: Office, id: number, club: string): Promise<Entrable[]> {
  return office.read(async (session) => {
    const keys = ((await loadMembersByClub(session)).get(club) ?? []).map(({ key }) => key);
    const members = await entrables(session, await loadTournament(session, id), keys);
    return members.sort((a, b) => (b.rating ?? 0) - (a.rating ?? 0)).slice(0, MOST_SUGGESTED);
  });
}

function requestsOf({ db }: Session, id: number) {
  return db.selectFrom("entry_requests").select(["member", "state"]).where("tournament", "=", id);
}

/** Those who wait for an answer, longest first. Private, as nobody has checked that they asked themselves. */
export async function loadWaiting(session: Session, stored: StoredTournament): Promise<Entrable[]> {
  const rows = await requestsOf(session, stored.id)
    .where("state", "=", "waiting")
    .orderBy("at")
    .orderBy("member")
    .execute();
  const records = rows.map(({ member }) => member);
  return (await entrables(session, stored, records)).filter(({ entered }) => !entered);
}

/** Needs no account, and takes an id. A member who was declined or removed joins the queue again. */
export function requestEntry(office: Office, id: number, member: string): Promise<void> {
  return office.writeAside(async (session) => {
    const stored = await loadTournament(session, id);
    if (!isTakingRequests(stored)) throw new Refusal(error("running.no-requests"));
    const { details, players } = stored.tournament;
    // A name would have the whole register searched while every other writer waits.
    if ((await recordsWhere(session, "id", [member])).length === 0) throw new Refusal(error("running.members-ask"));
    const { person, keys } = await findPerson(session, member);
    const { name, key } = person;
    const requests = await requestsOf(session, id).execute();
    refuseAny(
      found(
        (person.anonymous || !isMemberDuring(person, details.start, details.end)) && error("running.members-ask"),
        players.some((player) => player.id === person.id) && error("running.already-entered", { name }),
        requests.filter(({ state }) => state === "waiting").length >= MOST_WAITING &&
          error("running.too-many-requests"),
      ),
    );
    if (requests.some(({ member, state }) => keys.includes(member) && state === "waiting")) return;
    await session.db.deleteFrom("entry_requests").where("tournament", "=", id).where("member", "in", keys).execute();
    const row = { tournament: id, member: key, at: office.now().toISOString(), state: "waiting" } as const;
    await session.db.insertInto("entry_requests").values(row).execute();
  });
}

export async function declineRequest(session: Session, { id }: StoredTournament, member: string): Promise<Change> {
  const { person, keys } = await findPerson(session, member);
  const { numUpdatedRows } = await session.db
    .updateTable("entry_requests")
    .set({ state: "declined" })
    .where("tournament", "=", id)
    .where("member", "in", keys)
    .where("state", "=", "waiting")
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) throw new Refusal(error("running.no-request", { name: person.name }));
  return { action: message("running.did.decline", { member: person.key }) };
}
