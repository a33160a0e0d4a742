import { type Day, formatDay, type Message, message } from "../../chess/index.js";
import { type AppealTouched, chooseCorrections, loadUnsettled, saveCorrections } from "../appeals/corrections.js";
import { type LogEntry, loadLog } from "../log.js";
import { mailNewRatings } from "../mail/ratings.js";
import { type Actor, type Office, requireWhy, type Session, type Writing } from "../office.js";
import { appealRulesOf, loadPool, type Pool, type PoolName } from "../pools.js";
import { causesOfList, distinct, ownCauses, statedCause, summarised } from "./causes.js";
import { loadChanged } from "./changed.js";
import { Comparer } from "./comparer.js";
import { explanationsOf, ratedEvents } from "./explanations.js";
import { loadFacts, startReplay } from "./facts.js";
import type { Move } from "./moves.js";
import { addNotice } from "./notices.js";
import { Press, prepareAndWrite } from "./press.js";
import { Published } from "./published.js";
import { surveyLists } from "./survey.js";
import { type Watched, walkLists } from "./walk.js";

export interface RevisionRequest extends Watched {
  readonly pool?: PoolName;
  /** For the public, unlike the actor's `why`. By default each edition names what changed for its list. */
  readonly cause?: string | undefined;
  /** Leaves the published editions as they are. The next list starts from the corrected ratings. */
  readonly forward?: boolean | undefined;
  /** The appeals that this puts right. By default, those that it plainly answers. */
  readonly appeals?: readonly number[] | undefined;
  /** Keeps the moves only of lists under appeal, since a long history has millions. */
  readonly isBrief?: boolean | undefined;
}

export interface RevisedList {
  readonly list: Day;
  /** The new edition's number: 1 for a list that a late event puts between published ones. Null if carried forward. */
  readonly edition: number | null;
  readonly cause: readonly Message[];
  /** Null where they were not worked out. A correction that is carried forward has them for the latest list. */
  readonly moves: readonly Move[] | null;
}

export interface Revision {
  readonly forward: boolean;
  /** Empty if no published list moves. */
  readonly lists: readonly RevisedList[];
  /** Of all the lists together. */
  readonly cause: readonly Message[];
  /** Private: the appeals against rows that move. */
  readonly appeals: readonly AppealTouched[];
  /** Private: what was done since the pool's last edition, newest first. */
  readonly since: readonly LogEntry[];
}

interface Prepared {
  readonly pool: Pool;
  readonly revision: Revision;
  readonly press?: Press;
}

interface Purpose {
  readonly prints: boolean;
  /** The lists whose moves are wanted, beside those under appeal. By default, all. */
  readonly detailed?: readonly Day[] | undefined;
}

async function prepare(session: Session, request: RevisionRequest, purpose: Purpose): Promise<Prepared> {
  const pool = await loadPool(session, request.pool);
  const { forward = false, onProgress } = request;
  const nothing = { pool, revision: { forward, lists: [], cause: [], appeals: [], since: [] } };
  if (pool.lastList === null) return nothing;
  const wanted = purpose.detailed ?? (forward ? [pool.lastList] : (await surveyLists(session, pool)).toRevise);
  if (wanted.length === 0 && !purpose.detailed) return nothing;

  const facts = await loadFacts(session, pool);
  const published = await Published.load(session, pool.id);
  const seqs = published.editions.map(({ seq }) => seq).sort((a, b) => a - b);
  const changed = await loadChanged(session, pool, seqs[0]!, session.version);
  const unsettled = await loadUnsettled(session, pool, request.appeals);
  const appealed = unsettled.map(({ list }) => list);
  const explained = new Set([...wanted, ...appealed]);
  const [replay, press] = [startReplay(session, facts), await Press.open(session, facts, published)];
  const comparer = new Comparer(session, pool.id);
  const stated = statedCause(request.cause);
  const rated = new Set(facts.reports.map(({ id }) => id));
  const lists: RevisedList[] = [];
  let [causes, allCauses]: [Message[], Message[]] = [[], []];

  const plan = { published, through: pool.lastList, explained: [...explained], keepsAll: forward, onProgress };
  for await (const list of walkLists(session, facts, replay, plan)) {
    const { date, edition, state } = list;
    const prints = purpose.prints && !forward;
    if (prints) await press.updateRows(session, list);
    if (state !== "differs" || !explained.has(date)) comparer.skip();
    if (state !== "differs") continue;

    const since = (edition ?? list.before)?.seq ?? seqs[0]!;
    const explanations = explained.has(date) ? explanationsOf(replay, facts, list) : null;
    const interval = { register: facts.register, changed, since, list: date };
    const compared = explanations && (await comparer.compare(list, explanations, interval));
    const events = ratedEvents(facts, replay, date).map(([key]) => key);
    const own = await ownCauses(session, changed, {
      list: date,
      edition,
      since,
      events,
      rated,
      rulesVersion: replay.rulebook.version,
    });
    causes = causesOfList(own, compared?.moves ?? [], causes);
    allCauses = distinct([...allCauses, ...causes]);
    const cause = stated ?? summarised(causes);
    const moves = request.isBrief && !appealed.includes(date) ? null : (compared?.moves ?? null);
    lists.push({ list: date, edition: forward ? null : press.nextNumber(date), cause, moves });
    if (forward) press.keep(list, session.version + 1);
    else if (prints) press.print(facts, replay, list, [compared!.published, explanations!], cause);
  }
  if (lists.length === 0) return nothing;
  const appeals = chooseCorrections(unsettled, lists, request.appeals, appealRulesOf(session.office, pool).fee);
  const since = await loadLog(session, { afterVersion: seqs.at(-1) });
  return { pool, press, revision: { forward, lists, cause: stated ?? summarised(allCauses), appeals, since } };
}

async function store(writing: Writing, { pool, press, revision }: Prepared): Promise<Revision> {
  if (!press) return revision;
  const about = { pool: pool.id };
  for (const { list, number } of await press.store(writing))
    writing.log(message("log.list-revised", { list: formatDay(list), edition: number }), about);
  if (revision.forward) {
    const [first, last] = [revision.lists[0]!.list, revision.lists.at(-1)!.list];
    await addNotice(writing, pool.id, { kind: "forward", first, last, cause: revision.cause });
    writing.log(message("log.carried-forward", { first: formatDay(first), last: formatDay(last) }), about);
  } else await mailNewRatings(writing, pool, pool.lastList!);
  await saveCorrections(writing, revision.appeals);
  return revision;
}

/** Who would move and why: on every published list, or only on those `detailed`. It changes nothing. */
export function previewRevision(
  office: Office,
  request: RevisionRequest = {},
  detailed?: readonly Day[],
): Promise<Revision> {
  return office.read(async (session) => (await prepare(session, request, { prints: false, detailed })).revision);
}

/** Makes a new edition of each published list that today's facts would give differently, or carries that forward. */
export async function reviseLists(office: Office, actor: Actor, request: RevisionRequest = {}): Promise<Revision> {
  requireWhy(actor);
  const work = (session: Session): Promise<Prepared> => prepare(session, request, { prints: true });
  return prepareAndWrite(office, actor, ["revise", request], work, store);
}
