import Papa from "papaparse";
import { error, Refusal } from "../../chess/index.js";
import type { OpenFile } from "../open-file.js";
import { ProblemList } from "../problems.js";
import { unguardFormula } from "./formulas.js";
import { HEAD_ROWS, LONGEST_ROW } from "./limits.js";
import { isBlank, type RowVisitor, type Sheet, type SheetRow } from "./sheet.js";
import { isKnownTitle } from "./titles.js";

const SEPARATORS = [",", ";", "\t", "|"];
const HEAD_CHARACTERS = 32_768;

interface Dialect {
  readonly separator: string;
  /** Typed by hand, with a space between a separator and the quote that follows it. */
  readonly spaced: boolean;
}

export async function openCsv(source: OpenFile): Promise<Sheet> {
  const texts = (): AsyncIterable<string> => withLineFeeds(source.texts());
  let start = "";
  for await (const text of texts()) {
    start += text;
    if (start.length >= HEAD_CHARACTERS) break;
  }
  const { dialect, head } = findDialect(start.slice(0, HEAD_CHARACTERS), source.name);
  return {
    file: source.name,
    name: null,
    head,
    async read(visit: RowVisitor, problems: ProblemList): Promise<void> {
      const splitter = new RowSplitter(dialect, source.name, visit, problems);
      for await (const text of texts()) splitter.push(text);
      splitter.finish();
    },
  };
}

async function* withLineFeeds(texts: AsyncIterable<string>): AsyncIterable<string> {
  let afterReturn = false;
  for await (const text of texts) {
    if (text === "") continue;
    const rest: string = afterReturn && text.startsWith("\n") ? text.slice(1) : text;
    afterReturn = text.endsWith("\r");
    yield rest.includes("\r") ? rest.replace(/\r\n?/g, "\n") : rest;
  }
}

/** The separator is the one that makes the best header: Papa's own guess is misled by a title above it. */
function findDialect(start: string, file: string): { dialect: Dialect; head: SheetRow[] } {
  const declared = /^"?sep=(.)"?$/i.exec(start.split("\n", 1)[0]!)?.[1];
  const readings = (declared ? [declared] : SEPARATORS).map((separator) => {
    const dialect = {
      separator,
      spaced: start.split(`${separator} "`).some((rest, at) => at > 0 && /^[^"]/.test(rest)),
    };
    const head = headOf(start, dialect, file).slice(declared ? 1 : 0);
    return { dialect, head, titles: Math.max(0, ...head.map(({ cells }) => cells.filter(isKnownTitle).length)) };
  });
  return readings.reduce((best, reading) => (reading.titles > best.titles ? reading : best));
}

function headOf(start: string, dialect: Dialect, file: string): SheetRow[] {
  const head: SheetRow[] = [];
  const keep: RowVisitor = (cells, line) => {
    if (head.length < HEAD_ROWS && !cells.every(isBlank)) head.push({ cells, line });
  };
  const splitter = new RowSplitter(dialect, file, keep, new ProblemList(file));
  splitter.push(start);
  splitter.finish();
  return head;
}

/** Gives Papa the text piece by piece, and knows the line on which each row starts. */
class RowSplitter {
  private readonly parser: Papa.Parser;
  private unfinished = "";
  private line = 1;

  constructor(
    private readonly dialect: Dialect,
    private readonly file: string,
    private readonly visit: RowVisitor,
    private readonly problems: ProblemList,
  ) {
    // Papa's fast mode is the slower one, and miscounts what it has read of a piece.
    this.parser = new Papa.Parser({ delimiter: dialect.separator, newline: "\n", fastMode: false });
  }

  push(text: string): void {
    // Joined, the two are one flat string. Added, they are a pair, which Papa would walk for every cell.
    this.split([this.unfinished, text].join(""), true);
    if (this.unfinished.length > LONGEST_ROW) {
      throw new Refusal(error("table.row-too-long", { limit: LONGEST_ROW }, { file: this.file, line: this.line }));
    }
  }

  finish(): void {
    if (this.unfinished !== "") this.split(`${this.unfinished}\n`, false);
  }

  private split(piece: string, hasMore: boolean): void {
    const { separator, spaced } = this.dialect;
    const text = spaced ? piece.replaceAll(`${separator} "`, `${separator}"`) : piece;
    const { data, errors, meta }: Papa.ParseResult<string[]> = this.parser.parse(text, 0, hasMore);
    const misquoted = new Set(errors.map(({ row }) => row));
    const hasGuards = text.includes("'");
    const hasLongRows = countLineFeeds(text, meta.cursor) !== data.length;
    for (let index = 0; index < data.length; index++) {
      const cells = data[index]!;
      if (errors.length > 0 && misquoted.has(index)) {
        this.problems.add(error("table.bad-quotes", {}, { file: this.file, line: this.line }));
      } else {
        this.visit(hasGuards ? cells.map(unguardFormula) : cells, this.line, !hasMore);
      }
      this.line += hasLongRows ? 1 + countLineFeeds(cells.join("")) : 1;
    }
    this.unfinished = text.slice(meta.cursor);
  }
}

function countLineFeeds(text: string, end = text.length): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at !== -1 && at < end; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
