// What the office keeps of a team event beside its play: who answers for each team, and the cards that are not settled.
import { error, Refusal, warning } from "../../../chess/index.js";
import {
  type Card,
  type Fixture,
  fixturesOf,
  found,
  type Overruling,
  refuseBreaches,
  type Team,
  type TeamKey,
  teamOf,
} from "../../../tournaments/index.js";
import { isSameClub, membersOf } from "../../accounts/roles.js";
import type { MemberRecord } from "../../register/records.js";
import { mayRun, type Runner } from "../access.js";
import type { Change, LoadedTournament, StoredTournament } from "../stored.js";

export interface TeamDetails {
  /** A club's id. */
  readonly club: number | null;
  /** A key of the register. */
  readonly captain: number | null;
  /** Where it plays at home. */
  readonly venue: string | null;
}

/** A captain's card. It is `queried` once it counts, if its checks found something for the controller to rule on. */
export interface OpenCard extends Card {
  readonly round: number;
  readonly home: TeamKey;
  readonly away: TeamKey;
  readonly state: "entered" | "disputed" | "queried";
  /** The team that it was entered for, and the account that entered it. */
  readonly team: TeamKey;
  readonly account: number | null;
  /** Why it is disputed. Only the two teams and the controller see that. */
  readonly objection: string | null;
}

export interface TeamAffairs {
  readonly teams: Readonly<Record<TeamKey, TeamDetails>>;
  readonly cards: readonly OpenCard[];
}

export const NO_AFFAIRS: TeamAffairs = { teams: {}, cards: [] };

export function detailsOf({ affairs }: Pick<StoredTournament, "affairs">, team: TeamKey): TeamDetails {
  return affairs.teams[team] ?? { club: null, captain: null, venue: null };
}

export function captainOf(stored: LoadedTournament, team: TeamKey): MemberRecord | null {
  const { captain } = detailsOf(stored, team);
  return captain === null ? null : stored.register.person(captain);
}

/** By its teams and not by its place in the round, which an altered pairing moves. */
function isCardOf(card: OpenCard, { round, match }: Fixture): boolean {
  return card.round === round && card.home === match.home && card.away === match.away;
}

export function cardOf({ affairs }: Pick<StoredTournament, "affairs">, fixture: Fixture): OpenCard | null {
  return affairs.cards.find((card) => isCardOf(card, fixture)) ?? null;
}

export function withCard({ affairs }: StoredTournament, fixture: Fixture, card: OpenCard | null): TeamAffairs {
  const others = affairs.cards.filter((other) => !isCardOf(other, fixture));
  return { ...affairs, cards: card ? [...others, card] : others };
}

/** A team is spoken for by its captain, and by its club's accounts. */
export function leads(runner: Runner, stored: LoadedTournament, { key, club }: Team): boolean {
  const captain = captainOf(stored, key);
  return (
    (captain !== null && membersOf(runner).includes(captain.id)) ||
    (runner.role === "club" && isSameClub(runner.club, club))
  );
}

/** Those of these teams that someone speaks for; null for the controller, who rules on them all. */
export function requireLeader(runner: Runner, stored: LoadedTournament, teams: readonly TeamKey[]): TeamKey[] | null {
  if (mayRun(runner, stored)) return null;
  const own = teams.filter((key) => leads(runner, stored, teamOf(stored.tournament, key)));
  if (own.length === 0) throw new Refusal(error("team.not-yours"));
  return own;
}

/** Nobody answers their own card, not even a club that has both teams. */
export function mayAnswer(runner: Runner, stored: LoadedTournament, card: OpenCard): boolean {
  const other = teamOf(stored.tournament, card.team === card.home ? card.away : card.home);
  return card.state !== "queried" && runner.id !== card.account && leads(runner, stored, other);
}

/** Cards go with the matches that are unpaired, which takes `anyway`. */
export function withoutStrayCards({ affairs }: StoredTournament, change: Change, { anyway }: Overruling): Change {
  const fixtures = fixturesOf(change.tournament!);
  const cards = affairs.cards.filter((card) => fixtures.some((fixture) => isCardOf(card, fixture)));
  const count = affairs.cards.length - cards.length;
  refuseBreaches(found(count > 0 && warning("match.cards-lost", { count })), anyway);
  return { ...change, affairs: { ...affairs, cards } };
}
