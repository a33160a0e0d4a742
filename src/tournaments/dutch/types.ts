import type { ByeKind, Colour, Scoring } from "../../chess/index.js";

export type { Colour };

/** What a player did in one round. A `game` was really played; an absence is a "zero" bye. */
export type RoundRecord =
  | { readonly kind: "game"; readonly opponent: number; readonly colour: Colour; readonly halfPoints: number }
  | { readonly kind: "forfeit"; readonly opponent: number; readonly colour: Colour | null; readonly won: boolean }
  | { readonly kind: "bye"; readonly bye: ByeKind };

export interface SwissPlayer {
  /** The pairing number, by which opponents and the result name this player. */
  readonly number: number;
  /** One record for each earlier round. */
  readonly history: readonly RoundRecord[];
  /** Whether the player is to be paired now. */
  readonly present: boolean;
  /** For each round up to this one, the hundredths of a point that they are paired with on top of their results. */
  readonly extraPoints?: readonly number[];
}

export interface SwissRound {
  /** Everyone who has taken part, in any order: those who have left still bear on their opponents' floats. */
  readonly players: readonly SwissPlayer[];
  /** The round to pair, from 1. */
  readonly round: number;
  readonly totalRounds: number;
  /** The colour drawn before the first round, which pairing number 1 gets in it. */
  readonly initialColour: Colour;
  /** Sets of pairing numbers, of which no two may meet. */
  readonly forbidden?: readonly (readonly number[])[];
  readonly scoring?: Scoring;
}

export interface SwissPairing {
  /** In board order. */
  pairs: [white: number, black: number][];
  /** Who gets the pairing-allocated bye. */
  bye: number | null;
}
