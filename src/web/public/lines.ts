import {
  BYE_HALF_POINTS,
  blackHalfPoints,
  DRAW,
  isForfeit,
  type Result,
  WIN,
  whiteHalfPoints,
} from "../../chess/index.js";
import type { EventView, Placing } from "../../office/index.js";

/** A game or a bye, from one entrant's side. */
export interface Encounter {
  readonly round: number | null;
  /** Null for a bye. */
  readonly opponent: number | null;
  readonly colour: "white" | "black" | null;
  readonly score: string;
}

export interface Line {
  readonly entrant: number;
  /** From 1, in the table's order. */
  number: number;
  halfPoints: number;
  readonly encounters: Encounter[];
}

export function pointsText(halfPoints: number): string {
  return halfPoints === DRAW ? "½" : Math.floor(halfPoints / 2) + (halfPoints % 2 ? "½" : "");
}

/** As an explanation writes it: `+` and `-` for a forfeit, `*` if unfinished. */
export function scoreText(result: Result, halfPoints: number): string {
  if (isForfeit(result)) return halfPoints === WIN ? "+" : "-";
  return result === "*" ? "*" : pointsText(halfPoints);
}

/** By entrant. With no placings they are numbered by points, and equals as the report has them. */
export function linesOf({ entrants, games, byes }: EventView, placings: readonly Placing[] | null = null): Line[] {
  const lines = entrants.map((_, entrant): Line => ({ entrant, number: 0, halfPoints: 0, encounters: [] }));
  const add = (entrant: number, halfPoints: number, encounter: Encounter): void => {
    lines[entrant]!.halfPoints += halfPoints;
    lines[entrant]!.encounters.push(encounter);
  };
  for (const { white, black, round, result, coloursKnown } of games) {
    const sides = [
      [white, black, "white", whiteHalfPoints(result)],
      [black, white, "black", blackHalfPoints(result)],
    ] as const;
    for (const [entrant, opponent, colour, halfPoints] of sides) {
      add(entrant, halfPoints, {
        round,
        opponent,
        colour: coloursKnown ? colour : null,
        score: scoreText(result, halfPoints),
      });
    }
  }
  for (const { entrant, round, kind } of byes) {
    add(entrant, BYE_HALF_POINTS[kind], {
      round,
      opponent: null,
      colour: null,
      score: pointsText(BYE_HALF_POINTS[kind]),
    });
  }
  const ordered =
    placings?.map(({ entrant }) => lines[entrant]!) ?? lines.toSorted((a, b) => b.halfPoints - a.halfPoints);
  for (const [at, line] of ordered.entries()) line.number = at + 1;
  return lines;
}
