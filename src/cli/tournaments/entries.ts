import { type Day, error, type Sex } from "../../chess/index.js";
import { announceTournament, type EventSettings } from "../../office/index.js";
import type { Colour, Format, FormatChoice, Overruling } from "../../tournaments/index.js";
import { type Context, UsageError } from "../context.js";
import type { OfficeOptions } from "../office/options.js";
import { printEvent, printPlayers, printStandings } from "./print.js";
import { keyOf, takeSteps, timeControlOf, withEvent } from "./session.js";

type Texts<Name extends string> = Readonly<Partial<Record<Name, string>>>;

interface SettingOptions
  extends OfficeOptions,
    Texts<"name" | "tieBreaks" | "timeControl" | "city" | "arbiter" | "deputies" | "owner" | "class" | "type">,
    Readonly<Partial<Record<"rounds" | "cycles" | "games" | "groups" | "qualifiers" | "playOffGames", number>>> {
  readonly system?: Format["system"];
  readonly start?: Day;
  readonly end?: Day;
  readonly initialColour?: Colour;
  readonly ratePlayOffs?: boolean;
  readonly requests?: boolean;
}

type GuestOptions = OfficeOptions &
  Overruling &
  Texts<"name" | "member" | "rating" | "federation" | "fideId" | "title" | "team" | "sex" | "born">;

/** An option that is given empty clears its field. */
function orNull(text: string | undefined): string | null | undefined {
  return text === "" ? null : text;
}

function settingsOf(options: SettingOptions, present: Format["system"]): EventSettings & { format: FormatChoice } {
  const { system = present, rounds, cycles, games, groups, qualifiers, playOffGames, ratePlayOffs } = options;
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
  };
}

export function create(context: Context, name: string, options: SettingOptions): Promise<void> {
  return withEvent(context, options, printEvent, (office, runner) => {
    const { pool, start = office.today() } = options;
    return announceTournament(office, runner, { ...settingsOf(options, "swiss"), name, start, pool });
  });
}

export function set(context: Context, id: number, options: SettingOptions): Promise<void> {
  return takeSteps(context, id, options, printEvent, ({ format }) => ({
    do: "settings",
    settings: settingsOf(options, format.system),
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

function fieldsOf({ rating, federation, fideId, title, team, sex, born }: GuestOptions) {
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
    const absence = { player: keyOf(tournament, who), round: options.round ?? tournament.rounds.length + 1 };
    return kind === "none" ? { do: "cancel-bye", ...absence } : { do: "bye", kind, ...absence };
  });
}

export function number(context: Context, id: number, order: string[], options: OfficeOptions): Promise<void> {
  return takeSteps(context, id, options, printPlayers, (tournament) => ({
    do: "number",
    order: order.map((who) => keyOf(tournament, who)),
  }));
}
