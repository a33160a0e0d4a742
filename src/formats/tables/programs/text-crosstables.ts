import { error, Refusal } from "../../../chess/index.js";
import { type Cells, type Sheet, type SheetRow, sheetOfRows } from "../sheet.js";

const VEGA_HEADER = /^ *(?:N|ID) +(?:NAME|NOME) [^|\n]{0,200}\| *1\b[\d \t]*$/im;
const VEGA_DATES = /^(.*?) *- *(\d\d?)\/(\d\d?)\/(\d{4}), *(\d\d?)\/(\d\d?)\/(\d{4})$/;
/** Number, name, rating, title, federation and points. `(W)` marks a player who withdrew. */
const VEGA_PLAYER =
  /^(\d+) (\S.*?)(?: ?\(W\))? (\d{1,4})(?: (W?[GIFC]M|A[GIFC]M|\S{1,3}(?= [A-Z]{3} )))?(?: (\S{1,3}))? (\d+[.,]\d+) ?$/;
const VEGA_CELL = /[+=-] ?[A-Z]{1,3} ?\d*(?!\S)|\S+/g;

const SWISS_PERFECT_HEADER = /^ *No\.? +Name {2}[^\t\n]{0,200} 1(?: +\d+)* *$/m;
const SWISS_PERFECT_TITLE = /(?:Loc|Intl) Id|\S+/g;
const SWISS_PERFECT_CELL = /(?<=\s)\d*:\S?(?!\S)/g;

/** Whether a text begins a crosstable whose columns are set out with spaces. */
export function isTextCrosstable(opening: string): boolean {
  const text = opening.replace(/\r\n?/g, "\n");
  return VEGA_HEADER.test(text) || (SWISS_PERFECT_HEADER.test(text) && / \d+:[WDL]\b/.test(text));
}

/** Vega's `crosstable.txt`, or what Swiss Perfect exports with no separator. */
export function textCrosstable(file: string, text: string): Sheet {
  const lines = text.split(/\r\n?|\n/).map((own, index) => ({ text: own.trimEnd(), line: index + 1 }));
  const filled = lines.filter((row) => !/^[\s=-]*$/.test(row.text));
  const at = filled.findIndex((row) => VEGA_HEADER.test(row.text) || SWISS_PERFECT_HEADER.test(row.text));
  if (at < 0) throw new Refusal(error("crosstable.unreadable-line", {}, { file }));
  const { text: header, line } = filled[at]!;
  const isVega = VEGA_HEADER.test(header);
  const above = filled
    .slice(0, at)
    .flatMap((row) => titleLines(row.text).map((own) => ({ cells: [own], line: row.line })));
  const rounds = header.split("|")[1]?.match(/\d+/g) ?? [];
  const titles = isVega
    ? ["no", "name", "rating", "title", "federation", "points", ...rounds.map((round) => `${round}.Rd`)]
    : header.match(SWISS_PERFECT_TITLE)!;
  const rows = filled.slice(at + 1).flatMap((row): SheetRow | [] => {
    const place = { file, line: row.line };
    // Such a line says that a score of the grid was a forfeit's, or a penalty's.
    if (/^round +\d+:/i.test(row.text)) throw new Refusal(error("crosstable.results-in-remarks", {}, place));
    if (!/^\s*\d/.test(row.text)) return [];
    const cells = isVega ? vegaCells(row.text) : swissPerfectCells(row.text, header);
    if (cells?.length !== titles.length) throw new Refusal(error("crosstable.unreadable-line", {}, place));
    return { cells, line: row.line };
  });
  return sheetOfRows(file, null, [...above, { cells: titles, line }, ...rows]);
}

/** Vega's second line is the city and two dates, with the day first. */
function titleLines(text: string): string[] {
  const [, city, ...parts] = VEGA_DATES.exec(text.trim().slice(0, 200)) ?? [];
  if (city === undefined) return [text.replace(/^\(copy licensed to:[^)]*\)/, "")];
  return [`City: ${city || "-"}`, `Date: ${parts.slice(0, 3).join(".")} to ${parts.slice(3).join(".")}`];
}

function vegaCells(text: string): Cells | null {
  const bar = text.lastIndexOf("|");
  const player = VEGA_PLAYER.exec(text.slice(0, Math.min(bar, 200)).trim().replace(/\s+/g, " "));
  return player && [...player.slice(1).map((cell = "") => cell), ...(text.slice(bar + 1).match(VEGA_CELL) ?? [])];
}

/** A player's details begin under their titles. */
function swissPerfectCells(text: string, header: string): Cells {
  const starts = [...header.matchAll(SWISS_PERFECT_TITLE)].flatMap((title) =>
    /^\d/.test(title[0]) ? [] : title.index,
  );
  const results = [...text.matchAll(SWISS_PERFECT_CELL)];
  const details = starts.map((start, index) =>
    text.slice(index === 0 ? 0 : start, starts[index + 1] ?? results[0]?.index),
  );
  return [...details, ...results.map(([cell]) => cell)];
}
