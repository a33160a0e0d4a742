import { type Day, error, Refusal } from "../../chess/index.js";
import { roundOf } from "../checks.js";
import type { Contest, Match, PlayerKey, TeamKey } from "../model.js";

/** Both count from 1. */
export interface MatchPlace {
  readonly round: number;
  readonly number: number;
}

/** A match, with where and when it is. */
export interface Fixture extends MatchPlace {
  readonly match: Match;
  /** Its own, or else its round's. A postponed match keeps the day that it missed until it has a new one. */
  readonly date: Day | null;
}

export const SIDES = ["home", "away"] as const;

export type MatchSide = (typeof SIDES)[number];

/** By round. With a team, only that team's. */
export function fixturesOf({ rounds }: Contest, team?: TeamKey): Fixture[] {
  return rounds
    .flatMap(({ matches = [], date }, round) =>
      matches.map((match, index) => ({ round: round + 1, number: index + 1, match, date: match.date ?? date })),
    )
    .filter(({ match }) => team === undefined || match.home === team || match.away === team);
}

export function fixtureAt(contest: Contest, { round, number }: MatchPlace): Fixture {
  const { matches, date } = roundOf(contest, round);
  const match = matches?.[number - 1];
  if (!match) throw new Refusal(error("match.unknown", { round, number }));
  return { round, number, match, date: match.date ?? date };
}

/** A player on a board of a match, for a team. */
export interface Appearance {
  readonly player: PlayerKey;
  readonly team: TeamKey;
  readonly side: MatchSide;
  /** From 1. */
  readonly board: number;
  readonly fixture: Fixture;
}

export function appearancesIn(fixture: Fixture): Appearance[] {
  const { match } = fixture;
  return SIDES.flatMap((side) =>
    match.boards.flatMap(({ [side]: player }, index) =>
      player === null ? [] : { player, team: match[side], side, board: index + 1, fixture },
    ),
  );
}
