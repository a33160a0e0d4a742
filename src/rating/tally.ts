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
  /** Why each side of this list did not count. All lists use the one array, so that they leave no garbage. */
  private readonly reasons: (Reason | null)[] = [];
  /** By the ledger's events: what to add to a side for its place among the reasons. */
  private readonly shifts: Int32Array;
  private sides = 0;

  constructor(readonly ledger: Ledger) {
    this.sheets = ledger.events.map(() => undefined);
    this.nextEntry = new Int32Array(ledger.entryEvent.length);
    this.shifts = new Int32Array(ledger.events.length);
  }

  begin(events: readonly SeatedEvent[]): void {
    for (const { sheets } of this.events) for (const { index } of sheets) this.sheets[index] = undefined;
    for (const member of this.members) member.firstEntry = NO_ENTRY;
    this.events = events;
    this.members = [];
    this.entriesAsGuest.clear();
    this.broughtForward.clear();
    this.sides = 0;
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
    const sheet = this.sheets[this.ledger.eventOfSide(side)];
    if (!sheet || this.reasonOf(sheet, side)) return;
    this.reasons[side + this.shifts[sheet.index]!] = reason;
    sheet.skipped ??= new Map();
    sheet.skipped.set(reason.code, reason);
  }

  /** Why a played side of this list did not count; null if it did. */
  reasonOf({ excluded, index }: Sheet, side: number): Reason | null {
    return excluded ?? this.reasons[side + this.shifts[index]!] ?? null;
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
    this.shifts[sheet.index] = this.sides - this.ledger.firstSide[first]!;
    const end = this.sides + 2 * this.ledger.events[sheet.index]!.games.length;
    while (this.sides < end) this.reasons[this.sides++] = null;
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
