import { addDays, addMonths, type Day, message, yearOf } from "../../chess/index.js";
import type { AnyWorking, Member, Period, Working } from "../../rating/index.js";
import { firstBirthday, memoized } from "../common.js";
import { CALENDAR, countsFor } from "./3-lists.js";
import type { Greek } from "./settings.js";

/** The earliest birth of someone who is under 14 in a list's period, by each reading. */
const youngFrom = memoized((list: Day) => ({
  "birth-year": firstBirthday(yearOf(CALENDAR.closes(list)), 14),
  exact: addDays(addMonths(CALENDAR.closes(list), -12 * 14), 1),
}));

/** 5.1: a player under 14, rated at most 1600, who played three games, counted or not, gains 30. */
export function youthBonus(rating: Working, member: Member<Greek>, games: number, period: Period<Greek>): Working {
  const { "youth-bonus": bonus, "youth-ceiling": ceiling, "youth-age": reading } = period.settings;
  if (rating.value > ceiling || games < 3 || !member.bornSince(youngFrom(period.list)[reading])) return rating;
  const basis = ["5.1", "youth-age", "youth-bonus", "youth-ceiling"] as const;
  return rating.plus(bonus, basis, message("gr-eso.youth-bonus", { ceiling, games }));
}

/** 5.2: the board may give points to a player, or to everyone for whom an event counted. The unrated get none. */
export function boardPoints<Rating extends AnyWorking>(
  rating: Rating,
  member: Member<Greek>,
  period: Period<Greek>,
): Rating {
  let sum: AnyWorking = rating;
  for (const { kind, player, event, value } of period.decisionsOf(member)) {
    if (kind !== "points" || (player === null && !countsFor(member, event!))) continue;
    if (sum.value === null) return rating.noting("5.2", message("gr-eso.points-unrated")) as Rating;
    sum = sum.plus(value as number, "5.2", message("gr-eso.points"));
  }
  return sum as Rating;
}
