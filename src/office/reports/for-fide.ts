import { Games } from "../../chess/index.js";
import { type FideReport, writeForFide } from "../fide-report.js";
import type { Office } from "../office.js";
import { poolWithId, ratingsInForce } from "../tournaments/ratings.js";
import { registerOf, shownGames } from "./events.js";
import { loadEvent, poolsOfEvents } from "./stored-events.js";

/** The event as a TRF for FIDE, with each member as the register has them. Private: it has birth dates. */
export function getFideReport(office: Office, id: number, version: 16 | 26): Promise<FideReport> {
  return office.read(async (session) => {
    const stored = await loadEvent(session, id);
    const register = await registerOf(session, [stored]);
    const [pool] = (await poolsOfEvents(session, [stored.id]))(stored.id);
    const ratings =
      pool === undefined
        ? null
        : await ratingsInForce(session, await poolWithId(session, pool), register, stored.event.start);
    const known = stored.players.map((key) => {
      const person = key ? register.person(key) : undefined;
      return { person, rating: person?.member ? (ratings?.get(person.key) ?? null) : null };
    });
    const event = { ...stored.event, games: Games.of(shownGames(stored)) };
    return writeForFide(session, { name: `report-${id}.trf`, event, known, births: true }, { version });
  });
}
