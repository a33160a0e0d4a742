import { teamOf } from "../checks.js";
import type { Contest, Team } from "../model.js";
import type { Standing, Standings, Tally } from "../standings/table.js";
import { systemOf } from "../systems/index.js";
import { asPaired } from "./views.js";

export interface TeamStanding extends Tally, Pick<Standing, "rank" | "tieBreaks"> {
  readonly team: Team;
  /** Those won, drawn and lost. */
  readonly played: number;
}

export interface TeamStandings extends Omit<Standings, "rows"> {
  readonly rows: readonly TeamStanding[];
}

const NOTHING: Tally = { matchPoints: 0, gamePoints: 0, won: 0, drawn: 0, lost: 0 };

/** A match counts once each of its boards has a result. */
export function teamStandingsOf(contest: Contest): TeamStandings {
  const table = systemOf(contest).standings(asPaired(contest));
  const rows = table.rows.map(({ rank, player, tieBreaks, tally = NOTHING }) => ({
    rank,
    team: teamOf(contest, player.key),
    ...tally,
    played: tally.won + tally.drawn + tally.lost,
    tieBreaks,
  }));
  return { ...table, rows };
}
