// A new file for a report.
import { type ChessEvent, createEvent, type EventDetails, error, message, Refusal } from "../../chess/index.js";
import { type Actor, type Office, requireWhy, type Writing } from "../office.js";
import { loadRegister } from "../register/register.js";
import { draftReports, type IntakeOptions, keepFiles, type Submission } from "./add.js";
import { admit, asVersionOf, releaseHeld } from "./admit.js";
import { compareWith, isAnotherEvent, knownAs } from "./changes.js";
import { settleStrangers } from "./new-members.js";
import { type Receipt, receiptsOf } from "./receipts.js";
import { reviewReports } from "./review.js";
import { loadReport, requireLive, type StoredReport } from "./stored.js";
import { loadEvent, type StoredEvent } from "./stored-events.js";

/** What an officer may have added to a report by hand, and a corrected file would otherwise lose. */
const INHERITED = [
  "announced",
  "timeControl",
  "system",
  "abroad",
  "recorded",
  "class",
  "type",
  "witness",
  "previousEdition",
] as const;

function inheritedDetails(event: ChessEvent, old: ChessEvent): Partial<EventDetails> {
  return Object.fromEntries(INHERITED.filter((field) => event[field] === null).map((field) => [field, old[field]]));
}

/** A report of the past is taken to have come on its event's last day, and so moves with that. */
export function isDatedByEnd({ review }: StoredReport, { event }: Pick<StoredEvent, "event">): boolean {
  return review.history && event.reported === event.end;
}

/** A report as the correction of another. Entrants whom both describe alike are who they were. */
export function asCorrection(report: StoredReport, old: StoredReport, known: StoredEvent): StoredReport {
  const { event, review } = report;
  const alike = knownAs(report, known);
  const isRedated = review.undated && event.start !== known.event.start && isDatedByEnd(old, known);
  const claims = Object.entries(review.claims).filter(
    ([claim, value]) => value !== known.event[claim as keyof EventDetails],
  );
  return {
    ...report,
    event: createEvent({
      ...event,
      ...inheritedDetails(event, known.event),
      ...(isRedated && { reported: event.end }),
    }),
    players: report.players.map((key, entrant) => key ?? alike[entrant]!),
    review: {
      ...review,
      history: review.trusted && old.review.history,
      claims: Object.fromEntries(claims),
      replaces: old.id,
      undated: review.undated && !isRedated,
    },
  };
}

/** A report that doesn't count yet is simply replaced. What it was let pass with holds for an officer's file too. */
export function replaceHeld(writing: Writing, old: StoredReport, correction: StoredReport): StoredReport {
  const { trusted, waived } = correction.review;
  writing.log(message("log.report-replaced"), { report: old.id });
  const review = { ...correction.review, waived: [...new Set([...waived, ...(trusted ? old.review.waived : [])])] };
  return asVersionOf(old, { ...correction, review });
}

function chooseEvent({ events, file }: Submission, id: number, old: ChessEvent): number {
  const named = [...events.keys()].filter((index) => events[index]!.name === old.name);
  const found = [[...events.keys()], named, named.filter((index) => events[index]!.start === old.start)].find(
    ({ length }) => length === 1,
  );
  if (found) return found[0]!;
  throw new Refusal(
    error("office.which-event", { id: String(id), event: old.name, count: events.length }, { file: file.name }),
  );
}

export interface ReplaceOptions extends Omit<IntakeOptions, "history"> {
  /** Takes even a file that has few of the report's games. */
  readonly anyway?: boolean | undefined;
}

export async function replace(
  writing: Writing,
  id: number,
  submission: Submission,
  options: ReplaceOptions,
): Promise<Receipt> {
  const isOfficer = options.from === "officer";
  const old = await loadReport(writing, id);
  requireLive(old);
  const known = await loadEvent(writing, id);
  const index = chooseEvent(submission, id, known.event);
  const sent = submission.events[index]!;
  const chosen = { file: submission.file, events: [sent], players: submission.players?.slice(index, index + 1) };
  const [draft] = await draftReports(writing, [chosen], old.pools, { ...options, history: false }, known.id);
  const undated = !isOfficer || (sent.reported ?? options.reported) === undefined;
  const correction = asCorrection({ ...draft!, review: { ...draft!.review, undated } }, old, known);
  const isHeld = old.state === "held";
  const drafts = await settleStrangers(
    writing,
    [isHeld ? replaceHeld(writing, old, correction) : correction],
    isOfficer ? options : {},
  );
  const reviewed = await keepFiles(writing, [submission], await reviewReports(writing, drafts));

  const comparison = compareWith(known, reviewed[0]!.report, await loadRegister(writing));
  if (!options.anyway && isAnotherEvent(known, correction, comparison)) {
    const values = { id: String(id), event: known.event.name, other: sent.name, count: comparison.sameResults };
    throw new Refusal(error("office.another-event", values, { file: submission.file.name }));
  }
  const [receipt] = await receiptsOf(writing, await admit(writing, reviewed, !isHeld));
  await releaseHeld(writing);
  return receipt!;
}

/**
 * Makes a new version of a report; the old one is kept. Corrected games stay on their lists, and results that have come
 * in since are a new instalment. If something about it is open, an accepted report stays as it is, and the correction
 * is held under an id of its own until that is settled.
 */
export async function replaceReport(
  office: Office,
  actor: Actor,
  id: number,
  submission: Submission,
  options: Omit<ReplaceOptions, "from"> = {},
): Promise<Receipt> {
  requireWhy(actor);
  return office.write(actor, (writing) => replace(writing, id, submission, { ...options, from: "officer" }));
}
