import type { ChessEvent, Day, Problem } from "../chess/index.js";
import type { Archive } from "./archive.js";
import type { Reason } from "./reasons.js";
import type { RosterMember } from "./roster.js";
import { addGames, type SeatedEvent } from "./seating.js";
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

const NO_RULINGS: readonly Ruling[] = [];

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

  gamesOf(member: RosterMember): PlayedGame[] {
    const games: PlayedGame[] = [];
    for (const entry of this.entriesOf(member)) {
      const sheet = this.tally.sheetOf(entry)!;
      if (!sheet.excluded) addGames(games, this.tally.ledger, sheet, entry);
    }
    return games;
  }

  earlierGamesOf(member: RosterMember): PlayedGame[] {
    return this.making.archive.gamesBefore(this.list, member, this);
  }

  crosstableOf({ details, sheets }: SeatedEvent): PlayedGame[][] {
    const { ledger } = this.tally;
    const crosstable = details.entrants.map((): PlayedGame[] => []);
    for (const sheet of sheets.filter(({ excluded }) => !excluded)) {
      const first = ledger.firstEntry[sheet.index]!;
      for (const [at, { seat }] of sheet.seats.entries()) addGames(crosstable[seat]!, ledger, sheet, first + at);
    }
    return crosstable;
  }

  firstEventOf(member: RosterMember): ChessEvent | undefined {
    const entry = this.entriesOf(member)[0];
    return entry === undefined ? undefined : this.tally.sheetOf(entry)!.event.details;
  }

  decisionsOf(member: RosterMember): readonly Ruling[] {
    const { decisions } = this.turn;
    return decisions.size === 0 ? NO_RULINGS : (decisions.get(member) ?? NO_RULINGS);
  }

  eventsNamed(reference: string): ChessEvent[] {
    return this.making.archive.eventsNamed(reference);
  }

  counting<Game extends Play>(games: readonly Game[], whyNot: (game: Game) => Reason | null): Game[] {
    const counted: Game[] = [];
    for (const game of games) {
      const reason = whyNot(game);
      if (reason) this.tally.skip(game.id, reason);
      else counted.push(game);
    }
    return counted;
  }

  againstRated(
    games: readonly PlayedGame[],
    ratingOf: (game: PlayedGame) => number | null,
    otherwise: Reason,
  ): RatedGame[] {
    const rated: RatedGame[] = [];
    for (const game of games) {
      const { id, event, date, round, halfPoints } = game;
      const opponentRating = ratingOf(game);
      if (opponentRating === null) this.tally.skip(id, otherwise);
      else rated.push({ id, event, date, round, halfPoints, opponentRating });
    }
    return rated;
  }

  warn(problem: Problem): void {
    this.making.warnings.push(problem);
  }

  private entriesOf(member: RosterMember): number[] {
    const { events } = this.turn;
    const entries = this.tally.entriesOf(member);
    const isWholeList = events.length === this.tally.events.length;
    return isWholeList ? entries : entries.filter((entry) => this.tally.sheetOf(entry)!.event === events[0]);
  }
}
