import {
  BYE_HALF_POINTS,
  type Bye,
  type ByeKind,
  type Entrant,
  entrantLabel,
  error,
  type GameFields,
  isPenalty,
  type Problem,
  type Result,
} from "../../chess/index.js";

/** A win, a half and a loss over the board, a win and a loss by forfeit, and a game with no result yet. */
export type Mark = "1" | "h" | "0" | "+" | "-" | "*";

export type Colour = "white" | "black";

/** One player's account of one game. */
export interface Side {
  /** As the table numbers its players. */
  readonly opponent: number;
  /** The round in a Swiss; in a grid, which of the two players' games it is. */
  readonly slot: number;
  readonly mark: Mark;
  readonly colour: Colour | null;
  readonly text: string;
}

/** A crosstable's row, before its results are understood. */
export interface CrosstableRow {
  readonly entrant: Entrant;
  readonly number: number | null;
  readonly rank: number | null;
  readonly points: number | null;
  /** The texts of the results, by the number of their column. */
  readonly results: Map<number, string>;
}

export interface Accounts {
  /** By row. */
  readonly sides: readonly (readonly Side[])[];
  readonly byes: readonly Bye[];
  readonly hasRounds: boolean;
  readonly problems: readonly Problem[];
}

export const BYE_OF_MARK: Readonly<Record<Mark, ByeKind>> = {
  "1": "pairing",
  "+": "pairing",
  h: "half",
  "0": "zero",
  "-": "zero",
  "*": "pairing",
};

/** A forfeit's loser is often given a plain 0. */
const RESULT_OF_MARKS: Readonly<Record<string, Result>> = {
  "10": "1-0",
  "01": "0-1",
  hh: "1/2-1/2",
  h0: "1/2-0",
  "0h": "0-1/2",
  "00": "0-0",
  "+-": "+/-",
  "+0": "+/-",
  "-+": "-/+",
  "0+": "-/+",
  "--": "-/-",
  "**": "*",
};

export interface Pairing {
  readonly games: GameFields[];
  readonly problems: Problem[];
}

/** Makes one game of each two sides, which must agree. `numbers` are what the cells call the rows. */
export function pairSides(rows: readonly CrosstableRow[], accounts: Accounts, numbers: readonly number[]): Pairing {
  const pairing: Pairing = { games: [], problems: [] };
  const rowOfNumber = indexNumbers(rows, numbers, pairing.problems);
  const sideOf = accounts.sides.map((sides) => new Map(sides.map((side) => [`${side.opponent} ${side.slot}`, side])));
  const sums = pointsOf(accounts);
  // A penalty score looks like a slip of the pen, so the points must bear it out. A grid's zeros may be mere filling.
  const addsUp = (row: number): boolean => {
    const { points } = rows[row]!;
    return points === null ? accounts.hasRounds : points === sums[row];
  };
  for (const [row, sides] of accounts.sides.entries()) {
    const { line } = rows[row]!.entrant;
    for (const side of sides) {
      const { text, opponent, slot } = side;
      const otherRow = rowOfNumber.get(opponent) ?? row;
      const other = sideOf[otherRow]!.get(`${numbers[row]} ${slot}`);
      const [own, theirs] = [rows[row]!.entrant, rows[otherRow]!.entrant];
      const values = { text, name: entrantLabel(own), opponent: entrantLabel(theirs), otherLine: `${theirs.line}` };
      if (otherRow === row) {
        pairing.problems.push(error("crosstable.no-such-player", { text, opponent: `${opponent}` }, { line }));
      } else if (!other) {
        pairing.problems.push(error("crosstable.one-sided", values, { line }));
      } else if (row < otherRow) {
        const game = gameOf(row, side, otherRow, other);
        const isSlip = game && isPenalty(game.result) && !(addsUp(row) && addsUp(otherRow));
        if (game && !isSlip) pairing.games.push({ ...game, round: accounts.hasRounds ? slot : null, line });
        else pairing.problems.push(error("crosstable.sides-disagree", { ...values, otherText: other.text }, { line }));
      }
    }
  }
  pairing.games.sort((a, b) => (a.round ?? 0) - (b.round ?? 0));
  return pairing;
}

const POINTS_OF_MARK: Readonly<Record<Mark, number>> = { "1": 1, "+": 1, h: 0.5, "0": 0, "-": 0, "*": 0 };

/** The sum of each row's own cells. */
export function pointsOf({ sides, byes }: Pick<Accounts, "sides" | "byes">): number[] {
  const points = sides.map((own) => own.reduce((sum, { mark }) => sum + POINTS_OF_MARK[mark], 0));
  for (const { entrant, kind } of byes) points[entrant]! += BYE_HALF_POINTS[kind] / 2;
  return points;
}

function indexNumbers(
  rows: readonly CrosstableRow[],
  numbers: readonly number[],
  problems: Problem[],
): Map<number, number> {
  const rowOfNumber = new Map<number, number>();
  for (const [row, number] of numbers.entries()) {
    const first = rows[rowOfNumber.get(number) ?? -1];
    const values = { number: `${number}`, firstLine: `${first?.entrant.line}` };
    if (first) problems.push(error("crosstable.number-twice", values, rows[row]!.entrant));
    else rowOfNumber.set(number, row);
  }
  return rowOfNumber;
}

function gameOf(row: number, side: Side, otherRow: number, other: Side): GameFields | null {
  if (side.colour !== null && side.colour === other.colour) return null;
  if (side.colour === "black" || other.colour === "white") return gameOf(otherRow, other, row, side);
  const result = RESULT_OF_MARKS[side.mark + other.mark];
  const coloursKnown = (side.colour ?? other.colour) !== null;
  return result ? { white: row, black: otherRow, result, coloursKnown } : null;
}
