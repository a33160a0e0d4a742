// With no officer to ask: reports of one event are joined, so that each game is rated once.
import {
  type Checked,
  type ChessEvent,
  compareEvents,
  createEvent,
  type Day,
  error,
  groupBy,
  inPlayOf,
  later,
  type MatchedEvent,
  type Message,
  message,
  note,
  warning,
} from "../chess/index.js";
import { type AlikeEvents, findAlikeEvents } from "./alike-events.js";
import { withInstalment } from "./amendments.js";
import { compareReport } from "./comparison.js";
import { withCorrection } from "./corrections.js";
import { describeDetail, describeGames, describeRatings, differingDetails } from "./differences.js";
import { comparePlaces, Findings } from "./doubts.js";
import {
  asReported,
  assemble,
  datedPart,
  gamesWithParts,
  instalmentsOf,
  type Part,
  supersededIn,
  type WholeEvent,
} from "./whole-event.js";

export interface JoinOptions {
  /** Only reports with one name and start are one event, however alike others look. */
  readonly distinct?: boolean | undefined;
}

function describe({ name, file, line }: ChessEvent): Message {
  if (file === null) return message("identity.event", { name });
  return message("identity.event-at", { name, place: line === null ? file : `${file}:${line}` });
}

/** Reports have no ids here. */
const ANY_REPORT = 0;

function wholeOf({ event, players }: MatchedEvent): WholeEvent {
  return asReported(event, Array.from(players), ANY_REPORT);
}

/** The earliest reported first, and those that don't say when last. Of those of one day, the fullest. */
function inOrderOfArrival({ event: a }: MatchedEvent, { event: b }: MatchedEvent): number {
  const day = ({ reported }: ChessEvent): number => reported ?? Number.MAX_SAFE_INTEGER;
  return day(a) - day(b) || b.games.length - a.games.length || compareEvents(a, b) || comparePlaces(a, b);
}

/** A later report under the same name corrects an earlier one. Of any others that differ, either may be right. */
function join(known: WholeEvent, matched: MatchedEvent, findings: Findings): WholeEvent {
  const report = wholeOf(matched);
  const [ours, theirs] = [known.event, report.event];
  const comparison = compareReport(known, report);
  const isTwin = comparison.added.length + comparison.missing.length === 0;
  const details = differingDetails(ours, theirs, isTwin).filter((detail) => detail !== "name");
  const [difference] = [
    ...describeGames(ours, theirs, comparison),
    ...details.filter((detail) => ours[detail] !== null).map((detail) => describeDetail(ours, theirs, detail)),
    ...(isTwin ? describeRatings(known, theirs, comparison) : []),
  ];
  const values = { copy: describe(theirs), kept: describe(ours) };
  const subject = JSON.stringify(values);
  const isLater = ours.reported !== null && theirs.reported !== null && theirs.reported > ours.reported;
  if (difference && isLater && ours.name === theirs.name && ours.start === theirs.start) {
    findings.add(subject, warning("identity.corrected", { ...values, difference }, theirs));
    return withCorrection(
      known,
      report,
      { ...comparison, omitted: [] },
      { replaces: null, redates: false, grows: true },
    );
  }
  const count = comparison.twins.size;
  if (difference) findings.add(subject, error("identity.reports-differ", { ...values, difference }, theirs));
  else if (isTwin) findings.add(subject, warning("identity.copy-dropped", values, theirs));
  else findings.add(subject, (count > 0 ? warning : note)("identity.joined", { ...values, count }, theirs));
  const blanks = details.filter((detail) => ours[detail] === null).map((detail) => [detail, theirs[detail]]);
  const name = theirs.games.length > ours.games.length ? theirs.name : ours.name;
  const event = createEvent({ ...ours, ...Object.fromEntries(blanks), name });
  return withInstalment({ ...known, event }, report, comparison);
}

/** Games that share a date of reporting are one instalment. An unfinished game is of no interest once it has a result. */
function byDateOfReporting(whole: WholeEvent): WholeEvent {
  const parts = new Map<Day | null, Part>();
  for (const part of whole.parts)
    parts.set(part.reported, datedPart({ ...part, end: later(part.end, parts.get(part.reported)?.end ?? part.end) }));
  const games = gamesWithParts(whole);
  const isSuperseded = supersededIn(games, whole.parts);
  const kept = games
    .filter((game) => !isSuperseded(game))
    .map((game) => ({ ...game, part: parts.get(game.part.reported)! }));
  return assemble({ ...whole, parts: [...parts.values()] }, kept);
}

/** The positions of the reports of each event that has several, under the lowest. */
function groupsOf(links: readonly AlikeEvents[]): Map<number, number[]> {
  const parents = new Map<number, number>();
  const rootOf = (position: number): number => {
    const parent = parents.get(position) ?? position;
    return parents.set(position, parent === position ? parent : rootOf(parent)).get(position)!;
  };
  for (const { first, second } of links) {
    const roots = [rootOf(first), rootOf(second)];
    parents.set(Math.max(...roots), Math.min(...roots));
  }
  return groupBy([...parents.keys()], rootOf);
}

/** Gives the engine's events: one for each instalment. It refuses reports that may be one event and differ. */
export function joinReports(reports: readonly MatchedEvent[], { distinct }: JoinOptions = {}): Checked<MatchedEvent[]> {
  const findings = new Findings();
  const alike = findAlikeEvents(reports).filter(({ kinship }) => kinship === "same" || !distinct);
  const groups = groupsOf(alike.filter(({ kinship }) => kinship === "same" || kinship === "overlap"));
  const groupOf = new Map([...groups].flatMap(([root, positions]) => positions.map((position) => [position, root])));
  const both = (first: MatchedEvent, second: MatchedEvent) => {
    const [kept, copy] = [first.event, second.event].sort((a, b) => compareEvents(a, b) || comparePlaces(a, b));
    const values = { kept: describe(kept!), copy: describe(copy!) };
    return { values, place: copy!, subject: JSON.stringify(values) };
  };
  for (const { first, second, kinship } of alike) {
    if (kinship === "section" || (groupOf.get(first) ?? first) === (groupOf.get(second) ?? second)) continue;
    const { values, place, subject } = both(reports[first]!, reports[second]!);
    if (kinship === "slip") findings.add(subject, error("identity.slip", values, place));
    else
      findings.add(subject, warning(kinship === "fringe" ? "identity.games-in-both" : "identity.echo", values, place));
  }

  const value = reports.flatMap((report, position): MatchedEvent | MatchedEvent[] => {
    if (!groupOf.has(position)) {
      return report.event.parts || inPlayOf(report.event) ? instalmentsOf(wholeOf(report), position) : report;
    }
    const [first, ...rest] =
      groups
        .get(position)
        ?.map((at) => reports[at]!)
        .sort(inOrderOfArrival) ?? [];
    if (!first) return [];
    const [a, b] =
      [...groupBy([first, ...rest], ({ event }) => event.file ?? event).values()].find(({ length }) => length > 1) ??
      [];
    if (a && b) {
      const { values, place, subject } = both(a, b);
      const other = describe([first, ...rest].find(({ event }) => event.file !== a.event.file)!.event);
      findings.add(subject, error("identity.in-one-elsewhere", { ...values, other }, place));
      return [];
    }
    const whole = rest.reduce<WholeEvent>((known, next) => join(known, next, findings), wholeOf(first));
    return instalmentsOf(byDateOfReporting(whole), position);
  });
  return { value, problems: findings.list() };
}
