import { differenceFor, message } from "../../chess/index.js";
import type { Member, Period, PlayedGame, RatedGame, Working } from "../../rating/index.js";
import { clamp, decimal, fraction, reason, roundHalfUp, signed, sumOf } from "../../rating/index.js";
import { PLAYERS_REMEDY, surplusFigures, surplusOf, totalsOf } from "../common.js";
import { opponentRating } from "./3-lists.js";
import type { Greek, Settings } from "./settings.js";

const UNRATED_OPPONENT = reason("unrated-opponent", "4.2", {}, PLAYERS_REMEDY);

/** 4.1: a first rating is the opponents' mean, plus 20 for each half point over 50%, or plus table 7.1's dp under it. */
export function firstRating(unrated: Working<null>, kept: readonly RatedGame[]): Working {
  const { games, halfPoints, balance, opponents } = totalsOf(kept);
  const mean = unrated.becomes(fraction(opponents, games), "4.1.1", message("step.mean", { sum: opponents, games }));
  const score = decimal(halfPoints, 2);
  if (balance === 0) return mean.noting("4.1.2", message("gr-eso.half", { score, games }));
  if (balance > 0)
    return mean.plus(20 * balance, "4.1.3", message("gr-eso.over-half", { score, games, halves: balance }));
  const percent = roundHalfUp(50 * halfPoints, games);
  const dp = differenceFor(percent);
  return mean.plus(
    dp,
    "4.1.4",
    message("gr-eso.under-half", { score, games, p: decimal(percent, 100, 2), dp: signed(dp) }),
  );
}

/** 4.2: a rated player's games against unrated opponents don't count. */
export function ratedGames(played: readonly PlayedGame<Greek>[], period: Period<Greek>): readonly RatedGame<Greek>[] {
  return period.againstRated(played, (game) => opponentRating(game) ?? UNRATED_OPPONENT);
}

/** 4.3: the rating moves by K × Σ(score − PD), with a difference of over 400 counted as 400, and is rounded. */
export function newRating(
  old: Working,
  member: Member<Greek>,
  games: readonly RatedGame<Greek>[],
  settings: Settings,
): Working {
  if (games.length === 0) return old;
  const { value: rating } = old;
  const cap = settings["difference-cap"];
  const difference = (game: RatedGame): number => clamp(rating - game.opponentRating, -cap, cap);
  const surplus = sumOf(games, (game) => surplusOf(game, difference(game)));
  const sum = (): string => signed(surplus, 100, 2);
  const k = kFactor(rating, member, settings);
  const isSettled = member.state.hasSettledK && !settlesK(rating);
  return old
    .showing(games, (game) => surplusFigures(game, difference(game)))
    .noting(["4.3.1", "difference-cap"], () => message("step.surplus", { games: games.length, sum: sum(), cap }))
    .noting([isSettled ? "4.4.5" : "4.4", "k"], () =>
      isSettled ? message("gr-eso.k-settled", { k }) : message("step.k-by-rating", { k, rating }),
    )
    .plus(fraction(k * surplus, 100), "4.3.2", () => message("step.k-times-surplus", { k, sum: sum() }))
    .rounded("4.3.4");
}

/** 4.4: K is 40 up to 1400, 30 up to 1800, 20 up to 2400, and 10 above. */
export function kFactor(rating: number, { state }: Member<Greek>, { k }: Settings): number {
  if (settlesK(rating) || state.hasSettledK) return k[3]!;
  if (rating > 1800) return k[2]!;
  return rating > 1400 ? k[1]! : k[0]!;
}

/** 4.4.5: once a rating over 2400 has been listed, K stays 10. */
export function settlesK(rating: number | null): boolean {
  return rating !== null && rating > 2400;
}
