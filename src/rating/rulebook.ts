import type { ChessEvent, Day, MatchedEvent, Message, Player, Problem } from "../chess/index.js";
import type { AppealRules } from "./appeals.js";
import type { Calendar } from "./calendar.js";
import type { DecisionKind } from "./decisions.js";
import type { FilingRules } from "./filing.js";
import type { Cell, Standing } from "./list.js";
import type { Note } from "./notes.js";
import type { Reason } from "./reasons.js";
import type { SettingTable } from "./settings.js";
import type { List, Member, Period, PeriodEvent, RuleTypes, Ruling } from "./views.js";
import type { AnyWorking, Working } from "./working.js";

/** It is given the event's name as `event`, and its file and line. */
export interface EventWarning extends Problem {
  /** True if an office should hold the report until this is put right. */
  readonly holds?: boolean;
}

/** What a rulebook makes of a report alone, before any rating is known. */
export interface Assessment {
  /** Why none of it counts. */
  readonly excluded: Reason | null;
  readonly warnings?: readonly EventWarning[];
}

/** What becomes of a member. What it leaves out stays as it is. */
export interface Outcome<T extends RuleTypes = RuleTypes> {
  /** A whole number, or none. */
  readonly rating?: AnyWorking;
  readonly state?: T["state"];
  /** Has the member rated again on the first list from this day on, though they don't play. */
  readonly rateAgainFrom?: Day | null;
  /** How many games of earlier lists count for the first time on this one. */
  readonly gamesBroughtForward?: number;
}

/** Something that an event obliges its organiser or the office to do. */
export interface Duty extends Note {
  readonly due: Day | null;
  readonly fee: { readonly amount: number; readonly currency: string } | null;
  /** True if it is met by sending the event's TRF on. */
  readonly sendsTrf: boolean;
}

/** The last day for something, and the article that sets it. */
export interface Deadline {
  readonly day: Day;
  readonly article: string;
}

/** A table that a regulation derives from an event, for people to print. */
export interface EventTable {
  readonly title: Message;
  readonly columns: readonly string[];
  rows(event: ChessEvent): Cell[][];
}

/** The calculation, in the order in which the engine calls it. */
export interface Calculation<T extends RuleTypes> {
  /** A member's rating and state before their first list, from the register's rating. The period is all before it. */
  open?(rating: AnyWorking, member: Member<T>, before: Period<T>): Outcome<T>;
  /** The state of a member who opens unrated, and played before the opening. They are rated on their first list. */
  keepEarlier?(member: Member<T>, before: Period<T>): T["state"];
  /** Before a period is rated, for whoever in it is unrated or has a decision. A rating given here holds at once. */
  prepare?(rating: AnyWorking, member: Member<T>, period: Period<T>): Outcome<T>;
  /** Works out what all the games of an event share, as its `traits`. */
  traitsOf?(event: PeriodEvent<T>, period: Period<T>): T["traits"];
  /** For each unrated member who played, or whom a decision names. `rate` sees their new states. */
  rateUnrated?(rating: Working<null>, member: Member<T>, period: Period<T>): Outcome<T>;
  /** The same for each rated member. Nobody sees a new rating until the period ends. */
  rate(rating: Working, member: Member<T>, period: Period<T>): Outcome<T>;
  /** The pool's memory after a period. When it changes, everyone's standing is looked at again. */
  remember?(period: Period<T>): T["memory"];
  standing(member: Member<T>, list: List<T>): Standing;
}

/** One regulation. */
export interface Rulebook<T extends RuleTypes = RuleTypes> extends FilingRules, Calculation<T> {
  readonly id: string;
  /** Goes up whenever the same facts and settings would give another list. */
  readonly version: number;
  readonly title: Message;
  /** The federation whose reports it expects, by FIDE's code. */
  readonly federation?: string;
  readonly settings: SettingTable<T["settings"]>;
  readonly decisions?: Readonly<Record<string, DecisionKind>>;
  /** The names of the columns that its standings add to a list. */
  readonly columns?: readonly string[];
  /** What its lists print in place of a rating. */
  readonly unratedMark?: string;
  /** True if the register's ratings may have decimals. `open` then has to round them. */
  readonly fractionalRatings?: boolean;
  /** Which of the ratings on FIDE's list is this rulebook's own, if any is. */
  readonly fideSpeed?: "standard" | "rapid" | "blitz";
  /** What a report has to say before an office can accept it. */
  readonly needs?: readonly ("time-control" | "witness")[];
  /** A time control that counts in full, where an event that gives none would not. */
  readonly usualTimeControl?: string;
  readonly appeals?: AppealRules;
  /** How long before its start an event has to be registered. Doing so meets the duty with the code `duty`. */
  readonly notice?: { readonly days: number; readonly article: string; readonly duty?: string };
  readonly eventTables?: Readonly<Record<string, EventTable>>;
  /** The words for its codes, by language, if they are not in Ratebook's catalogues. */
  readonly messages?: Readonly<Record<string, Readonly<Record<string, string>>>>;

  calendar(settings: T["settings"]): Calendar;
  /** An instalment is assessed by itself, with its own `end`. */
  assess(event: ChessEvent, settings: T["settings"], decisions: readonly Ruling[]): Assessment;
  /** What is wrong with a row of the register, for this rulebook. */
  checkPlayer?(player: Player, settings: T["settings"]): Problem | null;
  /** The code of the step that begins each event's calculation, where events are rated singly and don't end by rounding. */
  readonly eventStep?: string;
  /** Where a category follows from the rating alone. */
  categoryOf?(rating: number, settings: T["settings"]): string;
  /** The score, from 0 to 1, that it expects of a player who is so many points ahead. Only analysis asks. */
  expectedScore(difference: number, settings: T["settings"]): number;
  reportDue?(event: Pick<ChessEvent, "end" | "announced">): Deadline;
  duties?(event: MatchedEvent, players: readonly Player[]): Duty[];
}

/** Lets TypeScript check a rulebook by its own types, and then forget them. */
export function defineRulebook<T extends RuleTypes>(rulebook: Rulebook<T>): Rulebook {
  return rulebook as Rulebook;
}
