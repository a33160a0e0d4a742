import { addDays, type Day, dayOf, earlier, message, yearOf } from "../../chess/index.js";
import type { Member, Note, Period, PlayedGame, Standing } from "../../rating/index.js";
import { cite, regularCalendar } from "../../rating/index.js";
import { memoized } from "../common.js";
import { type Category, CENTRAL } from "./categories.js";
import type { Polish, Settings } from "./settings.js";

export const ACTIVE_GAMES = 6;
const ACTIVE_LISTS = 7;

export const yearOfList = memoized(yearOf);
const allOf = memoized((year: number) => new Array<number>(ACTIVE_GAMES).fill(year));

/** 5.1: the reports of a year make the list of the next 1 January. */
export const CALENDAR = regularCalendar({
  about: message("pl-kszgk.calendar"),
  months: 12,
  dayOfMonth: 1,
  closes: (list) => addDays(list, -1),
});

/** 5.1, 5.1.1: the central list rates category Ic and higher, and a section's own list the categories below. */
export function isRated(category: Category | null, { scope }: Settings): category is Category {
  return category !== null && CENTRAL.has(category) === (scope === "central");
}

export function whyNotRated({ scope }: Settings): Note {
  return scope === "section"
    ? cite("5.1.1", message("pl-kszgk.needs-section"))
    : cite("5.1", message("pl-kszgk.needs-category"));
}

/** 5.5–5.7: list A needs six counted games on the last seven lists, or a decision of the year. The rest are list B. */
export function activity(
  { state, decisions }: Member<Polish>,
  list: Day,
): Standing & { readonly notes: readonly Note[] } {
  const year = yearOfList(list);
  const recent = state.recent.filter((played) => played > year - ACTIVE_LISTS);
  const isKept = decisions.some((ruling) => ruling.kind === "keep-active" && ruling.list === list);
  const lapses = isKept
    ? dayOf(year + 1, 1, 1)
    : recent.length > 0
      ? dayOf(recent.at(-1)! + ACTIVE_LISTS, 1, 1)
      : undefined;
  if (recent.length >= ACTIVE_GAMES) return { status: "active", notes: [], lapses };
  if (isKept) return { status: "active", notes: [cite("5.7", message("pl-kszgk.kept-active"))], lapses };
  const values = { games: recent.length, least: ACTIVE_GAMES, lists: ACTIVE_LISTS };
  return { status: "inactive", notes: [cite("5.7", message("pl-kszgk.inactive", values))], lapses };
}

export function withGames(recent: readonly number[], year: number, games: number): readonly number[] {
  if (games >= ACTIVE_GAMES) return allOf(year);
  return [...allOf(year).slice(0, games), ...recent].slice(0, ACTIVE_GAMES);
}

/** 5.8: games played while the category was being earned count too: those of events that ended since that one began. */
export function playedWhileEarning(member: Member<Polish>, period: Period<Polish>): readonly PlayedGame<Polish>[] {
  if (member.decisions.length === 0) return [];
  const starts = period
    .decisionsOf(member)
    .flatMap(({ kind, event, value }) =>
      kind === "category" && event && isRated(value as Category, period.settings) ? event.details.start : [],
    );
  if (starts.length === 0) return [];
  const since = starts.reduce(earlier);
  const { ratedUntil } = member.state;
  return period
    .earlierGamesOf(member)
    .filter(({ event }) => event.details.end >= since && (ratedUntil === null || event.list > ratedUntil));
}
