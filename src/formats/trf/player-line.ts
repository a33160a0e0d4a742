import { tidy } from "../report-fields.js";
import { LOST_LETTER } from "../text.js";
import { fit, right } from "./columns.js";
import { FIRST_ROUND_COLUMN, ROUND_WIDTH } from "./records.js";

/** What a player's line says of one round. */
export interface Cell {
  /** A starting rank; 0 for none. */
  readonly opponent: number;
  /** In lower case, and empty if blank, as is the result. */
  readonly colour: string;
  readonly result: string;
}

/** A player's line cut into its fields, none of them checked yet. */
export interface PlayerLine {
  readonly rank: number;
  readonly sex: string;
  readonly title: string;
  readonly name: string;
  readonly rating: string;
  readonly federation: string;
  readonly id: string;
  readonly born: string;
  readonly points: string;
  /** The final rank. */
  readonly place: string;
  readonly cells: readonly Cell[];
  /** False if the columns were lost, and the fields were told apart by their order. */
  readonly inColumns: boolean;
}

const NAME_START = 14;
export const NAME_WIDTH = 33;
const NAME_END = NAME_START + NAME_WIDTH;
const DECIMAL_POINT = 82;
const LONGEST_HEAD = 240;

/** From the name's end to the first round: rating, federation, id, birth, points and final rank. */
const MIDDLE = /^ (.{4}) (.{3}) (.{11}) (.{10}) (.{4})[ \d]([ \d=.-]{4}) {2}/;
/** The same with nothing odd in any field, which is the proof that a line out of place has been put back right. */
const PLAIN_MIDDLE = /^ [ \d]{4} [ A-Za-z]{3} {1,12}\w{0,11} [ \d./-]{10} [ \d.,]{4} /;
const CELL = /^ *(\d*) * (.) (.) {2}$/;

/** Reads a `001` record, or a national one, which has the same columns. Null if its fields can't be found. */
export function splitPlayerLine(text: string): PlayerLine | null {
  if (!/^.{3} (?=[ \d]{4}( |$)) {0,3}\d/.test(text)) return byOrder(text);
  const shift = shiftsOf(text).find((shift) => PLAIN_MIDDLE.test(afterName(text, shift)) && byColumns(text, shift));
  return byColumns(text, shift ?? 0) ?? byOrder(text);
}

/**
 * How far the fields after the name may be from their columns: a long name pushes them right, and
 * padding by bytes pulls them left. The points' decimal mark shows where they are.
 */
function shiftsOf(text: string): number[] {
  const head = text.slice(0, LONGEST_HEAD);
  const marked = [...head.matchAll(/(?<=\d)[.,]\d(?= |$)/g)].map(({ index }) => index - DECIMAL_POINT);
  if (marked.includes(0)) return [];
  // What is left of a letter that was cut at the column's end took one byte.
  const byBytes = head.length - Buffer.byteLength(head.replaceAll(LOST_LETTER, "?"));
  const overflow = /^.{47}\S*(?: [^\s\d]\S*)*/.exec(head)?.[0].length ?? NAME_END;
  // A letter takes three bytes at most, so a padded name keeps a third of its columns.
  return [...marked, 0, byBytes, overflow - NAME_END].filter((shift) => shift >= -(NAME_WIDTH * 2) / 3);
}

function afterName(text: string, shift: number): string {
  return text.slice(NAME_END + shift).padEnd(FIRST_ROUND_COLUMN - NAME_END);
}

function byColumns(text: string, shift: number): PlayerLine | null {
  const name = text.slice(NAME_START, NAME_END + shift);
  const rest = afterName(text, shift);
  const middle = MIDDLE.exec(rest);
  if (!middle || (text[NAME_START - 1] ?? " ") !== " ") return null;
  // Among the name's columns, a number after blanks or a score is a later field.
  if (/ {2}\d| \d{1,2}[.,]\d +\d+ /.test(name) && text[DECIMAL_POINT] !== ".") return null;
  const cells = cellsByColumns(rest.slice(middle[0].length));
  if (!cells) return null;
  const [, rating = "", federation = "", id = "", born = "", points = "", place = ""] = middle.map((field) =>
    field.trim(),
  );
  const [rank, sex, title] = [Number(text.slice(4, 8)), text.slice(9, 10).trim(), text.slice(10, 13).trim()];
  return { rank, sex, title, name: tidy(name), rating, federation, id, born, points, place, cells, inColumns: true };
}

function cellsByColumns(text: string): Cell[] | null {
  const cells: Cell[] = [];
  for (let at = 0; at < text.length; at += ROUND_WIDTH) {
    const match = CELL.exec(text.slice(at, at + ROUND_WIDTH).padEnd(ROUND_WIDTH));
    if (!match) return null;
    cells.push(cellOf(match[1]!, match[2]!, match[3]!));
  }
  return cells;
}

/** For a line that is in its columns up to a round, what stands in that round's place. */
export function strayTextOf(text: string): { round: number; text: string } | null {
  if (!byColumns(text.slice(0, FIRST_ROUND_COLUMN), 0)) return null;
  for (let at = FIRST_ROUND_COLUMN, round = 1; at < text.length; at += ROUND_WIDTH, round++) {
    const cell = text.slice(at, at + ROUND_WIDTH);
    if (!cellsByColumns(cell)) return { round, text: tidy(text.slice(at, at + 2 * ROUND_WIDTH)) };
  }
  return null;
}

function cellOf(opponent: string, colour: string, result: string): Cell {
  return { opponent: Number(opponent), colour: colour.trim().toLowerCase(), result: result.trim().toLowerCase() };
}

const ORDERED_HEAD =
  /^.{3} (\d{1,4}) (?:([mwfMWF]) )?(?:([wW]?[gmfc]|W?[GIFC]M) )?(\D.*?)(?: (0|\d{3,4}))?(?: ([A-Z]{3})(?= \d|(?<=\d ...)))?(?: (0|\d{5,11}))?(?: (\d{4}(?:[./-]\d\d[./-]\d\d)?|\d\d[./-]\d\d[./-]\d{4}))? (\d{1,3}[.,]\d)(?: (\d{1,4})(?= \d|$))?(?= \d|$)/;

/** For a line whose blanks became tabs or were squeezed. A blank round leaves no trace, so the games must confirm it. */
function byOrder(text: string): PlayerLine | null {
  const words = tidy(text);
  const head = ORDERED_HEAD.exec(words.slice(0, LONGEST_HEAD));
  if (!head) return null;
  const rounds = words.slice(head[0].length).match(/\S+/g) ?? [];
  const cells: Cell[] = [];
  for (let at = 0; at < rounds.length; at += 3) {
    const [opponent = "", colour = "", result = ""] = rounds.slice(at, at + 3);
    if (!/^\d{1,4}$/.test(opponent) || !/^[wb-]$/i.test(colour) || result.length !== 1) return null;
    cells.push(cellOf(opponent, colour, result));
  }
  const [, rank, sex = "", title = "", name = "", rating = "", federation = "", id = "", born = "", points = ""] = head;
  if (/ \d/.test(name)) return null;
  return {
    rank: Number(rank),
    sex,
    title,
    name,
    rating,
    federation,
    id,
    born,
    points,
    place: head[10] ?? "",
    cells,
    inColumns: false,
  };
}

/** Columns 1 to 79, which national records share. */
export function headColumns(code: string, line: Omit<PlayerLine, "points" | "place" | "cells" | "inColumns">): string {
  const { rank, sex, title, name, rating, federation, id, born } = line;
  const person = [fit(sex, 1) + right(title, 3), fit(name, NAME_WIDTH), right(rating, 4), fit(federation, 3)];
  return [code, right(rank, 4), ...person, right(id, 11), fit(born, 10)].join(" ");
}
