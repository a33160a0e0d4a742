// A report is what was sent. It points to its event.
import { createInflateRaw, deflateRawSync, inflateRawSync } from "node:zlib";
import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import { type ChessEvent, type Day, type EventDetails, error, Refusal } from "../../chess/index.js";
import type { Source } from "../../formats/index.js";
import { asReported } from "../../identity/index.js";
import { REDACTED } from "../erasure/redactor.js";
import type { Session, Writing } from "../office.js";
import { asId, batches, holding, insertAll, nextId } from "../storage/queries.js";
import type { Tables } from "../storage/tables.js";
import { eventOfRow, headingOf } from "./crosstables.js";
import { feeding, loadEvents, poolsOfEvents, type StoredEvent } from "./stored-events.js";
import type { Check, Claim, ReportState } from "./vocabulary.js";

/** Private. */
export interface Review {
  readonly sender: string;
  readonly received: Day;
  /** True if an officer sent it, whose word on the event counts. */
  readonly trusted: boolean;
  /** True for a report that was loaded as part of the past. */
  readonly history: boolean;
  /** Unconfirmed, and so not among the event's details. */
  readonly claims: Partial<Pick<EventDetails, Claim>>;
  /** The dates by row of an uploader's table, which count with its claim of `reported`. */
  readonly claimedParts?: ChessEvent["parts"] | undefined;
  readonly waived: readonly Check[];
  /** The report that this one corrects once nothing is open. */
  readonly replaces: number | null;
  /** True if it was not sent as a correction, and so corrects only the rounds that it gives. */
  readonly recognised?: boolean | undefined;
  /** True if a correction doesn't say when it was reported, so that what it corrects keeps its date. */
  readonly undated?: boolean | undefined;
  /** The event to which an officer says that it adds its new games. */
  readonly partOf?: number | undefined;
  /** True if an officer has said that its event is rated as it goes. */
  readonly marked?: boolean | undefined;
}

export interface StoredReport {
  readonly id: number;
  readonly state: ReportState;
  /** Its event's key, which is its own id while it is held. */
  readonly eventId: number;
  readonly upload: number;
  readonly crosstable: number;
  readonly event: ChessEvent;
  /** As a stored event's. */
  readonly players: readonly (number | null)[];
  readonly pools: readonly number[];
  readonly review: Review;
  /** Of a draft whose file names someone who has been erased, and so is not to be kept. */
  readonly namedErased?: boolean;
}

/** A file as it was sent. */
export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** The report as an event of its own. */
export function eventOfReport({ id, state, crosstable, event, players, review }: StoredReport): StoredEvent {
  const own = state === "applied" ? "withdrawn" : state;
  return {
    id,
    state: own,
    crosstable,
    asItGoes: review.marked ? event.start : null,
    ...asReported(event, players, id),
  };
}

export type ReportFilter = (eb: ExpressionBuilder<Tables, "reports">) => Expression<SqlBool>;

/** By id. */
export async function loadReports(session: Session, filter: ReportFilter): Promise<StoredReport[]> {
  const rows = await session.db
    .selectFrom("reports")
    .where(holding("reports"))
    .where(filter)
    .innerJoin("crosstables", "crosstables.id", "reports.crosstable")
    .selectAll("reports")
    .select(["entrants", "byes", "games"])
    .execute();
  const poolsOf = await poolsOfEvents(
    session,
    rows.map(({ event }) => event),
  );
  return rows
    .map((row): StoredReport => {
      const { id, state, upload, crosstable, event: eventId } = row;
      const read = { event: eventOfRow(row, row), players: JSON.parse(row.players), review: JSON.parse(row.review) };
      return { id, state, eventId, upload, crosstable, pools: poolsOf(eventId), ...read };
    })
    .sort((a, b) => a.id - b.id);
}

export async function loadReport(session: Session, id: number): Promise<StoredReport> {
  const [report] = await loadReports(session, (eb) => eb("reports.id", "=", asId(id)));
  if (!report) throw new Refusal(error("office.unknown-report", { id: String(id) }));
  return report;
}

export function loadHeldReports(session: Session): Promise<StoredReport[]> {
  return loadReports(session, (eb) => eb("state", "=", "held"));
}

/** A pool's held reports as the events that they stand for, reported when their senders claim. */
export async function loadHeldEvents(session: Session, pool: number): Promise<StoredEvent[]> {
  const claims = new Map((await loadHeldReports(session)).map(({ id, review }) => [id, review.claims.reported]));
  const held = await loadEvents(session, (eb) => eb.and([eb("state", "=", "held"), feeding(pool)(eb)]));
  return held.map((event) => ({
    ...event,
    parts: event.parts.map((part) => ({ ...part, reported: claims.get(event.id) ?? part.reported })),
  }));
}

/** The accepted reports of an event. */
export function loadReportsOf(session: Session, event: number): Promise<StoredReport[]> {
  return loadReports(session, (eb) => eb.and([eb("event", "=", event), eb("state", "=", "accepted")]));
}

export function requireLive({ id, state }: Pick<StoredReport, "id" | "state">): void {
  if (state !== "accepted" && state !== "held")
    throw new Refusal(error("office.report-closed", { id: String(id), state }));
}

/** Reports and events share their numbers, so an event can also be entered ahead of any report. */
export async function nextReportId({ db }: Writing): Promise<number> {
  return Math.max(await nextId(db, "reports"), await nextId(db, "events"));
}

/** With no file, it is as one that has been erased. */
export async function saveUpload({ db, seq }: Writing, file: Upload | null): Promise<number> {
  const id = await nextId(db, "uploads");
  await db
    .insertInto("uploads")
    .values({ id, seq, name: file?.name ?? REDACTED, bytes: file && deflateRawSync(file.bytes, { level: 1 }) })
    .execute();
  return id;
}

/** With its bytes deflated, as they are stored. */
export function packedUpload({ db }: Session, id: number): Promise<Tables["uploads"]> {
  return db.selectFrom("uploads").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
}

/** Null once it has been erased. */
export async function loadUpload(session: Session, id: number): Promise<Upload | null> {
  const { name, bytes } = await packedUpload(session, id);
  return bytes && { name, bytes: inflateRawSync(bytes) };
}

/** A file that is kept, unpacked as it is read, since one may hold a federation's whole history. */
export async function uploadSource(session: Session, id: number): Promise<Source> {
  const { name, bytes } = await packedUpload(session, id);
  const chunks = (): AsyncIterable<Uint8Array> => createInflateRaw().end(bytes);
  let size = 0;
  for await (const { length } of chunks()) size += length;
  return { name, size, chunks };
}

/** Adds reports, or new versions of them. Of two versions in one write only the last is kept. */
export async function saveReports({ db, seq }: Writing, reports: readonly StoredReport[]): Promise<void> {
  for (const ids of batches(reports.map(({ id }) => id))) {
    await db.deleteFrom("reports").where("id", "in", ids).where("seq", "=", seq).execute();
    await db.updateTable("reports").set({ until: seq }).where("id", "in", ids).where(holding("reports")).execute();
  }
  const rows = reports.map(({ id, state, eventId, upload, crosstable, event, players, review }) => {
    const texts = { players: JSON.stringify(players), review: JSON.stringify(review) };
    return { id, seq, until: null, state, event: eventId, upload, crosstable, ...headingOf(event), ...texts };
  });
  await insertAll(db, "reports", rows);
}
