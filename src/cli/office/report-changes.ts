import { type Day, error, formatDay, message, Refusal } from "../../chess/index.js";
import { bytesOf, parseResult } from "../../formats/index.js";
import { RECEIPT_DAYS, under } from "../../json/index.js";
import {
  type Answer,
  addReports,
  type CheckedReport,
  checkReports,
  checkSettlement,
  completeDuties,
  type GameEdit,
  getCountry,
  getReportFile,
  type Office,
  type Receipt,
  replaceReport,
  type Settlement,
  type Strangers,
  type Submission,
  settleReport,
  withdrawReport,
} from "../../office/index.js";
import { type Context, UsageError } from "../context.js";
import { eventDetailsOf, type ReportFileOptions, readReportFiles } from "../report-files.js";
import type { OfficeOptions } from "./options.js";
import { respond } from "./print.js";
import { printChecks, printOpen, printReceipts, warnOfReceipts } from "./receipts.js";
import { withOffice } from "./session.js";

interface IntakeOptions extends OfficeOptions, ReportFileOptions {
  readonly reported?: Day;
  readonly history?: boolean;
  readonly calendar?: number;
  readonly dryRun?: boolean;
  readonly anyway?: boolean;
  readonly asItGoes?: boolean;
  readonly distinct?: boolean;
  readonly guests?: boolean;
  readonly newMembers?: boolean;
  readonly withRatings?: boolean;
}

interface SettleOptions extends IntakeOptions, Pick<Settlement, "confirm" | "reject" | "replaces" | "partOf"> {
  readonly roundDate?: Settlement["roundDates"];
  readonly match?: Readonly<Record<string, string>>;
}

function strangersOf({ guests, newMembers, withRatings }: IntakeOptions): Strangers {
  if (guests) return { strangers: "guests", withRatings };
  return { strangers: newMembers ? "members" : undefined, withRatings };
}

async function readSubmissions(
  context: Context,
  office: Office,
  paths: readonly string[],
  options: IntakeOptions,
): Promise<Submission[]> {
  const read = await readReportFiles(context, paths, { ...options, country: await getCountry(office) }, [
    office.database.label,
  ]);
  const submissions: Submission[] = [];
  for (const { source, events } of context.accept(read)) {
    submissions.push({ file: { name: source.name, bytes: await bytesOf(source) }, events });
  }
  return submissions;
}

function tell(
  context: Context,
  options: OfficeOptions,
  data: readonly Receipt[] | (Receipt & { released?: readonly Receipt[] }),
  receipts: readonly Receipt[],
): void {
  respond(context, options, data, () => printReceipts(context, receipts), [
    ...RECEIPT_DAYS,
    ...under("released", RECEIPT_DAYS),
  ]);
  warnOfReceipts(context, receipts);
}

function tellChecked(
  context: Context,
  options: OfficeOptions,
  data: CheckedReport | readonly CheckedReport[],
  reports: readonly CheckedReport[],
): void {
  respond(context, options, data, () => printChecks(context, reports), RECEIPT_DAYS);
  context.tell(message("desk.only-checked"));
}

export function add(context: Context, paths: readonly string[], options: IntakeOptions): Promise<void> {
  return withOffice(context, options, async (office, actor) => {
    const { reported, history, distinct, asItGoes, pool } = options;
    // As one of the event's details, the date gets the checks that a report's own would.
    const event = [...(reported === undefined ? [] : [`reported=${formatDay(reported)}`]), ...(options.event ?? [])];
    const submissions = await readSubmissions(context, office, paths, { ...options, event });
    const intake = {
      from: "officer",
      ...strangersOf(options),
      history,
      distinct,
      asItGoes,
      pools: pool?.split(","),
      registration: options.calendar,
    } as const;
    if (options.dryRun) {
      const checked = await checkReports(office, actor, submissions, intake);
      return tellChecked(context, options, checked, checked);
    }
    const receipts = await addReports(office, actor, submissions, intake);
    tell(context, options, receipts, receipts);
  });
}

export function replace(context: Context, id: number, path: string, options: IntakeOptions): Promise<void> {
  return withOffice(context, options, async (office, actor) => {
    const [submission, ...more] = await readSubmissions(context, office, [path], options);
    if (more.length > 0) throw new Refusal(error("desk.one-file", {}, { file: path }));
    const { reported, distinct, anyway } = options;
    const intake = { ...strangersOf(options), reported, distinct, anyway };
    if (options.dryRun) {
      const checked = await checkReports(office, actor, [submission!], { ...intake, from: "officer", corrects: id });
      return tellChecked(context, options, checked[0]!, checked);
    }
    const receipt = await replaceReport(office, actor, id, submission!, intake);
    tell(context, options, receipt, [receipt]);
    if (receipt.id !== id) context.tell(message("desk.correction-held", { id: String(id), held: String(receipt.id) }));
  });
}

export async function withdraw(context: Context, id: number, options: OfficeOptions): Promise<void> {
  const receipt = await withOffice(context, options, (office, actor) =>
    withdrawReport(office, actor, id, options.pool),
  );
  tell(context, options, receipt, [receipt, ...receipt.released]);
}

function answerOf([reference, who]: [string, string]): Answer {
  const entrant = /^\d{1,4}$/.test(reference) ? Number(reference) - 1 : reference;
  if (who === "guest") return { entrant, is: "guest" };
  if (who === "new" || who.startsWith("new:")) return { entrant, is: "new", id: who.slice("new:".length) || undefined };
  return { entrant, is: "member", player: who };
}

export function settle(context: Context, id: number, options: SettleOptions): Promise<void> {
  const { match = {}, confirm, reject, replaces, partOf, roundDate, event, guests, newMembers } = options;
  const settlement = {
    ...strangersOf(options),
    answers: Object.entries(match).map(answerOf),
    confirm,
    reject,
    replaces,
    partOf,
    roundDates: roundDate,
    details: eventDetailsOf(options),
  };
  return withOffice(context, options, async (office, actor) => {
    const answers = [options.match, confirm, reject, replaces, partOf, roundDate, event, guests, newMembers];
    const file = answers.every((given) => given === undefined) ? await getReportFile(office, id) : null;
    // A report that was held for a date in the future needs no answer once that has come.
    if (file && (file.state !== "held" || file.open.length > 0)) {
      if (options.format !== "json") printOpen(context, id, file.open);
      throw new Refusal(error("desk.nothing-to-settle", { id: String(id), count: file.open.length }));
    }
    const settled = await (options.dryRun ? checkSettlement : settleReport)(office, actor, id, settlement);
    tell(context, options, { ...settled.receipt, released: settled.released }, [settled.receipt, ...settled.released]);
    if (options.dryRun) context.tell(message("desk.only-checked"));
  });
}

interface CorrectOptions extends SettleOptions, Pick<GameEdit, "white" | "black" | "remove"> {
  readonly game?: number;
  readonly result?: string;
  readonly date?: Day;
  readonly round?: number;
}

function gameEditsOf({ game, white, black, remove, date, round, result: written }: CorrectOptions): GameEdit[] {
  const isEdited = [white, black, remove, date, round, written].some((given) => given !== undefined);
  if (isEdited !== (game !== undefined)) throw new UsageError(error("desk.which-game"));
  if (game === undefined) return [];
  const result = written === undefined ? undefined : parseResult(written);
  if (result === null) throw new UsageError(error("desk.not-a-result", { text: written! }));
  return [
    {
      game: game - 1,
      white,
      black,
      remove,
      ...(result && { result }),
      ...(date !== undefined && { date }),
      ...(round && { round }),
    },
  ];
}

export async function correct(context: Context, id: number, options: CorrectOptions): Promise<void> {
  const { event, roundDate, asItGoes } = options;
  const games = gameEditsOf(options);
  if ([event, roundDate, asItGoes, games[0]].every((given) => given === undefined))
    throw new UsageError(error("desk.nothing-to-correct", { id: String(id) }));
  const edit = { games, roundDates: roundDate, asItGoes, details: eventDetailsOf(options) };
  const { receipt, released } = await withOffice(context, options, (office, actor) =>
    settleReport(office, actor, id, edit),
  );
  tell(context, options, { ...receipt, released }, [receipt, ...released]);
}

export async function done(context: Context, id: number, options: OfficeOptions): Promise<void> {
  const duties = await withOffice(context, options, (office, actor) => completeDuties(office, actor, id));
  respond(context, options, duties, () => context.print(message("desk.duties-done", { id: String(id) })), ["due"]);
}
