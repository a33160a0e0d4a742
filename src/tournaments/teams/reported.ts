import { type Day, type Game, groupBy, type Result, reversed } from "../../chess/index.js";

/** A match as a report's games show it. Its boards' players are indexes into the entrants. */
export interface ReportedMatch {
  readonly round: number | null;
  readonly date: Day | null;
  /** First the one with White on the top board. */
  readonly teams: readonly [string, string];
  /** Each with the first team's side first. */
  readonly boards: readonly {
    readonly players: readonly [number, number];
    readonly result: Result;
    readonly game: Game;
  }[];
}

/**
 * None unless it is a team event: one in which every game is between two teams, and each team meets one other at a
 * time. Reports of other events often name the players' clubs in the same place.
 */
export function matchesOfGames(
  entrants: readonly { readonly team: string | null }[],
  games: readonly Game[],
): ReportedMatch[] {
  const teamsOf = ({ white, black }: Game): string[] => [entrants[white]!.team ?? "", entrants[black]!.team ?? ""];
  if (games.map(teamsOf).some(([white, black]) => !white || !black || white === black)) return [];
  const timeOf = ({ round, date }: Pick<Game, "round" | "date">): number => round ?? date ?? 0;
  const inOrder = games.toSorted(
    (a, b) =>
      timeOf(a) - timeOf(b) ||
      (a.board ?? 0) - (b.board ?? 0) ||
      Math.min(a.white, a.black) - Math.min(b.white, b.black),
  );
  const meetings = groupBy(inOrder, (game) => JSON.stringify([timeOf(game), teamsOf(game).sort()]));
  const matches = Array.from(meetings.values(), (boards): ReportedMatch => {
    const top = boards[0]!;
    const [first, second] = teamsOf(top) as [string, string];
    return {
      round: top.round,
      date: top.date,
      teams: [first, second],
      boards: boards.map((game) =>
        entrants[game.white]!.team === first
          ? { players: [game.white, game.black], result: game.result, game }
          : { players: [game.black, game.white], result: reversed(game.result), game },
      ),
    };
  });
  const engagements = matches.flatMap((match) => match.teams.map((team) => `${timeOf(match)} ${team}`));
  const isOneAtATime = new Set(engagements).size === engagements.length;
  return isOneAtATime && matches.some(({ boards }) => boards.length > 1) ? matches : [];
}
