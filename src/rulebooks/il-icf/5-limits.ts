import { message } from "../../chess/index.js";
import type { Fraction, RatedGame, Working } from "../../rating/index.js";
import { addFractions, decimal, fraction, isLess, signed } from "../../rating/index.js";
import { totalsOf } from "../common.js";
import type { Settings } from "./settings.js";

/** 5: a rise stops at the period's performance plus its bonuses, and a fall at the performance. Neither turns round. */
export function limited(rating: Working, old: number, games: readonly RatedGame[], bonuses: Fraction): Working {
  if (games.length === 0) return rating;
  const { opponents: sum, balance } = totalsOf(games);
  const performance = fraction(sum + 400 * balance, games.length);
  const explained = rating.noting("5", () => {
    const shown = decimal(performance.numerator, performance.denominator);
    return message("il-icf.performance", { sum, games: games.length, balance: signed(balance), performance: shown });
  });
  const highest = addFractions(performance, bonuses);
  const held = explained
    .atMost(isLess(highest, fraction(old)) ? old : highest, "5", () =>
      message("il-icf.rise-limit", { bonuses: decimal(bonuses.numerator, bonuses.denominator) }),
    )
    .atLeast(isLess(performance, fraction(old)) ? performance : old, "5", () => message("il-icf.fall-limit"));
  return held === explained ? rating : held;
}

/** Not in the text: a player who has reached a floor does not fall below it. */
export function floored(rating: Working, old: number, { floors }: Settings): Working {
  const floor = floors.reduce((highest, candidate) => (old >= candidate ? Math.max(highest, candidate) : highest), 1);
  return rating.atLeast(floor, [null, "floors"], () => message("il-icf.floor", { floor }));
}
