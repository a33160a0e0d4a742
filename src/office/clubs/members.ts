import { compareText, groupBy, isListedOn } from "../../chess/index.js";
import type { Office, Session } from "../office.js";
import { type PrivateMember, type PublicMember, privateMember, publicMember } from "../register/members.js";
import type { MemberRecord } from "../register/records.js";
import { loadRegister } from "../register/register.js";
import { type ClubRecord, loadClubs, properClubName } from "./clubs.js";

/** Public. */
export interface Club extends ClubRecord {
  /** How many it has today. */
  readonly members: number;
}

/** Today's members, by their club's name. */
export function loadMembersByClub(session: Session): Promise<Map<string | null, MemberRecord[]>> {
  const group = async (): Promise<Map<string | null, MemberRecord[]>> => {
    const members = (await loadRegister(session)).people.filter((person) => isListedOn(person, session.today));
    return groupBy(members, ({ club }) => club);
  };
  return session.office.cached(session, `clubs ${session.today}`, session.registerVersion, group, "clubs");
}

/** By name; with a text, those that a search for it finds, best first. */
export function listClubs(office: Office, text = ""): Promise<Club[]> {
  return office.read(async (session) => {
    const [clubs, members] = [await loadClubs(session), await loadMembersByClub(session)];
    const found = text.trim() === "" ? clubs.all : clubs.search(text);
    return found.map((club) => ({ ...club, members: members.get(club.name)?.length ?? 0 }));
  });
}

/** By name. It doesn't load the register. */
export function listClubRecords(office: Office): Promise<readonly ClubRecord[]> {
  return office.read(async (session) => (await loadClubs(session)).all);
}

async function membersOf(session: Session, club: string): Promise<MemberRecord[]> {
  const members = (await loadMembersByClub(session)).get(await properClubName(session, club)) ?? [];
  return members.toSorted((a, b) => compareText(a.name, b.name));
}

/** Today's, by name. `club` is any spelling of its name. */
export function listClubMembers(office: Office, club: string): Promise<PublicMember[]> {
  return office.read(async (session) =>
    (await membersOf(session, club)).map((one) => publicMember(one, session.today)),
  );
}

/** What a club's own account may see of a member. */
export type OwnMember = PublicMember & Pick<PrivateMember, "licensedUntil">;

export function listOwnMembers(office: Office, club: string): Promise<OwnMember[]> {
  return office.read(async (session) =>
    (await membersOf(session, club)).map((one) => ({
      ...publicMember(one, session.today),
      licensedUntil: privateMember(one, session.today).licensedUntil,
    })),
  );
}
