/** A calendar date, as days since 1970-01-01. It has no time of day and so no time zone. */
export type Day = number & { readonly brand: "Day" };

/** Dates outside these years are typing errors, and would make the walk over the lists endless. */
export const FIRST_YEAR = 1800;
export const LAST_YEAR = 2200;

const MS_PER_DAY = 86_400_000;

/** A month or day past its range rolls over: month 13 is next January, day 0 the month's eve. */
export function dayOf(year: number, month: number, dayOfMonth: number): Day {
  return ((Date.UTC(year, month - 1, dayOfMonth) / MS_PER_DAY) | 0) as Day;
}

/** By local time, as a person's own calendar has it. */
export function localDay(time: Date): Day {
  return dayOf(time.getFullYear(), time.getMonth() + 1, time.getDate());
}

/** The date, or null if the calendar has none such. */
export function existingDay(year: number, month: number, dayOfMonth: number): Day | null {
  if (year < FIRST_YEAR || year > LAST_YEAR || month < 1 || month > 12 || dayOfMonth < 1) return null;
  const day = dayOf(year, month, dayOfMonth);
  return day < dayOf(year, month + 1, 1) ? day : null;
}

export function partsOf(day: Day): { year: number; month: number; dayOfMonth: number } {
  const date = new Date(day * MS_PER_DAY);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, dayOfMonth: date.getUTCDate() };
}

export function yearOf(day: Day): number {
  return partsOf(day).year;
}

export function addDays(day: Day, days: number): Day {
  return (day + days) as Day;
}

/** The same day of a later or earlier month, or that month's last day if it is too short. */
export function addMonths(day: Day, months: number): Day {
  const { year, month, dayOfMonth } = partsOf(day);
  return earlier(dayOf(year, month + months, dayOfMonth), dayOf(year, month + months + 1, 0));
}

export function earlier(a: Day, b: Day): Day {
  return a < b ? a : b;
}

export function later(a: Day, b: Day): Day {
  return a > b ? a : b;
}

/** Reads `YYYY-MM-DD` and nothing else. */
export function parseIsoDay(text: string): Day | null {
  const match = /^(\d{4})-(\d{2})-(\d{2})$/.exec(text);
  return match ? existingDay(Number(match[1]), Number(match[2]), Number(match[3])) : null;
}

/** For dates that the program wrote itself, where a bad one is a bug. */
export function isoDay(text: string): Day {
  const day = parseIsoDay(text);
  if (day === null) throw new RangeError(`Not a date: ${text}`);
  return day;
}

/** Millions of games share a few thousand dates. */
const FORMATTED = new Map<Day, string>();

export function formatDay(day: Day): string {
  let text = FORMATTED.get(day);
  if (text === undefined) {
    text = new Date(day * MS_PER_DAY).toISOString().slice(0, 10);
    FORMATTED.set(day, text);
  }
  return text;
}

export function formatDayOrNull(day: Day | null): string | null {
  return day === null ? null : formatDay(day);
}
