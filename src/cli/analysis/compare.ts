import { type Comparison, type Contender, compare, rivalOf } from "../../analysis/index.js";
import { type Day, error, type Facts, message, type Problem } from "../../chess/index.js";
import type { Words } from "../../messages/index.js";
import type { SettingTexts } from "../../rating/index.js";
import { type Context, UsageError, withoutNotes } from "../context.js";
import type { FactOptions } from "../facts.js";
import type { OfficeOptions } from "../office/options.js";
import { checkOutput, deliver } from "../output/destination.js";
import { startProgress } from "../progress.js";
import { checkSettings, loadRulebook } from "../rulebooks.js";
import { comparisonJson } from "./report/json.js";
import { present } from "./report/present.js";
import { reportText } from "./report/text.js";

type ReportFormat = "table" | "json" | "html";

export interface CompareOptions extends FactOptions, Pick<OfficeOptions, "db" | "pool" | "rulebook"> {
  readonly rules?: string;
  readonly set?: SettingTexts;
  readonly against?: string;
  readonly againstSet?: SettingTexts;
  readonly opening?: Day;
  readonly on?: Day;
  readonly top: number;
  readonly format?: ReportFormat;
}

/** The facts, and the rules that the others are compared with. */
interface Ground {
  readonly base: Contender;
  readonly against: Contender;
  readonly facts: Facts;
  readonly opening: Day | null;
  readonly problems: readonly Problem[];
}

/** An office has its own answer to each of these. */
const FILE_OPTIONS = {
  rules: "--rules",
  set: "--set",
  players: "--players",
  decisions: "--decisions",
  lists: "--lists",
  opening: "--opening",
  event: "--event",
  match: "--match",
  fideList: "--fide-list",
  encoding: "--encoding",
} satisfies Partial<Record<keyof CompareOptions, string>>;

const GAMES_FOR_PROGRESS = 100_000;

export async function compareRules(context: Context, paths: readonly string[], options: CompareOptions): Promise<void> {
  if (options.against === undefined && options.againstSet === undefined) {
    throw new UsageError(error("compare.against-what"));
  }
  const ground = paths.length > 0 ? fromFiles(context, paths, options) : fromOffice(context, options);
  const { base, against, facts, opening, problems } = await ground;

  const games = facts.events.reduce((sum, { event }) => sum + event.games.length, 0);
  const progress = await startProgress(context, message("progress.replaying"), 1, games >= GAMES_FOR_PROGRESS);
  let comparison: Comparison;
  try {
    comparison = compare(facts, { base, against }, { opening, on: options.on, onProgress: progress.update });
  } finally {
    progress.stop();
  }
  const warnings = withoutNotes([...comparison.caveats, ...problems, ...comparison.warnings]);
  context.report(warnings);
  await deliver(context, { output: options.output }, await render(comparison, warnings, options, context.words));
}

async function rivalFor(context: Context, base: Contender, options: CompareOptions): Promise<Contender> {
  const rulebook = options.against === undefined ? base.rulebook : await loadRulebook(context, options.against);
  const rival = rivalOf(base, rulebook, options.againstSet ?? {});
  checkSettings(rulebook, rival.settings);
  return rival;
}

async function fromFiles(context: Context, paths: readonly string[], options: CompareOptions): Promise<Ground> {
  if (options.db !== undefined || options.pool !== undefined) throw new UsageError(error("compare.files-or-office"));
  if (options.rules === undefined) throw new UsageError(error("compare.needs-rules"));
  const rulebook = await loadRulebook(context, options.rules);
  const settings = checkSettings(rulebook, options.set);
  const base = { rulebook, settings: settings.texts, changes: [] };
  const against = await rivalFor(context, base, options);
  const { factFiles, readFacts } = await import("../facts.js");
  await checkOutput({ output: options.output }, [...paths, ...factFiles(options)]);
  const { value: facts, problems } = await readFacts(context, paths, options, { rulebook, settings });
  return { base, against, facts, opening: options.opening ?? null, problems };
}

async function fromOffice(context: Context, options: CompareOptions): Promise<Ground> {
  const misplaced = Object.entries(FILE_OPTIONS).flatMap(([name, flag]) => (name in options ? flag : []));
  if (misplaced.length > 0) throw new UsageError(error("compare.needs-reports", { options: misplaced }));
  const { withOffice } = await import("../office/session.js");
  const { factsOfPool, getPool, rulebookOf } = await import("../../office/index.js");
  return withOffice(context, { ...options, format: undefined }, async (office) => {
    const rulebook = rulebookOf(office, await getPool(office, options.pool));
    const { facts, settings, changes, opening } = await factsOfPool(office, options.pool);
    const base = { rulebook, settings, changes };
    return { base, against: await rivalFor(context, base, options), facts, opening, problems: [] };
  });
}

function formatOf({ format, output = "" }: CompareOptions): ReportFormat {
  if (format) return format;
  if (/\.html?$/i.test(output)) return "html";
  return /\.json$/i.test(output) ? "json" : "table";
}

async function render(
  comparison: Comparison,
  warnings: readonly Problem[],
  options: CompareOptions,
  words: Words,
): Promise<string> {
  const format = formatOf(options);
  if (format === "json") return comparisonJson(comparison, warnings, words);
  const report = present(comparison, options.top, words);
  return format === "table"
    ? reportText(report)
    : (await import("./report/html.js")).reportHtml(report, comparison, words);
}
