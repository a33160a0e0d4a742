import { type Day, error, formatDay, message, Refusal } from "../../chess/index.js";
import { bytesOf } from "../../formats/index.js";
import { getCountry } from "../../office/country.js";
import {
  type Answer,
  addReports,
  completeDuties,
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
import type { Context } from "../context.js";
import { eventDetailsOf, type ReportFileOptions, readReportFiles } from "../report-files.js";
import type { OfficeOptions } from "./options.js";
import { respond } from "./print.js";
import { printOpen, printReceipts, warnOfReceipts } from "./receipts.js";
import { withOffice } from "./session.js";

interface IntakeOptions extends OfficeOptions, ReportFileOptions {
  readonly reported?: Day;
  readonly history?: boolean;
  readonly distinct?: boolean;
  readonly guests?: boolean;
  readonly newMembers?: boolean;
  readonly withRatings?: boolean;
}

interface SettleOptions extends IntakeOptions, Pick<Settlement, "confirm" | "reject" | "replaces"> {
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

function tell(context: Context, options: OfficeOptions, data: unknown, receipts: readonly Receipt[]): void {
  respond(context, options, data, () => printReceipts(context, receipts));
  warnOfReceipts(context, receipts);
}

export function add(context: Context, paths: readonly string[], options: IntakeOptions): Promise<void> {
  return withOffice(context, options, async (office, actor) => {
    const { reported, history, distinct, pool } = options;
    // As one of the event's details, the date gets the checks that a report's own would.
    const event = [...(reported === undefined ? [] : [`reported=${formatDay(reported)}`]), ...(options.event ?? [])];
    const submissions = await readSubmissions(context, office, paths, { ...options, event });
    const intake = { ...strangersOf(options), history, distinct, pools: pool?.split(",") };
    const receipts = await addReports(office, actor, submissions, { from: "officer", ...intake });
    tell(context, options, receipts, receipts);
  });
}

export function replace(context: Context, id: number, path: string, options: IntakeOptions): Promise<void> {
  return withOffice(context, options, async (office, actor) => {
    const [submission, ...more] = await readSubmissions(context, office, [path], options);
    if (more.length > 0) throw new Refusal(error("desk.one-file", {}, { file: path }));
    const { reported, distinct } = options;
    const receipt = await replaceReport(office, actor, id, submission!, {
      ...strangersOf(options),
      reported,
      distinct,
    });
    tell(context, options, receipt, [receipt]);
    if (receipt.id !== id) context.tell(message("desk.correction-held", { id: String(id), held: String(receipt.id) }));
  });
}

export async function withdraw(context: Context, id: number, options: OfficeOptions): Promise<void> {
  const receipt = await withOffice(context, options, (office, actor) =>
    withdrawReport(office, actor, id, options.pool),
  );
  tell(context, options, receipt, [receipt]);
}

function answerOf([reference, who]: [string, string]): Answer {
  const entrant = /^\d{1,4}$/.test(reference) ? Number(reference) - 1 : reference;
  if (who === "guest") return { entrant, is: "guest" };
  if (who === "new" || who.startsWith("new:")) return { entrant, is: "new", id: who.slice("new:".length) || undefined };
  return { entrant, is: "member", player: who };
}

export function settle(context: Context, id: number, options: SettleOptions): Promise<void> {
  const { match = {}, confirm, reject, replaces, event, guests, newMembers } = options;
  const settlement = {
    ...strangersOf(options),
    answers: Object.entries(match).map(answerOf),
    confirm,
    reject,
    replaces,
    details: eventDetailsOf(options),
  };
  return withOffice(context, options, async (office, actor) => {
    if ([options.match, confirm, reject, replaces, event, guests, newMembers].every((given) => given === undefined)) {
      const { open } = await getReportFile(office, id);
      if (options.format !== "json") printOpen(context, id, open);
      throw new Refusal(error("desk.nothing-to-settle", { id: String(id), count: open.length }));
    }
    const settled = await settleReport(office, actor, id, settlement);
    tell(context, options, { ...settled.receipt, released: settled.released }, [settled.receipt, ...settled.released]);
  });
}

export async function done(context: Context, id: number, options: OfficeOptions): Promise<void> {
  const duties = await withOffice(context, options, (office, actor) => completeDuties(office, actor, id));
  respond(context, options, duties, () => context.print(message("desk.duties-done", { id: String(id) })));
}
