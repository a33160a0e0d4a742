import type { Day } from "../../chess/index.js";
import type { Session } from "../office.js";
import { calendarOf, type Pool } from "../pools.js";
import { holding, selectAmong } from "../storage/queries.js";

/** Something that a write did. */
interface Change {
  readonly at: number;
}

export interface DecisionChange extends Change {
  readonly member: number | null;
  /** The event that it is about, or else the list that its date falls on. */
  readonly event: number | null;
  readonly list: Day | null;
}

export interface MergeChange extends Change {
  readonly record: number;
  readonly into: number;
  readonly isUndone: boolean;
}

/** Which facts of a pool changed between two writes. It can be asked about any later start. */
export interface Changed {
  /** The last write to each event, by key. */
  readonly events: ReadonlyMap<number, number>;
  /** The last write to each member's record or opening values, by key. */
  readonly members: ReadonlyMap<number, number>;
  readonly decisions: readonly DecisionChange[];
  readonly merges: readonly MergeChange[];
  readonly settings: readonly (Change & { readonly from: Day })[];
  readonly earlierLists: readonly Change[];
}

/** From just after one write, up to and including another. */
export async function loadChanged(session: Session, pool: Pool, after: number, upTo: number): Promise<Changed> {
  const { db } = session;
  const calendar = calendarOf(session.office, pool);
  const isWithin = (at: number | null): at is number => at !== null && at > after && at <= upTo;
  const writesOf = ({ seq, until }: { seq: number; until: number | null }): number[] => [seq, until].filter(isWithin);
  const lastWrites = (rows: readonly { key: number; seq: number }[]): Map<number, number> =>
    new Map(
      rows
        .filter(({ seq }) => isWithin(seq))
        .sort((a, b) => a.seq - b.seq)
        .map(({ key, seq }) => [key, seq]),
    );

  const events = await db.selectFrom("events").select(["id as key", "seq"]).where("seq", ">", after).execute();
  const members = await db
    .selectFrom("members")
    .select(["key", "seq", "until", "merged_into"])
    .where((eb) => eb.or([eb("seq", ">", after), eb("until", ">", after)]))
    .orderBy("key")
    .orderBy("seq")
    .execute();
  const openings = db.selectFrom("openings").select(["member as key", "seq"]).where("pool", "=", pool.id);
  const decisions = await db.selectFrom("decisions").selectAll().where("pool", "=", pool.id).execute();
  const settings = await db.selectFrom("setting_changes").selectAll().where("pool", "=", pool.id).execute();
  const earlier = await db.selectFrom("earlier_lists").selectAll().where("pool", "=", pool.id).execute();
  return {
    events: lastWrites(events),
    members: lastWrites([...members, ...(await openings.where("seq", ">", after).execute())]),
    decisions: decisions.flatMap((decision) => {
      const { member, report: event, date } = decision;
      return writesOf(decision).map((at) => ({
        at,
        member,
        event,
        list: event === null ? calendar.listFor(date) : null,
      }));
    }),
    merges: members.flatMap(({ key, seq, merged_into: into }, index) => {
      const was = members[index - 1]?.key === key ? members[index - 1]!.merged_into : null;
      return into === was || !isWithin(seq)
        ? []
        : { at: seq, record: key, into: (into ?? was)!, isUndone: into === null };
    }),
    settings: settings.flatMap(({ seq, from }) => (isWithin(seq) ? { at: seq, from } : [])),
    earlierLists: earlier.flatMap(writesOf).map((at) => ({ at })),
  };
}

/** As they are called today, by key. */
export async function loadEventNames({ db }: Session, keys: Iterable<number>): Promise<Map<number, string>> {
  const events = await selectAmong(keys, (ids) =>
    db.selectFrom("events").select(["id", "name"]).where("id", "in", ids).where(holding("events")).execute(),
  );
  return new Map(events.map(({ id, name }) => [id, name]));
}
