// A list's rows under the fixed names that scripts rely on, the same in every language.
import type { Cell, RatingRow, Rulebook } from "../rating/index.js";

const COLUMNS = ["id", "name", "rating", "previous", "change", "games", "status", "category"] as const;

export function listTable(
  { columns: own = [] }: Pick<Rulebook, "columns">,
  rows: readonly RatingRow[],
): { columns: string[]; rows: Cell[][] } {
  return {
    columns: [...COLUMNS, ...own],
    rows: rows.map((row) => [
      ...COLUMNS.map((column) => row[column]),
      ...own.map((column) => row.columns[column] ?? null),
    ]),
  };
}
