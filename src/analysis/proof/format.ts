import type { Day, Facts } from "../../chess/index.js";
import type { Cell, RatingRow, SettingsChange, SettingTexts } from "../../rating/index.js";
import type { AgeEffects } from "./age-effects.js";

export const FORMAT = "ratebook-bundle";
/** Goes up whenever an older Ratebook would read a bundle wrongly, or not at all. */
export const FORMAT_VERSION = 2;
/** Each later format only adds keys, so one reader serves them all. */
export const OLDEST_VERSION = 1;

/** One member's cells by column, as `rate --format json` has them. */
export type PublishedRow = Readonly<Record<string, Cell>> & { readonly id: string };

export function publishedRow(row: RatingRow): PublishedRow {
  const { id, name, rating, previous, change, games, status, category, columns } = row;
  return { id, name, rating, previous, change, games, status, category, ...columns };
}

/** A row whose `previous` is a published rating that a correction has since left behind; undefined for none. */
export function withPrevious<Figures extends Pick<RatingRow, "rating" | "previous" | "change">>(
  row: Figures,
  previous: number | null | undefined,
): Figures {
  if (previous === undefined) return row;
  return { ...row, previous, change: row.rating === null || previous === null ? null : row.rating - previous };
}

/** An edition, with all that it was computed from. */
export interface ProvedEdition<Line = RatingRow> {
  readonly pool: string;
  readonly list: Day;
  readonly edition: number;
  readonly published: Day;
  /** An id, and never the name of a module. */
  readonly rules: string;
  readonly rulesVersion: number;
  readonly opening: Day | null;
  /** As of the opening. */
  readonly settings: SettingTexts;
  readonly changes: readonly SettingsChange[];
  readonly facts: Facts;
  /** By id, the rating that the list before printed, where this one starts from a corrected one. */
  readonly carried?: ReadonlyMap<string, number | null>;
  readonly ageEffects?: AgeEffects;
  readonly rows: readonly Line[];
}

/** A bundle as it was read. A player's `born` is the cut-off of an age test, and nobody's birth. */
export type Bundle = ProvedEdition<PublishedRow>;
