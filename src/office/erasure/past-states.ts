// Every edition's bundle is computed from the facts of its own day, where a rulebook may have asked other questions.
import { type Day, later } from "../../chess/index.js";
import { explainsAnew } from "../lists/explanations.js";
import type { Session } from "../office.js";

/** The facts that held after a write, and the last list that was made from them. */
export interface PastState {
  readonly seq: number;
  readonly list: Day | null;
}

/** The writes that replaced a fact of the person's own, or gave them another row on a list. */
async function ownChanges({ db }: Session, pool: number, keys: readonly number[]): Promise<number[]> {
  const entered = db.selectFrom("entries").select("report").where("member", "in", keys);
  const own = (table: "openings" | "decisions" | "list_rows") =>
    db.selectFrom(table).select(["seq", "until"]).where("pool", "=", pool).where("member", "in", keys).execute();
  const rows = await own("list_rows");
  const facts = [
    ...rows,
    ...(await own("openings")),
    ...(await own("decisions")),
    ...(await db.selectFrom("events").select("until").where("id", "in", entered).execute()),
    ...(await db.selectFrom("members").select("until").where("key", "in", keys).execute()),
  ];
  return [...facts.flatMap(({ until }) => until ?? []), ...rows.map(({ seq }) => seq)];
}

/**
 * The editions' facts that later ones don't stand for. Publishing checks that the lists before come out the same, so
 * only these can differ for the person: the last, those before a retraction or a correction that was carried forward,
 * and those before a revision that came after a change of their own.
 */
export async function supersededStates(session: Session, pool: number, keys: readonly number[]): Promise<PastState[]> {
  const { db } = session;
  const ofPool = db.selectFrom("editions").select(["id", "seq", "list", "number", "cause", "buckets"]);
  const editions = await ofPool.where("pool", "=", pool).orderBy("seq").execute();
  const writes = [...new Set(editions.map(({ seq }) => seq))];
  const revised = editions.filter(({ number, cause }) => number > 1 || cause !== null);
  const revisions = new Set(revised.map(({ seq }) => seq));
  const notices = await db.selectFrom("notices").select("seq").where("pool", "=", pool).execute();
  const changes = await ownChanges(session, pool, keys);
  // The same row may be reached by other steps, after a correction of an opponent's.
  for (const edition of revised)
    for (const key of keys) if (await explainsAnew(session, edition, key)) changes.push(edition.seq);
  return writes.flatMap((seq, index) => {
    const next = writes[index + 1];
    const isBetween = (write: number): boolean => seq < write && write <= next!;
    const differs =
      !next || notices.some((notice) => isBetween(notice.seq)) || (revisions.has(next) && changes.some(isBetween));
    return differs ? { seq, list: editions.map(({ list }) => list).reduce(later) } : [];
  });
}
