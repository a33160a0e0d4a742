import { type ChessEvent, hasUnequalTimes, type Message, message } from "../../chess/index.js";
import { type PeriodEvent, type Reason, reason } from "../../rating/index.js";
import { minutesText, PLAYERS_REMEDY, secondsOf } from "../common.js";
import type { Fide, Speed } from "./settings.js";

const SPEEDS: readonly string[] = ["standard", "rapid", "blitz"];
const MATCH_WITH_UNRATED = reason("match-with-unrated", "6.1", {}, PLAYERS_REMEDY);

export function idOf(speed: string): string {
  return speed === "standard" ? "fide" : `fide-${speed}`;
}

function ratedUnder(speed: string): Message {
  return message("remedy.rules", { rules: idOf(speed) });
}

/** An event's type waives the tests of time, for events that FIDE has approved. */
export function isApproved({ type }: ChessEvent, speed: Speed): boolean {
  return type?.toLowerCase() === speed;
}

/** 1.1: for 60 moves, standard is 60 minutes or more, rapid more than 10, and blitz more than 3. */
export function otherSpeed(event: ChessEvent, speed: Speed): Reason | null {
  if (isApproved(event, speed)) return null;
  const seconds = secondsOf(event);
  const type = event.type?.toLowerCase() ?? "";
  if (seconds === null) return SPEEDS.includes(type) ? reason("other-type", "1.1", { type }, ratedUnder(type)) : null;
  const actual = seconds >= 60 * 60 ? "standard" : seconds > 10 * 60 ? "rapid" : seconds > 3 * 60 ? "blitz" : null;
  if (actual === speed) return null;
  const remedy = actual ? ratedUnder(actual) : message("remedy.type", { type: speed });
  return reason("other-speed", "1.1", { minutes: minutesText(seconds), speed }, remedy);
}

/** 1.1: a standard game needs 90 minutes if either player is rated 1800 or more, and 120 from 2400. */
export function tooFastFor(higher: number, { traits: { speed, seconds } }: PeriodEvent<Fide>): Reason | null {
  if (speed !== "standard" || seconds === null || seconds >= 120 * 60) return null;
  const [least, rating] = seconds < 90 * 60 ? [90, 1800] : [120, 2400];
  if (higher < rating) return null;
  const values = { minutes: minutesText(seconds), least, rating };
  return reason("too-fast-for-rating", "1.1", values, message("remedy.type-standard"));
}

/** 1.2: a first time control has at least 30 moves, and in rapid and blitz both players have the same time. */
export function irregularControl({ timeControl }: ChessEvent, speed: Speed): Reason | null {
  if (timeControl === null) return null;
  const moves = timeControl.stages[0]?.moves;
  if (moves && moves < 30) return reason("short-first-control", "1.2", { moves }, message("remedy.time-control"));
  const isUnequal = speed !== "standard" && hasUnequalTimes(timeControl);
  return isUnequal ? reason("unequal-times", "RB 1.2", {}, message("remedy.time-control")) : null;
}

/** 6.1: a match in which a player is unrated is not rated. */
export function unratedMatch({ details }: PeriodEvent<Fide>): Reason | null {
  return details.system === "match" ? MATCH_WITH_UNRATED : null;
}
