import { addDays, type ChessEvent, type Day, UNKNOWN_GUEST } from "../chess/index.js";
import type { Calendar } from "./calendar.js";
import type { Ledger } from "./ledger.js";
import type { Reason } from "./reasons.js";
import type { Roster, RosterMember } from "./roster.js";
import type { EventWarning, Rulebook } from "./rulebook.js";
import type { Batch, Schedule } from "./schedule.js";
import type { Participant, PeriodEvent, PlayedGame, Ruling } from "./views.js";
import { wholeEvent } from "./whole-event.js";

/** What stays the same through all the lists of a replay. */
export interface Stage {
  readonly rulebook: Rulebook;
  readonly calendar: Calendar;
  readonly ledger: Ledger;
  readonly schedule: Schedule;
  readonly roster: Roster;
}

export interface Seat extends Participant {
  readonly member: RosterMember | null;
  readonly person: RosterMember | null;
}

/** One report of an event, with its people found. */
export interface Sheet {
  /** Its index among the ledger's events. */
  readonly index: number;
  readonly event: SeatedEvent;
  readonly excluded: Reason | null;
  readonly warnings: readonly EventWarning[];
  /** By the report's own entrants. */
  readonly seats: readonly Seat[];
  /** Why sides did not count: the latest reason of each code. */
  skipped: Map<string, Reason> | undefined;
}

const NO_WARNINGS: readonly EventWarning[] = [];

/** Turns the ledger's columns for one batch into the plain values that a rulebook reads. */
export class SeatedEvent implements PeriodEvent {
  readonly id: number;
  readonly details: ChessEvent;
  readonly decisions: readonly Ruling[];
  readonly list: Day;
  readonly previousList: Day;
  readonly order: number;
  readonly sheets: readonly Sheet[];
  traits: unknown = undefined;
  private readonly seats: readonly Seat[];

  constructor(
    { rulebook, calendar, ledger, schedule, roster }: Stage,
    { event, list, end, instalments, soFar, order }: Batch,
    settings: unknown,
    previousList: Day = calendar.inForce(addDays(list, -1)),
  ) {
    const whole = soFar.length > 1 ? wholeEvent(soFar.map((index) => ledger.matched[index]!)) : undefined;
    const { event: details, players } = whole ?? ledger.matched[soFar[0]!]!;
    const first = ledger.firstEntry[soFar[0]!]!;
    this.id = event.id;
    this.details = details;
    this.decisions = event.decisions;
    this.list = list;
    this.previousList = previousList;
    this.order = order;
    this.seats = details.entrants.map((entrant, seat) => {
      const person = players[seat] === UNKNOWN_GUEST ? null : roster.members[players[seat]!]!;
      const member = person?.isMemberDuring(details.start, end) ? person : null;
      return {
        member,
        person,
        entrant,
        seat,
        reportedRating: whole ? entrant.rating : ledger.entryReported[first + seat] || null,
      };
    });
    this.sheets = instalments.map((index) => {
      const report = ledger.events[index]!;
      const ended = report.inPlay ? { ...report, end: schedule.endOf[index]! } : report;
      const { excluded, warnings = NO_WARNINGS } = rulebook.assess(ended, settings, event.decisions);
      const seats = whole ? whole.seats[soFar.indexOf(index)]!.map((seat) => this.seats[seat]!) : this.seats;
      return { index, event: this, excluded, warnings, seats, skipped: undefined };
    });
  }

  get counts(): boolean {
    return this.sheets.some(({ excluded }) => !excluded);
  }

  /** While an event is in play, those who have no game yet are in it too. */
  get participants(): readonly Seat[] {
    const { games, inPlay } = this.details;
    if (inPlay) return this.seats;
    const isPaired = this.seats.map(() => false);
    for (let game = 0; game < games.length; game++) isPaired[games.white(game)] = isPaired[games.black(game)] = true;
    return this.seats.filter(({ seat }) => isPaired[seat]);
  }
}

/** A played game. `againstRated` gives it its opponent's rating, which spares a second object for every game. */
export class SeatedGame implements PlayedGame {
  opponentRating: number | null = null;

  constructor(
    readonly id: number,
    readonly event: SeatedEvent,
    readonly date: Day,
    readonly round: number,
    readonly halfPoints: number,
    readonly opponent: Seat,
  ) {}
}

/** The played games of one entry of a sheet; none if the sheet is excluded. */
export function gamesIn(ledger: Ledger, { index, event, seats, excluded }: Sheet, entry: number): SeatedGame[] {
  const firstEntry = ledger.firstEntry[index]!;
  const firstSide = ledger.firstSide[entry]!;
  const games = new Array<SeatedGame>(excluded ? 0 : ledger.playedEnd[entry]! - firstSide);
  for (let at = 0, side = firstSide; at < games.length; at++, side++) {
    const seat = seats[ledger.opponentEntry[side]! - firstEntry]!;
    const reportedRating = ledger.opponentReported[side]! || null;
    const opponent = reportedRating === seat.reportedRating ? seat : { ...seat, reportedRating };
    games[at] = new SeatedGame(
      side,
      event,
      ledger.date[side] as Day,
      ledger.round[side]!,
      ledger.halfPoints[side]!,
      opponent,
    );
  }
  return games;
}
