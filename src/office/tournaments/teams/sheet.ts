// A team event and a season as scripts get them. Teams go by pairing number, as players do.
import { formatDayOrNull } from "../../../chess/index.js";
import {
  boardPrizes,
  homeColour,
  type MatchBoard,
  matchScore,
  type PlayerKey,
  type Side,
  type TeamStandings,
  type Tournament,
  teamStandingsOf,
} from "../../../tournaments/index.js";
import type { SeasonView } from "../leagues/ladder.js";
import type { TournamentView } from "../reading.js";
import type { FixtureView } from "./reading.js";

function numbersOf(sides: readonly Side[]): (key: PlayerKey) => number {
  const numbers = new Map(sides.map(({ key }, index) => [key, index + 1]));
  return (key) => numbers.get(key)!;
}

function tableSheet({ teams = [] }: Tournament, { tieBreaks, rows }: TeamStandings) {
  const numberOf = numbersOf(teams);
  return {
    tie_breaks: [...tieBreaks],
    rows: rows.map(({ rank, team, played, won, drawn, lost, matchPoints, gamePoints, tieBreaks: figures }) => {
      const points = { match_points: matchPoints, game_points: gamePoints, tie_breaks: [...figures] };
      return { rank, team: numberOf(team.key), name: team.name, played, won, drawn, lost, ...points };
    }),
  };
}

/** Gives the sheet of any of an event's matches. */
export function matchSheets(tournament: Tournament) {
  const [teamNumber, playerNumber] = [numbersOf(tournament.teams ?? []), numbersOf(tournament.players)];
  return ({ round, number, date, state, isQueried, match }: FixtureView) => {
    const { gamePoints, matchPoints } = matchScore(tournament, match);
    const boardSheet = ({ home, away, result, ruled }: MatchBoard, index: number) => ({
      board: index + 1,
      home: home && playerNumber(home),
      away: away && playerNumber(away),
      home_colour: homeColour(tournament, match, index),
      result,
      counts_as: ruled ?? result,
    });
    return {
      round,
      number,
      date: formatDayOrNull(date),
      home: teamNumber(match.home),
      away: teamNumber(match.away),
      state,
      under_review: isQueried,
      game_points: [...gamePoints],
      match_points: [...matchPoints],
      boards: match.boards.map(boardSheet),
    };
  };
}

/** All of it is public. Null unless it is a team event. */
export function teamSheet({ tournament, teams: details, fixtures, season }: TournamentView) {
  const { teams, teamPlay, players, rounds, adjustments = [] } = tournament;
  if (!teams || !teamPlay) return null;
  const [teamNumber, playerNumber] = [numbersOf(teams), numbersOf(players)];
  return {
    season: season?.id ?? null,
    boards: teamPlay.colours.length,
    teams: teams.map(({ key, name, club, withdrawn, roster }) => {
      const { captain, venue } = details.get(key)!;
      return {
        number: teamNumber(key),
        name,
        club,
        captain: captain?.id ?? null,
        venue,
        withdrawn,
        roster: roster.map(playerNumber),
      };
    }),
    matches: fixtures.map(matchSheets(tournament)),
    byes: rounds.flatMap(({ byes }, index) => byes.map((key) => ({ round: index + 1, team: teamNumber(key) }))),
    table: tableSheet(tournament, teamStandingsOf(tournament)),
    by_hand: adjustments
      .filter(({ key }) => details.has(key))
      .map(({ key, matchPoints, points, note }) => ({
        team: teamNumber(key),
        match_points: matchPoints,
        game_points: points,
        note,
      })),
    board_prizes: boardPrizes(tournament).flatMap(({ rows }) =>
      rows.map(({ board, rank, player, team, points, games }) => {
        return { board, rank, player: playerNumber(player.key), team: teamNumber(team.key), points, games };
      }),
    ),
  };
}

export type TeamSheet = NonNullable<ReturnType<typeof teamSheet>>;

/** All of it is public. */
export function seasonSheet({ id, pool, name, movers, start, end, divisions, previous, next }: SeasonView) {
  return {
    id,
    pool,
    name,
    movers,
    start: formatDayOrNull(start),
    end: formatDayOrNull(end),
    previous: previous?.id ?? null,
    next: next?.id ?? null,
    divisions: divisions.map(({ id, name, tournament, table, up, down }) => {
      const numberOf = numbersOf(tournament.teams!);
      return { id, name, table: tableSheet(tournament, table), up: up.map(numberOf), down: down.map(numberOf) };
    }),
  };
}
