// How a member's live rating follows from their official one, list by list.
import { type Day, formatDay } from "../../chess/index.js";
import type { Explanation, Replay } from "../../rating/index.js";
import type { Office, Session } from "../office.js";
import { loadPool, type Pool, type PoolName } from "../pools.js";
import { findPerson } from "../register/lookup.js";
import type { MemberRecord } from "../register/records.js";
import { bridged, NO_CARRY } from "./carry.js";
import { entryOf, explanationsOf, packExplanations, readExplanation } from "./explanations.js";
import { loadFacts, type PoolFacts, startReplay } from "./facts.js";
import { type HistoryEntry, loadHistory } from "./history.js";
import { liveDate } from "./preview.js";
import { decodeRow, encodeRow, listRow } from "./rows.js";

/** An office that is this far behind with publishing is moving in, and its latest lists are enough. */
const MOST_LISTS = 36;

/** A list as today's facts give it, packed, since it is kept until the next write. */
interface LiveList {
  readonly list: Day;
  readonly explanations: ReturnType<typeof packExplanations>;
  /** By key: of those who have an explanation, and on the last list of everyone. */
  readonly rows: ReadonlyMap<number, string>;
}

interface Ahead {
  /** By key: what today's facts give for the latest published list, for those who are on it. */
  readonly corrected: ReadonlyMap<number, number | null>;
  /** The first list that is not published, if one is due to come. */
  readonly next: Day | null;
  /** Oldest first. With none to come, there is the latest that is published, or the opening. */
  readonly lists: readonly LiveList[];
}

function liveList(replay: Replay, facts: PoolFacts, isLast: boolean): LiveList {
  const texts = explanationsOf(replay, facts, { date: replay.date, carry: NO_CARRY, before: undefined });
  const rows = new Map<number, string>();
  const alike = new Map<string, string>();
  for (const [index, { key }] of facts.register.people.entries()) {
    if (!(isLast ? replay.isListed(index) : texts.has(key))) continue;
    const cells = encodeRow(replay.row(index));
    rows.set(key, alike.get(cells) ?? alike.set(cells, cells).get(cells)!);
  }
  return { list: replay.date, explanations: packExplanations(new Map(), texts), rows };
}

async function replayAhead(session: Session, pool: Pool): Promise<Ahead> {
  const facts = await loadFacts(session, pool);
  const replay = startReplay(session, facts);
  const last = liveDate(replay, pool, session.today);
  const listener = { explains: () => true };
  if (pool.lastList !== null) replay.advanceTo(pool.lastList, last <= pool.lastList ? listener : undefined);
  const corrected = new Map<number, number | null>();
  for (const [index, { key }] of facts.register.people.entries())
    if (replay.isListed(index)) corrected.set(key, replay.row(index).rating);
  const [next, dates]: [Day | null, Day[]] = [replay.nextDate, []];
  for (let list = next; list !== null && list <= last; list = replay.schedule.after(list)) dates.push(list);
  const lists = (dates.length > 0 ? dates.slice(-MOST_LISTS) : [last]).map((list) => {
    replay.advanceTo(list, listener);
    return liveList(replay, facts, list === last);
  });
  return { corrected, next, lists };
}

async function explainOn(session: Session, live: LiveList, person: MemberRecord): Promise<Explanation | null> {
  const { list, explanations, rows } = live;
  const cells = rows.get(person.key);
  if (cells === undefined) return null;
  const lines = explanations.buckets.find(({ bucket }) => bucket === person.key % explanations.count)?.lines;
  const text = lines && entryOf(lines, person.key)[0]?.[1];
  return readExplanation(session, { list, seq: session.version }, listRow(person, decodeRow(cells), list), text);
}

/** The first starts from the official rating, whatever has been corrected since. */
function fromOfficial(
  course: Explanation[],
  { id, key }: MemberRecord,
  official: HistoryEntry,
  ahead: Ahead,
): Explanation[] {
  const corrected = ahead.corrected.get(key);
  if (corrected === undefined || corrected === official.rating) return course;
  const alone = { player: id, list: formatDay(ahead.next ?? official.list), rating: corrected };
  const first = course[0]?.previous === corrected ? course[0] : { ...alone, games: [], steps: [], notes: [] };
  const bridge = { list: official.list, published: official.rating, corrected, isPending: true };
  const rest = course.filter((each) => each !== first);
  return [{ ...first, previous: official.rating, steps: bridged(first.steps, bridge) }, ...rest];
}

/** Unofficial, and public. */
export interface LiveCourse {
  /** One explanation for each unpublished list on which something happens to them, oldest first. */
  readonly course: readonly Explanation[];
  /** Of the list that the live rating is on, whether or not anything happens to them there. */
  readonly last: Explanation | null;
}

export function explainLive(office: Office, player: string, poolName: PoolName): Promise<LiveCourse> {
  return office.read(async (session) => {
    const pool = await loadPool(session, poolName);
    const { person, register: own } = await findPerson(session, player);
    const ahead = await office.outcomeOfReplay(session, `ahead ${pool.id}`, () => replayAhead(session, pool));
    const isToCome = ({ list }: LiveList): boolean => ahead.next !== null && list >= ahead.next;
    let [course, last]: [Explanation[], Explanation | null] = [[], null];
    for (const live of ahead.lists) {
      last = await explainOn(session, live, person);
      if (last && isToCome(live) && (last.games.length > 0 || last.rating !== last.previous)) course.push(last);
    }
    const official = (await loadHistory(session, pool, own, person.key)).at(-1);
    if (official?.list === pool.lastList) course = fromOfficial(course, person, official, ahead);
    if (isToCome(ahead.lists.at(-1)!)) last = course.find(({ list }) => list === last?.list) ?? last;
    return { course, last };
  });
}
