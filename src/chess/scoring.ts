import type { ByeKind } from "./event.js";
import { DRAW, isForfeit, type Result, WIN, whiteHalfPoints } from "./result.js";

/** The points for each outcome of a player's round; the last four are the byes. */
export type Scoring = Readonly<Record<"win" | "draw" | "loss" | "forfeitWin" | "forfeitLoss" | ByeKind, number>>;

/** The scoring in which rounds without a game are worth what they usually are beside these three. */
export function createScoring(win: number, draw: number, loss: number): Scoring {
  return { win, draw, loss, forfeitWin: win, forfeitLoss: 0, pairing: win, full: win, half: draw, zero: 0 };
}

export const USUAL_SCORING: Scoring = createScoring(1, 0.5, 0);

export function outcomeOf(halfPoints: number): "win" | "draw" | "loss" {
  if (halfPoints === DRAW) return "draw";
  return halfPoints === WIN ? "win" : "loss";
}

/** White's points. */
export function pointsFor(result: Result, scoring: Scoring): number {
  if (isForfeit(result)) return result === "+/-" ? scoring.forfeitWin : scoring.forfeitLoss;
  return result === "*" ? 0 : scoring[outcomeOf(whiteHalfPoints(result))];
}
