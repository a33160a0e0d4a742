import type { Day, Message } from "../../chess/index.js";
import type { Replay } from "../../rating/index.js";
import type { Actor, Office, Session, Writing } from "../office.js";
import { appealRulesOf, type Pool } from "../pools.js";
import { batches, insertAll, nextId } from "../storage/queries.js";
import { type Carry, encodeCarry } from "./carry.js";
import { type Edition, editionOf, loadLastNumbers, type StoredEdition } from "./editions.js";
import { type ExplanationTexts, packExplanations, ratedEvents } from "./explanations.js";
import type { PoolFacts } from "./facts.js";
import type { Published } from "./published.js";
import { diffRows, loadRowChanges, type RowUpdate, saveRowUpdates } from "./rows.js";
import type { ListTables } from "./tables.js";
import type { ComputedList } from "./walk.js";

interface Print {
  readonly edition: Omit<StoredEdition, "id" | "seq" | "published" | "appeals_until">;
  readonly buckets: readonly { readonly bucket: number; readonly lines: Uint8Array }[];
  readonly notes: Omit<ListTables["edition_notes"], "edition">;
  readonly carry: Carry;
}

/** Collects all that a walk has to store, so that storing it is one short write. */
export class Press {
  private readonly updates: RowUpdate[] = [];
  private readonly lists = new Map<Day, ListTables["lists"]>();
  private readonly prints: Print[] = [];

  private constructor(
    private readonly pool: Pool,
    private readonly published: Published,
    private readonly lastNumbers: ReadonlyMap<Day, number>,
  ) {}

  static async open(session: Session, { pool }: PoolFacts, published: Published): Promise<Press> {
    return new Press(pool, published, await loadLastNumbers(session, pool.id));
  }

  /** The number of a retracted edition is never given again. */
  nextNumber(list: Day): number {
    return (this.lastNumbers.get(list) ?? 0) + 1;
  }

  /** Every list of a walk needs this, with or without a new edition, since later lists build on its rows. */
  async updateRows(session: Session, list: ComputedList): Promise<void> {
    const rows = list.toStore();
    if (!rows || rows.digest === this.published.lists.get(list.date)?.changes_digest) return;
    const stored = await loadRowChanges(session, this.pool.id, list.date);
    this.updates.push(diffRows(list.date, stored, rows.read()));
    this.mark(list.date, { changes_digest: rows.digest });
  }

  /** Lets a list stand although the facts give it differently. */
  keep({ date, digest }: ComputedList, seq: number): void {
    this.mark(date, { accepted_digest: digest, accepted_seq: seq });
  }

  /** A new edition of the list that the replay stands on. */
  print(
    facts: PoolFacts,
    replay: Replay,
    list: ComputedList,
    explanations: readonly [before: ExplanationTexts, after: ExplanationTexts],
    cause: readonly Message[],
  ): void {
    const { count, buckets } = packExplanations(...explanations);
    const edition = {
      pool: facts.pool.id,
      list: list.date,
      number: this.nextNumber(list.date),
      cause: cause.length === 0 ? null : JSON.stringify(cause),
      rules_version: replay.rulebook.version,
      settings: JSON.stringify(replay.settings.texts),
      opening: replay.schedule.opening,
      digest: list.digest,
      buckets: count,
      retracted: null,
    };
    const events = JSON.stringify(ratedEvents(facts, replay, list.date));
    this.prints.push({
      edition,
      buckets,
      notes: { warnings: JSON.stringify(list.warnings), events },
      carry: list.carry,
    });
    this.mark(list.date, { accepted_digest: null, accepted_seq: null });
  }

  async store(writing: Writing): Promise<Edition[]> {
    const { db, seq, today, office } = writing;
    const { pool } = this;
    await saveRowUpdates(writing, pool.id, this.updates);
    for (const dates of batches(this.lists.keys()))
      await db.deleteFrom("lists").where("pool", "=", pool.id).where("date", "in", dates).execute();
    await insertAll(db, "lists", this.lists.values());

    const first = await nextId(db, "editions");
    const dated = { seq, published: today, appeals_until: appealRulesOf(office, pool).lastDay(today) };
    const prints = this.prints.map((print, index) => ({ ...print, id: first + index }));
    const editions = prints.map(({ id, edition }) => ({ id, ...dated, ...edition }));
    await insertAll(db, "editions", editions);
    await insertAll(
      db,
      "edition_notes",
      prints.map(({ id, notes }) => ({ edition: id, ...notes })),
    );
    await insertAll(
      db,
      "edition_carries",
      prints.flatMap(({ id, carry }) => (carry.size === 0 ? [] : { edition: id, ratings: encodeCarry(carry) })),
    );
    await insertAll(
      db,
      "explanations",
      prints.flatMap(({ id, buckets }) => buckets.map((bucket) => ({ edition: id, ...bucket }))),
    );
    return editions.map((edition) => editionOf(pool, edition));
  }

  private mark(date: Day, change: Partial<ListTables["lists"]>): void {
    const blank = { pool: this.pool.id, date, changes_digest: "", accepted_digest: null, accepted_seq: null };
    this.lists.set(date, { ...(this.lists.get(date) ?? this.published.lists.get(date) ?? blank), ...change });
  }
}

const PREPARED = "prepared";

/**
 * Works lists out while others go on writing, and then stores them. Only if a fact has changed meanwhile is the work
 * done again, this time as the only writer. A request that is tried again under the same `key` finds its work done.
 */
export async function prepareAndWrite<Plan, Result>(
  office: Office,
  actor: Actor,
  key: unknown,
  prepare: (session: Session) => Promise<Plan>,
  store: (writing: Writing, plan: Plan) => Promise<Result>,
): Promise<Result> {
  const stamp = ({ version, today }: Session): string => JSON.stringify([version, today, key]);
  const [prepared, plan] = await office.read(async (session) => [
    stamp(session),
    await office.cached(session, stamp(session), session.version, () => prepare(session), PREPARED),
  ]);
  const result = await office.write(actor, async (writing) =>
    store(writing, stamp(writing) === prepared ? (plan as Plan) : await prepare(writing)),
  );
  office.forget(PREPARED);
  return result;
}
