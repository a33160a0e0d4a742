import { LRUCache } from "lru-cache";
import { oncePer } from "../../chess/index.js";
import type { Session } from "../office.js";
import { type LoadedTournament, rowOfTournament, storedOf, withRegister } from "./stored.js";

/** Enough for the sections of the events that are played on one day. */
const MOST_KEPT = 12;

const tournamentsOf = oncePer(
  (_database: object) => new LRUCache<number, { state: string; loaded: LoadedTournament }>({ max: MOST_KEPT }),
);

const viewsOf = oncePer(
  (_database: object) => new LRUCache<string, { state: string; view: unknown }>({ max: 2 * MOST_KEPT }),
);

/**
 * For reading only. It gives the same object until the event or the register changes, so that what is worked out from
 * it can be remembered with it.
 */
export async function keptTournament(session: Session, id: number): Promise<LoadedTournament> {
  const row = await rowOfTournament(session, id);
  const state = [session.version, ...Object.values(row)].join("\n");
  const latest = tournamentsOf(session.office.database);
  const known = latest.get(id);
  const entry = known?.state === state ? known : { state, loaded: await withRegister(session, storedOf(row)) };
  latest.set(id, entry);
  return entry.loaded;
}

/** For reading only: what anyone may see of an event, kept until the office's next write of any kind. */
export async function keptView<View>(session: Session, key: string, load: () => Promise<View>): Promise<View> {
  const state = `${session.turn} ${session.today}`;
  const latest = viewsOf(session.office.database);
  const known = latest.get(key);
  const entry = known?.state === state ? known : { state, view: await load() };
  latest.set(key, entry);
  return entry.view as View;
}
