import type { Part } from "../../identity/index.js";
import { loadEditions } from "../lists/editions.js";
import { lastCarriedPast } from "../lists/notices.js";
import type { Session } from "../office.js";
import { choosePool, loadPools } from "../pools.js";
import { holding } from "../storage/queries.js";
import type { Placement } from "./placement.js";
import { type StoredEvent, storedEventOf } from "./stored-events.js";

export interface RatedPlacement extends Placement {
  /** `rated` is on the latest edition of that list; `carried` came too late for it, and was carried forward. */
  readonly counted: "rated" | "carried" | null;
}

async function partsAt({ db }: Session, event: number, seq: number | null): Promise<readonly Part[]> {
  if (seq === null) return [];
  const version = db.selectFrom("events").selectAll().where("id", "=", event).where(holding("events", seq));
  const row = await version.where("state", "=", "accepted").executeTakeFirst();
  return row ? storedEventOf(row).parts : [];
}

type Counted = Record<"rated" | "carried", readonly Part[]>;

/** The parts that the event had at the list's latest edition, and at the last correction that was carried past it. */
async function countedOn(session: Session, event: number, { pool: name, list }: Placement): Promise<Counted> {
  const { db } = session;
  const pool = choosePool(await loadPools(session), name).id;
  const edition = (await loadEditions(session, pool, list)).at(-1);
  const notes = await db
    .selectFrom("edition_notes")
    .select("events")
    .where("edition", "=", edition?.id ?? 0)
    .executeTakeFirst();
  const isOnIt = notes !== undefined && new Map(JSON.parse(notes.events)).has(event);
  return {
    rated: await partsAt(session, event, isOnIt ? edition!.seq : null),
    carried: await partsAt(session, event, await lastCarriedPast(session, pool, list)),
  };
}

/** `lists` are those of each of the event's parts. */
export async function withRated(
  session: Session,
  { id, state, parts }: StoredEvent,
  lists: readonly (readonly Placement[])[],
): Promise<RatedPlacement[][]> {
  const keyOf = ({ pool, list }: Placement): string => `${list} ${pool}`;
  const found = new Map<string, Counted>();
  for (const placement of state === "accepted" ? lists.flat() : []) {
    if (placement.standing === "published" && !found.has(keyOf(placement)))
      found.set(keyOf(placement), await countedOn(session, id, placement));
  }
  return parts.map(({ report, reported }, index) => {
    const isAlike = (part: Part): boolean =>
      part.report === report && (part.reported === reported || parts.length === 1);
    // One report may bring several parts in a day.
    const before = parts.slice(0, index).filter(isAlike).length;
    return lists[index]!.map((placement) => {
      const has = (how: keyof Counted): boolean =>
        (found.get(keyOf(placement))?.[how].filter(isAlike).length ?? 0) > before;
      return { ...placement, counted: (["rated", "carried"] as const).find(has) ?? null };
    });
  });
}
