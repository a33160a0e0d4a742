import {
  type ChessEvent,
  formatDay,
  hasErrors,
  isForfeit,
  isPlayed,
  type Problem,
  Refusal,
  secondsFor60Moves,
} from "../../chess/index.js";
import { readTournamentFile, type UndatedEvent } from "../../formats/index.js";
import { problemJson } from "../../json/index.js";
import type { Words } from "../../messages/index.js";
import { decimal } from "../../rating/index.js";
import { type Context, withoutNotes } from "../context.js";
import { readFacts } from "../facts.js";
import { printable, textTable } from "../output/text-table.js";
import { readReportFiles } from "../report-files.js";
import { checkSettings, loadRulebook } from "../rulebooks.js";
import type { RateOptions } from "./rate.js";
import { type Verdict, verdictsOn } from "./verdicts.js";

type InspectOptions = Omit<RateOptions, "rules"> & { readonly rules?: string };

type Inspected = UndatedEvent & Partial<Pick<ChessEvent, "start" | "end">>;

interface Inspection {
  readonly events: readonly { readonly event: Inspected; readonly verdict?: Verdict }[];
  readonly problems: readonly Problem[];
}

export async function inspect(context: Context, paths: readonly string[], given: InspectOptions): Promise<void> {
  const options = { ...given, westernIfUnknown: true };
  const isAlone = options.rules === undefined && options.players === undefined;
  const { events, problems } = isAlone
    ? await inspectAlone(context, paths, options)
    : await inspectAgainst(context, paths, options);
  context.report(problems);
  if (hasErrors(problems)) {
    context.exitCode = 1;
    return;
  }
  const { words } = context;
  if (options.format !== "json")
    return context.io.out(events.map(({ event, verdict }) => eventText(event, verdict, words)).join("\n"));
  context.printJson({
    events: events.map(({ event, verdict }) => ({ ...eventJson(event), ...verdict?.json })),
    warnings: withoutNotes(problems).map((problem) => problemJson(problem, words)),
    notes: problems.filter(({ severity }) => severity === "note").map((problem) => problemJson(problem, words)),
  });
}

/** A TRF with no dates, such as a pairing program's, can't be rated but can still be looked at. */
async function inspectAlone(context: Context, paths: readonly string[], options: InspectOptions): Promise<Inspection> {
  const { value: reports, problems } = await readReportFiles(context, paths, options);
  const isUndated = (problem: Problem): boolean => problem.code === "trf.no-dates";
  const events: { event: Inspected }[] = [];
  for (const { source, events: dated } of reports) {
    for (const event of dated) events.push({ event });
    if (!problems.some((problem) => isUndated(problem) && problem.file === source.name)) continue;
    events.push({ event: (await readTournamentFile(source, options)).value.event });
  }
  return {
    events,
    problems: problems.map((problem) => (isUndated(problem) ? { ...problem, severity: "warning" } : problem)),
  };
}

async function inspectAgainst(
  context: Context,
  paths: readonly string[],
  options: InspectOptions,
): Promise<Inspection> {
  const rulebook = options.rules === undefined ? undefined : await loadRulebook(context, options.rules);
  const rules = rulebook && { rulebook, settings: checkSettings(rulebook, options.set) };
  try {
    const { value: facts, problems } = await readFacts(context, paths, options, rules);
    const { value: verdicts, problems: warnings } = verdictsOn(facts, rulebook, options, context.words);
    return {
      events: facts.events.map(({ event }, index) => ({ event, verdict: verdicts[index]! })),
      problems: [...problems, ...warnings],
    };
  } catch (cause) {
    if (cause instanceof Refusal && cause.constructor === Refusal) return { events: [], problems: cause.problems };
    throw cause;
  }
}

function countsOf({
  games,
  byes,
  rounds,
}: Inspected): Record<"games" | "forfeits" | "byes" | "unfinished", number> & { rounds: number | null } {
  const counts = { games: 0, forfeits: 0, byes: byes.length, unfinished: 0 };
  let lastRound = 0;
  for (const { result, round } of games) {
    counts[isPlayed(result) ? "games" : isForfeit(result) ? "forfeits" : "unfinished"]++;
    lastRound = Math.max(lastRound, round ?? 0);
  }
  return { rounds: rounds ?? (lastRound || null), ...counts };
}

function eventJson(event: Inspected): object {
  const { rounds, ...counts } = countsOf(event);
  return {
    name: event.name,
    start: event.start === undefined ? null : formatDay(event.start),
    end: event.end === undefined ? null : formatDay(event.end),
    rounds,
    system: event.system,
    time_control: event.timeControl?.text ?? null,
    minutes: event.timeControl && secondsFor60Moves(event.timeControl) / 60,
    players: event.entrants.map(({ name, rating, fideId, id, nationalRating }) => ({
      name: name || null,
      rating,
      fide_id: fideId,
      id,
      national_rating: nationalRating,
    })),
    ...counts,
    file: event.file,
  };
}

function eventText(event: Inspected, verdict: Verdict | undefined, words: Words): string {
  const { start, end, timeControl, system } = event;
  const counts = countsOf(event);
  const minutes = timeControl && decimal(secondsFor60Moves(timeControl), 60);
  const facts = Object.entries({
    dates: start === undefined || end === undefined ? null : `${formatDay(start)} – ${formatDay(end)}`,
    system: system && words.text(`system.${system}`),
    time_control: timeControl && words.text("inspect.time-control", { text: timeControl.text, minutes: minutes! }),
    players: event.entrants.length,
    ...counts,
    unfinished: counts.unfinished || undefined,
  }).filter(([, value]) => value !== undefined);
  const width = Math.max(...facts.map(([name]) => words.column(name).length));
  const summary = facts.map(
    ([name, value]) => `  ${words.column(name).padEnd(width)}  ${value ?? words.text("inspect.not-given")}`,
  );
  const players = textTable(
    ["name", "id", "fide_id", "rating"].map((column) => words.column(column)),
    event.entrants.map(({ name, id, fideId, rating }) => [name, id, fideId, rating]),
    "  ",
  );
  const findings = verdict?.lines.map((line) => `  ${line}\n`).join("");
  return [`${printable([event.name, ...summary].join("\n"))}\n`, players, findings && printable(findings)]
    .filter(Boolean)
    .join("\n");
}
