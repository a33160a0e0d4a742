import { type Day, later } from "./day.js";
import type { Games } from "./games.js";
import type { Birth, Sex } from "./member-fields.js";
import type { TimeControl } from "./time-control.js";

export const SYSTEMS = ["swiss", "round-robin", "scheveningen", "match", "knockout", "groups", "challenge"] as const;

export type System = (typeof SYSTEMS)[number];

/** A person as a report names them, before anyone has said who in the register that is. */
export interface Entrant {
  /** Empty if the report has only an id. */
  readonly name: string;
  /** The national id. */
  readonly id: string | null;
  /** What the report has in the FIDE id's place, which at times is a national id. */
  readonly fideId: string | null;
  /** The reported rating; of the first game, if the report gives several. */
  readonly rating: number | null;
  /** Only where the report has one beside the reported rating, as TRF26 does. */
  readonly nationalRating: number | null;
  readonly sex: Sex | null;
  readonly born: Birth | null;
  readonly federation: string | null;
  readonly title: string | null;
  readonly team: string | null;
  readonly line: number | null;
}

export function createEntrant(fields: Partial<Entrant>): Entrant {
  return {
    name: fields.name ?? "",
    id: fields.id ?? null,
    fideId: fields.fideId ?? null,
    rating: fields.rating ?? null,
    nationalRating: fields.nationalRating ?? null,
    sex: fields.sex ?? null,
    born: fields.born ?? null,
    federation: fields.federation ?? null,
    title: fields.title ?? null,
    team: fields.team ?? null,
    line: fields.line ?? null,
  };
}

/** The name, or the id where the report gives no name. */
export function entrantLabel({ name, id, fideId }: Pick<Entrant, "name" | "id" | "fideId">): string {
  return name || (id ?? fideId ?? "");
}

/** `pairing` is the bye of the odd player out; the others are asked for, and named by their score. */
export type ByeKind = "pairing" | "full" | "half" | "zero";

export interface Bye {
  readonly entrant: number;
  readonly round: number | null;
  readonly kind: ByeKind;
}

export const BYE_HALF_POINTS: Readonly<Record<ByeKind, number>> = { pairing: 2, full: 2, half: 1, zero: 0 };

/** What is known of an instalment whose report came before the event's end. */
export interface InPlay {
  /** The day of the instalment's last game. */
  readonly lastGame: Day;
  /** The day from which the event is rated as it goes, under a regulation that would wait for its end. */
  readonly asItGoesFrom: Day | null;
}

/** What an event says of itself. Null is "the report doesn't say", so that an option can. */
export interface EventDetails {
  readonly name: string;
  readonly start: Day;
  /** As this report states it. A later instalment may state another. */
  readonly end: Day;
  readonly reported: Day | null;
  readonly announced: Day | null;
  readonly timeControl: TimeControl | null;
  readonly system: System | null;
  readonly abroad: boolean | null;
  readonly recorded: boolean | null;
  readonly class: string | null;
  readonly type: string | null;
  readonly witness: string | null;
  readonly previousEdition: string | null;
  readonly city: string | null;
  readonly federation: string | null;
  readonly arbiter: string | null;
  /** The deputy chief arbiters, separated by semicolons. */
  readonly deputies: string | null;
  /** The system in FIDE's code, such as `FIDE_DUTCH_BAKU`. */
  readonly systemCode: string | null;
  readonly rounds: number | null;
}

export interface Instalment extends EventDetails {
  /** Null for an event that arrived whole, and for its final instalment. */
  readonly inPlay: InPlay | null;
}

/** A run of an event's games that share a date of report. */
export interface ReportedPart {
  readonly reported: Day | null;
  /** The event's, if the table states it; else the part's last game, or its date of report. */
  readonly end: Day;
  readonly games: number;
}

export interface ChessEvent extends Instalment {
  /** Those that share a key are instalments of one event, each with its own games, `reported` and `end`. */
  readonly key: number | null;
  /** Events of one file may share an Entrant object, where the file says the same of them. */
  readonly entrants: readonly Entrant[];
  readonly games: Games;
  /** Only where a table's rows were reported on several dates: in their order, which is that of the games. */
  readonly parts: readonly ReportedPart[] | null;
  readonly byes: readonly Bye[];
  readonly file: string | null;
  readonly line: number | null;
}

export type EventFields = Pick<ChessEvent, "name" | "start" | "end" | "entrants" | "games"> & Partial<ChessEvent>;

const NO_BYES: readonly Bye[] = [];

export function createEvent(fields: EventFields): ChessEvent {
  return {
    key: fields.key ?? null,
    name: fields.name,
    start: fields.start,
    end: fields.end,
    inPlay: fields.inPlay ?? null,
    reported: fields.reported ?? null,
    announced: fields.announced ?? null,
    timeControl: fields.timeControl ?? null,
    system: fields.system ?? null,
    abroad: fields.abroad ?? null,
    recorded: fields.recorded ?? null,
    class: fields.class ?? null,
    type: fields.type ?? null,
    witness: fields.witness ?? null,
    previousEdition: fields.previousEdition ?? null,
    city: fields.city ?? null,
    federation: fields.federation ?? null,
    arbiter: fields.arbiter ?? null,
    deputies: fields.deputies ?? null,
    systemCode: fields.systemCode ?? null,
    rounds: fields.rounds ?? null,
    entrants: fields.entrants,
    games: fields.games,
    parts: fields.parts ?? null,
    byes: fields.byes ?? NO_BYES,
    file: fields.file ?? null,
    line: fields.line ?? null,
  };
}

/** When the office got the report. */
export function reportedOn(event: EventDetails): Day {
  return event.reported ?? event.end;
}

/** Null unless the report came before the end that it states. Results with no date were known by the report's. */
export function inPlayOf(
  { games, reported, end }: Pick<ChessEvent, "games" | "reported" | "end">,
  asItGoesFrom: Day | null = null,
): InPlay | null {
  if (reported === null || reported >= end) return null;
  const days = Array.from(games).flatMap(({ result, date }) => (result === "*" ? [] : (date ?? reported)));
  return { lastGame: days.length > 0 ? days.reduce(later) : reported, asItGoesFrom };
}

/** By code unit and not by locale, so that no machine's settings can reorder anything. */
export function compareText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

/** The order that all rulebooks share: by end, then start, then name. */
export function compareEvents(a: EventDetails, b: EventDetails): number {
  return a.end - b.end || a.start - b.start || compareText(a.name, b.name);
}
