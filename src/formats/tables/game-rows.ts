import {
  CELLS_PER_GAME,
  doubled,
  error,
  Games,
  isForfeit,
  type Result,
  warning,
  writeGame,
} from "../../chess/index.js";
import { isBye } from "../placeholders.js";
import { isBareZeros } from "../results.js";
import * as cells from "./cells.js";
import type { RowOptions } from "./data-rows.js";
import { addToRuns, type Heading, Headings } from "./headings.js";
import { type NamedSide, People, sideReaders } from "./people.js";
import { RoundHeadings } from "./round-headings.js";
import type { Table } from "./table.js";
import type { GameColumn } from "./titles.js";

/** A table's rows, packed, before they are sorted into events. */
export interface GameRows {
  /** Here White and Black are indexes into `people`, and either may be a bye. */
  readonly games: Games;
  readonly people: People;
  readonly headings: readonly Heading[];
  /** White's and Black's, by row, where the table names teams. */
  readonly teams: readonly (readonly [string | null, string | null])[];
}

const FIRST_CAPACITY = 1024;

/** `score` is one number for the game, `zeros` a bare `0-0`, and `bye` that word in the place of a result. */
interface Outcome {
  readonly result: Result;
  readonly form: "pair" | "score" | "zeros" | "bye";
}

const outcome: cells.CellType<Outcome> = (text, dates) => {
  const result = cells.result(text, dates);
  if (isBareZeros(text)) return { result: "-/-", form: "zeros" };
  if (!(result instanceof cells.Fault)) return result && { result, form: /^[\d.,½]+$/.test(text) ? "score" : "pair" };
  return /\p{L}/u.test(text) && isBye(text) ? { result: "*", form: "bye" } : result;
};

export async function readGameRows(table: Table<GameColumn>): Promise<GameRows> {
  const people = new People();
  const headings = new Headings(table);
  const [readWhite, readBlack] = sideReaders(table, people);
  const dates = table.repeatingColumn("date", cells.day);
  const rounds = table.repeatingColumn("round", cells.round);
  const outcomes = table.repeatingColumn("result", outcome);
  const whiteRatings = table.repeatingColumn("white_rating", cells.rating);
  const blackRatings = table.repeatingColumn("black_rating", cells.rating);
  const rated = table.repeatingColumn("rated", cells.yesNo);
  const boards = table.repeatingColumn("board", cells.board);
  const whiteTeams = table.repeatingColumn("white_team", cells.optionalText);
  const blackTeams = table.repeatingColumn("black_team", cells.optionalText);
  const hasTeams = table.has("white_team") || table.has("black_team");
  const coloursKnown = table.header.sheet.download?.coloursKnown ?? true;
  const teams: [string | null, string | null][] = [];
  let packed = new Int32Array(FIRST_CAPACITY * CELLS_PER_GAME);
  let count = 0;
  let scores = 0;
  let endsInLoneOne = false;
  const roundHeadings = new RoundHeadings(table);
  const rowOptions: RowOptions = {
    leastCells: Math.max(...(["white", "black", "result"] as const).map((name) => table.indexOf(name))) + 1,
    unmistakable: table.indexOf("result"),
    takeSubheading: (text) => roundHeadings.take(text),
  };

  await table.forEachRow(() => {
    const date = dates.read();
    const heading = headings.current(date);
    const white = readWhite();
    const black = readBlack();
    const outcome = outcomes.read();
    const game = {
      white: white.index,
      black: black.index,
      result: outcome?.result ?? "*",
      round: rounds.read() ?? roundHeadings.round,
      board: boards.read(),
      date,
      whiteRating: whiteRatings.read(),
      blackRating: blackRatings.read(),
      rated: rated.read() ?? true,
      coloursKnown,
      line: table.line,
    };
    if (table.faulty) return;
    if (white.role === "player" && black.role === "player" && outcome && outcome.form !== "bye") {
      if (outcome.form === "score") scores++;
      if (outcome.form === "zeros") table.add(warning("games.bare-zeros", {}, table.place));
      endsInLoneOne = outcome.form === "score" && scores === 1 && outcome.result === "1-0";
    } else {
      const result = resultOfBye(table, white, black, outcome);
      if (result === null) return;
      game.result = result;
    }
    if (packed.length === count * CELLS_PER_GAME) packed = doubled(packed);
    writeGame(packed, count, game);
    if (hasTeams) teams.push([whiteTeams.read(), blackTeams.read()]);
    addToRuns(heading.runs, count++);
  }, rowOptions);

  const games = new Games(packed, 0, count);
  // A file cut within its last `1/2-1/2` would otherwise end in a win.
  if (endsInLoneOne && count > 1 && table.indexOf("result") === table.header.titles.length - 1) {
    table.add(error("games.result-cut-short", {}, { file: table.file, line: games.line(count - 1) }));
  }
  return {
    games,
    people,
    headings: headings.all(),
    teams,
  };
}

/** For a row that isn't a game of two players: its result if it is a bye, with `*` for no score. Else null. */
function resultOfBye(
  table: Table<GameColumn>,
  white: NamedSide,
  black: NamedSide,
  outcome: Outcome | null,
): Result | null {
  const [player, other] = white.role === "player" ? [white, black] : [black, white];
  // A row may hold nothing but its event's own columns.
  if (white.role === "empty" && black.role === "empty" && !outcome) return null;
  if (other.role === "player") {
    table.add(error("games.no-result", {}, table.place));
  } else if (player.role === "unknown" || other.role === "unknown") {
    table.add(warning("games.unknown-player", {}, table.place));
  } else if (player.role !== "player" || (other.role === "empty" && !saysUnplayed(outcome))) {
    table.add(error("games.no-player", { side: black.role === "player" ? "white" : "black" }, table.place));
  } else {
    return outcome?.result ?? "*";
  }
  return null;
}

function saysUnplayed(outcome: Outcome | null): boolean {
  return outcome !== null && (outcome.form === "bye" || isForfeit(outcome.result));
}
