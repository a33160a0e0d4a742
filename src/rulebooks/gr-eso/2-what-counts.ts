import { type ChessEvent, message } from "../../chess/index.js";
import { type Assessment, type Reason, reason } from "../../rating/index.js";
import { minutesText, NO_TIME_CONTROL, secondsOf } from "../common.js";
import type { Settings } from "./settings.js";

/** 2.1: every system of play counts. */
export function assess(event: ChessEvent, settings: Settings): Assessment {
  const excluded = notRecorded(event) ?? tooFast(event, settings);
  return { excluded, warnings: excluded || event.timeControl ? [] : NO_TIME_CONTROL };
}

/** 2.2: the games have to be recorded. */
function notRecorded({ recorded }: ChessEvent): Reason | null {
  return recorded === false ? reason("not-recorded", "2.2", {}, message("remedy.recorded")) : null;
}

/** 2.3: each player has at least 60 minutes for the first 60 moves. */
function tooFast(event: ChessEvent, { "least-minutes": least }: Settings): Reason | null {
  const seconds = secondsOf(event);
  if (seconds === null || seconds >= 60 * least) return null;
  const remedy = message("remedy.setting", { name: "least-minutes", value: Math.floor(seconds / 60) });
  return reason("too-fast", "2.3", { minutes: minutesText(seconds), least }, remedy);
}
