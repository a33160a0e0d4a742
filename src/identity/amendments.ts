// How a further report changes an event: it adds an instalment, corrects the event, or is taken out again.
import { type Bye, type ChessEvent, createEvent, earlier, type Game, later } from "../chess/index.js";
import { type Comparison, ratingsIn } from "./differences.js";
import {
  assemble,
  boardOf,
  datedPart,
  gamesWithParts,
  type Part,
  type PartGame,
  type WholeEvent,
} from "./whole-event.js";

/** A report's games and byes under the numbers of an event's entrants, to which its new ones are added. */
class Entry<Who> {
  readonly entrants;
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
function joined<Who>(
  whole: WholeEvent<Who>,
  entry: Entry<Who>,
  games: readonly PartGame[],
  unfinished: readonly PartGame[],
): WholeEvent<Who> {
  const boards = new Set(games.map(boardOf));
  const all = [...games, ...unfinished.filter((game) => !boards.has(boardOf(game)))];
  const played = new Set(all.flatMap(({ white, black, round }) => [`${white} ${round}`, `${black} ${round}`]));
  // An interim report shows the rounds to come as absences.
  const byes = [...whole.event.byes, ...entry.byes(whole.event.byes)].filter(
    ({ entrant, round }) => round === null || !played.has(`${entrant} ${round}`),
  );
  const event = createEvent({ ...whole.event, entrants: entry.entrants, byes });
  return assemble({ event, players: entry.players, parts: whole.parts }, all);
}

/** The event's own parts, and the report's. What one report brings on one day is one part. */
function partsAfter(known: readonly Part[], fresh: readonly Part[]): { parts: Part[]; partOf(part: Part): Part } {
  const successors = new Map<Part, Part>();
  for (const part of known) {
    const same = fresh.find(({ report, reported }) => report === part.report && reported === part.reported);
    if (same) successors.set(part, same);
  }
  return {
    parts: [...new Set([...known.map((part) => successors.get(part) ?? part), ...fresh])],
    partOf: (part) => successors.get(part) ?? part,
  };
}

function spanOf(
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
  const { parts, partOf } = partsAfter(known.parts, [...new Set(added.map(({ part }) => part))]);
  const kept = gamesWithParts(known).map((game) => ({ ...game, part: partOf(game.part) }));
  const unfinished = given.filter(({ result }) => result === "*").map((game) => entry.game(game, parts.at(-1)!));
  const event = createEvent({ ...known.event, ...spanOf(known.event, report.event, comparison.missing.length === 0) });
  return joined({ ...known, event, parts }, entry, [...kept, ...added], unfinished);
}

export interface Correction {
  /** The report whose place it takes. Without one, it corrects only the rounds that it gives. */
  readonly replaces: number | null;
  /** Whether it says when it was reported, and that is meant to correct the date. */
  readonly redates: boolean;
  /** Whether every new game is a new result, as in a league, and none was just left out before. */
  readonly grows: boolean;
}

/** The known games that a correction takes out. */
export function droppedBy(known: WholeEvent<unknown>, comparison: Comparison, { replaces }: Correction): number[] {
  if (replaces === null) return [...comparison.omitted];
  const games = gamesWithParts(known);
  return comparison.missing.filter((index) => games[index]!.part.report === replaces);
}

/** The details that a report gives, over those that were known. */
function detailsAfter(known: ChessEvent, report: ChessEvent): ChessEvent {
  return { ...known, ...Object.fromEntries(Object.entries(report).filter(([, value]) => value !== null)) };
}

/**
 * Takes the report's word for every game that it gives. A corrected game stays in its part, and so does one that
 * was left out of a finished event. Results that have come in since make a new part.
 */
export function withCorrection<Who>(
  known: WholeEvent<Who>,
  report: WholeEvent<Who>,
  comparison: Comparison,
  correction: Correction,
): WholeEvent<Who> {
  const entry = new Entry(known, report, comparison);
  const [old, given] = [gamesWithParts(known), gamesWithParts(report)];
  const dropped = new Set(droppedBy(known, comparison, correction));
  const isWhole = comparison.missing.length === dropped.size;
  const host = known.parts.findLast((part) => part.report === correction.replaces) ?? known.parts.at(-1)!;
  const awaited = new Set(old.filter(({ result }) => result === "*").map(boardOf));
  const isNew = (game: Game): boolean =>
    correction.grows ||
    host.lastGame !== null ||
    report.parts.length > 1 ||
    awaited.has(boardOf(game)) ||
    (game.date ?? report.event.end) > host.end;
  const added = comparison.added.map((index) => entry.game(given[index]!, given[index]!.part));
  const fresh = new Set(added.filter(isNew).map(({ part }) => part));
  const isGrown = fresh.size > 0;

  const own = isWhole ? known.parts.at(-1)! : host;
  const isOwn = [...comparison.twins.values()].every((index) => old[index]!.part.report === host.report);
  const redated = (part: Part): Part => {
    if (isGrown || (!isWhole && correction.replaces === null)) return part;
    const end = part.end === own.end ? report.event.end : part.end;
    const reported = part === host && isOwn && correction.redates ? report.event.reported : part.reported;
    return end === part.end && reported === part.reported ? part : datedPart({ ...part, end, reported });
  };
  const dated = new Map(known.parts.map((part) => [part, redated(part)]));
  const { parts, partOf } = partsAfter([...dated.values()], [...fresh]);
  const details = detailsAfter(known.event, report.event);
  if (isWhole && !isGrown && isOwn && (known.parts.length === 1 || report.parts.length > 1)) {
    const event = { ...details, byes: report.event.byes };
    if (report.parts.length > 1) return { ...report, event: createEvent(event) };
    return assemble(
      { event, players: report.players, parts },
      given.map((game) => ({ ...game, part: parts[0]! })),
    );
  }

  const twins = new Map(Array.from(comparison.twins, ([index, twin]) => [twin, index]));
  const changed = new Set(comparison.changed);
  const kept = old.flatMap((game, index): PartGame | [] => {
    const [part, twin] = [partOf(dated.get(game.part)!), twins.get(index)];
    if (dropped.has(index)) return [];
    // A grown report prints the ratings of its own day, which are not those of the earlier games.
    if (twin === undefined || (isGrown && !changed.has(twin))) return { ...game, part };
    const corrected = entry.game(given[twin]!, part);
    return { ...corrected, date: corrected.date ?? game.date, round: corrected.round ?? game.round };
  });
  const placed = added.map((game) => (isNew(game) ? game : { ...game, part: partOf(dated.get(host)!) }));
  const unfinished = given.filter(({ result }) => result === "*").map((game) => entry.game(game, parts.at(-1)!));
  const { name, start } = isWhole || correction.replaces !== null ? report.event : known.event;
  const span = spanOf(known.event, report.event, isWhole);
  const end = isWhole ? span.end : parts.map((part) => part.end).reduce(later);
  const event = { ...details, ...span, name, start: isWhole ? start : span.start, end, byes: known.event.byes };
  return withoutUnpaired(joined({ ...known, event, parts }, entry, [...kept, ...placed], unfinished), known.event);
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
