import type { ChessEvent, Day, Problem } from "../chess/index.js";
import type { Archive } from "./archive.js";
import type { Reason } from "./reasons.js";
import { NO_ENTRY, type RosterMember } from "./roster.js";
import { gamesIn, type SeatedEvent, type SeatedGame, type Sheet } from "./seating.js";
import type { Tally } from "./tally.js";
import type { List, Period, Play, PlayedGame, RatedGame, Ruling } from "./views.js";

/** What the periods of one list share. */
export interface ListInMaking extends List {
  readonly previousList: Day;
  readonly tally: Tally;
  readonly archive: Archive;
  readonly warnings: Problem[];
}

/** One period's share of a list. */
export interface Turn {
  /** The excluded ones too. */
  readonly events: readonly SeatedEvent[];
  readonly members: readonly RosterMember[];
  readonly decisions: ReadonlyMap<RosterMember, readonly Ruling[]>;
}

const NONE: readonly never[] = [];

/** Answers a rulebook's questions about a period. Every answer is made afresh, so asking twice changes nothing. */
export class TalliedPeriod implements Period {
  readonly list: Day;
  readonly previousList: Day;
  readonly settings: unknown;
  readonly memory: unknown;
  readonly events: readonly SeatedEvent[];
  private readonly tally: Tally;

  constructor(
    private readonly making: ListInMaking,
    private readonly turn: Turn,
  ) {
    this.list = making.list;
    this.previousList = making.previousList;
    this.settings = making.settings;
    this.memory = making.memory;
    this.events = turn.events.filter(({ counts }) => counts);
    this.tally = making.tally;
  }

  /** Those who have a decision in this period. */
  get decided(): Iterable<RosterMember> {
    return this.turn.decisions.keys();
  }

  gamesOf(member: RosterMember): readonly PlayedGame[] {
    const { tally } = this;
    let games: readonly PlayedGame[] = NONE;
    for (let entry = member.firstEntry; entry !== NO_ENTRY; entry = tally.entryAfter(entry)) {
      const sheet = tally.sheetOf(entry)!;
      if (!this.has(sheet)) continue;
      const more = gamesIn(tally.ledger, sheet, entry);
      games = games.length === 0 ? more : games.concat(more);
    }
    return games;
  }

  earlierGamesOf(member: RosterMember): PlayedGame[] {
    return this.making.archive.gamesBefore(this.list, member, this);
  }

  crosstableOf({ details, sheets }: SeatedEvent): PlayedGame[][] {
    const { ledger } = this.tally;
    const crosstable = details.entrants.map((): PlayedGame[] => []);
    for (const sheet of sheets) {
      const first = ledger.firstEntry[sheet.index]!;
      sheet.seats.forEach(({ seat }, entrant) => {
        const games = gamesIn(ledger, sheet, first + entrant);
        crosstable[seat] = crosstable[seat]!.length === 0 ? games : [...crosstable[seat]!, ...games];
      });
    }
    return crosstable;
  }

  firstEventOf(member: RosterMember): ChessEvent | undefined {
    const sheets = this.tally.entriesOf(member).map((entry) => this.tally.sheetOf(entry)!);
    return sheets.find((sheet) => this.has(sheet))?.event.details;
  }

  decisionsOf(member: RosterMember): readonly Ruling[] {
    const { decisions } = this.turn;
    return decisions.size === 0 ? NONE : (decisions.get(member) ?? NONE);
  }

  eventsNamed(reference: string): ChessEvent[] {
    return this.making.archive.eventsNamed(reference);
  }

  counting<Game extends Play>(games: readonly Game[], whyNot: (game: Game) => Reason | null): readonly Game[] {
    let counted: Game[] | undefined;
    for (let at = 0; at < games.length; at++) {
      const game = games[at]!;
      const reason = whyNot(game);
      if (reason) {
        this.tally.skip(game.id, reason);
        counted ??= games.slice(0, at);
      } else counted?.push(game);
    }
    return counted ?? games;
  }

  againstRated(games: readonly SeatedGame[], ratingOf: (game: PlayedGame) => number | Reason): readonly RatedGame[] {
    let rated: SeatedGame[] | undefined;
    for (let at = 0; at < games.length; at++) {
      const game = games[at]!;
      const found = ratingOf(game);
      if (typeof found === "number" && game.opponentRating === null) {
        game.opponentRating = found;
        rated?.push(game);
        continue;
      }
      rated ??= games.slice(0, at);
      // A game that has been given a rating before keeps it.
      if (typeof found === "number") rated.push({ ...game, opponentRating: found });
      else this.tally.skip(game.id, found);
    }
    return (rated ?? games) as readonly RatedGame[];
  }

  warn(problem: Problem): void {
    this.making.warnings.push(problem);
  }

  private has({ event }: Sheet): boolean {
    const { events } = this.turn;
    return events.length === this.tally.events.length || event === events[0];
  }
}
