import { type Day, error, formatDay, message, Refusal } from "../../chess/index.js";
import { type Actor, type Office, requireWhy, type Session } from "../office.js";
import { loadPool, type Pool, type PoolName } from "../pools.js";
import { holding } from "../storage/queries.js";
import { statedCause } from "./causes.js";
import { latestEditions } from "./editions.js";
import { addNotice } from "./notices.js";

export interface RetractionRequest {
  readonly pool?: PoolName;
  /** The lists of this day and later are taken back. */
  readonly from: Day;
  /** For the public, unlike the actor's `why`. */
  readonly cause?: string | undefined;
}

export interface Retraction {
  readonly lists: readonly Day[];
  /** The latest published list that is left. */
  readonly inForce: Day | null;
}

async function findRetraction(session: Session, pool: Pool, from: Day): Promise<Retraction> {
  const dates = (await latestEditions(session, pool.id)).map(({ list }) => list);
  const lists = dates.filter((list) => list >= from);
  if (lists.length === 0) throw new Refusal(error("office.nothing-to-retract", { date: formatDay(from) }));
  return { lists, inForce: dates.findLast((list) => list < from) ?? null };
}

export function previewRetraction(office: Office, { pool, from }: RetractionRequest): Promise<Retraction> {
  return office.read(async (session) => findRetraction(session, await loadPool(session, pool), from));
}

/** Takes the latest lists back, with a public notice. Their editions can still be read by number. */
export async function retractLists(office: Office, actor: Actor, request: RetractionRequest): Promise<Retraction> {
  requireWhy(actor);
  return office.write(actor, async (writing) => {
    const { db, seq } = writing;
    const pool = await loadPool(writing, request.pool);
    const retraction = await findRetraction(writing, pool, request.from);
    const [first, last] = [retraction.lists[0]!, retraction.lists.at(-1)!];
    const editions = db.updateTable("editions").set({ retracted: seq }).where("retracted", "is", null);
    await editions.where("pool", "=", pool.id).where("list", ">=", first).execute();
    const rows = db.updateTable("list_rows").set({ until: seq }).where(holding("list_rows"));
    await rows.where("pool", "=", pool.id).where("list", ">=", first).execute();
    // Before the first of them there may be dates that a correction was carried past, and that have no edition.
    const { inForce } = retraction;
    const digests = db.deleteFrom("lists").where("pool", "=", pool.id);
    await (inForce === null ? digests : digests.where("date", ">", inForce)).execute();
    await addNotice(writing, pool.id, { kind: "retraction", first, last, cause: statedCause(request.cause) ?? [] });
    writing.log(message("log.lists-retracted", { first: formatDay(first), last: formatDay(last) }), { pool: pool.id });
    return retraction;
  });
}
