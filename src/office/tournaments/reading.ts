import { createEvent, Games, type Message, message, oncePer, type Problem } from "../../chess/index.js";
import type { Duty } from "../../rating/index.js";
import { type Participant, type PlayerKey, type TeamKey, type Tournament, toEvent } from "../../tournaments/index.js";
import { loadAccounts } from "../accounts/accounts.js";
import { isOfficer } from "../accounts/roles.js";
import type { Office, Session } from "../office.js";
import { type Pool, rulebookOf } from "../pools.js";
import { hasLicences, standingWarnings } from "../register/licences.js";
import { registerAround } from "../register/lookup.js";
import { GUEST, matchedEvent } from "../reports/stored-events.js";
import { isChallenge, mayReportChallenge, mayRun, playsIn, type Runner, requireRunner } from "./access.js";
import { outdatedRatings } from "./entries.js";
import { keptTournament, keptView } from "./kept.js";
import { type SeasonLink, seasonWhere } from "./leagues/ladder.js";
import { type OpenView, openViewOf } from "./opens/reading.js";
import { type Section, sectionsOf } from "./opens/sections.js";
import { playersWithin } from "./opens/terms.js";
import { loadOutcome, type Outcome } from "./outcome.js";
import { poolWithId } from "./ratings.js";
import { type Entrable, isTakingRequests, loadWaiting } from "./requests.js";
import { settingWarnings } from "./settings.js";
import { identityOf, type LoadedTournament, loadTournament } from "./stored.js";
import { type FixtureView, fixtureViews, type TeamView, teamViews } from "./teams/reading.js";

/** Public. */
export interface TournamentView {
  readonly id: number;
  readonly pool: string;
  readonly tournament: Tournament;
  /** Goes up whenever the pairings change, and when the event ends or is reopened. */
  readonly stamp: number;
  readonly clubs: ReadonlyMap<PlayerKey, string | null>;
  /** Both are empty unless it is a team event. */
  readonly teams: ReadonlyMap<TeamKey, TeamView>;
  readonly fixtures: readonly FixtureView[];
  readonly season: SeasonLink | null;
  readonly open: OpenView;
  readonly sections: readonly Section[];
  readonly asItGoes: boolean;
  readonly takesRequests: boolean;
  /** What the regulation asks of the organiser, going by the entries so far. */
  readonly duties: readonly Duty[];
  /** Null until it has first been filed. */
  readonly outcome: Outcome | null;
  /** What the account that asked may do with it. */
  readonly may: { readonly run: boolean; readonly confirm: boolean; readonly reopen: boolean };
}

/** A rulebook counts those who are paired, so until the end everyone who is entered is taken to be. */
function dutiesOf(office: Office, pool: Pool, { tournament, members, register }: LoadedTournament): Duty[] {
  const { players, state } = tournament;
  const rulebook = rulebookOf(office, pool);
  if (!rulebook.duties || state === "cancelled") return [];
  const expected = Games.of(players.slice(1).map((_, white) => ({ white, black: white + 1, result: "*" })));
  const event = state === "open" ? createEvent({ ...toEvent(tournament), games: expected }) : toEvent(tournament);
  const records = players.map(({ key }) => members.get(key) ?? GUEST);
  return rulebook.duties(matchedEvent({ event, players: records }, register), register.people);
}

function powersOf(runner: Runner | null, stored: LoadedTournament): TournamentView["may"] {
  if (runner === null) return { run: false, confirm: false, reopen: false };
  if (!isChallenge(stored)) return { run: mayRun(runner, stored), confirm: false, reopen: mayRun(runner, stored) };
  const confirm = runner.master && !playsIn(runner, stored);
  return { run: mayReportChallenge(runner, stored), confirm, reopen: isOfficer(runner) };
}

const publicParts = oncePer((stored: LoadedTournament): Pick<TournamentView, "clubs" | "open"> => {
  const { members, register } = stored;
  const clubs = new Map(Array.from(members, ([player, record]) => [player, register.person(record).club]));
  return { clubs, open: openViewOf(stored) };
});

async function loadView(session: Session, id: number, runner: Runner | null): Promise<TournamentView> {
  const stored = await keptTournament(session, id);
  const { tournament, stamp } = stored;
  const pool = await poolWithId(session, stored.pool);
  return {
    id,
    pool: pool.name,
    tournament,
    stamp,
    ...publicParts(stored),
    sections: await sectionsOf(session, stored),
    teams: teamViews(stored, runner),
    fixtures: fixtureViews(stored),
    season: await seasonWhere(session, "id", stored.season),
    asItGoes: stored.asItGoes,
    takesRequests: isTakingRequests(stored),
    duties: dutiesOf(session.office, pool, stored),
    outcome: await loadOutcome(session, pool, stored),
    may: powersOf(runner, stored),
  };
}

export function getTournament(office: Office, id: number, runner: Runner | null = null): Promise<TournamentView> {
  return office.read((session) =>
    runner ? loadView(session, id, runner) : keptView(session, `tournament ${id}`, () => loadView(session, id, null)),
  );
}

/** What only its arbiter sees of a tournament. */
export interface TournamentFile {
  readonly owner: string | null;
  /** The other accounts that run it. */
  readonly arbiters: readonly string[];
  /** Those who are not known to be within its limits. */
  readonly outside: readonly Participant[];
  /** The arbiter's choice, whether or not the event can still take anyone. */
  readonly takesRequests: boolean;
  readonly waiting: readonly Entrable[];
  /** Before the start: members whose rating has changed since they were entered, with the new one. */
  readonly outdated: readonly Participant[];
  /** Of settings that would hold its report, and of those entered who are no members then, or have no licence. */
  readonly warnings: readonly Problem[];
}

async function entryWarnings(
  session: Session,
  { tournament, members, register }: LoadedTournament,
): Promise<Problem[]> {
  const people = tournament.players.flatMap(({ key }) => (members.has(key) ? register.person(members.get(key)!) : []));
  return standingWarnings(people, tournament.details, session.today, await hasLicences(session));
}

export function getTournamentFile(office: Office, runner: Runner, id: number): Promise<TournamentFile> {
  return office.read(async (session) => {
    const stored = await keptTournament(session, id);
    requireRunner(runner, stored);
    const within = new Set(playersWithin(stored, stored.open.limits));
    const arbiters = [];
    for (const account of stored.open.arbiters) arbiters.push(...(await loadAccounts(session, { id: account })));
    const [owner] = stored.owner === null ? [] : await loadAccounts(session, { id: stored.owner });
    return {
      owner: owner?.name ?? null,
      arbiters: arbiters.map(({ name }) => name),
      outside: stored.tournament.players.filter((player) => !within.has(player)),
      takesRequests: stored.takesRequests,
      waiting: await loadWaiting(session, stored),
      warnings: [...(await settingWarnings(session, stored)), ...(await entryWarnings(session, stored))],
      outdated: stored.tournament.rounds.length === 0 ? await outdatedRatings(session, stored) : [],
    };
  });
}

/** Private. */
export interface StepTaken {
  readonly number: number;
  /** ISO 8601, in UTC. */
  readonly at: string;
  readonly actor: string;
  readonly action: Message;
}

/** Puts today's names in place of the keys in steps' messages. */
async function namer(
  session: Session,
  stored: LoadedTournament,
  actions: Message[],
): Promise<(action: Message) => Message> {
  const askers = actions.flatMap(({ values }) => (values?.member as number | undefined) ?? []);
  const register = await registerAround(session, [...stored.members.values(), ...askers]);
  const memberName = (record: number): string => identityOf(register.person(record)).name;
  const { players, teams = [] } = stored.tournament;
  const names = new Map([...players, ...teams].map(({ key, name }) => [key, name]));
  for (const [player, record] of stored.members) names.set(player, memberName(record));
  return ({ code, values = {} }) => {
    const named = Object.entries(values).map(([field, value]) => {
      if (field === "member") return [field, memberName(value as number)];
      const isPlayer = ["player", "white", "black", "team", "home", "away"].includes(field);
      return [field, isPlayer ? (names.get(value as PlayerKey) ?? message("running.removed-guest")) : value];
    });
    return { code, values: Object.fromEntries(named) };
  };
}

/** Who did what and when, newest first. */
export function listSteps(office: Office, id: number): Promise<StepTaken[]> {
  return office.read(async (session) => {
    const stored = await loadTournament(session, id);
    const query = session.db.selectFrom("tournament_steps").select(["number", "at", "actor", "action"]);
    const rows = await query.where("tournament", "=", id).orderBy("number", "desc").execute();
    const actions = rows.map(({ action }): Message => JSON.parse(action));
    const named = await namer(session, stored, actions);
    return rows.map((row, index) => ({ ...row, action: named(actions[index]!) }));
  });
}
