// How each type of a member's field is read, so that a file, a form and an option are written alike.
import {
  BLANK_FIELDS,
  CHOICES,
  type Checked,
  columnOf,
  error,
  type FieldType,
  type FieldTypes,
  HIGHEST_RATING,
  isEmailAddress,
  MEMBER_FIELDS,
  type MemberField,
  type MemberValues,
  message,
  type Problem,
  parseTitle,
  specOf,
} from "../../chess/index.js";
import { glossary } from "../fold.js";
import * as cells from "./cells.js";
import { type CellType, Fault, optional } from "./cells.js";
import { FileDates } from "./file-dates.js";
import { tidy } from "./sheet.js";
import { faultAt } from "./table.js";

/** The fields that a register's file can hold. */
export const FILE_FIELDS = MEMBER_FIELDS.filter((field) => specOf(field).type !== "remark");

/** Other programs' files use these headings for other things, such as "Dr". Such a cell is left out, with a warning. */
export const MAY_BE_FOREIGN: readonly FieldType[] = ["title", "email", "history"];

/** `1.500` is fifteen hundred, as in any other rating. */
const decimalRating: CellType<number> = (text, dates) => {
  const whole = cells.rating(text, dates);
  if (!(whole instanceof Fault) || !/^\d{3,4}[.,]\d+$/.test(text)) return whole;
  const value = Number(text.replace(",", "."));
  return value <= HIGHEST_RATING ? value : whole;
};

const histories = glossary({ "all-wins": "", "all-losses": "", mixed: "" });

function noneOf(choices: readonly string[]): Fault {
  return new Fault(message("cell.not-a-choice", { choices }));
}

/** One address, with nothing that could add a recipient or a header. */

const CELL_TYPES: { readonly [Type in FieldType]: CellType<FieldTypes[Type]> } = {
  name: cells.anyText,
  spellings: (text) => text.split(/ ?[;|] ?/).filter(Boolean),
  text: cells.optionalText,
  remark: cells.anyText,
  federation: cells.upperCase,
  "fide-id": cells.fideIdentifier,
  email: optional((text) => (isEmailAddress(text) ? text : new Fault(message("cell.not-an-email")))),
  sex: cells.sex,
  birth: cells.birth,
  "first-day": cells.dayOrYearsFirst,
  "last-day": cells.dayOrYearsLast,
  "yes-no": cells.yesNo,
  rating: cells.rating,
  "decimal-rating": decimalRating,
  count: cells.count,
  factor: (text, dates) => cells.count(text, dates) || null,
  title: optional((text) => parseTitle(text) ?? noneOf(CHOICES.title)),
  status: cells.status,
  history: optional((text) => histories(text) ?? noneOf(CHOICES.history)),
};

export function cellTypeOf(field: MemberField): CellType<unknown> {
  return CELL_TYPES[specOf(field).type];
}

/** The fields that were typed into a form or an option, by their columns' names. An empty text clears its field. */
export function readMemberCells(texts: Readonly<Record<string, string>>): Checked<Partial<MemberValues>> {
  const problems: Problem[] = [];
  const fields: Record<string, unknown> = {};
  for (const field of MEMBER_FIELDS) {
    const column = columnOf(field);
    if (!Object.hasOwn(texts, column)) continue;
    if (specOf(field).type === "remark") {
      fields[field] = texts[column]!.trim() || null;
      continue;
    }
    const text = tidy(texts[column]!);
    const value = cells.readCell(text, cellTypeOf(field), new FileDates());
    if (value instanceof Fault) problems.push(faultAt(value, { column, text }, {}));
    else fields[field] = value ?? BLANK_FIELDS[field];
  }
  if (fields.name === "") problems.push(error("office.needs-name"));
  return { value: fields, problems };
}
