import { error, type Player, type Problem } from "../chess/index.js";
import type { Rulebook } from "./rulebook.js";

/** What is wrong with a row of the register, for a rulebook. Only one that asks for them is given fractions. */
export function checkPlayer(
  rulebook: Pick<Rulebook, "checkPlayer"> & { readonly fractionalRatings?: boolean },
  player: Player,
  settings: unknown,
): Problem | null {
  const { id, name, rating, peak, line } = player;
  const fraction = Number.isInteger(rating ?? 0) ? peak : rating;
  if (!Number.isInteger(fraction ?? 0) && !rulebook.fractionalRatings) {
    return error("register.fraction", { player: name || id, fraction: String(fraction) }, { line });
  }
  return rulebook.checkPlayer?.(player, settings) ?? null;
}
