import { zipSync } from "fflate";
import readWorkbook, { type Sheet as WorkbookSheet } from "read-excel-file/universal";
import { error, Refusal } from "../../chess/index.js";
import { MEGABYTE } from "../limits.js";
import { bytesOf, type Source } from "../source.js";
import { LONGEST_CELL, MOST_WORKBOOK_BYTES } from "./limits.js";
import { isBlank, type Sheet, type SheetRow, sheetOfRows } from "./sheet.js";
import { hiddenSheets, preparedParts, unzipParts, WORKBOOK } from "./workbook-parts.js";

export async function openWorkbook(source: Source): Promise<Sheet[]> {
  const file = source.name;
  if (source.size > MOST_WORKBOOK_BYTES) {
    throw new Refusal(error("workbook.too-large", { megabytes: MOST_WORKBOOK_BYTES / MEGABYTE }, { file }));
  }
  const sheets = (await parseWorkbook(await bytesOf(source), file))
    .map(({ sheet, data }) => ({ name: sheet, rows: rowsOf(data) }))
    .filter(({ rows }) => rows.length > 0);
  return sheets.map(({ name, rows }) =>
    sheets.length > 1 ? sheetOfRows(`${file}[${name}]`, name, rows) : sheetOfRows(file, null, rows),
  );
}

/** The sheets that someone who opens the workbook sees. */
async function parseWorkbook(bytes: Uint8Array, file: string): Promise<WorkbookSheet[]> {
  try {
    const parts = unzipParts(bytes, file);
    const workbook = parts.get(WORKBOOK);
    if (!workbook) throw new Refusal(error("workbook.other-zip", {}, { file }));
    const hidden = hiddenSheets(workbook);
    // The library takes only a zip, and one that isn't compressed holds just what was measured.
    const sheets = await readWorkbook(zipSync(preparedParts(parts, file), { level: 0 }).buffer, { trim: false });
    return sheets.filter((_, index) => !hidden[index]);
  } catch (cause) {
    throw cause instanceof Refusal ? cause : new Refusal(error("workbook.damaged", {}, { file }));
  }
}

function rowsOf(data: readonly (readonly unknown[])[]): SheetRow[] {
  const rows: SheetRow[] = [];
  for (const [index, values] of data.entries()) {
    const cells = values.map(textOf);
    if (!cells.every(isBlank)) rows.push({ cells, line: index + 1 });
  }
  return rows;
}

/** As many digits as a spreadsheet keeps, so that a sum that is whole on the screen is whole here. */
const SIGNIFICANT_DIGITS = 15;

function textOf(value: unknown): string {
  if (value instanceof Date) return textOfDate(value);
  if (typeof value === "number" && !Number.isInteger(value)) return textOfFraction(value);
  // Any number of cells may share one huge text. What is kept of it is still too long to be accepted.
  return String(value ?? "").slice(0, 2 * LONGEST_CELL);
}

/** A fourth decimal keeps 1.234 from being read as a thousand and more. */
function textOfFraction(value: number): string {
  return String(Number(value.toPrecision(SIGNIFICANT_DIGITS))).replace(/\.\d{3}$/, "$&0");
}

const MS_PER_MINUTE = 60_000;

/** A time with no date, such as 1:30, is kept as a moment of the spreadsheet's first day. */
function textOfDate(date: Date): string {
  const minute = new Date(Math.round(date.getTime() / MS_PER_MINUTE) * MS_PER_MINUTE);
  if (Number.isNaN(minute.getTime())) return "#####";
  const iso = minute.toISOString();
  return /^(1899-12-3|1904-01-01T(?!00:00))/.test(iso) ? iso.slice(11, 16).replace(/^0/, "") : iso.slice(0, 10);
}
