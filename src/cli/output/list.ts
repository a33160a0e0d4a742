import { jsonInPieces, LazyArray } from "../../analysis/json-by-lines.js";
import { type Day, formatDay, type Problem } from "../../chess/index.js";
import { writeCsv, writeXlsx } from "../../formats/index.js";
import { problemJson, rowJson } from "../../json/index.js";
import type { Words } from "../../messages/index.js";
import { listTable } from "../../messages/list.js";
import {
  type RatingRow,
  type Rulebook,
  reasonMessage,
  type SettingTexts,
  type UncountedGame,
} from "../../rating/index.js";
import { withoutNotes } from "../context.js";
import type { Format } from "../options.js";
import type { Printed } from "./destination.js";
import { type TextCell, textTableInPieces } from "./text-table.js";

type TitledRow = RatingRow & { readonly title?: string | null | undefined };

export interface PrintedList {
  readonly rulebook: Pick<Rulebook, "id" | "title" | "columns" | "unratedMark">;
  readonly date: Day;
  readonly settings: SettingTexts;
  /** A table shows titles before the names. */
  readonly rows: readonly TitledRow[];
  /** Only JSON asks for them. */
  uncounted(): readonly Pick<
    UncountedGame,
    "eventName" | "round" | "player" | "opponentName" | "opponentId" | "reason"
  >[];
  readonly warnings: readonly Problem[];
  /** More lines under a table's heading. */
  readonly remarks?: readonly string[];
  /** More keys for JSON. */
  readonly extra?: Readonly<Record<string, unknown>>;
}

export async function renderList(list: PrintedList, format: Format, words: Words): Promise<Printed> {
  if (format === "json") return listJson(list, words);
  if (format === "table") return listText(list, words);
  const table = { ...listTable(list.rulebook, list.rows), title: formatDay(list.date) };
  return format === "csv" ? writeCsv(table) : writeXlsx(table);
}

function listJson(list: PrintedList, words: Words): Iterable<string> {
  const messages = new Map<string, string>();
  const uncounted = new LazyArray(
    list.uncounted(),
    ({ eventName, round, player, opponentName, opponentId, reason }) => {
      const { code, article, values } = reason;
      const key = code + JSON.stringify(values);
      if (!messages.has(key)) messages.set(key, words.say(reasonMessage(reason)));
      return {
        event: eventName,
        round,
        player,
        opponent: opponentName,
        opponent_id: opponentId,
        reason: code,
        article,
        message: messages.get(key),
      };
    },
  );
  return jsonInPieces({
    rules: list.rulebook.id,
    date: formatDay(list.date),
    ...list.extra,
    settings: list.settings,
    players: new LazyArray(list.rows, rowJson),
    uncounted,
    warnings: withoutNotes(list.warnings).map((problem) => problemJson(problem, words)),
  });
}

export function titledName(name: string, title: string | null | undefined): string {
  return title ? `${title} ${name}` : name;
}

function* listText({ rulebook, date, rows, remarks = [] }: PrintedList, words: Words): Generator<string> {
  const hasCategories = rows.some(({ category }) => category !== null);
  const own = rulebook.columns ?? [];
  const header = [
    "rank",
    "id",
    "name",
    "rating",
    "previous",
    "change",
    "games",
    "status",
    ...(hasCategories ? ["category"] : []),
    ...own,
  ];
  const statuses = new Map<string, string>();
  let rank = 0;
  const cellsOf = (row: TitledRow, index: number): TextCell[] => {
    if (row.rating !== rows[index - 1]?.rating) rank = index + 1;
    if (!statuses.has(row.status)) statuses.set(row.status, words.text(`status.${row.status}`));
    const cells: TextCell[] = [
      row.rating === null ? null : rank,
      row.id,
      titledName(row.name, row.title),
      row.rating ?? rulebook.unratedMark ?? "-",
      row.previous,
      row.change !== null && row.change > 0 ? `+${row.change}` : row.change,
      row.games,
      statuses.get(row.status),
    ];
    if (hasCategories) cells.push(row.category);
    for (const column of own) cells.push(row.columns[column]);
    return cells;
  };
  const heading = words.text("list.heading", { title: rulebook.title, date: formatDay(date) });
  yield `${[heading, ...remarks].join("\n")}\n\n`;
  yield* textTableInPieces(
    header.map((column) => words.column(column)),
    rows,
    cellsOf,
  );
}
