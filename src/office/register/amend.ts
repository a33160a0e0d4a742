import {
  cellOf,
  type DatedOutsideRatings,
  type Day,
  fieldsWhere,
  MEMBER_FIELDS,
  type MemberField,
  type MemberValues,
  OUTSIDE_RATINGS,
  outsideRatingsOn,
  pickFields,
  specOf,
} from "../../chess/index.js";
import { withTheirPast } from "./combine.js";
import { createRecord, type MemberRecord, OPENING_FIELDS, type Opening, RECORD_FIELDS } from "./records.js";
import type { Register } from "./register.js";
import { clubOn, corrected, transferred } from "./transfers.js";

const UNDATED = fieldsWhere({ holds: "always" });
const REPLACED_OUTRIGHT = [...fieldsWhere({ holds: "now" }), ...UNDATED];

/** What is left out stays as it is, and null clears. The opening values are those of one pool. */
export type MemberFields = Partial<MemberValues>;

/** When a change holds from. */
export interface Dating {
  readonly today: Day;
  readonly from: Day;
  /** If so, it has always held. */
  readonly always: boolean;
  /** What a new member's blank `registered` means. */
  readonly joins: Day | null;
  /** The last that any pool has published. */
  readonly lastList: Day | null;
}

/** A member in the register, with what they open with in one pool. */
export interface Entry {
  readonly record: MemberRecord;
  readonly opening: Opening;
}

export interface FieldChange {
  readonly field: MemberField;
  readonly before: string | null;
  readonly after: string | null;
}

export function newEntry(key: number, id: string, fields: MemberFields, seq: number, { always, joins }: Dating): Entry {
  const record = createRecord({
    ...pickFields(fields, RECORD_FIELDS),
    key,
    id,
    name: fields.name ?? "",
    registered: fields.registered ?? joins,
    entered: seq,
    since: always ? 0 : seq,
  });
  return { record, opening: pickFields(fields, OPENING_FIELDS) };
}

function datedRatings(record: MemberRecord, fields: MemberFields, { from, always }: Dating): Partial<MemberRecord> {
  const held = pickFields(outsideRatingsOn(record, from), OUTSIDE_RATINGS);
  const changed = pickFields(
    fields,
    OUTSIDE_RATINGS.filter((name) => fields[name] !== held[name]),
  );
  if (Object.keys(changed).length === 0) return {};
  if (always) return { ...changed, updates: record.updates.map((update) => ({ ...update, ...changed })) };
  // A later update that only repeated the old value repeats the new one.
  const carry = (update: DatedOutsideRatings): DatedOutsideRatings => ({
    ...update,
    ...pickFields(
      changed,
      OUTSIDE_RATINGS.filter((name) => update[name] === held[name]),
    ),
  });
  const { updates } = record;
  return {
    updates: [
      ...updates.filter((update) => update.from < from),
      { ...held, ...changed, from },
      ...updates.filter((update) => update.from > from).map(carry),
    ],
  };
}

function datedClub(record: MemberRecord, { club }: MemberFields, dating: Dating): Partial<MemberRecord> {
  const { today, from, always, lastList } = dating;
  if (club === undefined || club === clubOn(record, from)) return {};
  if (always) return corrected(record, club, today);
  // Only a transfer that is dated back on purpose shows on a list that is out already.
  const isSpared = lastList !== null && today <= from && from <= lastList;
  return transferred(record, { from, club, ...(isSpared && { sparedList: lastList }) }, today);
}

/** Joining and leaving are dated by `registered` and `left`, where a date is called for. */
function datedMembership(
  record: MemberRecord,
  fields: MemberFields,
  seq: number,
  { joins, always }: Dating,
): Partial<MemberRecord> {
  if (always || joins === null || fields.member === undefined || fields.member === record.member) return {};
  if (fields.member) return { registered: fields.registered ?? joins, since: seq };
  return { member: true, left: fields.left ?? record.left ?? joins };
}

export function amendEntry({ record, opening }: Entry, fields: MemberFields, seq: number, dating: Dating): Entry {
  const amended = {
    ...pickFields(fields, REPLACED_OUTRIGHT),
    ...datedRatings(record, fields, dating),
    ...datedClub(record, fields, dating),
    ...datedMembership(record, fields, seq, dating),
  };
  return {
    record: createRecord({ ...record, ...amended }),
    opening: { ...opening, ...pickFields(fields, OPENING_FIELDS) },
  };
}

/**
 * The record to amend for a change to a person whom others were merged into. It takes over the person's values of the
 * fields that change, and overrules the merged records in them, which would otherwise fill in what is cleared.
 */
export function takenOver(register: Register, record: MemberRecord, changing: readonly MemberField[]): MemberRecord {
  const overrules = register
    .mergedInto(record.key)
    .map(({ key }) => [key, [...new Set([...(record.overrules?.[key] ?? []), ...changing])]]);
  const values = withTheirPast(register.person(record.key), changing);
  return createRecord({ ...record, ...values, overrules: Object.fromEntries(overrules) });
}

/** The parts of an entry that have no date of their own. Each gives the first entry with that part of the second. */
export const TIMELESS_PARTS: readonly ((entry: Entry, source: Entry) => Entry)[] = [
  ({ record }, { opening }) => ({ record, opening }),
  ({ record, opening }, source) => ({
    record: createRecord({ ...record, ...pickFields(source.record, UNDATED), since: source.record.since }),
    opening,
  }),
];

function valueOn({ record, opening }: Entry, field: MemberField, day: Day): MemberFields[MemberField] {
  const { holds } = specOf(field);
  if (holds === "by-transfer") return clubOn(record, day);
  const source: MemberFields =
    holds === "opening" ? opening : holds === "dated" ? outsideRatingsOn(record, day) : record;
  return source[field];
}

export function changesBetween(before: Entry, after: Entry, day: Day): FieldChange[] {
  const changes: FieldChange[] = [];
  for (const field of MEMBER_FIELDS) {
    const [was, is] = [cellOf(field, valueOn(before, field, day)), cellOf(field, valueOn(after, field, day))];
    if (was !== is) changes.push({ field, before: was?.toString() || null, after: is?.toString() || null });
  }
  return changes;
}
