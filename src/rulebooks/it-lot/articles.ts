import { type ChessEvent, message } from "../../chess/index.js";
import type {
  AnyWorking,
  Assessment,
  Figures,
  List,
  Member,
  Note,
  Period,
  RatedGame,
  Working,
} from "../../rating/index.js";
import { bandOf, cite, clamp, decimal, fraction, reason, signed, sumOf } from "../../rating/index.js";
import { totalsOf } from "../common.js";
import type { Italian, Settings } from "./settings.js";

export const INITIAL_GAMES = 5;
const GUEST_OPPONENT = reason("guest-opponent", "4", {}, message("remedy.players"));
const NO_WITNESS = reason("no-witness", "5", {}, message("remedy.witness"));

/** 1, 2: there are twelve categories, by rating. */
export function categoryOf(rating: number, { categories }: Settings): string {
  return bandOf(categories, rating) ?? "NC";
}

/** 3.2: D is the opponent's rating less the player's own, held within ±350. The text's example has it the other way. */
function leadOf({ opponentRating }: RatedGame, own: number, settings: Settings): number {
  const cap = settings["difference-cap"];
  return clamp(settings.difference === "example" ? own - opponentRating : opponentRating - own, -cap, cap);
}

export function figuresOf(game: RatedGame, own: number, settings: Settings): Figures {
  return { rating: own, opponent_rating: game.opponentRating, opponent_lead: signed(leadOf(game, own, settings)) };
}

/** 3.2: after an event a rating moves by 16 × (wins − losses) + 0.04 × ΣD. That 0.04 is the 16 over 400. */
export function newRating(rating: Working, games: readonly RatedGame[], event: string, settings: Settings): Working {
  const { k, "difference-cap": cap } = settings;
  const { balance } = totalsOf(games);
  const sum = sumOf(games, (game) => leadOf(game, rating.value, settings));
  return rating
    .plus(k * balance, ["3.2", "k"], () => message("it-lot.results", { event, k, balance: signed(balance) }))
    .plus(fraction(k * sum, 400), ["3.2", "difference", "difference-cap"], () =>
      message("it-lot.differences", { factor: decimal(k, 400), sum: signed(sum), cap }),
    )
    .rounded("3.2");
}

/** 3.3: a new member starts at 1000. */
export function startingRating(rating: AnyWorking, { start }: Settings): Working {
  return rating.value === null ? rating.becomes(start, ["3.3", "start"], message("step.start")) : rating;
}

/** 3.3: they are provisional until their initial Swiss or, by the other reading, until the pool's first. */
export function isProvisional({ state }: Member<Italian>, { settings, memory: hasHadSwiss }: List<Italian>): boolean {
  return state.isProvisional && !(settings.initial === "once" && hasHadSwiss);
}

/** 3.3: five games in that Swiss give the opponents' mean + 400 × (wins − losses) / games. */
export function performance(rating: Working, played: readonly RatedGame[], event: string): Working {
  const { games, balance, opponents: sum } = totalsOf(played);
  const what = message("it-lot.performance", { event, sum, games, balance: signed(balance) });
  return rating.becomes(fraction(sum + 400 * balance, games), ["3.3", "initial"], what).rounded("3.2");
}

/** 4: tournaments are among members, so a guest's games don't count. */
export function gamesOf(member: Member<Italian>, period: Period<Italian>): readonly RatedGame<Italian>[] {
  return period.againstRated(period.gamesOf(member), ({ opponent }) => opponent.member?.rating ?? GUEST_OPPONENT);
}

/** 4.1: an event with no system is taken for a Swiss. */
export function isSwiss({ system }: ChessEvent): boolean {
  return system === null || system === "swiss";
}

/** 4.1: every change of category is announced with the results. */
export function announced(before: string, category: string): Note[] {
  return category === before ? [] : [cite("4.1", message("it-lot.new-category", { before, category }))];
}

/** 5: a challenge counts only if it was shown to a Master. */
export function assess({ system, witness }: ChessEvent): Assessment {
  return { excluded: system === "challenge" && witness === null ? NO_WITNESS : null };
}
