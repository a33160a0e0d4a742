import type { ChessEvent, Day, EventDetails, MatchedEvent, Message, Player, Problem } from "../chess/index.js";
import type { AppealRules } from "./appeals.js";
import type { Calendar } from "./calendar.js";
import type { DecisionKind, Ruling } from "./decisions.js";
import type { Period } from "./period.js";
import type { Pool } from "./pool.js";
import type { Reason } from "./reasons.js";
import type { SettingTable } from "./settings.js";
import type { Trace } from "./trace.js";

export type Status = "active" | "inactive" | "provisional" | "unrated";

export type Cell = string | number | null;

/** A statement with the article that it rests on. */
export interface Note extends Message {
  readonly article: string | null;
}

/** What a list says of a member beside the rating. */
export interface Standing {
  readonly status: Status;
  readonly category?: string | null;
  /** The rulebook's own columns. */
  readonly columns?: Readonly<Record<string, Cell>>;
  /** Why the member stands so, and what is still needed. They are public. */
  readonly notes?: readonly Note[];
  /** The first list on which this would read differently though nothing happened. */
  readonly lapses?: Day | undefined;
}

/** What a rulebook makes of an event from its report alone, before any rating is known. */
export interface Assessment<Terms> {
  /** Why none of it counts. */
  readonly excluded: Reason | null;
  /** Whatever the rulebook wants at hand when it rates the games. */
  readonly terms: Terms;
  /** They are given the event's name as `event`, and its file and line. */
  readonly warnings?: readonly Problem[];
}

/** One walk over a pool's lists. It holds whatever the regulation remembers of each member. */
export interface Rater<Values, Terms> {
  /** The step from one list to the next. */
  rate(period: Period<Values, Terms>): void;
  /** `previous` is the member's rating on the list before, or UNRATED. */
  standing(player: number, list: Day, settings: Values, previous: number): Standing;
}

/** Something that an event obliges its organiser or the office to do. */
export interface Duty extends Note {
  readonly due: Day | null;
  readonly fee: { readonly amount: number; readonly currency: string } | null;
  /** True if it is met by sending the event's TRF on. */
  readonly sendsTrf: boolean;
}

/** A table that a regulation derives from an event, for people to print. */
export interface EventTable {
  readonly title: Message;
  readonly columns: readonly string[];
  rows(event: ChessEvent): Cell[][];
}

/** One regulation. `Values` are its settings, and `Terms` what it notes of each event. */
export interface Rulebook<Values = unknown, Terms = unknown> {
  readonly id: string;
  /** Goes up whenever the same facts and settings would give another list. */
  readonly version: number;
  readonly title: Message;
  /** The federation whose reports it expects, by FIDE's code. */
  readonly federation?: string;
  readonly settings: SettingTable<Values>;
  readonly decisions?: Readonly<Record<string, DecisionKind>>;
  /** The names of the columns that its standings add to a list. */
  readonly columns?: readonly string[];
  /** What its lists print in place of a rating. */
  readonly unratedMark?: string;
  /** Which of the ratings on FIDE's list is this rulebook's own, if any is. */
  readonly fideSpeed?: "standard" | "rapid" | "blitz";
  /** What a report has to say before an office can accept it. */
  readonly needs?: readonly ("time-control" | "witness")[];
  readonly appeals?: AppealRules;
  readonly eventTables?: Readonly<Record<string, EventTable>>;
  /** The words for its codes, by language, if they are not in Ratebook's catalogues. */
  readonly messages?: Readonly<Record<string, Readonly<Record<string, string>>>>;

  calendar(settings: Values): Calendar;
  /** The day that decides which period an event belongs to. */
  filedOn(event: EventDetails, decisions: readonly Ruling[]): Day;
  assess(event: ChessEvent, settings: Values, decisions: readonly Ruling[]): Assessment<Terms>;
  /** The rating that a member has before their first list, or UNRATED. */
  openingRating(player: Player, opening: Opening<Values>): number;
  /** Where a category follows from the rating alone. */
  categoryOf?(rating: number, settings: Values): string;
  /** What is wrong with a row of the register, for this rulebook. */
  checkPlayer?(player: Player, settings: Values): Problem | null;
  begin(pool: Pool<Values>): Rater<Values, Terms>;
  /** The score, from 0 to 1, that it expects of a player who is so many points ahead. Only analysis asks. */
  expectedScore(difference: number, settings: Values): number;
  duties?(event: MatchedEvent, players: readonly Player[]): Duty[];
}

export interface Opening<Values> {
  readonly settings: Values;
  readonly trace: Trace | undefined;
  /** The member's answer to `Pool.bornSince`. */
  bornSince(day: Day): boolean;
  /** The member's first event, if it is among those from before the opening. */
  earlierEvent(): ChessEvent | undefined;
}

/** Lets TypeScript work a rulebook's types out, and then forget them. */
export function defineRulebook<Values, Terms>(rulebook: Rulebook<Values, Terms>): Rulebook {
  return rulebook as Rulebook;
}

export function cite(article: string | null, { code, values = {} }: Message): Note {
  return { article, code, values };
}
