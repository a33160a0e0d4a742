// What is told of lists and appeals, the same in a terminal and on a page but for the way that days are written.
import type { Day, Message } from "../chess/index.js";
import type { Words } from "./index.js";

type DayText = (day: Day) => string;

interface Notice {
  readonly kind: string;
  readonly date: Day;
  readonly first: Day;
  readonly last: Day;
  readonly cause: readonly Message[];
}

export function noticeText({ kind, date, first, last, cause }: Notice, words: Words, dayText: DayText): string {
  const values = { date: dayText(date), first: first === last ? "same" : dayText(first), last: dayText(last) };
  return words.sayAll([{ code: `list.notice.${kind}`, values }, ...cause], " ");
}

export function retractionText(
  { lists, inForce }: { readonly lists: readonly Day[]; readonly inForce: Day | null },
  words: Words,
  dayText: DayText,
): string {
  const span = { count: lists.length, first: dayText(lists[0]!), last: dayText(lists.at(-1)!) };
  return words.text("list.retraction", { ...span, left: inForce === null ? "none" : dayText(inForce) });
}

interface Correction {
  readonly edition: number | null;
  readonly date: Day;
  readonly before: number | null;
  readonly rating: number | null;
}

function valuesOf({ edition, date, before, rating }: Correction, dayText: DayText): Record<string, string> {
  const ratings = { before: String(before ?? "–"), rating: String(rating ?? "–") };
  return { edition: String(edition ?? "none"), date: dayText(date), ...ratings };
}

export function correctionText(correction: Correction, words: Words, dayText: DayText): string {
  return words.text("appeals.correction", valuesOf(correction, dayText));
}

/** Of a revision that may be an appeal's correction. */
export function movedText(moved: Correction, words: Words, dayText: DayText): string {
  return words.text("appeals.moved", valuesOf(moved, dayText));
}
