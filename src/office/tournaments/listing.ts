import type { Day, Result, System } from "../../chess/index.js";
import { type Tournament, totalRoundsOf } from "../../tournaments/index.js";
import type { Office } from "../office.js";
import { choosePool, loadPools, type PoolName } from "../pools.js";
import { isTakingRequests } from "./requests.js";
import { storedOf } from "./stored.js";

export const PHASES = ["announced", "playing", "finished", "cancelled"] as const;

export type Phase = (typeof PHASES)[number];

export function phaseOf({ state, rounds }: Tournament): Phase {
  if (state !== "open") return state;
  return rounds.length === 0 ? "announced" : "playing";
}

/** Public. */
export interface TournamentSummary {
  readonly id: number;
  readonly pool: string;
  readonly name: string;
  readonly system: System;
  /** A challenge is `playing` while its result waits for a Master. */
  readonly phase: Phase;
  readonly start: Day;
  readonly end: Day;
  readonly city: string | null;
  readonly players: number;
  /** Null unless it is a team event. */
  readonly teams: number | null;
  readonly paired: number;
  /** Null where it depends on the results or on the entries. */
  readonly rounds: number | null;
  readonly takesRequests: boolean;
  /** Of a challenge. */
  readonly result: Result | null;
}

export interface TournamentQuery {
  readonly kind: "tournaments" | "challenges";
  /** By default, all pools. */
  readonly pool?: PoolName;
  readonly limit?: number | undefined;
  readonly offset?: number | undefined;
}

/** Known for a Swiss from the first, and for other systems once their field is. */
export function plannedRounds(tournament: Tournament): number | null {
  const isKnown = tournament.rounds.length > 0 || ["swiss", "match"].includes(tournament.format.system);
  return isKnown ? totalRoundsOf(tournament) : null;
}

/** The open ones first, then the latest. */
export function listTournaments(
  office: Office,
  { kind, pool, limit = 50, offset = 0 }: TournamentQuery,
): Promise<{ tournaments: TournamentSummary[]; total: number }> {
  return office.read(async (session) => {
    const pools = await loadPools(session);
    let query = session.db.selectFrom("tournaments").where("system", kind === "challenges" ? "=" : "!=", "challenge");
    if (pool !== undefined) query = query.where("pool", "=", choosePool(pools, pool).id);
    const { total } = await query.select((eb) => eb.fn.countAll().as("total")).executeTakeFirstOrThrow();
    const rows = await query
      .selectAll()
      .orderBy((eb) => eb("state", "=", "open"), "desc")
      .orderBy("start", "desc")
      .orderBy("id", "desc")
      .limit(limit)
      .offset(offset)
      .execute();
    const tournaments = rows.map(storedOf).map((stored): TournamentSummary => {
      const { id, tournament } = stored;
      const { name, start, end, city } = tournament.details;
      return {
        id,
        pool: pools.find((each) => each.id === stored.pool)!.name,
        name,
        system: tournament.format.system,
        phase: phaseOf(tournament),
        start,
        end,
        city,
        players: tournament.players.length,
        teams: tournament.teams?.length ?? null,
        paired: tournament.rounds.length,
        rounds: plannedRounds(tournament),
        takesRequests: isTakingRequests(stored),
        result: (kind === "challenges" && tournament.rounds[0]?.boards[0]?.result) || null,
      };
    });
    return { tournaments, total: Number(total) };
  });
}
