// The tie-breaks that rest on opponents' scores: C.07 articles 8, 9, 13.2 and 13.4.
import { sum } from "../history.js";
import type { TeamScoreKind } from "../model.js";
import { POINT } from "../points.js";
import { otherScore } from "../scores.js";
import { type Competitor, type Encounter, encountersOf, overTheBoard } from "./field.js";
import { type AppliedTieBreak, type Measure, remembered, withoutCuts } from "./measure.js";

type Contribution = (encounter: Encounter) => number;

/** 14.1 and 16.5: a voluntary unplayed round is cut first, unless it gives less than the least significant value. */
function sumOfRounds(competitor: Competitor, applied: AppliedTieBreak, worth: Contribution): number {
  const { field, score, lowCuts, highCuts } = applied;
  const kept = encountersOf(competitor, field).toSorted(
    (a, b) => a.opponentScore[score] - b.opponentScore[score] || worth(a) - worth(b),
  );
  for (let cuts = 0; cuts < lowCuts && kept.length > 0; cuts++) {
    const [voluntary] = kept.filter(({ isVoluntary }) => isVoluntary).sort((a, b) => worth(a) - worth(b));
    kept.splice(voluntary && worth(voluntary) >= worth(kept[0]!) ? kept.indexOf(voluntary) : 0, 1);
  }
  return sum(withoutCuts(kept, 0, highCuts).map(worth));
}

function opponentsScores(competitor: Competitor, applied: AppliedTieBreak): number {
  return sumOfRounds(competitor, applied, ({ opponentScore }) => opponentScore[applied.score]);
}

/** 8.1 and 8.3. */
export function buchholz(applied: AppliedTieBreak): Measure {
  return (competitor) => opponentsScores(competitor, applied) / POINT;
}

/** 8.2. */
export function meanBuchholz(applied: AppliedTieBreak, played: AppliedTieBreak["field"]): Measure {
  const { competitors } = applied.field;
  const ofOpponent = remembered((competitor) => opponentsScores(competitor, applied));
  return ({ player }) => {
    const games = overTheBoard(played.competitors.get(player.key)!, played);
    const total = sum(games.map(({ opponent }) => ofOpponent(competitors.get(opponent)!)!));
    return games.length === 0 ? null : total / (games.length * POINT);
  };
}

/** 9.1 and 13.2: each opponent's score of one kind, times the points of one kind won against them. */
export function sonnebornBerger(applied: AppliedTieBreak, theirs: TeamScoreKind, won: TeamScoreKind): Measure {
  const product: Contribution = ({ opponentScore, points }) => opponentScore[theirs] * points[won];
  const byTheirs = { ...applied, score: theirs };
  return (competitor) => sumOfRounds(competitor, byTheirs, product) / (POINT * POINT);
}

/** 9.2 and 14.5: the points against those who scored at least half of what they could. */
export function koya({ field, score, limit }: AppliedTieBreak): Measure {
  const surplus = remembered(
    (competitor) => 2 * competitor.score[score] - field.win[score] * encountersOf(competitor, field).length,
  );
  return ({ history }) => {
    const against = history.map((record) =>
      record && record.kind !== "bye" && surplus(field.competitors.get(record.opponent)!)! >= limit * POINT
        ? record.points[score]
        : 0,
    );
    return sum(against) / POINT;
  };
}

/** 13.4. */
export function scoreAndSchedule(applied: AppliedTieBreak, played: AppliedTieBreak["field"]): Measure {
  const { field, score } = applied;
  const secondary = otherScore(score);
  const matches = Math.max(0, ...[...field.competitors.values()].map((team) => encountersOf(team, field).length));
  const divisor = applied.divisor ?? Math.max(1, Math.floor((matches * field.win[score]) / field.win[secondary]));
  return (team) => {
    const own = played.competitors.get(team.player.key)!.score[secondary];
    return (own * divisor + opponentsScores(team, applied)) / (divisor * POINT);
  };
}
