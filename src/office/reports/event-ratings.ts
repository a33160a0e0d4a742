import type { Day } from "../../chess/index.js";
import type { ExplainedGame, Reason } from "../../rating/index.js";
import { loadEditions } from "../lists/editions.js";
import { loadExplanations, type StoredExplanation } from "../lists/explanations.js";
import { type OwnChange, ownChange } from "../lists/own-change.js";
import { decodeRow, type Figures, loadMemberRows } from "../lists/rows.js";
import type { Office } from "../office.js";
import { choosePool, loadPools, type PoolName, rulebookOf } from "../pools.js";
import { type Played, registerOf } from "./events.js";
import { placer } from "./placement.js";
import { GUEST, loadEvent, loadEvents, poolsOfEvents } from "./stored-events.js";

export interface EntrantRating {
  /** Their row on the list, which other events may have moved too. */
  readonly row: Figures;
  /** Null where it can't be told from that of other events. */
  readonly own: OwnChange | null;
  /** Their games in this event as the list's explanation has them; `entrant` is the opponent. */
  readonly games: readonly Pick<ExplainedGame, "entrant" | "round" | "score" | "reason" | "figures">[];
}

/** What a published list made of an event. Public. */
export interface EventRatings {
  readonly list: Day;
  readonly edition: number;
  /** Why none of its games counted; empty if some did. */
  readonly uncounted: readonly Reason[];
  /** By entrant; null for anyone who is not on the list. */
  readonly entrants: readonly (EntrantRating | null)[];
}

export interface RatingsQuery {
  /** One of the event's lists; by default, the last that is published. */
  readonly list?: Day | undefined;
  /** Only these entrants, by index. */
  readonly entrants?: readonly number[] | undefined;
}

/** Null until the latest edition of the event's list has it. */
export function getEventRatings(
  office: Office,
  reference: number,
  poolName: PoolName,
  query: RatingsQuery = {},
): Promise<EventRatings | null> {
  return office.read(async (session) => {
    const pool = choosePool(await loadPools(session), poolName);
    const report = await loadEvent(session, reference);
    const { id } = report;
    const pools = (await poolsOfEvents(session, [id]))(id);
    const placement = (await placer(session, [pool], [report]))({ ...report, pools }).findLast(
      ({ list, standing }) => standing === "published" && list === (query.list ?? list),
    );
    const edition = placement && (await loadEditions(session, pool.id, placement.list)).at(-1);
    if (!edition || report.state !== "accepted") return null;
    const notes = await session.db
      .selectFrom("edition_notes")
      .select("events")
      .where("edition", "=", edition.id)
      .executeTakeFirstOrThrow();
    const uncounted = new Map<number, Reason[]>(JSON.parse(notes.events)).get(id);
    // A correction that no edition has taken up may have numbered the entrants anew.
    const [rated] = await loadEvents(session, (eb) => eb("events.id", "=", id), edition.seq);
    if (!uncounted || !rated) return null;

    const register = await registerOf(session, [report]);
    const whoIs = ({ event, players }: Played, entrant: number) => players[entrant] || event.entrants[entrant]!.name;
    const numbers = new Map(report.players.map((_, entrant) => [whoIs(report, entrant), entrant]));
    const now = (entrant: number): number =>
      rated.crosstable === report.crosstable ? entrant : (numbers.get(whoIs(rated, entrant)) ?? -1);
    const wanted = new Set(query.entrants ?? report.players.keys());
    const entrants: (EntrantRating | null)[] = [];
    for (const [index, player] of report.players.entries()) {
      const entered = wanted.has(index) ? player : null;
      const key = entered ? register.person(entered).key : GUEST;
      const cells = entered ? (await loadMemberRows(session, pool.id, key))(edition) : null;
      const text = cells && (await loadExplanations(session, edition, key)).get(key);
      const explanation: StoredExplanation = text ? JSON.parse(text) : [[], []];
      const games = explanation[0]
        .filter(([event]) => event === id)
        .map(([, entrant, , round, , score, , reason, figures]) => ({
          entrant: now(entrant),
          round,
          score,
          reason,
          figures,
        }));
      const row = cells === null ? null : decodeRow(cells);
      entrants.push(row && { row, own: ownChange(row, explanation, id, rulebookOf(office, pool)), games });
    }
    return { list: edition.list, edition: edition.number, uncounted, entrants };
  });
}
