/** Played games that the arbiter scored so that the two scores make less than a point (Laws of Chess 12.9). */
export const PENALTY_RESULTS = ["1/2-0", "0-1/2", "0-0"] as const;

/** Stored games hold an index into this list, so its order is fixed. */
export const RESULTS = ["0-1", "1/2-1/2", "1-0", "-/+", "+/-", "-/-", "*", ...PENALTY_RESULTS] as const;

export type Result = (typeof RESULTS)[number];

export function isPlayed(result: Result): boolean {
  return result !== "*" && !isForfeit(result);
}

export function isForfeit(result: Result): boolean {
  return result === "+/-" || result === "-/+" || result === "-/-";
}

export function isPenalty(result: Result): boolean {
  return result === "1/2-0" || result === "0-1/2" || result === "0-0";
}

/** Scores are counted in half points, to keep them whole: a win is 2. One side's never follows from the other's. */
export const WIN = 2;
export const DRAW = 1;
export const LOSS = 0;

export function whiteHalfPoints(result: Result): number {
  if (result === "1-0" || result === "+/-") return WIN;
  return result === "1/2-1/2" || result === "1/2-0" ? DRAW : LOSS;
}

export function blackHalfPoints(result: Result): number {
  if (result === "0-1" || result === "-/+") return WIN;
  return result === "1/2-1/2" || result === "0-1/2" ? DRAW : LOSS;
}

const REVERSED: Readonly<Record<Result, Result>> = {
  "1-0": "0-1",
  "0-1": "1-0",
  "1/2-1/2": "1/2-1/2",
  "+/-": "-/+",
  "-/+": "+/-",
  "-/-": "-/-",
  "*": "*",
  "1/2-0": "0-1/2",
  "0-1/2": "1/2-0",
  "0-0": "0-0",
};

/** The same outcome, with the second player named first. */
export function reversed(result: Result): Result {
  return REVERSED[result];
}
