// A rating that starts from an exact age can't be proved exactly without the date of birth. So a bundle gives the
// month, and states the few points by which that misses each row.
import type { PublishedRow } from "./format.js";

/** The most points that a bundle may ask to have taken on trust. Half a month moves a US starting rating by 2.2. */
export const LARGEST_AGE_EFFECT = 5;

/** By id, what is added to the computed `rating` and `previous`. */
export type AgeEffects = ReadonlyMap<string, readonly [rating: number, previous: number]>;

/** A larger gap is left out, so that its row still differs. */
export function ageEffectsOf(exact: readonly PublishedRow[], byMonth: readonly PublishedRow[]): AgeEffects {
  const near = new Map(byMonth.map((row) => [row.id, row]));
  const effects = new Map<string, [number, number]>();
  for (const row of exact) {
    const gap = (column: string): number => Number(row[column]) - Number(near.get(row.id)?.[column]);
    const largest = Math.max(Math.abs(gap("rating")), Math.abs(gap("previous")));
    if (largest > 0 && largest <= LARGEST_AGE_EFFECT) effects.set(row.id, [gap("rating"), gap("previous")]);
  }
  return effects;
}

export function withAgeEffects(rows: readonly PublishedRow[], effects: AgeEffects | undefined): PublishedRow[] {
  return rows.map((row) => {
    const effect = effects?.get(row.id);
    if (!effect) return row;
    const [rating, previous] = effect;
    const moved = (column: string, by: number): number | null =>
      row[column] === null ? null : Number(row[column]) + by;
    return {
      ...row,
      rating: moved("rating", rating),
      previous: moved("previous", previous),
      change: moved("change", rating - previous),
    };
  });
}
