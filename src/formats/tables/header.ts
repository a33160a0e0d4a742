import { fold } from "../fold.js";
import { type Sheet, type SheetRow, tidy } from "./sheet.js";
import type { Titles } from "./titles.js";

export interface TableKind<Name extends string> {
  readonly titles: Titles<Name>;
  /** Whether a row with these titles is the header of this kind of table. */
  isHeader(has: (name: Name) => boolean, row: SheetRow): boolean;
}

export interface Header<Name extends string> {
  readonly sheet: Sheet;
  readonly row: SheetRow;
  readonly titles: readonly string[];
  readonly indexes: ReadonlyMap<Name, number>;
  /** Pairs of titles that mean the same column. */
  readonly repeated: readonly (readonly [string, string])[];
}

/** Of the first rows, the one with the most titles that this kind of table has; null if the sheet is of another kind. */
export function findHeader<Name extends string>(sheet: Sheet, kind: TableKind<Name>): Header<Name> | null {
  let best: Header<Name> | null = null;
  for (const row of sheet.head) {
    const header = headerOf(sheet, row, kind.titles);
    if (header.indexes.size <= (best?.indexes.size ?? 0)) continue;
    if (kind.isHeader((name) => header.indexes.has(name), row)) best = header;
  }
  return best;
}

function headerOf<Name extends string>(sheet: Sheet, row: SheetRow, nameOf: Titles<Name>): Header<Name> {
  const titles = row.cells.map(tidy);
  const indexes = new Map<Name, number>();
  const repeated: [string, string][] = [];
  for (const [index, title] of titles.entries()) {
    const name = nameOf(title);
    if (name === undefined) continue;
    const rival = titles[indexes.get(name) ?? -1];
    // A column's own name outranks its other spellings: beside `rating`, `Elo` is some other column.
    const isOwn = (text: string): boolean => fold(text) === fold(name);
    if (rival === undefined || (isOwn(title) && !isOwn(rival))) indexes.set(name, index);
    else if (isOwn(title) === isOwn(rival)) repeated.push([rival, title]);
  }
  return { sheet, row, titles, indexes, repeated };
}
