import {
  type LineUp,
  type PairingTerms,
  reversed,
  type Span,
  type StatedPoints,
  type TeamTerms,
} from "../../chess/index.js";
import { virtualPointsOf } from "../acceleration.js";
import { sidesOf } from "../checks.js";
import { pairedIn, recordOf } from "../history.js";
import type { Contest, Match, PlayerKey, Team, TeamPlay } from "../model.js";
import { outcomeIn, POINT } from "../points.js";
import { gainOf, primaryOf } from "../scores.js";
import { matchScore } from "../teams/matches.js";
import { teamStandingsOf } from "../teams/standings.js";
import { asPaired } from "../teams/views.js";

type NumberOf = (key: PlayerKey) => number;

/** What a file needs beside the games, for another program to pair and rank the event as Ratebook does. */
export function termsOf(contest: Contest): PairingTerms {
  const { players, teams = [], teamPlay, keptApart = [], adjustments = [] } = contest;
  const numbers = new Map([players, teams].flatMap((sides) => sides.map(({ key }, index) => [key, index + 1])));
  const numberOf: NumberOf = (key) => numbers.get(key)!;
  const sides = new Set(sidesOf(contest).map(({ key }) => key));
  const inMatchPoints = primaryOf(contest) === "match";
  return {
    scoring: contest.scoring ?? null,
    acceleration: virtualPointsOf(asPaired(contest)).flatMap(({ keys, rounds, points }) =>
      spansOf(keys.map(numberOf)).map((span) => ({
        numbers: span,
        rounds,
        points: inMatchPoints ? 0 : points,
        matchPoints: inMatchPoints ? points : 0,
      })),
    ),
    keptApart: keptApart.map(({ keys, rounds }) => ({ keys: keys.map(numberOf), rounds })),
    pointsByHand: [
      ...adjustments
        .filter(({ key }) => sides.has(key))
        .map(({ key, round, points, matchPoints }) => ({
          outcome: null,
          round,
          points,
          matchPoints,
          numbers: [numberOf(key)],
        })),
      ...contest.rounds.flatMap(({ matches = [] }, index) =>
        matches.flatMap((match) => rulingsOn(contest, match, index + 1, numberOf)),
      ),
    ],
    teamTerms: teamPlay ? teamTermsOf(contest, teams, teamPlay, numberOf) : null,
  };
}

function spansOf(numbers: readonly number[]): Span[] {
  const spans: [number, number][] = [];
  for (const number of numbers.toSorted((a, b) => a - b)) {
    const last = spans.at(-1);
    if (last?.[1] === number - 1) last[1] = number;
    else spans.push([number, number]);
  }
  return spans;
}

/** A file has the games as they were played, so a ruling is written as other points for the match's outcome. */
function rulingsOn(contest: Contest, match: Match, round: number, numberOf: NumberOf): StatedPoints[] {
  if (match.boards.length === 0) return [];
  const ruled = matchScore(contest, match);
  const played = matchScore(contest, {
    ...match,
    forfeit: null,
    boards: match.boards.map(({ ruled: _, ...board }) => board),
  });
  return [match.home, match.away].flatMap((key, side) => {
    const [points, matchPoints] = [ruled.gamePoints[side]!, ruled.matchPoints[side]!];
    const record = recordOf(key, "white", side === 0 ? played.result : reversed(played.result));
    if (!record || (points === played.gamePoints[side] && matchPoints === played.matchPoints[side])) return [];
    return { outcome: outcomeIn(record), round, points, matchPoints, numbers: [numberOf(key)] };
  });
}

function teamTermsOf(contest: Contest, teams: readonly Team[], play: TeamPlay, numberOf: NumberOf): TeamTerms {
  const { rounds, format } = contest;
  const isSwiss = format.system === "swiss";
  const totalRounds = isSwiss ? format.rounds : 0;
  const paired = rounds.map(pairedIn);
  const standings = new Map(teamStandingsOf(contest).rows.map((row) => [row.team.key, row]));
  const fixtures = rounds.flatMap(({ matches = [] }, index) =>
    matches.map((match) => ({ ...match, round: index + 1 })),
  );
  const { match, game } = gainOf(contest, "draw").points;
  const lineUp = (fixture: Match & { round: number }, side: "home" | "away"): LineUp[] => {
    const seats = fixture.boards.map((board) => board[side]);
    const listed = teams[numberOf(fixture[side]) - 1]!.roster.filter((key) => seats.includes(key));
    if (seats.every((key, board) => key === listed[board])) return [];
    const [team, opponent] = [fixture[side], fixture[side === "home" ? "away" : "home"]].map(numberOf);
    return [
      { round: fixture.round, team: team!, opponent: opponent!, players: seats.map((key) => key && numberOf(key)) },
    ];
  };
  return {
    teams: teams.map(({ key, name, roster }) => ({
      number: numberOf(key),
      name,
      players: roster.map(numberOf),
      standing: standings.get(key)!,
    })),
    colours: play.colours,
    matchPoints: play.matchPoints,
    bye: isSwiss ? (play.bye ?? { match: match / POINT, game: game / POINT }) : null,
    byes: [
      ...rounds.flatMap(({ byes }, index) =>
        byes.map((key) => ({ team: numberOf(key), round: index + 1, kind: "pairing" as const })),
      ),
      ...teams.flatMap(({ key, requestedByes, withdrawn }) => {
        // A withdrawn team misses the next round too, so that a program which pairs it leaves them out.
        const missed = [...paired.map((keys) => !keys.has(key)), withdrawn && rounds.length < totalRounds];
        const absence = missed.flatMap((isMissed, index) =>
          isSwiss && isMissed && !requestedByes.some(({ round }) => round === index + 1)
            ? { round: index + 1, kind: "zero" as const }
            : [],
        );
        return [...requestedByes, ...absence].map((bye) => ({ team: numberOf(key), ...bye }));
      }),
    ],
    forfeits: fixtures.flatMap(({ round, home, away, ...match }) => {
      const { state, result } = matchScore(contest, { home, away, ...match });
      const forfeit = result as NonNullable<Match["forfeit"]>;
      return state === "forfeited" ? { round, home: numberOf(home), away: numberOf(away), forfeit } : [];
    }),
    lineUps: fixtures.flatMap((fixture) => [...lineUp(fixture, "home"), ...lineUp(fixture, "away")]),
  };
}
