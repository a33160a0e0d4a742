import { runInNewContext } from "node:vm";
import { gunzipSync } from "node:zlib";
import {
  type Bundle,
  type Difference,
  jsonByLines,
  LARGEST_AGE_EFFECT,
  LARGEST_BUNDLE,
  LARGEST_EXPANSION,
  MEGABYTE,
  readBundle,
  rulebookOfBundle,
  verifyBundle,
} from "../../analysis/index.js";
import { error, formatDay, message, type Problem, Refusal, warning } from "../../chess/index.js";
import { bytesOf, sourceOfFile } from "../../formats/source.js";
import { problemJson } from "../../json/index.js";
import type { Words } from "../../messages/index.js";
import type { Cell, Rulebook } from "../../rating/index.js";
import { type Context, EXIT } from "../context.js";
import type { OutputOptions } from "../options.js";
import { textTable } from "../output/text-table.js";
import { startProgress } from "../progress.js";
import { loadRulebook } from "../rulebooks.js";

export interface VerifyOptions extends Pick<OutputOptions, "format"> {
  readonly rules?: string;
}

/** An honest bundle takes a small part of this. */
const TIME_LIMIT = { seconds: 15, secondsPerMegabyte: 1 };
const BYTES_FOR_PROGRESS = 5 * MEGABYTE;

export async function verify(context: Context, file: string, options: VerifyOptions): Promise<void> {
  const given = options.rules === undefined ? undefined : await loadRulebook(context, options.rules);
  try {
    const json = unpacked(await packedBytes(file));
    const seconds = TIME_LIMIT.seconds + Math.floor((TIME_LIMIT.secondsPerMegabyte * json.length) / MEGABYTE);
    const bundle = readBundle(json);
    const rulebook = rulebookOfBundle(bundle, given);
    const warnings = [...versionWarnings(bundle, rulebook, file), ...ageWarnings(bundle, file)];
    context.report(warnings);

    const first = bundle.opening ?? bundle.list;
    const isLong = json.length >= BYTES_FOR_PROGRESS;
    const progress = await startProgress(context, message("progress.replaying"), bundle.list - first, isLong);
    let differences: Difference[];
    try {
      differences = within(seconds, () => verifyBundle(rulebook, bundle, (date) => progress.update(date - first)));
    } finally {
      progress.stop();
    }
    if (options.format === "json") context.io.out(verdictJson(bundle, rulebook, differences, warnings, context.words));
    else printVerdict(context, bundle, differences);
    if (differences.length > 0) context.exitCode = EXIT.refused;
  } catch (cause) {
    throw cause instanceof Refusal ? new Refusal(cause.problems.map((problem) => ({ ...problem, file }))) : cause;
  }
}

async function packedBytes(file: string): Promise<Uint8Array> {
  const source = await sourceOfFile(file);
  if (source.size > LARGEST_BUNDLE)
    throw new Refusal(error("bundle.too-large", { megabytes: LARGEST_BUNDLE / MEGABYTE }));
  return bytesOf(source);
}

/** By gzip's first bytes and not by the name, since a browser may unpack a download and keep its name. */
function unpacked(bytes: Uint8Array): Uint8Array {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: Math.min(LARGEST_BUNDLE, LARGEST_EXPANSION * bytes.length) });
  } catch (cause) {
    throw new Refusal(
      (cause as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE"
        ? error("bundle.expands-too-far", { megabytes: LARGEST_BUNDLE / MEGABYTE, times: LARGEST_EXPANSION })
        : error("bundle.broken-gzip"),
    );
  }
}

/** Well-formed facts can still be shaped to keep a rulebook busy for days. Only `vm` can stop work that never yields. */
export function within<Result>(seconds: number, work: () => Result): Result {
  try {
    return runInNewContext("work()", { work }, { timeout: 1000 * seconds });
  } catch (cause) {
    const isLate = (cause as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    throw isLate ? new Refusal(error("bundle.too-slow", { seconds })) : cause;
  }
}

function versionWarnings({ rules, rulesVersion: made }: Bundle, { version }: Rulebook, file: string): Problem[] {
  return made === version ? [] : [warning("bundle.other-version", { rules, made, version }, { file })];
}

function ageWarnings({ ageEffects }: Bundle, file: string): Problem[] {
  const count = ageEffects?.size ?? 0;
  return count === 0 ? [] : [warning("bundle.age-effects", { count, most: LARGEST_AGE_EFFECT }, { file })];
}

function printVerdict(context: Context, bundle: Bundle, differences: readonly Difference[]): void {
  const { words } = context;
  const { pool, edition, rules, rows, facts } = bundle;
  const games = facts.events.reduce((sum, { event }) => sum + event.games.length, 0);
  const date = formatDay(bundle.list);
  context.print(message("verify.heading", { pool, date, edition, rules, events: facts.events.length, games }));
  if (bundle.carried?.size) context.print(message("verify.carried", { count: bundle.carried.size }));
  if (differences.length === 0) {
    context.print(message("verify.agrees", { count: rows.length }));
    return;
  }
  context.print(message("verify.differs", { count: differences.length }));
  const shown = (cell: Cell | undefined): string =>
    cell === undefined ? words.text("verify.no-such-column") : cell === null ? "-" : String(cell);
  const lines = differences.flatMap(({ id, name, kind, cells }) =>
    kind === "changed"
      ? cells.map(({ column, published, computed }) => [
          id,
          name,
          words.column(column),
          shown(published),
          shown(computed),
        ])
      : [[id, name, words.text(`verify.${kind}`)]],
  );
  const header = ["id", "name", "differs", "in_bundle", "computed"].map((column) => words.column(column));
  context.io.out(`\n${textTable(header, lines)}`);
}

function verdictJson(
  bundle: Bundle,
  rulebook: Rulebook,
  differences: readonly Difference[],
  warnings: readonly Problem[],
  words: Words,
): string {
  return jsonByLines({
    verified: differences.length === 0,
    pool: bundle.pool,
    date: formatDay(bundle.list),
    edition: bundle.edition,
    rules: bundle.rules,
    rules_version: bundle.rulesVersion,
    checked_with_version: rulebook.version,
    rows: bundle.rows.length,
    differences,
    warnings: warnings.map((problem) => problemJson(problem, words)),
  });
}
