import { error } from "../../../chess/index.js";
import { glossary } from "../../fold.js";
import { type Cells, isBlank, type RowRewriter, tidy } from "../sheet.js";
import { gameTitles, registerTitles, roundTitles } from "../titles.js";

const SIDE_COLUMNS = ["", "_rating", "_id", "_fide_id", "_team"];
const COLUMNS = [
  ...["round", "date", "board", "result", "rated"],
  ...["white", "black"].flatMap((side) => SIDE_COLUMNS.map((column) => side + column)),
];

const ROUND_LINE = /^(?:(\p{L}+)\.? ?(\d{1,3})\b|(\d{1,3})\. ?(\p{L}+))/u;
const ROUND_DATE = /\d{4}\/\d\d\/\d\d|\d\d\.\d\d\.\d{4}/;
const FOREIGN_ROUND = /^(runde|ronda|ronde)$/i;
const EMPTY_BOARD = /^(no player|not (paired|occupied)|brett nicht besetzt|nicht ausgelost)$/i;

/** Where one side's cells are in a row. An index is -1 for a column that the download lacks. */
interface Side {
  readonly name: number;
  readonly rating: number;
  readonly id: number;
  readonly fideId: number;
  readonly number: number;
  readonly team: string;
}

interface Layout {
  readonly result: number;
  readonly sides: readonly [Side, Side];
}

const theirTitles = glossary(
  Object.fromEntries(
    "No. SNo. Rk. Bo. Pts. Name ID Rtg RtgI RtgN Club/City Typ Gr Rp".split(" ").map((title) => [title, ""]),
  ),
);

/** A header's titles as the site spells them, however they were retyped. */
export function asTheirTitles(cells: Cells): Cells {
  return cells.map(tidy).map((title) => (title.includes("+/-") ? title : (theirTitles(title) ?? title)));
}

function isNameTitle(title: string): boolean {
  return (
    registerTitles(title) === "name" ||
    /^(white|black)$/.test(gameTitles(title) ?? "") ||
    /^(Weiß|Schwarz)$/.test(title)
  );
}

function resultIndex(titles: Cells): number {
  return titles.findIndex((title) => gameTitles(title) === "result" || title === "Ergebnis");
}

/** `Bo. | White | Result | Black`, with either side's details. Older downloads title both sides `Name`. */
export function isPairingsHeader(titles: Cells): boolean {
  const result = resultIndex(titles);
  return result > 0 && titles.slice(0, result).some(isNameTitle) && titles.slice(result).some(isNameTitle);
}

/** `Bo. | 1 | Harbour Club | Rtg | - | 2 | Hill Club | Rtg | 2 : 2`, above each match's boards. */
export function isBoardsHeader(titles: Cells): boolean {
  return /^(Bo|Br)\.$/.test(titles[0] ?? "") && titles.indexOf("-") > 2 && /^\d+$/.test(titles[1] ?? "");
}

function layoutOf(header: Cells): Layout {
  const isOfTeams = isBoardsHeader(header);
  const middle = isOfTeams ? header.indexOf("-") : resultIndex(header);
  const sideOf = (from: number, to: number): Side => {
    const find = (test: (title: string) => boolean): number =>
      header.findIndex((title, index) => index >= from && index < to && test(title));
    const name = isOfTeams ? header.findIndex((title, index) => index > from && title !== "") : find(isNameTitle);
    const [rating = -1] = [/^RtgI$/, /^(Rtg|Elo)$/, /^RtgN$/]
      .map((pattern) => find((title) => pattern.test(title)))
      .filter((index) => index >= 0);
    return {
      name,
      rating,
      id: find((title) => title === "ID"),
      fideId: find((title) => registerTitles(title) === "fide_id"),
      number: find((title) => /^(S?No|S?Nr)\.?$/i.test(title)),
      team: isOfTeams ? (header[name] ?? "") : "",
    };
  };
  const result = isOfTeams ? header.findLastIndex((title) => title !== "" && title !== "PGN") : middle;
  return { result, sides: [sideOf(1, middle), sideOf(middle + 1, header.length)] };
}

/** Makes a table of games of a round's pairings, or of all rounds', or of the boards of team matches. */
export function pairingsRewriter(file: string): RowRewriter {
  let layout: Layout | undefined;
  let [round, date, board] = ["", "", 0];
  const numbers = new Map<string, string>();
  return (row, line, problems) => {
    const cells = row.map(tidy);
    if (cells.slice(1).every(isBlank) && !/^\d+\W\d|^\d+[,;\t|]/.test(cells[0]!)) {
      const [, before, first, last, after] = ROUND_LINE.exec(cells[0]!) ?? [];
      const word = before ?? after ?? "";
      if (!roundTitles(word) && !FOREIGN_ROUND.test(word)) return layout ? null : row;
      [round, date] = [first ?? last!, ROUND_DATE.exec(cells[0]!)?.[0] ?? ""];
      return null;
    }
    const titles = asTheirTitles(cells);
    if (isBoardsHeader(titles) || isPairingsHeader(titles)) {
      const isFirst = layout === undefined;
      [layout, board] = [layoutOf(titles), 0];
      return isFirst ? COLUMNS : null;
    }
    if (!layout) return row;
    const cell = (index: number): string => cells[index] ?? "";
    const sides = layout.sides.flatMap(({ name: at, rating, id, fideId, number, team }) => {
      // A star marks a player who has a fixed board.
      const name = EMPTY_BOARD.test(cell(at)) ? "BYE" : cell(at).replace(/ ?\*\)$/, "");
      if (/^[1-9]/.test(cell(number))) {
        if (!numbers.has(name)) numbers.set(name, cell(number));
        const isNamesake = numbers.get(name) !== cell(number) && !cell(id) && !cell(fideId);
        if (isNamesake) problems?.add(error("games.namesakes", { name }, { file, line }));
      }
      return [name || (team && "BYE"), cell(rating), cell(id).replace(/^0$/, ""), cell(fideId), team];
    });
    board++;
    if (sides[0] === "BYE" && sides[SIDE_COLUMNS.length] === "BYE") return null;
    const result = cell(layout.result);
    const isUnrated = /^[01½]U ?- ?[01½]U$/.test(result);
    const written = isUnrated ? result.replaceAll("U", "") : result.replace(/^-?$/, "*");
    return [round, date, layout.sides[0].team ? String(board) : "", written, isUnrated ? "no" : "", ...sides];
  };
}
