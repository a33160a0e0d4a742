import { error, message, Refusal } from "../../chess/index.js";
import type { Actor, Office, Session } from "../office.js";
import { findPerson, registerAround } from "../register/lookup.js";
import { asId, nextId } from "../storage/queries.js";
import { loadClubs } from "./clubs.js";
import { type Club, loadMembersByClub } from "./members.js";

/** Private. */
export interface Official {
  readonly id: number;
  /** In the club's own words, such as "Secretary". */
  readonly role: string;
  /** Their id, if they are in the register. */
  readonly player: string | null;
  readonly name: string;
  readonly contact: string | null;
}

/** Private. */
export interface ClubFile extends Club {
  readonly officials: readonly Official[];
  /** The names of the accounts that act for it. */
  readonly accounts: readonly string[];
}

async function loadClubFile(session: Session, reference: string | number): Promise<ClubFile> {
  const { db } = session;
  const club = (await loadClubs(session)).find(reference);
  const rows = await db.selectFrom("club_officials").selectAll().where("club", "=", club.id).orderBy("id").execute();
  const register = await registerAround(
    session,
    rows.flatMap(({ member }) => member ?? []),
  );
  const officials = rows.map(({ id, role, member, name, contact }): Official => {
    const person = member === null ? undefined : register.person(member);
    return { id, role, player: person?.id ?? null, name: person?.name ?? name ?? "", contact };
  });
  const accounts = await db.selectFrom("accounts").select("name").where("club", "=", club.name).orderBy("id").execute();
  const members = (await loadMembersByClub(session)).get(club.name)?.length ?? 0;
  return { ...club, members, officials, accounts: accounts.map(({ name }) => name) };
}

export function getClubFile(office: Office, reference: string | number): Promise<ClubFile> {
  return office.read((session) => loadClubFile(session, reference));
}

export interface NewOfficial {
  readonly role: string;
  /** A member, by id or name. Someone who is not in the register has a `name` instead. */
  readonly player?: string | undefined;
  readonly name?: string | undefined;
  readonly contact?: string | undefined;
}

/** Adding the same person in the same role again changes only their contact. */
export function addOfficial(
  office: Office,
  actor: Actor,
  reference: string | number,
  given: NewOfficial,
): Promise<ClubFile> {
  return office.write(actor, async (writing) => {
    const { db } = writing;
    const club = await loadClubFile(writing, reference);
    const [role, player, name, contact] = [given.role, given.player, given.name, given.contact].map(
      (text) => text?.trim() || null,
    );
    if (!role || (player === null) === (name === null)) throw new Refusal(error("clubs.official-incomplete"));
    const person = player ? (await findPerson(writing, player)).person : undefined;
    if (person?.anonymous) throw new Refusal(error("office.is-anonymous", { id: person.id }));
    const same = club.officials.find(
      (other) => other.role === role && (person ? other.player === person.id : other.name === name),
    );
    if (same) await db.deleteFrom("club_officials").where("id", "=", same.id).execute();
    const id = same?.id ?? (await nextId(db, "club_officials"));
    const member = person?.key ?? null;
    await db.insertInto("club_officials").values({ id, club: club.id, role, member, name, contact }).execute();
    writing.log(message("log.club-officials", { club: club.name }), { member });
    return loadClubFile(writing, club.id);
  });
}

export function removeOfficial(
  office: Office,
  actor: Actor,
  reference: string | number,
  id: number,
): Promise<ClubFile> {
  return office.write(actor, async (writing) => {
    const club = await loadClubFile(writing, reference);
    if (!club.officials.some((official) => official.id === id)) {
      throw new Refusal(error("clubs.unknown-official", { id: String(id), club: club.name }));
    }
    await writing.db.deleteFrom("club_officials").where("id", "=", asId(id)).execute();
    writing.log(message("log.club-officials", { club: club.name }));
    return loadClubFile(writing, club.id);
  });
}
