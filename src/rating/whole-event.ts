import { type Entrant, Games, type MatchedEvent, UNKNOWN_GUEST } from "../chess/index.js";

export interface WholeEvent extends MatchedEvent {
  /** For each instalment, where each of its entrants is among the whole event's. */
  readonly seats: readonly (readonly number[])[];
}

/** An event's instalments as one crosstable, with the details of the latest. A guest is known again by their name. */
export function wholeEvent(instalments: readonly MatchedEvent[]): WholeEvent {
  const entrants: Entrant[] = [];
  const players: number[] = [];
  const known = new Map<string | number, number>();
  const seats = instalments.map(({ event, players: indexes }) => {
    // Two guests of one report are two people, whatever their names.
    const taken = new Set<number | undefined>([undefined]);
    return event.entrants.map((entrant, at) => {
      const player = indexes[at]!;
      const who = player === UNKNOWN_GUEST ? entrant.name || (entrant.id ?? "") : player;
      if (who === "" || (player === UNKNOWN_GUEST ? taken.has(known.get(who)) : !known.has(who))) {
        known.set(who, entrants.push(entrant) - 1);
        players.push(player);
      }
      taken.add(known.get(who));
      return known.get(who)!;
    });
  });
  const games = instalments.flatMap(({ event }, at) =>
    Array.from(event.games, (game) => ({ ...game, white: seats[at]![game.white]!, black: seats[at]![game.black]! })),
  );
  const byes = instalments.flatMap(({ event }, at) =>
    event.byes.map((bye) => ({ ...bye, entrant: seats[at]![bye.entrant]! })),
  );
  // A report of all the rounds so far repeats the byes of the one before.
  const distinctByes = new Map(byes.map((bye, at) => [bye.round === null ? at : `${bye.entrant} ${bye.round}`, bye]));
  const event = { ...instalments.at(-1)!.event, entrants, games: Games.of(games), byes: [...distinctByes.values()] };
  return { event, players, seats };
}
