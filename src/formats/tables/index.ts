import { error, Refusal } from "../../chess/index.js";
import type { OpenFile } from "../open-file.js";
import { openCsv } from "./csv.js";
import { LARGEST_TEXT_CROSSTABLE } from "./limits.js";
import { type RatingOf, withoutChessResultsLayout } from "./programs/chess-results.js";
import { isTextCrosstable, textCrosstable } from "./programs/text-crosstables.js";
import type { Sheet } from "./sheet.js";

export { readDecisionSheets } from "./decisions.js";
export { readListSheets } from "./published-list.js";
export { readRegisterSheets } from "./register.js";
export { readReportSheets } from "./report.js";

/** A text file as one sheet, or a workbook's sheets that are not empty. Other programs' layouts become ours. */
export async function openSheets(file: OpenFile, ratingOf: RatingOf): Promise<Sheet[]> {
  const filled = (await sheetsOf(file)).filter(({ head }) => head.length > 0);
  if (filled.length === 0) throw new Refusal(error("file.empty", {}, { file: file.name }));
  return filled.map((sheet) => withoutChessResultsLayout(sheet, ratingOf));
}

async function sheetsOf(file: OpenFile): Promise<Sheet[]> {
  if (file.isZip) return (await import("./xlsx.js")).openWorkbook(file.source);
  if (isTextCrosstable(file.opening)) return [textCrosstable(file.name, await file.wholeText(LARGEST_TEXT_CROSSTABLE))];
  return [await openCsv(file)];
}
