import { type Day, error, formatDay, later, message, type Problem, Refusal } from "../../chess/index.js";
import type { Calendar } from "../../rating/index.js";
import { mailNewRatings } from "../mail/ratings.js";
import type { Actor, Office, Session } from "../office.js";
import { loadPool, type Pool, type PoolName } from "../pools.js";
import { placer } from "../reports/placement.js";
import { loadHeldEvents } from "../reports/stored.js";
import type { Edition } from "./editions.js";
import { explanationsOf } from "./explanations.js";
import { loadFacts, startReplay } from "./facts.js";
import { Press, prepareAndWrite } from "./press.js";
import { Published } from "./published.js";
import { listDates, type Watched, walkLists } from "./walk.js";

export interface PublishRequest extends Watched {
  readonly pool?: PoolName;
  readonly through: Day;
  /** Publishes even a list whose period is open, or on which a held report is due. */
  readonly anyway?: boolean | undefined;
}

export interface Publication {
  /** Empty if none was due. */
  readonly editions: readonly Edition[];
  /** Private. */
  readonly warnings: readonly Problem[];
}

/** Where lists follow events, one can come out on the day that its event ends. */
export function isPeriodOpen(calendar: Calendar, list: Day, today: Day): boolean {
  return calendar.after ? today <= calendar.closes(list) : today < calendar.closes(list);
}

async function heldReportsDue(session: Session, pool: Pool, through: Day): Promise<Problem[]> {
  const held = await loadHeldEvents(session, pool.id);
  const place = await placer(session, [pool], held);
  return held.flatMap((report) => {
    const { list, standing } = place({ ...report, pools: [pool.id] })[0]!;
    if (list > through || standing === "before-opening") return [];
    return error("office.held-report-due", { id: String(report.id), event: report.event.name, list: formatDay(list) });
  });
}

async function checkDue(
  session: Session,
  pool: Pool,
  calendar: Calendar,
  due: readonly Day[],
  { through, anyway }: PublishRequest,
): Promise<void> {
  const latest = calendar.listFor(session.today);
  const early = due.find((date) => date > latest);
  if (early !== undefined)
    throw new Refusal(error("office.period-not-begun", { list: formatDay(early), latest: formatDay(latest) }));
  if (anyway) return;
  const open = due.find((date) => isPeriodOpen(calendar, date, session.today));
  const problems = await heldReportsDue(session, pool, through);
  if (open !== undefined)
    problems.unshift(error("office.period-open", { list: formatDay(open), closes: formatDay(calendar.closes(open)) }));
  if (problems.length > 0) throw new Refusal(problems);
}

interface Prepared {
  readonly pool: Pool;
  readonly press: Press;
  readonly warnings: readonly Problem[];
}

async function prepare(session: Session, request: PublishRequest): Promise<Prepared> {
  const { through, onProgress } = request;
  const pool = await loadPool(session, request.pool);
  const facts = await loadFacts(session, pool);
  const replay = startReplay(session, facts, { day: through });
  const published = await Published.load(session, pool.id);
  const isNew = (date: Day): boolean => pool.lastList === null || date > pool.lastList;
  const due = listDates(replay, published, through).filter(isNew);
  await checkDue(session, pool, replay.calendar, due, request);

  const press = await Press.open(session, facts, published);
  const warnings: (readonly Problem[])[] = [];
  const plan = { published, through: later(through, pool.lastList ?? through), explained: due, onProgress };
  for await (const list of walkLists(session, facts, replay, plan)) {
    if (!isNew(list.date) && list.state === "differs")
      throw new Refusal(error("office.needs-revising", { list: formatDay(list.date) }));
    await press.updateRows(session, list);
    if (!isNew(list.date)) continue;
    const cause = press.nextNumber(list.date) > 1 ? [message("cause.retracted")] : [];
    press.print(facts, replay, list, [new Map(), explanationsOf(replay, facts, list)], cause);
    warnings.push(list.warnings);
  }
  return { pool, press, warnings: warnings.flat() };
}

/** Publishes every list that is due up to a day. Refuses while a published one needs revising. */
export function publishLists(office: Office, actor: Actor, request: PublishRequest): Promise<Publication> {
  return prepareAndWrite(
    office,
    actor,
    ["publish", request],
    (session) => prepare(session, request),
    async (writing, { pool, press, warnings }) => {
      const editions = await press.store(writing);
      for (const { list } of editions)
        writing.log(message("log.list-published", { list: formatDay(list) }), { pool: pool.id });
      if (editions.length > 0) await mailNewRatings(writing, pool, editions.at(-1)!.list);
      return { editions, warnings };
    },
  );
}
