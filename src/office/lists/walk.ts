import { setImmediate as breathe } from "node:timers/promises";
import type { Day, Problem } from "../../chess/index.js";
import type { Replay } from "../../rating/index.js";
import type { Session } from "../office.js";
import { type Carry, findCarry, NO_CARRY } from "./carry.js";
import { minus } from "./digest.js";
import type { StoredEdition } from "./editions.js";
import type { PoolFacts } from "./facts.js";
import type { Published } from "./published.js";
import { encodeRow, type RowChanges } from "./rows.js";
import { type Difference, RowTracker } from "./tracker.js";

/** Rows that are worked out only when asked for, which has to be before the walk goes on. */
export interface Rows {
  readonly digest: string;
  read(): RowChanges;
}

/** One list as today's facts give it. The replay stands on it until the walk goes on. */
export interface ComputedList {
  readonly date: Day;
  /** Its latest edition, if it has one, and that of the published list before it. */
  readonly edition: StoredEdition | undefined;
  readonly before: StoredEdition | undefined;
  /** `kept`: its edition differs from what the facts give, by no more than was carried forward. */
  readonly state: "agrees" | "kept" | "differs";
  readonly carry: Carry;
  /** Of the figures of all its rows. */
  readonly digest: string;
  /** Those that differ from the computed list before. */
  readonly changes: Rows;
  all(): Rows;
  /** What has to be stored for it; null where what is stored is to stay as it is. */
  toStore(): Rows | null;
  readonly warnings: readonly Problem[];
}

export interface Watched {
  /** Told, list by list, what share of the lists is done. */
  readonly onProgress?: ((share: number) => void) | undefined;
}

export interface WalkPlan extends Watched {
  readonly published: Published;
  readonly through: Day;
  /** The dates of the lists whose explanations are wanted. */
  readonly explained?: readonly Day[];
  /** True if every list that differs is going to be kept. */
  readonly keepsAll?: boolean | undefined;
}

/** The dates of the published lists and of those that the facts call for, up to a day. */
export function listDates(replay: Replay, { editions }: Published, through: Day): Day[] {
  const dates = new Set(editions.map(({ list }) => list));
  for (let date = replay.nextDate; date !== null && date <= through; date = replay.schedule.after(date))
    dates.add(date);
  return [...dates].sort((a, b) => a - b);
}

/** Computes a pool's lists in turn. A published date on which no event is left repeats the list before it. */
export async function* walkLists(
  session: Session,
  facts: PoolFacts,
  replay: Replay,
  plan: WalkPlan,
): AsyncGenerator<ComputedList> {
  const { published, keepsAll } = plan;
  const { people, records } = facts.register;
  const explained = new Set(plan.explained);
  const heard = new Set(plan.explained?.map((date) => replay.schedule.inForce(date)));
  const marks = [
    ...published.editions.map(({ seq }) => seq),
    ...Array.from(published.lists.values(), (list) => list.accepted_seq),
  ];
  const firstSeq = marks.reduce<number>((least, seq) => Math.min(least, seq ?? least), Number.POSITIVE_INFINITY);
  const joiners = [...people.keys()].filter((index) => people[index]!.since > firstSeq);
  const tracker = new RowTracker(replay, facts.register);

  /** A member who was entered after a digest was taken is not missing from it, unless something of theirs falls on it. */
  function matches(digest: string | null | undefined, seq: number | null | undefined): boolean {
    if (digest == null || digest === String(tracker.digest)) return digest != null;
    const withoutJoiners = joiners.reduce((sum, index) => {
      if (people[index]!.since <= seq! || !replay.isListed(index)) return sum;
      const { games, rating, previous } = tracker.row(index);
      return games === 0 && rating === previous ? minus(sum, tracker.figures[index]!) : sum;
    }, tracker.digest);
    return digest === String(withoutJoiners);
  }

  function rowsOf({ members, digest }: Difference, isWhole = false): Rows {
    const cellsOf = (index: number): [number, string | null] => [
      people[index]!.key,
      replay.isListed(index) ? encodeRow(tracker.row(index)) : null,
    ];
    const blanks = (): [number, null][] => (isWhole ? records.map(({ key }) => [key, null]) : []);
    return { digest: `${isWhole ? "all " : ""}${digest}`, read: () => new Map([...blanks(), ...members.map(cellsOf)]) };
  }

  let before: StoredEdition | undefined;
  let followsKept = false;
  // The stored rows of a kept list are not those computed, so the next list to be stored after it is stored whole.
  let keptBy: number | null = null;
  const dates = listDates(replay, published, plan.through);
  for (const [done, date] of dates.entries()) {
    plan.onProgress?.(done / dates.length);
    const warned = replay.warnings.length;
    if (replay.nextDate === date) replay.advance(heard.has(date) ? { explains: () => true } : undefined);
    const [edition, stored] = [published.editionOf(date), published.lists.get(date)];
    let carry = NO_CARRY;
    if (followsKept && before) {
      const isPrinted = explained.has(date) && !keepsAll;
      carry = isPrinted ? await findCarry(session, replay, people, before) : published.carryOf(edition);
    }
    const changes = rowsOf(tracker.take(carry));
    const all = (): Rows => rowsOf(tracker.everyone(), true);

    let state: ComputedList["state"] = "differs";
    if (matches(edition?.digest, edition?.seq)) state = "agrees";
    else if (matches(stored?.accepted_digest, stored?.accepted_seq)) state = "kept";
    if (state === "kept") keptBy = stored!.accepted_seq;
    const stays = state === "kept" || (state === "agrees" && keptBy !== null && edition!.seq < keptBy);
    const isWhole = keptBy !== null;
    const toStore = (): Rows | null => (stays ? null : isWhole ? all() : changes);
    const warnings = replay.warnings.slice(warned);
    yield { date, edition, before, state, carry, digest: String(tracker.digest), changes, all, toStore, warnings };

    if (!stays) keptBy = null;
    followsKept = state === "kept" || (state === "differs" && keepsAll === true);
    before = edition ?? before;
    // A server goes on answering between two lists.
    await breathe();
  }
}
