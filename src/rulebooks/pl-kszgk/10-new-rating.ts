import { type Day, message, outsideRatingsOn } from "../../chess/index.js";
import type { Member, RatedGame, Working } from "../../rating/index.js";
import { clamp, decimal, fraction, signed, sumOf } from "../../rating/index.js";
import { totalsOf } from "../common.js";
import { type Category, forSex, TITLED } from "./categories.js";
import { multiplier, multiplierText, thousandthsOf } from "./multiplier.js";
import type { Polish, Settings } from "./settings.js";

/** 5.10, 5.11: an opponent is taken as at most 300 below the player, and at most 400 above. */
function takenAs({ opponentRating }: RatedGame, own: number, { "difference-caps": caps }: Settings): number {
  return clamp(opponentRating, own - caps[0]!, own + caps[1]!);
}

/** 5.13: a player with no rating yet starts from their over-the-board one, or else from their category's (5.20). */
export function startingRating(
  unrated: Working<null>,
  member: Member<Polish>,
  category: Category,
  day: Day,
  settings: Settings,
): Working {
  const { otbRating } = outsideRatingsOn(member.details, day);
  if (otbRating !== null) return unrated.becomes(otbRating, "5.13", message("pl-kszgk.starts-from-otb"));
  const what = message("pl-kszgk.starts-from-fixed", { category });
  return unrated.becomes(fixedRating(member, category, settings)!, ["5.20", "fixed-ratings"], what);
}

/** 5.14–5.16: the rating moves by m × (performance − rating), rounded to three decimals and then to a whole number. */
export function newRating(rating: Working, played: readonly RatedGame[], settings: Settings): Working {
  if (played.length === 0) return rating;
  const old = rating.value;
  const { games, balance } = totalsOf(played);
  const sum = sumOf(played, (game) => takenAs(game, old, settings));
  const countsOwn = settings.performance === "pzszach";
  const total = sum + 400 * balance + (countsOwn ? old : 0);
  const divisor = games + (countsOwn ? 1 : 0);
  const m = multiplier(games, settings.multiplier);
  return rating
    .showing(played, (game) => ({ opponent_rating: game.opponentRating, taken_as: takenAs(game, old, settings) }))
    .noting(["5.14", "performance", "difference-caps"], () => {
      const values = { sum, games, balance: signed(balance), old, performance: decimal(total, divisor) };
      return countsOwn ? message("pl-kszgk.performance-pzszach", values) : message("pl-kszgk.performance", values);
    })
    .plus(fraction(thousandthsOf(m, total - old * divisor, divisor), 1000), ["5.15", "multiplier"], () =>
      message("pl-kszgk.change", { m: multiplierText(m), games, performance: decimal(total, divisor), old }),
    )
    .rounded("5.16");
}

/** 5.18, 5.19: a titled player who comes out under 2000 gets 2001, and one of Ic under 1800 gets 1801; women 200 less. */
export function floored(rating: Working, member: Member<Polish>, category: Category, settings: Settings): Working {
  const isTitled = TITLED.has(category);
  const line = forSex(isTitled ? settings["titled-floor"] : settings.floor, member);
  if (settings.scope === "section" || rating.value >= line) return rating;
  const what = message("pl-kszgk.floor", { category, line });
  return rating.becomes(line + 1, isTitled ? ["5.18", "titled-floor"] : ["5.19", "floor"], what);
}

/** 5.20: each category has a fixed rating. */
export function fixedRating(person: Member<Polish>, category: Category | null, settings: Settings): number | null {
  return category && (forSex(settings["fixed-ratings"][category], person) || null);
}
