import { type Checked, error, type MessageValues, type Place, type Problem, warning } from "../../chess/index.js";
import { glossary } from "../fold.js";
import { ProblemList } from "../problems.js";
import { type CellType, Fault, readCell, refusesSomeTexts } from "./cells.js";
import { FileDates } from "./file-dates.js";
import type { Header } from "./header.js";
import { type Cells, detached, isBlank, keyOf, tidy } from "./sheet.js";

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

const totals = glossary({ total: "totals, grand total, sum, σύνολο, razem, suma, totale, סה״כ" });
const MAY_BE_TOTAL = /^[^\d,]{3,12}$/;
const RULE_OR_BLANK = /^\s*(?:[-=_]{3,}\s*)?$/;
const MOST_TEXTS_REMEMBERED = 50_000;
const TEXTS_COMPARED = 3;
const NO_COLUMN: Column<never> = { read: () => null };
const LONGEST_QUOTE = 60;

export const ABSENT = -1;

export interface RowOptions {
  /** How many cells a row needs if it leaves out its last ones. By default two, since one is more likely a remark. */
  readonly leastCells?: number;
  /** The index of a column whose values are no other column's, so that a row may always end with it. */
  readonly unmistakable?: number;
  /** Is offered the text of each row that has only its first cell. True if it takes that row for a subheading. */
  readonly takeSubheading?: (text: string) => boolean;
}

/** A sheet under its header, read a row at a time. */
export class Table<Name extends string> {
  /** The current row. */
  cells: Cells = [];
  line = 0;
  /** Whether the current row has had an error. */
  faulty = false;
  private readonly width: number;
  private readonly firstIndex: number;
  /** The last first cell that was plainly data. An event's name repeats, and is looked at once. */
  private ordinaryFirstCell: string | null = null;
  /** By index, the columns that refuse what isn't theirs. They show whether a short row can be read in two ways. */
  private readonly refusingTypes = new Map<number, CellType<unknown>>();
  /** The numbers of cells in the short rows so far. */
  private readonly shortLengths = new Set<number>();

  constructor(
    readonly header: Header<Name>,
    readonly reading: Reading,
  ) {
    this.width = header.titles.findLastIndex((title) => title !== "") + 1;
    this.firstIndex = header.titles.findIndex((title) => title !== "");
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
    if (index === ABSENT) return NO_COLUMN;
    const values = new Map<string | number, Value | null>();
    // Comparing with a few texts is quicker than a Map's hashing, and a column of results has no more.
    const first: { cell: string; value: Value | null }[] = [];
    let lastCell = "";
    let lastValue: Value | null = null;
    return {
      read: () => {
        const cell = this.cell(index);
        if (cell === "") return null;
        if (cell === lastCell) return lastValue;
        for (const known of first) if (known.cell === cell) return known.value;
        let value = values.get(keyOf(cell));
        if (value === undefined) {
          value = this.readCell(index, type);
          if (value === undefined) return null;
          if (first.length < TEXTS_COMPARED) first.push({ cell: detached(cell), value });
          else if (values.size < MOST_TEXTS_REMEMBERED) values.set(keyOf(detached(cell)), value);
        }
        lastCell = cell;
        lastValue = value;
        return value;
      },
    };
  }

  /** Calls back for each row of data, with that row current. */
  forEachRow(visit: () => void, options: RowOptions = {}): Promise<void> {
    const { takeSubheading } = options;
    return this.header.sheet.read((cells, line, mayBeCut = false) => {
      if (line <= this.header.row.line) return;
      this.cells = cells;
      this.line = line;
      this.faulty = false;
      if (!this.isData()) return;
      if (takeSubheading && this.hasOnlyFirstCell() && takeSubheading(tidy(cells[this.firstIndex]!))) return;
      if (cells.length < this.width ? this.fillShortRow(options, mayBeCut) : this.endsWithHeader()) visit();
    }, this.reading.problems);
  }

  private typedIndex(name: Name, type: CellType<unknown>): number {
    const index = this.indexOf(name);
    if (index !== ABSENT && refusesSomeTexts(type)) this.refusingTypes.set(index, type);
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

  /** False for an empty row, a rule, a comment, a row of totals, or the header again on a new page. */
  private isData(): boolean {
    const { cells, firstIndex } = this;
    const first = cells[firstIndex] ?? "";
    if (first === this.ordinaryFirstCell) return true;
    const titles = this.header.row.cells;
    if (first === titles[firstIndex]) return titles.some((title, index) => title !== cells[index]);
    if (RULE_OR_BLANK.test(first)) return !cells.every((cell) => RULE_OR_BLANK.test(cell));
    if (first.startsWith("# ")) return cells.slice(firstIndex + 1).every(isBlank) ? this.skip() : true;
    if (MAY_BE_TOTAL.test(first) && totals(first)) {
      return cells.slice(firstIndex + 1).every((cell) => /^[-\d\s.,]*$/.test(cell)) ? this.skip() : true;
    }
    this.ordinaryFirstCell = first;
    return true;
  }

  private skip(): false {
    this.add(warning("table.row-skipped", { text: shortened(tidy(this.cells[this.firstIndex]!)) }, this.place));
    return false;
  }

  private hasOnlyFirstCell(): boolean {
    const { cells, firstIndex } = this;
    return !cells[firstIndex + 1] && cells.every((cell, index) => isBlank(cell) !== (index === firstIndex));
  }

  private endsWithHeader(): boolean {
    const { cells, width } = this;
    const untitled = this.header.titles.length;
    if (cells.length === untitled || cells.slice(untitled).every(isBlank)) return true;
    this.add(error("table.row-long", { found: cells.length, expected: width }, this.place));
    return false;
  }

  /** People who type a table leave out a row's last separators. False where the gap may be something else. */
  private fillShortRow({ leastCells = 2, unmistakable }: RowOptions, mayBeCut: boolean): boolean {
    const { cells, width, shortLengths } = this;
    const looksCut = mayBeCut && !shortLengths.has(cells.length);
    const mayBeShifted = cells.length - 1 !== unmistakable && this.lastCellFitsLaterColumn();
    if (cells.length < leastCells || looksCut || mayBeShifted) {
      this.add(error("table.row-short", { found: cells.length, expected: width }, this.place));
      return false;
    }
    if (shortLengths.size === 0) this.add(warning("table.short-rows", {}, this.place));
    shortLengths.add(cells.length);
    this.cells = Array.from({ length: width }, (_, index) => cells[index] ?? "");
    return true;
  }

  private lastCellFitsLaterColumn(): boolean {
    const text = tidy(this.cells.at(-1)!);
    return [...this.refusingTypes].some(([index, type]) => {
      const value = index < this.cells.length ? null : readCell(text, type, this.reading.dates);
      return value !== null && !(value instanceof Fault);
    });
  }
}

export function faultAt(fault: Fault, cell: { column: string; text: string }, place: Place): Problem {
  const values: MessageValues = { ...fault.message.values, column: cell.column, text: shortened(cell.text) };
  return error(fault.message.code, values, place);
}

export function shortened(text: string, longest = LONGEST_QUOTE): string {
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}
