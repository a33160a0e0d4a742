import type { Readable } from "node:stream";
import { constants, createInflateRaw, inflateRawSync } from "node:zlib";
import { sql } from "kysely";
import type { Entrant } from "../../chess/index.js";
import { type LogEntry, loadLog } from "../log.js";
import type { Office, Session } from "../office.js";
import { asId } from "../storage/queries.js";
import { type EventView, viewOf } from "./events.js";
import type { OpenPoint } from "./open-points.js";
import { type Receipt, receiptsOf } from "./receipts.js";
import { reviewReports } from "./review.js";
import {
  eventOfReport,
  loadHeldReports,
  loadReport,
  loadUpload,
  packedUpload,
  type Review,
  type Upload,
} from "./stored.js";
import { loadEvent } from "./stored-events.js";
import type { ReportState } from "./vocabulary.js";

/** A report as officers see it. Once it is accepted, it shows its whole event as that stands. Private. */
export interface ReportFile
  extends Omit<EventView, "lists">,
    Omit<Review, "claimedParts">,
    Pick<Receipt, "eventId" | "is" | "added" | "differences" | "warnings" | "lists"> {
  /** The entrants in the report's own words. */
  readonly reported: readonly Entrant[];
  readonly open: readonly OpenPoint[];
  /** Oldest first. `file` is null once it has been erased. */
  readonly versions: readonly { readonly number: number; readonly state: ReportState; readonly file: string | null }[];
  readonly log: readonly LogEntry[];
  /** The last write to its event. */
  readonly stamp: number;
}

function loadVersions({ db }: Session, id: number) {
  return db
    .selectFrom("reports")
    .innerJoin("uploads", "uploads.id", "reports.upload")
    .select((eb) => ["state", "upload", "uploads.name", eb("bytes", "is not", null).as("kept")])
    .where("reports.id", "=", asId(id))
    .orderBy("reports.seq")
    .execute();
}

export function getReportFile(office: Office, id: number): Promise<ReportFile> {
  return office.read(async (session) => {
    const stored = await loadReport(session, id);
    const [reviewed] = stored.state === "held" ? await reviewReports(session, [stored]) : [];
    const report = reviewed?.report ?? stored;
    const event = report.state === "accepted" ? await loadEvent(session, id) : eventOfReport(report);
    const [receipt] = await receiptsOf(session, [reviewed ?? { report, event }]);
    const { eventId, is, added, differences, warnings, lists, open } = receipt!;
    const versions = (await loadVersions(session, id)).map(({ state, name, kept }, index) => ({
      number: index + 1,
      state,
      file: kept ? name : null,
    }));
    const { stamp } = await session.db
      .selectFrom("events")
      .select((eb) => eb.fn.max<number>("seq").as("stamp"))
      .where("id", "in", [report.eventId, eventId])
      .executeTakeFirstOrThrow();
    const { claimedParts: _parts, ...review } = report.review;
    const log = await loadLog(session, { report: id });
    return {
      ...(await viewOf(session, event)),
      ...review,
      ...{ id, state: report.state, is, added, differences, warnings, lists },
      eventId: report.state === "held" ? eventId : report.eventId,
      reported: event.event.entrants,
      open,
      versions,
      log,
      stamp,
    };
  });
}

/** The file as it was sent, of a report's latest version or another. Null if there is none, or it was erased. Private. */
export function getUpload(office: Office, id: number, version?: number): Promise<Upload | null> {
  return office.read(async (session) => {
    const found = await findVersion(session, id, version);
    return found ? loadUpload(session, found.upload) : null;
  });
}

/** As `getUpload`, unpacked as it is read, since one file may hold a federation's whole history. */
export function openUpload(office: Office, id: number, version?: number) {
  return office.read(async (session): Promise<{ name: string; stream: Readable } | null> => {
    const found = await findVersion(session, id, version);
    if (!found?.kept) return null;
    const { name, bytes } = await packedUpload(session, found.upload);
    return { name, stream: createInflateRaw().end(bytes) };
  });
}

/** At least the first `length` bytes of a report's latest file, if it has that many. */
export function getUploadOpening(office: Office, id: number, length: number): Promise<Uint8Array | null> {
  return office.read(async (session) => {
    const found = await findVersion(session, id);
    if (!found?.kept) return null;
    const packed = sql<Uint8Array>`substr(bytes, 1, ${sql.lit(2 * length)})`.as("packed");
    const query = session.db.selectFrom("uploads").select(packed).where("id", "=", found.upload);
    return inflateRawSync((await query.executeTakeFirstOrThrow()).packed, { finishFlush: constants.Z_SYNC_FLUSH });
  });
}

async function findVersion(session: Session, id: number, version?: number) {
  const versions = await loadVersions(session, id);
  return versions[(version ?? versions.length) - 1];
}

export async function loadHeld(session: Session): Promise<Receipt[]> {
  const reviewed = await reviewReports(session, await loadHeldReports(session));
  return receiptsOf(
    session,
    reviewed.sort((a, b) => a.report.id - b.report.id),
  );
}
