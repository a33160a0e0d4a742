import type { Session } from "../office.js";
import { type LoadedTournament, rowOfTournament, storedOf, withRegister } from "./stored.js";

/** Enough for the sections of the events that are played on one day. */
const MOST_KEPT = 12;

const kept = new WeakMap<object, Map<number, { readonly state: string; readonly loaded: LoadedTournament }>>();

/**
 * For reading only. It gives the same object until the event or the register changes, so that what is worked out from
 * it can be remembered with it.
 */
export async function keptTournament(session: Session, id: number): Promise<LoadedTournament> {
  const row = await rowOfTournament(session, id);
  const state = [session.version, ...Object.values(row)].join("\n");
  const { database } = session.office;
  const latest = kept.get(database) ?? kept.set(database, new Map()).get(database)!;
  const known = latest.get(id);
  const entry = known?.state === state ? known : { state, loaded: await withRegister(session, storedOf(row)) };
  latest.delete(id);
  latest.set(id, entry);
  if (latest.size > MOST_KEPT) latest.delete(latest.keys().next().value!);
  return entry.loaded;
}
