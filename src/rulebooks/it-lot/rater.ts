import { type Day, DRAW, message } from "../../chess/index.js";
import {
  bandOf,
  cite,
  clamp,
  decimal,
  type GameCursor,
  type Period,
  type PeriodEvent,
  type Pool,
  type Rater,
  reason,
  roundHalfUp,
  type Standing,
  signed,
  type Trace,
} from "../../rating/index.js";
import type { Settings } from "./settings.js";

export interface Terms {
  readonly isSwiss: boolean;
}

type ItalianPeriod = Period<Settings, Terms>;

const GUEST_OPPONENT = reason("guest-opponent", "4", {}, message("remedy.players"));
const INITIAL_GAMES = 5;
const LOWEST_CATEGORY = "NC";

export class ItalianRater implements Rater<Settings, Terms> {
  private readonly isProvisional: Uint8Array;
  /** With `initial=once`, the pool's first Swiss ends everyone's provisional standing. */
  private hasHadSwiss = false;

  constructor(private readonly pool: Pool<Settings>) {
    this.isProvisional = pool.flags(({ rating, status }) => rating === null || status === "provisional");
  }

  /** Each event is rated with the ratings from just before it, though several may end on one day. */
  rate(period: ItalianPeriod): void {
    for (const event of period.events) {
      if (event.excluded) continue;
      period.eachMember(event, (player, game) => this.rateMember(period, event, player, game));
      period.settle();
      if (event.terms.isSwiss && !this.hasHadSwiss) {
        this.hasHadSwiss = true;
        if (period.settings.initial === "once") this.endInitialStage(period);
      }
    }
  }

  standing(player: number, _list: Day, settings: Settings, previous: number): Standing {
    const category = categoryOf(this.pool.rating(player), settings);
    const before = categoryOf(previous, settings);
    const provisional = this.stillProvisional(player, settings);
    const notes = [];
    if (provisional) notes.push(cite("3.3", message("it-lot.needs-swiss", { games: INITIAL_GAMES })));
    if (category !== before) notes.push(cite("4.1", message("it-lot.new-category", { before, category })));
    return { status: provisional ? "provisional" : "active", category, columns: { previous_category: before }, notes };
  }

  private stillProvisional(player: number, settings: Settings): boolean {
    return this.isProvisional[player] === 1 && !(settings.initial === "once" && this.hasHadSwiss);
  }

  /** Their status changes though they may not have played, so this list has to look at them. */
  private endInitialStage(period: ItalianPeriod): void {
    this.isProvisional.forEach((provisional, player) => {
      if (provisional && period.isListed(player)) period.award(player, this.pool.rating(player));
    });
  }

  /** 3.2 */
  private rateMember(period: ItalianPeriod, event: PeriodEvent<Terms>, player: number, game: GameCursor<Terms>): void {
    const { settings } = period;
    const { k, "difference-cap": cap } = settings;
    const sign = settings.difference === "example" ? -1 : 1;
    const trace = period.trace(player);
    const old = this.pool.rating(player);
    let games = 0;
    let balance = 0;
    let opponents = 0;
    let differences = 0;
    while (game.next()) {
      if (game.againstGuest) {
        game.skip(GUEST_OPPONENT);
        continue;
      }
      const opponent = this.pool.rating(game.opponent);
      const difference = clamp(sign * (opponent - old), -cap, cap);
      trace?.game(game, { rating: old, opponent_rating: opponent, opponent_lead: signed(difference) });
      games++;
      balance += game.halfPoints - DRAW;
      opponents += opponent;
      differences += difference;
    }
    if (games === 0) return;

    const name = event.details.name;
    if (event.terms.isSwiss && games >= INITIAL_GAMES && this.stillProvisional(player, settings)) {
      this.isProvisional[player] = 0;
      const values = { event: name, sum: opponents, games, balance: signed(balance) };
      trace?.result(["3.3", "initial"], message("it-lot.performance", values), opponents + 400 * balance, games);
      period.award(player, rounded(opponents + 400 * balance, games, trace));
      return;
    }
    // The text's 0.04 is its 16 over 400.
    const afterResults = 400 * (old + k * balance);
    if (trace) {
      trace.result(
        ["3.2", "k"],
        message("it-lot.results", { event: name, k, balance: signed(balance) }),
        afterResults,
        400,
      );
      const values = { factor: decimal(k, 400), sum: signed(differences), cap };
      trace.result(
        ["3.2", "difference", "difference-cap"],
        message("it-lot.differences", values),
        afterResults + k * differences,
        400,
      );
    }
    period.award(player, rounded(afterResults + k * differences, 400, trace));
  }
}

function rounded(numerator: number, denominator: number, trace: Trace | undefined): number {
  const rating = roundHalfUp(numerator, denominator);
  trace?.result("3.2", message("step.round"), rating);
  return rating;
}

/** 1, 2 */
export function categoryOf(rating: number, { categories }: Settings): string {
  return bandOf(categories, rating) ?? LOWEST_CATEGORY;
}
