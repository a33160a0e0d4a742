import type { TeamTerms } from "../../chess/index.js";
import { opposite } from "../dutch/colours.js";
import type { Contest, PlayerKey, RequestedBye, Round, Team } from "../model.js";
import { alternatingColours, USUAL_TEAM_PLAY } from "../teams/matches.js";
import { matchesOf, teamKeyOf } from "./matches.js";
import { type StatedSystem, teamTermsOf } from "./system-code.js";

/** The team event that the players' games belong to. Throws a Refusal if they don't make matches. */
export function withTeams(players: Contest, terms: TeamTerms, system: StatedSystem): Contest {
  const isSwiss = players.format.system === "swiss";
  const stated = terms.colours ?? alternatingColours(2);
  const colours = isSwiss && stated[0] === "black" ? stated.map(opposite) : stated;
  const forfeited = [...new Set(terms.forfeits.map(({ round }) => round))].filter(
    (round) => !isSwiss || leavesNobodyOut(terms, round),
  );
  const count = forfeited.reduce((last, round) => Math.max(last, round), players.rounds.length);
  const entered = new Set(players.players.map(({ key }) => key));
  const rounds = Array.from({ length: count }, (_, index): Round => {
    const round = players.rounds[index] ?? { date: null, boards: [], byes: [], byHand: false };
    const matches = matchesOf(round, index + 1, terms, colours);
    const busy = new Set(matches.flatMap(({ home, away }) => [home, away]));
    const resting = terms.teams.filter(({ number }) => isSwiss && !busy.has(teamKeyOf(number)));
    const withBye = resting.filter(({ number, players }) => {
      const bye = terms.byes.find(({ team, round }) => team === number && round === index + 1);
      // Without record 320, only the players' own lines tell.
      return bye ? bye.kind === "pairing" : players.some((key) => round.byes.includes(key));
    });
    return { ...round, boards: [], matches, byes: withBye.map(({ number }) => teamKeyOf(number)) };
  });
  const boards = Math.max(0, ...rounds.flatMap(({ matches = [] }) => matches.map(({ boards }) => boards.length)));
  const teamOf = ({ number, name, players }: TeamTerms["teams"][number]): Team => ({
    key: teamKeyOf(number),
    name,
    club: null,
    roster: players.filter((key: PlayerKey) => entered.has(key)),
    withdrawn: false,
    requestedByes: terms.byes.flatMap(({ team, round, kind }): RequestedBye[] =>
      team === number && kind !== "pairing" && isSwiss ? [{ round, kind }] : [],
    ),
  });
  return {
    ...players,
    teamPlay: {
      ...teamTermsOf(system),
      colours: terms.colours ? colours : alternatingColours(boards || USUAL_TEAM_PLAY.colours.length),
      matchPoints: { ...USUAL_TEAM_PLAY.matchPoints, ...terms.matchPoints },
      bye: terms.bye,
    },
    teams: terms.teams.map(teamOf),
    rounds,
  };
}

/** A round of a Swiss that has no game has been paired only if each team has a forfeit or a bye in it. */
function leavesNobodyOut({ teams, forfeits, byes }: TeamTerms, number: number): boolean {
  const named = new Set([
    ...forfeits.flatMap(({ round, home, away }) => (round === number ? [home, away] : [])),
    ...byes.flatMap(({ round, team }) => (round === number ? team : [])),
  ]);
  return named.size === teams.length;
}
