import { type ChessEvent, message, warning } from "../../chess/index.js";
import { type Assessment, decimal, reason, sumOf } from "../../rating/index.js";
import type { Prior, Speed } from "./settings.js";

export function idOf(speed: Speed): string {
  return speed === "regular" ? "us-chess" : `us-chess-${speed}`;
}

/** §1: t is the main time in minutes, plus the seconds of increment or delay. Here it is in sixtieths. */
function timeOf({ timeControl }: ChessEvent): number | null {
  return (
    timeControl && sumOf(timeControl.stages, ({ seconds }) => seconds) + 60 * (timeControl.stages[0]?.increment ?? 0)
  );
}

/** §1: Blitz is t from 5 to 10, Quick over 10 and up to 65, and Regular from 30. With no time control it is Regular. */
export function speedsOf(event: ChessEvent): Speed[] {
  const t = (timeOf(event) ?? Number.POSITIVE_INFINITY) / 60;
  if (t >= 30) return t <= 65 ? ["regular", "quick"] : ["regular"];
  if (t > 10) return ["quick"];
  return t >= 5 ? ["blitz"] : [];
}

export function assess(event: ChessEvent, speed: Speed): Assessment {
  const speeds = speedsOf(event);
  const time = timeOf(event);
  if (speeds.includes(speed))
    return { excluded: null, warnings: time === null ? [warning("us-chess.no-time-control")] : [] };
  if (time === null) return { excluded: reason("taken-as-regular", "1", {}, message("remedy.give-time-control")) };
  const remedy = speeds[0] ? message("remedy.rules", { rules: idOf(speeds.at(-1)!) }) : message("remedy.time-control");
  return { excluded: reason("other-pool", "1", { t: decimal(time, 60), speed }, remedy) };
}

/** §1: a rating on more than 25 games is established. */
export const PROVISIONAL_GAMES = 25;

export function isEstablished({ games }: Prior): boolean {
  return games > PROVISIONAL_GAMES;
}
