import { addDays, addMonths, type Day, isoDay, message, outsideRatingsOn } from "../../chess/index.js";
import type {
  Member,
  PeriodEvent,
  Play,
  PlayedGame,
  RatedGame,
  Reason,
  Standing,
  Working,
} from "../../rating/index.js";
import { cite, reason, regularCalendar } from "../../rating/index.js";
import { memoized } from "../common.js";
import type { Career, Fide, Settings } from "./settings.js";

export const LISTS_KEPT = 26;
const LISTS_UNTIL_INACTIVE = 12;
const WIDE_GAPS_BARRED_FROM = isoDay("2024-12-01");
const WIDE_GAP = reason("wide-gap", "RB 7.3.1");

/** 7.1: there is a list on the 1st of each month, whose period closes three days before. */
export const CALENDAR = regularCalendar({
  about: message("fide.calendar"),
  months: 1,
  dayOfMonth: 1,
  closes: (list) => addDays(list, -3),
});

/** 7.1: a game is rated with the list of its event's start, or in an event of over 30 days with that of its own day. */
export function listedRating(member: Member<Fide>, { event, date }: Play<Fide>): number | null {
  const { start, end } = event.details;
  return member.ratingOn(end - start + 1 > 30 ? date : start);
}

/** 7.1.4: a game is kept towards a first rating for 26 lists. This is the first list without it. */
export const expiresOn = memoized((list: Day) => addMonths(list, LISTS_KEPT));

export function unexpired(kept: readonly RatedGame<Fide>[], list: Day): readonly RatedGame<Fide>[] {
  return kept.filter(({ event }) => list < expiresOn(event.list));
}

/** 7.2.1: under 1400 a player becomes unrated, and starts again. */
export function droppedOut(rating: Working, { floor }: Settings): Working<null> | null {
  return rating.value < floor ? rating.withdrawn(["7.2.1", "floor"], message("fide.drops-out", { floor })) : null;
}

/** 7.2.1: so a guest who is reported under 1400 has a pairing program's estimate, and no rating. */
export function opponentRating(game: PlayedGame<Fide>, { floor }: Settings): number | null {
  const { member, reportedRating } = game.opponent;
  if (member) return ratingInForce(member, game);
  return reportedRating !== null && reportedRating >= floor ? reportedRating : null;
}

/** RB 7.2.1: in rapid and blitz, an unrated member plays at the standard rating of the game's day. */
export function ratingInForce(member: Member<Fide>, game: Play<Fide>): number | null {
  return listedRating(member, game) ?? standardRating(member, game);
}

export function standardRating({ details }: Member<Fide>, { event, date }: Play<Fide>): number | null {
  return event.traits.speed === "standard" ? null : outsideRatingsOn(details, date).fideRating;
}

/** 7.2.2: a player with no counted game on 12 lists is inactive. This is that list, for a game of this one. */
export const inactiveAfter = memoized((list: Day) => addMonths(list, LISTS_UNTIL_INACTIVE));

export function activity({ inactiveFrom }: Career, list: Day): Standing {
  if (list < inactiveFrom) return { status: "active", lapses: inactiveFrom };
  return { status: "inactive", notes: [cite("7.2.2", message("fide.inactive", { lists: LISTS_UNTIL_INACTIVE }))] };
}

/** RB 7.3.1: from December 2024, a game is not rated if the players are 600 apart and one is above 2600. */
export function wideGap(higher: number, lower: number, { traits, details }: PeriodEvent<Fide>): Reason | null {
  const isWide = higher > 2600 && higher - lower >= 600;
  return isWide && traits.speed !== "standard" && details.start >= WIDE_GAPS_BARRED_FROM ? WIDE_GAP : null;
}
