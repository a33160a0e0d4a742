// Which member each row of a register's file is, and what it says of them.
import {
  createEntrant,
  error,
  MEMBER_FIELDS,
  type MemberField,
  type Player,
  type Problem,
  warning,
} from "../../chess/index.js";
import type { RegisterTable } from "../../formats/index.js";
import { isAnotherPerson, listCandidates } from "../../identity/index.js";
import { type Marks, markOf } from "../erasure/marks.js";
import type { MemberFields } from "./amend.js";
import type { MemberRecord } from "./records.js";
import type { Register } from "./register.js";
import type { Wish } from "./update.js";

export interface RowOptions {
  /** The file's name, for messages. */
  readonly file?: string | undefined;
  /** A blank cell clears its field. Otherwise it says nothing. */
  readonly clearBlanks?: boolean | undefined;
  /** The ids of members whose rows look like someone else's, and are theirs all the same. */
  readonly samePerson?: readonly string[] | undefined;
  /** The ids of those whose rows look like someone else's, and are to be left out. */
  readonly leaveOut?: readonly string[] | undefined;
}

/** A row that would make a member another person. Private. */
export interface RowDoubt {
  readonly id: string;
  /** Each with what tells the two apart. */
  readonly member: string;
  readonly row: string;
  readonly line: number | null;
  readonly isAnswered: boolean;
}

/** Even where blanks clear, a member keeps their name, their other spellings and their day of joining. */
const NEVER_CLEARED: readonly MemberField[] = ["name", "aliases", "registered"];

function fieldsOf(
  row: Player,
  record: MemberRecord | undefined,
  table: RegisterTable,
  options: RowOptions,
): MemberFields {
  const fields: Record<string, unknown> = {};
  for (const field of MEMBER_FIELDS) {
    if (!table.columns.has(field)) continue;
    const value = row[field];
    const isBlank =
      table.blanks?.get(field)?.has(row) ??
      (value === null || value === "" || (field === "aliases" && row.aliases.length === 0));
    if (!record || !isBlank || (options.clearBlanks && !NEVER_CLEARED.includes(field))) fields[field] = value;
  }
  if (record && fields.aliases) fields.aliases = [...new Set([...record.aliases, ...row.aliases])];
  // A rating list has only the year of a birth whose day the register knows.
  if (row.born !== null && record?.born?.startsWith(`${row.born}-`)) delete fields.born;
  return fields;
}

/** By id; a row that has only a name goes by that, and only when it is sure. */
function findRow(register: Register, row: Player, file: string | undefined): MemberRecord | Problem | undefined {
  const record = register.recordWithId(row.id);
  if (record || register.records.length === 0) return record;
  const isNameOnly = row.id === row.name;
  const match = register.matcher.match(createEntrant(isNameOnly ? { ...row, id: null } : { id: row.id }));
  if (match.kind === "player") {
    const found = register.record(register.people[match.index]!.key);
    // A spreadsheet may have dropped the id's leading zeros.
    return isNameOnly || found.id.replace(/^0+/, "") === row.id.replace(/^0+/, "") ? found : undefined;
  }
  if (match.kind === "guest" || !isNameOnly) return undefined;
  const candidates = listCandidates(match.candidates, register.people);
  return error("office.import-which-player", { player: row.name, candidates }, { file, line: row.line });
}

function described({ name, born, sex, fideId }: Player): string {
  const traits = [born, sex, fideId && `FIDE ${fideId}`].filter(Boolean);
  return traits.length === 0 ? name : `${name} (${traits.join(", ")})`.trim();
}

export interface MatchedRows {
  readonly wishes: Wish[];
  readonly doubts: RowDoubt[];
  readonly problems: Problem[];
}

/** Someone who was erased, on a sheet that doesn't have the id that their rows have kept. */
function isErased({ id, fideId }: Player, marks: Marks): boolean {
  return marks.size > 0 && [id, fideId].some((text) => text !== null && marks.has(markOf(text)));
}

export function matchRows(register: Register, marks: Marks, table: RegisterTable, options: RowOptions): MatchedRows {
  const { file } = options;
  const [same, leftOut] = [new Set(options.samePerson), new Set(options.leaveOut)];
  const { wishes, doubts, problems }: MatchedRows = { wishes: [], doubts: [], problems: [] };
  const seen = new Set<number>();
  for (const row of table.players) {
    const record = findRow(register, row, file);
    const { line } = row;
    if (record && "severity" in record) problems.push(record);
    else if (record?.anonymous) problems.push(warning("office.import-anonymous", { id: record.id }, { file, line }));
    else if (record && seen.has(record.key))
      problems.push(error("office.import-twice", { id: record.id }, { file, line }));
    else if (!record && isErased(row, marks)) problems.push(warning("office.import-erased", {}, { file, line }));
    else if (!record) wishes.push({ record, id: row.id, fields: fieldsOf(row, record, table, options), line });
    else {
      const { id, key, mergedInto } = record;
      seen.add(key);
      const known = mergedInto === null ? register.person(key) : record;
      if (isAnotherPerson(known, row)) {
        doubts.push({
          id,
          member: described(known),
          row: described(row),
          line,
          isAnswered: same.has(id) || leftOut.has(id),
        });
        if (!same.has(id)) continue;
      }
      wishes.push({ record, id, fields: fieldsOf(row, known, table, options), line });
    }
  }
  return { wishes, doubts, problems };
}

export function refusalsOf(doubts: readonly RowDoubt[], file: string | undefined): Problem[] {
  return doubts.flatMap(({ id, member, row, line, isAnswered }) =>
    isAnswered ? [] : error("office.import-other-person", { id, member, row }, { file, line }),
  );
}
