import { bisect } from "../chess/index.js";
import { HashIndex, hashText } from "./hash-index.js";

/** Positions `from` up to but not including `to`. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** Many short lists of numbers, end to end. An array for each would take ten times the memory. */
export class Lists {
  readonly values: Int32Array;
  /** For each list, and one past the last. */
  readonly starts: Int32Array;

  /** Puts each value into the list that has its place among `lists`, keeping their order. */
  constructor(count: number, lists: ArrayLike<number>, values: ArrayLike<number>) {
    this.starts = new Int32Array(count + 1);
    for (let at = 0; at < lists.length; at++) this.starts[lists[at]!]!++;
    for (let list = 1; list <= count; list++) this.starts[list]! += this.starts[list - 1]!;
    this.values = new Int32Array(values.length);
    for (let at = lists.length - 1; at >= 0; at--) this.values[--this.starts[lists[at]!]!] = values[at]!;
  }
}

/** Texts in sorted order, each with the numbers that were filed under it. */
export class Terms {
  readonly texts: readonly string[];
  /** For each filing, the position of its text. */
  readonly positions: Int32Array;
  private readonly filed: Lists;
  private readonly byHash: HashIndex;

  /** Files each number under the text in the same place. */
  constructor(texts: readonly string[], numbers: readonly number[]) {
    this.texts = [...new Set(texts)].sort();
    this.byHash = new HashIndex(this.texts.length);
    for (const [position, text] of this.texts.entries()) this.byHash.add(hashText(text), position);
    this.positions = Int32Array.from(texts, (text) => this.positionOf(text)!);
    this.filed = new Lists(this.texts.length, this.positions, numbers);
  }

  positionOf(text: string): number | undefined {
    return this.byHash.get(hashText(text)).find((position) => this.texts[position] === text);
  }

  beginningWith(start: string): Range {
    const { texts } = this;
    const from = bisect(texts.length, (position) => texts[position]! >= start);
    const to = bisect(texts.length, (position) => texts[position]! > start && !texts[position]!.startsWith(start));
    return { from, to };
  }

  filedUnder({ from, to }: Range): Int32Array {
    const { values, starts } = this.filed;
    return values.subarray(starts[from], starts[to]);
  }
}
