import {
  type Bye,
  CELLS_PER_GAME,
  type Entrant,
  entrantLabel,
  error,
  Games,
  HIGHEST_ROUND,
  note,
  type Problem,
} from "../../chess/index.js";
import { byeKind } from "./byes.js";
import type { GameRows } from "./game-rows.js";
import { entrantOf, type NamedSide, nameKey } from "./people.js";
import { completePeople } from "./same-person.js";

export interface Play {
  readonly entrants: Entrant[];
  readonly games: Games;
  readonly byes: Bye[] | undefined;
}

/** What one event's rows have said so far of one of its people. */
interface Seat {
  readonly person: NamedSide;
  readonly entrant: number;
  rating: number | null;
  /** The date and round of the game that gave the rating, as one number. */
  ratedAt: number;
  lastRoundAsWhite: number;
  team: string | null;
}

/** Turns rows into events' entrants and games. All of a table's events keep their games in one array. */
export class PlayBuilder {
  private readonly cells: Int32Array;
  private written = 0;
  /** By person. An event's seats are taken away again when it is built. */
  private readonly seatOf: (Seat | undefined)[];
  private readonly hasOneShape: boolean;
  private seats: Seat[] = [];
  /** While each player's rounds as White only go up, no row can be there twice. */
  private mayRepeat = false;

  constructor(
    private readonly table: GameRows,
    private readonly file: string,
    private readonly report: (problem: Problem) => void,
  ) {
    const { all } = table.people;
    this.cells = new Int32Array(table.games.length * CELLS_PER_GAME);
    this.seatOf = all.map(() => undefined);
    this.hasOneShape = new Set(all.filter(({ role }) => role === "player").map(({ shape }) => shape)).size <= 1;
  }

  /** `start` is the date of games that have none. */
  build(rows: readonly number[], start: number): Play {
    const { games, teams } = this.table;
    const complete = this.hasOneShape ? null : this.completed(rows);
    const first = this.written;
    const byes: Bye[] = [];
    this.mayRepeat = false;
    for (const row of rows) {
      const round = games.round(row);
      const at = (games.date(row) ?? start) * (HIGHEST_ROUND + 1) + (round ?? 0);
      const white = this.seat(games.white(row), complete, games.whiteRating(row), at);
      const black = this.seat(games.black(row), complete, games.blackRating(row), at);
      if (teams.length > 0) for (const [side, seat] of [white, black].entries()) this.joinTeam(seat, row, side);
      if (white && black) this.addGame(row, white, black);
      else byes.push({ entrant: (white ?? black)!.entrant, round, kind: byeKind(games.result(row), white !== null) });
    }
    const written = new Games(this.cells, first, this.written - first);
    if (this.mayRepeat) this.refuseRepeats(written);
    return { entrants: this.leaveSeats(), games: written, byes: byes.length > 0 ? byes : undefined };
  }

  /** A player is of one team in an event, as in a TRF: the first that a row names. */
  private joinTeam(seat: Seat | null, row: number, side: number): void {
    const team = this.table.teams[row]![side];
    if (!seat || !team) return;
    seat.team ??= team;
    if (nameKey(seat.team) === nameKey(team)) return;
    const values = { name: entrantLabel(seat.person), team, first: seat.team };
    this.report(note("games.second-team", values, { file: this.file, line: this.table.games.line(row) }));
  }

  private addGame(row: number, white: Seat, black: Seat): void {
    const { games } = this.table;
    const round = games.round(row);
    if (white.person.self === black.person.self) {
      const { name, id, fideId } = white.person;
      const place = { file: this.file, line: games.line(row) };
      this.report(error("games.plays-self", { player: name || (id ?? fideId!) }, place));
      return;
    }
    if (round !== null) {
      this.mayRepeat ||= round <= white.lastRoundAsWhite;
      white.lastRoundAsWhite = round;
    }
    games.copy(row, this.cells, this.written++, white.entrant, black.entrant);
  }

  /** Null if all rows give the same of everyone. */
  private completed(rows: readonly number[]): Map<NamedSide, NamedSide> | null {
    const { games, people } = this.table;
    const present = new Set<NamedSide>();
    for (const row of rows) present.add(people.all[games.white(row)]!).add(people.all[games.black(row)]!);
    const players = [...present].filter(({ role }) => role === "player");
    return players.every(({ shape }) => shape === players[0]!.shape) ? null : completePeople(players, people);
  }

  /** Null for a bye's empty side. */
  private seat(
    index: number,
    complete: Map<NamedSide, NamedSide> | null,
    rating: number | null,
    at: number,
  ): Seat | null {
    const { all } = this.table.people;
    const own = complete?.get(all[index]!)?.index ?? index;
    let seat = this.seatOf[own];
    if (!seat) {
      const person = all[own]!;
      if (person.role !== "player") return null;
      seat = { person, entrant: this.seats.length, rating: null, ratedAt: 0, lastRoundAsWhite: 0, team: null };
      this.seatOf[own] = seat;
      this.seats.push(seat);
    }
    if (
      rating !== null &&
      (seat.rating === null || at < seat.ratedAt || (at === seat.ratedAt && rating > seat.rating))
    ) {
      seat.rating = rating;
      seat.ratedAt = at;
    }
    return seat;
  }

  private leaveSeats(): Entrant[] {
    const { seats } = this;
    this.seats = [];
    for (const { person } of seats) this.seatOf[person.index] = undefined;
    return seats.map(({ person, rating, team }) => entrantOf(person, rating, team));
  }

  private refuseRepeats(games: Games): void {
    const lines = new Map<string, number | null>();
    for (const { round, date, white, black, result, line } of games) {
      if (round === null) continue;
      const key = `${round} ${date} ${white} ${black} ${result}`;
      const firstLine = lines.get(key);
      if (firstLine === undefined) lines.set(key, line);
      else this.report(error("games.row-twice", { firstLine: `${firstLine}` }, { file: this.file, line }));
    }
  }
}
