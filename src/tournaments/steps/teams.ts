import { error, type Problem, Refusal } from "../../chess/index.js";
import { found, playerOf, refuseAny, requireOpen, teamOf } from "../checks.js";
import type { Contest, PlayerKey, Team, TeamKey, Tournament } from "../model.js";
import { withoutMentionOf } from "./options.js";
import { overlay } from "./settings.js";

export type TeamFields = Pick<Team, "name"> & Partial<Pick<Team, "club">>;

const MOST_TEAMS = 400;
const LONGEST_ROSTER = 60;

/** The team's key is the new tournament's `lastKey`. Only a Swiss takes a team late. */
export function enterTeam(tournament: Tournament, { name, club = null }: TeamFields): Tournament {
  const teams = openTeams(tournament);
  const key = tournament.lastKey + 1;
  const team: Team = { key, name: name.trim(), club, roster: [], withdrawn: false, requestedByes: [] };
  refuseAny(
    found(
      tournament.rounds.length > 0 && tournament.format.system !== "swiss" && error("tournament.started"),
      teams.length >= MOST_TEAMS && error("team.too-many", { limit: MOST_TEAMS }),
      ...checkName(team, teams),
    ),
  );
  return { ...tournament, teams: [...teams, team], lastKey: key };
}

export function correctTeam(
  tournament: Tournament,
  key: TeamKey,
  fields: { [Field in keyof TeamFields]?: TeamFields[Field] | undefined },
): Tournament {
  const teams = openTeams(tournament);
  const team = overlay(teamOf(tournament, key), { ...fields, name: fields.name?.trim() });
  refuseAny(checkName(team, teams));
  return withTeam(tournament, team);
}

/** Before the start its players go with it. A team that has been paired withdraws instead. */
export function removeTeam(tournament: Tournament, key: TeamKey): Tournament {
  const teams = openTeams(tournament);
  const { name, roster } = teamOf(tournament, key);
  if (hasBeenPaired(tournament, key)) throw new Refusal(error("entry.has-started", { name }));
  const players = tournament.players.filter((player) => tournament.rounds.length > 0 || !roster.includes(player.key));
  return withoutMentionOf({ ...tournament, teams: teams.filter((team) => team.key !== key), players }, key);
}

export function hasBeenPaired({ rounds, format }: Contest, key: TeamKey): boolean {
  return rounds.some(
    ({ matches = [], byes }) =>
      format.system !== "swiss" || byes.includes(key) || matches.some(({ home, away }) => home === key || away === key),
  );
}

/** In board order. Before the start, a player who is left off it is taken out of the event. */
export function setRoster(tournament: Tournament, key: TeamKey, roster: readonly PlayerKey[]): Tournament {
  const others = openTeams(tournament).filter((team) => team.key !== key);
  const before = teamOf(tournament, key);
  refuseAny([
    ...found(roster.length > LONGEST_ROSTER && error("team.roster-too-long", { limit: LONGEST_ROSTER })),
    ...roster.flatMap((player, place) => {
      const { name } = playerOf(tournament, player);
      const other = others.find((team) => team.roster.includes(player));
      return found(
        roster.indexOf(player) < place && error("entry.twice", { name }),
        other !== undefined && error("team.on-other-roster", { name, team: other.name }),
      );
    }),
  ]);
  const isDropped = (player: PlayerKey): boolean =>
    tournament.rounds.length === 0 && before.roster.includes(player) && !roster.includes(player);
  const players = tournament.players.filter((player) => !isDropped(player.key));
  return withTeam({ ...tournament, players }, { ...before, roster });
}

function openTeams(tournament: Tournament): readonly Team[] {
  requireOpen(tournament);
  if (!tournament.teams) throw new Refusal(error("team.not-a-team-event"));
  return tournament.teams;
}

function withTeam(tournament: Tournament, team: Team): Tournament {
  return { ...tournament, teams: tournament.teams!.map((other) => (other.key === team.key ? team : other)) };
}

function checkName({ key, name }: Team, teams: readonly Team[]): Problem[] {
  const isTaken = teams.some((other) => other.key !== key && other.name.toLowerCase() === name.toLowerCase());
  return found(name === "" && error("team.needs-name"), isTaken && error("team.name-taken", { name }));
}
