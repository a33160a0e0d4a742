// Follows the register's `licensed_until`, to know which licences were given, when, and to whose member.
import { type Day, groupBy } from "../../chess/index.js";
import { loadClubs } from "../clubs/clubs.js";
import type { Writing } from "../office.js";
import type { MemberRecord } from "../register/records.js";
import { batches, holding, insertAll, selectAmong } from "../storage/queries.js";
import type { LedgerTables } from "./tables.js";

export type Licence = LedgerTables["licences"];

/** A last day that moves by no more than this was mistyped, and is no renewal. */
const MOST_DAYS_OF_A_SLIP = 62;

export function isRenewal(lastDay: Day, earlier: Licence | undefined): boolean {
  return earlier === undefined || lastDay - earlier.last_day > MOST_DAYS_OF_A_SLIP;
}

/** Of a member's licences, those that stand if the last of them ends on a day. Null if that takes one more. */
function standing(licences: readonly Licence[], lastDay: Day | null): Licence[] | null {
  if (lastDay === null) return [];
  const last = licences.findIndex((licence) => !isRenewal(lastDay, licence));
  return last < 0 ? null : [...licences.slice(0, last), { ...licences[last]!, last_day: lastDay }];
}

export async function noteLicences(writing: Writing, records: readonly MemberRecord[]): Promise<void> {
  const { db, seq, today } = writing;
  const all = db.selectFrom("licences").selectAll().where(holding("licences"));
  const hasAny = (await all.limit(1).executeTakeFirst()) !== undefined;
  // Erasure takes the licence and the club from a record, and must move no money.
  const named = records.filter(({ anonymous, licensedUntil }) => !anonymous && (hasAny || licensedUntil !== null));
  if (named.length === 0) return;
  const clubs = await loadClubs(writing);
  const stored = await selectAmong(hasAny ? named.map(({ key }) => key) : [], (keys) =>
    all.where("member", "in", keys).orderBy("last_day").execute(),
  );
  const licencesOf = groupBy(stored, ({ member }) => member);
  const given: Licence[] = [];
  for (const { key, licensedUntil, club: name, spells } of named) {
    const old = licencesOf.get(key) ?? [];
    const club = (name !== null && clubs.named(name)?.id) || null;
    const kept = standing(old, licensedUntil);
    if (!kept) given.push({ member: key, seq, until: null, club, day: today, last_day: licensedUntil! });
    for (const [at, was] of old.entries()) {
      const licence = (kept ?? old)[at] ?? { ...was, until: seq };
      // A transfer leaves the fee where it was. Someone who has had none was in this club all along.
      const now = spells.length === 0 && club !== null ? { ...licence, club } : licence;
      if (JSON.stringify(now) !== JSON.stringify(was))
        await db.updateTable("licences").set(now).where("member", "=", key).where("seq", "=", was.seq).execute();
    }
  }
  await insertAll(db, "licences", given);
}

/** Before an import's records are put back: the licences that it had ended stand again, as they were given. */
export async function reviveLicences({ db }: Writing, importSeq: number, members: readonly number[]): Promise<void> {
  for (const keys of batches(members))
    await db
      .updateTable("licences")
      .set({ until: null })
      .where("until", "=", importSeq)
      .where("member", "in", keys)
      .execute();
}
