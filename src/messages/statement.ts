import { type Day, formatDay, type Message } from "../chess/index.js";
import type { Words } from "./index.js";

interface Line {
  readonly date: Day;
  readonly kind: string;
  readonly what: Message;
  readonly cents: number;
  readonly balance: number;
  readonly currency: string;
}

/** A club's statement for a file. Sums are numbers, so that a spreadsheet can add them. */
export function statementTable(
  lines: readonly Line[],
  words: Words,
): { columns: string[]; rows: (string | number)[][] } {
  const forFile = words.withDates(formatDay);
  return {
    columns: ["date", "kind", "what", "amount", "balance", "currency"],
    rows: lines.map(({ date, kind, what, cents, balance, currency }) => {
      return [formatDay(date), kind, forFile.say(what), cents / 100, balance / 100, currency];
    }),
  };
}
