import {
  bisect,
  type Day,
  type EventDetails,
  error,
  formatDay,
  groupBy,
  HIGHEST_ROUND,
  note,
  type Problem,
} from "../../chess/index.js";
import { combineDetails, type Details } from "./event-columns.js";
import type { GameRows } from "./game-rows.js";
import { type Heading, rowsOf } from "./headings.js";
import { betterSpelling, type NamedSide, nameKey } from "./people.js";
import { completePeople } from "./same-person.js";

/** The rows of one event, and what they say of it. */
export interface Draft {
  readonly name: string;
  readonly details: Details;
  readonly rows: readonly number[];
  /** The same rows by instalment, if they were reported on several dates. */
  readonly parts?: readonly { readonly reported: Day | null; readonly rows: readonly number[] }[];
}

export interface GroupingContext {
  readonly file: string;
  /** The name for events that the table doesn't name. */
  readonly name: string;
  readonly options: Partial<EventDetails>;
  /** Whether the table is known to be of one event. */
  readonly isOneEvent: boolean;
  report(problem: Problem): void;
}

/** Sorts a table's rows into events. */
export function* draftEvents(table: GameRows, context: GroupingContext): Iterable<Draft> {
  const byName = groupBy(table.headings, ({ details }) => (details.name === undefined ? null : eventKey(details.name)));
  placeUnnamedRows(byName, context);
  for (const [key, headings] of byName) {
    const name = key === null ? context.name : nameOf(headings);
    const others = yield* challenges(headings, name, key !== null, context);
    for (const group of byStart(others, context)) {
      if (key !== null || context.isOneEvent || isOneEvent(group, table)) yield draft(name, group, context);
      else yield* draftsByDate(group, context);
    }
  }
}

function eventKey(name: string): string {
  return nameKey(name.normalize("NFKC").replace(/\.$/, ""));
}

function nameOf(headings: readonly Heading[]): string {
  return headings.flatMap(({ details }) => details.name ?? []).reduce(betterSpelling);
}

function draft(name: string, headings: readonly Heading[], { file, report }: GroupingContext): Draft {
  const byReport = groupBy(headings, ({ details }) => details.reported ?? null);
  const dates = [...byReport.keys()].filter((date) => date !== null).sort((a, b) => a - b);
  if (dates.length < 2) return { name, details: combineDetails(headings, file, report), rows: rowsOf(headings) };
  const reported = dates.at(-1)!;
  const statements = headings.map(({ details, line }) => ({ details: { ...details, reported }, line }));
  const parts = [...dates, null].map((date) => ({ reported: date, rows: rowsOf(byReport.get(date) ?? []) }));
  return { name, details: combineDetails(statements, file, report), rows: parts.flatMap(({ rows }) => rows), parts };
}

/** Rows with an empty `event` are of the event above. Above the first name, they are of the table's only event. */
function placeUnnamedRows(byName: Map<string | null, Heading[]>, { file, report }: GroupingContext): void {
  const named = [...byName].filter(([key]) => key !== null).map(([, headings]) => headings);
  if (named.length === 0) return;
  const unnamed = byName.get(null) ?? [];
  const strays = unnamed.filter(({ details }) => details.system !== "challenge");
  if (unnamed.length > 0) {
    byName.set(
      null,
      unnamed.filter(({ details }) => details.system === "challenge"),
    );
  }
  if (named.length === 1) {
    for (const heading of strays) named[0]!.push(heading);
    return;
  }
  const stray = strays.find(({ runs }) => runs.length > 0);
  if (stray) report(error("games.no-event", {}, { file, line: stray.line }));
  const continued = named.flat().find((heading) => heading.continued);
  if (continued) report(note("games.event-above", {}, { file, line: continued.line }));
}

/** Yields each challenge as an event of its own, and returns the other rows. */
function* challenges(
  headings: readonly Heading[],
  name: string,
  isNamed: boolean,
  { options }: GroupingContext,
): Generator<Draft, readonly Heading[]> {
  const stated = headings.filter(({ details }) => details.system !== undefined);
  const givenOnce = isNamed && stated.length > 0 && stated.every(({ details }) => details.system === "challenge");
  const byOption = options.system === "challenge" && (!isNamed || stated.length === 0);
  const starts = new Set(stated.map(({ details }) => details.start));
  const others: Heading[] = [];
  for (const heading of headings) {
    const { system, start } = heading.details;
    // A row with a start of its own belongs to another event of this name.
    const blankIsChallenge = byOption || (givenOnce && (start === undefined || starts.has(start)));
    if (system === undefined ? !blankIsChallenge : system !== "challenge") {
      others.push(heading);
      continue;
    }
    const shared = givenOnce && stated.length === 1 ? stated[0]!.details : {};
    const details: Details = { ...shared, ...heading.details, system: "challenge" };
    for (const row of rowsOf([heading])) yield { name, details, rows: [row] };
  }
  return others;
}

/** Rows with no `start` join the event of their name that started last before their game. */
function byStart(headings: readonly Heading[], { file, report }: GroupingContext): Iterable<readonly Heading[]> {
  if (headings.length <= 1) return headings.length === 0 ? [] : [headings];
  const groups = groupBy(headings, ({ details }) => details.start);
  const undated = groups.get(undefined) ?? [];
  groups.delete(undefined);
  if (groups.size <= 1) return [headings];
  const starts = ([...groups.keys()] as Day[]).sort((a, b) => a - b);
  for (const heading of undated) {
    const start = heading.date === null ? undefined : lastUpTo(starts, heading.date);
    if (start !== undefined) groups.get(start)!.push(heading);
    else report(error("games.which-start", {}, { file, line: heading.line }));
  }
  return groups.values();
}

function lastUpTo(ascending: readonly Day[], day: Day): Day | undefined {
  return ascending[bisect(ascending.length, (at) => ascending[at]! > day) - 1];
}

/** Whether the rows have rounds, and nobody plays twice in one. */
function isOneEvent(headings: readonly Heading[], { games, people }: GameRows): boolean {
  const rows = rowsOf(headings);
  if (!rows.some((row) => games.round(row) !== null)) return false;
  const sidesOf = (row: number): NamedSide[] => [people.all[games.white(row)]!, people.all[games.black(row)]!];
  const present = new Set<NamedSide>();
  for (const row of rows) for (const person of sidesOf(row)) if (person.role === "player") present.add(person);
  const complete = completePeople([...present], people);
  const seats = new Set<number>();
  for (const row of rows) {
    const round = games.round(row);
    for (const person of new Set(sidesOf(row).map((side) => complete.get(side)))) {
      if (!person || round === null) continue;
      const seat = person.index * (HIGHEST_ROUND + 1) + round;
      if (seats.has(seat)) return false;
      seats.add(seat);
    }
  }
  return true;
}

function* draftsByDate(headings: readonly Heading[], context: GroupingContext): Iterable<Draft> {
  const byDate = groupBy(headings, ({ date, details }) => date ?? details.start ?? context.options.start);
  for (const [date, group] of byDate) {
    const name = date === undefined || byDate.size === 1 ? context.name : `${context.name} ${formatDay(date)}`;
    yield draft(name, group, context);
  }
}
