import { appendTo } from "../chess/index.js";
import type { Ledger } from "./ledger.js";
import type { Reason } from "./reasons.js";
import { NO_ENTRY, type RosterMember } from "./roster.js";
import type { SeatedEvent, Sheet } from "./seating.js";

/** Who took part in one list, and what counted for them. It costs what was played, and not the size of the register. */
export class Tally {
  /** Those whom this list has to look at. */
  members: RosterMember[] = [];
  events: readonly SeatedEvent[] = [];
  /** Members' entries in events from before they joined or after they left. */
  readonly entriesAsGuest = new Map<RosterMember, number[]>();
  readonly broughtForward = new Map<RosterMember, number>();
  /** By the ledger's events. Only this list's are there. */
  private readonly sheets: (Sheet | undefined)[];
  /** For each entry, the same member's next one on this list. */
  private readonly nextEntry: Int32Array;

  constructor(readonly ledger: Ledger) {
    this.sheets = ledger.events.map(() => undefined);
    this.nextEntry = new Int32Array(ledger.entryEvent.length);
  }

  begin(events: readonly SeatedEvent[]): void {
    for (const { sheets } of this.events) for (const { index } of sheets) this.sheets[index] = undefined;
    for (const member of this.members) member.firstEntry = NO_ENTRY;
    this.events = events;
    this.members = [];
    this.entriesAsGuest.clear();
    this.broughtForward.clear();
    // Backwards, since each entry goes to the front of its member's chain.
    for (const sheet of events.flatMap(({ sheets }) => sheets).reverse()) this.enter(sheet);
  }

  include(member: RosterMember): void {
    if (member.lookAt()) this.members.push(member);
  }

  /** Undefined for an entry of another list. */
  sheetOf(entry: number): Sheet | undefined {
    return this.sheets[this.ledger.entryEvent[entry]!];
  }

  entryAfter(entry: number): number {
    return this.nextEntry[entry]!;
  }

  /** A member's entries on this list, in the common order. */
  entriesOf(member: RosterMember): number[] {
    const entries: number[] = [];
    for (let entry = member.firstEntry; entry !== NO_ENTRY; entry = this.nextEntry[entry]!) entries.push(entry);
    return entries;
  }

  /** The first reason holds. A game of an earlier list is left as it was. */
  skip(side: number, reason: Reason): void {
    const { ledger } = this;
    const sheet = this.sheets[ledger.eventOfSide(side)];
    if (!sheet) return;
    sheet.skipped ??= new Map();
    if (!sheet.skipped.has(side)) sheet.skipped.set(side, reason);
  }

  /** Why a played side of this list did not count; null if it did. */
  reasonOf({ excluded, skipped }: Sheet, side: number): Reason | null {
    return excluded ?? skipped?.get(side) ?? null;
  }

  countedIn(entry: number): number {
    const sheet = this.sheetOf(entry)!;
    let games = 0;
    for (let side = this.ledger.firstSide[entry]!; side < this.ledger.playedEnd[entry]!; side++) {
      if (!this.reasonOf(sheet, side)) games++;
    }
    return games;
  }

  countedFor(member: RosterMember): number {
    const forward = this.broughtForward.get(member) ?? 0;
    return this.entriesOf(member).reduce((games, entry) => games + this.countedIn(entry), forward);
  }

  private enter(sheet: Sheet): void {
    const first = this.ledger.firstEntry[sheet.index]!;
    this.sheets[sheet.index] = sheet;
    sheet.seats.forEach(({ member, person }, entrant) => {
      const entry = first + entrant;
      if (!this.ledger.hasGames(entry)) return;
      if (member) {
        this.include(member);
        this.nextEntry[entry] = member.firstEntry;
        member.firstEntry = entry;
      } else if (person?.details.member) appendTo(this.entriesAsGuest, person, entry);
    });
  }
}
