import type { Part } from "../../identity/index.js";
import { loadEditions } from "../lists/editions.js";
import type { Session } from "../office.js";
import { choosePool, loadPools } from "../pools.js";
import { holding } from "../storage/queries.js";
import type { Placement } from "./placement.js";
import { type StoredEvent, storedEventOf } from "./stored-events.js";

export interface RatedPlacement extends Placement {
  /** True if the latest edition of that list has the instalment. */
  readonly rated: boolean;
}

/** The parts that the event had when the list's latest edition was made; none if that doesn't have the event. */
async function partsOn(session: Session, event: number, { pool, list }: Placement): Promise<readonly Part[]> {
  const { db } = session;
  const edition = (await loadEditions(session, choosePool(await loadPools(session), pool).id, list)).at(-1);
  if (!edition) return [];
  const notes = await db
    .selectFrom("edition_notes")
    .select("events")
    .where("edition", "=", edition.id)
    .executeTakeFirstOrThrow();
  if (!new Map(JSON.parse(notes.events)).has(event)) return [];
  const row = await db
    .selectFrom("events")
    .selectAll()
    .where("id", "=", event)
    .where(holding("events", edition.seq))
    .executeTakeFirst();
  return row ? storedEventOf(row).parts : [];
}

/** `lists` are those of each of the event's parts. */
export async function withRated(
  session: Session,
  { id, state, parts }: StoredEvent,
  lists: readonly (readonly Placement[])[],
): Promise<RatedPlacement[][]> {
  const keyOf = ({ pool, list }: Placement): string => `${list} ${pool}`;
  const rated = new Map<string, readonly Part[]>();
  for (const placement of state === "accepted" ? lists.flat() : []) {
    if (placement.standing === "published" && !rated.has(keyOf(placement)))
      rated.set(keyOf(placement), await partsOn(session, id, placement));
  }
  return parts.map(({ report, reported }, index) =>
    lists[index]!.map((placement) => {
      const then = rated.get(keyOf(placement)) ?? [];
      const isSame = (part: Part): boolean =>
        part.report === report && (part.reported === reported || parts.length === 1);
      return { ...placement, rated: then.some(isSame) };
    }),
  );
}
