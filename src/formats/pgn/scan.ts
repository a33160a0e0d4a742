import { error } from "../../chess/index.js";
import type { ProblemList } from "../problems.js";

/** A game's text, boiled down to what rating needs. Its moves are counted, and never checked. */
export interface PgnGame {
  /** By name in lower case. */
  readonly tags: Map<string, PgnTag>;
  readonly line: number;
  /** The half moves of the main line. */
  plies: number;
  /** Equal for games with the same moves. */
  movesHash: number;
  /** The result that closes the moves, as written. */
  ending: string | null;
  /** The start of a comment that no move follows. Some apps put the result there. */
  closingComment: string;
  /** Whether a tag or a comment of it is refused already. */
  broken: boolean;
}

export interface PgnTag {
  readonly value: string;
  readonly line: number;
}

/** The second form takes quotes that were not escaped, as in `90'+30"`. */
const TAG = /\[[ \t]{0,9}(\w{1,60})[ \t]{0,9}["“](?:((?:[^"\\\r\n]|\\.){0,2000})"|([^\r\n]{0,2000}?)["”])[ \t]{0,9}\]/y;
const TAG_START = /\[[ \t]{0,9}(?:[A-Za-z]\w{0,60}[ \t]{0,9}(?:["“]|$)|$)/y;
const REST_OF_LINE = /[^\r\n]*/y;
/** A comment that runs into the next game's tags was never closed. */
const COMMENT_END = /\}|(?<=[\r\n])\[Event "[^\r\n]{0,300}[\r\n]{1,4}\[/g;
const WORD = /[^\s{}()[\];]+/y;
/** A square in Latin or Greek letters, castling, or the four digits of correspondence chess. */
const MOVE = /[a-hα-θ][1-8]|[O0Ο]-[O0Ο]|(?<=^|\.)[1-8]{4,5}$/;
const ENDING = /^(?:\d+\.+)?(1[-–:]0|0[-–:]1|(?:1\/2|½)[-–](?:1\/2|½|0)|0[-–](?:1\/2|½)|1\/2|\*)$/;

/** In a list with no moves, only the return of one of these shows that the next game has begun. */
const ROSTER = new Set(["event", "site", "date", "round", "white", "black", "result"]);

const LONGEST_ENDING = 12;
const LINE_FEED = 10;
const RETURN = 13;
const SPACE = 32;

/** The games of a PGN, one by one. Text before the first tag, and after a game's result, is passed over. */
export function* scanGames(text: string, problems: ProblemList): Generator<PgnGame> {
  const cursor = new Cursor(text);
  let game: PgnGame | null = null;
  let depth = 0;
  while (cursor.skipBlanks() && !problems.isFull) {
    const char = text[cursor.at]!;
    if (char === "[" && (cursor.sees(TAG_START) || (game && !hasMovetext(game)))) {
      const { line } = cursor;
      const tag = cursor.take(TAG);
      const name = tag?.[1]?.toLowerCase() ?? "";
      if (game && (hasMovetext(game) || (ROSTER.has(name) && game.tags.has(name) && game.tags.has("white")))) {
        yield game;
        game = null;
      }
      game ??= { tags: new Map(), line, plies: 0, movesHash: 0, ending: null, closingComment: "", broken: false };
      depth = 0;
      if (tag) game.tags.set(name, { value: tag[2]?.replace(/\\(["\\])/g, "$1") ?? tag[3]!, line });
      else refuseTag(game, cursor, problems);
    } else if (char === ";" || char === "%") cursor.take(REST_OF_LINE);
    else if (char === "{") skipComment(game, cursor, problems);
    else {
      const word = cursor.take(WORD)?.[0];
      if (word === undefined) cursor.at++;
      if (char === "(") depth++;
      if (char === ")" && depth > 0) depth--;
      if (word && game?.ending === null && depth === 0) addWord(game, word);
    }
  }
  if (game) yield game;
}

export function hasMovetext({ plies, ending }: PgnGame): boolean {
  return plies > 0 || ending !== null;
}

function addWord(game: PgnGame, word: string): void {
  const move = MOVE.exec(word)?.[0];
  if (move === undefined) {
    game.ending = ENDING.exec(word)?.[1] ?? null;
    return;
  }
  game.plies++;
  game.closingComment = "";
  game.movesHash = (Math.imul(game.movesHash, 1_000_003) + move.charCodeAt(0) * 64 + move.charCodeAt(1)) | 0;
}

function refuseTag(game: PgnGame, cursor: Cursor, problems: ProblemList): void {
  const text = cursor.take(REST_OF_LINE)![0].slice(0, 60);
  const { line } = cursor;
  problems.add(cursor.skipBlanks() ? error("pgn.unreadable-tag", { text }) : error("pgn.cut-in-tags"), line);
  game.broken = true;
}

function skipComment(game: PgnGame | null, cursor: Cursor, problems: ProblemList): void {
  const { line, at: start } = cursor;
  COMMENT_END.lastIndex = cursor.at;
  const end = COMMENT_END.exec(cursor.text);
  cursor.moveTo(end?.index ?? cursor.text.length);
  if (end?.[0] === "}") {
    if (game) game.closingComment = cursor.text.slice(start + 1, Math.min(end.index, start + LONGEST_ENDING)).trim();
    return;
  }
  problems.add(error("pgn.open-comment"), line);
  if (game) game.broken = true;
}

class Cursor {
  at = 0;
  line = 1;

  constructor(readonly text: string) {}

  /** False at the end of the text. */
  skipBlanks(): boolean {
    while (this.text.charCodeAt(this.at) <= SPACE) this.step();
    return this.at < this.text.length;
  }

  moveTo(end: number): void {
    while (this.at < end) this.step();
  }

  sees(sticky: RegExp): boolean {
    sticky.lastIndex = this.at;
    return sticky.test(this.text);
  }

  /** For patterns that stay within a line. */
  take(sticky: RegExp): RegExpExecArray | null {
    sticky.lastIndex = this.at;
    const match = sticky.exec(this.text);
    if (match) this.at = sticky.lastIndex;
    return match;
  }

  private step(): void {
    const code = this.text.charCodeAt(this.at++);
    if (code === LINE_FEED || (code === RETURN && this.text.charCodeAt(this.at) !== LINE_FEED)) this.line++;
  }
}
