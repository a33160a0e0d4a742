// For events that are run in the office, and so need nobody to send a file.

import { Refusal, warning } from "../../chess/index.js";
import { mailReports } from "../mail/reports.js";
import type { Writing } from "../office.js";
import { add, draftReports, poolsNamed, type Submission } from "./add.js";
import { replace } from "./correct.js";
import { dropOutgrown } from "./outgrown.js";
import { type Receipt, receiptsOf } from "./receipts.js";
import type { Relative } from "./relations.js";
import { reviewReports } from "./review.js";
import { noteSender } from "./sendings.js";
import { loadReport, loadUpload, requireLive } from "./stored.js";
import { loadEvent } from "./stored-events.js";

export interface Filing {
  /** The id that its first filing got, which is its event's key; null the first time. */
  readonly report: number | null;
  /** The pools that it feeds, by name; by default, the only one. Only the first filing says. */
  readonly pools?: readonly string[] | undefined;
  /** One event, with all its games so far, and each entrant's id. */
  readonly submission: Submission;
  /** Rates each instalment as it comes, as for a league. Only the first filing says. */
  readonly asItGoes?: boolean | undefined;
  /** It is an event of its own, however like another it looks. */
  readonly distinct?: boolean | undefined;
  /** The account among whose reports it is shown. */
  readonly sender?: number | null | undefined;
}

/** An event that is run here is whole, so a name in common doesn't make it part of another: only its games can. */
async function twinOf(writing: Writing, { pools, submission }: Filing): Promise<number | undefined> {
  const drafts = await draftReports(writing, [submission], await poolsNamed(writing, pools), { from: "officer" });
  const { of, doubts } = (await reviewReports(writing, drafts))[0]!;
  const isTwin = ({ comparison: { sameResults, twins, added, missing } }: Relative): boolean =>
    2 * sameResults > twins.size + Math.min(added.length, missing.length);
  return [...(of ? [of] : []), ...doubts].find(isTwin)?.event.report;
}

async function fileFirst(writing: Writing, filing: Filing): Promise<Receipt> {
  const { pools, submission, asItGoes, distinct } = filing;
  const twin = distinct ? undefined : await twinOf(writing, filing);
  // A captain can't say whether it is another event, so there the desk decides.
  if (twin !== undefined && !asItGoes) throw new Refusal(warning("running.looks-filed", { id: String(twin) }));
  return (await add(writing, [submission], { from: "officer", pools, distinct: twin === undefined, asItGoes }))[0]!;
}

async function fileAgain(writing: Writing, id: number, { submission, distinct }: Filing): Promise<Receipt> {
  const report = await loadReport(writing, id);
  requireLive(report);
  const last = await loadUpload(writing, report.upload);
  if (report.state === "accepted" && last && Buffer.from(last.bytes).equals(submission.file.bytes))
    return (await receiptsOf(writing, [{ report, event: await loadEvent(writing, id), is: "copy" }]))[0]!;
  const receipt = await replace(writing, id, submission, { from: "officer", anyway: true, distinct });
  const isNextVersion = receipt.id === id && report.state === "accepted" && last?.name === submission.file.name;
  if (isNextVersion && receipt.added > 0 && receipt.differences.length === 0) await dropOutgrown(writing, report);
  return receipt;
}

/**
 * Brings the office up to date with an event as it stands. New results are an instalment that is reported today,
 * changed ones are corrected on their own lists, and games that it has lost are taken out.
 */
export async function fileEvent(writing: Writing, filing: Filing): Promise<Receipt> {
  const { report, sender } = filing;
  const receipt = await (report === null ? fileFirst(writing, filing) : fileAgain(writing, report, filing));
  if (sender != null && receipt.id !== report) {
    await noteSender(writing, sender, [receipt.id]);
    if (receipt.state === "held") await mailReports(writing, [receipt.id]);
  }
  return receipt;
}
