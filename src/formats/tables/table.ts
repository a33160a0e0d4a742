import { type Checked, error, type MessageValues, type Place, type Problem, warning } from "../../chess/index.js";
import { ProblemList } from "../problems.js";
import { type CellType, Fault, readCell, refusesSomeTexts } from "./cells.js";
import { DataRows, type RowOptions } from "./data-rows.js";
import { FileDates } from "./file-dates.js";
import type { Header } from "./header.js";
import { RepeatingColumn } from "./repeating-column.js";
import { type Cells, shortened, tidy } from "./sheet.js";

/** What the tables of one file share. */
export interface Reading {
  readonly problems: ProblemList;
  readonly dates: FileDates;
}

/** Runs a file's reader, and once more if the file's dates turn out to settle each other. */
export async function readChecked<Value>(
  file: string,
  read: (reading: Reading) => Promise<Value>,
): Promise<Checked<Value>> {
  const dates = new FileDates();
  const attempt = async (): Promise<Checked<Value> | null> => {
    const problems = new ProblemList(file);
    const value = await read({ problems, dates });
    return dates.settle() ? null : { value, problems: problems.byLine() };
  };
  let checked = await attempt();
  while (!checked) checked = await attempt();
  return checked;
}

/** Gives a column's value in the current row: null if it is empty, absent or refused. */
export interface Column<Value> {
  read(): Value | null;
}

const NO_COLUMN: Column<never> = { read: () => null };

export const ABSENT = -1;

/** A sheet under its header, read a row at a time. */
export class Table<Name extends string> {
  /** The current row. */
  cells: Cells = [];
  line = 0;
  /** Whether the current row has had an error. */
  faulty = false;
  /** By index. They show whether a short row can be read in two ways. */
  private readonly types = new Map<number, CellType<unknown>>();

  constructor(
    readonly header: Header<Name>,
    readonly reading: Reading,
  ) {
    for (const [first, second] of header.repeated) {
      this.add(error("table.column-twice", { first, second }, this.headerPlace));
    }
  }

  get file(): string {
    return this.header.sheet.file;
  }

  get place(): Place {
    return { file: this.file, line: this.line };
  }

  get headerPlace(): Place {
    return { file: this.file, line: this.header.row.line };
  }

  has(name: Name): boolean {
    return this.header.indexes.has(name);
  }

  indexOf(name: Name): number {
    return this.header.indexes.get(name) ?? ABSENT;
  }

  /** The current row's cell, as the file has it. */
  cell(index: number): string {
    return index === ABSENT ? "" : this.cells[index]!;
  }

  add(problem: Problem): void {
    this.faulty ||= problem.severity === "error";
    this.reading.problems.add(problem);
  }

  /** Refuses the table for each of these columns that it lacks. True if it has them all. */
  require(...names: Name[]): boolean {
    const missing = names.filter((name) => !this.has(name));
    for (const column of missing) this.add(error("table.missing-column", { column }, this.headerPlace));
    return missing.length === 0;
  }

  warnOfUnknownColumns(alsoKnown: readonly number[] = []): void {
    const known = new Set([...this.header.indexes.values(), ...alsoKnown]);
    const columns = this.header.titles
      .filter((title, index) => title !== "" && !known.has(index))
      .map((title) => shortened(title));
    if (columns.length === 0) return;
    this.add(warning("table.unknown-columns", { count: columns.length, columns }, this.headerPlace));
  }

  /** For texts that seldom repeat, such as names. */
  column<Value>(name: Name, type: CellType<Value>): Column<Value> {
    const index = this.typedIndex(name, type);
    return { read: () => this.readCell(index, type) ?? null };
  }

  /** For texts that repeat, such as dates: each is worked out once. */
  repeatingColumn<Value>(name: Name, type: CellType<Value>): Column<Value> {
    const index = this.typedIndex(name, type);
    return index === ABSENT ? NO_COLUMN : new RepeatingColumn(this, index, () => this.readCell(index, type));
  }

  /** Calls back for each row of data, with that row current. */
  forEachRow(visit: () => void, options: RowOptions = {}): Promise<void> {
    const rows = new DataRows(this.header, options, {
      report: (problem) => this.add({ ...problem, ...this.place }),
      fitsColumnFrom: (index, text) => this.fitsColumnFrom(index, text),
    });
    return this.header.sheet.read((cells, line, mayBeCut = false) => {
      if (line <= this.header.row.line) return;
      this.line = line;
      this.faulty = false;
      const data = rows.take(cells, mayBeCut);
      if (!data) return;
      this.cells = data;
      visit();
    }, this.reading.problems);
  }

  private typedIndex(name: Name, type: CellType<unknown>): number {
    const index = this.indexOf(name);
    if (index !== ABSENT) this.types.set(index, type);
    return index;
  }

  /** Undefined for a cell that is refused. */
  private readCell<Value>(index: number, type: CellType<Value>): Value | null | undefined {
    const cell = this.cell(index);
    if (cell === "") return null;
    const text = tidy(cell);
    const value = readCell(text, type, this.reading.dates);
    if (!(value instanceof Fault)) return value;
    this.add(faultAt(value, { column: this.header.titles[index]!, text }, this.place));
    return undefined;
  }

  private fitsColumnFrom(first: number, text: string): boolean {
    return [...this.types].some(([index, type]) => {
      const value = index < first || !refusesSomeTexts(type) ? null : readCell(text, type, this.reading.dates);
      return value !== null && !(value instanceof Fault);
    });
  }
}

export function faultAt(fault: Fault, cell: { column: string; text: string }, place: Place): Problem {
  const values: MessageValues = { ...fault.message.values, column: cell.column, text: shortened(cell.text) };
  return error(fault.message.code, values, place);
}
