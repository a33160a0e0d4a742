import { oncePer, type System } from "../../chess/index.js";
import type { Contest, Format } from "../model.js";
import { rankByPoints, type Standings } from "../standings/table.js";
import { asPaired, asPlayed } from "../teams/views.js";
import { groups } from "./groups.js";
import { knockout } from "./knockout.js";
import { challenge, match } from "./match.js";
import { roundRobin } from "./round-robin.js";
import { scheveningen } from "./scheveningen.js";
import { swiss } from "./swiss.js";
import type { PairingSystem } from "./system.js";

export const PAIRING_SYSTEMS: Readonly<Record<System, PairingSystem<Format>>> = {
  swiss,
  "round-robin": roundRobin,
  scheveningen,
  match,
  knockout,
  groups,
  challenge,
};

export function systemOf({ format }: Contest): PairingSystem<Format> {
  return PAIRING_SYSTEMS[format.system];
}

/** Of the players, in a team event too. */
export const standingsOf = oncePer(
  (contest: Contest): Standings =>
    contest.teams ? rankByPoints(asPlayed(contest)) : systemOf(contest).standings(contest),
);

/** Null for a knockout, whose play-offs may add rounds. */
export function totalRoundsOf(contest: Contest): number | null {
  return systemOf(contest).totalRounds(asPaired(contest));
}

/** Whether no round is left to pair. */
export function isOver(contest: Contest): boolean {
  return contest.rounds.length > 0 && systemOf(contest).isOver(asPaired(contest));
}
