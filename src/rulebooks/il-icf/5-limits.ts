import { message } from "../../chess/index.js";
import { addFractions, decimal, fraction, isLess, signed, type Working } from "../../rating/index.js";
import type { Settings } from "./settings.js";

/** Changes are counted in this many parts of a point, in which every one of them is whole. */
export const PARTS = 40_000;

/** The sums of a period's games against opponents with a rating, and the bonuses of all its games, in PARTS. */
export type Performed = Readonly<Record<"games" | "opponents" | "balance" | "bonuses", number>>;

/** 5: a rise stops at the period's performance plus its bonuses, and a fall at the performance. Neither turns round. */
export function limited(rating: Working, old: number, { games, opponents: sum, balance, bonuses }: Performed): Working {
  if (games === 0) return rating;
  const performance = fraction(sum + 400 * balance, games);
  const isRise = rating.value > old;
  const limit = isRise ? addFractions(performance, fraction(bonuses, PARTS)) : performance;
  const explained = rating.noting("5", () => {
    const shown = decimal(sum + 400 * balance, games);
    return message("il-icf.performance", { sum, games, balance: signed(balance), performance: shown });
  });
  const isBelow = isLess(limit, fraction(old));
  const held = isRise
    ? explained.atMost(isBelow ? old : limit, "5", () =>
        message("il-icf.rise-limit", { bonuses: decimal(bonuses, PARTS) }),
      )
    : explained.atLeast(isBelow ? limit : old, "5", message("il-icf.fall-limit"));
  return held === explained ? rating : held;
}

/** Not in the text: a player who has reached a floor does not fall below it. */
export function floored(rating: Working, old: number, { floors }: Settings): Working {
  const floor = floors.reduce((highest, candidate) => (old >= candidate ? Math.max(highest, candidate) : highest), 1);
  return rating.atLeast(floor, [null, "floors"], message("il-icf.floor", { floor }));
}
