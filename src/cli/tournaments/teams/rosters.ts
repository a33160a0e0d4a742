import { error, message, Refusal } from "../../../chess/index.js";
import { foldName } from "../../../identity/index.js";
import {
  getTournament,
  type Step,
  type TeamSettings,
  type TeamSheet,
  type TournamentSheet,
} from "../../../office/index.js";
import type { TeamKey } from "../../../tournaments/index.js";
import { calendarOf } from "../../../web/tournaments/teams/calendar.js";
import type { Context } from "../../context.js";
import type { OfficeOptions } from "../../office/options.js";
import { withOffice } from "../../office/session.js";
import { deliver } from "../../output/destination.js";
import { fieldsOf, type GuestOptions, orNull } from "../entries.js";
import { printStandings } from "../print.js";
import { keyOf, type Printer, takeSteps, teamKeyOf, withEvent } from "../session.js";
import { printBoardPrizes, printRosters } from "./print.js";

type TeamOptions = OfficeOptions & Readonly<Partial<Record<keyof TeamSettings, string>>>;

function settingsOf({ name, club, captain, venue }: TeamOptions): TeamSettings {
  return { name, club: orNull(club), captain: orNull(captain), venue: orNull(venue) };
}

export function teamsOf(sheet: TournamentSheet): TeamSheet {
  if (!sheet.team_event) throw new Refusal(error("team.not-a-team-event"));
  return sheet.team_event;
}

/** The team with this name or number, or else all of them. */
function rostersOf(reference?: string): Printer {
  return (context, sheet) => {
    const { teams } = teamsOf(sheet);
    const named = teams.filter(
      ({ name, number }) => foldName(name) === foldName(reference ?? "") || String(number) === reference,
    );
    if (teams.length === 0) context.tell(message("team.none"));
    printRosters(context, sheet, named.length > 0 ? named : teams);
  };
}

function onTeam(
  context: Context,
  id: number,
  team: string,
  options: TeamOptions,
  stepOf: (team: TeamKey) => Step,
): Promise<void> {
  return takeSteps(context, id, options, rostersOf(options.name ?? team), (tournament) =>
    stepOf(teamKeyOf(tournament, team)),
  );
}

export function list(context: Context, id: number, options: OfficeOptions): Promise<void> {
  return withEvent(context, options, rostersOf(), async () => id);
}

export function enter(
  context: Context,
  id: number,
  name: string,
  players: string[],
  options: TeamOptions,
): Promise<void> {
  const settings = { ...settingsOf(options), name };
  return takeSteps(context, id, options, rostersOf(name), () => ({ do: "enter-team", settings, players }));
}

export function set(context: Context, id: number, team: string, options: TeamOptions): Promise<void> {
  return onTeam(context, id, team, options, (key) => ({
    do: "correct-team",
    team: key,
    settings: settingsOf(options),
  }));
}

export function add(
  context: Context,
  id: number,
  team: string,
  players: string[],
  options: OfficeOptions,
): Promise<void> {
  return takeSteps(context, id, options, rostersOf(team), (tournament) =>
    players.map((player) => ({ do: "enlist", team: teamKeyOf(tournament, team), player })),
  );
}

export function guest(context: Context, id: number, team: string, name: string, options: GuestOptions): Promise<void> {
  return onTeam(context, id, team, options, (key) => ({
    do: "enlist",
    team: key,
    player: { name, ...fieldsOf(options) },
  }));
}

export function order(
  context: Context,
  id: number,
  team: string,
  players: string[],
  options: OfficeOptions,
): Promise<void> {
  return takeSteps(context, id, options, rostersOf(team), (tournament) => ({
    do: "roster",
    team: teamKeyOf(tournament, team),
    order: players.map((player) => keyOf(tournament, player)),
  }));
}

export function leave(
  context: Context,
  id: number,
  step: "remove" | "withdraw" | "reinstate",
  team: string,
  options: OfficeOptions,
): Promise<void> {
  return onTeam(context, id, team, options, (key) => ({ do: `${step}-team`, team: key }));
}

export function deduct(
  context: Context,
  id: number,
  team: string,
  options: OfficeOptions & Record<"matchPoints" | "gamePoints", number> & { reason: string; anyway?: boolean },
): Promise<void> {
  const taken = {
    matchPoints: 0 - Math.abs(options.matchPoints),
    points: 0 - Math.abs(options.gamePoints),
    note: options.reason,
  };
  return takeSteps(context, id, options, printStandings, (tournament) => ({
    do: "adjust",
    adjustment: { key: teamKeyOf(tournament, team), ...taken },
    anyway: options.anyway,
  }));
}

export function restore(
  context: Context,
  id: number,
  team: string,
  options: OfficeOptions & { readonly reason?: string },
): Promise<void> {
  return takeSteps(context, id, options, printStandings, (tournament) => {
    const [key, { adjustments = [] }] = [teamKeyOf(tournament, team), tournament];
    const meant = adjustments.filter((given) => given.key === key && given.note === (options.reason ?? given.note));
    if (new Set(meant.map(({ note }) => note)).size !== 1)
      throw new Refusal(error("team.cli.which-deduction", { team, count: meant.length }));
    return { do: "unadjust", index: adjustments.indexOf(meant.at(-1)!) };
  });
}

export function boards(context: Context, id: number, options: OfficeOptions): Promise<void> {
  return withEvent(
    context,
    options,
    (_, sheet) => printBoardPrizes(context, sheet, teamsOf(sheet)),
    async () => id,
  );
}

export function calendar(context: Context, id: number, team: string, options: OfficeOptions): Promise<void> {
  return withOffice(context, options, async (office) => {
    const view = await getTournament(office, id);
    const text = calendarOf(view, teamKeyOf(view.tournament, team), context.words, office.now());
    await deliver(context, options, Buffer.from(text));
  });
}
