// A player or their club asks for an event abroad to be counted, and an officer answers.
import { addMonths, type Day, error, Refusal } from "../../chess/index.js";
import { properClubName } from "../clubs/clubs.js";
import { enterWithin } from "../decisions.js";
import type { Office, Writing } from "../office.js";
import { loadPool, type Pool, type PoolName } from "../pools.js";
import { findPerson } from "../register/lookup.js";
import type { Submission } from "../reports/add.js";
import { type Sender, send } from "../reports/sendings.js";
import { requireLive } from "../reports/stored.js";
import { feeding, loadEvent, poolsOfEvents } from "../reports/stored-events.js";
import { holding } from "../storage/queries.js";
import { decisionAskedFor } from "./decided.js";
import { addRequest, loadRequests, type OfficeRequest } from "./requests.js";

export function takesRequests(office: Office, pool: Pool): boolean {
  return decisionAskedFor(office, pool, "event-abroad") !== undefined;
}

const MONTHS_OFFERED = 24;

/** The recent events abroad that a club may ask for, the latest first. */
export function listEventsAbroad(
  office: Office,
  poolName: PoolName,
): Promise<{ id: number; name: string; end: Day }[]> {
  return office.read(async (session) => {
    const reports = await session.db
      .selectFrom("events")
      .select(["id", "name", "end", "details"])
      .where(holding("events"))
      .where("state", "in", ["accepted", "held"])
      .where("end", ">=", addMonths(session.today, -MONTHS_OFFERED))
      .where(feeding((await loadPool(session, poolName)).id))
      .orderBy("end", "desc")
      .execute();
    return reports.flatMap(({ details, ...event }) => (JSON.parse(details).abroad ? event : []));
  });
}

interface AbroadRequest {
  readonly pool?: PoolName;
  /** Null if the player or their guardian asks. */
  readonly club: string | null;
  readonly player: string;
  /** The id of a report that the office has, or the report itself. */
  readonly report: number | Submission;
}

export function askToCountAbroad(office: Office, sender: Sender, request: AbroadRequest): Promise<OfficeRequest> {
  return office.write({ name: sender.name }, async (writing) => {
    const [club, given] = [request.club === null ? null : await properClubName(writing, request.club), request.report];
    const pool = await loadPool(writing, request.pool);
    if (!takesRequests(office, pool)) throw new Refusal(error("request.not-taken", { pool: pool.name }));
    const { person, keys } = await findPerson(writing, request.player);
    if (club !== null && person.club !== club) throw new Refusal(error("request.not-own-player", { club }));
    if (typeof given !== "number" && given.events.length !== 1) {
      throw new Refusal(error("request.one-event", { count: given.events.length }, { file: given.file.name }));
    }
    const report = await loadEvent(
      writing,
      typeof given === "number" ? given : (await send(writing, sender, [given], { pools: [pool.name] }))[0]!.id,
    );
    requireLive(report);
    const values = { event: report.event.name, player: person.name };
    const pools = (await poolsOfEvents(writing, [report.id]))(report.id);
    if (!report.event.abroad || !pools.includes(pool.id)) throw new Refusal(error("request.not-abroad", values));
    // An entrant who is still open may turn out to be them.
    if (!report.players.some((key) => key === null || keys.includes(key))) {
      throw new Refusal(error("request.did-not-play", values));
    }
    const earlier = await loadRequests(writing, { members: keys });
    if (earlier.some((other) => other.state !== "declined" && other.report === report.id && other.pool === pool.name)) {
      throw new Refusal(error("request.known", values));
    }
    return addRequest(writing, { kind: "event-abroad", member: person.key, club, pool: pool.id, report: report.id });
  });
}

/** Enters the decision, unless it is there already. */
export async function grantEventAbroad(writing: Writing, request: OfficeRequest): Promise<void> {
  const [pool, report] = [await loadPool(writing, request.pool!), request.report!];
  const kind = decisionAskedFor(writing.office, pool, "event-abroad")!;
  const decided = await writing.db
    .selectFrom("decisions")
    .select("id")
    .where((eb) => eb.and({ pool: pool.id, kind, report }))
    .where("member", "in", (await findPerson(writing, request.player)).keys)
    .where(holding("decisions"))
    .executeTakeFirst();
  if (!decided) await enterWithin(writing, { kind, pool: pool.name, player: request.player, report });
}
