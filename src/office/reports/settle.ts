import { createEvent, type EventDetails, entrantLabel, error, message, Refusal } from "../../chess/index.js";
import { foldName } from "../../identity/index.js";
import { type Actor, type Office, requireWhy, type Writing } from "../office.js";
import { findRecord } from "../register/lookup.js";
import { loadRegister } from "../register/register.js";
import { admit, releaseHeld } from "./admit.js";
import { asCorrection, isDatedByEnd, replaceHeld } from "./correct.js";
import { type Edit, editAccepted, editHeld } from "./edit.js";
import { clashingEntrants, rememberChoices } from "./identify.js";
import { recruit, type Strangers, settleStrangers } from "./new-members.js";
import { type Admitted, type Receipt, receiptsOf } from "./receipts.js";
import { reviewReports } from "./review.js";
import { loadReport, requireLive, type StoredReport, saveReports } from "./stored.js";
import { endEvents, GUEST, loadEvent } from "./stored-events.js";
import { uniteEvents } from "./unite.js";
import { CHECKS, type Check, CLAIMS, type Claim } from "./vocabulary.js";

/** Who an entrant is. `entrant` is their index in the event, or their name or id as the report has it. */
export type Answer = { readonly entrant: number | string } & (
  | { readonly is: "member"; readonly player: string }
  | { readonly is: "new"; readonly id?: string | undefined }
  | { readonly is: "guest" }
);

export interface Settlement extends Strangers, Edit {
  readonly answers?: readonly Answer[] | undefined;
  /** Claims that count from now on, and checks that the report may pass: `duplicate` says that it is an event of its own. */
  readonly confirm?: readonly (Claim | Check)[] | undefined;
  /** Claims that don't count. */
  readonly reject?: readonly Claim[] | undefined;
  /** The id of the report that this one corrects. */
  readonly replaces?: number | undefined;
  /**
   * The id of a report of the event that it is an instalment of. The games that the event has stay as they are.
   * Several events that are named here and by `replaces` become one.
   */
  readonly partOf?: readonly number[] | undefined;
}

export interface Settled {
  readonly receipt: Receipt;
  /** Other held reports that the answers left with nothing open. */
  readonly released: readonly Receipt[];
}

function findEntrant({ id, event: { entrants } }: StoredReport, reference: number | string): number {
  const found = [...entrants.keys()].filter((index) => {
    if (typeof reference === "number") return index === reference;
    const { name, id, fideId } = entrants[index]!;
    return [id, fideId].includes(reference) || (name !== "" && foldName(name) === foldName(reference));
  });
  if (found.length === 1) return found[0]!;
  const entrant = typeof reference === "number" ? String(reference + 1) : reference;
  throw new Refusal(error("office.which-entrant", { id: String(id), entrant, count: found.length }));
}

async function withAnswers(
  writing: Writing,
  report: StoredReport,
  { answers = [], withRatings }: Settlement,
): Promise<StoredReport> {
  const byEntrant = new Map(answers.map((answer) => [findEntrant(report, answer.entrant), answer]));
  const players = [...report.players];
  for (const [entrant, answer] of byEntrant) {
    if (answer.is !== "new")
      players[entrant] = answer.is === "guest" ? GUEST : (await findRecord(writing, answer.player)).key;
  }
  const recruits = [...byEntrant].flatMap(([entrant, answer]) =>
    answer.is === "new" ? { report, entrant, id: answer.id } : [],
  );
  const keys = await recruit(writing, await loadRegister(writing), recruits, withRatings);
  for (const [index, { entrant }] of recruits.entries()) players[entrant] = keys[index]!;
  return { ...report, players };
}

function withConfirmations(
  report: StoredReport,
  { confirm = [], reject = [], details = {} }: Settlement,
): StoredReport {
  const { claims, waived } = report.review;
  const claimed = CLAIMS.filter((claim) => claims[claim] != null);
  const pick = (names: readonly Claim[]): Partial<EventDetails> =>
    Object.fromEntries(names.map((claim) => [claim, claims[claim]]));
  const confirmed = pick(claimed.filter((claim) => confirm.includes(claim)));
  const parts = "reported" in confirmed ? report.review.claimedParts : undefined;
  const event = createEvent({ ...report.event, ...confirmed, ...(parts && { parts }) });
  const undecided = claimed.filter(
    (claim) => !confirm.includes(claim) && !reject.includes(claim) && !(claim in details),
  );
  const passed = CHECKS.filter((check) => waived.includes(check) || confirm.includes(check));
  const undated = report.review.undated && event.reported === report.event.reported && !("reported" in details);
  return { ...report, event, review: { ...report.review, claims: pick(undecided), waived: passed, undated } };
}

/** The report with who is who as the officer says, which is remembered for later reports. */
async function withPeople(writing: Writing, base: StoredReport, settlement: Settlement): Promise<StoredReport> {
  const report = (await settleStrangers(writing, [await withAnswers(writing, base, settlement)], settlement))[0]!;
  const { event, players } = report;
  const clashing = [...clashingEntrants(event, players, await loadRegister(writing))];
  if (clashing.length > 0) {
    throw new Refusal(
      error("office.entrants-clash", { entrants: clashing.map((entrant) => entrantLabel(event.entrants[entrant]!)) }),
    );
  }
  const chosen = [...players.keys()].filter((entrant) => players[entrant] !== base.players[entrant]);
  await rememberChoices(
    writing,
    chosen.map((entrant) => [event.entrants[entrant]!, players[entrant]!]),
  );
  const { confirm = [], reject = [], details = {}, games = [], roundDates = [], asItGoes } = settlement;
  const edited = Object.entries({
    games: games.length,
    rounds: roundDates.length,
    "as-it-goes": asItGoes !== undefined,
  });
  const points = [...confirm, ...reject, ...Object.keys(details), ...edited.flatMap(([name, is]) => (is ? name : []))];
  const action =
    chosen.length === 0 && points.length > 0
      ? message("log.report-edited", { points })
      : message("log.report-settled", { entrants: chosen.length, count: points.length, points });
  writing.log(action, { report: base.id });
  return report;
}

/** The report that this one is said to correct or to continue. */
async function targetOf(
  writing: Writing,
  report: StoredReport,
  { replaces, partOf = [] }: Settlement,
): Promise<StoredReport | undefined> {
  const [first, ...others] = replaces === undefined ? partOf : [replaces, ...partOf];
  if (first === undefined) return undefined;
  const target = await loadReport(writing, first);
  requireLive(target);
  if (target.id === report.id) throw new Refusal(error("office.same-report", { id: String(report.id) }));
  for (const id of others) await uniteEvents(writing, target, await loadReport(writing, id));
  return target;
}

async function settleHeld(writing: Writing, old: StoredReport, settlement: Settlement): Promise<Admitted> {
  const { replaces } = settlement;
  const target = await targetOf(writing, old, settlement);
  const answered = await withPeople(writing, withConfirmations(old, settlement), settlement);
  let report = await editHeld(writing, answered, settlement);
  if (target && replaces !== undefined) {
    const waived = [...report.review.waived, "correction" as const];
    const recognised = report.review.replaces !== replaces || report.review.recognised;
    const undated = report.review.replaces === null ? !settlement.details?.reported : report.review.undated;
    report = asCorrection(
      { ...report, review: { ...report.review, waived, recognised, undated } },
      target,
      await loadEvent(writing, target.id),
    );
    if (target.state === "held") {
      await endEvents(writing, [old.id]);
      await saveReports(writing, [{ ...report, state: "applied", eventId: target.id }]);
      report = replaceHeld(writing, target, report);
    }
  } else if (target) report = { ...report, review: { ...report.review, replaces: null, partOf: target.eventId } };
  return (await admit(writing, await reviewReports(writing, [report])))[0]!;
}

async function settleAccepted(writing: Writing, old: StoredReport, settlement: Settlement): Promise<Admitted> {
  requireWhy(writing.actor);
  if (settlement.replaces !== undefined) throw new Refusal(error("office.cannot-replace", { id: String(old.id) }));
  const target = await targetOf(writing, old, settlement);
  const remarks = target ? await uniteEvents(writing, target, await loadReport(writing, old.id)) : [];
  const report = target ? await loadReport(writing, old.id) : old;
  const known = await loadEvent(writing, report.id);
  const { players } = await withPeople(writing, { ...report, event: known.event, players: known.players }, settlement);
  const event = await editAccepted(writing, known, report.id, players, settlement);
  return { report, remarks, event, was: target ? undefined : known };
}

export async function settle(writing: Writing, id: number, asked: Settlement): Promise<Settled> {
  const old = await loadReport(writing, id);
  requireLive(old);
  const { details } = asked;
  const movesDate = details?.end !== undefined && isDatedByEnd(old, await loadEvent(writing, id));
  const settlement = movesDate ? { ...asked, details: { reported: details.end!, ...details } } : asked;
  const admitted = await (old.state === "held" ? settleHeld : settleAccepted)(writing, old, settlement);
  return { receipt: (await receiptsOf(writing, [admitted]))[0]!, released: await releaseHeld(writing) };
}

/** Answers any of what is open about a held report, or corrects the event of an accepted one. */
export function settleReport(office: Office, actor: Actor, id: number, settlement: Settlement): Promise<Settled> {
  return office.write(actor, (writing) => settle(writing, id, settlement));
}
