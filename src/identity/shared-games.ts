// A quick search, among any number of events, for those that may have most of their games in common.
import { type MatchedEvent, RESULTS, reversed, UNKNOWN_GUEST } from "../chess/index.js";
import { HashIndex, hashText, mix } from "./hash-index.js";
import { nameKey } from "./same-games.js";

/** How far apart the dates of one event's reports may be by a slip. */
export const SLIP_DAYS = 366;

/** The sieve has 2 to this power slots for each game, or more, so that few share one by chance. */
const SPARE_BITS = 3;

export function isChallenge({ event: { system, games } }: MatchedEvent): boolean {
  return system === "challenge" && games.length === 1;
}

/** Calls back with each game that has a result: a hash of its players, and one of its result too. */
function hashGames(matched: MatchedEvent, take: (pair: number, outcome: number) => void): void {
  const { games } = matched.event;
  const people = Array.from(matched.players, (player, entrant) =>
    player === UNKNOWN_GUEST ? hashText(nameKey(matched, entrant)) : player,
  );
  for (let game = 0; game < games.length; game++) {
    if (games.result(game) === "*") continue;
    const white = people[games.white(game)]!;
    const black = people[games.black(game)]!;
    const pair = mix(Math.min(white, black), Math.max(white, black));
    const result = white < black ? games.result(game) : reversed(games.result(game));
    take(pair, mix(pair, RESULTS.indexOf(result)));
  }
}

/** The pairs of events of different files in which the same two meet in over half of the smaller one's games. */
export function eventsSharingGames(events: readonly MatchedEvent[], files: readonly unknown[]): [number, number][] {
  const total = events.reduce((sum, { event }) => sum + event.games.length, 0);
  const shift = Math.max(Math.clz32(total | 1) - SPARE_BITS, 1);
  const meetings = new Uint8ClampedArray(2 ** (32 - shift));
  const results = new Int32Array(events.length);
  for (const [position, matched] of events.entries()) {
    hashGames(matched, (pair) => {
      meetings[pair >>> shift]!++;
      results[position]!++;
    });
  }

  const index = new HashIndex(total >> 1);
  const found: [number, number][] = [];
  for (const position of [...events.keys()].sort((a, b) => events[a]!.event.start - events[b]!.event.start)) {
    const matched = events[position]!;
    const shared = new Map<number, [pairs: number, outcomes: number]>();
    const count = (hash: number, kind: 0 | 1, days: number): void => {
      // An event that ended too long ago is like no later one either, and each is filed once under a hash.
      index.sift(hash, (other) => {
        if (other === position || events[other]!.event.end + days < matched.event.start) return false;
        if (files[other] !== files[position]) (shared.get(other) ?? shared.set(other, [0, 0]).get(other)!)[kind]++;
        return true;
      });
      index.add(hash, position);
    };
    hashGames(matched, (pair, outcome) => {
      if (meetings[pair >>> shift]! < 2) return;
      count(pair, 0, 0);
      if (!isChallenge(matched)) count(outcome, 1, SLIP_DAYS);
    });
    for (const [other, counts] of shared) {
      if (2 * Math.max(...counts) > Math.min(results[position]!, results[other]!))
        found.push([Math.min(position, other), Math.max(position, other)]);
    }
  }
  return found;
}
