import type { TimeControl, TimeControlStage } from "../chess/index.js";
import { type BareNumbers, type Term, termsOf } from "./time-control-terms.js";
import { SECONDS_IN, type Token, tokensOf } from "./time-control-words.js";

const LONGEST_TEXT = 400;
const ENCODED_STAGE = /^(?:([1-9]\d{0,2})\/)?(\d{1,9})(?:\+(\d{1,7}))?$/;

const WHITE_THEN_BLACK =
  /^(?:w|white|λευκ[αά]|bia[łl]e|bianco|לבן)[\s:=]*(\d.*?)[\s,;/–-]*(?:(?:and|vs?\.?) )?(?<!\p{L})(?:b|black|μα[υύ]ρα|czarne|nero|שחור)[\s:=]*(\d.*)$/iu;

/** Null for a text that is not a time control, or that could be two different ones. */
export function parseTimeControl(text: string, bareNumbers: BareNumbers): TimeControl | null {
  const written = text.trim();
  if (written.length > LONGEST_TEXT) return null;
  const [, white = written, black] = WHITE_THEN_BLACK.exec(written.replace(/^armageddon[\s:,]*/i, "")) ?? [];
  const bare = /^W[\d/+:]+-B[\d/+:]*\d{3}/.test(written) ? "seconds" : bareNumbers;
  const stages = stagesOf(white, bare);
  const blackStages = black === undefined ? stages : stagesOf(black, bare);
  if (!stages || !blackStages) return null;
  const areEqual = JSON.stringify(stages) === JSON.stringify(blackStages);
  return areEqual ? { text: written, stages } : { text: written, stages, blackStages };
}

function stagesOf(text: string, bareNumbers: BareNumbers): TimeControlStage[] | null {
  const isEncoded = bareNumbers === "seconds" && /^[\d\s/+:]+$/.test(text) && !/^\d:\d\d(?!\d)/.test(text);
  const stages = isEncoded ? encodedStages(text) : writtenStages(tokensOf(text), bareNumbers);
  return stages?.some(({ seconds, increment }) => seconds + increment > 0) ? stages : null;
}

/** In seconds, the notation of PGN and TRF26; otherwise as an arbiter writes it. Both read back the same. */
export function formatTimeControl({ stages, blackStages }: TimeControl, bareNumbers: BareNumbers): string {
  const inWords = bareNumbers === "minutes";
  const write = (side: readonly TimeControlStage[]): string =>
    inWords ? side.map(writeStage).join(", ") : side.map(encodeStage).join(":");
  if (!blackStages) return write(stages);
  return inWords ? `White ${write(stages)}; Black ${write(blackStages)}` : `W${write(stages)}-B${write(blackStages)}`;
}

function encodeStage({ moves, seconds, increment }: TimeControlStage): string {
  return `${moves ? `${moves}/` : ""}${seconds}${increment ? `+${increment}` : ""}`;
}

function writeStage({ moves, seconds, increment }: TimeControlStage): string {
  const added = increment > 0 && increment % SECONDS_IN.day === 0 ? writeTime(increment) : `${increment} sec`;
  return `${moves ? `${moves} moves in ` : ""}${writeTime(seconds)} + ${added} per move`;
}

function writeTime(seconds: number): string {
  if (seconds > 0 && seconds % SECONDS_IN.day === 0) return `${seconds / SECONDS_IN.day} days`;
  return seconds % 6 === 0 ? `${seconds / SECONDS_IN.minute} min` : `${seconds} sec`;
}

function encodedStages(text: string): TimeControlStage[] | null {
  const stages: TimeControlStage[] = [];
  for (const part of text.replace(/\s*([/+:])\s*/g, "$1").split(":")) {
    const [, moves, seconds, increment = 0] = ENCODED_STAGE.exec(part) ?? [];
    if (seconds === undefined || stages.at(-1)?.moves === null) return null;
    stages.push({ moves: moves ? Number(moves) : null, seconds: Number(seconds), increment: Number(increment) });
  }
  return stages;
}

function writtenStages(tokens: readonly Token[], bareNumbers: BareNumbers): TimeControlStage[] | null {
  const terms = termsOf(tokens, bareNumbers);
  if (terms === null) return null;
  const times = terms.filter(({ kind }) => kind === "time");
  const lengths = stageLengths(terms, times.length);
  if (lengths === null || isDoubtfulPair(terms, times)) return null;
  const inFiguresOnly = tokens.every((token) => typeof token === "number" || /^(over|plus|then)$/.test(token));
  const increments = stageIncrements(terms, lengths, inFiguresOnly && tokens.includes("then"));
  if (increments === null) return null;
  return times.map(({ value }, index) => ({
    moves: lengths.moves[index] ?? null,
    seconds: Math.round(value),
    increment: increments[index] ?? 0,
  }));
}

interface Lengths {
  readonly stages: number;
  readonly moves: readonly number[];
  /** The move after which the increment begins, if the text says. */
  readonly incrementAfter: number | null;
}

function stageLengths(terms: readonly Term[], stages: number): Lengths | null {
  const moves: number[] = [];
  let unmeasured = stages - 1 - terms.filter(({ kind }) => kind === "moves").length;
  let incrementAfter: number | null = null;
  for (const [at, { kind, value }] of terms.entries()) {
    const played = moves.reduce((sum, length) => sum + length, 0);
    if (kind === "moves") moves.push(value);
    if (kind !== "mark") continue;
    if (value > 0 && unmeasured-- > 0) moves.push(value - played);
    else if (value === 0 || terms[at - 1]?.kind === "increment") incrementAfter = value;
    else if (value !== played) return null;
  }
  const fits = stages > 0 && moves.length >= stages - 1 && moves.length <= stages;
  return fits && moves.every((length) => Number.isInteger(length) && length > 0)
    ? { stages, moves, incrementAfter }
    : null;
}

/** `25/10` is as often minutes and seconds as moves and minutes, and `40/2` counts hours. */
function isDoubtfulPair(terms: readonly Term[], times: readonly Term[]): boolean {
  const moves = terms.find(({ implied }) => implied)?.value;
  const seconds = times[0]!.value;
  if (moves === undefined || seconds >= SECONDS_IN.day) return false;
  if (seconds < moves * SECONDS_IN.minute) return true;
  if (times.length > 1) return false;
  // In `40/120+60` the last number is a second stage, more likely than an increment.
  const longIncrement = terms.some(({ kind, value }) => kind === "increment" && value > 30);
  return longIncrement || moves < 35 || (moves !== 40 && seconds < 2 * moves * SECONDS_IN.minute);
}

/** One increment in a sentence is for the whole game. In `40/120, 15+30` it is its own stage's. */
function stageIncrements(terms: readonly Term[], lengths: Lengths, byStage: boolean): number[] | null {
  const increments: number[] = [];
  let stage = -1;
  for (const { kind, value } of terms) {
    if (kind === "time") stage++;
    if (kind !== "increment") continue;
    if (increments[Math.max(stage, 0)] !== undefined) return null;
    increments[Math.max(stage, 0)] = value;
  }
  const [only, ...others] = increments.filter((increment) => increment !== undefined);
  if (only === undefined || others.length > 0 || byStage) return increments;
  const starts = [0];
  for (const length of lengths.moves.slice(0, lengths.stages - 1)) starts.push(starts.at(-1)! + length);
  const after = lengths.incrementAfter ?? 0;
  return starts.includes(after) ? starts.map((start) => (start >= after ? only : 0)) : null;
}
