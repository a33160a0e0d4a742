import { type Day, error, type Sex } from "../../chess/index.js";
import { parseMatchPoints } from "../../formats/index.js";
import { announceTournament, type EventSettings } from "../../office/index.js";
import {
  alternatingColours,
  type Colour,
  type Format,
  type FormatChoice,
  MOST_BOARDS,
  type Overruling,
  type TeamPlay,
  type Tournament,
} from "../../tournaments/index.js";
import { type Context, UsageError } from "../context.js";
import type { OfficeOptions } from "../office/options.js";
import { printEvent, printPlayers, printStandings } from "./print.js";
import { keyOf, sideKeyOf, takeSteps, timeControlOf, withEvent } from "./session.js";

type Texts<Name extends string> = Readonly<Partial<Record<Name, string>>>;

export interface TeamTermOptions {
  readonly boards?: number;
  readonly homeColour?: Colour;
  readonly matchPoints?: string;
  readonly rankBy?: TeamPlay["primary"];
}

interface SettingOptions
  extends OfficeOptions,
    Overruling,
    TeamTermOptions,
    Texts<"name" | "tieBreaks" | "timeControl" | "city" | "arbiter" | "deputies" | "owner" | "class" | "type">,
    Readonly<Partial<Record<"rounds" | "cycles" | "games" | "groups" | "qualifiers" | "playOffGames", number>>> {
  readonly system?: Format["system"];
  readonly start?: Day;
  readonly end?: Day;
  readonly initialColour?: Colour;
  readonly ratePlayOffs?: boolean;
  readonly requests?: boolean;
  readonly correspondence?: boolean;
  readonly asItGoes?: boolean;
}

export type GuestOptions = OfficeOptions &
  Overruling &
  Texts<"name" | "member" | "rating" | "federation" | "fideId" | "title" | "team" | "sex" | "born">;

/** An option that is given empty clears its field. */
export function orNull(text: string | undefined): string | null | undefined {
  return text === "" ? null : text;
}

/** Only those that are given. Nothing for an individual event that is given no boards. */
export function teamTermsOf(options: TeamTermOptions, present?: TeamPlay): Pick<EventSettings, "teamPlay"> {
  const { boards = present?.colours.length, homeColour = present?.colours[0], matchPoints, rankBy: primary } = options;
  if (boards === undefined) {
    if ((homeColour ?? matchPoints ?? primary) === undefined) return {};
    throw new UsageError(error("team.not-a-team-event"));
  }
  const colours = alternatingColours(Math.min(boards, MOST_BOARDS + 1), homeColour);
  return {
    teamPlay: {
      colours,
      ...(matchPoints && { matchPoints: parseMatchPoints(matchPoints) }),
      ...(primary && { primary }),
    },
  };
}

function settingsOf(options: SettingOptions, present?: Tournament): EventSettings & { format: FormatChoice } {
  const {
    system = present?.format.system ?? "swiss",
    rounds,
    cycles,
    games,
    groups,
    qualifiers,
    playOffGames,
    ratePlayOffs,
  } = options;
  const { name, start, end, initialColour } = options;
  const format = { system, rounds, cycles, games, groups, qualifiers, playOffGames, playOffsRated: ratePlayOffs };
  return {
    name,
    start,
    end,
    initialColour,
    format: format as FormatChoice,
    tieBreaks: options.tieBreaks?.split(/[\s,;]+/).filter(Boolean),
    timeControl: timeControlOf(options.timeControl),
    city: orNull(options.city),
    arbiter: orNull(options.arbiter),
    deputies: orNull(options.deputies),
    class: orNull(options.class),
    type: orNull(options.type),
    owner: orNull(options.owner),
    takesRequests: options.requests,
    correspondence: options.correspondence,
    asItGoes: options.asItGoes,
    ...teamTermsOf(options, present?.teamPlay),
  };
}

export function create(context: Context, name: string, options: SettingOptions): Promise<void> {
  return withEvent(context, options, printEvent, (office, runner) => {
    const { pool, anyway, start = office.today() } = options;
    return announceTournament(office, runner, { ...settingsOf(options), name, start, pool, anyway });
  });
}

export function set(context: Context, id: number, options: SettingOptions): Promise<void> {
  return takeSteps(context, id, options, printEvent, (tournament) => ({
    do: "settings",
    settings: settingsOf(options, tournament),
  }));
}

export function enter(context: Context, id: number, members: string[], options: GuestOptions): Promise<void> {
  return takeSteps(context, id, options, printPlayers, () =>
    members.map((member) => ({ do: "enter", member, team: options.team, anyway: options.anyway })),
  );
}

export function decline(context: Context, id: number, members: string[], options: OfficeOptions): Promise<void> {
  return takeSteps(context, id, options, printPlayers, () => members.map((member) => ({ do: "decline", member })));
}

export function fieldsOf({ rating, federation, fideId, title, team, sex, born }: GuestOptions) {
  if (sex && sex !== "m" && sex !== "f") throw new UsageError(error("opens.bad-sex"));
  return {
    rating: rating === undefined ? undefined : Number(rating),
    federation: orNull(federation),
    fideId: orNull(fideId),
    title: orNull(title),
    team: orNull(team),
    sex: orNull(sex) as Sex | null | undefined,
    born: orNull(born),
  };
}

export function guest(context: Context, id: number, name: string, options: GuestOptions): Promise<void> {
  return takeSteps(context, id, options, printPlayers, () => ({
    do: "enter-guest",
    anyway: options.anyway,
    guest: { name, ...fieldsOf(options) },
  }));
}

export function correct(context: Context, id: number, who: string, options: GuestOptions): Promise<void> {
  const fields = { name: options.name, member: options.member, ...fieldsOf(options) };
  return takeSteps(context, id, options, printPlayers, (tournament) => ({
    do: "correct",
    player: keyOf(tournament, who),
    fields,
  }));
}

export function onPlayer(
  context: Context,
  id: number,
  step: "remove" | "withdraw" | "reinstate" | "send-through",
  who: string,
  options: OfficeOptions,
): Promise<void> {
  const print = step === "send-through" ? printStandings : printPlayers;
  return takeSteps(context, id, options, print, (tournament) => ({ do: step, player: keyOf(tournament, who) }));
}

export function bye(
  context: Context,
  id: number,
  who: string,
  kind: "half" | "zero" | "full" | "none",
  options: OfficeOptions & { readonly round?: number },
): Promise<void> {
  return takeSteps(context, id, options, printPlayers, (tournament) => {
    const absence = { player: sideKeyOf(tournament, who), round: options.round ?? tournament.rounds.length + 1 };
    return kind === "none" ? { do: "cancel-bye", ...absence } : { do: "bye", kind, ...absence };
  });
}

export function number(context: Context, id: number, order: string[], options: OfficeOptions): Promise<void> {
  return takeSteps(context, id, options, printPlayers, (tournament) => ({
    do: "number",
    order: order.map((who) => sideKeyOf(tournament, who)),
  }));
}
