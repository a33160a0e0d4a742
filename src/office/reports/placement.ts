import { accepted, type Day, groupBy } from "../../chess/index.js";
import { instalmentOf, type Part } from "../../identity/index.js";
import { listsOf, resolveSettings } from "../../rating/index.js";
import type { Session } from "../office.js";
import { type Pool, rulebookOf } from "../pools.js";
import { holding, selectAmong } from "../storage/queries.js";
import type { StoredEvent } from "./stored-events.js";

/** A list that an event, or an instalment of it, falls on in one pool. */
export interface Placement {
  readonly pool: string;
  readonly list: Day;
  /** An event from before the opening is kept for reference. One on a published list changes it only by a revision. */
  readonly standing: "upcoming" | "published" | "before-opening";
}

type Placed = Pick<StoredEvent, "id" | "event" | "parts" | "asItGoes"> & { readonly pools: readonly number[] };

export function standingOf({ opening, lastList }: Pool, list: Day): Placement["standing"] {
  if (opening !== null && list <= opening) return "before-opening";
  return lastList !== null && list <= lastList ? "published" : "upcoming";
}

export interface Placer {
  /** The lists of an event, or of some of its parts if it has any such: by pool, and the earliest first. */
  (event: Placed, isWanted?: (part: Part) => boolean): Placement[];
  /** For each of its parts, its list in each pool. */
  parts(event: Placed): Placement[][];
}

/** Reads the decisions on some events, and then says for each where it goes in those of the pools that it feeds. */
export async function placer(
  { db, office }: Session,
  pools: readonly Pool[],
  events: readonly { readonly id: number }[],
): Promise<Placer> {
  const decisions = await selectAmong(
    events.map(({ id }) => id),
    (ids) => db.selectFrom("decisions").selectAll().where("report", "in", ids).where(holding("decisions")).execute(),
  );
  const byEvent = groupBy(decisions, ({ pool, report }) => `${pool} ${report}`);
  const rules = pools.map((pool) => {
    const rulebook = rulebookOf(office, pool);
    return { pool, rulebook, settings: accepted(resolveSettings(rulebook.settings, pool.settings)).values };
  });
  const byPool = ({ id, event, parts, asItGoes, pools: fed }: Placed): Placement[][] => {
    const instalments = parts.map((part) => instalmentOf(event, part, asItGoes));
    return rules
      .filter(({ pool }) => fed.includes(pool.id))
      .map(({ pool, rulebook, settings }) =>
        listsOf(rulebook, settings, instalments, byEvent.get(`${pool.id} ${id}`)).map((list) => ({
          pool: pool.name,
          list,
          standing: standingOf(pool, list),
        })),
      );
  };
  const place = (placed: Placed, isWanted = (_: Part): boolean => true): Placement[] => {
    const hasParts = placed.parts.some(isWanted);
    return byPool(placed).flatMap((places) => {
      const own = places.filter((_, part) => !hasParts || isWanted(placed.parts[part]!));
      return [...new Map(own.map((one) => [one.list, one])).values()].sort((a, b) => a.list - b.list);
    });
  };
  const parts = (placed: Placed): Placement[][] => {
    const lists = byPool(placed);
    return placed.parts.map((_, part) => lists.map((places) => places[part]!));
  };
  return Object.assign(place, { parts });
}
