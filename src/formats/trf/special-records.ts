// Acceleration, forbidden pairs and points given by hand.
import {
  error,
  type KeptApart,
  type PairingTerms,
  type Problem,
  type Scoring,
  type StatedAcceleration,
  type StatedPoints,
} from "../../chess/index.js";
import { MOST_TRF_ROUNDS } from "../limits.js";
import type { TrfRecord, TrfRecords } from "./records.js";

export const OUTCOME_LETTERS: Readonly<Record<string, keyof Scoring>> = {
  W: "win",
  D: "draw",
  L: "loss",
  F: "full",
  H: "half",
  Z: "zero",
  "+": "forfeitWin",
  "-": "forfeitLoss",
};

/** A number on a line, with the column where it ends. That tells which field it is, where others may be blank. */
export interface Figure {
  readonly value: number;
  readonly end: number;
}

/** Null if the line has anything else from that column on. */
export function figuresOf({ text }: TrfRecord, from = 3): Figure[] | null {
  const figures = [...text.slice(from).matchAll(/\S+/g)].map(({ 0: word, index }) => ({
    value: /^[+-]?\d*[.,]?\d+$/.test(word) ? Number(word.replace(",", ".")) : Number.NaN,
    end: from + index + word.length,
  }));
  return figures.some(({ value }) => Number.isNaN(value)) ? null : figures;
}

export function wholeNumbersOf(record: TrfRecord, from?: number): number[] | null {
  const numbers = figuresOf(record, from)?.map(({ value }) => value);
  return numbers?.every((value) => Number.isInteger(value) && value >= 0) ? numbers : null;
}

const CODE_WITH_POINTS = /\b([A-Z]{1,3}) ?=? ?(\d{0,3}[.,]?\d{1,2})(?!\d)/g;

/** Of a text such as `W 3.0 D 1.0`. Null if it has anything else. */
export function pointsByCode(text: string): [code: string, points: number][] | null {
  const upper = text.toUpperCase();
  if (/[^\s,;]/.test(upper.replace(CODE_WITH_POINTS, ""))) return null;
  return Array.from(upper.matchAll(CODE_WITH_POINTS), ([, code, points]) => [code!, Number(points!.replace(",", "."))]);
}

export function isRound(round: number | undefined): round is number {
  return round !== undefined && Number.isInteger(round) && round >= 1 && round <= MOST_TRF_ROUNDS;
}

/** Reads each record of a code, and notes a fault for each that `read` makes nothing of. */
export type EachRecord = <Item>(code: string, read: (record: TrfRecord) => Item | readonly Item[] | null) => Item[];

export function eachRecordOf(records: TrfRecords, faults: Problem[]): EachRecord {
  return (code, read) =>
    records.all(code).flatMap((record) => {
      const items = record.value === "" ? [] : read(record);
      if (items === null) faults.push(error("trf.unreadable-record", { record: code }, { line: record.line }));
      return items ?? [];
    });
}

/** `isKnown` says whether a number is that of a player or a team. */
export function readSpecialRecords(
  each: EachRecord,
  isKnown: (number: number) => boolean,
): Pick<PairingTerms, "acceleration" | "keptApart" | "pointsByHand"> {
  const apart = ([first, last, ...keys]: readonly number[]): KeptApart | null =>
    isRound(first) && last! >= first && keys.length > 1 && keys.every(isKnown)
      ? { keys, rounds: [first, last!] }
      : null;
  return {
    acceleration: [...each("XXA", (record) => accelerationOfPlayer(record, isKnown)), ...each("250", acceleration)],
    keptApart: [
      ...each("XXP", (record) => apart([1, MOST_TRF_ROUNDS, ...(wholeNumbersOf(record) ?? [])])),
      ...each("260", (record) => apart(wholeNumbersOf(record) ?? [])),
    ],
    pointsByHand: each("299", (record) => pointsByHand(record, isKnown)),
  };
}

function acceleration(record: TrfRecord): StatedAcceleration | null {
  const figures = figuresOf(record) ?? [];
  const [first = 0, last = 0, from = 0, to = 0] = figures.splice(-4).map(({ value }) => value);
  if (![1, 2].includes(figures.length) || !isRound(first) || last < first || to < from) return null;
  const [match, game] = figures.length === 1 && figures[0]!.end > 8 ? [undefined, figures[0]] : figures;
  return { matchPoints: match?.value ?? 0, points: game?.value ?? 0, rounds: [first, last], numbers: [from, to] };
}

/** Each round has five columns, and may be blank. */
function accelerationOfPlayer(record: TrfRecord, isKnown: (number: number) => boolean): StatedAcceleration[] | null {
  const [player, ...figures] = figuresOf(record) ?? [];
  if (!player || !isKnown(player.value)) return null;
  const inColumns = player.end === 8 && figures.every(({ end }) => end % 5 === 3);
  return figures.flatMap(({ value: points, end }, index) => {
    const round = inColumns ? (end - 8) / 5 : index + 1;
    return points === 0
      ? []
      : { points, matchPoints: 0, rounds: [round, round], numbers: [player.value, player.value] };
  });
}

function pointsByHand(record: TrfRecord, isKnown: (number: number) => boolean): StatedPoints | null {
  const letter = record.text.charAt(4).trim().toUpperCase();
  const outcome = OUTCOME_LETTERS[letter] ?? null;
  const figures = figuresOf(record, 5) ?? [];
  const within = (from: number, to: number): number[] =>
    figures.filter(({ end }) => end >= from && end <= to).map(({ value }) => value);
  const fields = [within(0, 12), within(13, 18), within(19, 23)] as const;
  const [[matchPoints = null], [points = null], [round = 0]] = fields;
  const numbers = within(24, Infinity).filter((number) => number !== 0);
  const isSound =
    fields.every(({ length }) => length <= 1) &&
    (outcome !== null || (letter === "" && numbers.length > 0)) &&
    (round === 0 || isRound(round)) &&
    fields[0].length + fields[1].length > 0 &&
    numbers.every(isKnown);
  return isSound ? { outcome, matchPoints, points, round: round || null, numbers } : null;
}
