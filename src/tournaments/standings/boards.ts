// C.07 article 12, over all of a team's matches.
import { sum } from "../history.js";
import { POINT } from "../points.js";
import type { Competitor } from "./field.js";
import type { AppliedTieBreak, Measure, Separator } from "./measure.js";
import { tiersBy } from "./tiers.js";

function pointsOnBoards({ history }: Competitor, weight: (board: number) => number): number {
  return sum(history.flatMap((record) => record?.boards?.map((points, index) => points * weight(index + 1)) ?? []));
}

export const boardCount: Measure = (team) => pointsOnBoards(team, (board) => board) / POINT;

/** 12.1: the lowest first, and only among teams with the same game points. */
export const byBoardCount: Separator = (tied) =>
  tied.every(({ score }) => score.game === tied[0]!.score.game) ? tiersBy(tied, (team) => -boardCount(team)!) : [tied];

/** Tries each choice of boards on those whom the ones before it leave tied. */
function byBoards(
  { field }: AppliedTieBreak,
  counts: (board: number, step: number, boards: number) => boolean,
): Separator {
  const { colours } = field.contest.teamPlay!;
  const points = (team: Competitor, step: number): number =>
    pointsOnBoards(team, (board) => Number(counts(board, step, colours.length)));
  return (tied) =>
    colours.reduce(
      (tiers, _, index) => tiers.flatMap((tier) => tiersBy(tier, (team) => points(team, index + 1))),
      [tied],
    );
}

/** 12.2. */
export function byTopBoards(applied: AppliedTieBreak): Separator {
  return byBoards(applied, (board, step) => board === step);
}

/** 12.3. */
export function withoutBottomBoards(applied: AppliedTieBreak): Separator {
  return byBoards(applied, (board, step, boards) => board <= boards - step);
}
