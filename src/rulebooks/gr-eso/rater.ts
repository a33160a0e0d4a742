import { addDays, addMonths, type Day, expectedPercent, message, yearOf } from "../../chess/index.js";
import {
  ASSUMED,
  clamp,
  type GameCursor,
  type KeptGame,
  type Period,
  type PeriodEvent,
  type Pool,
  type Rater,
  type Ruling,
  reason,
  roundHalfUp,
  type Standing,
  signed,
  type Trace,
  UNRATED,
} from "../../rating/index.js";
import { eloFigures, firstBirthday, PLAYERS_REMEDY, traceKept } from "../common.js";
import { CALENDAR } from "./calendar.js";
import { firstRating, gamesMissing, stillNeeded } from "./first-rating.js";
import type { Settings } from "./settings.js";

/** All that is noted of an event. */
export type IsAbroad = boolean;

type GreekPeriod = Period<Settings, IsAbroad>;

const NOT_ASKED = reason("abroad-not-asked", "3.12", {}, message("remedy.count-abroad"));
const UNRATED_OPPONENT = reason("unrated-opponent", "4.2", {}, PLAYERS_REMEDY);
const BOTH_UNRATED = reason("unrated-opponent", "3.13", {}, PLAYERS_REMEDY);

const K_SETTLES_OVER = 2400;
const YOUTH_AGE = 14;
const YOUTH_GAMES = 3;

export class GreekRater implements Rater<Settings, IsAbroad> {
  private readonly hasSettledK: Uint8Array;
  /** 3.7.2: each unrated member's games against rated opponents. */
  private readonly kept = new Map<number, KeptGame[]>();
  /** Of the member being rated: their games in counted events, and those events' decisions. */
  private gamesPlayed = 0;
  private eventPoints: Ruling[] = [];

  constructor(private readonly pool: Pool<Settings>) {
    this.hasSettledK = new Uint8Array(pool.players.length);
    pool.players.forEach(({ peak }, player) => {
      const rating = pool.rating(player);
      if (Math.max(rating, peak ?? 0) > K_SETTLES_OVER) this.hasSettledK[player] = 1;
      if (rating !== UNRATED && rating < pool.settings.floor) pool.visit(player, pool.firstList(player)!);
    });
  }

  rate(period: GreekPeriod): void {
    this.adoptFideRatings(period);
    const youngFrom = firstYouthBirthday(CALENDAR.closes(period.list), period.settings);
    for (const player of period.players) {
      const trace = period.trace(player);
      const old = this.pool.rating(player);
      this.gamesPlayed = 0;
      if (this.eventPoints.length > 0) this.eventPoints = [];
      const computed =
        old === UNRATED ? this.rateNewcomer(period, player, trace) : this.rateRated(period, player, trace);
      if (computed === null) {
        if (this.pointsFor(period, player).length > 0) trace?.figure("5.2", message("gr-eso.points-unrated"));
        continue;
      }
      const rating = this.finish(period, player, computed, youngFrom, trace);
      if (rating > K_SETTLES_OVER) this.hasSettledK[player] = 1;
      period.award(player, rating);
    }
  }

  standing(player: number, _list: Day, settings: Settings): Standing {
    const rating = this.pool.rating(player);
    if (rating !== UNRATED) return { status: "active", columns: { k: this.k(player, rating, settings) } };
    return { status: "unrated", columns: { k: null }, notes: [stillNeeded(this.kept.get(player) ?? [])] };
  }

  /** 3.9: before any game is rated, since the opponents meet that rating too. */
  private adoptFideRatings(period: GreekPeriod): void {
    for (const { kind, player, value } of period.decisions) {
      if (kind !== "adopt-fide" || !period.hasJoined(player!)) continue;
      const trace = period.trace(player!);
      if (this.pool.rating(player!) === UNRATED) {
        trace?.result("3.9", message("gr-eso.adopts-fide"), value as number);
        period.adopt(player!, value as number);
        this.kept.delete(player!);
      } else trace?.figure("3.9", message("gr-eso.adoption-void", { rating: value as number }));
    }
  }

  /** Moves to the member's next event that counts for them: one abroad does only if they asked (3.12). */
  private nextEvent(game: GameCursor<IsAbroad>, player: number): boolean {
    while (game.nextEvent()) {
      const { terms: isAbroad, decisions } = game.event;
      if (isAbroad && !hasAsked(game.event, player)) game.skipEvent(NOT_ASKED);
      else if (game.gamesLeft > 0) {
        this.gamesPlayed += game.gamesLeft;
        for (const ruling of decisions)
          if (ruling.kind === "points" && ruling.player === null) this.eventPoints.push(ruling);
        return true;
      }
    }
    return false;
  }

  /** 3.10, 3.11: a member plays at the previous list's rating, and a guest at the reported one. */
  private opponentRating(game: GameCursor<IsAbroad>): number {
    return game.againstGuest ? game.reportedRating : this.pool.rating(game.opponent);
  }

  /** 3.13, 4.1. Null while the member stays unrated. */
  private rateNewcomer(period: GreekPeriod, player: number, trace: Trace | undefined): number | null {
    const kept = this.kept.get(player) ?? [];
    for (const game = period.gamesOf(player); this.nextEvent(game, player); ) {
      while (game.nextGame()) {
        const opponent = this.opponentRating(game);
        if (opponent === UNRATED) game.skip(BOTH_UNRATED);
        else kept.push(game.keep(opponent));
      }
    }
    traceKept(trace, kept);
    if (gamesMissing(kept) !== 0) {
      this.kept.set(player, kept);
      return null;
    }
    this.kept.delete(player);
    return firstRating(kept, trace);
  }

  /** 4.2, 4.3, in hundredths. */
  private rateRated(period: GreekPeriod, player: number, trace: Trace | undefined): number {
    const old = this.pool.rating(player);
    const cap = period.settings["difference-cap"];
    let games = 0;
    let sum = 0;
    for (const game = period.gamesOf(player); this.nextEvent(game, player); ) {
      while (game.nextGame()) {
        const opponent = this.opponentRating(game);
        if (opponent === UNRATED) {
          game.skip(UNRATED_OPPONENT);
          continue;
        }
        const difference = clamp(old - opponent, -cap, cap);
        const expected = expectedPercent(difference);
        const surplus = 50 * game.halfPoints - expected;
        trace?.game(game, eloFigures(opponent, difference, expected, surplus));
        games++;
        sum += surplus;
      }
    }
    if (games === 0) return old;

    const k = this.k(player, old, period.settings);
    const exact = 100 * old + k * sum;
    const rating = roundHalfUp(exact, 100);
    if (trace) {
      const isSettled = old <= K_SETTLES_OVER && this.hasSettledK[player];
      trace.figure(["4.3.1", "difference-cap"], message("step.surplus", { games, sum: signed(sum, 100, 2), cap }));
      if (isSettled) trace.figure(["4.4.5", "k"], message("gr-eso.k-settled", { k }));
      else trace.figure(["4.4", "k"], message("step.k-by-rating", { k, rating: old }));
      trace.result("4.3.2", message("step.k-times-surplus", { k, sum: signed(sum, 100, 2) }), exact, 100);
      trace.result("4.3.4", message("step.round"), rating);
    }
    return rating;
  }

  /** 4.4 */
  private k(player: number, rating: number, { k }: Settings): number {
    if (rating > K_SETTLES_OVER || this.hasSettledK[player]) return k[3]!;
    if (rating > 1800) return k[2]!;
    return rating > 1400 ? k[1]! : k[0]!;
  }

  /** The floor (3.6), the youth bonus (5.1), the board's points (5.2) and the cap (3.16), in that order. */
  private finish(
    period: GreekPeriod,
    player: number,
    computed: number,
    youngFrom: Day,
    trace: Trace | undefined,
  ): number {
    const { floor, "youth-bonus": bonus, "youth-ceiling": ceiling, "gain-cap": cap } = period.settings;
    let rating = Math.max(computed, floor);
    if (rating !== computed) trace?.result(["3.6", "floor"], message("step.floor", { floor }), rating);

    if (rating <= ceiling && this.gamesPlayed >= YOUTH_GAMES && this.pool.bornSince(player, youngFrom)) {
      rating += bonus;
      const what = message("gr-eso.youth-bonus", { ceiling, games: this.gamesPlayed });
      trace?.result(["5.1", "youth-age", "youth-bonus", "youth-ceiling"], what, rating);
    }

    for (const { value } of this.pointsFor(period, player)) {
      rating += value as number;
      trace?.result("5.2", message("gr-eso.points"), rating);
    }
    if (rating < floor) {
      rating = floor;
      trace?.result(["3.6", "floor", ASSUMED], message("step.floor", { floor }), rating);
    }

    const old = this.pool.rating(player);
    if (old !== UNRATED && rating > old + cap) {
      rating = old + cap;
      trace?.result(["3.16", "gain-cap"], message("gr-eso.gain-cap", { cap }), rating);
    }
    return rating;
  }

  private pointsFor(period: GreekPeriod, player: number): readonly Ruling[] {
    const own = period.decisionsOf(player);
    return own.length === 0 ? this.eventPoints : [...this.eventPoints, ...own.filter(({ kind }) => kind === "points")];
  }
}

function hasAsked({ decisions }: PeriodEvent<IsAbroad>, player: number): boolean {
  return decisions.some((ruling) => ruling.kind === "count-abroad" && ruling.player === player);
}

/** 5.1: the earliest day of birth of someone who is under 14 in a period that closes on this day. */
function firstYouthBirthday(closes: Day, settings: Settings): Day {
  return settings["youth-age"] === "exact"
    ? addDays(addMonths(closes, -12 * YOUTH_AGE), 1)
    : firstBirthday(yearOf(closes), YOUTH_AGE);
}
