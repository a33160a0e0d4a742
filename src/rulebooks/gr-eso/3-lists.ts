import { addDays, addMonths, LOSS, message, outsideRatingsOn } from "../../chess/index.js";
import type {
  AnyWorking,
  Basis,
  KnownEvent,
  Member,
  Note,
  Period,
  PlayedGame,
  RatedGame,
  Ruling,
  Working,
} from "../../rating/index.js";
import { cite, reason, regularCalendar } from "../../rating/index.js";
import { PLAYERS_REMEDY } from "../common.js";
import type { Greek, Settings } from "./settings.js";

const BOTH_UNRATED = reason("unrated-opponent", "3.13", {}, PLAYERS_REMEDY);
const NOT_ASKED = reason("abroad-not-asked", "3.12", {}, message("remedy.count-abroad"));

/** 3.2–3.4: there are lists on 1 January and 1 July, whose periods close on 30 November and 31 May. */
export const CALENDAR = regularCalendar({
  about: message("gr-eso.calendar"),
  months: 6,
  dayOfMonth: 1,
  closes: (list) => addDays(addMonths(list, -1), -1),
});

/** 3.5, 3.6: a rating under 800 becomes 800. */
export function floored(rating: Working, { floor }: Settings, basis: Basis = ["3.6", "floor"]): Working {
  return rating.atLeast(floor, basis, message("step.floor", { floor }));
}

/** 3.7.2: an unrated member's games against rated opponents are kept from period to period. */
export function keptGames(
  member: Member<Greek>,
  played: readonly PlayedGame<Greek>[],
  period: Period<Greek>,
): readonly RatedGame<Greek>[] {
  return [...member.state.kept, ...period.againstRated(played, (game) => opponentRating(game) ?? BOTH_UNRATED)];
}

/** 3.9: an unrated member who asks for it starts the period from their FIDE rating. */
export function adoptFide(rating: AnyWorking, { kind, value }: Ruling): AnyWorking {
  if (kind !== "adopt-fide") return rating;
  return rating.value === null
    ? rating.becomes(value as number, "3.9", message("gr-eso.adopts-fide"))
    : rating.noting("3.9", message("gr-eso.adoption-void", { rating: value as number }));
}

/** 3.10, 3.11: a member plays at the previous list's rating, and a guest at their FIDE rating, unless Greek (1.1). */
export function opponentRating({ opponent, event }: PlayedGame<Greek>): number | null {
  const { member, person, entrant, reportedRating } = opponent;
  if (member) return member.ratingOn(event.previousList);
  if ((entrant.federation ?? person?.details.federation)?.toUpperCase() === "GRE") return null;
  return reportedRating ?? (person && outsideRatingsOn(person.details, event.details.start).fideRating);
}

/** 3.12: an event abroad counts only for a member who has asked. */
export function countsFor(member: Member<Greek>, { details, decisions }: KnownEvent): boolean {
  return !details.abroad || hasAsked(member, decisions);
}

function hasAsked({ id }: Member<Greek>, decisions: readonly Ruling[]): boolean {
  return decisions.some(({ kind, player }) => kind === "count-abroad" && player === id);
}

export function gamesPlayed(member: Member<Greek>, period: Period<Greek>): readonly PlayedGame<Greek>[] {
  return period.counting(period.gamesOf(member), ({ event }) => (countsFor(member, event) ? null : NOT_ASKED));
}

/** 3.13: a first rating needs a draw or a win, and four games after it. Null once it is due. */
export function stillNeeded(kept: readonly RatedGame[]): Note | null {
  const firstPoint = kept.toSorted(inOrderOfPlay).findIndex(({ halfPoints }) => halfPoints !== LOSS);
  if (firstPoint < 0) return cite("3.13.1", message("gr-eso.needs-point", { kept: kept.length }));
  const missing = 4 - (kept.length - 1 - firstPoint);
  return missing > 0 ? cite("3.13.2", message("gr-eso.needs-games", { kept: kept.length, missing })) : null;
}

/** Where a report doesn't order two games, the worse result is taken to have come first. */
function inOrderOfPlay(a: RatedGame, b: RatedGame): number {
  return a.date - b.date || a.event.order - b.event.order || a.round - b.round || a.halfPoints - b.halfPoints;
}

/** 3.16: the gain in a period is at most 700, bonuses included. */
export function cappedGain(rating: Working, old: number, { "gain-cap": cap }: Settings): Working {
  return rating.atMost(old + cap, ["3.16", "gain-cap"], message("gr-eso.gain-cap", { cap }));
}
