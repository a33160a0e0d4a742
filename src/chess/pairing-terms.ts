// What pairing programs tell each other beside the games. Players go by starting rank and teams by number.
import type { ByeKind } from "./event.js";
import type { Result } from "./result.js";
import type { Scoring } from "./scoring.js";

export type Colour = "white" | "black";

/** From the first to the last, both included. */
export type Span = readonly [first: number, last: number];

export type Forfeit = Extract<Result, "+/-" | "-/+" | "-/-">;

/** No two of these players or teams may meet in these rounds. */
export interface KeptApart {
  readonly keys: readonly number[];
  readonly rounds: Span;
}

/** A player's points, or a team's game points; and a team's match points. */
interface Points<Figure = number> {
  readonly points: Figure;
  readonly matchPoints: Figure;
}

export interface StatedAcceleration extends Points {
  readonly numbers: Span;
  readonly rounds: Span;
}

/** A score that is null stays as it is. */
export interface StatedPoints extends Points<number | null> {
  /** The outcome that scores these points instead of its usual ones. Null for a bonus or a penalty. */
  readonly outcome: keyof Scoring | null;
  /** Null for any round, and no numbers for everyone. */
  readonly round: number | null;
  readonly numbers: readonly number[];
}

export interface StatedTeam {
  readonly number: number;
  readonly name: string;
  /** In board order. */
  readonly players: readonly number[];
  readonly standing?: { readonly rank: number; readonly matchPoints: number; readonly gamePoints: number };
}

/** Of a team that doesn't sit in its listed order. Null is an empty board. */
export interface LineUp {
  readonly round: number;
  readonly team: number;
  readonly opponent: number;
  readonly players: readonly (number | null)[];
}

export interface TeamTerms {
  readonly teams: readonly StatedTeam[];
  /** The first-named team's, by board. */
  readonly colours: readonly Colour[] | null;
  readonly matchPoints: Readonly<Partial<Record<"win" | "draw" | "loss", number>>>;
  /** What the pairing-allocated bye is worth. */
  readonly bye: Readonly<Record<"match" | "game", number>> | null;
  readonly byes: readonly { readonly team: number; readonly round: number; readonly kind: ByeKind }[];
  readonly forfeits: readonly {
    readonly round: number;
    readonly home: number;
    readonly away: number;
    readonly forfeit: Forfeit;
  }[];
  readonly lineUps: readonly LineUp[];
}

export interface PairingTerms {
  /** Null for the usual one. */
  readonly scoring: Scoring | null;
  readonly acceleration: readonly StatedAcceleration[];
  readonly keptApart: readonly KeptApart[];
  readonly pointsByHand: readonly StatedPoints[];
  /** Null if no team is listed. */
  readonly teamTerms: TeamTerms | null;
}
