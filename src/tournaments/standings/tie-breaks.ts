import { POINT } from "../points.js";
import { otherScore, primaryOf } from "../scores.js";
import { boardCount, byBoardCount, byTopBoards, withoutBottomBoards } from "./boards.js";
import type { TieBreakName, TieBreakRule } from "./codes.js";
import { directEncounter, extendedDirectEncounter } from "./direct-encounter.js";
import { type Competitor, type Field, supposedField } from "./field.js";
import { type Measure, remembered, type Separator, type Terms } from "./measure.js";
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
const CRITERIA: Readonly<Record<TieBreakName, (terms: Terms, played: Field) => Criterion>> = {
  PTS: (terms) => highest(({ score }) => score[terms.score] / POINT),
  DE: (terms) => ({ separate: directEncounter(terms) }),
  WIN: (terms) => highest(wins(terms)),
  WON: (terms) => highest(countGames(terms, { won: true, withBlack: false })),
  BPG: (terms) => highest(countGames(terms, { won: false, withBlack: true })),
  BWG: (terms) => highest(countGames(terms, { won: true, withBlack: true })),
  PS: (terms) => highest(progressiveScores(terms)),
  REP: () => highest(roundsElected),
  STD: (terms) => highest(standardPoints(terms)),
  TPN: ({ isReversed }) => highest(({ number }) => number, !isReversed),
  BH: (terms) => highest(buchholz(terms)),
  AOB: (terms, played) => highest(meanBuchholz(terms, played)),
  FB: (terms) => highest(buchholz(terms)),
  SB: (terms) => highest(sonnebornBerger(terms, terms.score, terms.score)),
  KS: (terms) => highest(koya(terms)),
  ARO: (terms) => highest(meanOfOpponents(terms, rating(terms))),
  TPR: (terms) => highest(performance(terms)),
  PTP: (terms) => highest(perfectPerformance(terms)),
  APRO: (terms) => highest(meanOfOpponents(terms, performance(terms))),
  APPO: (terms) => highest(meanOfOpponents(terms, perfectPerformance(terms))),
  RTNG: (terms) => highest(rating(terms), terms.isReversed),
  BC: () => ({ separate: byBoardCount, figure: boardCount }),
  TBR: (terms) => ({ separate: byTopBoards(terms) }),
  BBE: (terms) => ({ separate: withoutBottomBoards(terms) }),
  MPvGP: (terms) => highest(({ score }) => score[otherScore(terms.score)] / POINT),
  EMMSB: (terms) => highest(sonnebornBerger(terms, "match", "match")),
  EMGSB: (terms) => highest(sonnebornBerger(terms, "match", "game")),
  EGMSB: (terms) => highest(sonnebornBerger(terms, "game", "match")),
  EGGSB: (terms) => highest(sonnebornBerger(terms, "game", "game")),
  EDE: (terms) => ({ separate: extendedDirectEncounter(terms) }),
  EDEBT: (terms) => ({ separate: extendedDirectEncounter(terms, byBoardCount, byTopBoards(terms)) }),
  EDEBB: (terms) => ({ separate: extendedDirectEncounter(terms, byBoardCount, withoutBottomBoards(terms)) }),
  EDET: (terms) => ({ separate: extendedDirectEncounter(terms, byTopBoards(terms)) }),
  EDEB: (terms) => ({ separate: extendedDirectEncounter(terms, withoutBottomBoards(terms)) }),
  SSSC: (terms, played) => highest(scoreAndSchedule(terms, played)),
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
