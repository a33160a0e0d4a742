// A club asks for an event abroad to be counted for one of its players, and an officer answers.
import { addMonths, type Day, error, message, Refusal } from "../chess/index.js";
import { isSameClub } from "./accounts/roles.js";
import { enterDecision, listDecisions } from "./decisions.js";
import { type Actor, type Office, requireWhy, type Session } from "./office.js";
import { getPool, loadPool, loadPools, type Pool, type PoolName, rulebookOf } from "./pools.js";
import { findPerson, registerAround } from "./register/lookup.js";
import type { Submission } from "./reports/add.js";
import { requireLive } from "./reports/admit.js";
import { type Sender, send } from "./reports/sendings.js";
import { feeding, loadReport } from "./reports/stored.js";
import { asId, holding, nextId } from "./storage/queries.js";
import type { Tables } from "./storage/tables.js";

/** Private. */
export interface AbroadRequest {
  readonly id: number;
  readonly pool: string;
  readonly player: string;
  readonly playerName: string;
  readonly report: number;
  readonly event: string;
  readonly club: string;
  readonly filed: Day;
  readonly state: Tables["requests"]["state"];
  /** The officer's, for the club to read. */
  readonly reasons: string | null;
}

/** The kind of decision that a pool's rulebook lets a club ask for about an event abroad, if there is one. */
function kindAskedFor(office: Office, pool: Pool): string | undefined {
  const kinds = Object.entries(rulebookOf(office, pool).decisions ?? {});
  return kinds.find(([, { askedFor }]) => askedFor === "event-abroad")?.[0];
}

export function takesRequests(office: Office, pool: Pool): boolean {
  return kindAskedFor(office, pool) !== undefined;
}

async function loadRequests(session: Session, id?: number): Promise<AbroadRequest[]> {
  const all = session.db
    .selectFrom("requests")
    .innerJoin("reports", "reports.id", "requests.report")
    .leftJoin("log", "log.seq", "requests.answered")
    .selectAll("requests")
    .select(["reports.name as event", "log.why as reasons"])
    .where(holding("reports"))
    .orderBy("requests.id");
  const rows = await (id === undefined ? all : all.where("requests.id", "=", asId(id))).execute();
  const pools = new Map((await loadPools(session)).map((pool) => [pool.id, pool.name]));
  const register = await registerAround(
    session,
    rows.map(({ member }) => member),
  );
  return rows.map(({ member, pool, answered: _answered, ...row }) => {
    const { id: player, name: playerName } = register.person(member);
    return { ...row, pool: pools.get(pool)!, player, playerName };
  });
}

async function loadOpenRequest(session: Session, id: number): Promise<AbroadRequest> {
  const [request] = await loadRequests(session, id);
  if (request?.state !== "open") throw new Refusal(error("request.not-open", { id: String(id) }));
  return request;
}

/** Oldest first; with a club, only its own. */
export async function listRequests(office: Office, club?: string): Promise<AbroadRequest[]> {
  const requests = await office.read((session) => loadRequests(session));
  return requests.filter((request) => club === undefined || isSameClub(request.club, club));
}

const MONTHS_OFFERED = 24;

/** The recent events abroad that a club may ask for, the latest first. */
export function listEventsAbroad(
  office: Office,
  poolName: PoolName,
): Promise<{ id: number; name: string; end: Day }[]> {
  return office.read(async (session) => {
    const reports = await session.db
      .selectFrom("reports")
      .select(["id", "name", "end", "details"])
      .where(holding("reports"))
      .where("state", "in", ["accepted", "held"])
      .where("end", ">=", addMonths(session.today, -MONTHS_OFFERED))
      .where(feeding((await loadPool(session, poolName)).id))
      .orderBy("end", "desc")
      .execute();
    return reports.flatMap(({ details, ...event }) => (JSON.parse(details).abroad ? event : []));
  });
}

export interface NewRequest {
  readonly pool?: PoolName;
  readonly club: string;
  readonly player: string;
  /** The id of a report that the office has, or the report itself. */
  readonly report: number | Submission;
}

export function fileRequest(office: Office, sender: Sender, request: NewRequest): Promise<AbroadRequest> {
  return office.write({ name: sender.name }, async (writing) => {
    const { club, report: given } = request;
    const pool = await loadPool(writing, request.pool);
    if (!takesRequests(office, pool)) throw new Refusal(error("request.not-taken", { pool: pool.name }));
    const { person, keys } = await findPerson(writing, request.player);
    if (!isSameClub(person.club, club)) throw new Refusal(error("request.not-own-player", { club }));
    if (typeof given !== "number" && given.events.length !== 1) {
      throw new Refusal(error("request.one-event", { count: given.events.length }, { file: given.file.name }));
    }
    const report = await loadReport(
      writing,
      typeof given === "number" ? given : (await send(writing, sender, [given], { pools: [pool.name] }))[0]!.id,
    );
    requireLive(report);
    const values = { event: report.event.name, player: person.name };
    if (!report.event.abroad || !report.pools.includes(pool.id)) throw new Refusal(error("request.not-abroad", values));
    // An entrant who is still open may turn out to be them.
    if (!report.players.some((key) => key === null || keys.includes(key))) {
      throw new Refusal(error("request.did-not-play", values));
    }
    const isSame = (other: AbroadRequest): boolean =>
      other.state !== "declined" &&
      other.report === report.id &&
      other.player === person.id &&
      other.pool === pool.name;
    if ((await loadRequests(writing)).some(isSame)) throw new Refusal(error("request.known", values));

    const id = await nextId(writing.db, "requests");
    const subject = { pool: pool.id, member: person.key, report: report.id };
    await writing.db
      .insertInto("requests")
      .values({ id, ...subject, club, filed: writing.today, state: "open", answered: null })
      .execute();
    writing.log(message("log.request-filed", { id: String(id) }), subject);
    return loadOpenRequest(writing, id);
  });
}

/** Granting enters the decision, unless it is there already. Declining needs reasons: the actor's `why`. */
export async function answerRequest(
  office: Office,
  actor: Actor,
  id: number,
  state: "granted" | "declined",
): Promise<void> {
  if (state === "declined") requireWhy(actor);
  const { pool, player, report } = await office.read((session) => loadOpenRequest(session, id));
  const kind = kindAskedFor(office, await getPool(office, pool))!;
  const decided = (await listDecisions(office, { pool, player })).some(
    (decision) => decision.kind === kind && decision.report === report && !decision.revoked,
  );
  if (state === "granted" && !decided) await enterDecision(office, actor, { kind, pool, player, report });
  await office.write(actor, async (writing) => {
    await loadOpenRequest(writing, id);
    await writing.db.updateTable("requests").set({ state, answered: writing.seq }).where("id", "=", id).execute();
    writing.log(message("log.request-answered", { id: String(id), state }), { report });
  });
}
