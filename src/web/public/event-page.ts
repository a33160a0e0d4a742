// All that one page of an event shows. It is small whatever the event's size, so it can be made in a worker.
import { type Day, type Game, type Result, WIN } from "../../chess/index.js";
import {
  type DerivedTable,
  type EntrantRating,
  type EventOrder,
  type EventRatings,
  type EventView,
  getEvent,
  getEventOrder,
  getEventRatings,
  getEventTables,
  type Office,
  type Paged,
  type Placing,
  paged,
  type Slice,
} from "../../office/index.js";
import { decimal, MILLION } from "../../rating/index.js";
import { matchesOfGames, type ReportedMatch } from "../../tournaments/index.js";
import { type Encounter, type Line, linesOf } from "./lines.js";

export interface EventQuery extends Slice {
  /** The request's pool first, and then the others. */
  readonly pools: readonly string[];
  /** One of the event's lists. */
  readonly on?: Day | undefined;
  readonly view?: "games" | "matches" | undefined;
}

export interface Named {
  readonly name: string;
  readonly title: string | null;
  readonly id: string | undefined;
}

export interface EventLine extends Named, Pick<Line, "number">, Omit<Placing, "entrant"> {
  /** Opponents go by their numbers in the table. */
  readonly encounters: readonly Encounter[];
  /** Their row on the list. */
  readonly row: EntrantRating["row"] | undefined;
  readonly sum: string | null;
}

export interface NamedGame extends Pick<Game, "round" | "date" | "result"> {
  /** Its index among the event's games. */
  readonly game: number;
  readonly white: Named;
  readonly black: Named;
}

export interface EventMatch extends Omit<ReportedMatch, "boards"> {
  readonly boards: readonly { readonly players: readonly (Named | null)[]; readonly result: Result }[];
}

export interface EventPage extends Omit<EventView, "entrants" | "games" | "byes">, Omit<EventOrder, "placings"> {
  /** The first of the query's pools that it feeds. */
  readonly pool: string;
  readonly players: number;
  readonly ratings: Omit<EventRatings, "entrants"> | null;
  readonly lines: Paged<EventLine>;
  /** Which figure of the games the lines add up. */
  readonly summed: (typeof ADDITIVE)[number] | undefined;
  /** Null if not every game has one. */
  readonly rounds: readonly number[] | null;
  /** Only where there are too many for the lines to show them, and the query asks for them. */
  readonly games: Paged<NamedGame> | null;
  readonly showsPlay: boolean;
  /** Of a team event: the first few, or a page of them where the query asks for matches. */
  readonly matches: Paged<EventMatch>;
  readonly tables: readonly DerivedTable[];
}

/** Figures of a game that add up to an event's share in a list. Not every rulebook has one. */
const ADDITIVE = ["change", "surplus"] as const;
const MOST_GAMES_A_LINE = 60;
const NO_ORDER: EventOrder = { tournament: null, tieBreaks: [], placings: null };

function sumOf(rated: EntrantRating | null | undefined, name: string): string | null {
  const values = rated?.games.flatMap(({ figures }) => figures[name] ?? []) ?? [];
  const millionths = values.reduce<number>((sum, value) => sum + Math.round(Number(value) * MILLION), 0);
  return values.length === 0 ? null : decimal(millionths, MILLION, 2);
}

export const MATCHES_A_PAGE = 60;

function matchesOf(event: EventView, query: EventQuery): Paged<EventMatch> {
  const named = (entrant: number | null): Named | null => (entrant === null ? null : namedEntrant(event, entrant));
  const { items, total } = paged(
    matchesOfGames(event),
    query.view === "matches" ? query : { offset: 0, limit: MATCHES_A_PAGE },
  );
  const boardsOf = ({ boards }: ReportedMatch) =>
    boards.map(({ players, result }) => ({ players: players.map(named), result }));
  return { items: items.map((match) => ({ ...match, boards: boardsOf(match) })), total };
}

function namedEntrant({ entrants }: Pick<EventView, "entrants">, entrant: number): Named {
  return { name: entrants[entrant]!.name, title: entrants[entrant]!.title, id: entrants[entrant]!.member?.id };
}

export function namedGame({ entrants, games }: Pick<EventView, "entrants" | "games">, game: number): NamedGame {
  const named = (entrant: number): Named => namedEntrant({ entrants }, entrant);
  const { white, black, round, date, result } = games[game]!;
  return { game, white: named(white), black: named(black), round, date, result };
}

/** A withdrawn report may have been the wrong file altogether, so only its heading is shown. */
export function shownOf(event: EventView): EventView {
  return event.state === "withdrawn" ? { ...event, entrants: [], games: [], byes: [] } : event;
}

export async function eventPage(office: Office, id: number, query: EventQuery): Promise<EventPage> {
  const event = shownOf(await getEvent(office, id));
  const { entrants, games, byes, ...heading } = event;
  const pool = query.pools.find((name) => event.lists.some((placed) => placed.pool === name)) ?? query.pools[0]!;
  const { placings, ...order } = entrants.length > 0 ? await getEventOrder(office, event) : NO_ORDER;
  const all = linesOf(event, placings);
  const showsPlay = all.every(({ encounters }) => encounters.length <= MOST_GAMES_A_LINE);
  const listsGames = !showsPlay && query.view === "games";
  const { items, total } = paged(
    listsGames || query.view === "matches" ? [] : all.toSorted((a, b) => a.number - b.number),
    query,
  );
  const found = await getEventRatings(office, id, pool, {
    list: query.on,
    entrants: items.map(({ entrant }) => entrant),
  });
  const summed = ADDITIVE.find((name) => found?.entrants.some((rated) => sumOf(rated, name) !== null));
  const lines = items.map(({ entrant, number, halfPoints, encounters }): EventLine => {
    const rated = found?.entrants[entrant];
    return {
      name: entrants[entrant]!.name,
      title: entrants[entrant]!.title,
      id: entrants[entrant]!.member?.id,
      number,
      points: placings?.[number - 1]?.points ?? halfPoints / WIN,
      tieBreaks: placings?.[number - 1]?.tieBreaks ?? [],
      encounters: (showsPlay ? encounters : []).map((one) => ({
        ...one,
        opponent: one.opponent === null ? null : all[one.opponent]!.number,
      })),
      row: rated?.row,
      sum: summed ? sumOf(rated, summed) : null,
    };
  });
  const rounds = new Set([...games, ...byes].map(({ round }) => round));
  const shownGames = paged([...games.keys()], query);
  return {
    ...heading,
    ...order,
    pool,
    players: entrants.length,
    ratings: found && { list: found.list, edition: found.edition, uncounted: found.uncounted },
    lines: { items: lines, total },
    summed,
    rounds: rounds.has(null) ? null : [...(rounds as Set<number>)].sort((a, b) => a - b),
    games: listsGames ? { ...shownGames, items: shownGames.items.map((game) => namedGame(event, game)) } : null,
    showsPlay,
    // An event that is run here has its fixtures, with the forfeits and rulings that a report's games don't show.
    matches: order.tournament === null ? matchesOf(event, query) : { items: [], total: 0 },
    tables: event.state === "accepted" ? await getEventTables(office, id) : [],
  };
}
