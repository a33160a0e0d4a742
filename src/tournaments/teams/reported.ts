import { type Bye, type Day, type Game, groupBy, type Result, reversed } from "../../chess/index.js";

/** With the first team's side first. Players are indexes into the entrants, and null is an empty seat. */
export interface ReportedBoard {
  readonly players: readonly [number | null, number | null];
  readonly result: Result;
}

/** A match as a report's games show it. */
export interface ReportedMatch {
  readonly round: number | null;
  readonly date: Day | null;
  /** First the one with White on the top board. */
  readonly teams: readonly [string, string];
  readonly boards: readonly ReportedBoard[];
}

interface Reported {
  readonly entrants: readonly { readonly team: string | null }[];
  readonly games: readonly Game[];
  readonly byes: readonly Bye[];
}

const timeOf = ({ round, date }: Pick<Game, "round" | "date">): number => round ?? date ?? 0;

/** Where a report gives no boards, it lists the stronger players first. */
function inOrder(a: Game, b: Game): number {
  return timeOf(a) - timeOf(b) || (a.board ?? 0) - (b.board ?? 0) || a.white + a.black - b.white - b.black;
}

/**
 * None unless it is a team event: one in which every game is between two teams, and each team meets one other at a
 * time. Reports of other events often name the players' clubs in the same place.
 */
export function matchesOfGames({ entrants, games, byes }: Reported): ReportedMatch[] {
  const teamOf = (entrant: number): string => entrants[entrant]!.team ?? "";
  const teamsOf = ({ white, black }: Game): [string, string] => [teamOf(white), teamOf(black)];
  if (games.map(teamsOf).some(([white, black]) => !white || !black || white === black)) return [];
  // A report writes a win against an empty seat as a bye.
  const unopposed = groupBy(
    byes.filter(({ kind }) => kind === "full" || kind === "pairing"),
    ({ round, entrant }) => `${round} ${teamOf(entrant)}`,
  );
  const meetings = groupBy(games.toSorted(inOrder), (game) => JSON.stringify([timeOf(game), teamsOf(game).sort()]));
  const matches = Array.from(meetings.values(), (played): ReportedMatch => {
    const { round, date } = played[0]!;
    const teams = teamsOf(played[0]!);
    const [ofFirst = [], ofSecond = []] = teams.map((team) => unopposed.get(`${round} ${team}`));
    const boards: ReportedBoard[] = [
      ...played.map(
        ({ white, black, result }): ReportedBoard =>
          teamOf(white) === teams[0]
            ? { players: [white, black], result }
            : { players: [black, white], result: reversed(result) },
      ),
      ...ofFirst.map(({ entrant }): ReportedBoard => ({ players: [entrant, null], result: "+/-" })),
      ...ofSecond.map(({ entrant }): ReportedBoard => ({ players: [null, entrant], result: "-/+" })),
    ];
    return { round, date, teams, boards };
  });
  const engagements = matches.flatMap((match) => match.teams.map((team) => `${timeOf(match)} ${team}`));
  const isOneAtATime = new Set(engagements).size === engagements.length;
  return isOneAtATime && matches.some(({ boards }) => boards.length > 1) ? matches : [];
}
