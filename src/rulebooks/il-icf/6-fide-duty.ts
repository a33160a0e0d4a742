import type { MatchedEvent, Player } from "../../chess/index.js";
import { addDays, isMemberDuring, message, outsideRatingsOn } from "../../chess/index.js";
import { cite, type Duty } from "../../rating/index.js";
import { secondsOf } from "../common.js";

const LEAST_FIDE_RATED = 4;

/** 6: an organiser registers an event at least ten days before its start. */
export const NOTICE = { days: 10, article: "6", duty: "il-icf.duty.register" };

/** 6: an event at home with enough FIDE-rated players goes to FIDE too, at the organising club's cost. */
export function fideDuties({ event, players }: MatchedEvent, register: readonly Player[]): Duty[] {
  if (event.abroad) return [];
  const paired = [...new Set(Array.from(event.games).flatMap(({ white, black }) => [white, black]))];
  const rated = paired.filter((entrant) => {
    const player = register[players[entrant]!];
    // Beside a member's name a report may print the Israeli rating, so the register has to say.
    if (!player || !isMemberDuring(player, event.start, event.end)) return event.entrants[entrant]!.rating !== null;
    const { fideRating, fideRapid } = outsideRatingsOn(player, event.start);
    return (fideRating ?? fideRapid) !== null;
  }).length;
  if (rated < LEAST_FIDE_RATED) return [];

  const seconds = secondsOf(event);
  const isStandard = seconds === null ? (event.type ?? "1") === "1" : seconds >= 60 * 60;
  const isSwiss = event.system === "swiss";
  // The text gives no fee for a standard event of another system, and an unknown one is not taken for a Swiss.
  const fee = isStandard && !isSwiss ? null : { amount: isStandard ? paired.length : 0, currency: "EUR" };
  return [
    {
      ...cite("6", message(NOTICE.duty)),
      due: addDays(event.start, -NOTICE.days),
      fee: null,
      sendsTrf: false,
    },
    { ...cite("6", message("il-icf.duty.report", { rated })), due: null, fee, sendsTrf: true },
  ];
}
