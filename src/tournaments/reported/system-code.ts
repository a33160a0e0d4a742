// The codes of TRF26's record 192, and the words of record 092 that say the same.
import type { Contest, TeamPlay } from "../model.js";
import type { TieBreak } from "../standings/codes.js";

export interface StatedSystem {
  /** The record's own words, such as `FIDE_DUTCH_2025_BAKU`. */
  readonly code: string | null;
  /** Record 092's. */
  readonly description: string | null;
}

const OTHER_SYSTEMS = /DUTCH.?(?!202[56])\d{4}|DUBOV|BURSTEIN|(^|[^A-Z])LIM($|[^A-Z])|MONRAD|DOUBLE.?SWISS|SCHILLER/i;
const OWN_CODES = /DUTCH|SWISS|ROBIN|SCHEVENINGEN|MATCH|^FIDE_TEAM/i;

/** The record that names a way of pairing other than Ratebook's, and what it says. */
export function otherSystem({ code, description }: StatedSystem): { record: string; name: string } | null {
  if (code === null) return OTHER_SYSTEMS.test(description ?? "") ? { record: "092", name: description! } : null;
  const isOther = OTHER_SYSTEMS.test(code) || /^CUSTOM|_G([3-9]|\d\d)/i.test(code) || !OWN_CODES.test(code);
  return isOther ? { record: "192", name: code } : null;
}

export function namesBaku({ code, description }: StatedSystem): boolean {
  return /BAKU/i.test(`${code} ${description}`);
}

export function isSaidToBeAccelerated({ description }: StatedSystem): boolean {
  return /accel/i.test(description ?? "");
}

export function namesTwoCycles({ code, description }: StatedSystem): boolean {
  return /DOUBLE|_G2$/i.test(code ?? description ?? "");
}

/** Berger's tables as they stand, without the exchange of rounds that FIDE's code for players adds. */
export function keepsOrder({ code }: StatedSystem): boolean {
  return /^BERGER|TEAM/i.test(code ?? "");
}

/** Null if the file doesn't say. */
export function namesTeams({ code, description }: StatedSystem): boolean | null {
  if (code !== null) return /TEAM/i.test(code);
  if (/individual/i.test(description ?? "")) return false;
  return /team/i.test(description ?? "") || null;
}

type SwissTerms = Pick<TeamPlay, "primary" | "colourPreferences" | "secondaryForColours">;

/** A code that names its scores and no type has no colour preferences. */
export function teamTermsOf({ code }: StatedSystem): SwissTerms {
  const words = code?.toUpperCase().split("_") ?? [];
  const scores = words.filter((word) => word === "MP" || word === "GP");
  const isTypeA = words.includes("TYPEA") || scores.length === 0;
  return {
    primary: scores[0] === "GP" ? "game" : "match",
    colourPreferences: words.includes("TYPEB") ? "B" : isTypeA ? "A" : "none",
    secondaryForColours: scores.length !== 1,
  };
}

/** Null for the systems whose codes would claim another schedule than Ratebook's. */
export function systemCodeOf({ format, teamPlay, acceleration }: Contest): string | null {
  if (format.system === "round-robin") {
    if (teamPlay && format.cycles === 2 && !format.keepsOrder) return null;
    const table = format.keepsOrder ? "BERGER" : "FIDE";
    return `${table}_${teamPlay ? "TEAM_" : ""}${format.cycles === 2 ? "DOUBLE" : ""}ROUNDROBIN`;
  }
  if (format.system !== "swiss") return null;
  const baku = acceleration === "baku" ? "_BAKU" : "";
  if (!teamPlay) return `FIDE_DUTCH${baku}`;
  const { primary, colourPreferences: type, secondaryForColours } = teamPlay;
  const scores = (primary === "match" ? ["MP", "GP"] : ["GP", "MP"]).slice(0, secondaryForColours ? 2 : 1);
  return `FIDE_TEAM_${type === "none" ? "" : `TYPE${type}_`}${scores.join("_")}${baku}`;
}

/** A file's round robin always goes by match points, so one that goes by game points lists those first. */
export function tieBreaksInFile({ format, teamPlay, tieBreaks }: Contest): readonly TieBreak[] {
  if (format.system === "swiss" || teamPlay?.primary !== "game") return tieBreaks;
  const swapped = (tieBreaks.includes("PTS") ? tieBreaks : ["PTS", ...tieBreaks]).map((code) => {
    if (code === "PTS" || code === "MPvGP") return code === "PTS" ? "MPvGP" : "PTS";
    return code.replace(/^(DE|PS|STD|SB|KS)(?=\/|$)/, "$1:GP");
  });
  return swapped.includes("PTS") ? swapped : [...swapped, "PTS"];
}
