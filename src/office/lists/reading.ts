import { type Day, error, type Facts, formatDay, type Problem, Refusal } from "../../chess/index.js";
import {
  type Explanation,
  idleExplanation,
  inListOrder,
  NOT_A_MEMBER_THEN,
  type SettingsChange,
  type SettingTexts,
  type UncountedGame,
} from "../../rating/index.js";
import type { Office, Session } from "../office.js";
import { choosePool, loadPool, loadPools, type PoolName } from "../pools.js";
import { findPerson } from "../register/lookup.js";
import { recordsWhere } from "../register/records.js";
import { loadRegister } from "../register/register.js";
import { loadCarry } from "./carry.js";
import {
  type Edition,
  type EditionQuery,
  editionOf,
  findEdition,
  latestEditions,
  type StoredEdition,
} from "./editions.js";
import { gameReader, loadExplanations, type StoredExplanation, type StoredGame } from "./explanations.js";
import { engineFacts, loadFacts } from "./facts.js";
import { decodeRow, type Figures, type ListRow, listRow, loadMemberRows, loadRows } from "./rows.js";

export interface PublishedList {
  readonly edition: Edition;
  /** In the list's order. The array is shared between callers for as long as it is right. */
  readonly rows: readonly ListRow[];
}

export function loadListRows(session: Session, edition: StoredEdition): Promise<ListRow[]> {
  return session.office.cached(
    session,
    `edition ${edition.id}`,
    Math.max(session.registerVersion, edition.seq),
    async () => {
      const register = await loadRegister(session);
      const rows = Array.from(await loadRows(session, edition), ([key, cells]) => {
        const person = register.person(key);
        return listRow(person.key === key ? person : register.record(key), decodeRow(cells), edition.list);
      });
      return inListOrder(rows);
    },
  );
}

export function getList(office: Office, query: EditionQuery): Promise<PublishedList> {
  return office.read(async (session) => {
    const { pool, edition } = await findEdition(session, query);
    return { edition: editionOf(pool, edition), rows: await loadListRows(session, edition) };
  });
}

export interface ListRemarks {
  /** Public. A game's `event` is its report's id. */
  readonly uncounted: readonly UncountedGame[];
  /** Private, since they name files. */
  readonly warnings: readonly Problem[];
}

/** Someone who was no member at the time is told so in their explanation, but the list doesn't count it as their game. */
function isUncounted([, , , , , , , reason]: StoredGame): boolean {
  return reason !== null && reason.code !== NOT_A_MEMBER_THEN.code;
}

export function getListRemarks(office: Office, query: EditionQuery): Promise<ListRemarks> {
  return office.read(async (session) => {
    const { edition } = await findEdition(session, query);
    const games = new Map<number, StoredGame[]>();
    for (const [key, text] of await loadExplanations(session, edition)) {
      const uncounted = (JSON.parse(text) as StoredExplanation)[0].filter(isUncounted);
      if (uncounted.length > 0) games.set(key, uncounted);
    }
    const read = await gameReader(session, edition, [...games.values()].flat());
    const members = (await recordsWhere(session, "key", games.keys())).sort((a, b) => (a.id < b.id ? -1 : 1));
    const notes = session.db.selectFrom("edition_notes").select("warnings").where("edition", "=", edition.id);
    return {
      uncounted: members.flatMap(({ key, id }) =>
        games.get(key)!.map((game) => ({ ...read(game), player: id }) as UncountedGame),
      ),
      warnings: JSON.parse((await notes.executeTakeFirstOrThrow()).warnings),
    };
  });
}

export interface ExplainedRow {
  readonly row: ListRow;
  /** A game's `event` is its report's id. */
  readonly explanation: Explanation;
}

/** Why a member has their rating on an edition, as it was worked out when that was made. Public. */
export function explainRating(
  office: Office,
  player: string,
  query: EditionQuery = {},
): Promise<ExplainedRow & { edition: Edition }> {
  return office.read(async (session) => {
    const { pool, edition } = await findEdition(session, query);
    const { named, person, register } = await findPerson(session, player);
    // An edition from before a merge has its row under the record that was merged away.
    for (const record of new Set([named.key === person.key ? person : named, person, ...register.records])) {
      const cells = (await loadMemberRows(session, pool.id, record.key))(edition);
      if (cells === null) continue;
      const row = listRow(record, decodeRow(cells), edition.list);
      return {
        edition: editionOf(pool, edition),
        row,
        explanation: await loadExplanation(session, edition, record.key, row),
      };
    }
    throw new Refusal(error("office.not-on-list", { player: named.name || named.id, list: formatDay(edition.list) }));
  });
}

export async function loadExplanation(
  session: Session,
  edition: StoredEdition,
  key: number,
  row: ListRow,
): Promise<Explanation> {
  const idle = idleExplanation(edition.list, row);
  const text = (await loadExplanations(session, edition, key)).get(key);
  if (text === undefined) return idle;
  const [games, steps] = JSON.parse(text) as StoredExplanation;
  return { ...idle, games: games.map(await gameReader(session, edition, games)), steps };
}

export interface HistoryEntry extends Figures {
  readonly list: Day;
  readonly edition: number;
}

/** A member's row on the latest edition of every list that has them, oldest first. Public. */
export function getHistory(office: Office, player: string, poolName: PoolName): Promise<HistoryEntry[]> {
  return office.read(async (session) => {
    const pool = await loadPool(session, poolName);
    const rowOn = await loadMemberRows(session, pool.id, (await findPerson(session, player)).person.key);
    const editions = await office.cached(session, `editions ${pool.id}`, session.version, () =>
      latestEditions(session, pool.id),
    );
    return editions.flatMap((edition) => {
      const cells = rowOn(edition);
      return cells === null ? [] : { list: edition.list, edition: edition.number, ...decodeRow(cells) };
    });
  });
}

/** All that `new Replay(rulebook, facts, { settings, changes, opening })` needs. The facts are private. */
export interface EditionFacts {
  readonly edition: Edition;
  readonly facts: Facts;
  /** The report's id for each of the facts' events. */
  readonly reports: readonly number[];
  readonly settings: SettingTexts;
  readonly changes: readonly SettingsChange[];
  readonly opening: Day | null;
  /** By id, the ratings that the list before printed, where this one starts from corrected ones. */
  readonly carried: ReadonlyMap<string, number | null>;
}

/** Exactly the facts that an edition was computed from, whatever has been entered since. */
export function factsOfEdition(office: Office, query: EditionQuery): Promise<EditionFacts> {
  return office.read(async (session) => {
    const { pool: today, edition } = await findEdition(session, query);
    const pool = choosePool(await loadPools(session, edition.seq), today.name);
    const stored = await loadFacts(session, pool, edition.seq);
    const { settings, changes } = pool;
    const reports = stored.reports.map(({ id }) => id);
    return {
      edition: editionOf(pool, edition),
      facts: engineFacts(stored),
      reports,
      settings,
      changes,
      opening: edition.opening,
      carried: new Map(
        Array.from(await loadCarry(session, edition.id), ([key, rating]) => [stored.register.record(key).id, rating]),
      ),
    };
  });
}

/** A pool's facts as they are now, in the same form. */
export function factsOfPool(office: Office, poolName: PoolName): Promise<Omit<EditionFacts, "edition" | "carried">> {
  return office.read(async (session) => {
    const stored = await loadFacts(session, await loadPool(session, poolName));
    const { settings, changes, opening } = stored.pool;
    return { facts: engineFacts(stored), reports: stored.reports.map(({ id }) => id), settings, changes, opening };
  });
}
