import { RULEBOOKS } from "../src/rulebooks/index.js";
import type { Shape } from "./federation.js";

/** Each rulebook is measured on games that count under it. */
const PACES: Record<string, Shape["pace"]> = {
  "fide-rapid": [15, 10],
  "fide-blitz": [3, 2],
  "us-chess-quick": [15, 10],
  "us-chess-blitz": [3, 2],
};

export const WITH_TENFOLD = !process.argv.includes("--quick");

/** The rulebooks named on the command line, or all. */
export const MEASURED = RULEBOOKS.filter(
  ({ id }, _, all) => process.argv.includes(id) || !all.some((other) => process.argv.includes(other.id)),
);

export function shapeFor(id: string, size: Shape): Shape {
  return { ...size, pace: PACES[id] };
}
