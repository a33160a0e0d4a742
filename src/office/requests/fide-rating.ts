// An unrated member asks to start from their FIDE rating, where a rulebook lets them.
import { error, HIGHEST_RATING, outsideRatingsOn, Refusal } from "../../chess/index.js";
import { enterWithin } from "../decisions.js";
import type { Actor, Office, Session, Writing } from "../office.js";
import { loadPool, loadPools, type Pool, type PoolName } from "../pools.js";
import { type FoundMember, findPerson } from "../register/lookup.js";
import { ratingsInForce } from "../tournaments/ratings.js";
import { decisionAskedFor } from "./decided.js";
import { addRequest, loadRequests, type OfficeRequest } from "./requests.js";

async function mayAsk(session: Session, pool: Pool, { person, keys, register }: FoundMember): Promise<boolean> {
  if (!decisionAskedFor(session.office, pool, "fide-rating")) return false;
  const earlier = await loadRequests(session, { members: keys });
  const stands = ({ kind, pool: name, state }: OfficeRequest): boolean =>
    kind === "fide-rating" && name === pool.name && state !== "declined";
  return (
    !earlier.some(stands) && (await ratingsInForce(session, pool, register, session.today)).get(person.key) === null
  );
}

/** The names of the pools in which a member could ask today. */
export function listPoolsTakingFideRating(office: Office, player: string): Promise<string[]> {
  return office.read(async (session) => {
    const [found, names] = [await findPerson(session, player), [] as string[]];
    for (const pool of await loadPools(session)) if (await mayAsk(session, pool, found)) names.push(pool.name);
    return names;
  });
}

interface RatingRequest {
  readonly pool?: PoolName;
  readonly player: string;
  /** As they claim it. It is taken only if the register has none. */
  readonly rating?: number | undefined;
}

export function askToUseFideRating(office: Office, actor: Actor, request: RatingRequest): Promise<OfficeRequest> {
  return office.write(actor, async (writing) => {
    const [pool, found] = [await loadPool(writing, request.pool), await findPerson(writing, request.player)];
    const { person } = found;
    if (!(await mayAsk(writing, pool, found)))
      throw new Refusal(error("request.no-fide-start", { player: person.name }));
    const rating = outsideRatingsOn(person, writing.today).fideRating ?? request.rating ?? 0;
    if (!Number.isInteger(rating) || rating < 1 || rating > HIGHEST_RATING) {
      throw new Refusal(error("web.calculator.wrong-rating", { most: HIGHEST_RATING }));
    }
    return addRequest(writing, { kind: "fide-rating", member: person.key, pool: pool.id, value: String(rating) });
  });
}

export async function grantFideRating(writing: Writing, { pool, player, value }: OfficeRequest): Promise<void> {
  const kind = decisionAskedFor(writing.office, await loadPool(writing, pool!), "fide-rating")!;
  await enterWithin(writing, { kind, pool: pool!, player, value });
}
