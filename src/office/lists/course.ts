// How a member's live rating follows from their official one, list by list.
import { type Day, formatDay } from "../../chess/index.js";
import type { Explanation } from "../../rating/index.js";
import type { Office, Session } from "../office.js";
import { loadPool, type Pool, type PoolName } from "../pools.js";
import { findPerson } from "../register/lookup.js";
import { bridged, NO_CARRY } from "./carry.js";
import { type ExplanationTexts, explanationsOf, readExplanation } from "./explanations.js";
import { loadFacts, startReplay } from "./facts.js";
import { loadHistory } from "./history.js";
import { liveDate } from "./preview.js";
import { decodeRow, encodeRow, listRow } from "./rows.js";

/** An office that is this far behind with publishing is moving in, and its latest lists are enough. */
const MOST_LISTS = 36;

interface Unpublished {
  readonly list: Day;
  readonly explanations: ExplanationTexts;
  readonly rows: ReadonlyMap<number, string>;
}

interface Ahead {
  /** By key: what today's facts give for the latest published list, for those who are on it. */
  readonly corrected: ReadonlyMap<number, number | null>;
  /** The first list that is not published, if one is due to come. */
  readonly next: Day | null;
  readonly lists: readonly Unpublished[];
}

async function replayAhead(session: Session, pool: Pool): Promise<Ahead> {
  const facts = await loadFacts(session, pool);
  const { register } = facts;
  const replay = startReplay(session, facts);
  const last = liveDate(replay, pool, session.today);
  if (pool.lastList !== null) replay.advanceTo(pool.lastList);
  const corrected = new Map<number, number | null>();
  for (const [index, { key }] of register.people.entries())
    if (replay.isListed(index)) corrected.set(key, replay.row(index).rating);
  const [next, dates]: [Day | null, Day[]] = [replay.nextDate, []];
  for (let list = next; list !== null && list <= last; list = replay.schedule.after(list)) dates.push(list);
  const lists = dates.slice(-MOST_LISTS).map((list): Unpublished => {
    replay.advanceTo(list, { explains: () => true });
    const explanations = explanationsOf(replay, facts, { date: list, carry: NO_CARRY, before: undefined });
    const rows = Array.from(explanations.keys(), (key) => [key, encodeRow(replay.row(register.indexOf(key)))] as const);
    return { list, explanations, rows: new Map(rows) };
  });
  return { corrected, next, lists };
}

/**
 * One explanation for each unpublished list on which something happens to a member, oldest first. The first starts
 * from their official rating, whatever has been corrected since. Unofficial, and public.
 */
export function explainLive(office: Office, player: string, poolName: PoolName): Promise<Explanation[]> {
  return office.read(async (session) => {
    const pool = await loadPool(session, poolName);
    const { person, register: own } = await findPerson(session, player);
    const ahead = await office.outcomeOfReplay(session, `ahead ${pool.id}`, () => replayAhead(session, pool));
    const course: Explanation[] = [];
    for (const { list, explanations, rows } of ahead.lists) {
      const text = explanations.get(person.key);
      if (text === undefined) continue;
      const row = listRow(person, decodeRow(rows.get(person.key)!), list);
      const explanation = await readExplanation(session, { list, seq: session.version }, row, text);
      if (explanation.games.length > 0 || row.rating !== row.previous) course.push(explanation);
    }

    const official = (await loadHistory(session, pool, own, person.key)).at(-1);
    const corrected = ahead.corrected.get(person.key);
    if (official?.list !== pool.lastList || corrected === undefined || corrected === official.rating) return course;
    const alone = { player: person.id, list: formatDay(ahead.next ?? official.list), rating: corrected };
    const first = course[0]?.previous === corrected ? course.shift()! : { ...alone, games: [], steps: [], notes: [] };
    const bridge = { list: official.list, published: official.rating, corrected, isPending: true };
    return [{ ...first, previous: official.rating, steps: bridged(first.steps, bridge) }, ...course];
  });
}
