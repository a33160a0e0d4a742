import { stripVTControlCharacters } from "node:util";
import { MOST_TRF_LINES } from "../limits.js";
import { tidy } from "../report-fields.js";

/** One line of a TRF. */
export interface TrfRecord {
  readonly code: string;
  /** The whole line, with its tabs as blanks. */
  readonly text: string;
  /** What follows the code, tidied. */
  readonly value: string;
  readonly line: number;
}

export const FIRST_ROUND_COLUMN = 91;
export const ROUND_WIDTH = 10;

const TAB_WIDTH = 8;
const SNIFFED_CHARACTERS = 64 * 1024;

/** By its first line, or by a player in FIDE's columns. A table's rows may start with 001 too, but not so. */
export function looksLikeTrf(text: string): boolean {
  const head = text.slice(0, SNIFFED_CHARACTERS);
  return /^012\s/.test(head.trimStart()) || /^ {0,8}001 ( {3}\d| {2}\d{2}| \d{3}|\d{4})\s/m.test(head);
}

export function linesOf(text: string): string[] {
  return text.split(/\r\r\n|\r\n|\r|\n/, MOST_TRF_LINES + 1);
}

/** The code in record 032, which is ASCII in any encoding that needs it. */
export function countryInTrf(raw: string): string | undefined {
  return /^ {0,8}032[ \t]+([a-z]{3})\b/im.exec(raw)?.[1]?.toUpperCase();
}

/** A file's records by their code. Other lines, such as rulers and comments, are left out. */
export class TrfRecords {
  private readonly byCode = new Map<string, TrfRecord[]>();
  /** The number of the last line if it has no line end, as when a file was cut short. */
  readonly openLine: number | null;

  constructor(lines: readonly string[]) {
    for (const [index, line] of lines.entries()) this.add(stripVTControlCharacters(line).trimStart(), index + 1);
    this.openLine = lines.at(-1) === "" ? null : lines.length;
  }

  get codes(): string[] {
    return [...this.byCode.keys()];
  }

  all(...codes: string[]): TrfRecord[] {
    return codes.flatMap((code) => this.byCode.get(code) ?? []);
  }

  /** The first record that says something, of the first of these codes to have one. */
  first(...codes: string[]): TrfRecord | undefined {
    return this.all(...codes).find(({ value }) => value !== "");
  }

  private add(text: string, line: number): void {
    if (!/^(\d{3}|[A-Z]{3})(\s|$)/.test(text)) return;
    const code = text.slice(0, 3);
    const records = this.byCode.get(code) ?? [];
    records.push({ code, text: withPlainBlanks(text), value: tidy(text.slice(3)), line });
    this.byCode.set(code, records);
  }
}

function withPlainBlanks(text: string): string {
  return text
    .replace(/(?!\t)[\s\p{Cc}]/gu, " ")
    .split("\t")
    .reduce((line, part) => line + " ".repeat(TAB_WIDTH - (line.length % TAB_WIDTH)) + part)
    .trimEnd();
}

export function numbersIn(text: string): number[] {
  return (text.match(/\d+/g) ?? []).map(Number);
}
