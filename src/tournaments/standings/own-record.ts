// C.07 article 7.
import { WIN } from "../../chess/index.js";
import { halfPointsOf, sum } from "../history.js";
import { POINT } from "../points.js";
import { scoresAfter } from "../scores.js";
import { isVoluntaryUnplayed } from "./field.js";
import { type AppliedTieBreak, type Measure, withoutCuts } from "./measure.js";

/** 7.1. A team wins a round by its match points, whichever score ranks it. */
export function wins({ field }: AppliedTieBreak): Measure {
  return ({ history }) => history.filter((record) => record && record.points.match >= field.win.match).length;
}

/** 7.2 to 7.4. Outside a Swiss a forfeit win is a game, and until 2026 a forfeit loss was too (15.2). */
export function countGames(
  { field }: AppliedTieBreak,
  { won, withBlack }: { won: boolean; withBlack: boolean },
): Measure {
  return ({ history }) =>
    history.filter(
      (record) =>
        (record?.kind === "game" || (record?.kind === "forfeit" && !field.isSwiss && (record.won || field.isOf2024))) &&
        (!won || halfPointsOf(record) === WIN) &&
        (!withBlack || record.colour === "black"),
    ).length;
}

/** 7.5. The earliest round is the least significant (14.1.1). */
export function progressiveScores({ field, score, lowCuts, highCuts }: AppliedTieBreak): Measure {
  return ({ player, history }) => {
    const running = history.map((_, round) => scoresAfter(field.contest, player.key, history, round + 1)[score]);
    return sum(withoutCuts(running, lowCuts, highCuts)) / POINT;
  };
}

/** 7.6. */
export const roundsElected: Measure = ({ history }) => history.filter((record) => !isVoluntaryUnplayed(record)).length;

/** 7.7: 1 for outscoring the scheduled opponent, or a draw if there was no game, and ½ for scoring the same. */
export function standardPoints({ field: { competitors, draw, isSwiss }, score }: AppliedTieBreak): Measure {
  return ({ history }) => {
    const halves = history.map((record, round) => {
      if (record === null || (record.kind === "bye" && !isSwiss)) return 0;
      const other = record.kind === "game" ? competitors.get(record.opponent)!.history[round]!.points : draw;
      return Math.sign(record.points[score] - other[score]) + 1;
    });
    return sum(halves) / 2;
  };
}
