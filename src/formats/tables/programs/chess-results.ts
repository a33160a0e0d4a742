import { type Cells, isBlank, type RowRewriter, rewritten, type Sheet } from "../sheet.js";
import { asTheirTitles, isBoardsHeader, isPairingsHeader, pairingsRewriter } from "./chess-results-pairings.js";

/** Whose rating is a player's own, in a list that has both FIDE's and a federation's. */
export type RatingOf = "fide" | "federation";

const SIGNATURE = /chess.results.{1,12}chess.results|tnr\d+\.aspx|server: chess.results/i;
const PRINTED_AT = /\d\d\.\d\d\.\d{4} \d\d:\d\d:\d\d/;
const NUMBERING = /^(No|SNo|Rk|Bo|Nr|Rg|Br)\.$/;
const ONLY_THEIRS = /^(Rtg[IN]|Club\/City)$/;

/** Tie-breaks, rating calculations and groups. Some have titles that mean other things to us. */
const OF_NO_USE = /^(TB ?\d+|Wtg ?\d+|Rp|n|w|we|w-we|K|\w+\+\/-|Typ|Gr|PGN)$/;
const STANDINGS = /^(No|SNo|Rk|Bo|Nr|Rg|Br|Pts|Pkt)\.?$/;
const SPELLINGS: Readonly<Record<string, string>> = {
  "Club/City": "club",
  "Verein/Ort": "club",
  Land: "federation",
  "Rg.": "rank",
};

/**
 * A download from Chess-Results as a table of ours: a crosstable, a table of games, or a register. Any other sheet
 * is given back as it is.
 */
export function withoutChessResultsLayout(sheet: Sheet, ratingOf: RatingOf): Sheet {
  const { cells: found = [], line = 0 } = sheet.head.find(({ cells }) => isHeader(cells)) ?? {};
  const margin = found.findIndex((cell) => !isBlank(cell));
  const header = asTheirTitles(found.slice(margin));
  const signatures = sheet.head.filter(({ cells }) => isSignature(cells));
  const isAlike =
    (NUMBERING.test(header[0] ?? "") && header[1] === "") || header.some((title) => ONLY_THEIRS.test(title));
  const hasGames = isPairingsHeader(header) || isBoardsHeader(header);
  const isTheirs =
    signatures.length > 0 || isBoardsHeader(header) || (isAlike && (!hasGames || header.includes("Name")));
  if (!isTheirs) return sheet;
  const banner = signatures.find((signature) => signature.line < line)?.line ?? 0;
  const bare = rewritten(sheet, () => (cells, at) => (at < banner ? null : withoutFrame(cells.slice(margin))));
  const rewriter = hasGames ? () => pairingsRewriter(sheet.file) : () => playersRewriter(ratingOf);
  return { ...rewritten(bare, rewriter), download: { coloursKnown: !isBoardsHeader(header) } };
}

function isHeader(cells: Cells): boolean {
  return cells.filter((cell) => !isBlank(cell)).length > 2;
}

function isSignature(cells: Cells): boolean {
  return !isHeader(cells) && cells.some((cell) => SIGNATURE.test(cell));
}

/** Leaves out the site's own lines, and makes `Federation : Greece ( GRE )` a code. */
function withoutFrame(cells: Cells): Cells | null {
  if (isHeader(cells)) return cells;
  if (isSignature(cells) || cells.some((cell) => PRINTED_AT.test(cell))) return null;
  return cells.map((cell) => cell.replace(/:[^:()]{1,60}\( ([A-Z]{3}) \)\s*$/, ": $1"));
}

function playersRewriter(ratingOf: RatingOf): RowRewriter {
  let header: Cells | undefined;
  return (cells) => {
    if (header === undefined) {
      if (!isHeader(cells)) return cells;
      header = asTheirTitles(cells);
      return titlesOf(header, ratingOf);
    }
    // Under the table stands a key to its tie-breaks.
    if (/^\D/.test(cells[0]!) && cells.slice(1).every(isBlank)) return null;
    const id = header.indexOf("ID");
    return /^\s*0(\.0+)?\s*$/.test(cells[id] ?? "") ? cells.with(id, "") : cells;
  };
}

function titlesOf(titles: Cells, ratingOf: RatingOf): Cells {
  // A team's list of players has their scores under the rounds' numbers, but not their opponents.
  const hasResults = !/^(Bo|Br)\.$/.test(titles[0]!) && titles.some((title) => /^\d/.test(title));
  const preferred = ratingOf === "federation" ? ["RtgN", "Rtg", "RtgI"] : ["RtgI", "Rtg", "RtgN"];
  const rating = preferred.find((title) => titles.includes(title));
  return titles.map((title, index) => {
    if (title === rating) return "rating";
    if (title === "RtgI") return "fide_rating";
    if (title === "RtgN" && hasResults) return "national_rating";
    if (title === "" && titles[index + 1] === "Name") return "title";
    const isUnused = preferred.includes(title) || OF_NO_USE.test(title);
    if (isUnused || (!hasResults && (STANDINGS.test(title) || /^\d/.test(title)))) return "";
    return Object.hasOwn(SPELLINGS, title) ? SPELLINGS[title]! : title;
  });
}
