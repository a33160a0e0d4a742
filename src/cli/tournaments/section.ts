import type { Message } from "../../chess/index.js";
import type { Context } from "../context.js";
import { printable, type TextCell, textTable } from "../output/text-table.js";

/** A table under its title; nothing if it has no rows. */
export function printSection(
  { io, words }: Context,
  title: Message | string,
  header: string[] | null,
  rows: TextCell[][],
): void {
  if (rows.length === 0) return;
  io.out(`\n${printable(typeof title === "string" ? title : words.say(title))}\n${textTable(header, rows)}`);
}
