import { type Day, groupBy } from "../../chess/index.js";
import type { Reason } from "../../rating/index.js";
import { loadFacts, type PoolFacts, ratedInstalments, startReplay } from "../lists/facts.js";
import type { Session } from "../office.js";
import { loadPool } from "../pools.js";
import type { Receipt } from "./receipts.js";
import type { StoredEvent } from "./stored-events.js";

/** Players for whom some of an event's games would not count, going by today's facts. */
export interface Uncounted {
  readonly event: number;
  readonly pool: string;
  readonly reason: Reason;
  readonly names: readonly string[];
}

/** Each takes the place of its event as it is stored. */
function withDrafts(facts: PoolFacts, drafts: readonly StoredEvent[]): PoolFacts {
  const ids = new Set(drafts.map(({ id }) => id));
  const reports = [...facts.reports.filter(({ id }) => !ids.has(id)), ...drafts.flatMap(ratedInstalments)];
  return { ...facts, reports: reports.sort((a, b) => a.id - b.id) };
}

function uncountedIn(session: Session, facts: PoolFacts, lists: readonly Day[], ids: ReadonlySet<number>): Uncounted[] {
  const replay = startReplay(session, facts);
  const games = [...new Set(lists)]
    .sort((a, b) => a - b)
    .flatMap((list) => {
      replay.advanceTo(list, {});
      return replay.uncounted().filter(({ event }) => ids.has(facts.reports[event]!.id));
    });
  return Array.from(groupBy(games, ({ event, reason }) => JSON.stringify([event, reason])).values(), (alike) => ({
    event: facts.reports[alike[0]!.event]!.id,
    pool: facts.pool.name,
    reason: alike[0]!.reason,
    names: Array.from(new Set(alike.map(({ player }) => player)), (id) => facts.register.recordWithId(id)!.name),
  }));
}

/** Rates accepted reports that are not stored as if they were. */
export async function forecast(
  session: Session,
  receipts: readonly Receipt[],
  drafts: readonly StoredEvent[],
): Promise<Uncounted[]> {
  const drafted = new Set(drafts.map(({ id }) => id));
  const places = receipts
    .filter(({ eventId }) => drafted.has(eventId))
    .flatMap(({ eventId: id, lists }) => lists.map((place) => ({ id, ...place })))
    .filter(({ standing, excluded }) => standing !== "before-opening" && excluded === null);
  const found: Uncounted[][] = [];
  for (const [name, inPool] of groupBy(places, ({ pool }) => pool)) {
    const stored = await loadFacts(session, await loadPool(session, name));
    const feeding = new Set(inPool.map(({ id }) => id));
    // The register doesn't have the new members that a draft would add.
    const known = drafts.filter(
      ({ id, players }) => feeding.has(id) && players.every((key) => !key || stored.register.record(key)),
    );
    const ids = new Set(known.map(({ id }) => id));
    const lists = inPool.filter(({ id }) => ids.has(id)).map(({ list }) => list);
    found.push(uncountedIn(session, withDrafts(stored, known), lists, ids));
  }
  return found.flat();
}
