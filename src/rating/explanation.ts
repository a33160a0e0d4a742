import { type Day, formatDay, message } from "../chess/index.js";
import type { RatingRow } from "./list.js";
import type { Note } from "./notes.js";
import type { Reason } from "./reasons.js";
import { type Step, Transcript } from "./steps.js";
import { fromPrevious } from "./transcripts.js";
import { type Figures, Working } from "./working.js";

export interface ExplainedGame {
  /** The event's index in the facts. */
  readonly event: number;
  readonly eventName: string;
  readonly round: number | null;
  readonly date: string;
  /** The opponent's index among the event's entrants. */
  readonly entrant: number;
  /** Null for a guest who is not in the register. */
  readonly opponentId: string | null;
  readonly opponentName: string;
  readonly opponentTitle: string | null;
  /** `1`, `½` or `0`; `+` or `-` for a forfeit; `*` if unfinished. */
  readonly score: string;
  /** True for a game of an earlier list that was kept for this one. */
  readonly kept: boolean;
  /** Why it did not count; null if it did. */
  readonly reason: Pick<Reason, "code" | "article" | "values"> | null;
  readonly figures: Figures;
}

/** Why one member has one rating on one list. It is plain data, and can be stored as JSON. */
export interface Explanation {
  readonly player: string;
  readonly list: string;
  readonly previous: number | null;
  readonly rating: number | null;
  readonly games: readonly ExplainedGame[];
  readonly steps: readonly Step[];
  readonly notes: readonly Note[];
}

type ExplainedRow = Pick<RatingRow, "id" | "previous" | "rating" | "notes">;

export function assembleExplanation(
  list: Day,
  { id, previous, rating, notes }: ExplainedRow,
  games: readonly ExplainedGame[],
  steps: readonly Step[],
): Explanation {
  const closing = new Transcript();
  if (rating === previous && steps.every(({ change }) => change === null) && games.every(({ reason }) => reason)) {
    const what = games.length === 0 ? message("step.no-games") : message("step.no-counted-games");
    closing.write(Working.of(null, true).noting(null, what));
  }
  return { player: id, list: formatDay(list), previous, rating, games, steps: [...steps, ...closing.steps], notes };
}

/** The explanation of a member of whom a list has nothing to say: their row is all that it needs. */
export function idleExplanation(list: Day, row: ExplainedRow): Explanation {
  return assembleExplanation(list, row, [], new Transcript().write(fromPrevious(row.previous)).steps);
}

export function isIdle({ games, steps }: Explanation): boolean {
  return games.length === 0 && steps.every(({ code }) => code === "step.previous" || code === "step.no-games");
}
