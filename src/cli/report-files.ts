import { readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import {
  type Checked,
  type ChessEvent,
  type EventDetails,
  error,
  message,
  type Problem,
  Refusal,
  warning,
} from "../chess/index.js";
import {
  isKnownEncoding,
  parseEventOptions,
  readReport,
  type Source,
  sourceOfFile,
  type TextOptions,
} from "../formats/index.js";
import { type Context, UsageError } from "./context.js";
import { startProgress } from "./progress.js";

export interface ReportFileOptions extends TextOptions {
  /** `--event NAME=VALUE` */
  readonly event?: readonly string[];
}

export interface ReportFile {
  readonly source: Source;
  readonly events: readonly ChessEvent[];
}

interface FoundFile {
  readonly path: string;
  readonly inFolder: boolean;
}

const REPORT_ENDING = /\.(trf\w*|tab|txt|pgn|csv|tsv|xlsx?|ods)$/i;
/** Hidden files, and the locks that spreadsheet programs leave beside an open one. */
const NOT_A_DOCUMENT = /^(\.|~\$)/;
const OTHER_TABLES = new Set(["report.is-register", "report.is-decisions", "report.download-has-no-games"]);
const BYTES_WORTH_A_BAR = 20_000_000;

export function checkEncoding(encoding: string | undefined): void {
  if (encoding !== undefined && !isKnownEncoding(encoding))
    throw new UsageError(error("cli.unknown-encoding", { encoding }));
}

export function eventDetailsOf({ event = [] }: ReportFileOptions): Partial<EventDetails> {
  if (event.length === 0) return {};
  const { value, problems } = parseEventOptions(event);
  if (problems.length > 0) throw new UsageError(problems);
  return value;
}

/** Reads files and folders of reports, each file once. `others` are files that serve another purpose. */
export async function readReportFiles(
  context: Context,
  paths: readonly string[],
  options: ReportFileOptions,
  others: readonly (string | undefined)[] = [],
): Promise<Checked<ReportFile[]>> {
  checkEncoding(options.encoding);
  const event = eventDetailsOf(options);
  let problems: Problem[] = [];
  const sources: { source: Source; inFolder: boolean }[] = [];
  for (const { path, inFolder } of await findFiles(paths, others, problems)) {
    try {
      sources.push({ source: await sourceOfFile(path), inFolder });
    } catch (cause) {
      if (!(cause instanceof Refusal)) throw cause;
      problems.push(...cause.problems);
    }
  }

  const total = sources.reduce((bytes, { source }) => bytes + source.size, 0);
  const progress = await startProgress(context, message("progress.reading"), total, total > BYTES_WORTH_A_BAR);
  const reports: ReportFile[] = [];
  const found: (readonly Problem[])[] = [problems];
  let done = 0;
  for (const { source, inFolder } of sources) {
    const onProgress = (bytes: number): void => progress.update(done + bytes);
    const report = await readReport(source, { ...options, event, onProgress });
    done += source.size;
    const isOtherTable = report.problems.some(({ code }) => OTHER_TABLES.has(code));
    const isOtherDocument =
      report.value.length === 0 &&
      !REPORT_ENDING.test(source.name) &&
      report.problems.every(({ line }) => !line || line === 1);
    if (inFolder && (isOtherTable || isOtherDocument))
      found.push([warning("cli.file-skipped", {}, { file: source.name })]);
    else {
      reports.push({ source, events: report.value });
      found.push(report.problems);
    }
  }
  progress.stop();
  problems = found.flat();
  if (reports.length === 0 && !problems.some(({ severity }) => severity === "error"))
    problems.push(error("cli.no-reports", { paths }));
  return { value: reports, problems };
}

async function findFiles(
  paths: readonly string[],
  others: readonly (string | undefined)[],
  problems: Problem[],
): Promise<FoundFile[]> {
  const real = (path: string): Promise<string> => realpath(path).catch(() => path);
  const taken = new Set(await Promise.all(others.flatMap((path) => (path === undefined ? [] : real(path)))));
  const seen = new Set<string>();
  const files: FoundFile[] = [];

  async function visit(path: string, inFolder: boolean): Promise<void> {
    const identity = await real(path);
    const isFolder = (await stat(path).catch(() => null))?.isDirectory();
    if (inFolder && taken.has(identity)) return;
    if (seen.has(identity)) {
      if (!isFolder) problems.push(warning("cli.file-twice", {}, { file: path }));
      return;
    }
    seen.add(identity);
    if (!isFolder) files.push({ path, inFolder });
    else
      for (const name of (await readdir(path)).sort())
        if (!NOT_A_DOCUMENT.test(name)) await visit(join(path, name), true);
  }

  for (const path of paths) await visit(path, false);
  return files;
}
