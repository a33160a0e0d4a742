import {
  type Day,
  type EventDetails,
  earlier,
  formatDay,
  isMemberDuring,
  later,
  message,
  type Problem,
  warning,
} from "../../chess/index.js";
import type { Office, Session } from "../office.js";
import { holding } from "../storage/queries.js";
import { registerAround } from "./lookup.js";
import type { MemberRecord } from "./records.js";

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

function named({ id, name }: MemberRecord): string {
  return id === name || name === "" ? id : `${name} (${id})`;
}

function unlicensed(people: readonly MemberRecord[], day: Day): Problem[] {
  const players = people
    .filter(({ member, anonymous, licensedUntil }) => member && !anonymous && (licensedUntil ?? -Infinity) < day)
    .map((person) => {
      const [player, until] = [named(person), person.licensedUntil];
      return until === null
        ? message("licence.none", { player })
        : message("licence.ended", { player, until: formatDay(until) });
    });
  return players.length === 0
    ? []
    : [warning("licence.missing", { count: players.length, day: formatDay(day), players })];
}

/** One warning that names those of these records who have no licence on a day, or none. It moves no rating. */
export async function licenceWarnings(session: Session, keys: Iterable<number | null>, day: Day): Promise<Problem[]> {
  if (!(await hasLicences(session))) return [];
  return unlicensed(
    (
      await registerAround(
        session,
        [...keys].filter((key) => key !== null),
      )
    ).people,
    day,
  );
}

/**
 * Names those in an event who are no members then, and with `licences` the members who have none. An event that is
 * still going on asks only for today's.
 */
export function standingWarnings(
  people: readonly MemberRecord[],
  { start, end }: Pick<EventDetails, "start" | "end">,
  today: Day,
  licences: boolean,
): Problem[] {
  const outside = people.filter((person) => person.member && !isMemberDuring(person, start, end));
  const players = outside.map((person) =>
    person.left !== null && person.left < start
      ? message("register.has-left", { player: named(person), day: formatDay(person.left) })
      : message("register.joins-later", { player: named(person), day: formatDay(person.registered!) }),
  );
  const members = people.filter((person) => isMemberDuring(person, start, end));
  return [
    ...(players.length === 0 ? [] : [warning("register.not-members", { count: players.length, players })]),
    ...(licences ? unlicensed(members, later(start, earlier(end, today))) : []),
  ];
}
