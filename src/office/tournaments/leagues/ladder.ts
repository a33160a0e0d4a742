import { type Day, earlier, later } from "../../../chess/index.js";
import { type TeamKey, type TeamStandings, type Tournament, teamStandingsOf } from "../../../tournaments/index.js";
import { loadAccounts } from "../../accounts/accounts.js";
import type { Office, Session } from "../../office.js";
import { choosePool, loadPools, type PoolName } from "../../pools.js";
import { mayRun, type Runner } from "../access.js";
import { keptView } from "../kept.js";
import { poolWithId } from "../ratings.js";
import { storedOf } from "../stored.js";
import { type FixtureView, fixtureViews, isHeldUp } from "../teams/reading.js";
import { type Division, loadSeason, type Season } from "./seasons.js";

/** A division as its season shows it. Public. */
export interface Rung extends Division {
  /** Without its players and matches, so that a season is small enough to come from a worker. */
  readonly tournament: Tournament;
  /** Those that are held up. */
  readonly fixtures: readonly FixtureView[];
  readonly table: TeamStandings;
  /** Who would change division if the season ended now. */
  readonly up: readonly TeamKey[];
  readonly down: readonly TeamKey[];
}

/** The divisions that were not called off, or `only` one. No more than half of one changes places with its neighbour. */
export async function loadLadder(
  { db, today }: Session,
  { id, divisions, movers }: Season,
  only?: number,
): Promise<Rung[]> {
  const query = db.selectFrom("tournaments").selectAll().where("season", "=", id);
  const rows = await query.where("state", "!=", "cancelled").execute();
  const tiers = divisions.flatMap((division) => {
    const row = rows.find((each) => each.id === division.id);
    return row ? { division, stored: storedOf(row) } : [];
  });
  const exchanged = (upper: number): number => {
    const [above = 0, below = 0] = [upper, upper + 1].map((tier) => tiers[tier]?.stored.tournament.teams?.length);
    return Math.min(movers, above >> 1, below >> 1);
  };
  return tiers.flatMap(({ division, stored }, tier): Rung | [] => {
    if (only !== undefined && division.id !== only) return [];
    const { tournament } = stored;
    const table = teamStandingsOf(tournament);
    // A team that has withdrawn takes one of the places that go down.
    const teams = table.rows.map(({ team }) => team).sort((a, b) => Number(a.withdrawn) - Number(b.withdrawn));
    const keys = teams.map(({ key }) => key);
    return {
      ...division,
      tournament: { ...tournament, players: [], rounds: tournament.rounds.map((round) => ({ ...round, matches: [] })) },
      fixtures: fixtureViews(stored).filter((fixture) => isHeldUp(fixture, today)),
      table,
      up: keys.slice(0, exchanged(tier - 1)),
      down: keys.slice(keys.length - exchanged(tier)),
    };
  });
}

/** Undefined for a division that was called off. */
export function getRung(office: Office, season: number, division: number): Promise<Rung | undefined> {
  return office.read((session) =>
    keptView(
      session,
      `division ${division}`,
      async () => (await loadLadder(session, await loadSeason(session, season), division))[0],
    ),
  );
}

export type SeasonLink = Pick<Season, "id" | "name">;

/** Public, but for the controller, whom only those who may run it are told. */
export interface SeasonView extends Pick<Season, "id" | "name" | "movers"> {
  readonly pool: string;
  readonly start: Day | null;
  readonly end: Day | null;
  readonly divisions: readonly Rung[];
  readonly previous: SeasonLink | null;
  readonly next: SeasonLink | null;
  readonly controller: string | null;
  readonly mayRun: boolean;
}

export async function seasonWhere(
  { db }: Session,
  column: "id" | "previous",
  id: number | null,
): Promise<SeasonLink | null> {
  if (id === null) return null;
  return (await db.selectFrom("seasons").select(["id", "name"]).where(column, "=", id).executeTakeFirst()) ?? null;
}

export function getSeason(office: Office, id: number, runner: Runner | null = null): Promise<SeasonView> {
  return office.read(async (session) => {
    const season = await loadSeason(session, id);
    const divisions = await keptView(session, `season ${id}`, () => loadLadder(session, season));
    const dates = divisions.map(({ tournament }) => tournament.details);
    const runs = runner !== null && mayRun(runner, season);
    const [controller] = runs && season.owner !== null ? await loadAccounts(session, { id: season.owner }) : [];
    return {
      id,
      name: season.name,
      movers: season.movers,
      pool: (await poolWithId(session, season.pool)).name,
      start: dates.length > 0 ? dates.map(({ start }) => start).reduce(earlier) : null,
      end: dates.length > 0 ? dates.map(({ end }) => end).reduce(later) : null,
      divisions,
      previous: await seasonWhere(session, "id", season.previous),
      next: await seasonWhere(session, "previous", id),
      controller: controller?.name ?? null,
      mayRun: runs,
    };
  });
}

/** Public. */
export interface SeasonSummary extends SeasonLink {
  readonly pool: string;
  readonly divisions: readonly Division[];
}

/** The latest first; by default, of all pools. */
export function listSeasons(office: Office, poolName?: PoolName): Promise<SeasonSummary[]> {
  return office.read(async (session) => {
    const pools = await loadPools(session);
    let query = session.db.selectFrom("seasons").select(["id", "pool", "name", "divisions"]).orderBy("id", "desc");
    if (poolName !== undefined) query = query.where("pool", "=", choosePool(pools, poolName).id);
    return (await query.execute()).map(({ id, name, pool, divisions }) => ({
      id,
      name,
      pool: pools.find((each) => each.id === pool)!.name,
      divisions: JSON.parse(divisions),
    }));
  });
}
