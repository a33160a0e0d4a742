import { type Day, error, formatDay, Refusal } from "../../chess/index.js";
import { type Cell, Replay, type Rulebook } from "../../rating/index.js";
import { findRulebook } from "../../rulebooks/index.js";
import { withAgeEffects } from "./age-effects.js";
import { MOST_FAULTS } from "./faults.js";
import { type Bundle, type PublishedRow, publishedRow, withPrevious } from "./format.js";

export interface CellDifference {
  readonly column: string;
  /** Undefined where the row has no such column. */
  readonly published: Cell | undefined;
  readonly computed: Cell | undefined;
}

/** A row of the published list that the facts don't give, or the other way round. */
export interface Difference {
  readonly id: string;
  readonly name: string;
  /** `missing` from the published list, or `extra` on it. */
  readonly kind: "changed" | "missing" | "extra";
  readonly cells: readonly CellDifference[];
}

/** One of Ratebook's own, or the one that the caller brings. What the bundle says is only ever an id to compare. */
export function rulebookOfBundle({ rules }: Bundle, given?: Rulebook): Rulebook {
  const rulebook = given ?? findRulebook(rules);
  if (rulebook?.id === rules) return rulebook;
  throw new Refusal(
    given ? error("bundle.other-rulebook", { rules, given: given.id }) : error("bundle.unknown-rulebook", { rules }),
  );
}

/** Computes a bundle's list again. Throws a Refusal if its facts or settings don't fit the rulebook. */
export function verifyBundle(rulebook: Rulebook, bundle: Bundle, onList?: (date: Day) => void): Difference[] {
  try {
    // Ages move the other rulebooks' ratings in whole steps, so nothing is taken on trust there.
    const effects = rulebook.fractionalRatings ? bundle.ageEffects : undefined;
    return differencesOf(bundle.rows, withAgeEffects(replayedRows(rulebook, bundle, onList), effects));
  } catch (cause) {
    throw cause instanceof Refusal ? new Refusal(cause.problems.slice(0, MOST_FAULTS)) : cause;
  }
}

export function replayedRows(rulebook: Rulebook, bundle: Bundle, onList?: (date: Day) => void): PublishedRow[] {
  const { facts, settings, changes, opening, list } = bundle;
  const replay = new Replay(rulebook, facts, { settings, changes, opening });
  // Where lists follow events, one stays a list though its events were withdrawn, and repeats the one before.
  if (list < replay.date || replay.calendar.inForce(list) !== list) {
    throw new Refusal(error("bundle.no-such-list", { date: formatDay(list), opening: formatDay(replay.date) }));
  }
  for (let next = replay.nextDate; next !== null && next <= list; next = replay.nextDate) {
    replay.advance();
    onList?.(next);
  }
  return replay.rows().map((row) => publishedRow(withPrevious(row, bundle.carried?.get(row.id))));
}

export function differencesOf(published: readonly PublishedRow[], computed: readonly PublishedRow[]): Difference[] {
  const unmet = new Map(computed.map((row) => [row.id, row]));
  const differences: Difference[] = [];
  const add = (kind: Difference["kind"], { id, name }: PublishedRow, cells: CellDifference[] = []): void => {
    differences.push({ id, name: String(name ?? ""), kind, cells });
  };
  for (const row of published) {
    const ours = unmet.get(row.id);
    if (!ours) add("extra", row);
    else {
      unmet.delete(row.id);
      const cells = differingCells(row, ours);
      if (cells.length > 0) add("changed", row, cells);
    }
  }
  for (const row of unmet.values()) add("missing", row);
  return differences;
}

function differingCells(published: PublishedRow, computed: PublishedRow): CellDifference[] {
  const cells: CellDifference[] = [];
  for (const column of Object.keys(computed)) {
    if (published[column] !== computed[column])
      cells.push({ column, published: published[column], computed: computed[column] });
  }
  for (const column of Object.keys(published)) {
    if (!Object.hasOwn(computed, column)) cells.push({ column, published: published[column], computed: undefined });
  }
  return cells;
}
