// What a rulebook sees. All of it is read-only.
import type { ChessEvent, Day, Decision, Entrant, Player, Problem } from "../chess/index.js";
import type { Reason } from "./reasons.js";

/** The types that are a rulebook's own. It names them once, by extending this. */
export interface RuleTypes {
  readonly settings: unknown;
  /** What the regulation remembers of a member from list to list. */
  readonly state: unknown;
  /** What it works out once for an event. */
  readonly traits: unknown;
  /** What it remembers of the pool as a whole. */
  readonly memory: unknown;
}

/** Someone in the register. Only those who are listed have a rating and a state. */
export interface Member<T extends RuleTypes = RuleTypes> {
  readonly id: string;
  /** Their row of the register. Ask `bornSince` for an age, and never `born`. */
  readonly details: Player;
  /** The latest rating; while a period is being rated, the one that it starts from. Null is unrated. */
  readonly rating: number | null;
  /** The rating on the list before the present one. */
  readonly previous: number | null;
  readonly state: T["state"];
  /** The first computed list that they are on; null if lists follow events and none is left. */
  readonly firstList: Day | null;
  /** The decisions that name them, from the opening to the present list, by date. */
  readonly decisions: readonly Ruling[];
  /** The rating on the list in force on a day. */
  ratingOn(day: Day): number | null;
  /**
   * Whether they were born on this day or later. A bare year of birth is its 31 December, and an unknown birth gives
   * false. A public proof of a list holds these answers in place of birth dates, so ask only when the answer matters.
   */
  bornSince(day: Day): boolean;
}

/** Someone who plays in an event. */
export interface Participant<T extends RuleTypes = RuleTypes> {
  /** Null for a guest. */
  readonly member: Member<T> | null;
  /** The same, but a guest too if the register knows them. */
  readonly person: Member<T> | null;
  /** What the report says of them. */
  readonly entrant: Entrant;
  /** Their index among the event's entrants. */
  readonly seat: number;
  /** What the report prints beside their name. */
  readonly reportedRating: number | null;
}

/** An event, whichever lists its instalments fall on. */
export interface KnownEvent {
  /** The same for all its instalments, and for no other event. */
  readonly id: number;
  readonly details: ChessEvent;
  /** The decisions that name it. */
  readonly decisions: readonly Ruling[];
}

/** An event on one list. Its `details` are those of the whole event, as far as it is known by that list. */
export interface PeriodEvent<T extends RuleTypes = RuleTypes> extends KnownEvent {
  readonly list: Day;
  readonly previousList: Day;
  /** Its place in the common order of events. */
  readonly order: number;
  readonly traits: T["traits"];
  /** Everyone who was paired in it, guests too. */
  readonly participants: readonly Participant<T>[];
}

/** A played game, as one of its two players saw it. */
export interface Play<T extends RuleTypes = RuleTypes> {
  /** By which the engine knows it. */
  readonly id: number;
  readonly event: PeriodEvent<T>;
  readonly date: Day;
  /** 0 if the report has no rounds. */
  readonly round: number;
  /** The player's own score: 2 for a win, 1 for a draw, 0 for a loss. */
  readonly halfPoints: number;
}

export interface PlayedGame<T extends RuleTypes = RuleTypes> extends Play<T> {
  readonly opponent: Participant<T>;
}

/** A game with the rating that its opponent is taken at. It can be kept for a later list. */
export interface RatedGame<T extends RuleTypes = RuleTypes> extends Play<T> {
  readonly opponentRating: number;
}

/** A decision as a rulebook takes it. */
export interface Ruling {
  readonly kind: string;
  readonly date: Day;
  /** The list that it falls on. */
  readonly list: Day;
  /** The id of the member whom it names. */
  readonly player: string | null;
  readonly event: (KnownEvent & { readonly instalments: number }) | null;
  /** As its kind read it. */
  readonly value: unknown;
  readonly decision: Decision;
}

/** One list of a pool. */
export interface List<T extends RuleTypes = RuleTypes> {
  /** Its date. */
  readonly list: Day;
  readonly settings: T["settings"];
  /** Undefined until `remember` has given one. */
  readonly memory: T["memory"] | undefined;
}

/** What is rated at once: all that falls on a list or, where lists follow events, one event. */
export interface Period<T extends RuleTypes = RuleTypes> extends List<T> {
  readonly previousList: Day;
  /** Those that count, in the common order. */
  readonly events: readonly PeriodEvent<T>[];
  /** A member's played games in the events that count, event by event. Within an event they are in no order. */
  gamesOf(member: Member<T>): readonly PlayedGame<T>[];
  /** The same of all earlier lists, for a member whom a decision names. */
  earlierGamesOf(member: Member<T>): readonly PlayedGame<T>[];
  /** Each participant's played games of this period, by seat. */
  crosstableOf(event: PeriodEvent<T>): PlayedGame<T>[][];
  /** The first event of this period that a member was paired in, whether or not it counts. */
  firstEventOf(member: Member<T>): ChessEvent | undefined;
  /** This period's decisions for everyone in an event that the member played in, and then those that name them. */
  decisionsOf(member: Member<T>): readonly Ruling[];
  /** The events that `NAME` or `NAME@START` fits, those from before the opening too. */
  eventsNamed(reference: string): ChessEvent[];
  /** The games that no reason speaks against. The others are listed as uncounted, each with its reason. */
  counting<Game extends Play<T>>(games: readonly Game[], whyNot: (game: Game) => Reason | null): readonly Game[];
  /** The same, where each game gives either the rating that its opponent is taken at, or a reason. */
  againstRated(
    games: readonly PlayedGame<T>[],
    ratingOf: (game: PlayedGame<T>) => number | Reason,
  ): readonly RatedGame<T>[];
  warn(problem: Problem): void;
}
