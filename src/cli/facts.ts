import {
  type Checked,
  type Day,
  type Decision,
  type Facts,
  hasErrors,
  type Player,
  type Problem,
  Refusal,
  warning,
} from "../chess/index.js";
import { readDecisions, readFideList, readRegister, sourceOfFile } from "../formats/index.js";
import {
  dropLaterLists,
  earlierListsOf,
  fillFideRatings,
  joinReports,
  Matcher,
  matchDecisions,
  matchEarlierLists,
  matchEvents,
  offCalendar,
} from "../identity/index.js";
import { checkPlayer, type Rulebook, type Settings } from "../rating/index.js";
import type { Context } from "./context.js";
import { readListFiles } from "./list-files.js";
import { checkEncoding, type ReportFileOptions, readReportFiles } from "./report-files.js";

export interface FactOptions extends ReportFileOptions {
  readonly players?: string;
  readonly decisions?: string;
  readonly lists?: readonly string[];
  readonly opening?: Day;
  readonly fideList?: string;
  readonly distinct?: boolean;
  /** `--match NAME=ID` */
  readonly match?: Readonly<Record<string, string>>;
  readonly output?: string;
}

/** The files that are read beside the reports. */
export function factFiles({ players, decisions, fideList, lists = [] }: FactOptions): (string | undefined)[] {
  return [players, decisions, fideList, ...lists];
}

/** Gathers the problems of several steps, so that one refusal lists all that can be known. */
class Findings {
  private readonly lists: (readonly Problem[])[] = [];

  take<Value>({ value, problems }: Checked<Value>): Value {
    this.lists.push(problems);
    return value;
  }

  /** Stops here if a step so far has failed, since the next ones would build on it. */
  soFar(): Problem[] {
    const problems = this.lists.flat();
    if (hasErrors(problems)) throw new Refusal(problems);
    return problems;
  }
}

/** Reads the register, the reports and the decisions, and says who is who. Throws a Refusal on any error. */
export async function readFacts(
  context: Context,
  paths: readonly string[],
  options: FactOptions,
  rules?: { readonly rulebook: Rulebook; readonly settings: Settings },
): Promise<Checked<Facts>> {
  const { encoding, westernIfUnknown } = options;
  checkEncoding(encoding);
  const text = { encoding, westernIfUnknown, country: rules?.rulebook.federation };
  const findings = new Findings();
  let register: Player[] | null = null;
  if (options.players !== undefined) {
    const file = options.players;
    register = findings.take(
      await readRegister(await sourceOfFile(file), { ...text, speed: rules?.rulebook.fideSpeed }),
    );
    const misfits = register.flatMap(
      (player) => (rules && checkPlayer(rules.rulebook, player, rules.settings.values)) ?? [],
    );
    findings.take({ value: null, problems: misfits.map((problem) => ({ ...problem, file })) });
  }
  let decisions: Decision[] = [];
  if (options.decisions !== undefined)
    decisions = findings.take(await readDecisions(await sourceOfFile(options.decisions), text));
  const listFiles = findings.take(await readListFiles(options.lists ?? [], text));
  const others = [...factFiles(options), options.output];
  const read = await readReportFiles(context, paths, { ...options, ...text }, others);
  // An office would hold such a report for an officer. Here only the user can be asked.
  const isAsked = ({ code }: Problem): boolean =>
    code === "pgn.minutes-or-seconds" && rules?.rulebook.needs?.includes("time-control") === true;
  const reports = findings.take({
    value: read.value,
    problems: read.problems.map((problem) => (isAsked(problem) ? { ...problem, severity: "error" } : problem)),
  });
  findings.soFar();

  const settled = new Map(Object.entries(options.match ?? {}));
  const matched = findings.take(
    matchEvents(
      reports.flatMap(({ events }) => events),
      register,
      { settled },
    ),
  );
  if (decisions.length > 0) decisions = findings.take(matchDecisions(decisions, matched.players));
  findings.soFar();

  let { players } = matched;
  if (options.fideList !== undefined) {
    const only = new Set(players.flatMap(({ fideId }) => fideId ?? []));
    players = fillFideRatings(
      players,
      findings.take(await readFideList(await sourceOfFile(options.fideList), { ...text, only })),
    );
  }
  const events = findings.take(joinReports(matched.events, options));
  if (listFiles.length === 0) return { value: { players, events, decisions }, problems: findings.soFar() };
  const lists = findings.take(matchEarlierLists(listFiles, new Matcher(players)));
  const { opening } = options;
  const calendar = rules?.rulebook.calendar(rules.settings.values);
  const unused =
    opening === undefined
      ? [warning("cli.lists-need-opening")]
      : dropLaterLists(lists, calendar?.inForce(opening) ?? opening);
  if (calendar) unused.push(...offCalendar([...lists.keys()], calendar));
  const earlierLists = findings.take({ value: earlierListsOf(lists, players), problems: unused });
  return { value: { players, events, decisions, earlierLists }, problems: findings.soFar() };
}
