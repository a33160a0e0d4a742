import type { Result } from "../chess/index.js";
import { glossary } from "./fold.js";

const resultInWords = glossary({
  "=": "draw, drawn, remis, patta, pareggio, ισοπαλία, ισόπαλη, תיקו, tablas, nulle",
  "1-0": "white, white wins, white won, λευκά, białe, bianco, לבן",
  "0-1": "black, black wins, black won, μαύρα, czarne, nero, שחור",
  "-/-": "double forfeit",
  "*": "unfinished, ongoing, adjourned, postponed, σε εξέλιξη, odłożona, in corso, לא הסתיים",
});

/** By White's mark and Black's, or by White's alone. `h` is a half. */
const RESULT_OF_MARKS: ReadonlyMap<string, Result> = new Map([
  ["1 0", "1-0"],
  ["1", "1-0"],
  ["0 1", "0-1"],
  ["0", "0-1"],
  ["h h", "1/2-1/2"],
  ["h", "1/2-1/2"],
  ["h 0", "1/2-0"],
  ["0 h", "0-1/2"],
  ["+ -", "+/-"],
  ["- +", "-/+"],
  ["- -", "-/-"],
  ["0 0", "-/-"],
  ["*", "*"],
]);

const AS_FORFEIT: Partial<Record<Result, Result>> = {
  "1-0": "+/-",
  "0-1": "-/+",
  "+/-": "+/-",
  "-/+": "-/+",
  "-/-": "-/-",
};

const FORFEIT_MARK = /\(?(?:forfeit|forfait|default|def|walkower|w\/o|[wv]\.?o|ff?|α\.?α|טכני)\.?\)?/g;
const PLAYED_ZEROS = /^0 ?[-–:] ?0 ?\(?(?:played|after play|penalty|p|παίχτηκε|rozegrana|giocata|שוחק)\)?$/i;
const LONGEST_RESULT = 40;

/** A text of scores in one spelling: lower case, plain hyphens, and `h` for each half point. */
export function plainScores(text: string): string {
  return text
    .replaceAll("½", "h")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‐-―−]/g, "-")
    .replace(/1[/⁄]2|0?[.,]50?/g, "h")
    .replace(/([01])[.,]00?/g, "$1");
}

/** A game's result in any of the usual spellings. A single score is White's, and a bare `0-0` a double forfeit. */
export function parseResult(text: string): Result | null {
  if (text.length > LONGEST_RESULT) return null;
  if (PLAYED_ZEROS.test(text.trim())) return "0-0";
  const inWords = /^[\p{L}\p{M}\s.]+$/u.test(text) ? resultInWords(text) : undefined;
  if (inWords) return inWords === "=" ? "1/2-1/2" : inWords;
  if (/h/i.test(text)) return null;
  const plain = plainScores(text).replace(/[\s'"]|\.$/g, "");
  const marks = plain.replace(FORFEIT_MARK, "");
  const [, white, black] =
    /^([01h])[-:/]([01h])$/.exec(marks.replaceAll("=", "h")) ?? /^([+-])[-:/]?([+-])$/.exec(marks) ?? [];
  const result = RESULT_OF_MARKS.get(white ? `${white} ${black}` : marks.replace("=", "h"));
  if (!result) return null;
  return marks === plain ? result : (AS_FORFEIT[result] ?? null);
}

/** The text that `parseResult` reads as this result. */
export function writtenResult(result: Result): string {
  return result === "0-0" ? "0-0 played" : result;
}

/** Whether the text is two zeros, with no word on whether the game was played. */
export function isBareZeros(text: string): boolean {
  return /^0 ?[-–:] ?0$/.test(text);
}

/** Spreadsheets take `1-0` for January 2000, `1/2` for a day in winter, and `1:0` for one o'clock. */
export function isResultTurnedDate(text: string): boolean {
  return /^(\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|\d{1,2}[-/. ]\p{L}{3,4}\.?|\p{L}{3,4}\.?[-/ ]\d{2}|\d{1,2}:\d{2}(:\d{2})?( ?[AP]M)?|\d{5})$/iu.test(
    text,
  );
}
