import type { ChessEvent, Day, EventDetails } from "../../chess/index.js";
import { addMonths, formatDay, later, message, reportedOn } from "../../chess/index.js";
import { type Reason, reason } from "../../rating/index.js";
import { CALENDAR } from "./7-lists.js";

/** 9.1: an event goes on the first list that closes after both its end and its report. */
export function filedOn(event: EventDetails): Day {
  return later(event.end, reportedOn(event));
}

/** 9.1: an event that misses the third list after its end is not rated. */
export function tooLate(event: ChessEvent): Reason | null {
  if (reportedOn(event) <= event.end) return null;
  const third = addMonths(CALENDAR.inForce(event.end), 3);
  if (CALENDAR.listFor(filedOn(event)) <= third) return null;
  return reason("reported-too-late", "9.1", { list: formatDay(third) }, message("remedy.reported"));
}
