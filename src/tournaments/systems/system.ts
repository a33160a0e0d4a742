import type { Problem } from "../../chess/index.js";
import type { Contest, Draw, Format, Pair, Pairing, PlayerKey } from "../model.js";
import type { TieBreak } from "../standings/codes.js";
import type { Standings } from "../standings/table.js";

export type OptionRange = readonly [least: number, most: number];

/** What a system adds to the pairs of a round, whoever made them. */
export interface RoundTerms {
  readonly draw?: Draw;
  readonly lastOfGroupA?: PlayerKey;
  readonly isRated?: (pair: Pair) => boolean;
}

/** One way to run an event. Methods throw a Refusal where they can't do what is asked. */
export interface PairingSystem<Of extends Format> {
  readonly defaults: Of;
  /** Of each option that is a number. */
  readonly ranges: Readonly<Partial<Record<string, OptionRange>>>;
  readonly defaultTieBreaks: readonly TieBreak[];
  /** Only of the systems that teams can play. */
  readonly teamTieBreaks?: readonly TieBreak[];
  /** Why these players can't play this system. */
  checkField?(contest: Contest<Of>): Problem[];
  /** Null where it depends on the results. */
  totalRounds(contest: Contest<Of>): number | null;
  /** Whether no round is left to pair. */
  isOver(contest: Contest<Of>): boolean;
  /** Why the next round can't be paired yet, by hand or otherwise. */
  obstacles?(contest: Contest<Of>): Problem[];
  pair(contest: Contest<Of>): Pairing;
  terms?(contest: Contest<Of>): RoundTerms;
  /** What this pairing of the next round would break: a warning if the arbiter may overrule it, else an error. */
  breaches(contest: Contest<Of>, pairing: Pairing): Problem[];
  /** Why the rounds that are paired could not stand after this change. */
  checkCorrection?(before: Contest<Of>, after: Contest<Of>): Problem[];
  standings(contest: Contest<Of>): Standings;
}
