import {
  addDays,
  type ChessEvent,
  createEvent,
  type Day,
  type EventDetails,
  type Game,
  Games,
  groupBy,
  type Instalment,
  inPlayOf,
} from "../chess/index.js";

/** The games to which one report first gave results. */
export interface Part {
  readonly report: number;
  readonly reported: Day | null;
  /** As its report stated it. */
  readonly end: Day;
  /** Null unless the report came while the event was in play. */
  readonly lastGame: Day | null;
  /** How many there are. */
  readonly games: number;
}

/** An event with all its games so far, those of each part after those of the part before. */
export interface WholeEvent<Who = number> {
  readonly event: ChessEvent;
  /** Who each entrant is. */
  readonly players: readonly Who[];
  readonly parts: readonly Part[];
}

/** A game, and the part that it belongs to. */
export interface PartGame extends Game {
  readonly part: Part;
}

export function gamesWithParts({ event, parts }: WholeEvent<unknown>): PartGame[] {
  let next = 0;
  return parts.flatMap((part) => Array.from({ length: part.games }, () => ({ ...event.games.at(next++), part })));
}

/** A part whose dates are new, so that `assemble` works out whether its event was in play. */
export function datedPart(part: Omit<Part, "lastGame">): Part {
  return { ...part, lastGame: part.end };
}

/** Puts the games in the order of their parts. A part that has no game is left out. */
export function assemble<Who>({ event, players, parts }: WholeEvent<Who>, games: readonly PartGame[]): WholeEvent<Who> {
  const byPart = groupBy(games, ({ part }) => part);
  const kept = byPart.size === 0 ? parts.slice(0, 1) : parts.filter((part) => byPart.has(part));
  const counted = kept.map((part): Part => {
    const own = Games.of(byPart.get(part) ?? []);
    const inPlay = part.lastGame === null ? null : inPlayOf({ ...part, games: own });
    return { ...part, games: own.length, lastGame: inPlay?.lastGame ?? null };
  });
  const ordered = Games.of(kept.flatMap((part) => byPart.get(part) ?? []));
  const { reported } = counted.at(-1)!;
  return { event: createEvent({ ...event, games: ordered, reported, parts: null }), players, parts: counted };
}

/** The event as one report gives it: one part, or one for each date of reporting in a table of games. */
export function asReported<Who>(event: ChessEvent, players: readonly Who[], report: number): WholeEvent<Who> {
  let first = 0;
  const parts = (event.parts ?? [{ ...event, games: event.games.length }]).map(({ reported, end, games }): Part => {
    const own = event.games.slice(first, games);
    first += games;
    return { report, reported, end, games, lastGame: inPlayOf({ games: own, reported, end })?.lastGame ?? null };
  });
  return { event: event.parts ? createEvent({ ...event, parts: null }) : event, players, parts };
}

/** What decides a part's list. */
export function instalmentOf(
  details: EventDetails,
  { reported, end, lastGame }: Part,
  asItGoesFrom: Day | null,
): Instalment {
  return { ...details, reported, end, inPlay: lastGame === null ? null : { lastGame, asItGoesFrom } };
}

/**
 * Each part as the engine takes it. Its entrants keep their numbers, and stop at the last who had been paired by
 * then, so that a later part changes nothing in an earlier one.
 */
export function instalmentsOf<Who>(
  { event, players, parts }: WholeEvent<Who>,
  key: number | null,
  asItGoesFrom: Day | null = null,
): { event: ChessEvent; players: readonly Who[] }[] {
  let [first, entered, { byes }] = [0, 0, event];
  return parts.map((part, index) => {
    const instalment = { ...event, ...instalmentOf(event, part, asItGoesFrom), key };
    if (parts.length === 1) return { event: createEvent(instalment), players };
    const games = event.games.slice(first, part.games);
    first += part.games;
    let lastRound = 0;
    for (const { white, black, round } of games) {
      entered = Math.max(entered, white + 1, black + 1);
      lastRound = Math.max(lastRound, round ?? 0);
    }
    const isLast = index === parts.length - 1;
    if (isLast) entered = players.length;
    const own = groupBy(byes, ({ entrant, round }) => isLast || (entrant < entered && (round ?? 0) <= lastRound));
    byes = own.get(false) ?? [];
    const entrants = event.entrants.slice(0, entered);
    return {
      event: createEvent({ ...instalment, entrants, games, byes: own.get(true) ?? [] }),
      players: players.slice(0, entered),
    };
  });
}

/** The first result that is dated after tomorrow, which it may be already in another time zone. */
export function futureResultIn({ games, start }: ChessEvent, today: Day): { date: Day; line: number | null } | null {
  for (let game = 0; game < games.length; game++) {
    const date = games.date(game) ?? start;
    if (date > addDays(today, 1) && games.result(game) !== "*") return { date, line: games.line(game) };
  }
  return null;
}

/** Where a game stands in its event's table, whether or not it has been played. */
export function boardOf({ white, black, round }: Game): string {
  return round === null ? `${white} ${black}` : `${Math.min(white, black)} ${Math.max(white, black)} ${round}`;
}

/** Tells the unfinished games whose result has come since, in a game of a later part. */
export function supersededIn(games: readonly PartGame[], parts: readonly Part[]): (game: PartGame) => boolean {
  const latest = new Map(games.flatMap((game) => (game.result === "*" ? [] : [[boardOf(game), game.part] as const])));
  return (game) => game.result === "*" && parts.indexOf(latest.get(boardOf(game))!) > parts.indexOf(game.part);
}
