import { birthYear, error, message, Refusal, warning, yearOf } from "../../../chess/index.js";
import {
  type Category,
  describeLimits,
  fits,
  found,
  type Limits,
  type Participant,
  type PrizeRules,
  refuseAny,
  type Traits,
} from "../../../tournaments/index.js";
import { isOfficer } from "../../accounts/roles.js";
import type { Session } from "../../office.js";
import { AGE_GROUPS } from "../../register/members.js";
import type { MemberRecord } from "../../register/records.js";
import type { Runner } from "../access.js";
import { ownerOf } from "../settings.js";
import type { Change, LoadedTournament, StoredTournament } from "../stored.js";
import { requireShort } from "../texts.js";

/** What an open has beyond its play: who may enter, who helps to run it, and its prizes. */
export interface OpenTerms extends PrizeRules {
  /** Its name among the event's sections. */
  readonly section: string | null;
  readonly limits: Limits;
  /** The accounts that run it beside its owner. */
  readonly arbiters: readonly number[];
  readonly categories: readonly Category[];
  readonly currency: string | null;
}

/** Here the arbiters are accounts' names. */
export type TermChanges = Partial<Omit<OpenTerms, "arbiters">> & { readonly arbiters?: readonly string[] };

const MOST_ARBITERS = 30;

export async function changeTerms(
  session: Session,
  runner: Runner,
  stored: StoredTournament,
  { arbiters: names, ...changes }: TermChanges,
): Promise<Change> {
  const given = Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
  const open = { ...stored.open, ...given, arbiters: await arbitersNamed(session, runner, stored, names) };
  checkTerms(runner, stored.open, open);
  return { open, action: message("opens.did.terms") };
}

async function arbitersNamed(
  session: Session,
  runner: Runner,
  { owner, open }: StoredTournament,
  names: readonly string[] | undefined,
): Promise<readonly number[]> {
  if (names === undefined) return open.arbiters;
  if (!isOfficer(runner) && runner.id !== owner) throw new Refusal(error("opens.owner-only"));
  if (names.length > MOST_ARBITERS) throw new Refusal(error("opens.too-many-arbiters", { limit: MOST_ARBITERS }));
  const ids = new Set<number>();
  for (const name of names) ids.add((await ownerOf(session, name, null))!);
  return [...ids];
}

const limitsIn = ({ limits, categories }: OpenTerms): Limits[] => [limits, ...categories.map(({ limits }) => limits)];

/** Ages other than the register's own groups would show more of members' births than it does, so they need an officer. */
export function checkTerms(runner: Runner, before: OpenTerms, after: OpenTerms): void {
  requireShort({ section: after.section, currency: after.currency });
  for (const { club } of limitsIn(after)) requireShort({ club });
  const cutsOf = (terms: OpenTerms): number[] =>
    limitsIn(terms).flatMap(({ age }) => [age?.[0], age?.[1] && age[1] + 1].flatMap((cut) => cut || []));
  const ofGroups = AGE_GROUPS.map((group) =>
    group.endsWith("+") ? Number.parseInt(group, 10) : Number(group.slice(1)) + 1,
  );
  const known = new Set([...ofGroups, ...cutsOf(before)]);
  if (!isOfficer(runner) && cutsOf(after).some((cut) => !known.has(cut))) {
    throw new Refusal(error("opens.private-ages", { groups: AGE_GROUPS.map((group) => group.toUpperCase()) }));
  }
}

/** A member's birth and club are the register's, and a guest's year of birth is the entry's. */
export function traitsOf(
  { tournament }: Pick<StoredTournament, "tournament">,
  entry: Pick<Participant, "rating" | "sex" | "born">,
  person: MemberRecord | null,
): Traits {
  const { born, sex, club } = person && !person.anonymous ? person : { ...entry, club: null };
  return {
    rating: entry.rating,
    age: born === null ? null : yearOf(tournament.details.start) - birthYear(born),
    sex,
    club,
  };
}

export function playersWithin(stored: LoadedTournament, limits: Limits): Participant[] {
  const { tournament, members, register } = stored;
  return tournament.players.filter((player) => {
    const record = members.get(player.key);
    return fits(limits, traitsOf(stored, player, record === undefined ? null : register.person(record)));
  });
}

/** Warns of the latest entry, unless it is known to be within the limits. */
export function checkLimits(stored: LoadedTournament): void {
  const { tournament, open } = stored;
  const { name, key } = tournament.players.find(({ key }) => key === tournament.lastKey)!;
  const isWithin = playersWithin(stored, open.limits).some((player) => player.key === key);
  refuseAny(found(!isWithin && warning("opens.outside-limits", { name, limits: describeLimits(open.limits) })));
}
