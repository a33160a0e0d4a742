import { error, type Problem, Refusal, type System, warning } from "../../chess/index.js";
import type { Contest } from "../model.js";
import { isBuchholz, parseTieBreaks } from "../standings/codes.js";
import { allPlayedAll, contestOfFile, type PairingFile } from "./contest.js";
import { namesTeams } from "./system-code.js";

export interface FileReading {
  readonly contest: Contest;
  /** Why a file that says it is of teams had to be taken for one of players. */
  readonly problems: readonly Problem[];
}

/**
 * An individual event may list its players' clubs as teams. So a file is of teams if it says so, or if it is silent
 * and its games make matches.
 */
export function readContest(file: PairingFile, system: System): FileReading {
  const { teamTerms, stated, event } = file;
  const mayBeOfTeams = (teamTerms?.teams.length ?? 0) > 1 && PAIRED_AS_TEAMS.includes(system);
  const says = namesTeams(stated) ?? (teamTerms?.colours ? true : null);
  let problems: readonly Problem[] = says && !mayBeOfTeams && system !== "scheveningen" ? [error("pair.no-teams")] : [];
  try {
    if (mayBeOfTeams && (says ?? event.games.length > 0))
      return { contest: contestOfFile(file, system, true), problems };
  } catch (cause) {
    if (!(cause instanceof Refusal)) throw cause;
    problems = says ? cause.problems : [];
  }
  return { contest: contestOfFile(file, system, false), problems };
}

const PAIRED_AS_TEAMS: readonly System[] = ["swiss", "round-robin"];

/**
 * The contest to rank by these tie-breaks, or by its system's if there are none. With no system it is a Swiss, or a
 * round robin if all have met and Buchholz isn't asked for.
 */
export function readRanking(file: PairingFile, system: System | null, codes: readonly string[]): FileReading {
  const first = readContest(file, system ?? "swiss");
  const isRoundRobin = system === null && allPlayedAll(first.contest) && !codes.some(isBuchholz);
  const { contest, problems } = isRoundRobin ? readContest(file, "round-robin") : first;
  const of = contest.teams ? "teams" : "players";
  // Tie-breaks that were meant for teams don't rank the players.
  const applies = codes.length > 0 && problems.length === 0;
  return {
    contest: applies ? { ...contest, tieBreaks: parseTieBreaks(codes, contest.format.system, of) } : contest,
    problems: problems.map(({ code, values }) => warning(code, values)),
  };
}
