// What a player's page shows, and no more: twenty years of lists would take longer to copy than to draw.
import type { Day } from "../../chess/index.js";
import type { Explanation } from "../../rating/index.js";
import { type Edition, type EditionQuery, editionOf } from "../lists/editions.js";
import { cachedEditions, type HistoryEntry } from "../lists/history.js";
import { explainRating, loadExplanation } from "../lists/reading.js";
import { listRow } from "../lists/rows.js";
import type { Office } from "../office.js";
import type { Pool } from "../pools.js";
import type { PublicMember } from "../register/members.js";
import { type Rank, rankOf } from "./lists.js";
import { loadProfile, type PlayedEvent, type Profile } from "./players.js";
import { type Paged, paged, type Slice } from "./slices.js";

export interface RatingPoint {
  readonly list: Day;
  readonly rating: number;
  /** True for a list of the system that the office moved in from. */
  readonly isOld?: boolean;
}

export interface EventfulList extends HistoryEntry {
  readonly events: readonly Pick<PlayedEvent, "id" | "name">[];
}

/** Public. */
export interface Story {
  readonly member: PublicMember;
  /** Their row on the last list that has them. */
  readonly latest: HistoryEntry | undefined;
  /** Their ratings, oldest first. Of a level stretch there are only the ends. */
  readonly line: readonly RatingPoint[];
  /** The lists on which something happened to them, the latest first. */
  readonly eventful: Paged<EventfulList>;
  /** How many of their events are on lists still to come. */
  readonly upcoming: number;
  readonly rank: Rank | null;
  /** Null if they are on no list. */
  readonly why: { readonly edition: Edition; readonly explanation: Explanation; readonly editions: number } | null;
}

function eventfulLists({ history, events }: Profile): HistoryEntry[] {
  const played = new Set(events.map(({ list }) => list));
  const isEventful = ({ list, games, rating, previous, status, category }: HistoryEntry, at: number): boolean => {
    const before = history[at - 1];
    return (
      games > 0 || played.has(list) || rating !== previous || status !== before?.status || category !== before.category
    );
  };
  return history.filter(isEventful).reverse();
}

function lineOf(history: readonly HistoryEntry[]): RatingPoint[] {
  const points = history
    .filter(({ rating }) => rating !== null)
    .map(({ list, rating, origin }) => ({ list, rating: rating!, isOld: origin !== "computed" }));
  const areLevel = (a: RatingPoint, b: RatingPoint | undefined): boolean =>
    a.rating === b?.rating && a.isOld === b.isOld;
  return points.filter((point, at) => !areLevel(point, points[at - 1]) || !areLevel(point, points[at + 1]));
}

function storyOf(profile: Profile, eventful: readonly HistoryEntry[], slice: Slice): Omit<Story, "rank" | "why"> {
  const { member, history, events } = profile;
  const { items, total } = paged(eventful, slice);
  const eventsOn = (day: Day): EventfulList["events"] =>
    events.filter(({ list }) => list === day).map(({ id, name }) => ({ id, name }));
  return {
    member,
    latest: history.at(-1),
    line: lineOf(history),
    eventful: { items: items.map((entry) => ({ events: eventsOn(entry.list), ...entry })), total },
    upcoming: new Set(events.filter(({ standing }) => standing === "upcoming").map(({ id }) => id)).size,
  };
}

/**
 * With the explanation of one edition: by default, of the last eventful list. Only where an edition is asked for does an
 * id that was merged away mean the row that it had there.
 */
export async function getStory(
  office: Office,
  id: string,
  pool: Pool,
  query: EditionQuery,
  slice: Slice,
): Promise<Story> {
  const { profile, eventful, on, why } = await office.read(async (session) => {
    const { profile, record } = await loadProfile(session, id, pool);
    const eventful = eventfulLists(profile);
    const { on = eventful[0]?.list } = query;
    const found = { profile, eventful, on, why: null };
    if (query.edition !== undefined) return found;
    const edition = (await cachedEditions(session, pool)).findLast(({ list }) => on !== undefined && list <= on);
    if (!edition && pool.opening !== null) return { ...found, on: undefined };
    const entry = profile.history.find(({ list }) => list === edition?.list);
    if (!edition || !entry || !record) return found;
    const explanation = await loadExplanation(session, edition, record.key, listRow(record, entry, edition.list));
    return { ...found, on: undefined, why: { edition: editionOf(pool, edition), explanation } };
  });
  const { member, history } = profile;
  const player = (query.on ?? query.edition) === undefined ? member.id : id;
  // The usual case took few queries. An earlier edition, or a row from before a merge, takes the long way.
  const explained =
    on === undefined ? why : await explainRating(office, player, { on, edition: query.edition, pool: pool.name });
  const editionsOf = ({ list, number }: Edition): number =>
    history.find((entry) => entry.list === list)?.edition ?? number;
  return {
    ...storyOf(profile, eventful, slice),
    rank: rankOf(office, member.id, pool.name, history.at(-1)?.list),
    why: explained && { ...explained, editions: editionsOf(explained.edition) },
  };
}
