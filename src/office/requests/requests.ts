// The one way in which something is asked for. A kind checks its own requests, and says in kinds.ts what granting does.
import { type Day, error, message, Refusal } from "../../chess/index.js";
import { properClubName } from "../clubs/clubs.js";
import type { Office, Session, Writing } from "../office.js";
import { loadPools } from "../pools.js";
import { registerAround } from "../register/lookup.js";
import { asId, holding, nextId } from "../storage/queries.js";
import type { RequestTables } from "./tables.js";

type RequestRow = RequestTables["requests"];

/** Private. */
export interface OfficeRequest extends Pick<RequestRow, "id" | "kind" | "club" | "report" | "day" | "value" | "state"> {
  readonly pool: string | null;
  readonly player: string;
  readonly playerName: string;
  readonly playerTitle: string | null;
  /** Their club today. */
  readonly playerClub: string | null;
  readonly event: string | null;
  readonly filed: Day;
  /** The officer's, for whoever asked to read. */
  readonly reasons: string | null;
}

export interface RequestQuery {
  readonly id?: number | undefined;
  /** Only those that this club asked for. */
  readonly club?: string | undefined;
  readonly state?: RequestRow["state"] | undefined;
  /** The keys of one person's records. */
  readonly members?: readonly number[] | undefined;
  /** Only so many: the open ones, and then the latest. */
  readonly limit?: number | undefined;
  readonly offset?: number | undefined;
}

/** Oldest first. */
export async function loadRequests(session: Session, asked: RequestQuery): Promise<OfficeRequest[]> {
  const { id, club, state, members, limit, offset = 0 } = asked;
  let query = session.db
    .selectFrom("requests")
    .selectAll()
    .select((eb) => [
      eb
        .selectFrom("events")
        .select("name")
        .whereRef("events.id", "=", "requests.report")
        .where(holding("events"))
        .as("event"),
      eb.selectFrom("log").select("why").whereRef("log.seq", "=", "requests.answered").limit(1).as("reasons"),
    ]);
  if (id !== undefined) query = query.where("id", "=", asId(id));
  if (club !== undefined) query = query.where("club", "=", await properClubName(session, club));
  if (state !== undefined) query = query.where("state", "=", state);
  if (members !== undefined) query = query.where("member", "in", members);
  if (limit !== undefined) query = query.orderBy("state", "desc").orderBy("id", "desc").limit(limit).offset(offset);
  const rows = (await query.execute()).sort((a, b) => a.id - b.id);
  const pools = new Map((await loadPools(session)).map((pool) => [pool.id, pool.name]));
  const register = await registerAround(
    session,
    rows.map(({ member }) => member),
  );
  return rows.map(({ member, pool, answered: _answered, ...row }) => {
    const { id: player, name: playerName, title: playerTitle, club: playerClub } = register.person(member);
    return { ...row, pool: pool === null ? null : pools.get(pool)!, player, playerName, playerTitle, playerClub };
  });
}

export function listRequests(office: Office, query: Omit<RequestQuery, "members"> = {}): Promise<OfficeRequest[]> {
  return office.read((session) => loadRequests(session, query));
}

export async function loadOpenRequest(session: Session, id: number): Promise<OfficeRequest> {
  const [request] = await loadRequests(session, { id, state: "open" });
  if (!request) throw new Refusal(error("request.not-open", { id: String(id) }));
  return request;
}

type NewRequest = Pick<RequestRow, "kind" | "member"> &
  Partial<Pick<RequestRow, "club" | "pool" | "report" | "day" | "value">>;

export async function addRequest(writing: Writing, asked: NewRequest): Promise<OfficeRequest> {
  const id = await nextId(writing.db, "requests");
  const { kind, member, pool = null, report = null } = asked;
  await writing.db
    .insertInto("requests")
    .values({ ...asked, id, filed: writing.today, state: "open" })
    .execute();
  writing.log(message("log.request-filed", { id: String(id), kind: message(`request.kind.${kind}`) }), {
    member,
    pool,
    report,
  });
  return loadOpenRequest(writing, id);
}

/** With a club, only those that it asked for. */
export function countRequests(office: Office, club?: string): Promise<number> {
  return office.read(async (session) => {
    const all = session.db.selectFrom("requests").select((eb) => eb.fn.countAll().as("count"));
    const query = club === undefined ? all : all.where("club", "=", await properClubName(session, club));
    return Number((await query.executeTakeFirstOrThrow()).count);
  });
}
