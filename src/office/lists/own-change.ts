import type { Rulebook, Step } from "../../rating/index.js";
import type { StoredExplanation } from "./explanations.js";
import type { Figures } from "./rows.js";

/** A member's rating just before an event, and just after it. */
export type OwnChange = Pick<Figures, "previous" | "rating">;

/** The steps that end a calculation. */
const CLOSING = ["step.round", "step.floor"];

function ratingsAfterEach(steps: readonly Step[], { eventStep }: Rulebook): number[] {
  if (eventStep !== undefined) {
    const ends = [...steps.flatMap(({ code }, index) => (code === eventStep ? index : [])).slice(1), steps.length];
    return ends.map((end) => Number(steps.slice(0, end).findLast(({ rating }) => /^\d+$/.test(rating ?? ""))?.rating));
  }
  const closes = (step: Step | undefined): boolean => CLOSING.includes(step?.code ?? "");
  return steps.filter((step, index) => closes(step) && !closes(steps[index + 1])).map(({ rating }) => Number(rating));
}

/**
 * An explanation has its games event by event, and a calculation for each where events are rated one at a time.
 * Null where the rulebook rated this event and others in one calculation, so that no part of the change is its own.
 */
export function ownChange(
  row: OwnChange,
  [games, steps]: StoredExplanation,
  report: number,
  rulebook: Rulebook,
): OwnChange | null {
  const reportsOf = (some: typeof games): Set<number> =>
    new Set(some.filter(([, , , , , , , reason]) => reason === null).map(([id]) => id));
  const counted = reportsOf(games);
  // A correction that was carried forward to this list is no event's doing.
  const carried = steps.find(({ code }) => code === "step.carried");
  const previous = carried ? Number(carried.rating) || null : row.previous;
  if ([...counted].every((id) => id === report)) return { previous, rating: row.rating };
  const ratings = [previous, ...ratingsAfterEach(steps, rulebook)];
  if (ratings.length !== counted.size + 1) return null;
  const first = games.findIndex(([id]) => id === report);
  const before = reportsOf(games.slice(0, Math.max(first, 0))).size;
  return { previous: ratings[before]!, rating: ratings[before + Number(counted.has(report))]! };
}
