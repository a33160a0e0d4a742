// Takes an import back. Each write leaves its own versions of the records, so nothing more has to be kept for this.

import { addDays, type Day, error, MEMBER_FIELDS, message, OUTSIDE_RATINGS, Refusal } from "../../chess/index.js";
import { type Clubs, loadClubs } from "../clubs/clubs.js";
import { reviveLicences } from "../ledger/licences.js";
import type { Actor, Office, Writing } from "../office.js";
import { batches } from "../storage/queries.js";
import { changesBetween, type Entry, type FieldChange } from "./amend.js";
import { loadImports, type PastImport, UNDONE } from "./past-imports.js";
import {
  createRecord,
  loadOpenings,
  type MemberRecord,
  OPENING_FIELDS,
  type Opening,
  RECORD_FIELDS,
  saveOpenings,
  saveRecords,
} from "./records.js";
import { loadRegister } from "./register.js";
import { spellsOf, withSpells } from "./transfers.js";
import { clubsInUse, membersInUse } from "./uses.js";

interface Named {
  readonly id: string;
  readonly name: string;
}

/** Private. */
export interface Undoing {
  readonly import: PastImport;
  readonly restored: readonly (Named & { readonly changes: readonly FieldChange[] })[];
  /** Those whom it had added. */
  readonly removed: readonly Named[];
  /** Those who stay as they are, wholly or in part, since they have been changed, listed or have played since. */
  readonly kept: readonly Named[];
}

type Versions<Value> = readonly [before: Value, imported: Value, present: Value];

/** The present value with each group as it was before, and whether any had to be left, having been changed since. */
function takeBack<Value extends object>(
  groups: readonly (readonly (keyof Value)[])[],
  versions: Versions<Value>,
): [Value, boolean] {
  let [value, isOvertaken] = [versions[2], false];
  for (const group of groups) {
    const [before, imported, present] = versions.map((version) => JSON.stringify(group.map((name) => version[name])));
    if (before === imported || before === present) continue;
    if (imported !== present) isOvertaken = true;
    else value = { ...value, ...Object.fromEntries(group.map((name) => [name, versions[0][name]])) };
  }
  return [value, isOvertaken];
}

const WITH_A_PAST: readonly (keyof MemberRecord)[][] = [
  ["club", "spells"],
  [...OUTSIDE_RATINGS, "updates"],
];
const RECORD_GROUPS = [
  ...WITH_A_PAST,
  ...[...RECORD_FIELDS, "since" as const, "overrules" as const]
    .filter((field) => !WITH_A_PAST.flat().includes(field))
    .map((field) => [field]),
];
const OPENING_GROUPS = OPENING_FIELDS.map((field) => [field]);

/** A club may have been renamed since. */
function withPresentNames(record: MemberRecord, clubs: Clubs, today: Day): MemberRecord {
  const spells = spellsOf(record).map((spell) => ({
    ...spell,
    club: spell.club && (clubs.named(spell.club)?.name ?? spell.club),
  }));
  return { ...record, ...withSpells(spells, today) };
}

/** Each field that differs today, or else from any day on which a dated value of either changes. */
function changesEver(before: Entry, after: Entry, today: Day): FieldChange[] {
  const dated = [before, after].flatMap(({ record }) => [...record.spells, ...record.updates]);
  const days = new Set([today, ...dated.flatMap(({ from }) => (from === null ? [] : [from, addDays(from, -1)]))]);
  const changes = [...days].flatMap((day) => changesBetween(before, after, day));
  return MEMBER_FIELDS.flatMap((field) => changes.find((change) => change.field === field) ?? []);
}

async function undo(writing: Writing, id: number | undefined): Promise<Undoing> {
  const { db, today } = writing;
  const [found] = await loadImports(writing, id);
  if (!found) throw new Refusal(error("office.unknown-import"));
  if (found.undone) throw new Refusal(error("office.import-undone", { id: String(found.id) }));
  const moments = [found.id - 1, found.id, undefined] as const;
  const [before, imported, present] = [
    await loadRegister(writing, moments[0]),
    await loadRegister(writing, moments[1]),
    await loadRegister(writing),
  ];
  const pool = (await db.selectFrom("openings").select("pool").where("seq", "=", found.id).executeTakeFirst())?.pool;
  const openingsThen: Map<number, Opening>[] = [];
  for (const seq of moments) openingsThen.push(pool === undefined ? new Map() : await loadOpenings(writing, pool, seq));
  const [clubs, inUse] = [await loadClubs(writing), await membersInUse(writing)];

  const [records, openings] = [[] as MemberRecord[], new Map<number, Opening>()];
  const [restored, removed, kept] = [[] as Undoing["restored"][number][], [] as MemberRecord[], [] as MemberRecord[]];
  for (const { key } of await db
    .selectFrom("members")
    .select("key")
    .where("seq", "=", found.id)
    .orderBy("key")
    .execute()) {
    const now: Entry = { record: present.record(key), opening: openingsThen[2]!.get(key) ?? {} };
    if (now.record.anonymous) continue;
    if (now.record.entered === found.id) {
      const added = {
        record: withPresentNames(imported.record(key), clubs, today),
        opening: openingsThen[1]!.get(key) ?? {},
      };
      (inUse.has(key) || changesEver(added, now, today).length > 0 ? kept : removed).push(now.record);
      continue;
    }
    const versions = [before, imported, present].map((register) =>
      withPresentNames(register.record(key), clubs, today),
    );
    const [record, isOvertaken] = takeBack(RECORD_GROUPS, versions as unknown as Versions<MemberRecord>);
    const [opening, opensOtherwise] = takeBack(
      OPENING_GROUPS,
      openingsThen.map((all) => all.get(key) ?? {}) as unknown as Versions<Opening>,
    );
    if (isOvertaken || opensOtherwise) kept.push(now.record);
    if (record !== versions[2]) records.push(createRecord(record));
    if (JSON.stringify(opening) !== JSON.stringify(now.opening)) openings.set(key, opening);
    const changes = changesEver(now, { record, opening }, today);
    if (changes.length > 0) restored.push({ id: record.id, name: record.name, changes });
  }
  await reviveLicences(
    writing,
    found.id,
    records.map(({ key }) => key),
  );
  await saveRecords(writing, records);
  if (pool !== undefined) await saveOpenings(writing, pool, openings);
  await remove(writing, removed, found.id);
  writing.log(message(UNDONE, { id: String(found.id), restored: restored.length, removed: removed.length }));
  const named = ({ id, name }: Named): Named => ({ id, name });
  return { import: found, restored, removed: removed.map(named), kept: kept.map(named) };
}

/** Nothing points to them, so they go without a trace that erasure could miss; so do the import's clubs that nothing uses. */
async function remove(writing: Writing, members: readonly MemberRecord[], seq: number): Promise<void> {
  const { db } = writing;
  for (const keys of batches(members.map(({ key }) => key))) {
    await db.deleteFrom("members").where("key", "in", keys).execute();
    for (const table of ["openings", "licences"] as const)
      await db.deleteFrom(table).where("member", "in", keys).execute();
  }
  await db.deleteFrom("licences").where("seq", "=", seq).where("until", "is not", null).execute();
  writing.registerVersion = writing.seq;
  const used = await clubsInUse(writing);
  const created = await db
    .selectFrom("clubs")
    .select("id")
    .where("seq", "=", seq)
    .where("spellings", "=", "[]")
    .where("merged_into", "is", null)
    .execute();
  for (const ids of batches(created.flatMap(({ id }) => (used.has(id) ? [] : id))))
    await db.deleteFrom("clubs").where("id", "in", ids).execute();
}

/** By default the last, so that a repeat undoes no other. What has been changed since stays as it is. */
export function undoImport(office: Office, actor: Actor, id?: number, { dryRun = false } = {}): Promise<Undoing> {
  return office[dryRun ? "rehearse" : "write"](actor, (writing) => undo(writing, id));
}
