import { type ChessEvent, type Game, groupBy, type MatchedEvent } from "../chess/index.js";
import { type Meeting, meetingsOf, Pairing, peopleOf, personKey } from "./same-games.js";
import { gamesWithParts, type WholeEvent } from "./whole-event.js";

/** Games go by their index in the known event or in the report, and unfinished ones are not among them. */
export interface Comparison {
  /** For each of the report's entrants, the same person among the known event's, or null. */
  readonly entrants: readonly (number | null)[];
  /** From the report's games to the known ones. */
  readonly twins: ReadonlyMap<number, number>;
  /** The report's games that differ from their twins. */
  readonly changed: readonly number[];
  /** How many twins have the same two players, and how many the same result too. */
  readonly samePlayers: number;
  readonly sameResults: number;
  /** The report's games that have no twin. */
  readonly added: readonly number[];
  /** The known games that have none. */
  readonly missing: readonly number[];
  /** Those of the missing that the report leaves out of an instalment which it gives again. */
  readonly omitted: readonly number[];
}

function differs(ours: Meeting, theirs: Meeting): boolean {
  const [dates, rounds] = (["date", "round"] as const).map((field) =>
    ours[field] === null || theirs[field] === null ? null : ours[field] === theirs[field],
  );
  // With nothing else to go by, other colours may mean the return game.
  const mayBeAnother = !dates && !rounds && ours.coloursKnown && theirs.coloursKnown && ours.white !== theirs.white;
  return ours.pair !== theirs.pair || ours.result !== theirs.result || [dates, rounds].includes(false) || mayBeAnother;
}

function sameEntrants(known: MatchedEvent, report: MatchedEvent): (number | null)[] {
  const [ours, theirs] = [known, report].map((side) =>
    groupBy(side.event.entrants.keys(), (entrant) => personKey(side, entrant)),
  );
  const taken = new Map<string, number>();
  return report.event.entrants.map((_, entrant) => {
    const key = personKey(report, entrant);
    const nth = theirs!.get(key)!.length === 1 ? 0 : taken.set(key, (taken.get(key) ?? -1) + 1).get(key)!;
    return ours!.get(key)?.[nth] ?? null;
  });
}

/** A report that is only a piece of an instalment, or older than a game's result, doesn't deny that it was played. */
function omittedOf(
  known: WholeEvent,
  report: MatchedEvent,
  people: readonly string[],
  { twins, ours }: Pairing,
): number[] {
  const games = gamesWithParts(known);
  const partOf = ({ index }: Meeting): number => known.parts.indexOf(games[index]!.part);
  const placeOf = (game: Meeting): string => `${partOf(game)} ${game.round ?? `day ${game.date}`}`;
  const covered = new Set(Array.from(twins.values(), placeOf));
  const partial = new Set(ours.filter((game) => !covered.has(placeOf(game))).map(partOf));
  const unfinished = new Set(
    [...report.event.games].flatMap(({ white, black, result }) =>
      result === "*" ? [people[white], people[black]].sort().join("|") : [],
    ),
  );
  const isLater = ({ pair, date }: Meeting): boolean =>
    unfinished.has(pair) || (date !== null && date > report.event.end);
  return ours.filter((game) => !partial.has(partOf(game)) && !isLater(game)).map(({ index }) => index);
}

/** Compares a report with the event that it is taken to be of. */
export function compareReport(known: WholeEvent, report: MatchedEvent): Comparison {
  const [ours, theirs] = peopleOf(known, report);
  const pairing = new Pairing(meetingsOf(known, ours), meetingsOf(report, theirs)).asOneEvent();
  const twins = [...pairing.twins].sort(([a], [b]) => a.index - b.index);
  const samePlayers = twins.filter(([game, twin]) => game.pair === twin.pair);
  const isUnrated = (game: Meeting, twin: Meeting): boolean =>
    known.event.games.rated(twin.index) && !report.event.games.rated(game.index);
  return {
    entrants: sameEntrants(known, report),
    twins: new Map(twins.map(([game, twin]) => [game.index, twin.index])),
    changed: twins.flatMap(([game, twin]) => (differs(twin, game) || isUnrated(game, twin) ? game.index : [])),
    samePlayers: samePlayers.length,
    sameResults: samePlayers.filter(([game, twin]) => game.result === twin.result).length,
    added: pairing.theirs.map(({ index }) => index),
    missing: pairing.ours.map(({ index }) => index),
    omitted: omittedOf(known, report, theirs, pairing),
  };
}

/** The rating that a report prints beside each of a game's players. */
export function ratingsIn({ entrants }: ChessEvent, game: Game): [number | null, number | null] {
  return [game.whiteRating ?? entrants[game.white]!.rating, game.blackRating ?? entrants[game.black]!.rating];
}
