import { fieldsWhere, message, pickFields } from "../../chess/index.js";
import type { Actor, Office, Writing } from "../office.js";
import { findPerson } from "../register/lookup.js";
import { createRecord, type MemberRecord, recordOfRow, rowOfRecord } from "../register/records.js";
import { batches } from "../storage/queries.js";
import { eraseFromTournaments } from "../tournaments/texts.js";
import { findNeeds, type Needs } from "./needs.js";
import { idsInTiedEvents, replaceInOrder } from "./order.js";
import { REDACTED, Redactor } from "./redactor.js";
import { eraseEntrants, redactReports } from "./reports.js";
import { eraseTexts, redactExplanations } from "./texts.js";

export interface Erasure {
  /** The id that the member's rows now go by. */
  readonly id: string;
  /** How many uploaded files held them, and are gone. */
  readonly uploads: number;
  /** False if a long reader kept the database's files from being rewritten; anonymising again finishes that. */
  readonly purged: boolean;
}

/** An id stays, unless it is the person's name or FIDE id. */
async function newIds(writing: Writing, versions: readonly MemberRecord[]): Promise<Map<string, string>> {
  const telling = new Set(versions.flatMap(({ name, aliases, fideId }) => [name, fideId, ...aliases]));
  const keys = new Map(versions.filter(({ id }) => telling.has(id)).map(({ id, key }) => [id, key]));
  if (keys.size === 0) return new Map();
  const rivals = await idsInTiedEvents(writing, [...keys.values()]);
  return replaceInOrder([...keys.keys(), ...rivals], (id) => (keys.has(id) ? `anonymous-${keys.get(id)}` : id));
}

const KEPT_FIELDS = fieldsWhere({ outlastsErasure: true });

/** Keeps only what ratings rest on. */
function anonymousVersion(record: MemberRecord, needs: Needs, ids: ReadonlyMap<string, string>): MemberRecord {
  const { key, entered, since, mergedInto, overrules, updates } = record;
  const id = ids.get(record.id) ?? record.id;
  const ratedBy = { ...pickFields(record, KEPT_FIELDS), updates, born: needs.born(record), sex: needs.sexOf(record) };
  return createRecord({ key, id, name: "", anonymous: true, entered, since, mergedInto, overrules, ...ratedBy });
}

async function erase(writing: Writing, player: string): Promise<Omit<Erasure, "purged">> {
  const { db } = writing;
  const { person, keys } = await findPerson(writing, player);
  const rows = await db.selectFrom("members").selectAll().where("key", "in", keys).execute();
  const versions = rows.map((row) => recordOfRow(row, writing.today));
  const needs = await findNeeds(writing, keys);
  const spellings = versions.flatMap(({ name, aliases }) => [name, ...aliases]);
  const ids = await newIds(writing, versions);
  for (const [index, { key, seq }] of rows.entries()) {
    const row = rowOfRecord(anonymousVersion(versions[index]!, needs, ids));
    await db.updateTable("members").set(row).where("key", "=", key).where("seq", "=", seq).execute();
  }
  writing.registerVersion = writing.seq;

  const erased = await eraseEntrants(writing, versions);
  const redactor = new Redactor(
    [...spellings, ...erased.entrants.map(({ name }) => name)].filter((name) => /\p{L}/u.test(name)),
  );
  const named = await redactReports(writing, redactor);
  if (named.size > 0) await redactExplanations(writing, redactor);
  const uploads = new Set([...erased.uploads, ...named]);
  for (const batch of batches(uploads))
    await db.updateTable("uploads").set({ bytes: null, name: REDACTED }).where("id", "in", batch).execute();
  await eraseTexts(writing, keys, redactor);
  await eraseFromTournaments(writing, keys, redactor);

  const { name, why } = writing.actor;
  writing.actor = { name: redactor.text(name), why: why && redactor.text(why) };
  writing.log(message("log.member-anonymised", { uploads: uploads.size }), { member: person.key });
  return { id: ids.get(person.id) ?? person.id, uploads: uploads.size };
}

/** Removes a person's name and personal fields from the whole office, for good. No rating moves. */
export async function anonymiseMember(office: Office, actor: Actor, player: string): Promise<Erasure> {
  const erasure = await office.write(actor, (writing) => erase(writing, player));
  return { ...erasure, purged: await office.database.purge() };
}
