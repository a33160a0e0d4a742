// The one table of a member's fields. Files, forms, JSON, merging and erasure all follow it.
import { type Day, formatDay } from "./day.js";

export type Sex = "m" | "f";

/** `YYYY-MM-DD`, or `YYYY` where only the year is known. */
export type Birth = string;

/** FIDE's titles of players: the open ones, women's, and those of its online arena. */
export const TITLES = ["GM", "IM", "FM", "CM", "WGM", "WIM", "WFM", "WCM", "AGM", "AIM", "AFM", "ACM"] as const;

export type Title = (typeof TITLES)[number];

/** The types of field that have one of a few values. */
export const CHOICES = {
  sex: ["f", "m"],
  title: TITLES,
  status: ["inactive", "provisional"],
  history: ["all-wins", "all-losses", "mixed"],
} as const;

type Choices = { [Type in keyof typeof CHOICES]: (typeof CHOICES)[Type][number] | null };

/** What a field of each type holds. A rating that is not there is null, never 0. */
export interface FieldTypes extends Choices {
  name: string;
  spellings: readonly string[];
  text: string | null;
  /** A text that is typed at the office. No file holds it. */
  remark: string | null;
  federation: string | null;
  "fide-id": string | null;
  email: string | null;
  birth: Birth | null;
  /** A bare year is its 1 January. */
  "first-day": Day | null;
  /** A bare year is its 31 December. */
  "last-day": Day | null;
  /** Yes, unless it says no. */
  "yes-no": boolean;
  rating: number | null;
  "decimal-rating": number | null;
  count: number | null;
  /** A count of which 0 means none. */
  factor: number | null;
}

export type FieldType = keyof FieldTypes;

export interface FieldSpec {
  readonly type: FieldType;
  /**
   * - `now`: only the latest value matters, and it moves no rating.
   * - `always`: it has no date of its own, so a change may reach into published lists.
   * - `dated`: a rating that another body keeps. A change holds from a day on.
   * - `by-transfer`: a change holds from a day on, and moves no rating.
   * - `opening`: it is as of a pool's opening, and belongs to that pool.
   */
  readonly holds: "now" | "always" | "dated" | "by-transfer" | "opening";
  /** Otherwise only officers see it. */
  readonly public?: true;
  /** What two merged records give. By default, the kept one's value, or the other's in place of a blank. */
  readonly merges?: "names" | "either" | "first-joining" | "last-leaving" | "latest";
  /** Erasure leaves it, since ratings rest on it and it names nobody. Opening values always stay. */
  readonly outlastsErasure?: true;
}

/** In the order of a register's columns. */
export const FIELD_TABLE = {
  name: { type: "name", holds: "now", public: true },
  /** Other spellings of the name. */
  aliases: { type: "spellings", holds: "now", merges: "names" },
  sex: { type: "sex", holds: "always", public: true },
  born: { type: "birth", holds: "always" },
  registered: { type: "first-day", holds: "always", merges: "first-joining", outlastsErasure: true },
  left: { type: "last-day", holds: "always", merges: "last-leaving", outlastsErasure: true },
  club: { type: "text", holds: "by-transfer", public: true },
  federation: { type: "federation", holds: "now", public: true },
  fideId: { type: "fide-id", holds: "now", public: true },
  /** False for a guest whom the register knows. */
  member: { type: "yes-no", holds: "always", public: true, merges: "either", outlastsErasure: true },
  fideRating: { type: "rating", holds: "dated", public: true, outlastsErasure: true },
  fideRapid: { type: "rating", holds: "dated", public: true, outlastsErasure: true },
  otbRating: { type: "rating", holds: "dated", outlastsErasure: true },
  iccfRating: { type: "rating", holds: "dated", outlastsErasure: true },
  title: { type: "title", holds: "now", public: true },
  email: { type: "email", holds: "now" },
  /** The last day of their licence. */
  licensedUntil: { type: "last-day", holds: "now", merges: "latest" },
  contact: { type: "remark", holds: "now" },
  note: { type: "remark", holds: "now" },
  /** Only a rulebook that asks for decimals is given any. */
  rating: { type: "decimal-rating", holds: "opening" },
  games: { type: "count", holds: "opening" },
  peak: { type: "decimal-rating", holds: "opening" },
  status: { type: "status", holds: "opening" },
  category: { type: "text", holds: "opening" },
  performance: { type: "rating", holds: "opening" },
  performanceGames: { type: "count", holds: "opening" },
  k: { type: "factor", holds: "opening" },
  /** Whether all their rated games were won, or all lost. */
  history: { type: "history", holds: "opening" },
} as const satisfies Record<string, FieldSpec>;

type FieldTable = typeof FIELD_TABLE;

export type MemberField = keyof FieldTable;

export type MemberValues = { readonly [Field in keyof FieldTable]: FieldTypes[FieldTable[Field]["type"]] };

export type FieldWhere<Spec> = { [Field in MemberField]: FieldTable[Field] extends Spec ? Field : never }[MemberField];

export const MEMBER_FIELDS = Object.keys(FIELD_TABLE) as readonly MemberField[];

export function specOf(field: MemberField): FieldSpec {
  return FIELD_TABLE[field];
}

/** The fields whose entries say all that `spec` does. */
export function fieldsWhere<const Spec extends Partial<FieldSpec>>(spec: Spec): FieldWhere<Spec>[] {
  const fits = (field: MemberField): boolean =>
    Object.entries(spec).every(([name, value]) => specOf(field)[name as keyof FieldSpec] === value);
  return MEMBER_FIELDS.filter(fits) as FieldWhere<Spec>[];
}

/** Those of these fields that are not undefined. */
export function pickFields<Source extends Partial<MemberValues>, Field extends MemberField>(
  source: Source,
  fields: readonly Field[],
): Pick<Source, Field> {
  const picked = {} as Pick<Source, Field>;
  for (const field of fields) if (source[field] !== undefined) picked[field] = source[field];
  return picked;
}

const BLANKS: Partial<FieldTypes> = { name: "", spellings: [], "yes-no": true };

/** What each field holds when nothing is said. */
export const BLANK_FIELDS = Object.fromEntries(
  MEMBER_FIELDS.map((field) => [field, BLANKS[specOf(field).type] ?? null]),
) as MemberValues;

export function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

/** A field's name in files, forms, options and JSON. */
export const columnOf: (field: MemberField) => string = snakeCase;

/** A field's value as a register's file has it. */
export function cellOf(field: MemberField, value: MemberValues[MemberField] | undefined): string | number | null {
  if (value == null) return null;
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "object") return value.join("; ");
  return specOf(field).type.endsWith("-day") ? formatDay(value as Day) : value;
}

/** Older lists and some pairing programs abbreviate further. */
const SHORT_TITLES: Readonly<Record<string, Title>> = {
  ...{ G: "GM", M: "IM", I: "IM", F: "FM", C: "CM" },
  ...{ WG: "WGM", WM: "WIM", WI: "WIM", WF: "WFM", WC: "WCM" },
};

/** Null for a text that is none of FIDE's titles. */
export function parseTitle(text: string): Title | null {
  const capitals = text.toUpperCase();
  // As capitals, "I" and "M" are national categories too.
  const short = text === capitals && text.length === 1 ? undefined : SHORT_TITLES[capitals];
  return TITLES.find((title) => title === capitals) ?? short ?? null;
}

const EMAIL = /^[^\s\p{C}@<>()[\],;:"\\]{1,64}@(?:[\p{L}\p{N}-]{1,63}\.)+[\p{L}\p{N}-]{2,63}$/u;

export function isEmailAddress(text: string): boolean {
  return EMAIL.test(text);
}
