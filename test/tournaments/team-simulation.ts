import {
  createTournament,
  enterMatch,
  enterPlayer,
  enterTeam,
  setRoster,
  teamOf,
} from "../../src/tournaments/index.js";
import { DAY } from "./support.js";

/** Invented teams T1, T2, …, each with one reserve. */
export function enteredTeams(format, count, settings = {}) {
  let tournament = createTournament({ name: "Spring", start: DAY, format, teamPlay: {}, ...settings });
  const size = tournament.teamPlay.colours.length + 1;
  for (let number = 1; number <= count; number++) {
    tournament = enterTeam(tournament, { name: `T${number}` });
    const team = tournament.lastKey;
    const roster = Array.from({ length: size }, (_, board) => {
      tournament = enterPlayer(tournament, { name: `P${number}.${board + 1}`, rating: 2400 - number - 20 * board });
      return tournament.lastKey;
    });
    tournament = setRoster(tournament, team, roster);
  }
  return tournament;
}

/**
 * Gives each open match of the latest round a card. `disorder` is the chance of each of: a forfeited match, a line-up
 * out of order, and an empty seat.
 */
export function withCards(tournament, random, disorder = 0) {
  const round = tournament.rounds.length;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const lineUp = (key) => {
    const { roster } = teamOf(tournament, key);
    const seated = roster.toSpliced(Math.floor(random() * roster.length), 1);
    return (random() < disorder ? seated.toReversed() : seated).map((player, board) =>
      board > 0 && random() < disorder ? null : player,
    );
  };
  return tournament.rounds.at(-1).matches.reduce((sofar, match, index) => {
    if (match.forfeit) return sofar;
    const [home, away] = [lineUp(match.home), lineUp(match.away)];
    const boards = home.map((player, board) => ({
      home: player,
      away: away[board],
      result: pick(["1-0", "1/2-1/2", "0-1"]),
      rated: true,
    }));
    const forfeit = random() < disorder ? pick(["+/-", "-/+", "-/-"]) : null;
    return enterMatch(sofar, { round, number: index + 1 }, { date: DAY, forfeit, boards });
  }, tournament);
}
