// All that the office holds on one person, for them to take away. Others appear only by what is public about them.

import { formatDay, formatDayOrNull, type Message, snakeCase } from "../chess/index.js";
import { loadAccountsFor } from "./accounts/members.js";
import { loadAppeals } from "./appeals/cases.js";
import { loadClubs } from "./clubs/clubs.js";
import { listDecisions } from "./decisions.js";
import { getHistory } from "./lists/history.js";
import type { Office, Session } from "./office.js";
import { listPools } from "./pools.js";
import { memberCells } from "./register/cells.js";
import { type FoundMember, findPerson } from "./register/lookup.js";
import { loadMemberFile, privateMember } from "./register/members.js";
import { recordOfRow } from "./register/records.js";
import { registerOf } from "./reports/events.js";
import { involving, loadEvents } from "./reports/stored-events.js";
import { loadRequests } from "./requests/requests.js";
import { holding } from "./storage/queries.js";
import { loadEntriesEver } from "./tournaments/personal.js";

/** Ready to be written as JSON, once the log's actions are put into words. */
export interface MemberCopy {
  readonly id: string;
  readonly log: readonly { readonly action: Message }[];
}

function inSnakeCase(fields: object): object {
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [snakeCase(name), value]));
}

async function registerPart(session: Session, { person, keys }: FoundMember): Promise<object> {
  const { db, today } = session;
  const file = await loadMemberFile(session, person.id);
  const older = db.selectFrom("members").select("details").where("key", "in", keys).orderBy("seq");
  const offices = db.selectFrom("club_officials").innerJoin("clubs", "clubs.id", "club_officials.club");
  return {
    register: memberCells(file),
    register_versions: (await older.execute()).map((row) => memberCells(privateMember(recordOfRow(row, today), today))),
    clubs: file.clubs.map(({ from, club }) => ({ from: formatDayOrNull(from), club })),
    club_offices: await offices.select(["clubs.name as club", "role", "contact"]).where("member", "in", keys).execute(),
    outside_ratings: file.updates.map(({ from, ...ratings }) => inSnakeCase({ from: formatDay(from), ...ratings })),
    openings: Object.entries(file.openings).map(([pool, opening]) => inSnakeCase({ pool, ...opening })),
  };
}

async function eventsOf(session: Session, { keys }: FoundMember): Promise<object[]> {
  const events = await loadEvents(session, involving(keys));
  const register = await registerOf(session, events);
  return events.map(({ id, state, event, players }) => {
    const isTheirs = (entrant: number): boolean => keys.includes(players[entrant]!);
    const nameOf = (entrant: number): string =>
      players[entrant] ? register.person(players[entrant]).name : event.entrants[entrant]!.name;
    const games = Array.from(event.games).filter(({ white, black }) => isTheirs(white) || isTheirs(black));
    return {
      id,
      name: event.name,
      start: formatDay(event.start),
      end: formatDay(event.end),
      state,
      reported_as: event.entrants.flatMap(({ line: _line, ...entrant }, at) =>
        isTheirs(at) ? inSnakeCase(entrant) : [],
      ),
      games: games.map(({ round, date, white, black, result }) => {
        return { round, date: formatDayOrNull(date), white: nameOf(white), black: nameOf(black), result };
      }),
    };
  });
}

async function casesPart(session: Session, { keys }: FoundMember): Promise<object> {
  const appeals = (await loadAppeals(session, { members: keys })).map(
    ({ id, list, filed, club, claim, evidence, steps, fee, refund }) => {
      const decided = steps.map(({ date, outcome, reasons }) => ({ date: formatDay(date), outcome, reasons }));
      const money = { fee, fee_returned: refund?.returned ?? null };
      return { id, list: formatDay(list), filed: formatDay(filed), club, claim, evidence, steps: decided, ...money };
    },
  );
  const requests = (await loadRequests(session, { members: keys })).map((request) => {
    const { id, kind, filed, club, event, day, value, state, reasons } = request;
    return { id, kind, filed: formatDay(filed), club, event, day: formatDayOrNull(day), value, state, reasons };
  });
  return { appeals, requests };
}

/** The licences behind their clubs' fees, the events that their own account has registered, and mail to or about them. */
async function yearPart(session: Session, { keys }: FoundMember): Promise<object> {
  const { db } = session;
  const clubs = await loadClubs(session);
  const own = db.selectFrom("accounts").select("id").where("member", "in", keys);
  const licences = db.selectFrom("licences").selectAll().where("member", "in", keys).where(holding("licences"));
  const registered = db.selectFrom("registrations").selectAll().where("owner", "in", own);
  // Their account's mail about another, such as a child, is in that one's copy.
  const mail = db
    .selectFrom("mail")
    .select(["kind", "written", "state", "details"])
    .where((eb) => eb("member", "in", keys).or(eb("member", "is", null).and("account", "in", own)));
  return {
    licences: (await licences.orderBy("seq").execute()).map(({ day, last_day, club }) => {
      return { given: formatDay(day), until: formatDay(last_day), club: clubs.withId(club ?? 0)?.name ?? null };
    }),
    registered_events: (await registered.orderBy("id").execute()).map(({ id, name, start, registered }) => {
      return { id, name, start: formatDay(start), registered: formatDay(registered) };
    }),
    mail: (await mail.orderBy("id").execute()).map((letter) => ({ ...letter, details: JSON.parse(letter.details) })),
  };
}

async function poolsOf(office: Office, player: string): Promise<object[]> {
  const pools: object[] = [];
  for (const { name: pool } of await listPools(office)) {
    const lists = (await getHistory(office, player, pool)).map((row) =>
      inSnakeCase({ ...row, list: formatDay(row.list) }),
    );
    const decisions = (await listDecisions(office, { pool, player })).map(
      ({ date, kind, event, value, note, revoked }) => {
        return { date: formatDay(date), kind, event, value, note, revoked };
      },
    );
    pools.push({ pool, lists, decisions });
  }
  return pools;
}

export async function getMemberCopy(office: Office, player: string): Promise<MemberCopy> {
  const pools = await poolsOf(office, player);
  return office.read(async (session) => {
    const found = await findPerson(session, player);
    const { person, keys } = found;
    const log = session.db.selectFrom("log").select(["at", "action", "why"]).where("member", "in", keys).orderBy("id");
    return {
      id: person.id,
      made: formatDay(session.today),
      ...(await registerPart(session, found)),
      accounts: (await loadAccountsFor(session, found)).map(({ name, role, state, player: own, email, language }) =>
        own === person.id ? { name, role, state, email, language } : { name, state, guardian: true },
      ),
      pools,
      events: await eventsOf(session, found),
      tournaments: await loadEntriesEver(session, keys),
      ...(await casesPart(session, found)),
      ...(await yearPart(session, found)),
      log: (await log.execute()).map((entry) => ({ ...entry, action: JSON.parse(entry.action) })),
    };
  });
}
