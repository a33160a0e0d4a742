import {
  type ChessEvent,
  createEvent,
  type Entrant,
  type EventDetails,
  entrantLabel,
  error,
  type GameFields,
  Games,
  type Problem,
  warning,
} from "../../chess/index.js";
import { isPlaceholder } from "../placeholders.js";
import { byeKind } from "./byes.js";
import { findCrosstable, withCornerTitled } from "./crosstable-layout.js";
import { readCrosstableRows } from "./crosstable-rows.js";
import { combineDetails } from "./event-columns.js";
import { eventDates } from "./event-dates.js";
import { looksLikeGrid, readGrid } from "./grid.js";
import type { Sheet } from "./sheet.js";
import { type Accounts, type CrosstableRow, type Pairing, pairSides, pointsOf } from "./sides.js";
import { readSwissRows } from "./swiss-rows.js";
import { type Reading, Table } from "./table.js";
import { readTitle } from "./title-lines.js";

type Play = Pairing & Pick<Accounts, "sides" | "byes" | "hasRounds">;

/** The event of a table with one player a row. `name` is for one that has no title. */
export async function readCrosstable(
  sheet: Sheet,
  reading: Reading,
  name: string,
  options: Partial<EventDetails>,
): Promise<ChessEvent[]> {
  const { header, results } = findCrosstable(sheet) ?? findCrosstable(withCornerTitled(sheet))!;
  const table = new Table(header, reading);
  const { file } = table;
  const report = (problem: Problem): void => table.add({ ...problem, file });
  table.warnOfUnknownColumns(results.flatMap(({ indexes }) => indexes));
  const title = readTitle(table);
  const { rows, statements } = await readCrosstableRows(table, results);
  const details = combineDetails([...title.statements, ...statements], file, report);
  const eventName = details.name ?? (options.name ? name : (title.name ?? name));

  const play = playOf(rows);
  for (const problem of play.problems.length > 0 ? play.problems : checkPoints(rows, play)) report(problem);
  const dates = eventDates(details, null, options) ?? eventDates(title.bareDates ?? {}, null, options);
  if (!dates) report(error("table.no-date", { event: eventName }, table.headerPlace));
  if (!dates || rows.length === 0 || play.problems.length > 0) return [];
  return [
    createEvent({
      system: options.system ?? (play.hasRounds ? null : "round-robin"),
      ...details,
      ...dates,
      name: eventName,
      rounds: play.hasRounds ? results.at(-1)!.number : null,
      ...withoutPlaceholders(rows, play),
      file,
      line: header.row.line,
    }),
  ];
}

/** The cells may call players by their starting number, their rank or their row. Only the right one makes all agree. */
function playOf(rows: readonly CrosstableRow[]): Play {
  const swiss = looksLikeGrid(rows) ? null : readSwissRows(rows);
  const numberings = [rows.map(({ number }) => number), rows.map(({ rank }) => rank), rows.map((_, row) => row + 1)];
  return numberings
    .filter((numbers): numbers is number[] => !numbers.includes(null))
    .map((numbers): Play => {
      const accounts = swiss ?? readGrid(rows, numbers);
      const { games, problems } = pairSides(rows, accounts, numbers);
      // A cell that can't be read leaves its other side alone, which is no second fault.
      const unpaired = problems.filter(({ code }) => accounts.problems.length === 0 || code !== "crosstable.one-sided");
      return { ...accounts, games, problems: [...accounts.problems, ...unpaired] };
    })
    .reduce((best, play) => (play.problems.length < best.problems.length ? play : best));
}

function checkPoints(rows: readonly CrosstableRow[], play: Play): Problem[] {
  const sums = pointsOf(play);
  return rows.flatMap(({ entrant, points }, row) => {
    const sum = sums[row]!;
    if (points === null || points === sum) return [];
    return warning("crosstable.points", { name: entrantLabel(entrant), stated: points, sum }, entrant);
  });
}

/** A row named BYE makes an odd field even. It is no entrant, and its games are the others' byes. */
function withoutPlaceholders(
  rows: readonly CrosstableRow[],
  play: Play,
): Pick<ChessEvent, "entrants" | "games" | "byes"> {
  const entrants: Entrant[] = [];
  const entrantOf = rows.map(({ entrant }) => (isPlaceholder(entrant.name) ? null : entrants.push(entrant) - 1));
  const games: GameFields[] = [];
  const byes = play.byes.flatMap((bye) => {
    const entrant = entrantOf[bye.entrant] ?? null;
    return entrant === null ? [] : { ...bye, entrant };
  });
  for (const game of play.games) {
    const [white, black] = [entrantOf[game.white] ?? null, entrantOf[game.black] ?? null];
    const entrant = white ?? black;
    if (white !== null && black !== null) games.push({ ...game, white, black });
    else if (entrant !== null)
      byes.push({ entrant, round: game.round ?? null, kind: byeKind(game.result, white !== null) });
  }
  return { entrants, games: Games.of(games), byes };
}
