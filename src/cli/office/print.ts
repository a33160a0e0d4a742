import { type Day, formatDay, type Message, snakeCase } from "../../chess/index.js";
import type { Table } from "../../formats/index.js";
import type { Words } from "../../messages/index.js";
import type { Context } from "../context.js";
import type { OutputOptions } from "../options.js";
import { deliver, formatOf, privately } from "../output/destination.js";
import { printable, type TextCell, textTable } from "../output/text-table.js";

/** The keys under which a number is a day. */
const DAYS = new Set(
  "announced appealsUntil asItGoes closes date day due end filed from lastList left licensedUntil list opening published received registered reported start toPublish toRevise".split(
    " ",
  ),
);
/** Their keys are data, such as the names of settings or pools. */
const RECORDS = new Set(["settings", "columns", "openings", "figures"]);
/** Numbers that mean something only inside the office. */
const INTERNAL = new Set(["key", "values"]);

/** The office's data as scripts get it: keys in snake case, days as `YYYY-MM-DD`, and messages in words too. */
export function toJson(value: unknown, words: Words, key = ""): unknown {
  if (typeof value === "number" && DAYS.has(key)) return formatDay(value as Day);
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map((item) => toJson(item, words, key));
  const entries = Object.entries(value);
  if (RECORDS.has(key)) return Object.fromEntries(entries.map(([name, item]) => [name, toJson(item, words)]));
  const json = Object.fromEntries(
    entries.filter(([name]) => !INTERNAL.has(name)).map(([name, item]) => [snakeCase(name), toJson(item, words, name)]),
  );
  if (!("code" in value)) return json;
  const { code, values } = value as Message;
  return { ...json, message: words.text(key === "excluded" ? `reason.${code}` : code, values) };
}

/** Prints the data if JSON was asked for, and otherwise has `inWords` print it. */
export function respond(context: Context, { format }: OutputOptions, data: unknown, inWords: () => void): void {
  if (format === "json") context.printJson(toJson(data, context.words));
  else inWords();
}

export function printTable(
  { io, words }: Context,
  columns: readonly string[],
  rows: readonly (readonly TextCell[])[],
  indent = "",
): void {
  if (rows.length > 0)
    io.out(
      textTable(
        columns.map((column) => words.column(column)),
        rows,
        indent,
      ),
    );
}

/** One field a line, leaving out the empty ones. */
export function printFields({ io, words }: Context, fields: Readonly<Record<string, TextCell>>): void {
  for (const [name, value] of Object.entries(fields)) {
    if (value != null && value !== "") io.out(printable(`${words.column(name)}: ${value}\n`));
  }
}

export function printIndented({ io, words }: Context, what: Message, depth = 1): void {
  io.out(printable(`${"  ".repeat(depth)}${words.say(what)}\n`));
}

export function sayAll(words: Words, messages: readonly Message[], separator = "; "): string {
  return messages.map((what) => words.say(what)).join(separator);
}

/** A table in any of the formats, to `--output` or standard output. The office's tables are private. */
export async function deliverTable(context: Context, asked: OutputOptions, table: Table): Promise<void> {
  const options = privately(asked);
  const { columns } = table;
  const rows = [...table.rows];
  const format = formatOf(options);
  if (format === "table")
    return deliver(
      context,
      options,
      textTable(
        columns.map((column) => context.words.column(column)),
        rows,
      ),
    );
  if (format === "json") {
    const objects = rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]])));
    return deliver(context, options, `${JSON.stringify(objects, null, 2)}\n`);
  }
  const { writeCsv, writeXlsx } = await import("../../formats/index.js");
  return deliver(context, options, format === "csv" ? writeCsv({ columns, rows }) : await writeXlsx({ columns, rows }));
}
