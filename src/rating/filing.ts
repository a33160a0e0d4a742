import type { Day, Decision, EventDetails, Instalment } from "../chess/index.js";
import { earlier, later, reportedOn } from "../chess/index.js";
import type { DecisionKind } from "./decisions.js";

/** The part of a rulebook that says which period an event belongs to. */
export interface FilingRules {
  /** True if only ended events are rated, so that an instalment waits for the end that its report states. */
  readonly ratesEndedEvents?: boolean;
  /** The day that decides the period. An instalment comes with its own `end` and `reported`. */
  filedOn(event: EventDetails, decisions: readonly Pick<Decision, "kind">[]): Day;
}

export interface Filing {
  /** The day on which the instalment is taken to end. */
  readonly end: Day;
  /** The day whose period it belongs to. */
  readonly day: Day;
}

/** The order in which an event's instalments arrived. */
export function compareInstalments(a: Instalment, b: Instalment): number {
  return reportedOn(a) - reportedOn(b) || (a.inPlay?.lastGame ?? a.end) - (b.inPlay?.lastGame ?? b.end);
}

/** The instalment that a decision of this day falls with: the latest by then, so that none to come can move it. */
function decidedInstalment<Event extends Instalment>(instalments: readonly Event[], day: Day): Event {
  const inOrder = instalments.toSorted(compareInstalments);
  return inOrder.findLast((instalment) => reportedOn(instalment) <= day) ?? inOrder[0]!;
}

/**
 * The list of a decision that names an event, given the list of each instalment; null if it goes by its own date.
 * What concerns a player's games in an event holds from the first instalment on.
 */
export function listOfDecision(
  { names }: Pick<DecisionKind, "names">,
  date: Day,
  instalments: readonly Instalment[],
  lists: readonly Day[],
): Day | null {
  if (instalments.length === 0 || names === "player-by-date") return null;
  if (names === "player-and-event") return lists.reduce(earlier);
  return lists[instalments.indexOf(decidedInstalment(instalments, date))]!;
}

/** Files the instalments of one event. Nothing that is reported after an instalment's day can move it. */
export function fileInstalments(
  rules: FilingRules,
  instalments: readonly Instalment[],
  decisions: readonly Pick<Decision, "kind" | "date">[],
): Filing[] {
  return instalments.map((instalment) => {
    const { inPlay } = instalment;
    const own = decisions.filter(({ date }) => decidedInstalment(instalments, date) === instalment);
    if (!inPlay) return { end: instalment.end, day: rules.filedOn(instalment, own) };
    const asItGoes = { end: inPlay.lastGame, day: rules.filedOn({ ...instalment, end: inPlay.lastGame }, own) };
    if (!rules.ratesEndedEvents) return asItGoes;
    const { end, day } = awaitedEnd(instalment, instalments);
    const { asItGoesFrom } = inPlay;
    if (asItGoesFrom === null || asItGoesFrom >= day) return { end, day: later(day, asItGoes.day) };
    return { end: earlier(end, asItGoes.end), day: later(asItGoesFrom, asItGoes.day) };
  });
}

/** The end that a waiting instalment waits for. A report that comes in the meantime may state another. */
function awaitedEnd(waiting: Instalment, instalments: readonly Instalment[]): Filing {
  let awaited = { end: waiting.end, day: waiting.end };
  for (const next of instalments.toSorted(compareInstalments)) {
    if (compareInstalments(next, waiting) <= 0 || reportedOn(next) > awaited.day) continue;
    awaited = { end: next.end, day: later(next.end, reportedOn(next)) };
  }
  return awaited;
}
