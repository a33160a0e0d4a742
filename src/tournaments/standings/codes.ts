import { type Day, error, isoDay, type System } from "../../chess/index.js";
import { found, refuseAny } from "../checks.js";
import type { Contest, TeamScoreKind, TieBreakEdition, Tournament } from "../model.js";

interface Traits {
  /** The letters of the modifiers that it takes, and a colon if a team's score may be named. */
  readonly takes: string;
  /** How many decimals its figures show. */
  readonly decimals: number;
  readonly of?: "players" | "teams";
}

const ofRatings = (takes = ""): Traits => ({ takes: `${takes}U`, decimals: 0, of: "players" });
const ofTeams = (takes: string, decimals: number): Traits => ({ takes, decimals, of: "teams" });

/** FIDE's codes (C.07 article 5), and the TRF's for the score itself. */
const TRAITS = {
  PTS: { takes: "", decimals: 1 },
  DE: { takes: ":P", decimals: 0 },
  WIN: { takes: ":", decimals: 0 },
  WON: { takes: ":", decimals: 0 },
  BPG: { takes: "", decimals: 0 },
  BWG: { takes: "", decimals: 0 },
  PS: { takes: ":CM", decimals: 1 },
  REP: { takes: "", decimals: 0 },
  STD: { takes: ":", decimals: 1 },
  TPN: { takes: "R", decimals: 0 },
  BH: { takes: ":CMP", decimals: 1 },
  AOB: { takes: ":FP", decimals: 2 },
  FB: { takes: ":CMP", decimals: 1 },
  SB: { takes: ":CMP", decimals: 2 },
  KS: { takes: ":L", decimals: 1 },
  ARO: ofRatings("CM"),
  TPR: ofRatings(),
  PTP: ofRatings(),
  APRO: ofRatings("CM"),
  APPO: ofRatings("CM"),
  RTNG: ofRatings("R"),
  BC: ofTeams("", 1),
  TBR: ofTeams("", 0),
  BBE: ofTeams("", 0),
  MPvGP: ofTeams("", 1),
  EMMSB: ofTeams("CMP", 1),
  EMGSB: ofTeams("CMP", 1),
  EGMSB: ofTeams("CMP", 1),
  EGGSB: ofTeams("CMP", 2),
  EDE: ofTeams("P", 0),
  EDEBT: ofTeams("P", 0),
  EDEBB: ofTeams("P", 0),
  EDET: ofTeams("P", 0),
  EDEB: ofTeams("P", 0),
  SSSC: ofTeams("FPK", 2),
} satisfies Record<string, Traits>;

export type TieBreakName = keyof typeof TRAITS;

/** A name with its modifiers as a TRF writes them, such as `BH/C1` or `BH:GP/M1/P`. */
export type TieBreak = string;

/** What a code says. */
export interface TieBreakRule {
  readonly name: TieBreakName;
  /** Null for the primary one. */
  readonly score: TeamScoreKind | null;
  /** `/Cn` leaves out the n least significant values, and `/Mn` the n most significant too. */
  readonly lowCuts: number;
  readonly highCuts: number;
  /** `/L±n`: Koya's limit, in half points from 50%. */
  readonly limit: number;
  /** `/R`. */
  readonly isReversed: boolean;
  /** `/F`: by Fore Buchholz. */
  readonly isFore: boolean;
  /** `/P`: forfeits count as played. */
  readonly playsForfeits: boolean;
  /** `/Kn`: the divisor of the schedule's strength. */
  readonly divisor: number | null;
  /** `/Un`: the rating that unrated players count as having. */
  readonly unratedAs: number | null;
}

const NAMES = Object.keys(TRAITS) as TieBreakName[];
const MODIFIER = /^([CM][1-9]|L[+-]?\d{1,2}|[RFP]|K[1-9]\d?|U[1-9]\d{2,3})$/;

function tieBreakNames(of: "players" | "teams"): TieBreakName[] {
  return NAMES.filter((name) => (traitsOf(name).of ?? of) === of);
}

function traitsOf(name: TieBreakName): Traits {
  return TRAITS[name];
}

/** In FIDE's spelling, or null if it is no tie-break of such an event. */
function spell(code: string, of: "players" | "teams"): TieBreak | null {
  const [head = "", ...modifiers] = code
    .trim()
    .toUpperCase()
    .split(/\/|-(?=[A-Z])/);
  const [, written, score = ""] = /^([A-Z]+)(:[MG]P)?$/.exec(head) ?? [];
  const name = tieBreakNames(of).find((known) => known.toUpperCase() === written);
  if (!name) return null;
  const { takes } = traitsOf(name);
  const letters = modifiers.map((modifier) => modifier.charAt(0).replace("M", "C"));
  const fits =
    (score === "" || (of === "teams" && takes.includes(":"))) &&
    new Set(letters).size === letters.length &&
    modifiers.every((modifier) => MODIFIER.test(modifier) && takes.includes(modifier.charAt(0)));
  const inOrder = modifiers.sort((a, b) => takes.indexOf(a.charAt(0)) - takes.indexOf(b.charAt(0)));
  return fits ? [name + score, ...inOrder].join("/") : null;
}

export function ruleOf(code: TieBreak): TieBreakRule {
  const [head = "", ...modifiers] = code.split("/");
  const [name, score] = head.split(":");
  const figure = (letter: string): number | null => {
    const modifier = modifiers.find((given) => given.startsWith(letter));
    return modifier === undefined ? null : Number(modifier.slice(1));
  };
  return {
    name: name as TieBreakName,
    score: score === undefined ? null : score === "MP" ? "match" : "game",
    lowCuts: figure("C") ?? figure("M") ?? 0,
    highCuts: figure("M") ?? 0,
    limit: figure("L") ?? 0,
    isReversed: modifiers.includes("R"),
    isFore: name === "FB" || modifiers.includes("F"),
    playsForfeits: modifiers.includes("P"),
    divisor: figure("K"),
    unratedAs: figure("U"),
  };
}

/**
 * Takes any letter case, and the Handbook's `BH-C1` too. Throws a Refusal for codes that the event can't use.
 * The score ranks first unless `PTS` gives it another place.
 */
export function parseTieBreaks(
  codes: readonly string[],
  system: System,
  of: "players" | "teams" = "players",
): TieBreak[] {
  const spelt = codes.map((code) => spell(code, of));
  const unknown = codes.filter((_, index) => spelt[index] === null);
  const tieBreaks = spelt.filter((code) => code !== null);
  const allPlayAll = system === "round-robin" || system === "groups";
  refuseAny(
    found(
      unknown.length > 0 && error("standings.unknown-tie-break", { codes: unknown, known: tieBreakNames(of) }),
      allPlayAll && tieBreaks.some(isBuchholz) && error("standings.buchholz-in-round-robin"),
    ),
  );
  // Only those that look at who is tied can say something new when they are applied again.
  const once = tieBreaks.filter((code, index) => /^(E?DE|BC)/.test(code) || tieBreaks.indexOf(code) === index);
  return once[0] === "PTS" ? once.slice(1) : once;
}

/** Article 8's. */
export function isBuchholz(code: string): boolean {
  return /^(BH|FB|AOB)\b/i.test(code);
}

export function restsOnRatings({ name }: TieBreakRule): boolean {
  return traitsOf(name).of === "players";
}

export function tieBreakDecimals(code: TieBreak): number {
  return traitsOf(ruleOf(code).name).decimals;
}

export function editionOn(start: Day): TieBreakEdition {
  return start < isoDay("2026-03-01") ? 2024 : 2026;
}

/** The one in force at the start. A finished event has its own, unless it was ranked when all went by that of 2026. */
export function editionOf(contest: Contest | Tournament): TieBreakEdition {
  return (
    contest.edition ?? ("state" in contest && contest.state !== "finished" ? editionOn(contest.details.start) : 2026)
  );
}
