import { addMonths, type Day, expectedPercent, message, outsideRatingsOn } from "../../chess/index.js";
import {
  cite,
  clamp,
  type GameCursor,
  type KeptGame,
  type Period,
  type Pool,
  type Rater,
  reason,
  roundHalfAway,
  type Standing,
  signed,
  type Trace,
  UNRATED,
} from "../../rating/index.js";
import { eloFigures, PLAYERS_REMEDY, traceKept } from "../common.js";
import { Careers, juniorsFrom } from "./careers.js";
import { firstRating, LISTS_KEPT, scorelessStart, stillNeeded } from "./first-rating.js";
import type { Settings } from "./settings.js";
import { barred, type Speed, type Terms } from "./what-counts.js";

type FidePeriod = Period<Settings, Terms>;

const UNRATED_OPPONENT = reason("unrated-opponent", "8.3.1", {}, PLAYERS_REMEDY);
const BOTH_UNRATED = reason("unrated-opponent", "7.1.4", {}, PLAYERS_REMEDY);
const NO_SCORE_YET = reason("no-score-yet", "8.2.1");
/** A guest who is reported under this has a pairing program's estimate, and no rating. */
const LOWEST_RATING = 1400;
const LISTS_UNTIL_INACTIVE = 12;

/** Dates that are the same for every member of one list. */
interface Dates {
  readonly juniorsFrom: Day;
  readonly inactiveFrom: Day;
  readonly oldestKept: Day;
  readonly expires: Day;
}

export class FideRater implements Rater<Settings, Terms> {
  private readonly careers: Careers;
  /** 7.2.2: the first list on which each member is inactive, unless they play before it. */
  private readonly inactiveFrom: Int32Array;
  private readonly kept = new Map<number, KeptGame[]>();

  constructor(
    private readonly speed: Speed,
    private readonly pool: Pool<Settings>,
  ) {
    this.careers = new Careers(pool);
    const credit = new Map<Day, Day>();
    this.inactiveFrom = new Int32Array(
      pool.players.map(({ status }, player) => {
        const first = pool.firstList(player)!;
        if (!credit.has(first)) credit.set(first, addMonths(first, LISTS_UNTIL_INACTIVE - 1));
        return status === "inactive" ? pool.opening : credit.get(first)!;
      }),
    );
  }

  rate(period: FidePeriod): void {
    const dates: Dates = {
      juniorsFrom: juniorsFrom(period.previousList),
      inactiveFrom: addMonths(period.list, LISTS_UNTIL_INACTIVE),
      oldestKept: addMonths(period.list, 1 - LISTS_KEPT),
      expires: addMonths(period.list, LISTS_KEPT),
    };
    for (const player of period.players) {
      const trace = period.trace(player);
      const old = this.pool.rating(player) || this.adoptStandardRating(period, player, trace);
      if (old === UNRATED) this.rateNewcomer(period, player, dates, trace);
      else this.rateRated(period, player, old, dates, trace);
    }
  }

  standing(player: number, list: Day, settings: Settings): Standing {
    if (this.pool.rating(player) === UNRATED) {
      return { status: "unrated", notes: [stillNeeded(this.kept.get(player) ?? [], settings)] };
    }
    const lapses = this.inactiveFrom[player] as Day;
    if (list < lapses) return { status: "active", lapses };
    return { status: "inactive", notes: [cite("7.2.2", message("fide.inactive", { lists: LISTS_UNTIL_INACTIVE }))] };
  }

  /** RB 7.2.1: the standard rating of an unrated member's first counted game is their Ro. */
  private adoptStandardRating(period: FidePeriod, player: number, trace: Trace | undefined): number {
    let first: { date: Day; rating: number } | undefined;
    for (const game = period.gamesOf(player); game.next(); ) {
      const day = this.dayOf(game);
      const rating = this.standardRating(player, day);
      const opponent = this.opponentRating(game, day);
      if (rating === UNRATED || opponent === UNRATED || barred(game.event.terms, rating, opponent)) continue;
      if (!first || game.date < first.date) first = { date: game.date, rating };
    }
    if (!first) return UNRATED;
    trace?.result("RB 7.2.1", message("fide.opens-with-standard"), first.rating);
    this.careers.record(player, first.rating, 0);
    this.kept.delete(player);
    return first.rating;
  }

  private standardRating(player: number, day: Day): number {
    if (this.speed === "standard") return UNRATED;
    return outsideRatingsOn(this.pool.players[player]!, day).fideRating ?? UNRATED;
  }

  private ratingOn(player: number, day: Day): number {
    return this.pool.ratingOn(player, day) || this.standardRating(player, day);
  }

  /** 7.1, 9.1: the list of the event's start, or in a long event that of the game's day. */
  private dayOf(game: GameCursor<Terms>): Day {
    return game.event.terms.isLong ? game.date : game.event.details.start;
  }

  private opponentRating(game: GameCursor<Terms>, day: Day): number {
    if (!game.againstGuest) return this.ratingOn(game.opponent, day);
    return game.reportedRating < LOWEST_RATING ? UNRATED : game.reportedRating;
  }

  /** 7.1.4, 8.2 */
  private rateNewcomer(period: FidePeriod, player: number, dates: Dates, trace: Trace | undefined): void {
    const games = (this.kept.get(player) ?? []).filter(({ list }) => list >= dates.oldestKept);
    for (const game = period.gamesOf(player); game.next(); ) {
      const day = this.dayOf(game);
      const opponent = this.opponentRating(game, day);
      const bar = barred(game.event.terms, this.ratingOn(player, day), opponent);
      if (bar || opponent === UNRATED) game.skip(bar ?? BOTH_UNRATED);
      else games.push(game.keep(opponent));
    }
    for (const dropped of games.splice(0, scorelessStart(games))) {
      if (dropped.list === period.list) period.skip(dropped, NO_SCORE_YET);
    }
    traceKept(trace, games);

    const lastPlayed = games.at(-1)?.list;
    const rating = firstRating(games, period.settings);
    if (rating === null || rating < period.settings.floor) {
      this.kept.set(player, games);
      // Once these games have expired, the later ones alone may be enough.
      if (lastPlayed === period.list) this.pool.visit(player, dates.expires);
      return;
    }
    if (trace) firstRating(games, period.settings, trace);
    this.kept.delete(player);
    this.inactiveFrom[player] = addMonths(lastPlayed!, LISTS_UNTIL_INACTIVE);
    this.careers.record(player, rating, games.length);
    period.award(player, rating);
  }

  /** 8.3, in hundredths. */
  private rateRated(period: FidePeriod, player: number, old: number, dates: Dates, trace: Trace | undefined): void {
    const { settings } = period;
    const cap = settings["difference-cap"];
    const eventSums: EventSum[] | undefined = settings.rounding === "event" ? [] : undefined;
    let games = 0;
    let sum = 0;
    for (const game = period.gamesOf(player); game.nextEvent(); ) {
      const { terms, details } = game.event;
      const gamesBefore = games;
      const sumBefore = sum;
      while (game.nextGame()) {
        const day = this.dayOf(game);
        const inForce = this.ratingOn(player, day);
        const opponent = this.opponentRating(game, day);
        const bar = barred(terms, inForce, opponent);
        if (bar || opponent === UNRATED) {
          game.skip(bar ?? UNRATED_OPPONENT);
          continue;
        }
        // 8.2.4: a first rating that came after the event's start is the one that its owner plays at.
        const own = inForce === UNRATED ? old : inForce;
        const difference = own >= terms.uncappedFrom ? own - opponent : clamp(own - opponent, -cap, cap);
        const expected = expectedPercent(difference);
        const surplus = 50 * game.halfPoints - expected;
        trace?.game(game, { rating: own, ...eloFigures(opponent, difference, expected, surplus) });
        games++;
        sum += surplus;
      }
      if (games > gamesBefore) eventSums?.push({ event: details.name, sum: sum - sumBefore });
    }
    if (games === 0) return;

    trace?.figure(["8.3.2", "difference-cap"], message("fide.surplus", { games, sum: signed(sum, 100, 2) }));
    const k = cappedK(this.careers.k(player, dates.juniorsFrom, settings, trace), games, settings, trace);
    let rating = old;
    if (eventSums) for (const part of eventSums) rating = changed(rating, k, part.sum, trace, part.event);
    else rating = changed(old, k, sum, trace);

    this.inactiveFrom[player] = dates.inactiveFrom;
    if (rating < settings.floor) {
      trace?.figure(["7.2.1", "floor"], message("fide.drops-out", { floor: settings.floor }));
      this.careers.record(player, UNRATED, 0);
      period.withdrawRating(player);
    } else {
      this.careers.record(player, rating, games);
      period.award(player, rating);
    }
  }
}

interface EventSum {
  readonly event: string;
  readonly sum: number;
}

/** 8.3.3, its last sentence. */
function cappedK(k: number, games: number, { "k-cap": cap }: Settings, trace: Trace | undefined): number {
  if (k * games <= cap) return k;
  const lowered = Math.floor(cap / games);
  trace?.figure(["8.3.3", "k-cap"], message("fide.k-capped", { k, games, cap, lowered }));
  return lowered;
}

/** 8.3.2, 8.3.4: it is the change that is rounded, and not the rating. */
function changed(rating: number, k: number, sum: number, trace: Trace | undefined, event?: string): number {
  const after = rating + roundHalfAway(k * sum, 100);
  if (trace) {
    const values = { k, sum: signed(sum, 100, 2) };
    const what =
      event === undefined
        ? message("step.k-times-surplus", values)
        : message("fide.event-change", { ...values, event });
    trace.result("8.3.2", what, 100 * rating + k * sum, 100);
    trace.result(["8.3.4", "rounding"], message("fide.round"), after);
  }
  return after;
}
