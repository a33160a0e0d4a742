import { error, type Problem, type Scoring, USUAL_SCORING } from "../../chess/index.js";
import { virtualPointsByRound } from "../acceleration.js";
import { found, isWholeIn, sidesOf } from "../checks.js";
import { type Contest, type KeptApart, MOST_BOARDS, MOST_ROUNDS, type TeamPlay, type VirtualPoints } from "../model.js";
import { hundredths } from "../points.js";
import { PAIRING_SYSTEMS } from "../systems/index.js";
import { USUAL_TEAM_PLAY } from "../teams/matches.js";
import { asPaired } from "../teams/views.js";

/** What a plain event does without. Null takes one away. */
export interface Options {
  /** Makes it a team event. Terms that are left out stay as they are, or are the usual ones. */
  readonly teamPlay?: Partial<TeamPlay> | null;
  readonly scoring?: Scoring | null;
  readonly acceleration?: "baku" | readonly VirtualPoints[] | null;
  readonly keptApart?: readonly KeptApart[] | null;
}

/** A TRF has room for no more, and for one decimal. */
const MOST_POINTS = 99.9;

export function isPoints(points: number, least = 0): boolean {
  return points >= least && points <= MOST_POINTS && Math.abs(points * 10 - Math.round(points * 10)) < 1e-9;
}

export function withOptions<Whole extends Contest>(contest: Whole, options: Options): Whole {
  const { teamPlay: play, teams = [], scoring: scored, acceleration: faster, keptApart: apart, ...plain } = contest;
  const { teamPlay = play, scoring = scored, acceleration = faster, keptApart = apart } = options;
  const isUsual = Object.entries(USUAL_SCORING).every(([outcome, points]) => scoring?.[outcome as "win"] === points);
  return {
    ...plain,
    ...(teamPlay && { teamPlay: { ...USUAL_TEAM_PLAY, ...play, ...teamPlay }, teams }),
    ...(scoring && !isUsual && { scoring }),
    ...(acceleration?.length && { acceleration }),
    ...(keptApart?.length && { keptApart }),
  } as Whole;
}

export function checkOptions(before: Contest, after: Contest): Problem[] {
  const { format, teamPlay, scoring, acceleration, keptApart, adjustments } = after;
  const isSwiss = format.system === "swiss";
  return found(
    after.rounds.length > 0 && fixedPart(before) !== fixedPart(after) && error("tournament.started"),
    !teamPlay && (before.teams?.length ?? 0) > 0 && error("tournament.has-teams"),
    !isSwiss && (acceleration ?? keptApart) !== undefined && error("tournament.swiss-only"),
    !ranksByPoints(after) && (scoring ?? adjustments?.[0]) !== undefined && error("tournament.usual-points-only"),
    scoring !== undefined && !isScoring(scoring) && error("tournament.bad-scoring"),
    acceleration === "baku" && !suitsBaku(after) && error("tournament.unfit-for-baku"),
    ...(teamPlay ? checkTeamPlay(after, teamPlay) : []),
    ...checkLists(after),
  );
}

/** Baku's virtual points depend on the number of rounds, and those that rounds were paired with must stand. */
function fixedPart(contest: Contest): string {
  const given = virtualPointsByRound(asPaired(contest)).slice(0, -1);
  return JSON.stringify([contest.teamPlay?.colours.length, contest.acceleration, given.map((points) => [...points])]);
}

export function ranksByPoints({ format }: Contest): boolean {
  return format.system === "swiss" || format.system === "round-robin";
}

function isScoring(scoring: TeamPlay["matchPoints"]): boolean {
  const { win, draw, loss } = scoring;
  return Object.values(scoring).every((points) => isPoints(points)) && win > loss && win >= draw && draw >= loss;
}

/** C.04.7, 1.1. */
function suitsBaku({ teamPlay, scoring = USUAL_SCORING }: Contest): boolean {
  const { win, draw, loss } = teamPlay?.matchPoints ?? scoring;
  return teamPlay?.primary !== "game" && hundredths(win) === 2 * hundredths(draw) && loss === 0;
}

function checkTeamPlay({ format }: Contest, { colours, matchPoints, bye }: TeamPlay): Problem[] {
  return found(
    !PAIRING_SYSTEMS[format.system].teamTieBreaks && error("tournament.not-for-teams"),
    !isWholeIn(colours.length, 1, MOST_BOARDS) && error("tournament.bad-boards", { most: MOST_BOARDS }),
    format.system === "swiss" && colours[0] === "black" && error("tournament.first-board-white"),
    !(isScoring(matchPoints) && Object.values(bye ?? {}).every((points) => isPoints(points))) &&
      error("tournament.bad-scoring"),
  );
}

function checkLists(contest: Contest): Problem[] {
  const { acceleration = [], keptApart = [] } = contest;
  const virtual = acceleration === "baku" ? [] : acceleration;
  const lists = [...virtual, ...keptApart];
  const keys = new Set(sidesOf(contest).map(({ key }) => key));
  const isSpan = ({ rounds: [first, last] }: KeptApart): boolean =>
    isWholeIn(first, 1, MOST_ROUNDS) && isWholeIn(last, first, MOST_ROUNDS);
  return found(
    !lists.every(isSpan) && error("tournament.bad-rounds"),
    lists.some((list) => list.keys.some((key) => !keys.has(key))) && error("tournament.no-such-player"),
    keptApart.some((apart) => new Set(apart.keys).size < 2) && error("tournament.apart-needs-two"),
    virtual.some(({ points }) => !isPoints(points, 0.1)) && error("tournament.bad-points"),
  );
}

/** For one who is taken off the entries. */
export function withoutMentionOf<Whole extends Contest>(contest: Whole, gone: number): Whole {
  const { acceleration, keptApart, adjustments, teams } = contest;
  const without = <List extends KeptApart>(lists: readonly List[], least: number): List[] =>
    lists
      .map((list) => ({ ...list, keys: list.keys.filter((key) => key !== gone) }))
      .filter(({ keys }) => keys.length >= least);
  return {
    ...contest,
    ...(teams && { teams: teams.map((team) => ({ ...team, roster: team.roster.filter((key) => key !== gone) })) }),
    ...(adjustments && { adjustments: adjustments.filter(({ key }) => key !== gone) }),
    ...(keptApart && { keptApart: without(keptApart, 2) }),
    ...(typeof acceleration === "object" && { acceleration: without(acceleration, 1) }),
  };
}
