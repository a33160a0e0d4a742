import { error, type Message, Refusal } from "../../chess/index.js";
import type { EntryFields, Participant, PlayerKey, Tournament } from "../../tournaments/index.js";
import { registerTournament } from "../calendar/tournaments.js";
import { loadClubs } from "../clubs/clubs.js";
import { REDACTED } from "../erasure/redactor.js";
import type { Actor, Session } from "../office.js";
import { registerAround } from "../register/lookup.js";
import type { MemberRecord } from "../register/records.js";
import type { Register } from "../register/register.js";
import { asId } from "../storage/queries.js";
import type { OpenTerms } from "./opens/terms.js";
import type { TournamentTables } from "./tables.js";
import { NO_AFFAIRS, type TeamAffairs } from "./teams/affairs.js";

export type TournamentRow = TournamentTables["tournaments"];

export interface StoredTournament
  extends Pick<TournamentRow, "id" | "pool" | "owner" | "stamp" | "report" | "filed" | "season"> {
  readonly tournament: Tournament;
  /** The record that each member was entered as, removed ones too. Their games follow it if a merge is undone. */
  readonly members: ReadonlyMap<PlayerKey, number>;
  readonly takesRequests: boolean;
  readonly delay: Message | null;
  readonly asItGoes: boolean;
  readonly affairs: TeamAffairs;
  readonly firstSection: number | null;
  readonly open: OpenTerms;
}

export const PLAIN_TERMS: OpenTerms = {
  section: null,
  limits: {},
  arbiters: [],
  categories: [],
  sharing: "tie-breaks",
  onePrize: true,
  currency: null,
};

export interface LoadedTournament extends StoredTournament {
  /** The part of it that holds the members and the captains. */
  readonly register: Register;
}

const NOBODY = { name: "", id: null, fideId: null, sex: null, federation: null } as const;

/** What anyone may know of a member who plays. */
export function identityOf(person: MemberRecord): Pick<EntryFields, keyof typeof NOBODY> {
  const { id, name, fideId, sex, federation, anonymous } = person;
  return anonymous ? { ...NOBODY, id, name: REDACTED } : { id, name: name || id, fideId, sex, federation };
}

export function storedOf({ document, members, takes_requests, delay, ...row }: TournamentRow): StoredTournament {
  const { id, pool, owner, stamp, report, filed, season } = row;
  const parsed = {
    tournament: JSON.parse(document),
    members: new Map<PlayerKey, number>(JSON.parse(members)),
    delay: JSON.parse(delay ?? "null"),
    asItGoes: row.as_it_goes === 1,
    affairs: row.team_affairs === null ? NO_AFFAIRS : JSON.parse(row.team_affairs),
    firstSection: row.first_section,
    open: row.open_terms === null ? PLAIN_TERMS : JSON.parse(row.open_terms),
  };
  return { id, pool, owner, stamp, report, filed, season, takesRequests: takes_requests === 1, ...parsed };
}

function withMembers(
  { tournament, members }: StoredTournament,
  fieldsOf: (record: number) => Partial<Participant>,
): Tournament {
  const players = tournament.players.map((player) => {
    const record = members.get(player.key);
    return record === undefined ? player : { ...player, ...fieldsOf(record) };
  });
  return { ...tournament, players };
}

/** Members and clubs are as the register has them today, so that a new spelling, a merge or an erasure shows at once. */
export async function withRegister(session: Session, stored: StoredTournament): Promise<LoadedTournament> {
  const { teams: details } = stored.affairs;
  const captains = Object.values(details).flatMap(({ captain }) => captain ?? []);
  const register = await registerAround(session, [...stored.members.values(), ...captains]);
  const tournament = withMembers(stored, (record) => identityOf(register.person(record)));
  if (!tournament.teams) return { ...stored, register, tournament };
  const clubs = await loadClubs(session);
  const teams = tournament.teams.map((team) => ({
    ...team,
    club: clubs.withId(details[team.key]?.club ?? 0)?.name ?? null,
  }));
  return { ...stored, register, tournament: { ...tournament, teams } };
}

export async function rowOfTournament(session: Session, id: number): Promise<TournamentRow> {
  const row = await session.db.selectFrom("tournaments").selectAll().where("id", "=", asId(id)).executeTakeFirst();
  if (!row) throw new Refusal(error("running.unknown", { id: String(id) }));
  return row;
}

export async function loadTournament(session: Session, id: number): Promise<LoadedTournament> {
  return withRegister(session, storedOf(await rowOfTournament(session, id)));
}

export async function saveTournament(session: Session, stored: StoredTournament): Promise<void> {
  const { id, pool, owner, stamp, report, filed, tournament, delay } = stored;
  const row: TournamentRow = {
    id,
    pool,
    owner,
    stamp,
    report,
    filed,
    system: tournament.format.system,
    state: tournament.state,
    start: tournament.details.start,
    takes_requests: stored.takesRequests ? 1 : 0,
    members: JSON.stringify([...stored.members]),
    document: JSON.stringify(withMembers(stored, () => NOBODY)),
    delay: delay && JSON.stringify(delay),
    season: stored.season,
    as_it_goes: stored.asItGoes ? 1 : 0,
    team_affairs: tournament.teams ? JSON.stringify(stored.affairs) : null,
    first_section: stored.firstSection,
    open_terms: stored.open === PLAIN_TERMS ? null : JSON.stringify(stored.open),
  };
  await session.db
    .insertInto("tournaments")
    .values(row)
    .onConflict((conflict) => conflict.column("id").doUpdateSet(row))
    .execute();
  await registerTournament(session, stored);
}

/** What a step makes of a tournament, and what its log is to say. */
export interface Change extends Partial<StoredTournament> {
  readonly action: Message;
}

/** Stores a step, with who took it and when. */
export async function recordChange(
  session: Session,
  actor: Actor,
  before: StoredTournament,
  { action, ...changes }: Change,
): Promise<void> {
  const { db, office } = session;
  await saveTournament(session, { ...before, ...changes });
  const { last } = await db
    .selectFrom("tournament_steps")
    .select((eb) => eb.fn.max<number | null>("number").as("last"))
    .where("tournament", "=", before.id)
    .executeTakeFirstOrThrow();
  const step = { number: (last ?? 0) + 1, at: office.now().toISOString(), action: JSON.stringify(action) };
  await db
    .insertInto("tournament_steps")
    .values({ tournament: before.id, actor: actor.name, ...step })
    .execute();
}

/** A form or a script says which pairings it saw. */
export interface Stamped {
  /** The tournament's `stamp` at that time. Left out, the step applies to the pairings as they are. */
  readonly stamp?: number | undefined;
}

export function requireFresh(stored: StoredTournament, { stamp = stored.stamp }: Stamped): void {
  if (stamp !== stored.stamp) throw new Refusal(error("running.stale"));
}
