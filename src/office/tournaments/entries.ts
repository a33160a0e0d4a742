import { error, message, Refusal } from "../../chess/index.js";
import {
  correctPlayer,
  type Entry,
  type EntryFields,
  enterPlayer,
  type Participant,
  type PlayerKey,
  playerOf,
} from "../../tournaments/index.js";
import type { Session } from "../office.js";
import { findPerson } from "../register/lookup.js";
import type { MemberRecord } from "../register/records.js";
import { batches } from "../storage/queries.js";
import { poolWithId, ratingsInForce } from "./ratings.js";
import { type Change, identityOf, type LoadedTournament, type StoredTournament } from "./stored.js";
import { requireShort } from "./texts.js";

export type GuestFields = Pick<
  EntryFields,
  "name" | "rating" | "federation" | "fideId" | "title" | "team" | "sex" | "born"
>;

/** `member` says that a guest is really this member. */
export type Correction = Partial<GuestFields> & { readonly member?: string | undefined };

export interface MemberEntry {
  readonly record: number;
  /** Of all the person's records. */
  readonly keys: readonly number[];
  readonly fields: EntryFields;
}

export function memberFields(person: MemberRecord, rating: number | null) {
  return { ...identityOf(person), title: person.title, rating };
}

/** `reference` is an id or a name. */
async function entryOfMember(
  session: Session,
  { pool, tournament }: Pick<StoredTournament, "pool" | "tournament">,
  reference: string,
): Promise<MemberEntry> {
  const { named, person, register, keys } = await findPerson(session, reference);
  if (person.anonymous) throw new Refusal(error("office.is-anonymous", { id: person.id }));
  const ratings = await ratingsInForce(session, await poolWithId(session, pool), register, tournament.details.start);
  return { record: named.key, keys, fields: memberFields(person, ratings.get(person.key)!) };
}

export async function enterMember(
  session: Session,
  stored: StoredTournament,
  reference: string,
  team: string | null = null,
): Promise<Change> {
  requireShort({ team });
  const { record, keys, fields } = await entryOfMember(session, stored, reference);
  const tournament = enterPlayer(stored.tournament, { ...fields, team });
  const player = tournament.lastKey;
  await acceptRequests(session, stored.id, keys);
  const members = new Map(stored.members).set(player, record);
  return { tournament, members, action: message("running.did.enter", { player }) };
}

export async function acceptRequests({ db }: Session, tournament: number, members: readonly number[]): Promise<void> {
  const requests = db.updateTable("entry_requests").set({ state: "accepted" }).where("tournament", "=", tournament);
  for (const batch of batches(members)) await requests.where("member", "in", batch).execute();
}

export function enterGuest(stored: StoredTournament, guest: GuestFields): Change {
  const { name, rating, federation, fideId, title, team, sex, born } = checkedGuest(guest);
  const tournament = enterPlayer(stored.tournament, { name, rating, federation, fideId, title, team, sex, born });
  return { tournament, action: message("running.did.enter-guest", { player: tournament.lastKey }) };
}

/** Of a guest's birth, an event needs and keeps only the year. */
export function checkedGuest<Fields extends Partial<GuestFields>>(fields: Fields): Fields {
  const { name, federation, fideId, title, team, born } = fields;
  requireShort({ name, title, team });
  if (federation && !/^[a-z]{3}$/i.test(federation)) throw new Refusal(error("running.bad-federation"));
  if (fideId && !/^\d{1,11}$/.test(fideId)) throw new Refusal(error("running.bad-fide-id"));
  if (born && !/^(19|20)\d\d$/.test(born)) throw new Refusal(error("opens.bad-year"));
  return { ...fields, ...(federation && { federation: federation.toUpperCase() }) };
}

/** Who a member is stays the register's to say. */
export async function correctEntry(
  session: Session,
  stored: StoredTournament,
  player: PlayerKey,
  { member, ...given }: Correction,
): Promise<Change> {
  const { name, rating, federation, fideId, title, team, sex, born } = checkedGuest(given);
  const action = message("running.did.correct", { player });
  const corrected = (fields: Partial<Entry>): Change => ({
    tournament: correctPlayer(stored.tournament, player, { rating, title, team, ...fields }),
    action,
  });
  if (member !== undefined) {
    const { record, fields } = await entryOfMember(session, stored, member);
    return { ...corrected({ ...fields, born: null }), members: new Map(stored.members).set(player, record) };
  }
  if (!stored.members.has(player)) return corrected({ name, federation, fideId, sex, born });
  if ((name ?? federation ?? fideId ?? sex ?? born) === undefined) return corrected({});
  throw new Refusal(error("running.register-decides", { name: playerOf(stored.tournament, player).name }));
}

/** The members whose entry has another rating than the one in force, each with that one. */
export async function outdatedRatings(session: Session, stored: LoadedTournament): Promise<Participant[]> {
  const { tournament, members, register } = stored;
  const pool = await poolWithId(session, stored.pool);
  const ratings = await ratingsInForce(session, pool, register, tournament.details.start);
  return tournament.players.flatMap((player) => {
    const record = members.get(player.key);
    const rating = record === undefined ? null : ratings.get(register.person(record).key)!;
    return rating === null || rating === player.rating ? [] : { ...player, rating };
  });
}

export async function refreshRatings(session: Session, stored: LoadedTournament): Promise<Change> {
  const outdated = await outdatedRatings(session, stored);
  const tournament = outdated.reduce((all, { key, rating }) => correctPlayer(all, key, { rating }), stored.tournament);
  return { tournament, action: message("running.did.refresh", { count: outdated.length }) };
}
