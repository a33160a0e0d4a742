import { DRAW, LOSS, type Problem, WIN, warning } from "../../chess/index.js";
import { found } from "../checks.js";
import { gamesOf, type History, halfPointsOf, historiesOf, scoreOf } from "../history.js";
import type { Contest, Participant, PlayerKey } from "../model.js";
import { POINT } from "../points.js";
import { primaryOf, scoredHistories } from "../scores.js";
import { restsOnRatings, ruleOf, type TieBreak } from "./codes.js";
import { type Competitor, fieldOf } from "./field.js";
import { criterionOf } from "./tie-breaks.js";
import { ranked } from "./tiers.js";

/** A team's record. A forfeited match is among those won or lost, and a bye is not. */
export interface Tally {
  readonly matchPoints: number;
  readonly gamePoints: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

export interface Standing {
  /** Shared by those whom nothing separates. */
  readonly rank: number;
  readonly player: Participant;
  readonly points: number;
  /** Played over the board. */
  readonly games: number;
  /** For direct encounter and the top or bottom boards it is the place among the tied, or null if it parts none. */
  readonly tieBreaks: readonly (number | null)[];
  readonly tally?: Tally;
}

export interface Standings {
  /** Those that were applied, in their order. */
  readonly tieBreaks: readonly TieBreak[];
  readonly rows: readonly Standing[];
  readonly warnings: readonly Problem[];
}

/** Ranks by each tie-break in turn among those still tied (C.07 4.2), and first by points unless they come later. */
export function rankByPoints(contest: Contest, histories: Map<PlayerKey, History> = historiesOf(contest)): Standings {
  const field = fieldOf(contest, scoredHistories(contest, histories));
  const { tieBreaks, warnings } = usableTieBreaks(contest);
  let tiers: (readonly Competitor[])[] = [[...field.competitors.values()]];
  const apply = (code: TieBreak): ((competitor: Competitor) => number | null) => {
    const { separate, figure } = criterionOf(ruleOf(code), field);
    const parts = tiers.map(separate);
    tiers = parts.flat();
    if (figure) return figure;
    const places = new Map(parts.filter(({ length }) => length > 1).flatMap(ranked));
    return (competitor) => places.get(competitor) ?? null;
  };
  if (!tieBreaks.includes("PTS")) apply("PTS");
  const columns = tieBreaks.map(apply);
  const rows = ranked(tiers).map(([competitor, rank]) => ({
    rank,
    player: competitor.player,
    points: competitor.score[primaryOf(contest)] / POINT,
    games: gamesOf(competitor.history).length,
    tieBreaks: columns.map((figure) => figure(competitor)),
    ...(contest.teamPlay && { tally: tallyOf(competitor) }),
  }));
  return { tieBreaks, rows, warnings };
}

export function standingOf(player: Participant, history: History, rank: number): Standing {
  return { rank, player, points: scoreOf(history) / WIN, games: gamesOf(history).length, tieBreaks: [] };
}

function tallyOf({ history, score }: Competitor): Tally {
  const count = (halfPoints: number): number =>
    history.filter((record) => record && record.kind !== "bye" && halfPointsOf(record) === halfPoints).length;
  const [matchPoints, gamePoints] = [score.match / POINT, score.game / POINT];
  return { matchPoints, gamePoints, won: count(WIN), drawn: count(DRAW), lost: count(LOSS) };
}

/** Article 10 drops the tie-breaks that rest on ratings when someone has none, unless they say what to count. */
function usableTieBreaks({ tieBreaks, players }: Contest): Omit<Standings, "rows"> {
  const count = players.filter(({ rating }) => rating === null).length;
  const codes = tieBreaks.filter((code) => count > 0 && restsOnRatings(ruleOf(code)) && !ruleOf(code).unratedAs);
  return {
    tieBreaks: tieBreaks.filter((code) => !codes.includes(code)),
    warnings: found(codes.length > 0 && warning("standings.unrated-players", { codes, count })),
  };
}
