import type { Day, Facts, Problem } from "../chess/index.js";
import type { Explanation } from "./explanation.js";
import type { RatingRow } from "./list.js";
import { Replay, type ReplayOptions } from "./replay.js";
import type { Rulebook } from "./rulebook.js";

export interface ListOptions extends Pick<ReplayOptions, "settings" | "changes" | "opening"> {
  /** The list in force on this day; by default, the last one that anything falls on. */
  readonly on?: Day;
}

export interface ComputedList {
  readonly date: Day;
  readonly rows: readonly RatingRow[];
  readonly warnings: readonly Problem[];
  /** Undefined if nobody on this list has that id. */
  explain(id: string): Explanation | undefined;
}

/** One list with its explanations, in one call. */
export function computeList(rulebook: Rulebook, facts: Facts, options: ListOptions = {}): ComputedList {
  const replay = new Replay(rulebook, facts, options);
  replay.advanceTo(options.on ?? replay.schedule.last ?? replay.date, { explains: () => true });
  return {
    date: replay.date,
    rows: replay.rows(),
    warnings: replay.warnings,
    explain(id) {
      const player = facts.players.findIndex((candidate) => candidate.id === id);
      return player >= 0 && replay.isListed(player) ? replay.explain(player) : undefined;
    },
  };
}
