import { Parser } from "saxen";
import { error, type Problem, Refusal } from "../../chess/index.js";
import { LONGEST_FIDE_RECORD } from "../limits.js";
import type { Entry, ListParser, PlayerCollector } from "./players.js";

/** Keyed by themselves, as a name fresh from the file is slow to use as a property's. */
const FIELDS = new Map<string, keyof Entry>(
  (
    [
      ...["fideid", "name", "country", "sex", "title", "w_title", "birthday", "flag"],
      ...["rating", "k", "rapid_rating", "rapid_k", "blitz_rating", "blitz_k"],
    ] as const
  ).map((field) => [field, field]),
);

/** Many of the elements are never used, and dropping them is cheaper than parsing them. */
const UNUSED_ELEMENTS = /<((?:o|foa)_title|(?:rapid_|blitz_)?games)>[^<\n]*<\/\1>|<((?:w_)?title)><\/\2>/g;

export class XmlParser implements ListParser {
  private readonly parser = new Parser();
  private entry: Entry | null = null;
  private text = "";
  private line: number;
  private entryLine = 1;
  private isClosed = false;
  private sinceLastPlayer = 0;

  /** `prologue` is the text before the root element, whose lines saxen doesn't report. */
  constructor(
    private readonly collector: PlayerCollector,
    prologue: string,
  ) {
    this.line = prologue.split("\n").length;
    this.parser.on("openTag", (name) => this.open(name));
    this.parser.on("closeTag", (name) => this.close(name));
    this.parser.on("cdata", (text) => this.addText(text));
    this.parser.on("text", (text, decodeEntities) => this.addText(text.includes("&") ? decodeEntities(text) : text));
    this.parser.on("error", () => this.refuse(error("fide-list.unreadable")));
  }

  write(text: string): void {
    this.sinceLastPlayer += text.length;
    this.parser.write(text.replace(UNUSED_ELEMENTS, ""));
    if (this.sinceLastPlayer > LONGEST_FIDE_RECORD) this.refuse(error("fide-list.unreadable"));
  }

  end(): void {
    if (!this.isClosed) this.refuse(error("fide-list.cut-short"));
    this.parser.end();
  }

  private open(name: string): void {
    this.text = "";
    if (name !== "player") return;
    this.entry = {};
    this.entryLine = this.line;
  }

  private addText(text: string): void {
    this.text += text;
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.line++;
  }

  private close(name: string): void {
    const field = FIELDS.get(name);
    if (this.entry === null) this.isClosed = name === "playerslist";
    else if (field) this.entry[field] = this.text.trim();
    else if (name === "player") {
      this.collector.add(this.entry, this.entryLine);
      this.entry = null;
      this.sinceLastPlayer = 0;
    }
  }

  private refuse(problem: Problem): never {
    throw new Refusal({ ...problem, file: this.collector.problems.file, line: this.line });
  }
}
