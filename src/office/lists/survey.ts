import type { Day } from "../../chess/index.js";
import type { Replay } from "../../rating/index.js";
import type { Office, Session } from "../office.js";
import { loadPool, type Pool, type PoolName } from "../pools.js";
import { loadFacts, type PoolFacts, startReplay } from "./facts.js";
import { isPeriodOpen } from "./publish.js";
import { Published } from "./published.js";
import { walkLists } from "./walk.js";

export interface ListSurvey {
  /** Published lists that today's facts would give differently. */
  readonly toRevise: readonly Day[];
  /** Lists whose period has closed, and that are not yet published. */
  readonly toPublish: readonly Day[];
  /** The first unpublished list whose period is still open. */
  readonly next: { readonly list: Day; readonly closes: Day } | null;
}

async function staleLists(session: Session, facts: PoolFacts, replay: Replay): Promise<Day[]> {
  const { id, lastList } = facts.pool;
  const stale: Day[] = [];
  if (lastList === null) return stale;
  const plan = { published: await Published.load(session, id), through: lastList };
  for await (const { date, state } of walkLists(session, facts, replay, plan))
    if (state === "differs") stale.push(date);
  return stale;
}

export function surveyLists(session: Session, pool: Pool): Promise<ListSurvey> {
  return session.office.outcomeOfReplay(session, `survey ${pool.id}`, async () => {
    const facts = await loadFacts(session, pool);
    const replay = startReplay(session, facts);
    const { calendar, schedule } = replay;
    const toRevise = await staleLists(session, facts, replay);
    const toPublish: Day[] = [];
    let list = schedule.after(pool.lastList ?? replay.date);
    for (; list !== null && !isPeriodOpen(calendar, list, session.today); list = schedule.after(list))
      toPublish.push(list);
    return { toRevise, toPublish, next: list === null ? null : { list, closes: calendar.closes(list) } };
  });
}

export function listsToRevise(office: Office, pool: PoolName): Promise<readonly Day[]> {
  return office.read(async (session) => (await surveyLists(session, await loadPool(session, pool))).toRevise);
}
