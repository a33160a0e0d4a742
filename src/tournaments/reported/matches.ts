// A report has games, and lists its teams. The matches follow from the two.
import { error, groupBy, type Problem, Refusal, type Result, reversed, type TeamTerms } from "../../chess/index.js";
import { opposite } from "../dutch/colours.js";
import type { Colour } from "../dutch/index.js";
import { meetingOf } from "../history.js";
import type { Board, Match, MatchBoard, PlayerKey, Round, TeamKey } from "../model.js";

/** Above every starting rank, as teams and players share one series of keys. */
const TEAM_KEYS = 10_000;

export function teamKeyOf(number: number): TeamKey {
  return TEAM_KEYS + number;
}

/** The starting rank or team number that a report has for a key. */
export function startingNumberOf(key: PlayerKey): number {
  return key % TEAM_KEYS;
}

type Seats = readonly (PlayerKey | null)[];

/** Of the players' round with this number. Throws a Refusal if its games don't make matches. */
export function matchesOf(round: Round, number: number, terms: TeamTerms, colours: readonly Colour[]): Match[] {
  const lineUps = terms.lineUps.filter((lineUp) => lineUp.round === number);
  const teams = new Map([
    ...terms.teams.flatMap(({ players, number }) => players.map((key) => [key, number] as const)),
    ...lineUps.flatMap(({ players, team }) => players.map((key) => [key, team] as const)),
  ]);
  const seated = new Set([...round.boards.flatMap(({ white, black }) => [white, black]), ...round.byes]);
  const seatsOf = (team: number): Seats =>
    lineUps.find((lineUp) => lineUp.team === team)?.players ??
    terms.teams
      .find(({ number }) => number === team)!
      .players.filter((key) => seated.has(key) && teams.get(key) === team);
  const meetings = groupBy(round.boards, ({ white, black }) => meetingOf(teams.get(white) ?? 0, teams.get(black) ?? 0));
  const forfeits = terms.forfeits.filter((forfeit) => forfeit.round === number);
  const played = [...meetings.values()].map((games): Match => {
    const pair = [teams.get(games[0]!.white), teams.get(games[0]!.black)];
    if (pair.includes(undefined) || pair[0] === pair[1]) throw new Refusal(noMatches(number));
    // The order of the boards is that of the team whose line-up is stated, if only one is.
    const isStated = (team?: number): number => Number(lineUps.some((lineUp) => lineUp.team === team));
    const [first = 0, second = 0] = pair.sort((a, b) => isStated(b) - isStated(a));
    const boards = boardsOf(games, (key) => teams.get(key) === first, seatsOf(first), seatsOf(second), round.byes);
    const coloured = boards.findIndex(({ colour }) => colour !== undefined);
    const isHome =
      coloured < 0
        ? !forfeits.some(({ away }) => away === first)
        : boards[coloured]!.colour === (colours[coloured] ?? colours[coloured % 2]);
    const [home, away] = (isHome ? [first, second] : [second, first]).map(teamKeyOf);
    return { home: home!, away: away!, date: null, forfeit: null, boards: isHome ? boards : boards.map(fromOtherSide) };
  });
  const unplayed = forfeits
    .filter(({ home, away }) => !meetings.has(meetingOf(home, away)))
    .map(({ home, away, forfeit }) => ({
      home: teamKeyOf(home),
      away: teamKeyOf(away),
      date: null,
      forfeit,
      boards: [],
    }));
  const matches = [...played, ...unplayed];
  if (new Set(matches.flatMap(({ home, away }) => [home, away])).size < 2 * matches.length) {
    throw new Refusal(noMatches(number));
  }
  return matches;
}

function noMatches(round: number): Problem {
  return error("pair.no-matches", { round });
}

/** With the first team as the home side. `unopposed` are those who scored a point with no opponent. */
function boardsOf(
  games: readonly Board[],
  isOfFirst: (key: PlayerKey) => boolean,
  first: Seats,
  second: Seats,
  unopposed: readonly PlayerKey[],
): MatchBoard[] {
  const unplaced = new Map(
    games.map(({ white, black, result, rated, coloursKnown }) => {
      const asWhite: MatchBoard = {
        home: white,
        away: black,
        result,
        rated,
        ...(coloursKnown !== false && { colour: "white" }),
      };
      const board = isOfFirst(white) ? asWhite : fromOtherSide(asWhite);
      return [board.home, board];
    }),
  );
  const empty = (home: PlayerKey | null, away: PlayerKey | null, result: Result): MatchBoard => ({
    home,
    away,
    result,
    rated: false,
  });
  const boards = first.map((key) => {
    const game = unplaced.get(key);
    unplaced.delete(key);
    return game ?? (key !== null && unopposed.includes(key) ? empty(key, null, "+/-") : empty(null, null, "-/-"));
  });
  for (const [place, key] of second.entries()) {
    if (key !== null && unopposed.includes(key))
      boards.splice(place, boards[place]?.home === null ? 1 : 0, empty(null, key, "-/+"));
  }
  return [...boards, ...unplaced.values()];
}

function fromOtherSide({ home, away, result, rated, colour }: MatchBoard): MatchBoard {
  return { home: away, away: home, result: reversed(result), rated, ...(colour && { colour: opposite(colour) }) };
}
