import { type Day, error, formatDay, later, type Problem, Refusal, type Result } from "../../chess/index.js";
import { found, playerOf, refuseAny, requireOpen, teamOf } from "../checks.js";
import type { Forfeit, Match, MatchBoard, TeamKey, Tournament } from "../model.js";
import { appearancesIn, fixtureAt, fixturesOf, type MatchPlace } from "../teams/fixtures.js";
import { matchScore } from "../teams/matches.js";

/** What happened at a match. With neither a forfeit nor boards, it has not been played. */
export interface Card {
  readonly date: Day;
  readonly forfeit: Forfeit | null;
  readonly boards: readonly MatchBoard[];
}

/** Enters or corrects a match. An empty seat loses its board, whatever the card says. */
export function enterMatch(tournament: Tournament, place: MatchPlace, { date, forfeit, boards }: Card): Tournament {
  const entered = forfeit ? [] : boards.map((board) => ({ ...board, result: resultWithSeats(board) }));
  const changed = changeMatch(tournament, place, date, { forfeit, boards: entered });
  refuseAny(checkSeats(changed, place));
  return changed;
}

/** For a match that is still to be played. With no date, it is postponed until one is found. */
export function moveMatch(tournament: Tournament, place: MatchPlace, date: Day | null): Tournament {
  const fixture = fixtureAt(tournament, place);
  if (matchScore(tournament, fixture.match).state !== "open") throw new Refusal(error("match.has-result"));
  return changeMatch(tournament, place, date ?? fixture.date!, date === null ? { postponed: true } : {});
}

/** A team that withdraws loses each match that it had yet to play. */
export function forfeitRemaining(tournament: Tournament, team: TeamKey): Tournament {
  return fixturesOf(tournament, team).reduce((changed, fixture) => {
    const { match, date } = fixture;
    if (match.forfeit !== null || match.boards.length > 0) return changed;
    return changeMatch(changed, fixture, date!, { forfeit: lostBy(match, team), byWithdrawal: true });
  }, tournament);
}

/** A team that comes back has those matches to play again, but for those against a team that has left since. */
export function restoreForfeited(tournament: Tournament, team: TeamKey): Tournament {
  return fixturesOf(tournament, team).reduce((changed, fixture) => {
    const { match, date } = fixture;
    if (!match.byWithdrawal || match.forfeit !== lostBy(match, team)) return changed;
    const other = teamOf(tournament, match.home === team ? match.away : match.home);
    const lost = { forfeit: lostBy(match, other.key), byWithdrawal: true } as const;
    return changeMatch(changed, fixture, date!, other.withdrawn ? lost : { forfeit: null });
  }, tournament);
}

function lostBy({ home }: Match, team: TeamKey): Forfeit {
  return home === team ? "-/+" : "+/-";
}

function resultWithSeats({ home, away, result }: MatchBoard): Result {
  if (home === null) return away === null ? "-/-" : "-/+";
  return away === null ? "+/-" : result;
}

/** A match after the planned end moves the end. */
function changeMatch(tournament: Tournament, place: MatchPlace, date: Day, changes: Partial<Match>): Tournament {
  requireOpen(tournament);
  const { details, rounds } = tournament;
  const { postponed: _postponed, byWithdrawal: _byWithdrawal, ...before } = fixtureAt(tournament, place).match;
  if (date < details.start) {
    throw new Refusal(error("match.before-start", { date: formatDay(date), start: formatDay(details.start) }));
  }
  const round = rounds[place.round - 1]!;
  const match = { ...before, ...changes, date: date === round.date ? null : date };
  return {
    ...tournament,
    details: { ...details, end: later(details.end, date) },
    rounds: rounds.with(place.round - 1, { ...round, matches: round.matches!.with(place.number - 1, match) }),
  };
}

/** A report has room for one game of each player in a round. */
function checkSeats(tournament: Tournament, place: MatchPlace): Problem[] {
  const fixture = fixtureAt(tournament, place);
  const { length } = fixture.match.boards;
  const boards = tournament.teamPlay!.colours.length;
  const inRound = fixturesOf(tournament)
    .filter(({ round }) => round === place.round)
    .flatMap(appearancesIn);
  const players = [...new Set(appearancesIn(fixture).map(({ player }) => playerOf(tournament, player)))];
  return [
    ...found(length > 0 && length !== boards && error("match.boards", { boards })),
    ...players
      .filter(({ key }) => inRound.filter(({ player }) => player === key).length > 1)
      .map(({ name }) => error("match.twice", { name, round: place.round })),
  ];
}
