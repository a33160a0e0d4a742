import {
  type Checked,
  type Day,
  type EventDetails,
  error,
  formatDay,
  type Problem,
  type TimeControl,
} from "../../chess/index.js";
import { formatTimeControl } from "../time-control.js";
import * as cells from "./cells.js";
import { FileDates } from "./file-dates.js";
import { tidy } from "./sheet.js";
import { type Column, faultAt, type Table } from "./table.js";
import { EVENT_COLUMNS, type EventColumn, eventTitles } from "./titles.js";

/** What some rows say of their event. What they leave out is absent, not null. */
export type Details = { -readonly [Field in keyof EventDetails]?: NonNullable<EventDetails[Field]> };

type FieldAndType = { [Field in keyof Details]-?: [Field, cells.CellType<Details[Field]>] }[keyof Details];

export const EVENT_FIELDS: Readonly<Record<EventColumn, FieldAndType>> = {
  event: ["name", cells.anyText],
  start: ["start", cells.day],
  end: ["end", cells.day],
  reported: ["reported", cells.day],
  announced: ["announced", cells.day],
  time_control: ["timeControl", cells.timeControl],
  system: ["system", cells.system],
  abroad: ["abroad", cells.yesNo],
  recorded: ["recorded", cells.yesNo],
  class: ["class", cells.optionalText],
  type: ["type", cells.identifier],
  witness: ["witness", cells.optionalText],
  previous_edition: ["previousEdition", cells.optionalText],
  city: ["city", cells.optionalText],
  federation: ["federation", cells.upperCase],
  arbiter: ["arbiter", cells.optionalText],
  deputies: ["deputies", cells.optionalText],
};

/** Reads what the current row says of its event, in these columns. */
export function detailsColumn<Name extends string>(
  table: Table<Name | EventColumn>,
  names: readonly EventColumn[],
): { read(): Details } {
  const columns = names.map((name): [string, Column<unknown>] => {
    const [field, type] = EVENT_FIELDS[name];
    return [field, table.repeatingColumn<unknown>(name, type)];
  });
  return {
    read(): Details {
      const details: Record<string, unknown> = {};
      for (const [field, column] of columns) {
        const value = column.read();
        if (value !== null) details[field] = value;
      }
      return details;
    },
  };
}

/** One of an event's details, from its text. */
export function readDetail(column: EventColumn, text: string, dates: FileDates): Details | cells.Fault {
  const [field, type] = EVENT_FIELDS[column];
  const value = cells.readCell<unknown>(text, type, dates);
  if (value instanceof cells.Fault) return value;
  return value === null ? {} : { [field]: value };
}

export interface Statement {
  readonly details: Details;
  readonly line: number;
}

/** All that several rows say of one event. Rows that contradict each other are reported. */
export function combineDetails(
  statements: readonly Statement[],
  file: string,
  report: (problem: Problem) => void,
): Details {
  if (statements.length === 1) return statements[0]!.details;
  const combined: Record<string, unknown> = {};
  for (const column of EVENT_COLUMNS) {
    const [field] = EVENT_FIELDS[column];
    const first = statements.find(({ details }) => details[field] !== undefined);
    if (!first) continue;
    const value = first.details[field]!;
    combined[field] = value;
    const other = statements.find(({ details }) => details[field] !== undefined && !isSame(details[field], value));
    if (!other) continue;
    const values = { column, text: shown(other.details[field]!), firstText: shown(value), firstLine: `${first.line}` };
    report(error("games.rows-disagree", values, { file, line: other.line }));
  }
  return combined;
}

type Detail = string | number | boolean | TimeControl;

function isSame(a: Detail, b: Detail): boolean {
  if (typeof a === "object" && typeof b === "object")
    return formatTimeControl(a, "seconds") === formatTimeControl(b, "seconds");
  return a === b || (typeof a === "string" && typeof b === "string" && a.toLowerCase() === b.toLowerCase());
}

function shown(value: Detail): string {
  if (typeof value === "object") return value.text;
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "number" ? formatDay(value as Day) : value;
}

/** Reads the assignments of `--event NAME=VALUE`. */
export function parseEventOptions(assignments: readonly string[]): Checked<Partial<EventDetails>> {
  const value: Details = {};
  const problems: Problem[] = [];
  for (const assignment of assignments) {
    const [, name = "", text = ""] = /^([^=]+)= ?(.+)$/.exec(tidy(assignment)) ?? [];
    const column = name.trim().toLowerCase() === "name" ? "event" : eventTitles(name);
    if (!column) {
      problems.push(error("event-option.unknown", { assignment, names: EVENT_COLUMNS }));
      continue;
    }
    const detail = readDetail(column, text, new FileDates());
    if (detail instanceof cells.Fault) problems.push(faultAt(detail, { column: `--event ${name}`, text }, {}));
    else Object.assign(value, detail);
  }
  return { value, problems };
}
