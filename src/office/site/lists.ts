import type { Day, Sex } from "../../chess/index.js";
import type { Status } from "../../rating/index.js";
import type { Edition, EditionQuery } from "../lists/editions.js";
import { getEditionChanges, type Move } from "../lists/moves.js";
import type { ListRow } from "../lists/rows.js";
import { findList, hasList } from "../lists/shown.js";
import type { Office, Session } from "../office.js";
import { loadPools } from "../pools.js";
import { AGE_GROUPS, type AgeGroup, type PublicMember, publicMember } from "../register/members.js";
import { loadRegister, type Register } from "../register/register.js";
import { type Facets, loadRoll, type RankedRow, type Roll } from "./roll.js";
import { type Paged, paged, type Slice } from "./slices.js";

export const LIST_ORDERS = ["rating", "gain", "loss", "games"] as const;

export type ListOrder = (typeof LIST_ORDERS)[number];

export interface ListFilter {
  /** A name in any spelling, or an id. The best matches come first. */
  readonly q?: string | undefined;
  readonly club?: string | undefined;
  readonly sex?: Sex | undefined;
  /** Takes in the younger junior groups, or the older senior one. */
  readonly age?: AgeGroup | undefined;
  readonly category?: string | undefined;
  readonly status?: Status | undefined;
  /** Any but `rating` keeps only those who gained, lost or played. */
  readonly order?: ListOrder | undefined;
}

export interface ListPage extends Paged<RankedRow> {
  readonly edition: Edition;
  readonly facets: Facets;
  /** Only the names of as many clubs as fit a menu. */
  readonly clubNames: readonly string[] | null;
  /** Those whom a search finds in the register, though they are not on the list. */
  readonly unlisted: readonly PublicMember[];
  readonly members: number;
  readonly rated: number;
}

const MOST_FOUND = 200;
/** A filter may drop most of what a search finds. */
const MOST_FOUND_TO_FILTER = 5000;
const MOST_UNLISTED = 20;
const MOST_CLUBS_NAMED = 300;

const MEASURES: Readonly<Record<Exclude<ListOrder, "rating">, (row: ListRow) => number>> = {
  gain: ({ change }) => change ?? 0,
  loss: ({ change }) => -(change ?? 0),
  games: ({ games }) => games,
};

function groupsWithin(age: AgeGroup): readonly (AgeGroup | null)[] {
  const at = AGE_GROUPS.indexOf(age);
  return age.startsWith("u") ? AGE_GROUPS.slice(0, at + 1) : AGE_GROUPS.slice(at);
}

function narrow(rows: readonly ListRow[], filter: ListFilter): readonly ListRow[] {
  const { sex, age, category, status, order = "rating" } = filter;
  const [club, ages] = [filter.club?.toLowerCase(), age && groupsWithin(age)];
  const kept = rows.filter(
    (row) =>
      (!sex || row.sex === sex) &&
      (!ages || ages.includes(row.ageGroup)) &&
      (!category || row.category === category) &&
      (!status || row.status === status) &&
      (!club || row.club?.toLowerCase() === club),
  );
  if (order === "rating") return kept;
  const measure = MEASURES[order];
  return kept.filter((row) => measure(row) > 0).sort((a, b) => measure(b) - measure(a));
}

/** All that browsing an edition needs, with no more queries. */
interface Loaded {
  readonly edition: Edition;
  readonly roll: Roll;
  readonly register: Register;
  readonly today: Day;
}

/** As `warmLookups` last left them: the lists by their pools' names, and what they were loaded from. */
const LATEST = new WeakMap<Office, { readonly lists: ReadonlyMap<string, Loaded>; readonly source: string }>();

async function load(session: Session, query: EditionQuery): Promise<Loaded> {
  const list = await findList(session, query);
  return {
    edition: list.edition,
    roll: await loadRoll(session, list),
    register: await loadRegister(session),
    today: session.today,
  };
}

function select({ roll }: Loaded, filter: ListFilter): readonly ListRow[] {
  const { club, sex, age, category, status, order } = filter;
  if (club) return narrow(roll.byClub.get(club.toLowerCase()) ?? [], filter);
  if (category && !roll.facets.categories.includes(category)) return [];
  return roll.selection(JSON.stringify([sex, age, category, status, order]), () => narrow(roll.rows, filter));
}

/** Those who are not on the list are told of only where nothing else is asked. */
function search({ roll, register, today }: Loaded, q: string, filter: ListFilter) {
  const { club, sex, age, category, status, order } = filter;
  const isFiltered = Boolean(club || sex || age || category || status);
  const rows = new Set([roll.byId.get(q.trim())]);
  const unlisted: PublicMember[] = [];
  // The index doesn't have an id that was merged away.
  const named = register.hasMerges ? register.recordWithId(q.trim()) : undefined;
  const found = register.matcher.search(q, isFiltered ? MOST_FOUND_TO_FILTER : MOST_FOUND);
  for (const index of new Set([...(named ? [register.indexOf(named.key)] : []), ...found])) {
    const person = register.people[index]!;
    // An edition from before a merge has a row for each record.
    const own = [person, ...register.mergedInto(person.key)].map(({ id }) => roll.byId.get(id));
    for (const row of own) rows.add(row);
    if (!own.some(Boolean) && !isFiltered && !order && unlisted.length < MOST_UNLISTED)
      unlisted.push(publicMember(person, today));
  }
  return {
    rows: narrow(
      [...rows].filter((row) => row !== undefined),
      filter,
    ),
    unlisted,
  };
}

function pageOf(loaded: Loaded, filter: ListFilter, slice: Slice): ListPage {
  const { facets, clubNames, rows, rated } = loaded.roll;
  const found = filter.q ? search(loaded, filter.q, filter) : { rows: select(loaded, filter), unlisted: [] };
  const { items, total } = paged(found.rows, slice);
  return {
    items: items.map((row) => loaded.roll.ranked(row)),
    total,
    edition: loaded.edition,
    facets,
    clubNames: clubNames.length > MOST_CLUBS_NAMED ? null : clubNames,
    unlisted: slice.offset === 0 ? found.unlisted : [],
    members: rows.length,
    rated,
  };
}

/** Some rows of an edition. Public. */
export function browseList(office: Office, query: EditionQuery, filter: ListFilter, slice: Slice): Promise<ListPage> {
  return office.read(async (session) => pageOf(await load(session, query), filter, slice));
}

/** As `browseList`, for the edition that was the latest when `warmLookups` last ran. */
export async function browseLatest(office: Office, pool: string, filter: ListFilter, slice: Slice): Promise<ListPage> {
  const loaded = LATEST.get(office)?.lists.get(pool);
  return loaded ? pageOf(loaded, filter, slice) : browseList(office, { pool }, filter, slice);
}

export interface Rank {
  readonly rank: number;
  /** How many are rated. */
  readonly of: number;
}

/** A member's place on a list. Null unless that is the one that `warmLookups` last loaded. Public. */
export function rankOf(office: Office, id: string, pool: string, list: Day | undefined): Rank | null {
  const loaded = LATEST.get(office)?.lists.get(pool);
  const rank = loaded?.edition.list === list ? loaded?.roll.rowOf(id)?.rank : null;
  return rank ? { rank, of: loaded!.roll.rated } : null;
}

export async function browseChanges(office: Office, query: EditionQuery, slice: Slice): Promise<Paged<Move>> {
  return paged(await getEditionChanges(office, query), slice);
}

/** Loads the search index and each pool's latest list, so that no visitor has to wait for them. */
export function warmLookups(office: Office): Promise<void> {
  return office.read(async (session) => {
    const latest = new Map<string, Loaded>();
    for (const pool of await loadPools(session)) {
      if (hasList(pool)) latest.set(pool.name, await load(session, { pool: pool.name }));
    }
    // The first search builds the index.
    (await loadRegister(session)).matcher.search("", 1);
    LATEST.set(office, { lists: latest, source: await sourceOf(session) });
  });
}

async function sourceOf(session: Session): Promise<string> {
  const { version, registerVersion, today } = session;
  const editions = [];
  for (const pool of await loadPools(session)) {
    if (hasList(pool)) editions.push((await findList(session, { pool: pool.name })).edition);
  }
  // An opening list has no number that would tell of a change.
  return JSON.stringify([editions.some(({ number }) => number === 0) ? version : registerVersion, today, editions]);
}

/** Whether all that `warmLookups` loaded still holds. */
export function areLookupsWarm(office: Office): Promise<boolean> {
  return office.read(async (session) => LATEST.get(office)?.source === (await sourceOf(session)));
}
