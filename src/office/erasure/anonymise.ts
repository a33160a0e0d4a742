import { error, fieldsWhere, message, pickFields, Refusal } from "../../chess/index.js";
import type { Actor, Office, Session, Writing } from "../office.js";
import { findPerson } from "../register/lookup.js";
import { createRecord, type MemberRecord, recordOfRow, rowOfRecord } from "../register/records.js";
import { loadRegister } from "../register/register.js";
import { eraseFromTournaments } from "../tournaments/texts.js";
import { eraseAccounts } from "./accounts.js";
import { recordErasure } from "./marks.js";
import { foldedWords, isWithin } from "./names.js";
import { Needs } from "./needs.js";
import { idsInTiedEvents, replaceInOrder } from "./order.js";
import { finishErasures, type Purge } from "./purge.js";
import { type DoubtfulText, Redactor, type Traces } from "./redactor.js";
import { entrantsOf, eraseEntrants, redactReports } from "./reports.js";
import { eraseOwnRows, redactColumns, redactExplanations, redactOtherMembers } from "./texts.js";
import { eraseUploads, type Sifting, siftUploads, uploadsNaming } from "./uploads.js";

export interface ErasureOptions {
  /** The keys of the doubtful texts that are the person's too. The others stay as they are. */
  readonly also?: readonly string[] | undefined;
  /** The keys of those that the officer was shown. If there are more by now, nothing is erased. */
  readonly shown?: readonly string[] | undefined;
  /** Other spellings of their name, telephone numbers or e-mail addresses to look for. */
  readonly names?: readonly string[] | undefined;
}

/** Private. */
export interface ErasurePreview {
  /** The id that the member's rows go by afterwards. */
  readonly id: string;
  /** How many uploaded files hold them, and go. */
  readonly uploads: number;
  /** How many accounts are theirs, and are closed. */
  readonly accounts: number;
  readonly doubts: readonly DoubtfulText[];
}

export type Erasure = ErasurePreview & Purge;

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
function anonymousVersion(
  record: MemberRecord,
  needed: Partial<MemberRecord>,
  ids: ReadonlyMap<string, string>,
): MemberRecord {
  const { key, entered, since, mergedInto, overrules, updates } = record;
  const id = ids.get(record.id) ?? record.id;
  const ratedBy = { ...pickFields(record, KEPT_FIELDS), updates, ...needed };
  return createRecord({ key, id, name: "", anonymous: true, entered, since, mergedInto, overrules, ...ratedBy });
}

const isName = (text: string): boolean => /^[^@]*\p{L}[^@]*$/u.test(text);

async function tracesOf(
  session: Session,
  versions: readonly MemberRecord[],
  keys: readonly number[],
  more: readonly string[],
): Promise<Traces> {
  const own = [...versions.flatMap(({ name, aliases }) => [name, ...aliases]), ...more].filter(isName);
  const wholes = own.map((name) => new Set(foldedWords(name)));
  // A report's short form of the name is only a part of it, which may as well be another's.
  const isPart = (words: Set<string>): boolean =>
    wholes.some((whole) => words.size < whole.size && isWithin(words, whole));
  const reported = (await entrantsOf(session, keys))
    .map(({ name }) => name)
    .filter((name) => isName(name) && !isPart(new Set(foldedWords(name))));
  const accounts = await session.db
    .selectFrom("accounts")
    .select("email")
    .where("member", "in", keys)
    .where("role", "<>", "club")
    .execute();
  const contacts = [
    ...versions.flatMap(({ contact, email, fideId }) => [contact, email, fideId]),
    ...accounts.map(({ email }) => email),
    ...more,
  ];
  const others = (await loadRegister(session)).records.filter(({ key }) => !keys.includes(key));
  return {
    names: [...new Set([...own, ...reported])],
    contacts: contacts.filter((text) => text !== null),
    others: others.flatMap(({ name, aliases }) => [name, ...aliases]),
  };
}

async function versionsOf({ db, today }: Session, keys: readonly number[]): Promise<[seq: number, MemberRecord][]> {
  const rows = await db
    .selectFrom("members")
    .selectAll()
    .where("key", "in", keys)
    .orderBy("key")
    .orderBy("seq")
    .execute();
  return rows.map((row) => [row.seq, recordOfRow(row, today)]);
}

function sift(office: Office, player: string, { names = [] }: ErasureOptions): Promise<Sifting> {
  return office.read(async (session) => {
    const { keys } = await findPerson(session, player);
    const versions = (await versionsOf(session, keys)).map(([, version]) => version);
    return siftUploads(session, (await tracesOf(session, versions, keys, names)).names);
  });
}

async function erase(
  writing: Writing,
  player: string,
  needs: Needs,
  sifting: Sifting,
  options: ErasureOptions,
): Promise<ErasurePreview> {
  const { db } = writing;
  const { person, keys } = await findPerson(writing, player);
  const rows = await versionsOf(writing, keys);
  const versions = rows.map(([, version]) => version);
  const traces = await tracesOf(writing, versions, keys, options.names ?? []);
  const redactor = new Redactor(traces, options.also);
  const ids = await newIds(writing, versions);
  for (const [seq, version] of rows) {
    const row = rowOfRecord(anonymousVersion(version, needs.keptOf(version, keys.length > 1), ids));
    await db.updateTable("members").set(row).where("key", "=", version.key).where("seq", "=", seq).execute();
  }
  writing.registerVersion = writing.seq;
  await recordErasure(writing, person.key, [...traces.names, ...versions.flatMap(({ fideId }) => fideId ?? [])]);

  const { entered, undecided } = await eraseEntrants(writing, versions, traces.names, redactor);
  await eraseAccounts(writing, keys, redactor);
  await eraseOwnRows(writing, keys);
  const named = await redactReports(writing, redactor);
  if (named.size > 0) await redactExplanations(writing, redactor);
  const holding = await uploadsNaming(writing, redactor, sifting, new Set([...entered, ...named, ...undecided]));
  const uploads = new Set([...entered, ...named, ...holding]);
  await eraseUploads(writing, uploads);
  await eraseFromTournaments(writing, keys, redactor);
  await redactOtherMembers(writing, redactor);
  await redactColumns(writing, redactor);

  const { doubts, accountCount: accounts } = redactor;
  if (doubts.some(({ key }) => options.shown?.includes(key) === false)) throw new Refusal(error("staff.out-of-date"));
  // The reason is about the person, so any part of their name in it is theirs.
  const { name, why } = writing.actor;
  writing.actor = { name: redactor.actor(name), why: why && redactor.everyWord(why) };
  writing.log(message("log.member-anonymised", { uploads: uploads.size }), { member: person.key });
  return { id: ids.get(person.id) ?? person.id, uploads: uploads.size, accounts, doubts };
}

/** What erasing would do, and the texts that only an officer can judge. */
export async function previewErasure(
  office: Office,
  actor: Actor,
  player: string,
  options: ErasureOptions = {},
): Promise<ErasurePreview> {
  const sifting = await sift(office, player, options);
  return office.rehearse(actor, (writing) => erase(writing, player, new Needs(), sifting, options));
}

/** Removes a person's name and personal fields from the whole office, for good. No rating moves. */
export async function anonymiseMember(
  office: Office,
  actor: Actor,
  player: string,
  options: ErasureOptions = {},
): Promise<Erasure> {
  // Replays take long, so nobody waits for them, unless a write has come between.
  // They are kept for a form that is tried again because someone signed in meanwhile, which could go on for ever.
  const needs = await office.read((session) =>
    office.cached(session, player, session.version, () => new Needs().find(session, player), "needs"),
  );
  const sifting = await sift(office, player, options);
  const erasure = await office.write(actor, async (writing) =>
    erase(writing, player, await needs.find(writing, player), sifting, options),
  );
  return { ...erasure, ...(await finishErasures(office)) };
}
