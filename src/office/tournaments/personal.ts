// Tournaments and challenges as one account or one member has to do with them.

import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import { type Day, error, formatDay, message, Refusal } from "../../chess/index.js";
import { fits, removePlayer } from "../../tournaments/index.js";
import { membersOf } from "../accounts/roles.js";
import type { Office, Session } from "../office.js";
import { findPerson } from "../register/lookup.js";
import type { Tables } from "../storage/tables.js";
import { isChallenge, mayOrganise, mayRun, playsIn, type Runner } from "./access.js";
import { traitsOf } from "./opens/terms.js";
import { poolWithId, ratingsInForce } from "./ratings.js";
import { isTakingRequests, loadWaiting } from "./requests.js";
import { loadTournament, recordChange, type StoredTournament, storedOf, withRegister } from "./stored.js";

type Filter = (eb: ExpressionBuilder<Tables, "tournaments">) => Expression<SqlBool>[];

/** Those that one of these records was ever entered in, and any that `also` finds. */
function selectWith({ db }: Session, keys: readonly number[], also: Filter) {
  return (
    db
      .selectFrom("tournaments")
      .selectAll()
      // `members` is a list of pairs, each ending in a record's key.
      .where((eb) => eb.or([...keys.map((key) => eb("members", "like", `%,${key}]%`)), ...also(eb)]))
      .orderBy("start")
      .orderBy("id")
  );
}

/** The player that one of these records was entered as, unless they were removed. */
function entrantAmong({ tournament, members }: StoredTournament, keys: readonly number[]): number | undefined {
  return tournament.players.find(({ key }) => keys.includes(members.get(key)!))?.key;
}

/** Private. */
export interface AwaitedStep {
  readonly id: number;
  readonly name: string;
  readonly step: "confirm" | "result" | "entries";
}

/** Results for a Master to confirm, challenges of one's own with no result yet, and requests for entry to answer. */
export function listAwaitedSteps(office: Office, runner: Runner): Promise<AwaitedStep[]> {
  return office.read(async (session) => {
    const keys: number[] = [];
    for (const id of membersOf(runner)) keys.push(...(await findPerson(session, id)).keys);
    const steps: AwaitedStep[] = [];
    const challenges = selectWith(session, keys, (eb) => [eb("owner", "=", runner.id), eb.lit(runner.master)]);
    const open = await challenges.where("system", "=", "challenge").where("state", "=", "open").execute();
    for (const stored of open.map(storedOf)) {
      const isPlayed = stored.tournament.rounds.length > 0;
      if (isPlayed ? !runner.master : stored.owner !== runner.id && entrantAmong(stored, keys) === undefined) continue;
      const challenge = await withRegister(session, stored);
      if (isPlayed && playsIn(runner, challenge)) continue;
      const name = challenge.tournament.players.map((player) => player.name).join(" – ");
      steps.push({ id: stored.id, name, step: isPlayed ? "confirm" : "result" });
    }
    const asked = await session.db
      .selectFrom("tournaments")
      .select("id")
      .where("state", "=", "open")
      .where((eb) => eb.or([eb("owner", "=", runner.id), eb("owner", "is", null), eb("open_terms", "is not", null)]))
      .where("id", "in", session.db.selectFrom("entry_requests").select("tournament").where("state", "=", "waiting"))
      .execute();
    for (const { id } of mayOrganise(runner) ? asked : []) {
      const stored = await loadTournament(session, id);
      const isOwn = [stored.owner ?? runner.id, ...stored.open.arbiters].includes(runner.id);
      if (isOwn && mayRun(runner, stored) && (await loadWaiting(session, stored)).length > 0) {
        steps.push({ id, name: stored.tournament.details.name, step: "entries" });
      }
    }
    return steps;
  });
}

/** Private. */
export interface OwnEntry {
  readonly id: number;
  readonly name: string;
  readonly start: Day;
  /** `entered` lasts until the first round is paired. From then on only the arbiter withdraws a player. */
  readonly state: "open" | "waiting" | "declined" | "entered" | "playing";
}

function mayLeave({ tournament }: StoredTournament): boolean {
  return tournament.rounds.length === 0 && !tournament.teams;
}

/** The tournaments under way that a member is in, or is within the limits of and may ask to enter. */
export function listOwnEntries(office: Office, player: string): Promise<OwnEntry[]> {
  return office.read(async (session) => {
    const { person, register, keys } = await findPerson(session, player);
    const requests = await session.db.selectFrom("entry_requests").selectAll().where("member", "in", keys).execute();
    const tournaments = selectWith(session, keys, (eb) => [eb("takes_requests", "=", 1)]);
    const open = await tournaments.where("system", "!=", "challenge").where("state", "=", "open").execute();
    const stateIn = async (stored: StoredTournament): Promise<OwnEntry["state"] | null> => {
      if (entrantAmong(stored, keys) !== undefined) return mayLeave(stored) ? "entered" : "playing";
      if (!isTakingRequests(stored)) return null;
      const asked = requests.find(({ tournament }) => tournament === stored.id)?.state ?? "accepted";
      if (asked !== "accepted") return asked;
      if (Object.keys(stored.open.limits).length === 0) return "open";
      const pool = await poolWithId(session, stored.pool);
      const ratings = await ratingsInForce(session, pool, register, stored.tournament.details.start);
      const entry = { ...person, rating: ratings.get(person.key)! };
      return fits(stored.open.limits, traitsOf(stored, entry, person)) ? "open" : null;
    };
    const entries: OwnEntry[] = [];
    for (const stored of open.map(storedOf)) {
      const [{ name, start }, state] = [stored.tournament.details, await stateIn(stored)];
      if (state) entries.push({ id: stored.id, name, start, state });
    }
    return entries;
  });
}

/** Every tournament and challenge run here that one of these records was entered in, or asked to enter. */
export async function loadEntriesEver(session: Session, keys: readonly number[]): Promise<object[]> {
  const requests = await session.db.selectFrom("entry_requests").selectAll().where("member", "in", keys).execute();
  const rows = await selectWith(session, keys, (eb) =>
    requests.map(({ tournament }) => eb("id", "=", tournament)),
  ).execute();
  return rows.map(storedOf).map((stored) => {
    const { details, state, players } = stored.tournament;
    const player = players.find(({ key }) => key === entrantAmong(stored, keys));
    const request = requests.find(({ tournament }) => tournament === stored.id);
    return {
      id: stored.id,
      name: details.name,
      start: formatDay(details.start),
      state,
      entered: player ? { rating: player.rating, title: player.title, withdrawn: player.withdrawn } : null,
      request: request ? { at: request.at, state: request.state } : null,
    };
  });
}

/** Takes back a member's request, or their entry before the first round. */
export function takeEntryBack(office: Office, runner: Runner, id: number, member: string): Promise<void> {
  return office.writeAside(async (session) => {
    const { person, keys } = await findPerson(session, member);
    if (!membersOf(runner).includes(person.id)) throw new Refusal(error("own.not-yours"));
    const stored = await loadTournament(session, id);
    await session.db.deleteFrom("entry_requests").where("tournament", "=", id).where("member", "in", keys).execute();
    const player = entrantAmong(stored, keys);
    if (player === undefined) return;
    if (!mayLeave(stored) || isChallenge(stored)) throw new Refusal(error("own.entry.too-late"));
    const action = message("running.did.remove", { player });
    await recordChange(session, runner, stored, { tournament: removePlayer(stored.tournament, player), action });
  });
}
