import { appendTo, compareText, type Day } from "../chess/index.js";
import type { Note } from "./notes.js";

export type Status = "active" | "inactive" | "provisional" | "unrated";

export type Cell = string | number | null;

/** What a list says of a member beside the rating. */
export interface Standing {
  readonly status: Status;
  readonly category?: string | null;
  /** The rulebook's own columns. */
  readonly columns?: Readonly<Record<string, Cell>>;
  /** Why the member stands so, and what is still needed. They are public. */
  readonly notes?: readonly Note[];
  /** The first list on which this would read differently though nothing happened. */
  readonly lapses?: Day | undefined;
}

/** One member on one list. */
export interface RatingRow {
  readonly id: string;
  readonly name: string;
  readonly rating: number | null;
  /** On the list before. */
  readonly previous: number | null;
  readonly change: number | null;
  /** This list's games that counted, those kept towards a first rating too. */
  readonly games: number;
  readonly status: Status;
  readonly category: string | null;
  /** The rulebook's own columns. */
  readonly columns: Readonly<Record<string, Cell>>;
  readonly notes: readonly Note[];
}

type Ranked = Pick<RatingRow, "id" | "name" | "rating">;

/** Highest rating first, then by name; the unrated last. */
export function compareRows(a: Ranked, b: Ranked): number {
  // A named locale, so that the machine's own changes nothing.
  return (b.rating ?? 0) - (a.rating ?? 0) || a.name.localeCompare(b.name, "en") || compareText(a.id, b.id);
}

/** As sorting by `compareRows`, but far quicker for a long list: only those of one rating are compared. */
export function inListOrder<Item extends Ranked>(rows: Iterable<Item>): Item[] {
  const byRating = new Map<number, Item[]>();
  for (const row of rows) appendTo(byRating, row.rating ?? 0, row);
  return [...byRating].sort(([a], [b]) => b - a).flatMap(([, equals]) => equals.sort(compareRows));
}
