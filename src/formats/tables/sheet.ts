import type { ProblemList } from "../problems.js";
import { HEAD_ROWS } from "./limits.js";

export type Cells = readonly string[];

export interface SheetRow {
  readonly cells: Cells;
  readonly line: number;
}

/** `mayBeCut` is for a last row with no line end after it. */
export type RowVisitor = (cells: Cells, line: number, mayBeCut?: boolean) => void;

/** A CSV file, or one sheet of a workbook. */
export interface Sheet {
  /** What messages call it: the file, and the sheet's name if the workbook has several. */
  readonly file: string;
  /** The sheet's name, if the workbook has several. */
  readonly name: string | null;
  /** The first rows that are not empty, among which is the header. */
  readonly head: readonly SheetRow[];
  /** Set for a download from Chess-Results, which is one event, with its details above the header. */
  readonly download?: { readonly coloursKnown: boolean };
  /** Visits every row from the first, and keeps none. May be called again. */
  read(visit: RowVisitor, problems: ProblemList): Promise<void>;
}

/** A sheet whose rows are all at hand. */
export function sheetOfRows(file: string, name: string | null, rows: readonly SheetRow[]): Sheet {
  return {
    file,
    name,
    head: rows.slice(0, HEAD_ROWS),
    async read(visit: RowVisitor): Promise<void> {
      for (const { cells, line } of rows) visit(cells, line);
    },
  };
}

/** Gives a row's cells in another layout, or null to leave the row out. It may remember the rows before. */
export type RowRewriter = (cells: Cells, line: number, problems?: ProblemList) => Cells | null;

export function rewritten(sheet: Sheet, createRewriter: () => RowRewriter): Sheet {
  const rewriteHead = createRewriter();
  return {
    ...sheet,
    head: sheet.head.flatMap(({ cells, line }) => {
      const own = rewriteHead(cells, line);
      return own ? { cells: own, line } : [];
    }),
    read(visit: RowVisitor, problems: ProblemList): Promise<void> {
      const rewrite = createRewriter();
      return sheet.read((cells, line, mayBeCut) => {
        const own = cells.every(isBlank) ? null : rewrite(cells, line, problems);
        if (own) visit(own, line, mayBeCut);
      }, problems);
    },
  };
}

export function isBlank(cell: string): boolean {
  return cell === "" || cell.trim() === "";
}

/** Characters that nobody sees, such as the direction marks that spreadsheets put around Hebrew. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const UNUSUAL = /[^ -~]|^ | $| {2}/;

/** A cell's text, with single plain spaces between its words and nothing around them. */
export function tidy(cell: string): string {
  if (!UNUSUAL.test(cell)) return detached(cell);
  return detached(
    cell
      .replace(INVISIBLE, "")
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim()
      .normalize("NFC"),
  );
}

const LONGEST_QUOTE = 60;

/** For quoting a cell in a message. */
export function shortened(text: string, longest = LONGEST_QUOTE): string {
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}

const SHORTEST_SLICE = 13;

/** V8 keeps a long substring as a view of its parent, which would keep the whole file in memory. */
export function detached(text: string): string {
  return text.length < SHORTEST_SLICE ? text : [text.slice(0, 1), text.slice(1)].join("");
}

const ZERO = 48;
const LONGEST_SMALL_NUMBER = 9;

/** A cell as a Map's key. One of plain digits becomes a number, which a Map finds several times faster. */
export function keyOf(cell: string): string | number {
  if (cell.length === 0 || cell.length > LONGEST_SMALL_NUMBER || cell.charCodeAt(0) === ZERO) return cell;
  let number = 0;
  for (let at = 0; at < cell.length; at++) {
    const digit = cell.charCodeAt(at) - ZERO;
    if (digit < 0 || digit > 9) return cell;
    number = number * 10 + digit;
  }
  return number;
}
