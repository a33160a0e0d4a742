import {
  type Bye,
  CELLS_PER_GAME,
  type Day,
  type EventDetails,
  entrantLabel,
  type Game,
  groupBy,
  isMemberDuring,
} from "../../chess/index.js";
import { gamesWithParts, supersededIn } from "../../identity/index.js";
import type { Office, Session } from "../office.js";
import { loadPools } from "../pools.js";
import { registerAround } from "../register/lookup.js";
import { type PublicMember, publicMember } from "../register/members.js";
import type { Register } from "../register/register.js";
import { asId, holding } from "../storage/queries.js";
import { type Placement, placer } from "./placement.js";
import { type RatedPlacement, withRated } from "./rated.js";
import { loadEvent, poolsOfEvents, type StoredEvent } from "./stored-events.js";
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

export type Played = Pick<StoredEvent, "event" | "players">;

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
    federation: member?.anonymous ? null : federation,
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
