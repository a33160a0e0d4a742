import { error, type Problem, Refusal } from "../chess/index.js";
import type { Contest, Participant, PlayerKey, Round, Side, Team, TeamKey, Tournament } from "./model.js";

/** The problems that arose, from a list of `condition && problem`. */
export function found(...checks: (Problem | false)[]): Problem[] {
  return checks.filter((check) => check !== false);
}

export function refuseAny(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new Refusal(problems);
}

export function requireOpen({ state }: Tournament): void {
  if (state === "finished") throw new Refusal(error("tournament.finished"));
  if (state === "cancelled") throw new Refusal(error("tournament.cancelled"));
}

export function playerOf({ players }: Contest, key: PlayerKey): Participant {
  const player = players.find((player) => player.key === key);
  if (!player) throw new Refusal(error("tournament.no-such-player"));
  return player;
}

export function teamOf({ teams = [] }: Contest, key: TeamKey): Team {
  const team = teams.find((team) => team.key === key);
  if (!team) throw new Refusal(error("tournament.no-such-team"));
  return team;
}

/** Those who are paired, in the order of their pairing numbers. */
export function sidesOf({ teams, players }: Contest): readonly Side[] {
  return teams ?? players;
}

/** A team or a player. */
export function sideOf(contest: Contest, key: PlayerKey): Side {
  return contest.teams?.find((team) => team.key === key) ?? playerOf(contest, key);
}

export function roundOf({ rounds }: Contest, round: number): Round {
  const paired = rounds[round - 1];
  if (!paired) throw new Refusal(error("tournament.no-such-round", { round }));
  return paired;
}

/** One error for each round that has games or matches without a result, of a contest as it is paired. */
export function missingResults({ rounds, teamPlay }: Contest): Problem[] {
  return rounds.flatMap(({ boards }, index) => {
    const open = boards.flatMap(({ result }, board) => (result === "*" ? [board + 1] : []));
    const values = { round: index + 1, boards: open, count: open.length };
    if (open.length === 0) return [];
    return teamPlay ? error("tournament.matches-open", values) : error("tournament.results-missing", values);
  });
}

export function isWholeIn(value: unknown, least: number, most: number): boolean {
  return typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;
}
