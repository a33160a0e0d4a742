// An open's options as arbiters type them, into a form or a command. Each throws a Refusal for what it can't read.
import { createScoring, error, Refusal, type Scoring, type Span, USUAL_SCORING } from "../../chess/index.js";
import { sidesOf } from "../checks.js";
import { type Contest, MOST_ROUNDS, type PlayerKey } from "../model.js";

/** Such as `-1`, `0,5` or `1½`. It is NaN for anything else, which the steps refuse. */
export function parsePoints(text: string): number {
  const figure = text
    .trim()
    .replace("−", "-")
    .replace(/½|1\/2/, ".5")
    .replace(",", ".");
  return /^[+-]?\d*\.?\d+$/.test(figure) ? Number(figure) : Number.NaN;
}

/** A win, a draw and a loss, as in `3-1-0`, and then the pairing-allocated bye if that is not a win. Null for no text. */
export function parseScoring(text: string): Scoring | null {
  if (text.trim() === "") return null;
  const figures = text
    .trim()
    .replaceAll("1/2-", "½-")
    .split(/\s*[-–/:;]\s*|,?\s+/)
    .map(parsePoints);
  const [win = 0, draw = 0, loss = 0, pairing = win] = figures;
  if (![3, 4].includes(figures.length)) throw new Refusal(error("tournament.bad-scoring"));
  return { ...createScoring(win, draw, loss), pairing };
}

export function scoringText({ win, draw, loss, pairing }: Scoring = USUAL_SCORING): string {
  return [win, draw, loss, ...(pairing === win ? [] : [pairing])].join("-");
}

function spanOf(text: string): Span | null {
  const [, first, last = first] = /^(\d{1,4})(?:-(\d{1,4}))?$/.exec(text) ?? [];
  return first && Number(first) <= Number(last) ? [Number(first), Number(last)] : null;
}

const tightened = (text: string): string => text.trim().replace(/\s*[-–]\s*/g, "-");

/** Such as `3` or `1-3`. No text is every round. */
export function parseRounds(text: string): Span {
  const span = text.trim() === "" ? ([1, MOST_ROUNDS] as const) : spanOf(tightened(text));
  if (!span) throw new Refusal(error("tournament.bad-rounds"));
  return span;
}

/** The players or teams with these pairing numbers, such as `3, 17` or `1-20`. */
export function keysOfNumbers(contest: Contest, text: string): PlayerKey[] {
  const sides = sidesOf(contest);
  if (sides.length === 0) throw new Refusal(error("tournament.too-few-players"));
  const spans = (tightened(text).match(/[^\s,;]+/g) ?? [""]).map(spanOf);
  if (spans.some((span) => !span || span[0] < 1 || span[1] > sides.length)) {
    throw new Refusal(error("opens.bad-numbers", { count: sides.length }));
  }
  return sides.flatMap(({ key }, index) =>
    spans.some((span) => span![0] <= index + 1 && index < span![1]) ? key : [],
  );
}
