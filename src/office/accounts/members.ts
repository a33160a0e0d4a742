// Members' own accounts. The office invites any member, and a club its own. Whoever invites gets the link to pass on.

import { error, isMemberDuring, message, Refusal } from "../../chess/index.js";
import type { Office, Session } from "../office.js";
import { type FoundMember, findPerson } from "../register/lookup.js";
import { type Account, loadAccount, loadAccounts } from "./accounts.js";
import { type Invitation, invite, reset } from "./links.js";
import { insertAccount, switchAccount } from "./managing.js";
import { isOfficer, membersOf } from "./roles.js";
import { loadUnvouched, markUnvouched, mayBeClubs, vouch } from "./vouching.js";
import { isChild, storeWards } from "./wards.js";

export type Inviter = Pick<Account, "name" | "role" | "club">;

async function loadInvitable(session: Session, inviter: Inviter, player: string): Promise<FoundMember> {
  const found = await findPerson(session, player, { isPublic: true });
  const { person } = found;
  if (!isOfficer(inviter) && (inviter.role !== "club" || person.club !== inviter.club)) {
    throw new Refusal(error("request.not-own-player", { club: inviter.club ?? "" }));
  }
  if (person.anonymous || !isMemberDuring(person, session.today, session.today)) {
    throw new Refusal(error("account.members-only", { name: person.name || person.id }));
  }
  return found;
}

/** Private. */
export interface MemberAccess {
  readonly id: string;
  readonly name: string;
  /** Null if the register can't tell. */
  readonly isChild: boolean | null;
  /** Their own, or their guardians'. */
  readonly accounts: readonly Account[];
  /** The ids of those that see nothing private yet. */
  readonly unvouched: readonly number[];
}

export async function loadAccountsFor(session: Session, { person, keys }: FoundMember): Promise<Account[]> {
  return (await loadAccounts(session, { members: keys })).filter((account) => membersOf(account).includes(person.id));
}

async function accessOf(session: Session, found: FoundMember): Promise<MemberAccess> {
  const { id, name } = found.person;
  const [accounts, unvouched] = [await loadAccountsFor(session, found), await loadUnvouched(session, found.keys)];
  return { id, name, isChild: isChild(found.person, session.today), accounts, unvouched };
}

export function getMemberAccess(office: Office, inviter: Inviter, player: string): Promise<MemberAccess> {
  return office.read(async (session) => {
    return accessOf(session, await loadInvitable(session, inviter, player));
  });
}

/** A club can't get round an account that the office has disabled, nor put a guardian over someone who has one. */
async function requireNoOwnAccount(session: Session, inviter: Inviter, found: FoundMember): Promise<void> {
  const own = (await loadAccountsFor(session, found)).find(
    ({ player, state }) => player === found.person.id && (state !== "disabled" || !isOfficer(inviter)),
  );
  if (own) throw new Refusal(error("account.has-one", { name: found.person.name, account: own.name }));
}

export interface MemberInvitation {
  readonly player: string;
  /** Of the account. */
  readonly name: string;
  readonly email?: string | undefined;
  /** True if the account is a guardian's. */
  readonly guardian: boolean;
}

export function inviteMember(office: Office, inviter: Inviter, asked: MemberInvitation): Promise<Invitation> {
  return office.write({ name: inviter.name }, async (writing) => {
    const found = await loadInvitable(writing, inviter, asked.player);
    await requireNoOwnAccount(writing, inviter, found);
    const { id, key } = found.person;
    const link = asked.guardian ? { wards: [id] } : { player: id };
    const account = await insertAccount(
      writing,
      { name: asked.name, email: asked.email, role: "member", ...link },
      null,
    );
    writing.log(message("log.member-invited", { id: String(account.id) }), { member: key });
    if (!isOfficer(inviter)) await markUnvouched(writing, account.id, key);
    return invite(writing, account);
  });
}

/** For a guardian who has an account already, as for a second child. */
export function addWard(office: Office, inviter: Inviter, player: string, guardian: string): Promise<void> {
  return office.write({ name: inviter.name }, async (writing) => {
    const found = await loadInvitable(writing, inviter, player);
    await requireNoOwnAccount(writing, inviter, found);
    const account = await loadAccount(writing, guardian);
    const { id, wards } = account;
    const needsVouching = !isOfficer(inviter) || (await mayBeClubs(writing, account));
    await storeWards(writing, id, [...wards, found.person.id]);
    if (needsVouching && !wards.includes(found.person.id)) await markUnvouched(writing, id, found.person.key);
    writing.log(message("log.member-invited", { id: String(id) }), { member: found.person.key });
  });
}

export const ACCESS_STEPS = ["reset", "disable", "enable", "release", "vouch"] as const;

export type AccessStep = (typeof ACCESS_STEPS)[number];

/**
 * What an inviter may do to an account that acts for a member. Only an administrator touches one with another role,
 * and a club only replaces a link that nobody has used, so that it can't take an account over, and never a Master's.
 */
export function accessStepsFor(
  inviter: Inviter,
  account: Account,
  { id: player, unvouched }: MemberAccess,
): AccessStep[] {
  const { id, role, state, wards, master } = account;
  if (!isOfficer(inviter))
    return role === "member" && !master && state === "invited" && membersOf(account).length === 1 ? ["reset"] : [];
  const own: AccessStep[] = state === "disabled" ? ["enable"] : ["reset", "disable"];
  const vouching: AccessStep[] = state === "active" && unvouched.includes(id) ? ["vouch"] : [];
  return [...vouching, ...(role === "member" ? own : []), ...(wards.includes(player) ? (["release"] as const) : [])];
}

/** `release` ends a guardianship. Only `reset` gives a link. */
export function changeMemberAccess(
  office: Office,
  inviter: Inviter,
  { player, account: id, step }: { player: string; account: number; step: AccessStep },
): Promise<Invitation | null> {
  return office.write({ name: inviter.name }, async (writing) => {
    const found = await loadInvitable(writing, inviter, player);
    const { person } = found;
    const access = await accessOf(writing, found);
    const account = access.accounts.find((each) => each.id === id);
    if (!account || !accessStepsFor(inviter, account, access).includes(step)) {
      throw new Refusal(error("account.not-yours-to-change"));
    }
    if (!isOfficer(inviter)) await markUnvouched(writing, id, person.key);
    if (step === "reset") return reset(writing, account);
    if (step === "vouch") await vouch(writing, account, found.keys);
    else if (step === "release") {
      const others = account.wards.filter((ward) => ward !== person.id);
      await storeWards(writing, id, others);
      writing.log(message("log.ward-released", { id: String(id) }), { member: person.key });
    } else await switchAccount(writing, account, step === "disable");
    return null;
  });
}
