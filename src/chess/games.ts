import type { Day } from "./day.js";
import { RESULTS, type Result } from "./result.js";

export interface Game {
  /** Indexes into the event's entrants. */
  readonly white: number;
  readonly black: number;
  readonly result: Result;
  readonly round: number | null;
  /** In a match of teams, from 1. The teams are the entrants'. */
  readonly board: number | null;
  /** Null if the report gives none; the game is then taken to be of the event's start. */
  readonly date: Day | null;
  /** The rating printed beside the name for this one game; null leaves it to the entrant's. */
  readonly whiteRating: number | null;
  readonly blackRating: number | null;
  /** False for a played game that the arbiter marked as not to be rated. */
  readonly rated: boolean;
  /** False where the report doesn't say who had White, so that the two are in no order. */
  readonly coloursKnown: boolean;
  readonly line: number | null;
}

export type GameFields = Pick<Game, "white" | "black" | "result"> & Partial<Game>;

export const HIGHEST_ROUND = 9999;
export const HIGHEST_BOARD = 511;

/** A game is this many 32-bit cells. Offices store the cells, so the layout is fixed. */
export const CELLS_PER_GAME = 6;
const WHITE = 0;
const BLACK = 1;
const DATE = 2;
const LINE = 3;
const RATINGS = 4;
const OUTCOME = 5;

const NO_DATE = -(2 ** 30);
// The outcome's cell, from its lowest bit: three of the result, two flags, the result's fourth, the round, the board.
const RESULT_BITS = 0b111;
const NOT_RATED = 0b1000;
const NO_COLOURS = 0b1_0000;
const FOURTH_RESULT_BIT = 0b10_0000;
const ROUND_SHIFT = 8;
const ROUND_BITS = 0x3fff;
const BOARD_SHIFT = 22;

export function writeGame(cells: Int32Array, row: number, game: GameFields): void {
  const at = row * CELLS_PER_GAME;
  const result = RESULTS.indexOf(game.result);
  cells[at + WHITE] = game.white;
  cells[at + BLACK] = game.black;
  cells[at + DATE] = game.date ?? NO_DATE;
  cells[at + LINE] = game.line ?? 0;
  cells[at + RATINGS] = ((game.whiteRating ?? 0) << 16) | (game.blackRating ?? 0);
  cells[at + OUTCOME] =
    ((game.board ?? 0) << BOARD_SHIFT) |
    ((game.round ?? 0) << ROUND_SHIFT) |
    (game.coloursKnown === false ? NO_COLOURS : 0) |
    (game.rated === false ? NOT_RATED : 0) |
    (result > RESULT_BITS ? FOURTH_RESULT_BIT : 0) |
    (result & RESULT_BITS);
}

/**
 * An event's games, as a view of packed rows that many events may share. Iterate it for plain
 * objects; the accessors by index allocate nothing, for loops over millions.
 */
export class Games implements Iterable<Game> {
  constructor(
    private readonly cells: Int32Array,
    private readonly firstRow = 0,
    readonly length = cells.length / CELLS_PER_GAME - firstRow,
  ) {}

  static of(games: readonly GameFields[]): Games {
    const cells = new Int32Array(games.length * CELLS_PER_GAME);
    for (const [row, game] of games.entries()) writeGame(cells, row, game);
    return new Games(cells);
  }

  white(index: number): number {
    return this.cell(index, WHITE);
  }

  black(index: number): number {
    return this.cell(index, BLACK);
  }

  result(index: number): Result {
    const outcome = this.cell(index, OUTCOME);
    return RESULTS[(outcome & RESULT_BITS) | ((outcome & FOURTH_RESULT_BIT) >> 2)]!;
  }

  round(index: number): number | null {
    return (this.cell(index, OUTCOME) >> ROUND_SHIFT) & ROUND_BITS || null;
  }

  board(index: number): number | null {
    return this.cell(index, OUTCOME) >> BOARD_SHIFT || null;
  }

  date(index: number): Day | null {
    const date = this.cell(index, DATE);
    return date === NO_DATE ? null : (date as Day);
  }

  whiteRating(index: number): number | null {
    return this.cell(index, RATINGS) >> 16 || null;
  }

  blackRating(index: number): number | null {
    return this.cell(index, RATINGS) & 0xffff || null;
  }

  rated(index: number): boolean {
    return (this.cell(index, OUTCOME) & NOT_RATED) === 0;
  }

  line(index: number): number | null {
    return this.cell(index, LINE) || null;
  }

  at(index: number): Game {
    return {
      white: this.white(index),
      black: this.black(index),
      result: this.result(index),
      round: this.round(index),
      board: this.board(index),
      date: this.date(index),
      whiteRating: this.whiteRating(index),
      blackRating: this.blackRating(index),
      rated: this.rated(index),
      coloursKnown: (this.cell(index, OUTCOME) & NO_COLOURS) === 0,
      line: this.line(index),
    };
  }

  *[Symbol.iterator](): Iterator<Game> {
    for (let index = 0; index < this.length; index++) yield this.at(index);
  }

  /** Writes a game into a row of other cells, where its players have other indexes. */
  copy(index: number, cells: Int32Array, row: number, white: number, black: number): void {
    const at = row * CELLS_PER_GAME;
    for (let column = 0; column < CELLS_PER_GAME; column++) cells[at + column] = this.cell(index, column);
    cells[at + WHITE] = white;
    cells[at + BLACK] = black;
  }

  /** A view of `length` games, from the one at `first`. */
  slice(first: number, length: number): Games {
    return new Games(this.cells, this.firstRow + first, length);
  }

  /** The packed rows, which `new Games(cells)` reads back. */
  toCells(): Int32Array {
    return this.cells.subarray(this.firstRow * CELLS_PER_GAME, (this.firstRow + this.length) * CELLS_PER_GAME);
  }

  private cell(index: number, column: number): number {
    return this.cells[(this.firstRow + index) * CELLS_PER_GAME + column]!;
  }
}
