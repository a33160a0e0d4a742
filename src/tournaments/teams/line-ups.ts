import { type Problem, warning } from "../../chess/index.js";
import { found, playerOf, teamOf } from "../checks.js";
import type { Contest, PlayerKey, TeamKey } from "../model.js";
import { appearancesIn, type Fixture, fixturesOf } from "./fixtures.js";

/** Who sits above a player whom their roster puts higher, and who is not on the roster at all. */
export function checkLineUps(contest: Contest, fixture: Fixture): Problem[] {
  const seats = appearancesIn(fixture);
  return seats.flatMap((seat) => {
    const { roster, name: team } = teamOf(contest, seat.team);
    const values = { name: playerOf(contest, seat.player).name, team };
    const place = roster.indexOf(seat.player);
    if (place < 0) return warning("match.off-roster", values);
    const passed = seats.find(
      ({ side, board, player }) => side === seat.side && board > seat.board && roster.slice(0, place).includes(player),
    );
    const other = passed && playerOf(contest, passed.player).name;
    return found(other !== undefined && warning("match.out-of-order", { ...values, other }));
  });
}

/** Each player's teams: the one whose roster they are on, and any that they have played for. */
export function teamsByPlayer(contest: Contest): Map<PlayerKey, Set<TeamKey>> {
  const teams = new Map(contest.players.map(({ key }) => [key, new Set<TeamKey>()]));
  for (const { key, roster } of contest.teams ?? []) for (const player of roster) teams.get(player)!.add(key);
  for (const { player, team } of fixturesOf(contest).flatMap(appearancesIn)) teams.get(player)!.add(team);
  return teams;
}
