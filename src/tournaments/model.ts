import type { ByeKind, Day, Entrant, EventDetails, Forfeit, KeptApart, Result, Scoring, Span } from "../chess/index.js";
import type { Colour } from "./dutch/index.js";
import type { TieBreak } from "./standings/codes.js";

export type { Forfeit, KeptApart, Span };

export interface SwissFormat {
  readonly system: "swiss";
  readonly rounds: number;
}

export interface RoundRobinFormat {
  readonly system: "round-robin";
  readonly cycles: number;
  /** Plays the first of two cycles in the table's own order, where FIDE advises exchanging its last two rounds. */
  readonly keepsOrder?: boolean;
}

export interface ScheveningenFormat {
  readonly system: "scheveningen";
  readonly cycles: number;
}

export interface MatchFormat {
  readonly system: "match";
  readonly games: number;
}

/** How two players of a knockout settle who goes through. */
export interface TieOptions {
  readonly games: number;
  /** A drawn tie goes on by this many games at a time. With 0, the arbiter names who goes through. */
  readonly playOffGames: number;
  readonly playOffsRated: boolean;
}

export interface KnockoutFormat extends TieOptions {
  readonly system: "knockout";
}

export interface GroupsFormat extends TieOptions {
  readonly system: "groups";
  readonly groups: number;
  /** How many of each group go on to the knockout. */
  readonly qualifiers: number;
}

export interface ChallengeFormat {
  readonly system: "challenge";
}

export type Format =
  SwissFormat | RoundRobinFormat | ScheveningenFormat | MatchFormat | KnockoutFormat | GroupsFormat | ChallengeFormat;

/** Names a player for as long as the tournament lasts, while pairing numbers move with late entries. */
export type PlayerKey = number;

export interface RequestedBye {
  readonly round: number;
  readonly kind: Exclude<ByeKind, "pairing">;
}

/** `id` is the register's, and null for a guest. */
export type Entry = Omit<Entrant, "line">;

/** Whoever is paired: a player, or in a team event a team. */
export interface Side {
  readonly key: PlayerKey;
  readonly name: string;
  readonly withdrawn: boolean;
  /** Of rounds past and to come. */
  readonly requestedByes: readonly RequestedBye[];
}

export interface Participant extends Entry, Side {}

/** Teams and players take their keys from one series. */
export type TeamKey = PlayerKey;

export interface Team extends Side {
  readonly club: string | null;
  /** In board order. */
  readonly roster: readonly PlayerKey[];
}

export type TeamScoreKind = "match" | "game";

/** The terms of a team event. */
export interface TeamPlay {
  /** The home team's on each board, so that there are as many as boards. In a Swiss the first is White. */
  readonly colours: readonly Colour[];
  readonly matchPoints: Readonly<Record<"win" | "draw" | "loss", number>>;
  /** The score that teams are paired and ranked by. */
  readonly primary: TeamScoreKind;
  /** Of a Swiss (C.04.6, 1.7). */
  readonly colourPreferences: "A" | "B" | "none";
  /** Whether a Swiss allocates colours by the other score too (C.04.6, 1.2.1). */
  readonly secondaryForColours: boolean;
  /** What the pairing-allocated bye is worth. Null for a drawn match. */
  readonly bye: Readonly<Record<TeamScoreKind, number>> | null;
}

export interface MatchBoard {
  /** Null for an empty seat. */
  readonly home: PlayerKey | null;
  readonly away: PlayerKey | null;
  /** With the home side first, whoever has White. */
  readonly result: Result;
  readonly rated: boolean;
  /** The home player's, where it was not the board's. */
  readonly colour?: Colour;
  /** What a ruling makes the board count for in the match. The game is rated by `result`. */
  readonly ruled?: Result;
}

export interface Match {
  /** The team that its pair names first. */
  readonly home: TeamKey;
  readonly away: TeamKey;
  /** Null for the round's. */
  readonly date: Day | null;
  /** It was not played on its day, and has no new one yet. */
  readonly postponed?: true;
  /** It is forfeited only because a team has withdrawn. */
  readonly byWithdrawal?: true;
  /** Of the whole match, with the home side first. */
  readonly forfeit: Forfeit | null;
  /** None until the line-ups are known. */
  readonly boards: readonly MatchBoard[];
}

/** Points given by hand to a player or a team, or taken away if they are below zero. */
export interface Adjustment {
  readonly key: PlayerKey;
  /** They count from the end of this round. With null, they count in the standings and not for pairing. */
  readonly round: number | null;
  /** A player's points, or a team's game points. */
  readonly points: number;
  readonly matchPoints: number;
  readonly note: string;
  /** They change what that round's game or match scored, as the tie-breaks see it too. */
  readonly ofResult?: true;
}

/** What these players or teams are paired as having on top of their score, in these rounds. */
export interface VirtualPoints {
  readonly keys: readonly PlayerKey[];
  readonly rounds: Span;
  readonly points: number;
}

/** Of C.07, by the year in which it came into force. */
export type TieBreakEdition = 2024 | 2026;

export interface Board {
  readonly white: PlayerKey;
  readonly black: PlayerKey;
  readonly result: Result;
  readonly rated: boolean;
  /** Where it is not the round's. */
  readonly date?: Day;
  /** False where another program's file doesn't say who had White. */
  readonly coloursKnown?: boolean;
  /** On the last game of a drawn tie: whom the arbiter sent through. */
  readonly through?: PlayerKey;
}

/** The places of a knockout's first stage, two by two. Null is the bye of the player beside it. */
export type Draw = readonly (PlayerKey | null)[];

export interface Round {
  readonly date: Day | null;
  /** None in a team event, whose games are in its matches. */
  readonly boards: readonly Board[];
  readonly matches?: readonly Match[];
  /** Who had the pairing-allocated bye. Only another program's file has more than one. */
  readonly byes: readonly PlayerKey[];
  readonly byHand: boolean;
  /** On the first round of a knockout. */
  readonly draw?: Draw;
  /** On the first round under Baku acceleration. */
  readonly lastOfGroupA?: PlayerKey;
}

/** In a team event, the home team and the away team. */
export type Pair = readonly [white: PlayerKey, black: PlayerKey];

export interface Pairing {
  /** In board order. */
  readonly pairs: readonly Pair[];
  readonly bye: PlayerKey | null;
}

/** All that pairings and standings depend on. */
export interface Contest<Of extends Format = Format> {
  readonly format: Of;
  readonly tieBreaks: readonly TieBreak[];
  readonly initialColour: Colour;
  /** In the order of their pairing numbers. */
  readonly players: readonly Participant[];
  readonly rounds: readonly Round[];
  /** Only a team event has these two. The teams are in the order of their pairing numbers. */
  readonly teamPlay?: TeamPlay;
  readonly teams?: readonly Team[];
  /** Left out, a win is 1, a draw ½ and a loss 0. */
  readonly scoring?: Scoring;
  readonly adjustments?: readonly Adjustment[];
  /** Of a Swiss. */
  readonly acceleration?: "baku" | readonly VirtualPoints[];
  readonly keptApart?: readonly KeptApart[];
  /** Left out, `editionOf` works it out. */
  readonly edition?: TieBreakEdition;
}

export type Details = Pick<
  EventDetails,
  "name" | "start" | "end" | "timeControl" | "city" | "federation" | "arbiter" | "class" | "type"
> &
  Partial<Pick<EventDetails, "deputies">>;

/** Plain JSON data. Each step returns a new one, or throws a Refusal. */
export interface Tournament extends Contest {
  readonly details: Details;
  readonly state: "open" | "finished" | "cancelled";
  /** All of its games start at once, and each has the day on which it ended. */
  readonly correspondence?: boolean;
  /** The Master who confirmed a challenge. */
  readonly witness: string | null;
  /** Keys are never given twice, so that a page left open can't name the wrong player. */
  readonly lastKey: PlayerKey;
}

export const MOST_PLAYERS = 2000;
export const MOST_ROUNDS = 99;
export const MOST_BOARDS = 40;
