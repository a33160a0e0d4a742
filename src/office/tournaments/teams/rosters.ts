import { error, message, Refusal } from "../../../chess/index.js";
import {
  correctTeam,
  enterTeam,
  fixturesOf,
  forfeitRemaining,
  type PlayerKey,
  reinstatePlayer,
  removeTeam,
  restoreForfeited,
  setRoster,
  type TeamKey,
  teamOf,
  withdrawPlayer,
} from "../../../tournaments/index.js";
import { loadClubs } from "../../clubs/clubs.js";
import type { Session } from "../../office.js";
import { findPerson } from "../../register/lookup.js";
import { type Runner, requireRunner } from "../access.js";
import { enterGuest, enterMember, type GuestFields } from "../entries.js";
import type { Change, LoadedTournament, StoredTournament } from "../stored.js";
import { requireShort } from "../texts.js";
import { detailsOf, requireLeader } from "./affairs.js";

/** What is left out stays as it is. The captain is an id or a name. */
export type TeamSettings = { readonly name?: string | undefined } & {
  readonly [Field in "club" | "captain" | "venue"]?: string | null | undefined;
};

export type RosterStep =
  | { readonly do: "enter-team"; readonly settings: TeamSettings; readonly players?: readonly string[] }
  | ({ readonly team: TeamKey } & (
      | { readonly do: "correct-team"; readonly settings: TeamSettings }
      | { readonly do: "remove-team" | "withdraw-team" | "reinstate-team" }
      | { readonly do: "enlist"; readonly player: string | GuestFields }
      | { readonly do: "roster"; readonly order: readonly PlayerKey[] }
    ));

async function withSettings(
  session: Session,
  stored: StoredTournament,
  team: TeamKey,
  { name, club, captain, venue }: TeamSettings,
): Promise<Pick<StoredTournament, "tournament" | "affairs">> {
  requireShort({ name, venue });
  const { affairs } = stored;
  const details = { ...detailsOf(stored, team) };
  if (club !== undefined) details.club = club === null ? null : (await loadClubs(session)).find(club).id;
  if (venue !== undefined) details.venue = venue;
  if (captain !== undefined)
    details.captain = captain === null ? null : (await findPerson(session, captain, { isPublic: true })).named.key;
  return {
    tournament: correctTeam(stored.tournament, team, { name }),
    affairs: { ...affairs, teams: { ...affairs.teams, [team]: details } },
  };
}

export type Entered = Pick<StoredTournament, "tournament" | "members"> & { readonly player: PlayerKey };

/** A member, by id or name, who is entered in the event unless they are already. */
export async function playerFor(
  session: Session,
  stored: StoredTournament,
  reference: string,
  team: TeamKey,
): Promise<Entered> {
  const { person } = await findPerson(session, reference, { isPublic: true });
  const known = stored.tournament.players.find(({ id }) => id === person.id);
  if (known) return { tournament: stored.tournament, members: stored.members, player: known.key };
  const { tournament, members } = await enterMember(session, stored, reference, teamOf(stored.tournament, team).name);
  return { tournament: tournament!, members: members!, player: tournament!.lastKey };
}

/** Puts a member or a guest at the foot of a roster. */
export async function enlist(
  session: Session,
  stored: StoredTournament,
  team: TeamKey,
  who: string | GuestFields,
): Promise<Entered> {
  const asGuest = (guest: GuestFields): Entered => {
    const tournament = enterGuest(stored, guest).tournament!;
    return { tournament, members: stored.members, player: tournament.lastKey };
  };
  const { tournament, members, player } =
    typeof who === "string" ? await playerFor(session, stored, who, team) : asGuest(who);
  return { tournament: setRoster(tournament, team, [...teamOf(tournament, team).roster, player]), members, player };
}

/** A captain who could change the roster at will could pass any check of board order. */
export function isRosterFixed({ tournament, affairs }: StoredTournament, team: TeamKey): boolean {
  const hasCard = affairs.cards.some(({ home, away }) => home === team || away === team);
  return hasCard || fixturesOf(tournament, team).some(({ match }) => match.boards.length > 0);
}

function requireAllowed(runner: Runner, stored: LoadedTournament, step: RosterStep): void {
  if (step.do !== "roster" && step.do !== "enlist") requireRunner(runner, stored);
  else if (requireLeader(runner, stored, [step.team]) && isRosterFixed(stored, step.team)) {
    throw new Refusal(error("team.roster-fixed"));
  }
}

export async function rosterChange(
  session: Session,
  runner: Runner,
  stored: LoadedTournament,
  step: RosterStep,
): Promise<Change> {
  requireAllowed(runner, stored, step);
  if (step.do === "enter-team") {
    const tournament = enterTeam(stored.tournament, { name: step.settings.name ?? "" });
    const team = tournament.lastKey;
    const action = message("running.did.enter", { player: team });
    let entered = { ...stored, ...(await withSettings(session, { ...stored, tournament }, team, step.settings)) };
    for (const player of step.players ?? [])
      entered = { ...entered, ...(await enlist(session, entered, team, player)) };
    return { tournament: entered.tournament, members: entered.members, affairs: entered.affairs, action };
  }
  const { team } = step;
  const { tournament } = stored;
  const did = (what: string) => message(`running.did.${what}`, { player: team });
  teamOf(tournament, team);
  switch (step.do) {
    case "correct-team":
      return { ...(await withSettings(session, stored, team, step.settings)), action: did("correct") };
    case "remove-team":
      return { tournament: removeTeam(tournament, team), action: did("remove") };
    case "withdraw-team":
      return { tournament: withdrawn(stored, team), action: did("withdraw") };
    case "reinstate-team":
      return { tournament: restoreForfeited(reinstatePlayer(tournament, team), team), action: did("reinstate") };
    case "roster":
      return { tournament: setRoster(tournament, team, step.order), action: message("team.did.roster", { team }) };
    case "enlist": {
      const { player, ...entered } = await enlist(session, stored, team, step.player);
      return { ...entered, action: message("team.did.enlist", { player, team }) };
    }
  }
}

/** In a Swiss the match that is paired already still needs its card. */
function withdrawn({ tournament }: StoredTournament, team: TeamKey): StoredTournament["tournament"] {
  const left = withdrawPlayer(tournament, team);
  return tournament.format.system === "swiss" ? left : forfeitRemaining(left, team);
}
