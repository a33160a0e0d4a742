// How a further report adds to an event, and how one is taken out again.
import { type Bye, type ChessEvent, createEvent, type Entrant, earlier, type Game, later } from "../chess/index.js";
import { type Comparison, ratingsIn } from "./comparison.js";
import { assemble, boardOf, gamesWithParts, type Part, type PartGame, type WholeEvent } from "./whole-event.js";

/** A report's games and byes under the numbers of an event's entrants, to which its new ones are added. */
export class Entry<Who> {
  readonly entrants: Entrant[];
  readonly players: Who[];
  private readonly numbers: (number | null)[];

  constructor(
    known: WholeEvent<Who>,
    private readonly report: WholeEvent<Who>,
    { entrants }: Comparison,
  ) {
    this.entrants = [...known.event.entrants];
    this.players = [...known.players];
    this.numbers = [...entrants];
  }

  game(game: Game, part: Part): PartGame {
    const [white, black] = [this.numberOf(game.white), this.numberOf(game.black)];
    const [whiteRating, blackRating] = ratingsIn(this.report.event, game);
    return { ...game, white, black, whiteRating, blackRating, part };
  }

  unfinished(part: Part): PartGame[] {
    return [...this.report.event.games].flatMap((game) => (game.result === "*" ? this.game(game, part) : []));
  }

  /** Its byes, but for those that the event has. */
  byes(known: readonly Bye[]): Bye[] {
    const placeOf = ({ entrant, round }: Bye): string => `${entrant} ${round}`;
    const places = new Set(known.map(placeOf));
    const own = this.report.event.byes.map((bye) => ({ ...bye, entrant: this.numberOf(bye.entrant) }));
    return own.filter((bye) => !places.has(placeOf(bye)));
  }

  private numberOf(entrant: number): number {
    if (this.numbers[entrant] === null) {
      this.numbers[entrant] = this.entrants.push(this.report.event.entrants[entrant]!) - 1;
      this.players.push(this.report.players[entrant]!);
    }
    return this.numbers[entrant]!;
  }
}

/** The event with these games and the report's others. A pairing that still has no result is entered once. */
export function joined<Who>(whole: WholeEvent<Who>, entry: Entry<Who>, games: readonly PartGame[]): WholeEvent<Who> {
  const boards = new Set(games.map(boardOf));
  const all = [...games, ...entry.unfinished(whole.parts.at(-1)!).filter((game) => !boards.has(boardOf(game)))];
  const played = new Set(all.flatMap(({ white, black, round }) => [`${white} ${round}`, `${black} ${round}`]));
  // An interim report shows the rounds to come as absences.
  const byes = [...whole.event.byes, ...entry.byes(whole.event.byes)].filter(
    ({ entrant, round }) => round === null || !played.has(`${entrant} ${round}`),
  );
  const event = createEvent({ ...whole.event, entrants: entry.entrants, byes });
  return assemble({ event, players: entry.players, parts: whole.parts }, all);
}

export function spanOf(
  known: ChessEvent,
  report: ChessEvent,
  isWhole: boolean,
): Partial<ChessEvent> & Pick<ChessEvent, "start" | "end"> {
  return {
    announced: report.announced ?? known.announced,
    start: earlier(known.start, report.start),
    end: isWhole ? report.end : later(known.end, report.end),
    rounds: Math.max(known.rounds ?? 0, report.rounds ?? 0) || null,
  };
}

/** Adds the report's new games. All that is known stays as it is, and where it is. */
export function withInstalment<Who>(
  known: WholeEvent<Who>,
  report: WholeEvent<Who>,
  comparison: Comparison,
): WholeEvent<Who> {
  if (comparison.added.length === 0) return known;
  const entry = new Entry(known, report, comparison);
  const given = gamesWithParts(report);
  const added = comparison.added.map((index) => entry.game(given[index]!, given[index]!.part));
  const parts = [...known.parts, ...new Set(added.map(({ part }) => part))];
  const event = createEvent({ ...known.event, ...spanOf(known.event, report.event, comparison.missing.length === 0) });
  return joined({ ...known, event, parts }, entry, [...gamesWithParts(known), ...added]);
}

/** Takes a report's parts out. Each of their games passes to the first of the other reports that gives it too. */
export function withoutReport<Who>(
  known: WholeEvent<Who>,
  report: number,
  others: readonly { readonly part: Part; readonly comparison: Comparison }[],
): WholeEvent<Who> {
  const heirs = new Map<number, Part>();
  const parts = new Set(known.parts);
  for (const { part: asSent, comparison } of others.toReversed()) {
    const part = known.parts.find((own) => own.report === asSent.report) ?? asSent;
    parts.add(part);
    for (const index of comparison.twins.values()) heirs.set(index, part);
  }
  const games = gamesWithParts(known).flatMap((game, index): PartGame | [] => {
    const part = game.part.report === report ? heirs.get(index) : game.part;
    return part ? { ...game, part } : [];
  });
  const left = assemble({ ...known, parts: [...parts].filter((part) => part.report !== report) }, games);
  const event = createEvent({ ...left.event, end: left.parts.map(({ end }) => end).reduce(later) });
  return withoutUnpaired({ ...left, event }, known.event);
}

/** Leaves out the entrants who had games before, and have none left. */
export function withoutUnpaired<Who>(whole: WholeEvent<Who>, before: ChessEvent): WholeEvent<Who> {
  const paired = (games: Iterable<Game>): Set<number> =>
    new Set([...games].flatMap(({ white, black }) => [white, black]));
  const [was, is] = [paired(before.games), paired(whole.event.games)];
  const kept = [...whole.players.keys()].filter((entrant) => is.has(entrant) || !was.has(entrant));
  if (kept.length === whole.players.length) return whole;
  const numbers = new Map(kept.map((entrant, number) => [entrant, number]));
  const event = {
    ...whole.event,
    entrants: kept.map((entrant) => whole.event.entrants[entrant]!),
    byes: whole.event.byes.flatMap((bye) =>
      numbers.has(bye.entrant) ? { ...bye, entrant: numbers.get(bye.entrant)! } : [],
    ),
  };
  return assemble(
    { event, players: kept.map((entrant) => whole.players[entrant]!), parts: whole.parts },
    gamesWithParts(whole).map((game) => ({
      ...game,
      white: numbers.get(game.white)!,
      black: numbers.get(game.black)!,
    })),
  );
}
