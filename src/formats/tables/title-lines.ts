import { warning } from "../../chess/index.js";
import { splitDateRange } from "../dates.js";
import { Fault } from "./cells.js";
import { type Details, readDetail, type Statement } from "./event-columns.js";
import { isBlank, shortened, tidy } from "./sheet.js";
import type { Table } from "./table.js";
import { crosstableTitles, eventTitles } from "./titles.js";

const LONGEST_NAME = 200;
const CHIEF = /chief|επικεφαλής|główny|principale|ראשי/i;

export interface Title {
  /** The first line that gives no detail. */
  readonly name: string | null;
  readonly statements: Statement[];
  /** From a line that is only a date. It may be the day of printing, so any other date outranks it. */
  readonly bareDates: Details | null;
}

/** What the rows above a header say of its event, in lines such as `Date: 2025-03-01`. */
export function readTitle(table: Table<string>): Title {
  const { sheet, row: header } = table.header;
  const statements: Statement[] = [];
  // An event has many arbiters. The chief is so called, or else named first.
  const arbiters: Statement[] = [];
  const deputies: string[] = [];
  let name: string | null = null;
  let bareDates: Details | null = null;
  for (const { cells, line } of sheet.head.filter(({ line }) => line < header.line)) {
    const texts = cells.filter((cell) => !isBlank(cell)).map(tidy);
    const [, label = "", text = ""] = /^([^:\n]+)[:\n]\s*(.+)$/s.exec(texts.join("\n")) ?? [];
    const details = detailOf(table, label.replace(/\([^()]*\) ?$/, "").trim(), text.replaceAll("\n", ", "), line);
    const lineDates = details ? null : datesOf(table, texts.join(" "));
    if (details?.arbiter !== undefined) arbiters[CHIEF.test(label) ? "unshift" : "push"]({ details, line });
    else if (details?.deputies !== undefined) deputies.push(details.deputies);
    else if (details) statements.push({ details, line });
    else if (lineDates) bareDates ??= lineDates;
    else if (!/^(# |```)/.test(texts[0]!)) name ??= shortened(texts.join(", "), LONGEST_NAME);
  }
  if (deputies.length > 0) statements.push({ details: { deputies: deputies.join("; ") }, line: header.line });
  return { name, statements: [...statements, ...arbiters.slice(0, 1)], bareDates };
}

/** The dates in a text that is one day, or a first day and a last. */
function datesOf({ reading: { dates } }: Table<string>, text: string): Details | null {
  const [start, end] = (splitDateRange(text) ?? [text]).map((part) => dates.read(part));
  if (start?.kind !== "day") return null;
  if (!end) return { start: start.day };
  return end.kind === "day" ? { start: start.day, end: end.day } : null;
}

function detailOf(table: Table<string>, label: string, text: string, line: number): Details | null {
  const column = crosstableTitles(label) === "date" ? "start" : eventTitles(label);
  if (!column) return null;
  const details = (column === "start" && datesOf(table, text)) || readDetail(column, text, table.reading.dates);
  if (!(details instanceof Fault)) return details;
  table.add(warning("crosstable.title-ignored", { column, text: shortened(text) }, { file: table.file, line }));
  return {};
}
