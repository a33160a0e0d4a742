import { error, formatDay, type Problem, warning } from "../../chess/index.js";
import { found, playerOf, teamOf } from "../checks.js";
import type { Contest, PlayerKey, TeamKey } from "../model.js";
import { appearancesIn, type Fixture, fixturesOf } from "./fixtures.js";
import { matchScore } from "./matches.js";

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

/** Signs that a card has its sides exchanged, or is for the same teams' other match. `entered` has the card. */
export function checkSlips(contest: Contest, fixture: Fixture, entered: Fixture): Problem[] {
  const { home, away } = fixture.match;
  const seats = appearancesIn(entered);
  const isSwapped =
    seats.length > 1 &&
    seats.every(({ side, player }) => teamOf(contest, side === "home" ? away : home).roster.includes(player));
  const isOpen = ({ match }: Fixture): boolean => matchScore(contest, match).state === "open";
  const isEarly = seats.length > 0 && isOpen(fixture) && entered.date! < fixture.date!;
  const earlier = fixturesOf(contest, home).find(
    (other) => [other.match.home, other.match.away].includes(away) && other.date! < fixture.date! && isOpen(other),
  );
  return found(
    isSwapped && error("match.sides-swapped", { home: teamOf(contest, home).name }),
    isEarly &&
      earlier !== undefined &&
      warning("match.earlier-open", { date: formatDay(fixture.date!), round: earlier.round }),
  );
}

/** Each player's teams: the one whose roster they are on, and any that they have played for. */
export function teamsByPlayer(contest: Contest): Map<PlayerKey, Set<TeamKey>> {
  const teams = new Map(contest.players.map(({ key }) => [key, new Set<TeamKey>()]));
  for (const { key, roster } of contest.teams ?? []) for (const player of roster) teams.get(player)!.add(key);
  for (const { player, team } of fixturesOf(contest).flatMap(appearancesIn)) teams.get(player)!.add(team);
  return teams;
}
