import { createEvent, earlier, message } from "../../chess/index.js";
import { passAttachmentOn } from "../calendar/attachments.js";
import { mailReports } from "../mail/reports.js";
import type { Writing } from "../office.js";
import { supersedes } from "./changes.js";
import { type Admitted, type Receipt, receiptsOf } from "./receipts.js";
import { type Reviewed, reviewReports } from "./review.js";
import { eventOfReport, loadHeldReports, loadReport, type StoredReport, saveReports } from "./stored.js";
import { endEvents, feedPools, type StoredEvent, saveEvents } from "./stored-events.js";

/** The correction's content under the id of the report that it corrects, which keeps its place in the queue. */
export function asVersionOf(target: StoredReport, correction: StoredReport): StoredReport {
  const { replaces, recognised, partOf, marked } = target.review;
  const { undated } = correction.review;
  const review = {
    ...correction.review,
    replaces,
    recognised,
    partOf,
    marked,
    undated: undated && target.review.undated,
  };
  const event = undated ? createEvent({ ...correction.event, reported: target.event.reported }) : correction.event;
  return { ...correction, id: target.id, eventId: target.eventId, pools: target.pools, event, review };
}

/** A held correction is due on the list of what it corrects. */
function standIn({ report, is, of }: Reviewed): StoredEvent {
  const reported = earlier(report.event.reported!, (is === "correction" ? of!.event : report).event.reported!);
  return eventOfReport({ ...report, state: "held", event: createEvent({ ...report.event, reported }) });
}

/** What was said of one event now holds for the one that it has joined. */
export async function repoint(writing: Writing, report: number, event: number): Promise<void> {
  const { db } = writing;
  await passAttachmentOn(writing, report, event);
  for (const table of ["decisions", "requests"] as const)
    await db.updateTable(table).set({ report: event }).where("report", "=", report).execute();
}

/**
 * Stores each report as held if something is open, and otherwise with its event. `isFresh` tells those that have not
 * been stored before. Such a one that takes another's place at once is only that one's next version.
 */
export async function admit(writing: Writing, reviewed: readonly Reviewed[], isFresh = false): Promise<Admitted[]> {
  const reports = new Map<number, StoredReport>();
  const events = new Map<number, StoredEvent>();
  const admitted: Admitted[] = [];
  for (const one of reviewed) {
    const { report: draft, open, of } = one;
    const isHeld = open.length > 0;
    const hasGames = !of || one.event.parts.some((part) => part.report === draft.id);
    const state = isHeld ? "held" : hasGames ? "accepted" : "applied";
    let report: StoredReport = { ...draft, state, eventId: isHeld ? draft.id : one.event.id };
    const event: StoredEvent = isHeld ? standIn(one) : { ...one.event, state: "accepted" };
    if (isHeld || one.event !== of?.event) events.set(event.id, event);
    if (!isHeld && of && !isFresh) {
      await endEvents(writing, [draft.id]);
      await repoint(writing, draft.id, event.id);
    }
    const takesOver = !isHeld && of !== null && supersedes(draft, of.comparison);
    if (!takesOver || !isFresh) reports.set(report.id, report);
    if (takesOver) {
      const target = reports.get(draft.review.replaces!) ?? (await loadReport(writing, draft.review.replaces!));
      report = { ...asVersionOf(target, report), state: "accepted" };
      reports.set(report.id, report);
      writing.log(message("log.report-replaced"), { report: report.id });
    } else if (isHeld) writing.log(message("log.report-held"), { report: report.id });
    else if (of) writing.log(message("log.report-joined", { id: String(event.id) }), { report: report.id });
    else writing.log(message("log.report-accepted"), { report: report.id });
    admitted.push({ ...one, report, is: one.is === "copy" ? "instalment" : one.is });
  }
  await saveReports(writing, [...reports.values()]);
  await saveEvents(writing, [...events.values()]);
  if (isFresh)
    await feedPools(
      writing,
      reviewed.flatMap(({ report }) => (events.has(report.id) ? report : [])),
    );
  else
    await mailReports(
      writing,
      reviewed.flatMap(({ report, open }) => (report.state === "held" && open.length === 0 ? report.id : [])),
    );
  return admitted;
}

/** Accepts the held reports that a change has left with nothing open. */
export async function releaseHeld(writing: Writing): Promise<Receipt[]> {
  const clear = (await reviewReports(writing, await loadHeldReports(writing))).filter(({ open }) => open.length === 0);
  return receiptsOf(writing, await admit(writing, clear));
}
