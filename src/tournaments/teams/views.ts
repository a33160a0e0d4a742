// A team event is two contests in one: of teams, who play matches, and of players, who play games.
import { createEntrant, USUAL_SCORING } from "../../chess/index.js";
import type { Contest, Match, PlayerKey } from "../model.js";
import { gamesOfMatch, matchScore } from "./matches.js";

/**
 * The contest as the systems pair and rank it. In a team event its players are the teams and its boards the matches,
 * with the home team as White.
 */
export function asPaired(contest: Contest): Contest {
  const { teams, ...rest } = contest;
  if (!teams) return contest;
  return {
    ...rest,
    players: teams.map(({ key, name, withdrawn, requestedByes }) => ({
      ...createEntrant({ name }),
      key,
      withdrawn,
      requestedByes,
    })),
    rounds: contest.rounds.map((round) => ({
      ...round,
      boards: (round.matches ?? []).map((match) => ({
        white: match.home,
        black: match.away,
        result: matchScore(contest, match).result,
        rated: false,
      })),
    })),
  };
}

/** The contest of the players and their games. In a team event, a win against an empty seat is a bye. */
export function asPlayed(contest: Contest): Contest {
  const { teams, teamPlay: _teamPlay, scoring = USUAL_SCORING, ...rest } = contest;
  if (!teams) return contest;
  const teamNames = new Map(teams.flatMap(({ name, roster }) => roster.map((key) => [key, name])));
  return {
    ...rest,
    scoring: { ...scoring, pairing: scoring.forfeitWin },
    tieBreaks: [],
    players: contest.players.map((player) => ({ ...player, team: teamNames.get(player.key) ?? player.team })),
    rounds: contest.rounds.map(({ matches = [], ...round }) => ({
      ...round,
      boards: matches.flatMap((match) => gamesOfMatch(contest, match)),
      byes: matches.flatMap(unopposedIn),
    })),
  };
}

function unopposedIn({ boards }: Match): PlayerKey[] {
  return boards.flatMap(({ home, away, result }) => {
    if (away === null) return home !== null && result === "+/-" ? home : [];
    return home === null && result === "-/+" ? away : [];
  });
}
