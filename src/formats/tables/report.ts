import { type Checked, type ChessEvent, type EventDetails, error, type Problem } from "../../chess/index.js";
import { readCrosstable } from "./crosstable.js";
import { readGames } from "./games.js";
import { findHeader } from "./header.js";
import { GAMES, type Kind, sheetsOfKind } from "./kinds.js";
import type { Sheet } from "./sheet.js";
import { withSideColumns } from "./side-columns.js";
import { readChecked, Table } from "./table.js";

/** The events in a file's tables of games and crosstables. */
export function readReportSheets(
  file: string,
  sheets: readonly Sheet[],
  options: Partial<EventDetails>,
): Promise<Checked<ChessEvent[]>> {
  return readChecked(file, async (reading) => {
    const chosen = sheetsOfKind(sheets, ["games", "crosstable"], reading.problems, (found, firstRow) =>
      sheets.some(({ download }) => download)
        ? error("report.download-has-no-games", {}, { file })
        : notAReport(file, found, firstRow),
    );
    const events: ChessEvent[][] = [];
    for (const { sheet, kind } of chosen) {
      const name = [options.name ?? stemOf(file), chosen.length > 1 && sheet.name].filter(Boolean).join(" ");
      if (kind === "crosstable") events.push(await readCrosstable(sheet, reading, name, options));
      else events.push(await readGames(new Table(withSideColumns(findHeader(sheet, GAMES)!), reading), name, options));
    }
    return events.flat();
  });
}

function notAReport(file: string, found: Kind | null, firstRow: string): Problem {
  if (found === "register") return error("report.is-register", {}, { file });
  if (found === "decisions") return error("report.is-decisions", {}, { file });
  return error("report.unknown-format", { firstRow }, { file });
}

function stemOf(file: string): string {
  return file
    .split(/[/\\]/)
    .at(-1)!
    .replace(/(?<=.)\.\w{1,5}$/, "");
}
