import { type Cells, detached, keyOf } from "./sheet.js";

const MOST_TEXTS_REMEMBERED = 50_000;
const TEXTS_COMPARED = 3;

/** A column that remembers what each of its texts means. */
export class RepeatingColumn<Value> {
  private readonly values = new Map<string | number, Value | null>();
  /** Comparing with a few texts is quicker than a Map's hashing, and a column of results has no more. */
  private readonly first: { cell: string; value: Value | null }[] = [];
  private lastCell = "";
  private lastValue: Value | null = null;

  constructor(
    private readonly row: { readonly cells: Cells },
    private readonly index: number,
    /** Gives undefined for a cell that is refused. That is not remembered, so that each row has its error. */
    private readonly workOut: () => Value | null | undefined,
  ) {}

  read(): Value | null {
    const cell = this.row.cells[this.index]!;
    if (cell.length === 0) return null;
    return cell === this.lastCell ? this.lastValue : this.lookUp(cell);
  }

  private lookUp(cell: string): Value | null {
    const { first, values } = this;
    for (const known of first) if (known.cell === cell) return known.value;
    let value = values.get(keyOf(cell));
    if (value === undefined) {
      value = this.workOut();
      if (value === undefined) return null;
      if (first.length < TEXTS_COMPARED) first.push({ cell: detached(cell), value });
      else if (values.size < MOST_TEXTS_REMEMBERED) values.set(keyOf(detached(cell)), value);
    }
    this.lastCell = cell;
    this.lastValue = value;
    return value;
  }
}
