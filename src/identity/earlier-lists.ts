import {
  type Checked,
  createEntrant,
  type Day,
  type EarlierList,
  error,
  formatDay,
  type Player,
  type Problem,
  warning,
} from "../chess/index.js";
import type { Matcher } from "./matcher.js";

/** A row of a list that another system published. */
interface ListedRow {
  readonly id: string | null;
  readonly name: string | null;
  readonly rating: number | null;
  readonly date: Day | null;
  readonly line: number;
}

export interface ListFile<Row> {
  readonly file: string;
  readonly rows: readonly Row[];
}

/** By date, oldest first; and then by the player's index in the register. */
export type MatchedLists<Row> = Map<Day, Map<number, Row>>;

const MOST_NAMED = 10;

/**
 * Says who each row is. Old lists hold many who have long since left, so a row that fits nobody, or nobody for
 * certain, is left out with a warning. `on` dates the rows that have no date.
 */
export function matchEarlierLists<Row extends ListedRow>(
  files: readonly ListFile<Row>[],
  matcher: Matcher,
  on?: Day,
): Checked<MatchedLists<Row>> {
  const lists: MatchedLists<Row> = new Map();
  const problems: Problem[] = [];
  const [strangers, doubtful] = [new Set<string>(), new Set<string>()];
  const known = new Map<string, number | null>();
  const indexOf = ({ id, name }: Row): number | null => {
    const label = [id, name].filter(Boolean).join(" ");
    if (!known.has(label)) {
      const match = matcher.match(createEntrant({ id, name: name ?? "" }));
      known.set(label, match.kind === "player" ? match.index : null);
      if (match.kind !== "player") (match.kind === "guest" ? strangers : doubtful).add(label);
    }
    return known.get(label) ?? null;
  };

  for (const { file, rows } of files) {
    const undated = on === undefined ? rows.find(({ date }) => date === null) : undefined;
    if (undated) problems.push(error("list.undated", {}, { file, line: undated.line }));
    for (const row of undated ? [] : rows) {
      const [date, index] = [row.date ?? on!, indexOf(row)];
      const list = lists.get(date) ?? lists.set(date, new Map()).get(date)!;
      const other = index === null ? undefined : list.get(index);
      if (other && other.rating !== row.rating) {
        const values = { player: row.name ?? row.id!, list: formatDay(date), line: String(other.line) };
        problems.push(error("list.listed-twice", values, { file, line: row.line }));
      } else if (index !== null) list.set(index, row);
    }
  }
  const named = (labels: ReadonlySet<string>) => ({
    count: labels.size,
    names: [...labels].slice(0, MOST_NAMED).join("; ") + (labels.size > MOST_NAMED ? "; …" : ""),
  });
  if (strangers.size > 0) problems.push(warning("list.strangers", named(strangers)));
  if (doubtful.size > 0) problems.push(warning("list.doubtful", named(doubtful)));
  return { value: new Map([...lists].sort(([a], [b]) => a - b)), problems };
}

/** Of the lists that are not before the opening, which the register and the rulebook give. */
export function dropLaterLists(lists: MatchedLists<unknown>, opening: Day): Problem[] {
  const later = [...lists.keys()].filter((date) => date > opening);
  const hadOpening = lists.has(opening);
  for (const date of [...later, opening]) lists.delete(date);
  const values = { opening: formatDay(opening) };
  return [
    ...(hadOpening ? [warning("list.is-opening", values)] : []),
    ...(later.length > 0 ? [warning("list.after-opening", { ...values, count: later.length })] : []),
  ];
}

/** An event takes its ratings from the list in force, so one of any other date is never used. */
export function offCalendar(dates: readonly Day[], calendar: { inForce(day: Day): Day }): Problem[] {
  const odd = dates.filter((date) => calendar.inForce(date) !== date);
  return odd.length === 0 ? [] : [warning("list.off-calendar", { count: odd.length, list: formatDay(odd[0]!) })];
}

/** As the facts have them. */
export function earlierListsOf(lists: MatchedLists<ListedRow>, players: readonly Player[]): EarlierList[] {
  return Array.from(lists, ([date, rows]) => ({
    date,
    ratings: new Map(Array.from(rows, ([index, { rating }]) => [players[index]!.id, rating])),
  }));
}
