import { type ByeKind, USUAL_SCORING } from "../chess/index.js";
import type { RoundRecord } from "./dutch/index.js";
import { type History, historiesOf, sum } from "./history.js";
import type { Adjustment, Contest, PlayerKey, Round, TeamScoreKind } from "./model.js";
import { hundredths, POINT, worthOf } from "./points.js";
import { matchScore } from "./teams/matches.js";
import { asPaired } from "./teams/views.js";

/** A team's two scores, in hundredths. A player has one score, and it stands for both. */
export type Scores = Readonly<Record<TeamScoreKind, number>>;

interface Gain {
  readonly points: Scores;
  /** A team's game points on each board. */
  readonly boards?: readonly number[];
}

/** A round of a player or a team, with what it brought them. */
export type ScoredRecord = RoundRecord & Gain;
export type ScoredHistory = readonly (ScoredRecord | null)[];

export function scoresBy(score: (kind: TeamScoreKind) => number): Scores {
  return { match: score("match"), game: score("game") };
}

export function primaryOf({ teamPlay }: Contest): TeamScoreKind {
  return teamPlay?.primary ?? "game";
}

export function otherScore(kind: TeamScoreKind): TeamScoreKind {
  return kind === "match" ? "game" : "match";
}

/** A team's win is a win on every board, and its draw a draw on each. */
export function gainOf({ teamPlay, scoring = USUAL_SCORING }: Contest, outcome: "win" | "draw"): Gain {
  const points = hundredths(scoring[outcome]);
  if (!teamPlay) return { points: { match: points, game: points } };
  const boards = teamPlay.colours.map(() => points);
  return { points: { match: hundredths(teamPlay.matchPoints[outcome]), game: sum(boards) }, boards };
}

/** C.04.6, 1.4. Whatever the pairing-allocated bye scores, C.07's article 12 takes it for a win on each board. */
function gainOfTeamBye(contest: Contest, kind: ByeKind): Gain {
  const [win, draw] = [gainOf(contest, "win"), gainOf(contest, "draw")];
  const { bye } = contest.teamPlay!;
  if (kind === "pairing") return { ...win, points: bye ? scoresBy((score) => hundredths(bye[score])) : draw.points };
  return { full: win, half: draw, zero: { points: { match: 0, game: 0 } } }[kind];
}

function gainsOfMatches(contest: Contest, { matches = [] }: Round): Map<PlayerKey, Gain> {
  const gains = new Map<PlayerKey, Gain>();
  for (const match of matches) {
    const { matchPoints, gamePoints, boardPoints } = matchScore(contest, match);
    for (const [side, key] of [match.home, match.away].entries()) {
      const points = { match: hundredths(matchPoints[side]!), game: hundredths(gamePoints[side]!) };
      gains.set(key, { points, boards: boardPoints[side]!.map(hundredths) });
    }
  }
  return gains;
}

/** Of a contest as it is paired. */
export function scoredHistories(
  contest: Contest,
  histories: ReadonlyMap<PlayerKey, History> = historiesOf(contest),
): Map<PlayerKey, ScoredHistory> {
  const { teamPlay, scoring = USUAL_SCORING } = contest;
  const ofMatches = contest.rounds.map((round) => gainsOfMatches(contest, round));
  const gain = (key: PlayerKey, record: RoundRecord, round: number): Gain => {
    if (teamPlay)
      return { ...(record.kind === "bye" ? gainOfTeamBye(contest, record.bye) : ofMatches[round]!.get(key)!) };
    const points = worthOf(record, scoring);
    return { points: { match: points, game: points } };
  };
  const scored = new Map(
    [...histories].map(([key, history]) => [
      key,
      history.map((record, round): ScoredRecord | null => record && Object.assign(gain(key, record, round), record)),
    ]),
  );
  for (const given of contest.adjustments?.filter(({ ofResult }) => ofResult) ?? []) {
    const [history, round] = [scored.get(given.key), given.round! - 1];
    const [record, more] = [history?.[round], totalOf(contest, [given])];
    if (record) history![round] = { ...record, points: scoresBy((kind) => record.points[kind] + more[kind]) };
  }
  return scored;
}

function totalOf({ teamPlay }: Contest, adjustments: readonly Adjustment[]): Scores {
  return scoresBy((kind) =>
    sum(adjustments.map(({ points, matchPoints }) => hundredths(teamPlay && kind === "match" ? matchPoints : points))),
  );
}

function adjustmentsUpTo({ adjustments = [] }: Contest, key: PlayerKey, round: number): Adjustment[] {
  return adjustments.filter((given) => given.key === key && (given.round ?? Infinity) <= round);
}

/** The points given by hand up to the end of a round. */
export function pointsByHand(contest: Contest, key: PlayerKey, upTo: number): Scores {
  return totalOf(contest, adjustmentsUpTo(contest, key, upTo));
}

/** Someone's scores at the end of a round. With no round, those of the standings. */
export function scoresAfter(contest: Contest, key: PlayerKey, history: ScoredHistory, round = Infinity): Scores {
  const besideResults = adjustmentsUpTo(contest, key, round).filter(({ ofResult }) => !ofResult);
  const byHand = totalOf(contest, besideResults);
  const played = history.slice(0, round);
  return scoresBy((kind) => played.reduce((total, record) => total + (record?.points[kind] ?? 0), byHand[kind]));
}

/** The points that each player or team takes into the next round. */
export function pointsOf(whole: Contest): Map<PlayerKey, number> {
  const contest = asPaired(whole);
  const points = (key: PlayerKey, history: ScoredHistory): number =>
    scoresAfter(contest, key, history, history.length)[primaryOf(contest)] / POINT;
  return new Map([...scoredHistories(contest)].map(([key, history]) => [key, points(key, history)]));
}
