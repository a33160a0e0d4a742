// FIDE's tables 8.1.1 and 8.1.2, which the Greek regulation prints as its 7.1 and 7.2.

/** dp for p = 0.50, 0.51, … 1.00. Below one half it is the mirror image. */
const DIFFERENCE_FROM_HALF = [
  0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141, 149, 158, 166, 175, 184, 193, 202,
  211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336, 351, 366, 383, 401, 422, 444, 470, 501, 538, 589, 677,
  800,
];

/** The greatest difference at which the stronger player's PD is 0.50, 0.51, … 0.99. */
const LAST_DIFFERENCE = [
  3, 10, 17, 25, 32, 39, 46, 53, 61, 68, 76, 83, 91, 98, 106, 113, 121, 129, 137, 145, 153, 162, 170, 179, 188, 197,
  206, 215, 225, 235, 245, 256, 267, 278, 290, 302, 315, 328, 344, 357, 374, 391, 411, 432, 456, 484, 517, 559, 619,
  735,
];

const CERTAIN_FROM = LAST_DIFFERENCE.at(-1)! + 1;

const PERCENT_BY_DIFFERENCE = new Uint8Array(2 * CERTAIN_FROM + 1);
for (let difference = 0, aboveHalf = 0; difference <= CERTAIN_FROM; difference++) {
  if (difference > LAST_DIFFERENCE[aboveHalf]!) aboveHalf++;
  PERCENT_BY_DIFFERENCE[CERTAIN_FROM + difference] = 50 + aboveHalf;
  PERCENT_BY_DIFFERENCE[CERTAIN_FROM - difference] = 50 - aboveHalf;
}

/** PD in hundredths, for a player who is so many points ahead. */
export function expectedPercent(difference: number): number {
  return PERCENT_BY_DIFFERENCE[Math.max(-CERTAIN_FROM, Math.min(difference, CERTAIN_FROM)) + CERTAIN_FROM]!;
}

/** dp for a score of so many hundredths. */
export function differenceFor(percent: number): number {
  return percent >= 50 ? DIFFERENCE_FROM_HALF[percent - 50]! : -DIFFERENCE_FROM_HALF[50 - percent]!;
}
