// How a report corrects an event.
import { type ChessEvent, createEvent, type Game, later } from "../chess/index.js";
import { Entry, joined, spanOf, withoutUnpaired } from "./amendments.js";
import type { Comparison } from "./comparison.js";
import {
  assemble,
  boardOf,
  datedPart,
  gamesWithParts,
  type Part,
  type PartGame,
  type WholeEvent,
} from "./whole-event.js";

export interface Correction {
  /** The report whose place it takes. Without one, it corrects only the rounds that it gives. */
  readonly replaces: number | null;
  /** Whether it says when it was reported, and that is meant to correct the date. */
  readonly redates: boolean;
  /** Whether every new game is a new result, as in a league, and none was just left out before. */
  readonly grows: boolean;
}

/** The known games that a correction takes out. */
export function droppedBy(known: WholeEvent<unknown>, comparison: Comparison, { replaces }: Correction): number[] {
  if (replaces === null) return [...comparison.omitted];
  const games = gamesWithParts(known);
  return comparison.missing.filter((index) => games[index]!.part.report === replaces);
}

/** The details that a report gives, over those that were known. */
function detailsAfter(known: ChessEvent, report: ChessEvent): ChessEvent {
  return { ...known, ...Object.fromEntries(Object.entries(report).filter(([, value]) => value !== null)) };
}

/** The parts that stated the same end as `ending` get the report's, and `reporting` gets its date of reporting. */
function withDates(
  parts: readonly Part[],
  report: ChessEvent,
  { ending, reporting }: Record<"ending" | "reporting", Part | null>,
): Map<Part, Part> {
  return new Map(
    parts.map((part) => {
      const end = part.end === ending?.end ? report.end : part.end;
      const reported = part === reporting ? report.reported : part.reported;
      return [part, end === part.end && reported === part.reported ? part : datedPart({ ...part, end, reported })];
    }),
  );
}

/**
 * Takes the report's word for every game that it gives. A corrected game stays in its part, and so does one that
 * was left out of a finished event. Results that have come in since make a new part.
 */
export function withCorrection<Who>(
  known: WholeEvent<Who>,
  report: WholeEvent<Who>,
  comparison: Comparison,
  correction: Correction,
): WholeEvent<Who> {
  const entry = new Entry(known, report, comparison);
  const [old, given] = [gamesWithParts(known), gamesWithParts(report)];
  const dropped = new Set(droppedBy(known, comparison, correction));
  const isWhole = comparison.missing.length === dropped.size;
  const host = known.parts.findLast((part) => part.report === correction.replaces) ?? known.parts.at(-1)!;
  const awaited = new Set(old.filter(({ result }) => result === "*").map(boardOf));
  const rounds = new Set(old.map(({ round }) => round));
  // A file with a start and no other date says nothing of when it ends, as a correspondence section's often does.
  const isOpenEnded = ({ date, round }: Game): boolean =>
    date === null &&
    report.event.end === report.event.start &&
    (report.event.timeControl === null || round === null || !rounds.has(round));
  const isNew = (game: Game): boolean =>
    correction.grows ||
    host.lastGame !== null ||
    report.parts.length > 1 ||
    awaited.has(boardOf(game)) ||
    isOpenEnded(game) ||
    (game.date ?? report.event.end) > host.end;
  const added = comparison.added.map((index) => entry.game(given[index]!, given[index]!.part));
  const fresh = new Set(added.filter(isNew).map(({ part }) => part));
  const isGrown = fresh.size > 0;

  const isOwn = [...comparison.twins.values()].every((index) => old[index]!.part.report === host.report);
  const setsDates = !isGrown && (isWhole || correction.replaces !== null);
  const dated = withDates(known.parts, report.event, {
    ending: setsDates ? (isWhole ? known.parts.at(-1)! : host) : null,
    reporting: setsDates && isOwn && correction.redates ? host : null,
  });
  const parts = [...dated.values(), ...fresh];
  const details = detailsAfter(known.event, report.event);
  // A report that gives all there is takes its place as it stands, with its own order of entrants.
  if (isWhole && !isGrown && isOwn && (known.parts.length === 1 || report.parts.length > 1)) {
    const event = { ...details, byes: report.event.byes };
    if (report.parts.length > 1) return { ...report, event: createEvent(event) };
    return assemble(
      { event, players: report.players, parts },
      given.map((game) => ({ ...game, part: parts[0]! })),
    );
  }

  const twins = new Map(Array.from(comparison.twins, ([index, twin]) => [twin, index]));
  const changed = new Set(comparison.changed);
  const kept = old.flatMap((game, index): PartGame | [] => {
    const [part, twin] = [dated.get(game.part)!, twins.get(index)];
    if (dropped.has(index)) return [];
    // A grown report prints the ratings of its own day, which are not those of the earlier games.
    if (twin === undefined || (isGrown && !changed.has(twin))) return { ...game, part };
    const corrected = entry.game(given[twin]!, part);
    return { ...corrected, date: corrected.date ?? game.date, round: corrected.round ?? game.round };
  });
  const placed = added.map((game) => (isNew(game) ? game : { ...game, part: dated.get(host)! }));
  const { name, start } = isWhole || correction.replaces !== null ? report.event : known.event;
  const span = spanOf(known.event, report.event, isWhole);
  const end = isWhole ? span.end : parts.map((part) => part.end).reduce(later);
  const event = { ...details, ...span, name, start: isWhole ? start : span.start, end, byes: known.event.byes };
  return withoutUnpaired(joined({ ...known, event, parts }, entry, [...kept, ...placed]), known.event);
}
