import {
  type Day,
  earlier,
  type FieldSpec,
  later,
  MEMBER_FIELDS,
  type MemberField,
  OUTSIDE_RATINGS,
  pickFields,
  specOf,
} from "../../chess/index.js";
import type { MemberRecord } from "./records.js";

/** The records that say when the person was a member. */
function membersAmong(kept: MemberRecord, other: MemberRecord): [MemberRecord, MemberRecord] {
  const [first = kept, second = first] = [kept, other].filter(({ member }) => member);
  return [first, second];
}

type Merge = (field: MemberField, kept: MemberRecord, other: MemberRecord) => unknown;

/** A blank is no limit, and so the widest of all. */
function widest(pick: (a: Day, b: Day) => Day): Merge {
  return (field, kept, other) => {
    const [a, b] = membersAmong(kept, other).map((record) => record[field] as Day | null);
    return a == null || b == null ? null : pick(a, b);
  };
}

const fillBlank: Merge = (field, kept, other) => kept[field] ?? other[field];

const MERGES: Record<NonNullable<FieldSpec["merges"]>, Merge> = {
  names: (_, kept, other) =>
    [...new Set([...kept.aliases, other.name, ...other.aliases])].filter((name) => name && name !== kept.name),
  either: (field, kept, other) => kept[field] || other[field],
  "first-joining": widest(earlier),
  "last-leaving": widest(later),
  latest: (field, kept, other) => ((other[field] ?? -Infinity) > (kept[field] ?? -Infinity) ? other : kept)[field],
};

/** Values with a past come from one record, whole. */
const WITH_A_PAST = [
  { fields: OUTSIDE_RATINGS, past: "updates" },
  { fields: ["club"], past: "spells" },
] as const;

/** All that goes with these fields: those that share their past, and the past itself. */
export function withTheirPast(record: MemberRecord, fields: readonly MemberField[]): Partial<MemberRecord> {
  const groups = WITH_A_PAST.filter((group) => group.fields.some((field) => fields.includes(field)));
  return Object.assign(
    pickFields(record, fields),
    ...groups.map((group) => ({ ...pickFields(record, group.fields), [group.past]: record[group.past] })),
  );
}

/** Two merged records as one person, field by field as their table says. */
export function combine(kept: MemberRecord, other: MemberRecord): MemberRecord {
  const values = MEMBER_FIELDS.map((field) => {
    const { merges } = specOf(field);
    return [field, (merges ? MERGES[merges] : fillBlank)(field, kept, other)];
  });
  const pasts = WITH_A_PAST.map(({ fields, past }) => {
    const isBlank = kept[past].length === 0 && fields.every((field) => kept[field] === null);
    return withTheirPast(isBlank ? other : kept, fields);
  });
  const [a, b] = membersAmong(kept, other);
  return Object.assign({ ...kept, since: Math.min(a.since, b.since) }, Object.fromEntries(values), ...pasts, {
    ...withTheirPast(kept, kept.overrules?.[other.key] ?? []),
  });
}
