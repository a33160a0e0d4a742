import type { Session } from "../office.js";
import { type LoadedTournament, rowOfTournament, storedOf, withRegister } from "./stored.js";

/**
 * For reading only. It gives the same object until the event or the register changes, so that what is worked out from
 * it can be remembered with it.
 */
export async function keptTournament(session: Session, id: number): Promise<LoadedTournament> {
  const row = await rowOfTournament(session, id);
  const load = (): Promise<LoadedTournament> => withRegister(session, storedOf(row));
  return session.office.cached(session, Object.values(row).join("\n"), session.version, load, `tournament ${id}`);
}

/** For reading only: what anyone may see of an event, kept until the office's next write of any kind. */
export function keptView<View>(session: Session, name: string, load: () => Promise<View>): Promise<View> {
  return session.office.cached(session, `${session.turn} ${session.today}`, session.version, load, `view of ${name}`);
}
