import { error, formatDay, type Problem, Refusal } from "../../chess/index.js";
import { found, isWholeIn, refuseAny, requireOpen } from "../checks.js";
import type { Colour } from "../dutch/index.js";
import type { Details, Format, Side, Tournament } from "../model.js";
import { parseTieBreaks } from "../standings/codes.js";
import { PAIRING_SYSTEMS, systemOf } from "../systems/index.js";
import { daysOfPlay } from "./dates.js";
import { checkOptions, type Options, withOptions } from "./options.js";
import { checkCorrespondence } from "./schedule.js";

/** A system, with those of its options that differ from the defaults. */
export type FormatChoice = Pick<Format, "system"> & Partial<Format>;

export interface Settings extends Partial<Details>, Options {
  readonly format?: FormatChoice;
  /** FIDE's codes, in their order. */
  readonly tieBreaks?: readonly string[];
  /** The colour of pairing number 1 in round 1, which the arbiter draws by lot. */
  readonly initialColour?: Colour;
  readonly correspondence?: boolean | undefined;
}

export type NewTournament = Settings & Pick<Details, "name" | "start"> & { readonly format: FormatChoice };

export function createTournament(settings: NewTournament): Tournament {
  const { name, start, format } = settings;
  const { defaults, defaultTieBreaks } = PAIRING_SYSTEMS[format.system];
  const unsaid = { timeControl: null, city: null, federation: null, arbiter: null, class: null, type: null };
  const blank: Tournament = {
    details: { name, start, end: start, ...unsaid },
    format: defaults,
    tieBreaks: defaultTieBreaks,
    initialColour: "white",
    players: [],
    rounds: [],
    state: "open",
    witness: null,
    lastKey: 0,
  };
  return changeSettings(blank, settings);
}

/** After the start the system and its options are fixed, but for the number of rounds of a Swiss. */
export function changeSettings(tournament: Tournament, settings: Settings): Tournament {
  requireOpen(tournament);
  const { system = tournament.format.system } = settings.format ?? {};
  const { defaults, defaultTieBreaks, teamTieBreaks = [] } = PAIRING_SYSTEMS[system];
  const isSameSystem = system === tournament.format.system;
  const details = overlay({ deputies: null, ...tournament.details }, settings);
  const { edition, ...optioned } = withOptions(tournament, settings);
  const { teamPlay } = optioned;
  const keepsTieBreaks = isSameSystem && !teamPlay === !tournament.teamPlay;
  const tieBreaks = keepsTieBreaks ? tournament.tieBreaks : teamPlay ? teamTieBreaks : defaultTieBreaks;
  const changed: Tournament = {
    ...optioned,
    ...(edition && details.start === tournament.details.start && { edition }),
    details: { ...details, name: details.name.trim() },
    format: overlay(isSameSystem ? tournament.format : defaults, settings.format ?? {}),
    tieBreaks: parseTieBreaks(settings.tieBreaks ?? tieBreaks, system, teamPlay ? "teams" : "players"),
    initialColour: settings.initialColour ?? tournament.initialColour,
    ...((settings.correspondence || tournament.correspondence) && { correspondence: settings.correspondence ?? true }),
  };
  if (!isSameSystem && [system, tournament.format.system].includes("challenge")) {
    throw new Refusal(error("challenge.fixed"));
  }
  refuseAny([
    ...checkDetails(changed),
    ...checkFormat(changed),
    ...checkCorrespondence(tournament, changed),
    ...checkOptions(tournament, changed),
    ...checkStarted(tournament, changed),
  ]);
  refuseAny(systemOf(changed).checkCorrection?.(tournament, changed) ?? []);
  return system === "swiss" ? changed : withSides(changed, (side) => ({ ...side, requestedByes: [] }));
}

/** Changes the players and the teams alike. */
export function withSides(tournament: Tournament, change: <Own extends Side>(side: Own) => Own): Tournament {
  const { players, teams } = tournament;
  return { ...tournament, players: players.map(change), ...(teams && { teams: teams.map(change) }) };
}

/** The base with each of its own fields that the changes give. */
export function overlay<Base extends object>(base: Base, changes: object): Base {
  const given = Object.entries(changes).filter(([field, value]) => value !== undefined && Object.hasOwn(base, field));
  return { ...base, ...Object.fromEntries(given) };
}

function checkDetails(tournament: Tournament): Problem[] {
  const { name, start, end } = tournament.details;
  const dates = { start: formatDay(start), end: formatDay(end) };
  return found(
    name === "" && error("tournament.needs-name"),
    end < start && error("tournament.ends-before-start", dates),
    daysOfPlay(tournament).some((date) => date < start || date > end) && error("tournament.rounds-outside", dates),
  );
}

function checkFormat(tournament: Tournament): Problem[] {
  const { ranges } = systemOf(tournament);
  return Object.entries(tournament.format).flatMap(([option, value]) => {
    const [least, most] = ranges[option] ?? [];
    if (least === undefined || most === undefined || isWholeIn(value, least, most)) return [];
    return [error("tournament.bad-option", { option, least, most })];
  });
}

function checkStarted(before: Tournament, { format, initialColour, rounds }: Tournament): Problem[] {
  if (rounds.length === 0) return [];
  const staysSwiss = format.system === "swiss" && before.format.system === "swiss";
  const keepsFormat = staysSwiss || JSON.stringify(format) === JSON.stringify(before.format);
  return found(
    (!keepsFormat || initialColour !== before.initialColour) && error("tournament.started"),
    staysSwiss &&
      format.rounds < rounds.length &&
      error("tournament.fewer-rounds-than-paired", { paired: rounds.length }),
  );
}
