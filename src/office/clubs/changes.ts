import { error, message, Refusal } from "../../chess/index.js";
import type { Actor, Office, Writing } from "../office.js";
import { createRecord, saveRecords } from "../register/records.js";
import { loadRegister } from "../register/register.js";
import { spellsOf, withSpells } from "../register/transfers.js";
import { admitClub, type ClubRecord, type Clubs, clubKey, loadClubs } from "./clubs.js";

export interface ClubFields {
  readonly name?: string | undefined;
  readonly spellings?: readonly string[] | undefined;
}

const CLUB_NAME = /^[^\p{Cc}]{1,200}$/u;

/** The spellings that say something of their own. Refuses a name that means another club. */
function checkedSpellings(
  clubs: Clubs,
  own: readonly ClubRecord[],
  name: string,
  spellings: readonly string[],
): string[] {
  const distinct = new Map<string, string>();
  for (const text of [name, ...spellings.filter((each) => each.trim() !== "")].map((each) => each.trim())) {
    if (!CLUB_NAME.test(text)) throw new Refusal(error("clubs.bad-name"));
    const holder = clubs.named(text);
    if (holder && !own.includes(holder))
      throw new Refusal(error("clubs.name-taken", { name: text, club: holder.name }));
    if (!distinct.has(clubKey(text))) distinct.set(clubKey(text), text);
  }
  return [...distinct.values()].slice(1);
}

async function saveClub(writing: Writing, { id, name, spellings }: ClubRecord): Promise<ClubRecord> {
  await writing.db
    .updateTable("clubs")
    .set({ name, spellings: JSON.stringify(spellings) })
    .where("id", "=", id)
    .execute();
  writing.registerVersion = writing.seq;
  return { id, name, spellings };
}

/** Wherever the office holds a club's name, for the past too. */
async function replaceName(writing: Writing, old: string, name: string): Promise<void> {
  const records = (await loadRegister(writing)).records.flatMap((record) => {
    const spells = spellsOf(record);
    if (!spells.some(({ club }) => club === old)) return [];
    const renamed = spells.map((spell) => (spell.club === old ? { ...spell, club: name } : spell));
    return createRecord({ ...record, ...withSpells(renamed, writing.today) });
  });
  await saveRecords(writing, records);
  for (const table of ["accounts", "appeals", "requests"] as const) {
    await writing.db.updateTable(table).set({ club: name }).where("club", "=", old).execute();
  }
}

export function createClub(office: Office, actor: Actor, fields: ClubFields & { name: string }): Promise<ClubRecord> {
  return office.write(actor, async (writing) => {
    const spellings = checkedSpellings(await loadClubs(writing), [], fields.name, fields.spellings ?? []);
    const name = (await admitClub(writing, fields.name))!;
    writing.log(message("log.club-created", { club: name }));
    return saveClub(writing, { ...(await loadClubs(writing)).find(name), spellings });
  });
}

/** A former name stays as another spelling, so that files and links that have it still find the club. */
export function editClub(
  office: Office,
  actor: Actor,
  reference: string | number,
  fields: ClubFields,
): Promise<ClubRecord> {
  return office.write(actor, async (writing) => {
    const clubs = await loadClubs(writing);
    const club = clubs.find(reference);
    const name = fields.name?.trim() ?? club.name;
    const spellings = checkedSpellings(clubs, [club], name, [...(fields.spellings ?? club.spellings), club.name]);
    if (name !== club.name) await replaceName(writing, club.name, name);
    writing.log(message("log.club-changed", { club: name }));
    return saveClub(writing, { id: club.id, name, spellings });
  });
}

/** Says that two records have always been one club. The other's names become spellings of the one that is kept. */
export function mergeClubs(
  office: Office,
  actor: Actor,
  keep: string | number,
  other: string | number,
): Promise<ClubRecord> {
  return office.write(actor, async (writing) => {
    const { db } = writing;
    const clubs = await loadClubs(writing);
    const [kept, absorbed] = [clubs.find(keep), clubs.find(other)];
    if (kept === absorbed) throw new Refusal(error("clubs.same-club", { club: kept.name }));
    const names = [...kept.spellings, absorbed.name, ...absorbed.spellings];
    await replaceName(writing, absorbed.name, kept.name);
    await db.updateTable("clubs").set({ merged_into: kept.id }).where("id", "in", clubs.idsOf(absorbed)).execute();
    await db.updateTable("club_officials").set({ club: kept.id }).where("club", "=", absorbed.id).execute();
    writing.log(message("log.clubs-merged", { club: kept.name, other: absorbed.name }));
    return saveClub(writing, { ...kept, spellings: checkedSpellings(clubs, [kept, absorbed], kept.name, names) });
  });
}
