import { fold } from "../fold.js";
import { findHeader, type Header, type TableKind } from "./header.js";
import { isBlank, type Sheet, type SheetRow, tidy } from "./sheet.js";
import { type CrosstableColumn, crosstableTitles, roundTitles } from "./titles.js";

/** A column of results: of the round, or against the player, with this number. */
export interface ResultColumn {
  readonly number: number;
  /** One title may span several cells. */
  readonly indexes: readonly number[];
}

export interface CrosstableLayout {
  readonly header: Header<CrosstableColumn>;
  readonly results: readonly ResultColumn[];
}

interface Titled {
  readonly index: number;
  readonly number: number;
}

/** A player's name is among the first few columns. */
const MOST_LABELS = 4;

export function findCrosstable(sheet: Sheet): CrosstableLayout | null {
  const kind: TableKind<CrosstableColumn> = {
    titles: crosstableTitles,
    isHeader: (has, row) => (has("name") || has("surname") || has("id")) && titledColumns(sheet, row).length > 0,
  };
  const header = findHeader(sheet, kind);
  return header && { header, results: withSpans(titledColumns(sheet, header.row), header.titles) };
}

/** Clubs often leave the cell above the names empty. This is the sheet with that title filled in. */
export function withCornerTitled(sheet: Sheet): Sheet {
  for (const [at, row] of sheet.head.entries()) {
    const firstResult = titledColumns(sheet, row)[0]?.index ?? 0;
    const below = sheet.head[at + 1]?.cells.slice(0, firstResult) ?? [];
    const corner = below.findIndex((cell, index) => /\p{L}{2}/u.test(cell) && isBlank(row.cells[index]!));
    if (corner >= 0) return { ...sheet, head: sheet.head.with(at, { ...row, cells: row.cells.with(corner, "name") }) };
  }
  return sheet;
}

function titledColumns(sheet: Sheet, row: SheetRow): Titled[] {
  const numbered = numberedColumns(row);
  // A lone `1` may title anything, but `1.Rd` is a crosstable after its first round.
  if (numbered.length >= 2 || row.cells[numbered[0]?.index ?? -1]?.trim() === "1.Rd") return numbered;
  const named = namedColumns(row, sheet.head.slice(sheet.head.findIndex(({ line }) => line === row.line) + 1));
  return named.length >= 3 ? named : [];
}

/** Titled `1`, `R1` or `1.Rd`, and counting up from 1, once or twice. */
function numberedColumns({ cells }: SheetRow): Titled[] {
  const columns: Titled[] = [];
  for (const [index, cell] of cells.entries()) {
    const [, before = "", digits, after = ""] = /^(\D{0,12})(\d{1,4})(?:[.,]0|ος)?(\D{0,12})$/.exec(tidy(cell)) ?? [];
    const words = before + after;
    const number = Number(digits);
    const last = columns.at(-1)?.number ?? 1;
    const follows = number === 1 || (columns.length > 0 && (number === last || number === last + 1));
    if (follows && (/^[. ]*$/.test(words) || roundTitles(words))) columns.push({ index, number });
  }
  return columns;
}

/** Titled with the name, the surname or the letter of each row's player in turn. */
function namedColumns({ cells }: SheetRow, below: readonly SheetRow[]): Titled[] {
  const columns: Titled[] = [];
  for (const [index, cell] of cells.entries()) {
    const title = fold(cell);
    const labels = below[columns.length]?.cells.slice(0, Math.min(columns[0]?.index ?? index, MOST_LABELS)) ?? [];
    const isNamed = (label: string): boolean =>
      [label, ...label.split(/[\s,]+/, 4)].some((word) => fold(word) === title);
    if (/\p{L}/u.test(title) && labels.some(isNamed)) columns.push({ index, number: columns.length + 1 });
  }
  return columns;
}

/** Untitled columns belong to the title before them; the last title has as many as the first. */
function withSpans(columns: readonly Titled[], titles: readonly string[]): ResultColumn[] {
  const widest = (columns[1]?.index ?? 0) - columns[0]!.index;
  return columns.map(({ index, number }) => {
    const indexes = [index];
    while (indexes.length < widest && titles[index + indexes.length] === "") indexes.push(index + indexes.length);
    return { number, indexes };
  });
}
