import { error, Refusal } from "../../chess/index.js";
import { LONGEST_FIDE_RECORD } from "../limits.js";
import type { Entry, ListParser, PlayerCollector } from "./players.js";

export const TXT_HEADER = /^ {0,9}ID[ _]?Number {1,20}Name {1,200}\S/im;

/** Old lists run some headings together, as in `TitlFed` and `GamesBorn`. */
const HEADING = /ID[ _]?Number|Titl(?=Fed)|Games(?=Born)|\S+/gi;

const FIELDS: readonly (readonly [keyof Entry, RegExp])[] = [
  ["fideid", /^id.?number$/i],
  ["name", /^name$/i],
  ["country", /^fed$/i],
  ["sex", /^sex$/i],
  ["title", /^titl?$/i],
  ["w_title", /^wtit$/i],
  ["rating", /^(srtng|[a-z]{3}\d\d)$/i],
  ["k", /^s?k$/i],
  ["rapid_rating", /^rrtng$/i],
  ["rapid_k", /^rk$/i],
  ["blitz_rating", /^brtng$/i],
  ["blitz_k", /^bk$/i],
  ["birthday", /^(b-day|born)$/i],
  ["flag", /^flag$/i],
];

interface Column {
  readonly field: keyof Entry;
  readonly start: number;
  readonly end: number;
}

/** Reads the fixed-width form, whose widths are those of its header. */
export class TxtParser implements ListParser {
  private columns: Column[] = [];
  private otherTitlesEnd: number | null = null;
  private unended = "";
  private line = 0;

  constructor(private readonly collector: PlayerCollector) {}

  write(text: string): void {
    const all = this.unended + text;
    // A return at the very end may be the first half of a line end.
    const lines = all.split(/\r\n|\n|\r(?!$)/);
    this.unended = lines.pop()!;
    for (const line of lines) this.readLine(line);
    if (this.unended.length > LONGEST_FIDE_RECORD) {
      throw new Refusal(error("fide-list.unreadable", {}, { file: this.collector.problems.file, line: this.line + 1 }));
    }
  }

  end(): void {
    const birthday = this.columns.find(({ field }) => field === "birthday");
    const isCut = /\S/.test(this.unended) && !this.unended.endsWith("\r");
    if (isCut && birthday && this.unended.length < birthday.start + 4) {
      this.collector.problems.add(error("fide-list.cut-short"), this.line + 1);
    } else this.readLine(this.unended);
  }

  private readLine(text: string): void {
    this.line++;
    if (TXT_HEADER.test(text)) {
      this.columns = columnsOf(text);
      const title = /OTit +/.exec(text);
      this.otherTitlesEnd = title && title.index + title[0].length;
    } else if (this.columns.length > 0 && /[^\s\p{Cc}]/u.test(text)) this.collector.add(this.entryOf(text), this.line);
  }

  private entryOf(row: string): Entry {
    const shift = this.shiftOf(row);
    const text = this.withOtherTitlesCut(row, shift);
    const entry: Entry = {};
    for (const { field, start, end } of this.columns) {
      const isAfterName = field !== "fideid" && field !== "name";
      entry[field] = text.slice(isAfterName ? start + shift : start, field === "fideid" ? end : end + shift).trim();
    }
    return entry;
  }

  /** An arbiter's and trainer's titles may outgrow their columns, and push the ratings to the right. */
  private withOtherTitlesCut(text: string, shift: number): string {
    if (this.otherTitlesEnd === null) return text;
    const end = this.otherTitlesEnd + shift;
    if ((text[end - 1] ?? " ") === " ") return text;
    // An arena title may follow with no space between.
    return text.slice(0, end) + text.slice(end).replace(/^[A-Z,]*?(?=A[GIFC]M\b|[^A-Z,]|$)/, "");
  }

  /** A name padded by bytes, or too long for its columns, moves the federation and all that follows. */
  private shiftOf(text: string): number {
    const start = this.columns.find(({ field }) => field === "country")?.start;
    if (start === undefined) return 0;
    const isFederationAt = (at: number): boolean => /^[A-Za-z]{3}( |$)/.test(text.slice(at, at + 4));
    if (text[start - 1] === " " && isFederationAt(start)) return 0;
    const byBytes = text.length - Buffer.byteLength(text);
    if (isFederationAt(start + byBytes)) return byBytes;
    return Math.max(text.slice(start).search(/[A-Z]{3} [MF] /), 0);
  }
}

function columnsOf(header: string): Column[] {
  const headings = [...header.matchAll(HEADING)];
  return FIELDS.flatMap(([field, pattern]) => {
    const at = headings.findIndex(([heading]) => pattern.test(heading));
    if (at < 0) return [];
    return { field, start: at === 0 ? 0 : headings[at]!.index, end: headings[at + 1]?.index ?? LONGEST_FIDE_RECORD };
  });
}
