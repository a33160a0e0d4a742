import type { TeamScoreKind } from "../model.js";
import type { TieBreakRule } from "./codes.js";
import type { Competitor, Field } from "./field.js";

/** A tie-break as it is applied: the field has the results that it supposes, and the score is named. */
export interface AppliedTieBreak extends TieBreakRule {
  readonly field: Field;
  readonly score: TeamScoreKind;
}

/**
 * Someone's figure, or null where there is nothing to take a mean of. Sums are of whole numbers and are divided once,
 * at the end, so that equal figures are the same number.
 */
export type Measure = (competitor: Competitor) => number | null;

/** Those who are tied, in tiers from the best. */
export type Separator = (tied: readonly Competitor[]) => (readonly Competitor[])[];

/** Article 14, of values in rising significance. */
export function withoutCuts<Value>(values: readonly Value[], lowCuts: number, highCuts: number): Value[] {
  return values.slice(lowCuts, Math.max(values.length - highCuts, 0));
}

/** For a figure that each of someone's opponents asks for. */
export function remembered(measure: Measure): Measure {
  const figures = new Map<Competitor, number | null>();
  return (competitor) => {
    if (!figures.has(competitor)) figures.set(competitor, measure(competitor));
    return figures.get(competitor) ?? null;
  };
}
