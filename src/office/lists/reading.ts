import { type Day, error, type Facts, formatDay, type Problem, Refusal } from "../../chess/index.js";
import {
  type Explanation,
  NOT_A_MEMBER_THEN,
  type SettingsChange,
  type SettingTexts,
  type UncountedGame,
} from "../../rating/index.js";
import type { Office, Session } from "../office.js";
import { choosePool, loadPool, loadPools, type PoolName } from "../pools.js";
import { findPerson } from "../register/lookup.js";
import { recordsWhere } from "../register/records.js";
import { loadCarry } from "./carry.js";
import { type Edition, type EditionQuery, editionOf, findEdition, type StoredEdition } from "./editions.js";
import {
  gameReader,
  loadExplanations,
  readExplanation,
  type StoredExplanation,
  type StoredGame,
} from "./explanations.js";
import { engineFacts, loadFacts } from "./facts.js";
import { decodeRow, type ListRow, listRow, loadMemberRows } from "./rows.js";
import { findList } from "./shown.js";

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
    if ((await findList(session, query)).edition.origin !== "computed") return { uncounted: [], warnings: [] };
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
  return readExplanation(session, edition, row, (await loadExplanations(session, edition, key)).get(key));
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
