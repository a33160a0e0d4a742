import type { Day } from "./day.js";
import type { ChessEvent } from "./event.js";
import type { Player } from "./player.js";

/** Something that the federation decided. The rulebook says which kinds there are. */
export interface Decision {
  readonly date: Day;
  readonly kind: string;
  /** As written, an id or a name; among the Facts, always the register's id. */
  readonly player: string | null;
  /** `NAME`, or `NAME@START`. */
  readonly event: string | null;
  /** The event's key, which takes the place of its name. */
  readonly eventKey?: number | null;
  readonly value: string | null;
  readonly note: string | null;
  readonly file: string | null;
  readonly line: number | null;
}

/** Stands in `MatchedEvent.players` for an entrant who is not in the register. */
export const UNKNOWN_GUEST = -1;

export interface MatchedEvent {
  readonly event: ChessEvent;
  /** For each entrant, their index in `Facts.players`, or UNKNOWN_GUEST. */
  readonly players: ArrayLike<number>;
}

/** A list from before the opening. */
export interface EarlierList {
  readonly date: Day;
  /** By the register's id. Null is a row with no rating. */
  readonly ratings: ReadonlyMap<string, number | null>;
}

/** All that a list depends on, beside its rulebook. The order of the items changes nothing. */
export interface Facts {
  readonly players: readonly Player[];
  readonly events: readonly MatchedEvent[];
  readonly decisions: readonly Decision[];
  readonly earlierLists?: readonly EarlierList[];
}
