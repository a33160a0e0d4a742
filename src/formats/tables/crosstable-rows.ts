import { createEntrant, type Entrant, entrantLabel, error, Refusal } from "../../chess/index.js";
import * as cells from "./cells.js";
import type { ResultColumn } from "./crosstable-layout.js";
import type { RowOptions } from "./data-rows.js";
import { detailsColumn, type Statement } from "./event-columns.js";
import { LONGEST_CELL, MOST_CROSSTABLE_ROWS } from "./limits.js";
import { nameColumn } from "./names.js";
import { tidy } from "./sheet.js";
import type { CrosstableRow } from "./sides.js";
import type { Table } from "./table.js";
import { type CrosstableColumn, EVENT_COLUMNS } from "./titles.js";

/** In a crosstable these describe the player. */
const PLAYERS_OWN: readonly string[] = ["federation", "city", "class", "type"];

/** Remarks under the table, such as a key to the tie-breaks, have one cell. */
const WITH_REMARKS: RowOptions = { leastCells: 1 };

/** `3` or `3.`. Shared places such as `3-5` number nobody. */
const playerNumber: cells.CellType<number> = (text) => Number(/^(\d{1,4})(?:[.,]0*)?$/.exec(text)?.[1]) || null;

/** `4.5`, `4,5` or `4½`. Points are only checked, so any other spelling is passed over. */
function pointsIn(text: string): number | null {
  const value = Number(text.replace(/ ?½/, ".5").replace(",", "."));
  return text !== "" && Number.isFinite(value) ? value : null;
}

/** The players' rows, and what their cells say of the event. */
export async function readCrosstableRows(
  table: Table<CrosstableColumn>,
  resultColumns: readonly ResultColumn[],
): Promise<{ rows: CrosstableRow[]; statements: Statement[] }> {
  const readEntrant = entrantReader(table);
  const numbers = table.column("number", playerNumber);
  const ranks = table.column("rank", playerNumber);
  const dates = table.repeatingColumn("date", cells.day);
  const details = detailsColumn(
    table,
    EVENT_COLUMNS.filter((name) => !PLAYERS_OWN.includes(name)),
  );
  const rows: CrosstableRow[] = [];
  const statements: Statement[] = [];
  await table.forEachRow(() => {
    const entrant = readEntrant();
    const points = pointsIn(tidy(table.cell(table.indexOf("points"))));
    const row = { entrant, number: numbers.read(), rank: ranks.read(), points, results: new Map() };
    const above = rows.at(-1);
    // A double round robin may give each player a second row, with no name.
    const owner = entrantLabel(entrant) === "" && row.number === null && above ? above : row;
    addResults(table, resultColumns, owner.results);
    statements.push({ details: { start: dates.read() ?? undefined, ...details.read() }, line: table.line });
    const isRemark = row.results.size === 0 && row.number === null && row.rank === null;
    if (owner !== row || isRemark) return;
    if (entrantLabel(entrant) !== "") rows.push(row);
    else if (row.results.size > 0) table.add(error("register.nobody", {}, table.place));
    if (rows.length > MOST_CROSSTABLE_ROWS) {
      throw new Refusal(error("crosstable.too-long", { limit: MOST_CROSSTABLE_ROWS }, table.place));
    }
  }, WITH_REMARKS);
  return { rows, statements };
}

function addResults(
  table: Table<CrosstableColumn>,
  columns: readonly ResultColumn[],
  results: Map<number, string>,
): void {
  for (const { number, indexes } of columns) {
    const text = tidy([results.get(number), ...indexes.map((index) => table.cells[index])].join(" "));
    if (text !== "") results.set(number, text.slice(0, LONGEST_CELL));
  }
}

function entrantReader(table: Table<CrosstableColumn>): () => Entrant {
  const name = nameColumn(table);
  const id = table.column("id", cells.fideIdentifier);
  const fideId = table.column("fide_id", cells.fideIdentifier);
  const rating = table.column("rating", cells.rating);
  const nationalRating = table.column("national_rating", cells.rating);
  const sex = table.column("sex", cells.sex);
  const born = table.column("born", cells.birth);
  const federation = table.column("federation", cells.upperCase);
  const title = table.column("title", cells.optionalText);
  return () =>
    createEntrant({
      name: name.read() ?? "",
      id: id.read(),
      fideId: fideId.read(),
      rating: rating.read(),
      nationalRating: nationalRating.read(),
      sex: sex.read(),
      born: born.read(),
      federation: federation.read(),
      title: title.read(),
      line: table.line,
    });
}
