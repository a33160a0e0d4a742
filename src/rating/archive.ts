import { appendTo, type ChessEvent, type Day } from "../chess/index.js";
import { EventNames } from "./event-names.js";
import type { RosterMember } from "./roster.js";
import { instalmentsByEvent } from "./schedule.js";
import { gamesIn, SeatedEvent, type Stage } from "./seating.js";
import type { Period, PlayedGame } from "./views.js";
import { wholeEvent } from "./whole-event.js";

/** Looks events and games up beyond the list being made. Few rulebooks ask, so nothing is indexed until one does. */
export class Archive {
  private readonly names: EventNames;
  private instalments: Map<number, number[]> | undefined;
  /** Of the members whom a decision names. */
  private entries: Map<number, number[]> | undefined;

  constructor(private readonly stage: Stage) {
    this.names = new EventNames(stage.ledger.events);
  }

  /** The instalments of each event that a reference fits, as indexes into the ledger's events. */
  instalmentsNamed(reference: string): number[][] {
    this.instalments ??= instalmentsByEvent(this.stage.ledger.events);
    return this.names.find(reference).map((first) => this.instalments!.get(first)!);
  }

  eventsNamed(reference: string): ChessEvent[] {
    const { matched } = this.stage.ledger;
    return this.instalmentsNamed(reference).map((indexes) => wholeEvent(indexes.map((at) => matched[at]!)).event);
  }

  gamesBefore(list: Day, member: RosterMember, period: Period): PlayedGame[] {
    const { ledger, schedule, rulebook } = this.stage;
    const games: PlayedGame[] = [];
    for (const entry of this.entriesOf(member)) {
      const index = ledger.entryEvent[entry]!;
      const batch = schedule.batchOf[index]!;
      if (batch.list >= list) continue;
      const event = new SeatedEvent(this.stage, batch, period.settings);
      const sheet = event.sheets.find((one) => one.index === index)!;
      if (sheet.excluded || sheet.seats[ledger.entrantOf(entry)]!.member === null) continue;
      event.traits = rulebook.traitsOf?.(event, period);
      games.push(...gamesIn(ledger, sheet, entry));
    }
    return games;
  }

  private entriesOf({ index }: RosterMember): readonly number[] {
    if (!this.entries) {
      const { ledger, schedule } = this.stage;
      const named = new Set(schedule.rulings.map(({ member }) => member));
      const entries = new Map<number, number[]>();
      ledger.entryPlayer.forEach((player, entry) => {
        if (named.has(player)) appendTo(entries, player, entry);
      });
      this.entries = entries;
    }
    return this.entries.get(index) ?? [];
  }
}
