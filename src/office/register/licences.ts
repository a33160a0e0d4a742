import { type Day, formatDay, message, type Problem, warning } from "../../chess/index.js";
import type { Office, Session } from "../office.js";
import { holding } from "../storage/queries.js";
import { registerAround } from "./lookup.js";

/** An office uses licences once any member has one. Until then nothing speaks of them. */
export function hasLicences(session: Session): Promise<boolean> {
  return session.office.cached(session, "licences", session.registerVersion, async () => {
    const licensed = session.db.selectFrom("members").select("key").where("details", "like", '%"licensedUntil":%');
    return (await licensed.where(holding("members")).limit(1).executeTakeFirst()) !== undefined;
  });
}

export function usesLicences(office: Office): Promise<boolean> {
  return office.read(hasLicences);
}

/** One warning that names those of these records who have no licence on a day, or none. It moves no rating. */
export async function licenceWarnings(session: Session, keys: Iterable<number | null>, day: Day): Promise<Problem[]> {
  if (!(await hasLicences(session))) return [];
  const members = [...keys].filter((key) => key !== null);
  const players = (await registerAround(session, members)).people
    .filter(({ member, anonymous, licensedUntil }) => member && !anonymous && (licensedUntil ?? -Infinity) < day)
    .map(({ id, name, licensedUntil: until }) => {
      const player = id === name || name === "" ? id : `${name} (${id})`;
      return until === null
        ? message("licence.none", { player })
        : message("licence.ended", { player, until: formatDay(until) });
    });
  return players.length === 0
    ? []
    : [warning("licence.missing", { count: players.length, day: formatDay(day), players })];
}
