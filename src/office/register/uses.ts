// Whether anything points to a member or a club. Every table calls such a column `member` or `club`.
import { sql } from "kysely";
import { loadClubs } from "../clubs/clubs.js";
import type { Session } from "../office.js";
import type { TeamDetails } from "../tournaments/teams/affairs.js";
import { loadRegister } from "./register.js";
import { spellsOf } from "./transfers.js";

async function valuesOf({ db, office }: Session, column: string, ...except: string[]): Promise<(string | number)[]> {
  const own = new Set(await office.database.tableNames(db));
  const values: (string | number)[][] = [];
  for (const { name, columns } of await db.introspection.getTables()) {
    if (!own.has(name) || except.includes(name) || !columns.some((each) => each.name === column)) continue;
    const query = sql<{
      value: string | number | null;
    }>`select distinct ${sql.ref(column)} as value from ${sql.table(name)}`;
    values.push((await query.execute(db)).rows.flatMap(({ value }) => value ?? []));
  }
  return values.flat();
}

async function teamsOf({ db }: Session): Promise<TeamDetails[]> {
  const rows = await db
    .selectFrom("tournaments")
    .select("team_affairs")
    .where("team_affairs", "is not", null)
    .execute();
  return rows.flatMap((row) => Object.values<TeamDetails>(JSON.parse(row.team_affairs!).teams));
}

/** The keys of those whom anything points to. */
export async function membersInUse(session: Session): Promise<Set<number>> {
  const { db } = session;
  const tournaments = await db.selectFrom("tournaments").select("members").execute();
  return new Set([
    ...((await valuesOf(session, "member", "openings", "licences")) as number[]),
    ...(await teamsOf(session)).flatMap(({ captain }) => captain ?? []),
    ...tournaments.flatMap(({ members }) => [...new Map<unknown, number>(JSON.parse(members)).values()]),
  ]);
}

/** By id. */
export async function clubsInUse(session: Session): Promise<Set<number | undefined>> {
  const [clubs, { records }] = [await loadClubs(session), await loadRegister(session)];
  const names = new Set(records.flatMap((record) => spellsOf(record).flatMap(({ club }) => club ?? [])));
  const ofTeams = (await teamsOf(session)).flatMap(({ club }) => club ?? []);
  const uses = [...names, ...ofTeams, ...(await valuesOf(session, "club", "members"))];
  return new Set(uses.map((use) => (typeof use === "number" ? use : clubs.named(use)?.id)));
}
