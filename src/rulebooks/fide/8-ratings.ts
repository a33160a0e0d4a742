import { type Day, differenceFor, groupBy, isoDay, LOSS, type Message, message, yearOf } from "../../chess/index.js";
import type { Member, Note, Period, RatedGame } from "../../rating/index.js";
import {
  cite,
  clamp,
  decimal,
  fraction,
  roundHalfAway,
  roundHalfUp,
  signed,
  sumOf,
  Working,
} from "../../rating/index.js";
import { firstBirthday, memoized, surplusFigures, surplusOf, totalsOf } from "../common.js";
import { LISTS_KEPT, ratingInForce } from "./7-lists.js";
import type { Career, Fide, Settings } from "./settings.js";

const LEAST_GAMES = 5;
export const ESTABLISHED_GAMES = 30;
const CAP_LIFTED_FROM = isoDay("2025-10-01");

/** 8.2.1: a first event with no score is disregarded. By one reading, the next is then the first. */
export function sinceFirstScore(kept: readonly RatedGame<Fide>[], settings: Settings): readonly RatedGame<Fide>[] {
  const first = kept[0]?.event.id;
  if (first === undefined || kept.some(({ event, halfPoints }) => event.id === first && halfPoints !== LOSS))
    return kept;
  const rest = kept.filter(({ event }) => event.id !== first);
  return settings["zero-events"] === "all" ? sinceFirstScore(rest, settings) : rest;
}

/** 8.2.2, 8.2.3: five games and two draws against 1800 give the opponents' mean plus dp, and at most 2200. */
export function firstRating(unrated: Working<null>, games: readonly RatedGame[], settings: Settings): Working | null {
  if (games.length < LEAST_GAMES) return null;
  const { games: count, halfPoints, opponents } = totalsOf(games);
  const percent = roundHalfUp(50 * (halfPoints + 2), count + 2);
  const dp = differenceFor(percent);
  const ceiling = settings["first-ceiling"];
  return unrated
    .becomes(fraction(opponents + 2 * 1800, count + 2), "8.2.2", message("fide.mean", { sum: opponents, games: count }))
    .plus(dp, "8.2.3", () =>
      message("fide.dp", { score: decimal(halfPoints, 2), games: count, p: decimal(percent, 100, 2), dp: signed(dp) }),
    )
    .rounded("8.2.3")
    .atMost(ceiling, ["8.2.3", "first-ceiling"], message("fide.first-ceiling", { ceiling }));
}

export function stillNeeded(games: readonly RatedGame[], settings: Settings): Note {
  const kept = games.length;
  if (kept === 0) return cite("8.2.1", message("fide.needs-score", { games: LEAST_GAMES, lists: LISTS_KEPT }));
  const rating = firstRating(Working.of(null), games, settings);
  return rating === null
    ? cite("7.1.4", message("step.needs-games", { kept, missing: LEAST_GAMES - kept }))
    : cite("7.1.4", message("fide.needs-floor", { kept, rating: rating.value, floor: settings.floor }));
}

/** 8.2.4: a player whose first rating came after an event's start plays at that rating in it. */
function ownRating(member: Member<Fide>, game: RatedGame<Fide>, old: number): number {
  return ratingInForce(member, game) ?? old;
}

/** 8.3.1: a difference of over 400 counts as 400, but from October 2025 not for a standard player of 2650 or more. */
function differenceIn({ event, opponentRating }: RatedGame<Fide>, own: number, settings: Settings): number {
  const isUncapped = own >= 2650 && event.traits.speed === "standard" && event.details.start >= CAP_LIFTED_FROM;
  const cap = settings["difference-cap"];
  return isUncapped ? own - opponentRating : clamp(own - opponentRating, -cap, cap);
}

/** 8.3.2: the rating changes by K × Σ(score − PD), for the period as a whole or, by a setting, for each event. */
export function newRating(
  old: Working,
  member: Member<Fide>,
  career: Career,
  games: readonly RatedGame<Fide>[],
  period: Period<Fide>,
): Working {
  const { settings } = period;
  const own = (game: RatedGame<Fide>): number => ownRating(member, game, old.value);
  const surplus = (game: RatedGame<Fide>): number => surplusOf(game, differenceIn(game, own(game), settings));
  const sum = sumOf(games, surplus);
  const [usualK, why] = kFactor(member, career, period);
  const explained = old
    .showing(games, (game) => ({ rating: own(game), ...surplusFigures(game, differenceIn(game, own(game), settings)) }))
    .noting(["8.3.2", "difference-cap"], () =>
      message("fide.surplus", { games: games.length, sum: signed(sum, 100, 2) }),
    )
    .noting(["8.3.3", "k"], why);
  const [k, rating] = cappedK(explained, usualK, games.length, settings);
  if (settings.rounding === "period") return changed(rating, k, sum);
  const byEvent = [...groupBy(games, ({ event }) => event)];
  return byEvent.reduce((soFar, [event, part]) => changed(soFar, k, sumOf(part, surplus), event.details.name), rating);
}

/** Whoever is born from this day on is a junior on a list: 18 or less in its year. */
export const juniorsFrom = memoized((list: Day) => firstBirthday(yearOf(list), 18));

/** 8.3.3: K is 10 for whoever has been 2400; 40 for the first 30 games, or a junior who has not been 2300; else 20. */
function kFactor(member: Member<Fide>, { games, peak }: Career, period: Period<Fide>): [k: number, why: Message] {
  const { 0: high, 1: usual, 2: low } = period.settings.k as [number, number, number];
  if (peak !== null && peak >= 2400) return [low, message("fide.k-top", { k: low })];
  // The games come first, so that an age is only asked for, and told, where it decides.
  if (games < ESTABLISHED_GAMES) return [high, message("fide.k-new", { k: high, games })];
  const isJunior = (peak === null || peak < 2300) && member.bornSince(juniorsFrom(period.previousList));
  return isJunior ? [high, message("fide.k-junior", { k: high })] : [usual, message("fide.k-usual", { k: usual })];
}

/** 8.3.3: K × the period's games is at most 700. */
function cappedK(rating: Working, k: number, games: number, { "k-cap": cap }: Settings): [k: number, rating: Working] {
  if (k * games <= cap) return [k, rating];
  const lowered = Math.floor(cap / games);
  return [lowered, rating.noting(["8.3.3", "k-cap"], message("fide.k-capped", { k, games, cap, lowered }))];
}

/** 8.3.4: it is the change that is rounded, with a half going away from zero. */
function changed(rating: Working, k: number, surplus: number, event?: string): Working {
  const what = (): Message => {
    const values = { k, sum: signed(surplus, 100, 2) };
    return event === undefined
      ? message("step.k-times-surplus", values)
      : message("fide.event-change", { ...values, event });
  };
  return rating
    .plus(fraction(k * surplus, 100), "8.3.2", what)
    .becomes(rating.value + roundHalfAway(k * surplus, 100), ["8.3.4", "rounding"], message("fide.round"));
}
