import { type Bye, error, type Problem } from "../../chess/index.js";
import { isBye } from "../placeholders.js";
import { shortened } from "./sheet.js";
import { type Accounts, BYE_OF_MARK, type Colour, type CrosstableRow, type Mark, type Side } from "./sides.js";

/** A cell's parts, whose meaning depends on the rest of the table. */
interface Parts {
  readonly opponent: number;
  readonly letter: string;
  readonly score: string;
  readonly forfeit: boolean;
}

const LETTER = "[wbsncλμלש]";

const NOTATIONS: readonly RegExp[] = [
  // 12w1, 7b½, 5w+, 12-1
  `^(?<opponent>\\d{1,4}) ?(?<letter>${LETTER}|-) ?(?<score>[10½=+-])(?<forfeit>f?)$`,
  // 12w, for a game that is still to be played
  `^(?<opponent>\\d{1,4}) ?(?<letter>${LETTER})(?<score>)$`,
  // +B7, =W3, -12, + 5N, +F4
  `^(?<score>[=+½-]) ?(?<forfeit>f?)(?<letter>${LETTER}?) ?(?<opponent>\\d{1,4})$`,
  `^(?<score>[=+½-]) ?(?<opponent>\\d{1,4}) ?(?<letter>${LETTER})$`,
  // 12+, 7=, 12:W
  "^(?<opponent>\\d{1,4})(?: ?(?=[=+½-])|: ?)(?<score>[10wdl=+½-])$",
  // W12, D3, L7, and for forfeits X12 and F7
  "^(?<score>[wdlxf]) ?(?<opponent>\\d{1,4})$",
].map((pattern) => new RegExp(pattern));

const MARKS: Readonly<Record<string, Mark>> = {
  ...{ "1": "1", w: "1", "+": "1", "0": "0", l: "0", "-": "0" },
  ...{ "½": "h", "=": "h", d: "h", x: "+", f: "-", "": "*" },
};

/** A round with no opponent, in the letters of TRF and of American tables. */
const BYE_LETTERS: Readonly<Record<string, Mark>> = { f: "1", b: "1", x: "1", h: "h", z: "0", u: "0" };

/** FIDE's abbreviations, with their scores: pairing-allocated, full-point, half-point and zero-point bye. */
const NAMED_BYES = new Map(Object.entries({ pab: "1", fpb: "1", hpb: "½", zpb: "0" }));

/** How this table writes things that others write otherwise. */
interface Style {
  /** With results in digits, a sign is a forfeit, and `-1` is a bye, not a loss to number 1. */
  readonly scoresInDigits: boolean;
  /** With results such as `7:W`, a sign is a forfeit too. */
  readonly scoresInLetters: boolean;
  /** Beside N for nero or C for czarne, B is bianco or białe. */
  readonly bIsWhite: boolean;
}

function plain(text: string): string {
  return text
    .toLowerCase()
    .replace(/[‐-―−]/g, "-")
    .replace(/1\/2|0?[.,]5/g, "½")
    .replace(/^([-+]?[01])[.,]0$/, "$1");
}

function partsOf(text: string): Parts | null {
  for (const notation of NOTATIONS) {
    const { opponent, letter = "", score, forfeit } = notation.exec(text)?.groups ?? {};
    if (score !== undefined) return { opponent: Number(opponent), letter, score, forfeit: Boolean(forfeit) };
  }
  return null;
}

/** Reads the rows of a Swiss, in which each round's cell names the opponent. */
export function readSwissRows(rows: readonly CrosstableRow[]): Accounts {
  const all = rows.flatMap(({ results }) => [...results.values()].flatMap((text) => partsOf(plain(text)) ?? []));
  const style: Style = {
    scoresInDigits: all.some(({ score, letter }) => letter !== "" && (score === "1" || score === "0")),
    scoresInLetters: rows.some(({ results }) => [...results.values()].some((text) => /: ?[wdl10]$/i.test(text))),
    bIsWhite: all.some(({ letter }) => letter === "n" || letter === "c") && !all.some(({ letter }) => letter === "w"),
  };
  const byes: Bye[] = [];
  const problems: Problem[] = [];
  const sides = rows.map(({ results, entrant }, row) =>
    [...results].flatMap(([round, text]): Side[] => {
      const cell = readCell(plain(text), style);
      if (typeof cell === "string") byes.push({ entrant: row, round, kind: BYE_OF_MARK[cell] });
      else if (cell) return [{ ...cell, slot: round, text }];
      else if (!/^[-.*\s]+$|^0?:$/.test(plain(text))) {
        problems.push(error("crosstable.bad-swiss-cell", { round, text: shortened(text) }, entrant));
      }
      return [];
    }),
  );
  return { sides, byes, hasRounds: true, problems };
}

/** A game, or only a mark for a bye. */
function readCell(text: string, style: Style): Omit<Side, "slot" | "text"> | Mark | null {
  const bye = byeOf(text, style);
  const parts = bye ? null : partsOf(text);
  if (!parts) return bye;
  const { opponent, letter, score } = parts;
  const mark = MARKS[score]!;
  if (opponent === 0) return mark;
  const isForfeit =
    parts.forfeit || ((style.scoresInDigits || style.scoresInLetters) && (score === "+" || score === "-"));
  if (isForfeit && mark === "h") return null;
  return { opponent, colour: colourOf(letter, style), mark: isForfeit ? (mark === "1" ? "+" : "-") : mark };
}

function byeOf(text: string, { scoresInDigits }: Style): Mark | null {
  const letter = /^([fbxhzu])[-\s]*$/.exec(text)?.[1];
  if (letter) return BYE_LETTERS[letter]!;
  const alone = /^:([wdl10=+-])$/.exec(text)?.[1];
  if (alone) return MARKS[alone]!;
  const score = (scoresInDigits ? /^[- ]{0,4}([10½=+])$/ : /^([0½=+])$/).exec(text)?.[1];
  if (score) return MARKS[score]!;
  const [, before = "", word = "", after = ""] = /^([10½=+-]?) ?(\p{L}[\p{L} ]*)\(?([10½=+-]?)\)?$/u.exec(text) ?? [];
  const named = NAMED_BYES.get(word.trim());
  return named || (word !== "" && isBye(word)) ? (MARKS[before || after || named || "1"] ?? null) : null;
}

function colourOf(letter: string, { bIsWhite }: Style): Colour | null {
  if (letter === "" || letter === "-") return null;
  return "wλל".includes(letter) || (letter === "b" && bIsWhite) ? "white" : "black";
}
