import {
  type Bye,
  blackHalfPoints,
  CELLS_PER_GAME,
  compareEvents,
  type Day,
  type EventDetails,
  entrantLabel,
  type Game,
  groupBy,
  isMemberDuring,
  type Result,
  whiteHalfPoints,
} from "../../chess/index.js";
import { gamesWithParts, supersededIn } from "../../identity/index.js";
import type { ExplainedGame, Reason } from "../../rating/index.js";
import { loadEditions } from "../lists/editions.js";
import { loadExplanations, type StoredExplanation } from "../lists/explanations.js";
import { type OwnChange, ownChange } from "../lists/own-change.js";
import { decodeRow, type Figures, loadMemberRows } from "../lists/rows.js";
import type { Office, Session } from "../office.js";
import { choosePool, loadPools, type PoolName } from "../pools.js";
import { findPerson, registerAround } from "../register/lookup.js";
import { type PublicMember, publicMember } from "../register/members.js";
import type { Register } from "../register/register.js";
import { asId, holding } from "../storage/queries.js";
import { type Placement, placer } from "./placement.js";
import { type RatedPlacement, withRated } from "./rated.js";
import { feeding, GUEST, involving, loadEvent, loadEvents, poolsOfEvents, type StoredEvent } from "./stored-events.js";
import type { ReportState } from "./vocabulary.js";

/** An entrant as anyone may see them. */
export interface PublicEntrant {
  /** The register's if they are in it, and otherwise the report's. Empty for someone anonymous. */
  readonly name: string;
  readonly is: "member" | "guest" | "open";
  /** Set for a guest too, if the register knows them. */
  readonly member: PublicMember | null;
  /** The reported rating. */
  readonly rating: number | null;
  readonly title: string | null;
  readonly federation: string | null;
  readonly team: string | null;
}

/** The games to which one report first gave results. Public. */
export interface InstalmentView {
  readonly report: number;
  readonly reported: Day;
  readonly games: number;
  /** The lowest and the highest; null if the games have no rounds. */
  readonly rounds: readonly [number, number] | null;
  /** True if the report came before the end that it states. */
  readonly inPlay: boolean;
  /** One for each pool. */
  readonly lists: readonly RatedPlacement[];
}

/** Public. */
export interface EventView {
  readonly id: number;
  readonly state: ReportState;
  readonly details: EventDetails;
  readonly entrants: readonly PublicEntrant[];
  readonly games: readonly Game[];
  readonly byes: readonly Bye[];
  readonly lists: readonly Placement[];
  readonly instalments: readonly InstalmentView[];
  /** The day from which it is rated as it goes. */
  readonly asItGoes: Day | null;
}

type Played = Pick<StoredEvent, "event" | "players">;

export function registerOf(session: Session, reports: readonly Played[]): Promise<Register> {
  return registerAround(
    session,
    reports.flatMap(({ players }) => players.flatMap((key) => key || [])),
  );
}

export function publicEntrant({ event, players }: Played, index: number, register: Register): PublicEntrant {
  const entrant = event.entrants[index]!;
  const { rating, title, federation, team } = entrant;
  const key = players[index] ?? null;
  const member = key ? publicMember(register.person(key), event.end) : null;
  const known = key && isMemberDuring(register.person(key), event.start, event.end) ? "member" : "guest";
  return {
    name: member?.name ?? entrantLabel(entrant),
    is: key === null ? "open" : known,
    member,
    rating,
    title: title ?? member?.title ?? null,
    federation,
    team,
  };
}

/** An unfinished game gives way to its result, when that has come in a later instalment. */
export function shownGames(stored: StoredEvent): Game[] {
  if (stored.parts.length === 1) return [...stored.event.games];
  const games = gamesWithParts(stored);
  const isSuperseded = supersededIn(games, stored.parts);
  return games.filter((game) => !isSuperseded(game)).map(({ part: _part, ...game }) => game);
}

export async function viewOf(session: Session, stored: StoredEvent): Promise<EventView> {
  const { id, state, event, parts, asItGoes } = stored;
  const {
    entrants,
    games: _games,
    byes,
    file: _file,
    line: _line,
    key: _key,
    inPlay: _in,
    parts: _parts,
    ...details
  } = event;
  const register = await registerOf(session, [stored]);
  const placed = { ...stored, pools: (await poolsOfEvents(session, [id]))(id) };
  const place = await placer(session, await loadPools(session), [stored]);
  const lists = await withRated(session, stored, place.parts(placed));
  const results = groupBy(
    gamesWithParts(stored).filter(({ result }) => result !== "*"),
    ({ part }) => part,
  );
  const instalments = parts.map((part, index): InstalmentView => {
    const games = results.get(part) ?? [];
    const rounds = [...new Set(games.flatMap(({ round }) => round ?? []))];
    return {
      report: part.report,
      reported: part.reported!,
      games: games.length,
      rounds: rounds.length > 0 ? [Math.min(...rounds), Math.max(...rounds)] : null,
      inPlay: part.lastGame !== null,
      lists: lists[index]!,
    };
  });
  return {
    id,
    state,
    details,
    entrants: entrants.map((_, index) => publicEntrant(stored, index, register)),
    games: shownGames(stored),
    byes,
    lists: place(placed),
    instalments,
    asItGoes,
  };
}

/** By its key, or by the id of any of its reports. */
export function getEvent(office: Office, id: number): Promise<EventView> {
  return office.read(async (session) => viewOf(session, await loadEvent(session, id)));
}

const MOST_QUICK = { games: 2000, entrants: 100 };

/** Whether reading it would hold up a thread that serves pages. It reads none of its games. */
export function isLargeEvent(office: Office, id: number): Promise<boolean> {
  return office.read(async ({ db }) => {
    const key = db.selectFrom("reports").select("event").where("id", "=", asId(id)).where(holding("reports"));
    const size = await db
      .selectFrom("events")
      .innerJoin("crosstables", "crosstables.id", "events.crosstable")
      .select((eb) => ["players", eb.fn<number>("length", ["games"]).as("bytes")])
      .where("events.id", "in", key)
      .where(holding("events"))
      .executeTakeFirst();
    if (!size) return false;
    const games = size.bytes / (CELLS_PER_GAME * Int32Array.BYTES_PER_ELEMENT);
    return games > MOST_QUICK.games || size.players.split(",", MOST_QUICK.entrants + 1).length > MOST_QUICK.entrants;
  });
}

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
      entrants.push(row && { row, own: ownChange(row, explanation, id), games });
    }
    return { list: edition.list, edition: edition.number, uncounted, entrants };
  });
}

export interface MemberGame {
  readonly round: number | null;
  readonly date: Day;
  readonly colour: "white" | "black" | null;
  /** From White's side. */
  readonly result: Result;
  readonly halfPoints: number;
  readonly opponent: PublicEntrant;
}

/** Public. */
export interface MemberEvent {
  readonly id: number;
  readonly name: string;
  readonly start: Day;
  readonly end: Day;
  readonly lists: readonly Placement[];
  readonly games: readonly MemberGame[];
}

function gamesOf(report: StoredEvent, keys: readonly number[], register: Register): MemberGame[] {
  const isOurs = (entrant: number): boolean => keys.includes(report.players[entrant]!);
  return shownGames(report)
    .filter(({ white, black }) => isOurs(white) || isOurs(black))
    .map(({ white, black, round, date, result, coloursKnown }): MemberGame => {
      const isWhite = isOurs(white);
      const side = isWhite ? "white" : "black";
      const halfPoints = isWhite ? whiteHalfPoints(result) : blackHalfPoints(result);
      const opponent = publicEntrant(report, isWhite ? black : white, register);
      return {
        round,
        date: date ?? report.event.start,
        colour: coloursKnown ? side : null,
        result,
        halfPoints,
        opponent,
      };
    })
    .sort((a, b) => (a.round ?? 0) - (b.round ?? 0) || a.date - b.date);
}

/** A member's accepted events in a pool with their games, the latest first. */
export function listMemberEvents(
  office: Office,
  player: string,
  poolName: PoolName,
  limit?: number,
): Promise<MemberEvent[]> {
  return office.read(async (session) => {
    const pool = choosePool(await loadPools(session), poolName);
    const { keys } = await findPerson(session, player);
    const all = await loadEvents(session, (eb) =>
      eb.and([eb("state", "=", "accepted"), involving(keys)(eb), feeding(pool.id)(eb)]),
    );
    const reports = all.sort((a, b) => compareEvents(b.event, a.event)).slice(0, limit);
    const met = reports.flatMap(({ event, players }) =>
      [...event.games].flatMap(({ white, black }) =>
        keys.includes(players[white]!) || keys.includes(players[black]!)
          ? [players[white] || [], players[black] || []].flat()
          : [],
      ),
    );
    const register = await registerAround(session, met);
    const place = await placer(session, [pool], reports);
    return reports.map((report) => {
      const { name, start, end } = report.event;
      return {
        id: report.id,
        name,
        start,
        end,
        lists: place({ ...report, pools: [pool.id] }),
        games: gamesOf(report, keys, register),
      };
    });
  });
}
