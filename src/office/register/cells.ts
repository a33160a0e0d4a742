// Members as the cells of a register, so that a file, a form and an option are written alike.
import { accepted, cellOf, columnOf, MEMBER_FIELDS, specOf } from "../../chess/index.js";
import { readMemberCells, type Table } from "../../formats/index.js";
import type { MemberFields } from "./amend.js";
import type { PrivateMember } from "./members.js";
import { RECORD_FIELDS } from "./records.js";

export const MEMBER_COLUMNS: readonly string[] = MEMBER_FIELDS.map(columnOf);

/** Private. The fields that it has, by their columns' names. */
export function memberCells(member: MemberFields & { readonly id: string }): Record<string, string | number | null> {
  const given = MEMBER_FIELDS.filter((field) => member[field] !== undefined);
  return {
    id: member.id,
    ...Object.fromEntries(given.map((field) => [columnOf(field), cellOf(field, member[field])])),
  };
}

/** Private. It can be edited and imported again, so it has only what a register's file can hold. */
export function registerTable(members: readonly PrivateMember[]): Table {
  const fields = RECORD_FIELDS.filter((field) => specOf(field).type !== "remark");
  const rows = members
    .filter(({ anonymous }) => !anonymous)
    .map((member) => [member.id, ...fields.map((field) => cellOf(field, member[field]))]);
  return { columns: ["id", ...fields.map(columnOf)], rows };
}

/** The fields that some of MEMBER_COLUMNS give. A blank cell clears its field. */
export async function fieldsOfCells(cells: Readonly<Record<string, string>>): Promise<MemberFields> {
  return accepted(await readMemberCells(cells));
}
