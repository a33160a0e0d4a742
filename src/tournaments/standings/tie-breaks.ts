import { POINT } from "../points.js";
import { otherScore, primaryOf } from "../scores.js";
import { boardCount, byBoardCount, byTopBoards, withoutBottomBoards } from "./boards.js";
import type { TieBreakName, TieBreakRule } from "./codes.js";
import { directEncounter, extendedDirectEncounter } from "./direct-encounter.js";
import { type Competitor, type Field, supposedField } from "./field.js";
import { type AppliedTieBreak, type Measure, remembered, type Separator } from "./measure.js";
import { buchholz, koya, meanBuchholz, scoreAndSchedule, sonnebornBerger } from "./opposition.js";
import { countGames, progressiveScores, roundsElected, standardPoints, wins } from "./own-record.js";
import { meanOfOpponents, perfectPerformance, performance, rating } from "./ratings.js";
import { tiersBy } from "./tiers.js";

export interface Criterion {
  readonly separate: Separator;
  /** Left out where a place among the tied is all that there is to show. */
  readonly figure?: Measure;
}

function highest(measure: Measure, isReversed = false): Criterion {
  const figure = remembered(measure);
  const sign = isReversed ? -1 : 1;
  return { figure, separate: (tied) => tiersBy(tied, (competitor) => sign * (figure(competitor) ?? 0)) };
}

/** `played` is the field with its real results. */
const CRITERIA: Readonly<Record<TieBreakName, (applied: AppliedTieBreak, played: Field) => Criterion>> = {
  PTS: (applied) => highest(({ score }) => score[applied.score] / POINT),
  DE: (applied) => ({ separate: directEncounter(applied) }),
  WIN: (applied) => highest(wins(applied)),
  WON: (applied) => highest(countGames(applied, { won: true, withBlack: false })),
  BPG: (applied) => highest(countGames(applied, { won: false, withBlack: true })),
  BWG: (applied) => highest(countGames(applied, { won: true, withBlack: true })),
  PS: (applied) => highest(progressiveScores(applied)),
  REP: () => highest(roundsElected),
  STD: (applied) => highest(standardPoints(applied)),
  TPN: ({ isReversed }) => highest(({ number }) => number, !isReversed),
  BH: (applied) => highest(buchholz(applied)),
  AOB: (applied, played) => highest(meanBuchholz(applied, played)),
  FB: (applied) => highest(buchholz(applied)),
  SB: (applied) => highest(sonnebornBerger(applied, applied.score, applied.score)),
  KS: (applied) => highest(koya(applied)),
  ARO: (applied) => highest(meanOfOpponents(applied, rating(applied))),
  TPR: (applied) => highest(performance(applied)),
  PTP: (applied) => highest(perfectPerformance(applied)),
  APRO: (applied) => highest(meanOfOpponents(applied, performance(applied))),
  APPO: (applied) => highest(meanOfOpponents(applied, perfectPerformance(applied))),
  RTNG: (applied) => highest(rating(applied), applied.isReversed),
  BC: () => ({ separate: byBoardCount, figure: boardCount }),
  TBR: (applied) => ({ separate: byTopBoards(applied) }),
  BBE: (applied) => ({ separate: withoutBottomBoards(applied) }),
  MPvGP: (applied) => highest(({ score }) => score[otherScore(applied.score)] / POINT),
  EMMSB: (applied) => highest(sonnebornBerger(applied, "match", "match")),
  EMGSB: (applied) => highest(sonnebornBerger(applied, "match", "game")),
  EGMSB: (applied) => highest(sonnebornBerger(applied, "game", "match")),
  EGGSB: (applied) => highest(sonnebornBerger(applied, "game", "game")),
  EDE: (applied) => ({ separate: extendedDirectEncounter(applied) }),
  EDEBT: (applied) => ({ separate: extendedDirectEncounter(applied, byBoardCount, byTopBoards(applied)) }),
  EDEBB: (applied) => ({ separate: extendedDirectEncounter(applied, byBoardCount, withoutBottomBoards(applied)) }),
  EDET: (applied) => ({ separate: extendedDirectEncounter(applied, byTopBoards(applied)) }),
  EDEB: (applied) => ({ separate: extendedDirectEncounter(applied, withoutBottomBoards(applied)) }),
  SSSC: (applied, played) => highest(scoreAndSchedule(applied, played)),
};

/** It takes and gives the competitors of `played`, whatever results the tie-break supposes. */
export function criterionOf(rule: TieBreakRule, played: Field): Criterion {
  const field = supposedField(played, rule);
  const { separate, figure } = CRITERIA[rule.name](
    { ...rule, field, score: rule.score ?? primaryOf(field.contest) },
    played,
  );
  const twinIn =
    ({ competitors }: Field) =>
    ({ player }: Competitor): Competitor =>
      competitors.get(player.key)!;
  return {
    separate: (tied) => separate(tied.map(twinIn(field))).map((tier) => tier.map(twinIn(played))),
    ...(figure && { figure: (competitor: Competitor) => figure(twinIn(field)(competitor)) }),
  };
}
