// Where each public question is answered. The pages and the API share these.
import { type Day, formatDay } from "../../chess/index.js";
import {
  type EditionQuery,
  type EventRatings,
  type EventView,
  getEvent,
  getEventRatings,
  type ListFilter,
  type ListPage,
  type LiveRatings,
  type Pool,
  type Profile,
  type Slice,
} from "../../office/index.js";
import type { Explanation } from "../../rating/index.js";
import { poolOf } from "../context.js";
import type { WebContext } from "../env.js";
import { Failure } from "../errors.js";
import type { GlanceName, JobArguments, JobResult } from "../jobs/table.js";
import { shownOf } from "./event-page.js";

/** How long a page waits for something that it can do without. */
const PATIENCE_MS = 100;
/** An event's ratings take a few queries for each entrant. */
const MOST_ENTRANTS_AT_ONCE = 100;

const OVERDUE = new WeakSet<Promise<unknown>>();

/** Undefined if it fails or takes long. The work goes on, and whoever shares it later doesn't wait again. */
function ifSoon<Value>(work: Promise<Value>): Promise<Value | undefined> {
  if (OVERDUE.has(work)) return Promise.race([work, undefined]).catch(() => undefined);
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      OVERDUE.add(work);
      resolve(undefined);
    }, PATIENCE_MS);
    work.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(timer));
  });
}

/** A visitor gets a quick answer. Whoever is signed in may have made the change that is loading, and waits for it. */
export function glance<Name extends GlanceName>(
  c: WebContext,
  name: Name,
  ...args: JobArguments<Name>
): Promise<JobResult<Name>> {
  const { jobs, user } = c.var;
  return user ? jobs.ask(name, ...args) : jobs.glance(name, ...args);
}

/** A past edition may have to be loaded whole, so it waits its turn, and never delays the latest. */
export function listPage(c: WebContext, query: EditionQuery, filter: ListFilter, slice: Slice): Promise<ListPage> {
  const { name: pool, lastList } = poolOf(c);
  const { jobs } = c.var;
  const { on, edition } = query;
  if (on === undefined && edition === undefined) return glance(c, "browseLatest", pool, filter, slice);
  const args = [{ on, edition, pool }, filter, slice] as const;
  return edition === undefined && lastList !== null && on! >= lastList
    ? jobs.ask("browseList", ...args)
    : jobs.enqueue("browseList", ...args);
}

/** For a page that can do without them. */
export async function liveRatingsIfSoon(c: WebContext): Promise<LiveRatings | undefined> {
  const live = await ifSoon(c.var.jobs.share("getLiveRatings", poolOf(c).name));
  if (!live) c.header("Cache-Control", "no-store");
  return live;
}

/** A list beyond the live one costs a replay, so it can be asked for only by someone whose event is on it. */
export async function liveExplanation(
  c: WebContext,
  { member, events }: Profile,
  on?: Day,
): Promise<{ explanation: Explanation; earlier: Explanation[] }> {
  const [{ jobs }, pool] = [c.var, poolOf(c).name];
  const { course, last } = await jobs.enqueue("explainLive", member.id, pool);
  let explanation = on === undefined ? last : [last, ...course].find((each) => each?.list === formatDay(on));
  if (!explanation && events.some(({ list, standing }) => list === on && standing === "upcoming"))
    ({ explanation } = await jobs.share("previewRating", member.id, { pool, on }));
  if (!explanation) throw new Failure(404);
  return { explanation, earlier: course.filter(({ list }) => list < explanation.list) };
}

/** An event that came in instalments is among a profile's once for each of its lists. */
export function eventCount({ events }: Profile): number {
  return new Set(events.map(({ id }) => id)).size;
}

export interface ShownEvent {
  readonly event: EventView;
  /** The request's pool if the event feeds it, and otherwise the first that it does. */
  readonly pool: Pool;
  readonly ratings: EventRatings | null;
}

export async function shownEvent(c: WebContext, id: number): Promise<ShownEvent> {
  const { office, jobs, pools } = c.var;
  const event = shownOf(await getEvent(office, id));
  const pool =
    [poolOf(c), ...pools].find(({ name }) => event.lists.some((placed) => placed.pool === name)) ?? poolOf(c);
  const ratings =
    event.entrants.length > MOST_ENTRANTS_AT_ONCE
      ? await jobs.share("getEventRatings", id, pool.name)
      : await getEventRatings(office, id, pool.name);
  return { event, pool, ratings };
}
