import type { Message } from "../../chess/index.js";
import type { Table } from "../../formats/index.js";
import { type DayPath, recordJson } from "../../json/index.js";
import type { Context } from "../context.js";
import type { OutputOptions } from "../options.js";
import { deliver, formatOf, privately } from "../output/destination.js";
import { printable, type TextCell, textTable } from "../output/text-table.js";

/** The compiler accepts a record's paths only if they are those of all its days, and names any that is missing. */
type AllDays<Data, Given> = unknown extends Data
  ? never
  : [Exclude<DayPath<Data>, Given>] extends [never]
    ? unknown
    : { readonly missing: Exclude<DayPath<Data>, Given> };

/** Prints the data if JSON was asked for, and otherwise has `inWords` print it. */
export function respond<Data, const Given extends DayPath<Data> = never>(
  context: Context,
  { format }: OutputOptions,
  data: Data & NoInfer<AllDays<Data, Given>>,
  inWords: () => void,
  days: readonly Given[] = [],
): void {
  if (format === "json") context.printJson(recordJson(data, context.words, days as readonly string[]));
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
