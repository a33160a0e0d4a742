// A child has no account. A guardian's account acts for them, until they come of age.
import { addMonths, birthDay, type Day, error, groupBy, Refusal } from "../../chess/index.js";
import type { Session, Writing } from "../office.js";
import { findPerson } from "../register/lookup.js";
import type { MemberRecord } from "../register/records.js";
import { insertAll, selectAmong } from "../storage/queries.js";

export const AGE_OF_MAJORITY = 18;

/** Null if the register has no birth date. With only a year, they are a child until its end. */
export function isChild({ born }: Pick<MemberRecord, "born">, today: Day): boolean | null {
  return born === null ? null : addMonths(birthDay(born), 12 * AGE_OF_MAJORITY) > today;
}

export function mayHaveGuardian(person: MemberRecord, today: Day): boolean {
  return !person.anonymous && isChild(person, today) !== false;
}

/** The keys of each account's wards, grown ones included. */
export async function loadWardKeys({ db }: Session, accounts: readonly number[]): Promise<Map<number, number[]>> {
  const rows = await selectAmong(accounts, (some) =>
    db.selectFrom("wards").selectAll().where("account", "in", some).orderBy("member").execute(),
  );
  return new Map(
    Array.from(
      groupBy(rows, ({ account }) => account),
      ([account, wards]) => [account, wards.map(({ member }) => member)],
    ),
  );
}

/** `wards` are ids or names, and take the place of those that the account had. */
export async function storeWards(writing: Writing, account: number, wards: readonly string[]): Promise<void> {
  const keys = new Set<number>();
  for (const reference of wards) {
    const { person } = await findPerson(writing, reference);
    if (!mayHaveGuardian(person, writing.today)) {
      throw new Refusal(error("account.not-a-child", { name: person.name || person.id, age: AGE_OF_MAJORITY }));
    }
    keys.add(person.key);
  }
  await writing.db.deleteFrom("wards").where("account", "=", account).execute();
  await insertAll(
    writing.db,
    "wards",
    Array.from(keys, (member) => ({ account, member })),
  );
}
