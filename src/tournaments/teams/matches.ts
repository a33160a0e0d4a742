import { isForfeit, pointsFor, type Result, reversed, type Scoring, USUAL_SCORING } from "../../chess/index.js";
import { opposite } from "../dutch/colours.js";
import type { Colour } from "../dutch/index.js";
import { sum } from "../history.js";
import type { Board, Contest, Match, TeamPlay } from "../model.js";
import { hundredths, POINT } from "../points.js";

export const USUAL_TEAM_PLAY: TeamPlay = {
  colours: alternatingColours(4),
  matchPoints: { win: 2, draw: 1, loss: 0 },
  primary: "match",
  colourPreferences: "A",
  secondaryForColours: true,
  bye: null,
};

export function alternatingColours(boards: number, first: Colour = "white"): Colour[] {
  return Array.from({ length: boards }, (_, board) => (board % 2 === 0 ? first : opposite(first)));
}

type BothSides<Value> = readonly [home: Value, away: Value];

export interface MatchScore {
  /** A match is open until each board has a result, and forfeited only if no game of it was played. */
  readonly state: "open" | "played" | "forfeited";
  /** Of the match as a whole, with the home side first. */
  readonly result: Result;
  /** So far. */
  readonly gamePoints: BothSides<number>;
  /** None while it is open. */
  readonly matchPoints: BothSides<number>;
  readonly boardPoints: BothSides<readonly number[]>;
}

export function matchScore({ teamPlay, scoring = USUAL_SCORING }: Contest, { forfeit, boards }: Match): MatchScore {
  const { colours, matchPoints: awards } = teamPlay!;
  const counted = forfeit ? colours.map(() => forfeit) : boards.map(({ result, ruled }) => ruled ?? result);
  const boardPoints = [pointsOfBoards(counted, scoring), pointsOfBoards(counted.map(reversed), scoring)] as const;
  const [home = 0, away = 0] = boardPoints.map((points) => sum(points.map(hundredths)) / POINT);
  const score = { gamePoints: [home, away], boardPoints } as const;
  if (counted.length === 0 || counted.includes("*"))
    return { ...score, state: "open", result: "*", matchPoints: [0, 0] };
  const isPlayed = forfeit === null && boards.some(({ result }) => !isForfeit(result));
  const award = (own: number, other: number): number => {
    if (own > other) return awards.win;
    // A team that doesn't turn up gets nothing, even where a loss scores.
    if (!isPlayed && own === 0) return 0;
    return own === other ? awards.draw : awards.loss;
  };
  const results = isPlayed ? (["0-1", "1/2-1/2", "1-0"] as const) : (["-/+", "-/-", "+/-"] as const);
  return {
    ...score,
    state: isPlayed ? "played" : "forfeited",
    result: results[Math.sign(home - away) + 1]!,
    matchPoints: [award(home, away), award(away, home)],
  };
}

function pointsOfBoards(results: readonly Result[], scoring: Scoring): number[] {
  return results.map((result) => pointsFor(result, scoring));
}

/** The home player's colour on a board, counted from 0. */
export function homeColour({ teamPlay }: Contest, match: Match, board: number): Colour {
  return match.boards[board]?.colour ?? teamPlay!.colours[board] ?? "white";
}

export interface MatchGame extends Board {
  /** In the match, from 1. */
  readonly board: number;
}

/** The boards that had two players, with White first. */
export function gamesOfMatch(contest: Contest, match: Match): MatchGame[] {
  return match.boards.flatMap(({ home, away, result, rated }, index) => {
    if (home === null || away === null) return [];
    const game = { rated, board: index + 1, ...(match.date !== null && { date: match.date }) };
    return homeColour(contest, match, index) === "white"
      ? { ...game, white: home, black: away, result }
      : { ...game, white: away, black: home, result: reversed(result) };
  });
}
