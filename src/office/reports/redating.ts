// An event's dates and its games' are corrected together, since one slip is usually in both.
import {
  addDays,
  addMonths,
  type ChessEvent,
  type Day,
  type EventDetails,
  earlier,
  later,
  yearOf,
} from "../../chess/index.js";
import { futureResultIn } from "../../identity/index.js";

type Dates = Pick<EventDetails, "start" | "end">;
type Move = (date: Day) => Day;

function datesOfGames({ games }: ChessEvent): Day[] {
  return [...new Set(Array.from(games, ({ date }) => date))].filter((date) => date !== null);
}

/**
 * Where the games go when an event's new dates would leave some outside it: to the corrected year, or along with the
 * whole event. They stay unless that brings them all inside.
 */
export function movedWithEvent(old: ChessEvent, fresh: Dates): Move {
  const isInside = (date: Day): boolean => fresh.start <= date && date <= fresh.end;
  const byYears = (["start", "end"] as const).flatMap((bound): Move[] => {
    const months = 12 * (yearOf(fresh[bound]) - yearOf(old[bound]));
    if (months === 0 || addMonths(old[bound], months) !== fresh[bound]) return [];
    return [(date) => (isInside(date) ? date : addMonths(date, months))];
  });
  const days = fresh.start - old.start;
  const byDays: Move[] = fresh.end - old.end === days ? [(date) => addDays(date, days)] : [];
  const stay: Move = (date) => date;
  const dates = datesOfGames(old);
  return [stay, ...byYears, ...byDays].find((move) => dates.every((date) => isInside(move(date)))) ?? stay;
}

/** An event that took its start or end from a result in the future loses it once that game's date is corrected. */
export function datesAfterSlip(old: ChessEvent, fresh: ChessEvent, today: Day): Partial<Dates> {
  if (!futureResultIn(old, today)) return {};
  const [before, after] = [datesOfGames(old), datesOfGames(fresh)];
  const isSlip = (date: Day): boolean => date > today && before.includes(date) && !after.includes(date);
  if (after.length === 0) return {};
  return {
    ...(isSlip(fresh.start) && { start: after.reduce(earlier) }),
    ...(isSlip(fresh.end) && { end: after.reduce(later) }),
  };
}
