import {
  type Day,
  error,
  type Facts,
  formatDay,
  isListedOn,
  later,
  type Problem,
  Refusal,
  warning,
  yearOf,
} from "../../chess/index.js";
import { resolveSettings, type SettingTexts } from "../../rating/index.js";
import { BLANK, runCourse } from "./course.js";
import { type Bin, binsOf, type Spread, spreadOf } from "./distribution.js";
import { cohortOf, type DriftPoint, driftOf } from "./drift.js";
import { type Moves, movesOf } from "./moves.js";
import { type Predictions, predictionsOf } from "./predictions.js";
import { type Contender, onBothSides, type Pair, type Side, startBoth } from "./sides.js";

export interface CompareOptions {
  /** The date of the list that the register's ratings are those of. */
  readonly opening?: Day | null | undefined;
  /** Compares the lists in force on this day; by default, once both sides have rated everything. */
  readonly on?: Day | undefined;
  /** Told how much of the replays is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

export interface Outcome extends Contender {
  /** At the opening, defaults included. */
  readonly settings: SettingTexts;
  /** The date of its last list. */
  readonly date: Day;
  readonly eventsCounted: number;
  /** The opening, and then each list. */
  readonly drift: readonly DriftPoint[];
  readonly spread: Spread | null;
}

export interface Comparison extends Pair<Outcome> {
  readonly on: Day;
  readonly cohort: number;
  readonly moves: Moves;
  readonly distribution: readonly Bin[];
  readonly predictions: Predictions;
  /** What the other side had to leave out of the facts. */
  readonly caveats: readonly Problem[];
  /** What either replay warned of, each once. */
  readonly warnings: readonly Problem[];
}

/** Replays the same facts under two sets of rules. Throws a Refusal if they don't fit the base, or make no list. */
export function compare(facts: Facts, rules: Pair<Contender>, options: CompareOptions = {}): Comparison {
  const { players } = facts;
  const { value: starts, problems: caveats } = startBoth(facts, rules, options.opening ?? null);
  const [base, against] = [starts.base.replay, starts.against.replay];
  const opening = base.date;
  if (base.schedule.last === null || base.schedule.last === opening) throw new Refusal(error("compare.no-events"));
  const on = options.on ?? later(base.schedule.last, against.schedule.last ?? opening);
  if (on < base.nextDate!) {
    throw new Refusal(error("compare.too-early", { on: formatDay(on), first: formatDay(base.nextDate!) }));
  }

  const progress = (side: Side, date: Day): void =>
    options.onProgress?.((Number(side === "against") + Math.max(0, date - opening) / (on - opening)) / 2);
  const courses = onBothSides((side) => runCourse(starts[side], on, (date) => progress(side, date)));
  const members = [...players.keys()].filter(
    (player) => isListedOn(players[player]!, base.date) && isListedOn(players[player]!, against.date),
  );
  const lastLists = onBothSides((side) => {
    const { ratings } = courses[side].last;
    const listed = Int32Array.from(members, (player) => ratings[player]!);
    return { ratings, sorted: listed.filter((rating) => rating !== BLANK).sort() };
  });
  const cohort = cohortOf(players, courses);
  const rulebooks = onBothSides((side) => rules[side].rulebook);

  return {
    ...onBothSides((side) => ({
      ...rules[side],
      settings: resolveSettings(rulebooks[side].settings, rules[side].settings).value.texts,
      date: courses[side].last.date,
      eventsCounted: courses[side].counted.size,
      drift: driftOf(players, courses[side], cohort),
      spread: spreadOf(lastLists[side].sorted),
    })),
    on,
    cohort: cohort.size,
    moves: movesOf(players, members, lastLists, yearOf(on)),
    distribution: binsOf(onBothSides((side) => lastLists[side].sorted)),
    predictions: predictionsOf(facts, rulebooks, courses, options.opening == null ? null : opening),
    caveats,
    warnings: [...base.warnings, ...onlyAgainst(base.warnings, against.warnings)],
  };
}

function onlyAgainst(base: readonly Problem[], against: readonly Problem[]): Problem[] {
  const shared = new Set(base.map((problem) => JSON.stringify(problem)));
  return against
    .filter((problem) => !shared.has(JSON.stringify(problem)))
    .map((problem) => warning("compare.only-against", { what: problem }, problem));
}
