import { Unzip, UnzipInflate } from "fflate";
import { error, Refusal } from "../../chess/index.js";
import { MEGABYTE } from "../limits.js";
import { addressIn, CellAddresses, lastRowAt } from "./cell-addresses.js";
import { UNSAVED_FORMULA } from "./formulas.js";
import { MOST_COLUMNS, MOST_UNZIPPED_BYTES, MOST_WORKBOOK_CELLS } from "./limits.js";
import { detached } from "./sheet.js";

export const WORKBOOK = "xl/workbook.xml";

/** Deflate packs at most about a thousand to one, so that no one step can unpack much. */
const STEP_BYTES = 8192;
const MOST_PARTS = 2000;

/**
 * A workbook's XML parts by name. It counts the bytes as they come out, since the sizes that a zip declares can lie.
 * Only ASCII is looked for in the texts, and latin1 gives every other byte back as it was.
 */
export function unzipParts(bytes: Uint8Array, file: string): Map<string, string> {
  const texts = new Map<string, string>();
  let unzipped = 0;
  let parts = 0;
  const unzip = new Unzip((part) => {
    parts++;
    if (!/\.(xml|rels)$/.test(part.name)) return;
    const kept: string[] = [];
    const addresses = new CellAddresses();
    let lastRow = "";
    part.ondata = (cause, piece, isLast) => {
      if (cause) throw cause;
      unzipped += piece.length;
      const text = Buffer.from(piece.buffer, piece.byteOffset, piece.length).toString("latin1");
      const cut = isLast ? text.length : lastRowAt(text);
      if (cut > 0 || isLast) {
        const rows = addresses.addTo(lastRow + text.slice(0, cut));
        if (rows === null) throw new Refusal(error("workbook.damaged", {}, { file }));
        unzipped += rows.length - lastRow.length - cut;
        kept.push(detached(withoutEmptyCells(rows)));
        lastRow = text.slice(cut);
      } else lastRow += text;
      if (isLast) texts.set(part.name, kept.join(""));
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    if (unzipped > MOST_UNZIPPED_BYTES || parts > MOST_PARTS) {
      throw new Refusal(error("workbook.unzips-too-large", { megabytes: MOST_UNZIPPED_BYTES / MEGABYTE }, { file }));
    }
  }
  return texts;
}

const EMPTY_CELL = /<(?:\w{1,20}:)?c r=[^<>]*(?:\/>|><\/(?:\w{1,20}:)?c>)/g;
const EMPTY_ROW = /<(?:\w{1,20}:)?row(?:\s[^<>]*)?(?:\/>|>\s*<\/(?:\w{1,20}:)?row>)/g;

/** Formatting whole columns leaves millions of cells that hold nothing else. */
function withoutEmptyCells(xml: string): string {
  return xml.replace(EMPTY_CELL, "").replace(EMPTY_ROW, "");
}

const FORMULA_CELL =
  /<(\w{1,20}:)?c(\s[^<>]*)>\s*<\1f\b[^<>]*(?:\/>|>[^<]*<\/\1f>)\s*(<\1v\s*\/>|<\1v>([^<]*)<\/\1v>)?\s*<\/\1c>/g;

/**
 * Readies a workbook for read-excel-file, which fills out each sheet's whole rectangle, however far one stray cell
 * lies, and which takes an error such as #N/A, or a formula that was never worked out, for an empty cell.
 */
export function preparedParts(parts: ReadonlyMap<string, string>, file: string): Record<string, Buffer> {
  // Libraries that can't calculate save 0 for every formula, and ask the spreadsheet to do it on opening.
  const isUncalculated = /\sfullCalcOnLoad=["'](1|true)/.test(parts.get(WORKBOOK)!);
  const markFormula = (cell: string, prefix = "", attributes: string, element?: string, value = ""): string => {
    const isEmptyText = element !== undefined && /\st=["']str/.test(attributes);
    if (value === "" ? isEmptyText : !(isUncalculated && value === "0")) return cell;
    const untyped = attributes.replace(/\st=["']\w*["']/, "");
    return `<${prefix}c${untyped} t="str"><${prefix}v>${UNSAVED_FORMULA}</${prefix}v></${prefix}c>`;
  };
  const prepared: Record<string, Buffer> = {};
  let cells = 0;
  for (let [name, xml] of parts) {
    // LibreOffice says that days count from 1904 with `true`, and read-excel-file knows only Excel's `1`.
    if (name === WORKBOOK) xml = xml.replace(/(?<=\sdate1904=["'])true/, "1");
    else if (xml.includes("sheetData")) {
      const { rows, columns } = extentOf(xml);
      cells += rows * Math.max(columns, 1);
      if (columns > MOST_COLUMNS || cells > MOST_WORKBOOK_CELLS) {
        const limits = { cells: MOST_WORKBOOK_CELLS, columns: MOST_COLUMNS };
        throw new Refusal(error("workbook.too-many-cells", limits, { file }));
      }
      xml = xml
        .replace(FORMULA_CELL, markFormula)
        .replace(/(<(?:\w{1,20}:)?c\s[^<>]{0,200}?\bt=["'])e(?=["'])/g, "$1str");
    }
    prepared[name] = Buffer.from(xml, "latin1");
  }
  return prepared;
}

/** For each sheet in the workbook's order, whether it is hidden. */
export function hiddenSheets(workbook: string): boolean[] {
  const sheets = workbook.match(/<(?:\w{1,20}:)?sheet\s(?:[^<>"]|"[^"<]*")*>/g) ?? [];
  return sheets.map((tag) => /\sstate=["'](hidden|veryHidden)/.test(tag));
}

/** The last row, and the last column that holds more than a format. */
function extentOf(xml: string): { rows: number; columns: number } {
  let rows = 0;
  let columns = 0;
  for (const [tag, element] of xml.matchAll(/<(?:\w{1,20}:)?(row|c)\s[^<>]*>/g)) {
    const { row = 0, column = 0 } = addressIn(tag) ?? {};
    rows = Math.max(rows, row);
    if (element === "c" && !tag.endsWith("/>")) columns = Math.max(columns, column);
  }
  return { rows, columns };
}
