import { type Day, error, Refusal } from "../../chess/index.js";
import type { Explanation } from "../../rating/index.js";
import { type Edition, type EditionQuery, editionOf } from "../lists/editions.js";
import { cachedEditions, type HistoryEntry, loadHistory } from "../lists/history.js";
import { explainRating, loadExplanation } from "../lists/reading.js";
import { listRow } from "../lists/rows.js";
import type { Office, Session } from "../office.js";
import type { Pool } from "../pools.js";
import { registerAround } from "../register/lookup.js";
import { type PublicMember, publicMember } from "../register/members.js";
import { type MemberRecord, recordsWhere } from "../register/records.js";
import { Register } from "../register/register.js";
import { type Placement, placer } from "../reports/placement.js";
import { storedEventOf } from "../reports/stored-events.js";
import { holding } from "../storage/queries.js";
import { type Rank, rankOf } from "./lists.js";

export interface PlayedEvent extends Placement {
  readonly id: number;
  readonly name: string;
  readonly start: Day;
  readonly end: Day;
}

/** Public. */
export interface Profile {
  readonly member: PublicMember;
  /** Their row on the latest edition of every list that has them, oldest first. */
  readonly history: readonly HistoryEntry[];
  /** The accepted ones, the latest first. */
  readonly events: readonly PlayedEvent[];
}

/** Without their crosstables. One that came in instalments is there once for each of its lists. */
async function eventsOf(session: Session, pool: Pool, keys: readonly number[]): Promise<PlayedEvent[]> {
  // A cross join fixes the order of the tables, so that the member's few entries lead.
  const rows = await session.db
    .selectFrom("entries")
    .crossJoin("events")
    .crossJoin("report_pools")
    .selectAll("events")
    .distinct()
    .whereRef("events.id", "=", "entries.report")
    .whereRef("report_pools.report", "=", "entries.report")
    .where("member", "in", keys)
    .where("current", "=", 1)
    .where("state", "=", "accepted")
    .where("pool", "=", pool.id)
    .where(holding("events"))
    .where(holding("report_pools"))
    .execute();
  const place = await placer(session, [pool], rows);
  return rows
    .flatMap((row) => {
      const { id, name, start, end } = row;
      return place({ ...storedEventOf(row), pools: [pool.id] }).map((placement) => ({
        id,
        name,
        start,
        end,
        ...placement,
      }));
    })
    .sort((a, b) => b.end - a.end || b.id - a.id || b.list - a.list);
}

/** Few records have been merged, and one query tells. */
async function recordsOf(session: Session, id: string): Promise<{ named: MemberRecord; register: Register }> {
  const [named] = await recordsWhere(session, "id", [id]);
  if (!named) throw new Refusal(error("office.unknown-player", { player: id }));
  const isAlone = named.mergedInto === null && (await recordsWhere(session, "merged_into", [named.key])).length === 0;
  return { named, register: isAlone ? new Register([named]) : await registerAround(session, [named.key]) };
}

interface Loaded {
  readonly profile: Profile;
  /** Null unless the person has just this one. */
  readonly record: MemberRecord | null;
}

async function loadProfile(session: Session, id: string, pool: Pool): Promise<Loaded> {
  const { named, register } = await recordsOf(session, id);
  const person = register.person(named.key);
  const history = await loadHistory(session, pool, register, person.key);
  const events = await eventsOf(
    session,
    pool,
    register.records.map(({ key }) => key),
  );
  const profile = { member: publicMember(person, session.today), history, events };
  return { profile, record: register.records.length === 1 ? person : null };
}

/** By id alone, so that no visitor's guess at a name loads the whole register. It follows a merge. */
export function getProfile(office: Office, id: string, pool: Pool): Promise<Profile> {
  return office.read(async (session) => (await loadProfile(session, id, pool)).profile);
}

/** Public. */
export interface Story extends Profile {
  /** The lists on which something happened to them, the latest first. */
  readonly eventful: readonly HistoryEntry[];
  readonly rank: Rank | null;
  /** Null if they are on no list. */
  readonly why: { readonly edition: Edition; readonly explanation: Explanation } | null;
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

/**
 * A profile with the explanation of one edition: by default, of the last eventful list. Only where an edition is
 * asked for does an id that was merged away mean the row that it had there.
 */
export async function getStory(office: Office, id: string, pool: Pool, query: EditionQuery): Promise<Story> {
  const { story, on } = await office.read(async (session) => {
    const { profile, record } = await loadProfile(session, id, pool);
    const { member, history } = profile;
    const eventful = eventfulLists(profile);
    const story: Story = {
      ...profile,
      eventful,
      rank: rankOf(office, member.id, pool.name, history.at(-1)?.list),
      why: null,
    };
    const { on = eventful[0]?.list } = query;
    if (query.edition !== undefined) return { story, on };
    const edition = (await cachedEditions(session, pool)).findLast(({ list }) => on !== undefined && list <= on);
    if (!edition && pool.opening !== null) return { story, on: undefined };
    const entry = history.find(({ list }) => list === edition?.list);
    if (!edition || !entry || !record) return { story, on };
    const explanation = await loadExplanation(session, edition, record.key, listRow(record, entry, edition.list));
    return { story: { ...story, why: { edition: editionOf(pool, edition), explanation } }, on: undefined };
  });
  // The usual case took few queries. An earlier edition, or a row from before a merge, takes the long way.
  if (on === undefined) return story;
  const player = (query.on ?? query.edition) === undefined ? story.member.id : id;
  return { ...story, why: await explainRating(office, player, { on, edition: query.edition, pool: pool.name }) };
}
