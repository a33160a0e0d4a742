import { error, Refusal } from "../../chess/index.js";
import { foldName } from "../../identity/index.js";
import type { Account } from "../accounts/accounts.js";
import { isOfficer, isSameClub, membersOf } from "../accounts/roles.js";
import type { Actor } from "../office.js";
import type { MemberRecord } from "../register/records.js";
import type { LoadedTournament, StoredTournament } from "./stored.js";

/** Whoever takes a step: an account, or someone at the office's own terminal, who has no id. */
export interface Runner extends Actor, Pick<Account, "role" | "club" | "player" | "master"> {
  readonly id: number | null;
  readonly wards?: Account["wards"];
}

/** Whoever can open the database has an officer's powers anyway. */
export function atTerminal(actor: Actor): Runner {
  return { ...actor, id: null, role: "officer", club: null, player: null, master: false };
}

export function mayOrganise(runner: Runner): boolean {
  return isOfficer(runner) || runner.role === "arbiter";
}

export function mayRun(
  runner: Runner,
  { owner, open }: Pick<StoredTournament, "owner"> & Partial<Pick<StoredTournament, "open">>,
): boolean {
  return isOfficer(runner) || (runner.role === "arbiter" && [owner, ...(open?.arbiters ?? [])].includes(runner.id));
}

/** In a challenge an account acts for its own member and its wards, and for the members of its club. */
export function speaksFor(runner: Runner, { id, club }: Pick<MemberRecord, "id" | "club">): boolean {
  return (
    mayOrganise(runner) || membersOf(runner).includes(id) || (runner.role === "club" && isSameClub(runner.club, club))
  );
}

function sidesOf({ members, register }: LoadedTournament): MemberRecord[] {
  return [...members.values()].map((record) => register.person(record));
}

export function mayReportChallenge(runner: Runner, challenge: LoadedTournament): boolean {
  return sidesOf(challenge).some((person) => speaksFor(runner, person));
}

/** An account that is linked to no member is taken for the player whose name it has. */
export function playsIn({ name, player }: Runner, challenge: LoadedTournament): boolean {
  return sidesOf(challenge).some((person) =>
    player === null ? [person.name, ...person.aliases].map(foldName).includes(foldName(name)) : person.id === player,
  );
}

export function isChallenge({ tournament }: Pick<StoredTournament, "tournament">): boolean {
  return tournament.format.system === "challenge";
}

export function requireRunner(runner: Runner, stored: StoredTournament): void {
  if (isChallenge(stored)) throw new Refusal(error("running.is-challenge", { id: String(stored.id) }));
  if (!mayRun(runner, stored)) throw new Refusal(error("running.not-yours"));
}
