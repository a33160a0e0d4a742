import { birthDay, type Day, formatDay, later } from "../../chess/index.js";
import { loadEditions } from "../lists/editions.js";
import { engineFacts, loadFacts, startReplay } from "../lists/facts.js";
import type { Session } from "../office.js";
import { choosePool, loadPools, type Pool } from "../pools.js";
import { findPerson } from "../register/lookup.js";
import type { MemberRecord } from "../register/records.js";

/** What the rulebooks have asked about a person's age and sex. */
export class Needs {
  private readonly days = new Set<Day>();
  private sex = false;

  /** The latest tested day that the person was born since. It answers every test as the true date would. */
  born({ born }: MemberRecord): string | null {
    const passed = born === null ? [] : [...this.days].filter((day) => day <= birthDay(born));
    return passed.length === 0 ? null : formatDay(passed.reduce(later));
  }

  sexOf({ sex }: MemberRecord): MemberRecord["sex"] {
    return this.sex ? sex : null;
  }

  async listenToPresent(session: Session, keys: readonly number[]): Promise<void> {
    for (const pool of await loadPools(session)) await this.listen(session, pool, keys);
  }

  /** Replays the facts that held after a write, and listens. */
  async listen(session: Session, pool: Pool, keys: readonly number[], seq?: number): Promise<void> {
    const stored = await loadFacts(session, pool, seq);
    const facts = engineFacts(stored);
    const indexes = new Set(keys.flatMap((key) => stored.register.indexOf(key) ?? []));
    for (const index of indexes) {
      const { sex } = facts.players[index]!;
      const get = (): MemberRecord["sex"] => {
        this.sex = true;
        return sex;
      };
      Object.defineProperty(facts.players[index], "sex", { get });
    }
    // What was asked about others may be asked about this person once a correction has moved their games or rating.
    const onAgeTest = (_: number, day: Day): unknown => this.days.add(day);
    const replay = startReplay(session, stored, { facts, onAgeTest });
    const last = later(replay.schedule.last!, pool.lastList ?? replay.date);
    while (replay.nextDate !== null && replay.nextDate <= last) {
      replay.advance();
      for (const index of indexes) if (replay.isListed(index)) replay.row(index);
    }
  }
}

/** Replays of superseded facts, for each pool. More would hardly ever hear a question that these did not. */
const MOST_PAST_REPLAYS = 4;

/**
 * The last editions that rest on facts of the person's own which have since been replaced. Under any other edition's
 * facts a rulebook asks about them what it asks today.
 */
async function outdatedEditions(session: Session, pool: Pool, keys: readonly number[]): Promise<number[]> {
  const { db } = session;
  const entered = db.selectFrom("entries").select("report").where("member", "in", keys);
  const replaced = await db
    .selectFrom("events")
    .select(["seq", "until"])
    .where("id", "in", entered)
    .orderBy("seq", "desc")
    .execute();
  for (const table of ["openings", "decisions", "list_rows"] as const) {
    const own = db.selectFrom(table).select(["seq", "until"]).where("pool", "=", pool.id).where("member", "in", keys);
    replaced.push(...(await own.where("until", "is not", null).orderBy("seq", "desc").execute()));
  }
  const editions = [...new Set((await loadEditions(session, pool.id)).map(({ seq }) => seq))].sort((a, b) => a - b);
  const last = replaced.flatMap(({ seq, until }) =>
    until === null ? [] : (editions.findLast((at) => seq <= at && at < until) ?? []),
  );
  return [...new Set(last)].slice(0, MOST_PAST_REPLAYS);
}

/** Asks of today's facts, and of those that corrections have replaced, so that past editions can still be computed. */
export async function findNeeds(session: Session, player: string): Promise<Needs> {
  const needs = new Needs();
  const { keys } = await findPerson(session, player);
  await needs.listenToPresent(session, keys);
  for (const pool of await loadPools(session)) {
    for (const seq of await outdatedEditions(session, pool, keys)) {
      await needs.listen(session, choosePool(await loadPools(session, seq), pool.name), keys, seq);
    }
  }
  return needs;
}
