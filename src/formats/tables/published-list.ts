import { type Checked, type Day, error } from "../../chess/index.js";
import * as cells from "./cells.js";
import { LIST, peopleHeaders } from "./kinds.js";
import { nameColumn } from "./names.js";
import type { Sheet } from "./sheet.js";
import { readChecked, Table } from "./table.js";
import type { ListColumn } from "./titles.js";

/** A row of a list that another system published. */
export interface PublishedRating {
  readonly id: string | null;
  readonly name: string | null;
  readonly rating: number | null;
  readonly games: number | null;
  readonly status: "inactive" | "provisional" | null;
  readonly category: string | null;
  /** The list's date, where the table has a column for it. */
  readonly date: Day | null;
  readonly line: number;
}

export function readListSheets(file: string, sheets: readonly Sheet[]): Promise<Checked<PublishedRating[]>> {
  return readChecked(file, async (reading) => {
    const rows: PublishedRating[] = [];
    for (const header of peopleHeaders(file, sheets, LIST, reading.problems)) {
      const table = new Table(header, reading);
      if (table.require("rating")) await readRatings(table, rows);
    }
    return rows;
  });
}

function readRatings(table: Table<ListColumn>, rows: PublishedRating[]): Promise<void> {
  const id = table.column("id", cells.identifier);
  const name = nameColumn(table);
  const rating = table.repeatingColumn("rating", cells.rating);
  const date = table.repeatingColumn("date", cells.day);
  const games = table.repeatingColumn("games", cells.count);
  const status = table.repeatingColumn("status", cells.status);
  const category = table.repeatingColumn("category", cells.optionalText);
  return table.forEachRow(() => {
    const standing = { games: games.read(), status: status.read(), category: category.read() };
    const row = {
      id: id.read(),
      name: name.read(),
      rating: rating.read(),
      ...standing,
      date: date.read(),
      line: table.line,
    };
    if (row.id !== null || row.name !== null) rows.push(row);
    else if (!table.faulty) table.add(error("register.nobody", {}, table.place));
  });
}
