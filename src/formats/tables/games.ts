import { type ChessEvent, createEvent, type Day, type EventDetails, error, type Problem } from "../../chess/index.js";
import { combineDetails } from "./event-columns.js";
import { eventDates, spanOf } from "./event-dates.js";
import { readGameRows } from "./game-rows.js";
import { draftEvents } from "./grouping.js";
import { PlayBuilder } from "./play.js";
import type { Table } from "./table.js";
import { readTitle } from "./title-lines.js";
import type { GameColumn } from "./titles.js";

/** The events of a table with one game a row. `fileName` is for those that it doesn't name. */
export async function readGames(
  table: Table<GameColumn>,
  fileName: string,
  options: Partial<EventDetails>,
): Promise<ChessEvent[]> {
  table.warnOfUnknownColumns();
  const sides = (["white", "black"] as const).filter(
    (side) => !table.has(`${side}_id`) && !table.has(`${side}_fide_id`),
  );
  if (!table.require(...sides, "result")) return [];

  const { file } = table;
  const report = (problem: Problem): void => table.add(problem);
  const title = table.header.sheet.download && readTitle(table);
  const stated = title && combineDetails(title.statements, file, report);
  const name = (options.name ? null : title?.name) ?? fileName;
  const gameRows = await readGameRows(table);
  const { games, people } = gameRows;
  const dateOf = (row: number): Day | null => games.date(row);
  const isGame = (row: number): boolean =>
    [games.white(row), games.black(row)].every((person) => people.all[person]!.role === "player");
  // A date that was refused is not also missing.
  const wasRefused = table.reading.problems.hasErrors;
  const builder = new PlayBuilder(gameRows, file, report);
  const events: ChessEvent[] = [];
  for (const draft of draftEvents(gameRows, { file, name, options, report, isOneEvent: title !== undefined })) {
    const { rows } = draft;
    const details = stated ? { ...stated, ...draft.details } : draft.details;
    if (rows.length === 0) continue;
    const line = games.line(rows[0]!);
    const dates = eventDates(details, spanOf(rows, dateOf), options);
    const play = builder.build(rows, dates?.start ?? 0);
    const rounds = rows.reduce((last, row) => Math.max(last, games.round(row) ?? 0), 0) || null;
    const parts = draft.parts
      ?.map(({ reported, rows }) => {
        const end = details.end ?? spanOf(rows, dateOf)?.last ?? reported ?? dates?.end;
        return { reported, end: end!, games: rows.filter(isGame).length };
      })
      .filter(({ games }) => games > 0);
    if (dates)
      events.push(
        createEvent(Object.assign({ file, line, rounds, parts }, details, { name: draft.name }, dates, play)),
      );
    else if (!wasRefused) report(error("table.no-date", { event: draft.name }, { file, line }));
  }
  return events;
}
