import { error, type Problem, warning } from "../../chess/index.js";
import { glossary } from "../fold.js";
import type { Header } from "./header.js";
import { type Cells, isBlank, shortened, tidy } from "./sheet.js";

const totals = glossary({ total: "totals, grand total, sum, σύνολο, razem, suma, totale, סה״כ" });
const MAY_BE_TOTAL = /^[^\d,]{3,12}$/;
const RULE_OR_BLANK = /^\s*(?:[-=_]{3,}\s*)?$/;

export interface RowOptions {
  /** How many cells a row needs if it leaves out its last ones. By default two, since one is more likely a remark. */
  readonly leastCells?: number;
  /** The index of a column whose values are no other column's, so that a row may always end with it. */
  readonly unmistakable?: number;
  /** Is offered the text of each row that has only its first cell. True if it takes that row for a subheading. */
  readonly takeSubheading?: (text: string) => boolean;
}

interface Reader {
  /** Takes a problem of the current row. */
  report(problem: Problem): void;
  /** Whether a column from this one on would accept the text, though it refuses others. */
  fitsColumnFrom(index: number, text: string): boolean;
}

/** Picks out the rows under a header that hold data, and makes each as wide as the header. */
export class DataRows {
  private readonly width: number;
  private readonly firstIndex: number;
  /** The last first cell that was plainly data. An event's name repeats, and is looked at once. */
  private ordinaryFirstCell: string | null = null;
  /** The numbers of cells in the short rows so far. */
  private readonly shortLengths = new Set<number>();

  constructor(
    private readonly header: Header<string>,
    private readonly options: RowOptions,
    private readonly reader: Reader,
  ) {
    this.width = header.titles.findLastIndex((title) => title !== "") + 1;
    this.firstIndex = header.titles.findIndex((title) => title !== "");
  }

  /** Null for a row that is no data, or is refused. */
  take(cells: Cells, mayBeCut: boolean): Cells | null {
    if (!this.isData(cells) || this.isSubheading(cells)) return null;
    if (cells.length < this.width) return this.filled(cells, mayBeCut);
    const untitled = this.header.titles.length;
    if (cells.length === untitled || cells.slice(untitled).every(isBlank)) return cells;
    this.reader.report(error("table.row-long", { found: cells.length, expected: this.width }));
    return null;
  }

  /** False for an empty row, a rule, a comment, a row of totals, or the header again on a new page. */
  private isData(cells: Cells): boolean {
    const { firstIndex } = this;
    const first = cells[firstIndex] ?? "";
    if (first === this.ordinaryFirstCell) return true;
    const titles = this.header.row.cells;
    if (first === titles[firstIndex]) return titles.some((title, index) => title !== cells[index]);
    if (RULE_OR_BLANK.test(first)) return !cells.every((cell) => RULE_OR_BLANK.test(cell));
    if (first.startsWith("# ")) return cells.slice(firstIndex + 1).every(isBlank) ? this.skip(first) : true;
    if (MAY_BE_TOTAL.test(first) && totals(first)) {
      return cells.slice(firstIndex + 1).every((cell) => /^[-\d\s.,]*$/.test(cell)) ? this.skip(first) : true;
    }
    this.ordinaryFirstCell = first;
    return true;
  }

  private skip(first: string): false {
    this.reader.report(warning("table.row-skipped", { text: shortened(tidy(first)) }));
    return false;
  }

  private isSubheading(cells: Cells): boolean {
    const { firstIndex, options } = this;
    if (!options.takeSubheading || cells[firstIndex + 1]) return false;
    const hasOnlyFirst = cells.every((cell, index) => isBlank(cell) !== (index === firstIndex));
    return hasOnlyFirst && options.takeSubheading(tidy(cells[firstIndex]!));
  }

  /** People who type a table leave out a row's last separators. Null where the gap may be something else. */
  private filled(cells: Cells, mayBeCut: boolean): Cells | null {
    const { width, shortLengths, reader } = this;
    const { leastCells = 2, unmistakable } = this.options;
    const looksCut = mayBeCut && !shortLengths.has(cells.length);
    const mayBeShifted = cells.length - 1 !== unmistakable && reader.fitsColumnFrom(cells.length, tidy(cells.at(-1)!));
    if (cells.length < leastCells || looksCut || mayBeShifted) {
      reader.report(error("table.row-short", { found: cells.length, expected: width }));
      return null;
    }
    if (shortLengths.size === 0) reader.report(warning("table.short-rows"));
    shortLengths.add(cells.length);
    return Array.from({ length: width }, (_, index) => cells[index] ?? "");
  }
}
