import { type ChessEvent, createEvent, type Day, error, later, message, Refusal } from "../../chess/index.js";
import { gamesWithParts, titleOf } from "../../identity/index.js";
import { attach, registrationOfEvent } from "../calendar/attachments.js";
import { ErasedMembers } from "../erasure/returning.js";
import type { Actor, Office, Writing } from "../office.js";
import { choosePool, loadPools } from "../pools.js";
import { loadRegister } from "../register/register.js";
import { nextId } from "../storage/queries.js";
import { admit, releaseHeld } from "./admit.js";
import { saveCrosstables } from "./crosstables.js";
import { clashingEntrants } from "./identify.js";
import { type Strangers, settleStrangers } from "./new-members.js";
import { type Admitted, type Receipt, receiptsOf } from "./receipts.js";
import { type Reviewed, reviewReports } from "./review.js";
import { loadReport, nextReportId, type Review, type StoredReport, saveUpload, type Upload } from "./stored.js";
import { feedPools, GUEST, loadEvent } from "./stored-events.js";

/** A file to keep, and the events that were read from it or that it was written from. */
export interface Submission {
  readonly file: Upload;
  readonly events: readonly ChessEvent[];
  /** For events made in the office: each entrant's id in the register, or null for a guest. Officers only. */
  readonly players?: readonly (readonly (string | null)[])[] | undefined;
}

export interface IntakeOptions extends Strangers {
  /** An uploader's `reported`, `type` and `witness` are only claims, and `history`, `distinct` and `strangers` are not theirs to use. */
  readonly from: "officer" | "uploader";
  /** For events that don't say when they were reported. By default today, or with `history` the event's end. */
  readonly reported?: Day | undefined;
  readonly history?: boolean | undefined;
  /** These are events of their own, however like others they look. */
  readonly distinct?: boolean | undefined;
  /** Each instalment is rated as it comes, under a regulation that would wait for the event's end. */
  readonly asItGoes?: boolean | undefined;
}

export interface AddOptions extends IntakeOptions {
  /** By default, the only pool. */
  readonly pools?: readonly string[] | undefined;
  /** The calendar's entry that they are for. By default, the one with their name and dates. */
  readonly registration?: number | undefined;
}

/** An event as the office will count it, and what is left to confirm. */
function asReceived(
  writing: Writing,
  sent: ChessEvent,
  options: IntakeOptions,
  end: Day,
): Pick<StoredReport, "event" | "review"> {
  const { today, actor } = writing;
  const trusted = options.from === "officer";
  const history = trusted && options.history === true;
  const waived = trusted && options.distinct ? (["duplicate"] as const) : [];
  const review: Review = {
    sender: actor.name,
    received: today,
    trusted,
    history,
    claims: {},
    waived,
    replaces: null,
    ...(trusted && options.asItGoes && { marked: true }),
  };
  const unsaid = options.reported ?? (history ? end : today);
  const parts = sent.parts?.map((part) => ({ ...part, reported: part.reported ?? unsaid })) ?? null;
  const reported = parts?.at(-1)?.reported ?? sent.reported ?? unsaid;
  if (trusted) return { event: createEvent({ ...sent, reported, parts }), review };
  const { type, witness } = sent;
  const claims = {
    ...(reported !== today && { reported }),
    ...(type !== null && { type }),
    ...(witness !== null && { witness }),
  };
  return {
    event: createEvent({ ...sent, reported: today, parts: null, type: null, witness: null }),
    review: { ...review, claims, ...(parts && { claimedParts: parts }) },
  };
}

async function givenPlayers(writing: Writing, event: ChessEvent, ids: readonly (string | null)[]): Promise<number[]> {
  const register = await loadRegister(writing);
  const keys = event.entrants.map((_, entrant) => {
    const id = ids[entrant] ?? null;
    const key = id === null ? GUEST : register.recordWithId(id)?.key;
    if (key === undefined) throw new Refusal(error("office.unknown-player", { player: id! }));
    return key;
  });
  const clashing = [...clashingEntrants(event, keys, register)].map((entrant) => event.entrants[entrant]!.name);
  if (clashing.length > 0) throw new Refusal(error("office.entrants-clash", { entrants: clashing }));
  return keys;
}

/** The end of each event, of which the first reports may state an earlier one. */
function endsOf(submissions: readonly Submission[]): (event: ChessEvent) => Day {
  const ends = new Map<string, Day>();
  for (const event of submissions.length > 1 ? submissions.flatMap(({ events }) => events) : [])
    ends.set(titleOf(event), later(event.end, ends.get(titleOf(event)) ?? event.end));
  return (event) => (ends.size === 0 ? event.end : ends.get(titleOf(event))!);
}

/** Reports with their ids, not yet stored. Until its file is, `upload` is the submission's index, inverted. */
export async function draftReports(
  writing: Writing,
  submissions: readonly Submission[],
  pools: readonly number[],
  options: IntakeOptions,
  replaced?: number,
): Promise<StoredReport[]> {
  const [firstId, firstTable] = [await nextReportId(writing), await nextId(writing.db, "crosstables")];
  const endOf = endsOf(submissions);
  const erasedMembers = await ErasedMembers.load(writing);
  const drafts: StoredReport[] = [];
  for (const [upload, { events, players: known }] of submissions.entries()) {
    for (const [index, read] of events.entries()) {
      const { event: sent, erased, namedThem } = await erasedMembers.clear(read, replaced);
      const ids = options.from === "officer" ? known?.[index] : undefined;
      const players = ids
        ? await givenPlayers(writing, sent, ids)
        : sent.entrants.map((_, at) => erased.get(at) ?? null);
      const id = firstId + drafts.length;
      const numbers = {
        id,
        eventId: id,
        crosstable: firstTable + drafts.length,
        upload: ~upload,
        namedErased: namedThem,
      };
      drafts.push({ ...numbers, ...asReceived(writing, sent, options, endOf(sent)), state: "held", players, pools });
    }
  }
  return drafts;
}

/** Stores the files and crosstables of drafts, and gives the drafts their uploads' ids. */
export async function keepFiles(
  writing: Writing,
  submissions: readonly Submission[],
  drafts: readonly Reviewed[],
): Promise<Reviewed[]> {
  const unkept = new Set(drafts.flatMap(({ report }) => (report.namedErased ? report.upload : [])));
  const uploads = new Map<number, number>();
  const erasedMembers = await ErasedMembers.load(writing);
  for (const index of new Set(drafts.map(({ report }) => report.upload))) {
    const { file, events } = submissions[~index]!;
    // The file may have more events than are taken from it, such as copies.
    const namesErased = unkept.has(index) || (events.length > 1 && (await erasedMembers.areNamedIn(events)));
    uploads.set(index, await saveUpload(writing, namesErased ? null : file));
  }
  await saveCrosstables(
    writing,
    drafts.map(({ report }) => report),
  );
  return drafts.map((draft) => ({ ...draft, report: { ...draft.report, upload: uploads.get(draft.report.upload)! } }));
}

/** A copy adds nothing. An officer's makes the event feed its pools too, and says who its strangers are. */
async function countCopy(writing: Writing, { report: copy, of }: Reviewed, options: AddOptions): Promise<Admitted> {
  const { event: known, comparison } = of!;
  const [game = 0] = comparison.twins.values();
  const original = await loadReport(writing, gamesWithParts(known)[game]?.part.report ?? known.report);
  const pools = options.from === "officer" ? copy.pools.filter((pool) => !original.pools.includes(pool)) : [];
  await feedPools(writing, [{ id: original.eventId, pools }]);
  for (const pool of pools) writing.log(message("log.report-feeds-pool"), { report: original.id, pool });
  const report = { ...original, pools: [...original.pools, ...pools] };
  if (options.from !== "officer" || report.state !== "held" || !options.strangers)
    return { report, event: await loadEvent(writing, report.eventId), is: "copy" };
  const [settled] = await admit(
    writing,
    await reviewReports(writing, await settleStrangers(writing, [report], options)),
  );
  return { ...settled!, is: "copy" };
}

/** With no name, the only pool. */
export async function poolsNamed(writing: Writing, names: readonly string[] = []): Promise<number[]> {
  const pools = await loadPools(writing);
  return [...new Set((names.length > 0 ? names : [undefined]).map((name) => choosePool(pools, name).id))];
}

/** A sender says where their own new event belongs, and moves no other: a fee may follow it. */
async function attachAll(writing: Writing, admitted: readonly Admitted[], options: AddOptions): Promise<void> {
  const { registration, from } = options;
  if (registration === undefined) return;
  for (const { report, is } of admitted) {
    const present = await registrationOfEvent(writing, report.eventId);
    const mayMove = from === "officer" || is === "event" || (is !== "copy" && present === undefined);
    if (mayMove && present !== registration) await attach(writing, report.eventId, registration);
  }
}

export async function add(
  writing: Writing,
  submissions: readonly Submission[],
  options: AddOptions,
): Promise<Receipt[]> {
  const pools = await poolsNamed(writing, options.pools);
  const isOfficer = options.from === "officer";
  const drafts = await draftReports(writing, submissions, pools, options);
  const reviewed = await reviewReports(writing, await settleStrangers(writing, drafts, isOfficer ? options : {}));
  const fresh = await keepFiles(
    writing,
    submissions,
    reviewed.filter(({ is }) => is !== "copy"),
  );
  const outcomes = new Map((await admit(writing, fresh, true)).map((one) => [one.report.id, one]));
  for (const copy of reviewed.filter(({ is }) => is === "copy"))
    outcomes.set(copy.report.id, await countCopy(writing, copy, options));
  await attachAll(writing, [...outcomes.values()], options);
  if (options.strangers === "members") await releaseHeld(writing);
  return receiptsOf(
    writing,
    drafts.map(({ id }) => outcomes.get(id)!),
  );
}

/**
 * Makes a report of each event: accepted if nothing is open, and held otherwise. An instalment adds its new games to
 * its event, and a copy adds nothing. One that may be a correction is held.
 */
export function addReports(
  office: Office,
  actor: Actor,
  submissions: readonly Submission[],
  options: AddOptions,
): Promise<Receipt[]> {
  return office.write(actor, (writing) => add(writing, submissions, options));
}
