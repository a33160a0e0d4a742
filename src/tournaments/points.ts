import { outcomeOf, type Scoring } from "../chess/index.js";
import type { RoundRecord } from "./dutch/index.js";

/** Scores are added and compared in hundredths of a point, which keeps every scoring's whole. */
export const POINT = 100;

export function hundredths(points: number): number {
  return Math.round(points * POINT);
}

export function outcomeIn(record: RoundRecord): keyof Scoring {
  if (record.kind === "game") return outcomeOf(record.halfPoints);
  if (record.kind === "forfeit") return record.won ? "forfeitWin" : "forfeitLoss";
  return record.bye;
}

/** A player's round, in hundredths. */
export function worthOf(record: RoundRecord, scoring: Scoring): number {
  return hundredths(scoring[outcomeIn(record)]);
}

/** Whether the round rules out the pairing-allocated bye (C.04.1, article 4). */
export function barsBye(record: RoundRecord, scoring: Scoring): boolean {
  if (record.kind === "game") return false;
  return (record.kind === "bye" && record.bye === "pairing") || worthOf(record, scoring) >= hundredths(scoring.win);
}
