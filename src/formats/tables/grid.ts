import { error, type Problem } from "../../chess/index.js";
import { plainScores } from "../results.js";
import { shortened } from "./sheet.js";
import type { Accounts, CrosstableRow, Mark, Side } from "./sides.js";

const OPPOSITE: Readonly<Record<Mark, Mark>> = { "1": "0", h: "h", "0": "1", "+": "-", "-": "+", "*": "*" };

/** What fills the diagonal, or stands for a game still to be played. */
const NO_GAME = /^[\sxχ×*#.•·\\/■█]*$/iu;

/** The most games that two players may have in a grid. */
const MOST_CYCLES = 8;

/** One mark for each game; null if the text is something else. */
function marksOf(text: string): Mark[] | null {
  const marks = plainScores(text)
    .replaceAll("=", "h")
    .replace(/[\s,;/.*]/g, "");
  // "1-0" could be one game or two.
  return /^[10h+-]*$/.test(marks) && marks.length <= MOST_CYCLES && !/^[10h]-[10h]$/.test(marks) && !/h/i.test(text)
    ? ([...marks] as Mark[])
    : null;
}

/** A Swiss has cells with an opponent's number beside a result; in a grid no score is above 1. */
export function looksLikeGrid(rows: readonly CrosstableRow[]): boolean {
  const namesOpponent = (text: string): boolean =>
    /[2-9]|\d:[wdl]|\d[wb]/.test(plainScores(text)) && !/^[\d.,\s]+$/.test(text);
  return !rows.some(({ results }) => [...results.values()].some(namesOpponent));
}

/** Reads a round robin's grid, in which the column with a player's number holds the others' scores against them. */
export function readGrid(rows: readonly CrosstableRow[], numbers: readonly number[]): Accounts {
  const problems: Problem[] = [];
  const sides = rows.map(({ results, entrant }, row) =>
    [...results].flatMap(([opponent, text]): Side[] => {
      const marks = NO_GAME.test(text) ? [] : marksOf(text);
      if (opponent === numbers[row] && !marks?.some((mark) => mark === "1" || mark === "h")) return [];
      if (!marks) {
        problems.push(error("crosstable.bad-grid-cell", { column: opponent, text: shortened(text) }, entrant));
      }
      return (marks ?? []).map((mark, slot) => ({ opponent, slot, mark, colour: null, text }));
    }),
  );
  return { sides: withOtherHalf(sides, numbers), byes: [], hasRounds: false, problems };
}

/** Some clubs fill in only the half of the grid on one side of its diagonal. */
function withOtherHalf(sides: Side[][], numbers: readonly number[]): Side[][] {
  const halves = new Set(sides.flatMap((own, row) => own.map(({ opponent }) => opponent > numbers[row]!)));
  if (halves.size !== 1) return sides;
  const whole = sides.map((own) => [...own]);
  const ofNumber = new Map(numbers.map((number, row) => [number, whole[row]!]));
  for (const [row, own] of sides.entries()) {
    for (const side of own) {
      ofNumber.get(side.opponent)?.push({ ...side, opponent: numbers[row]!, mark: OPPOSITE[side.mark] });
    }
  }
  return whole;
}
