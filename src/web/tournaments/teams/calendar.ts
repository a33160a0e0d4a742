import ical, { ICalEventStatus } from "ical-generator";
import { formatDay } from "../../../chess/index.js";
import type { Words } from "../../../messages/index.js";
import type { MatchState, TournamentView } from "../../../office/index.js";
import { matchScore, type TeamKey, teamOf } from "../../../tournaments/index.js";

const REFRESH_SECONDS = 6 * 60 * 60;

const STATUSES: Readonly<Partial<Record<MatchState, ICalEventStatus>>> = {
  postponed: ICalEventStatus.TENTATIVE,
  forfeited: ICalEventStatus.CANCELLED,
};

/** A team's fixtures as iCalendar. A match keeps its id when it is moved, so a subscriber's entry moves with it. */
export function calendarOf(view: TournamentView, team: TeamKey, words: Words, now: Date, host = "ratebook"): string {
  const { tournament } = view;
  const nameOf = (key: TeamKey): string => teamOf(tournament, key).name;
  const calendar = ical({
    name: `${nameOf(team)} · ${tournament.details.name}`,
    prodId: { company: "Ratebook", product: "Fixtures", language: words.language.toUpperCase() },
    ttl: REFRESH_SECONDS,
  });
  for (const { round, match, date, state } of view.fixtures) {
    if (date === null || (match.home !== team && match.away !== team)) continue;
    const remark = state in STATUSES ? ` (${words.text("match.state", { state })})` : "";
    const between = state === "played" ? matchScore(tournament, match).gamePoints.join(" : ") : "–";
    calendar.createEvent({
      id: `${view.id}-${round}-${match.home}-${match.away}@${host}`,
      stamp: now,
      start: new Date(formatDay(date)),
      allDay: true,
      summary: `${nameOf(match.home)} ${between} ${nameOf(match.away)}${remark}`,
      description: `${tournament.details.name}, ${words.text("pair.round", { round })}`,
      location: view.teams.get(match.home)!.venue ?? tournament.details.city,
      status:
        tournament.state === "cancelled" ? ICalEventStatus.CANCELLED : (STATUSES[state] ?? ICalEventStatus.CONFIRMED),
    });
  }
  // RFC 5545, 3.1: the last line ends as the others do.
  return `${calendar.toString()}\r\n`;
}
