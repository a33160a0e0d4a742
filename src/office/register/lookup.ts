import { error, message, type Place, Refusal } from "../../chess/index.js";
import { listCandidates } from "../../identity/index.js";
import type { Session } from "../office.js";
import { type MemberRecord, recordsWhere } from "./records.js";
import { loadRegister, Register } from "./register.js";

interface Asking extends Place {
  /** The refusal is for someone who is no officer, and may not learn candidates' years of birth. */
  readonly isPublic?: boolean;
}

/** The record that an id or a name means, merged away or not. Refuses unless that is sure. */
export async function findRecord(
  session: Session,
  reference: string,
  { isPublic, ...place }: Asking = {},
): Promise<MemberRecord> {
  const text = reference.trim();
  const [byId] = await recordsWhere(session, "id", [text]);
  if (byId) return byId;
  // The whole register is loaded only for a name that is not written exactly.
  const named = text === "" ? [] : await recordsWhere(session, "name", [text]);
  if (named.length === 1) return named[0]!;
  const register = await loadRegister(session);
  const match = register.matcher.find(text);
  if (match.kind === "player") return register.record(register.people[match.index]!.key);
  if (match.kind === "guest") throw new Refusal(error("office.unknown-player", { player: text }, place));
  const shown = match.candidates.map((candidate) => {
    const { club } = register.people[candidate.index]!;
    return isPublic
      ? { ...candidate, evidence: club === null ? [] : [message("identity.evidence.club", { club })] }
      : candidate;
  });
  const candidates = listCandidates(shown, register.people);
  throw new Refusal(error("office.which-player", { player: text, candidates }, place));
}

/** The part of the register that holds these records and all that are merged with them. */
export async function registerAround(session: Session, keys: Iterable<number>): Promise<Register> {
  const found = new Map<number, MemberRecord>();
  for (let next = await recordsWhere(session, "key", keys); next.length > 0; ) {
    for (const record of next) found.set(record.key, record);
    const above = await recordsWhere(
      session,
      "key",
      next.flatMap(({ mergedInto }) => mergedInto ?? []),
    );
    const below = await recordsWhere(
      session,
      "merged_into",
      next.map(({ key }) => key),
    );
    next = [...above, ...below].filter(({ key }) => !found.has(key));
  }
  return new Register([...found.values()].sort((a, b) => a.key - b.key));
}

export interface FoundMember {
  /** The record that was named. */
  readonly named: MemberRecord;
  /** Who they are, with merges applied. */
  readonly person: MemberRecord;
  /** Of all their records. */
  readonly keys: number[];
  readonly register: Register;
}

export async function findPerson(session: Session, reference: string, asking?: Asking): Promise<FoundMember> {
  const named = await findRecord(session, reference, asking);
  const register = await registerAround(session, [named.key]);
  return { named, person: register.person(named.key), keys: register.records.map(({ key }) => key), register };
}
