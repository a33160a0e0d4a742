import type { Day, System } from "../../chess/index.js";
import type { Office, Session } from "../office.js";
import { choosePool, loadPools, type PoolName } from "../pools.js";
import { findPerson } from "../register/lookup.js";
import { holding } from "../storage/queries.js";
import type { Tables } from "../storage/tables.js";
import { type Placement, placer } from "./placement.js";
import { feeding, involving, poolsOfEvents, storedEventOf } from "./stored-events.js";
import type { ReportState } from "./vocabulary.js";

/** Public. */
export interface ReportSummary {
  readonly id: number;
  /** Its event's key. */
  readonly eventId: number;
  readonly event: string;
  readonly state: ReportState;
  readonly start: Day;
  readonly end: Day;
  readonly reported: Day;
  readonly city: string | null;
  readonly system: System | null;
  readonly entrants: number;
  readonly lists: readonly Placement[];
}

export interface ReportQuery {
  /** By default, every pool. */
  readonly pool?: PoolName;
  readonly state?: ReportState | undefined;
  /** An id or a name: only their events. */
  readonly player?: string | undefined;
  /** Only those that this account sent. */
  readonly sentBy?: number | undefined;
  /** Only events that end on these days or between them. */
  readonly from?: Day | undefined;
  readonly through?: Day | undefined;
  /** By id, or with the latest event first. */
  readonly order?: "id" | "latest" | undefined;
  readonly limit?: number | undefined;
  readonly offset?: number | undefined;
}

export interface Listing {
  readonly reports: ReportSummary[];
  readonly total: number;
}

async function eventsChosen(session: Session, { pool, from, through, player }: ReportQuery) {
  let chosen = session.db.selectFrom("events").where(holding("events"));
  if (pool !== undefined) chosen = chosen.where(feeding(choosePool(await loadPools(session), pool).id));
  if (from !== undefined) chosen = chosen.where("events.end", ">=", from);
  if (through !== undefined) chosen = chosen.where("events.end", "<=", through);
  if (player !== undefined) chosen = chosen.where(involving((await findPerson(session, player)).keys));
  // A builder refuses to be awaited.
  return { chosen };
}

type ListedEvent = Tables["events"] & { report?: number; reportState?: ReportState };

async function summariesOf(session: Session, rows: readonly ListedEvent[]): Promise<ReportSummary[]> {
  const poolsOf = await poolsOfEvents(
    session,
    rows.map(({ id }) => id),
  );
  const place = await placer(session, await loadPools(session), rows);
  return rows.map((row) => {
    const stored = storedEventOf(row);
    const { id, event, parts, players } = stored;
    const { name, start, end, city, system } = event;
    return {
      id: row.report ?? id,
      eventId: id,
      event: name,
      state: row.reportState ?? stored.state,
      start,
      end,
      reported: (parts.findLast(({ report }) => report === row.report) ?? event).reported!,
      city,
      system,
      entrants: players.length,
      lists: place({ ...stored, pools: poolsOf(id) }, ({ report }) => report === row.report),
    };
  });
}

/** One row for each event, however many reports it has. */
export function listEvents(office: Office, query: Omit<ReportQuery, "sentBy"> = {}): Promise<Listing> {
  return office.read(async (session) => {
    const { state, order, limit, offset = 0 } = query;
    let { chosen } = await eventsChosen(session, query);
    if (state !== undefined) chosen = chosen.where("state", "=", state as ListedEvent["state"]);
    const { total } = await chosen.select((eb) => eb.fn.countAll<number>().as("total")).executeTakeFirstOrThrow();
    const ordered = order === "latest" ? chosen.orderBy("end", "desc").orderBy("id", "desc") : chosen.orderBy("id");
    const rows = await ordered
      .selectAll()
      .limit(limit ?? total)
      .offset(offset)
      .execute();
    return { reports: await summariesOf(session, rows), total };
  });
}

/** Each with its event's name and dates, and the lists of its own instalments. */
export function listReports(office: Office, query: ReportQuery = {}): Promise<Listing> {
  return office.read(async (session) => {
    const { state, sentBy, order, limit, offset = 0 } = query;
    let chosen = (await eventsChosen(session, query)).chosen
      .innerJoin("reports", "reports.event", "events.id")
      .where(holding("reports"));
    if (state !== undefined) chosen = chosen.where("reports.state", "=", state);
    if (sentBy !== undefined)
      chosen = chosen.where(
        "reports.id",
        "in",
        session.db.selectFrom("sendings").select("report").where("account", "=", sentBy),
      );
    const { total } = await chosen.select((eb) => eb.fn.countAll<number>().as("total")).executeTakeFirstOrThrow();
    const ordered =
      order === "latest"
        ? chosen.orderBy("events.end", "desc").orderBy("reports.id", "desc")
        : chosen.orderBy("reports.id");
    const rows = await ordered
      .selectAll("events")
      .select(["reports.id as report", "reports.state as reportState"])
      .limit(limit ?? total)
      .offset(offset)
      .execute();
    return { reports: await summariesOf(session, rows), total };
  });
}
