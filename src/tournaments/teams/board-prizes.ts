import { groupBy, isPlayed, reversed, WIN, whiteHalfPoints } from "../../chess/index.js";
import { playerOf, teamOf } from "../checks.js";
import { sum } from "../history.js";
import type { Contest, Participant, Team } from "../model.js";
import { ranked, tiersBy } from "../standings/tiers.js";
import { type Appearance, appearancesIn, fixturesOf } from "./fixtures.js";

/** Of games played over the board. */
export interface PlayerScore {
  readonly player: Participant;
  readonly team: Team;
  readonly games: number;
  readonly points: number;
  /** The one that they played on most; of two, the higher. */
  readonly board: number;
}

export interface BoardRanking {
  readonly board: number;
  /** The rank is null for someone who has played under half of their team's matches. */
  readonly rows: readonly (PlayerScore & { readonly rank: number | null })[];
}

const gameOf = ({ fixture, board }: Appearance) => fixture.match.boards[board - 1]!;

/** One for each player and team that they have played for. */
export function playerScores(contest: Contest): PlayerScore[] {
  const played = fixturesOf(contest)
    .flatMap(appearancesIn)
    .filter((seat) => isPlayed(gameOf(seat).result));
  return Array.from(groupBy(played, ({ player, team }) => `${player} ${team}`).values(), (seats) => {
    const results = seats.map((seat) => (seat.side === "home" ? gameOf(seat).result : reversed(gameOf(seat).result)));
    const boards = [...groupBy(seats, ({ board }) => board)];
    return {
      player: playerOf(contest, seats[0]!.player),
      team: teamOf(contest, seats[0]!.team),
      games: seats.length,
      points: sum(results.map(whiteHalfPoints)) / WIN,
      board: boards.sort(([a, onA], [b, onB]) => onB.length - onA.length || a - b)[0]![0],
    };
  });
}

/** Each board's players by their share of the points, and then by their number of games. */
export function boardPrizes(contest: Contest): BoardRanking[] {
  const played = fixturesOf(contest).filter(({ match }) => match.boards.some(({ result }) => isPlayed(result)));
  const matches = groupBy(
    played.flatMap(({ match }) => [match.home, match.away]),
    (team) => team,
  );
  const qualifies = ({ games, team }: PlayerScore): boolean => 2 * games >= matches.get(team.key)!.length;
  const inOrder = (scores: PlayerScore[]) =>
    ranked(
      tiersBy(scores, ({ points, games }) => points / games).flatMap((tier) => tiersBy(tier, ({ games }) => games)),
    );
  return Array.from(
    groupBy(playerScores(contest), ({ board }) => board),
    ([board, scores]) => ({
      board,
      rows: [
        ...inOrder(scores.filter(qualifies)).map(([score, rank]) => ({ ...score, rank })),
        ...inOrder(scores.filter((score) => !qualifies(score))).map(([score]) => ({ ...score, rank: null })),
      ],
    }),
  ).sort((a, b) => a.board - b.board);
}
