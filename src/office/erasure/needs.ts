import { birthDay, type Day, dayOf, FIRST_YEAR, formatDay, later } from "../../chess/index.js";
import { engineFacts, loadFacts, startReplay } from "../lists/facts.js";
import type { Session } from "../office.js";
import { choosePool, loadPools, type Pool } from "../pools.js";
import { findPerson } from "../register/lookup.js";
import type { MemberRecord } from "../register/records.js";
import { type PastState, supersededStates } from "./past-states.js";

/** The personal fields, beside the age, that a rulebook may read. */
const READABLE = ["sex", "federation"] as const;

/** What the rulebooks have asked about a person. */
export class Needs {
  private readonly days = new Set<Day>();
  private readonly read = new Set<(typeof READABLE)[number]>();
  private readonly heard = new Set<string>();

  /**
   * The fields that were read, and the latest tested day that the person was born since, which answers every test as
   * the true date would. A merged record would fill a blank, so there a birth that passed no test stays, as the earliest.
   */
  keptOf(record: MemberRecord, isMerged: boolean): Partial<MemberRecord> {
    const { born } = record;
    const days = isMerged ? [...this.days, dayOf(FIRST_YEAR, 1, 1)] : [...this.days];
    const passed = born === null ? [] : days.filter((day) => day <= birthDay(born));
    const fields = Object.fromEntries([...this.read].map((field) => [field, record[field]]));
    return { ...fields, born: passed.length === 0 ? null : formatDay(passed.reduce(later)) };
  }

  /** Asks of today's facts, and of those that corrections have replaced. A second call hears only what is new. */
  async find(session: Session, player: string): Promise<this> {
    const { keys } = await findPerson(session, player);
    for (const pool of await loadPools(session)) {
      const present = { seq: session.version, list: pool.lastList };
      for (const state of [present, ...(await supersededStates(session, pool.id, keys))]) {
        const name = `${pool.id} ${state.seq}`;
        if (!this.heard.has(name)) await this.listen(session, pool, keys, state);
        this.heard.add(name);
      }
    }
    return this;
  }

  /** Replays the facts that held after a write, and listens. */
  async listen(session: Session, { name }: Pool, keys: readonly number[], { seq, list }: PastState): Promise<void> {
    const stored = await loadFacts(session, choosePool(await loadPools(session, seq), name), seq);
    const facts = engineFacts(stored);
    const indexes = new Set(keys.flatMap((key) => stored.register.indexOf(key) ?? []));
    for (const player of Array.from(indexes, (index) => facts.players[index]!)) {
      for (const field of READABLE) {
        const value = player[field];
        Object.defineProperty(player, field, { get: () => this.read.add(field) && value });
      }
    }
    // What was asked about others may be asked about this person once a correction has moved their games or rating.
    const onAgeTest = (_: number, day: Day): unknown => this.days.add(day);
    const replay = startReplay(session, stored, { facts, onAgeTest });
    const last = later(replay.schedule.last!, list ?? replay.date);
    while (replay.nextDate !== null && replay.nextDate <= last) {
      replay.advance();
      for (const index of indexes) if (replay.isListed(index)) replay.row(index);
    }
  }
}
