import type { ChessEvent, Facts, MatchedEvent, Player, Result } from "../chess/index.js";
import {
  blackHalfPoints,
  compareEvents,
  compareText,
  isForfeit,
  isPlayed,
  UNKNOWN_GUEST,
  whiteHalfPoints,
} from "../chess/index.js";

export const SideKind = { Played: 0, NotForRating: 1, Forfeit: 2, Unfinished: 3 } as const;

/**
 * All games as crosstables in typed columns, the same for every rulebook. An *entry* is one
 * entrant of one event, and a *side* is one game as one of its two players saw it. An instalment
 * is an event of its own here. An entry's played sides come first, and its others after them.
 */
export class Ledger {
  readonly players: readonly Player[];
  /** In the common order. */
  readonly events: readonly ChessEvent[];
  readonly matched: readonly MatchedEvent[];
  /** For each event, its index in the facts. */
  readonly factIndex: Int32Array;
  /** For each event, and one past the last. */
  readonly firstEntry: Int32Array;

  readonly entryEvent: Int32Array;
  /** The index in the register, member or not. */
  readonly entryPlayer: Int32Array;
  readonly entryReported: Int16Array;
  /** For each entry, and one past the last. */
  readonly firstSide: Int32Array;
  readonly playedEnd: Int32Array;

  readonly opponentEntry: Int32Array;
  readonly opponentReported: Int16Array;
  readonly halfPoints: Uint8Array;
  readonly kind: Uint8Array;
  readonly round: Int16Array;
  readonly date: Int32Array;

  constructor(facts: Pick<Facts, "players" | "events">) {
    this.players = facts.players;
    const order = Array.from(facts.events.keys()).sort((a, b) =>
      compareMatched(facts.events[a]!, facts.events[b]!, facts.players),
    );
    this.factIndex = Int32Array.from(order);
    this.matched = order.map((index) => facts.events[index]!);
    this.events = this.matched.map(({ event }) => event);

    this.firstEntry = new Int32Array(order.length + 1);
    let sides = 0;
    for (const [index, event] of this.events.entries()) {
      this.firstEntry[index + 1] = this.firstEntry[index]! + event.entrants.length;
      sides += 2 * event.games.length;
    }
    const entries = this.firstEntry[order.length]!;
    this.entryEvent = new Int32Array(entries);
    this.entryPlayer = new Int32Array(entries).fill(UNKNOWN_GUEST);
    this.entryReported = new Int16Array(entries);
    this.firstSide = new Int32Array(entries + 1);
    this.playedEnd = new Int32Array(entries);
    this.opponentEntry = new Int32Array(sides);
    this.opponentReported = new Int16Array(sides);
    this.halfPoints = new Uint8Array(sides);
    this.kind = new Uint8Array(sides);
    this.round = new Int16Array(sides);
    this.date = new Int32Array(sides);

    const latestEntry = new Int32Array(facts.players.length).fill(-1);
    for (const [index, { players }] of this.matched.entries()) {
      this.enterGames(index, this.enterPlayers(index, players, latestEntry));
    }
  }

  entrantOf(entry: number): number {
    return entry - this.firstEntry[this.entryEvent[entry]!]!;
  }

  eventOfSide(side: number): number {
    return this.entryEvent[this.opponentEntry[side]!]!;
  }

  hasGames(entry: number): boolean {
    return this.firstSide[entry + 1]! > this.firstSide[entry]!;
  }

  /** Gives each entrant's entry. Someone who was entered twice gets their first one both times. */
  private enterPlayers(index: number, players: ArrayLike<number>, latestEntry: Int32Array): number[] {
    const { entrants } = this.events[index]!;
    const first = this.firstEntry[index]!;
    return entrants.map(({ rating }, entrant) => {
      const entry = first + entrant;
      const player = players[entrant]!;
      this.entryEvent[entry] = index;
      this.entryReported[entry] = rating ?? 0;
      if (player === UNKNOWN_GUEST) return entry;
      if (latestEntry[player]! >= first) return latestEntry[player]!;
      latestEntry[player] = entry;
      this.entryPlayer[entry] = player;
      return entry;
    });
  }

  private enterGames(index: number, entryOf: readonly number[]): void {
    const { games, entrants, start } = this.events[index]!;
    const first = this.firstEntry[index]!;
    // At first each entry's number of sides; then where its unplayed ones start, filled from the back.
    const unplayedStart = entrants.map(() => 0);
    for (let game = 0; game < games.length; game++) {
      unplayedStart[entryOf[games.white(game)]! - first]!++;
      unplayedStart[entryOf[games.black(game)]! - first]!++;
    }
    for (let entry = first; entry < first + entrants.length; entry++) {
      this.playedEnd[entry] = this.firstSide[entry]!;
      this.firstSide[entry + 1] = this.firstSide[entry]! + unplayedStart[entry - first]!;
      unplayedStart[entry - first] = this.firstSide[entry + 1]!;
    }
    const place = (entry: number, kind: number): number =>
      kind === SideKind.Played ? this.playedEnd[entry]!++ : --unplayedStart[entry - first]!;
    const reported = this.entryReported;
    for (let game = 0; game < games.length; game++) {
      const white = games.white(game);
      const black = games.black(game);
      const result = games.result(game);
      const kind = kindOf(result, games.rated(game));
      const whiteSide = place(entryOf[white]!, kind);
      const blackSide = place(entryOf[black]!, kind);
      this.enterSide(
        whiteSide,
        entryOf[black]!,
        games.blackRating(game) ?? reported[first + black]!,
        whiteHalfPoints(result),
      );
      this.enterSide(
        blackSide,
        entryOf[white]!,
        games.whiteRating(game) ?? reported[first + white]!,
        blackHalfPoints(result),
      );
      this.kind[whiteSide] = this.kind[blackSide] = kind;
      this.round[whiteSide] = this.round[blackSide] = games.round(game) ?? 0;
      this.date[whiteSide] = this.date[blackSide] = games.date(game) ?? start;
    }
  }

  private enterSide(side: number, opponent: number, reported: number, halfPoints: number): void {
    this.opponentEntry[side] = opponent;
    this.opponentReported[side] = reported;
    this.halfPoints[side] = halfPoints;
  }
}

function kindOf(result: Result, isRated: boolean): number {
  if (isPlayed(result)) return isRated ? SideKind.Played : SideKind.NotForRating;
  return isForfeit(result) ? SideKind.Forfeit : SideKind.Unfinished;
}

/** Challenges can share their name and date. Their games then order them, and never the files do. */
function compareMatched(a: MatchedEvent, b: MatchedEvent, register: readonly Player[]): number {
  return compareEvents(a.event, b.event) || compareText(fingerprint(a, register), fingerprint(b, register));
}

function fingerprint({ event, players }: MatchedEvent, register: readonly Player[]): string {
  const who = (entrant: number): string => register[players[entrant]!]?.id ?? event.entrants[entrant]!.name;
  return Array.from(event.games, ({ round, white, black, result }) =>
    [String(round ?? 0).padStart(4, "0"), who(white), who(black), result].join("\t"),
  )
    .sort()
    .join("\n");
}
