import type { ChessEvent, Day, Decision } from "../chess/index.js";
import { accepted, addDays, appendTo, bisect, compareText, earlier, groupBy, later } from "../chess/index.js";
import type { Calendar } from "./calendar.js";
import { type CheckedDecision, checkDecisions } from "./decisions.js";
import { compareInstalments, fileInstalments, listOfDecision } from "./filing.js";
import type { Ledger } from "./ledger.js";
import type { Rulebook } from "./rulebook.js";
import type { KnownEvent, Ruling } from "./views.js";

export interface Dates {
  /** The date of the list that the register's ratings are those of. */
  readonly opening?: Day | null | undefined;
  /** A day whose list will be asked for. With no opening given, the opening ratings reach back to it. */
  readonly on?: Day | undefined;
}

/** The instalments of one event that fall on one list. They are rated as one. */
export interface Batch {
  readonly event: KnownEvent;
  readonly list: Day;
  /** The day on which the last of them is taken to end. */
  readonly end: Day;
  /** Indexes into the ledger's events, in the order of arrival. */
  readonly instalments: readonly number[];
  /** The same, with those of earlier lists. */
  readonly soFar: readonly number[];
  /** Its place in the common order. */
  order: number;
}

/** A ruling with the index in the register of the member whom it names. */
export interface ScheduledRuling extends Ruling {
  readonly member: number | null;
}

interface ScheduledEvent extends KnownEvent {
  readonly decisions: Ruling[];
  readonly instalments: number;
}

const NONE: readonly never[] = [];

/** Which list each instalment and decision falls on, and so which lists there are. */
export class Schedule {
  /** For each of the ledger's events. */
  readonly batchOf: Batch[];
  readonly endOf: Day[];
  /** The list that the register's ratings are those of; null if there is nothing to date it by. */
  readonly opening: Day | null;
  /** The last list that anything falls on, or the opening one. */
  readonly last: Day | null;
  /** All of them, by date. */
  readonly rulings: ScheduledRuling[];
  private readonly batches: Map<Day, Batch[]>;
  private readonly rulingsByList: Map<Day, ScheduledRuling[]>;
  /** The lists that anything falls on, in order. */
  private readonly busy: readonly Day[];

  constructor(
    private readonly rulebook: Rulebook,
    private readonly calendar: Calendar,
    private readonly ledger: Ledger,
    decisions: readonly Decision[],
    { opening, on }: Dates,
  ) {
    const checked = accepted(checkDecisions(rulebook, decisions, ledger.players, ledger.events));
    const checkedByEvent = groupBy(checked, ({ event }) => event);
    const instalmentsOf = instalmentsByEvent(ledger.events);
    this.batchOf = new Array(ledger.events.length);
    this.endOf = new Array(ledger.events.length);
    for (const [id, instalments] of instalmentsOf) this.file(id, instalments, checkedByEvent.get(id) ?? NONE);
    this.batches = groupBy(inCommonOrder(new Set(this.batchOf)), ({ list }) => list);
    this.rulings = checked.map((one) => this.rulingOf(one, one.event === null ? NONE : instalmentsOf.get(one.event)!));
    this.rulingsByList = groupBy(this.rulings, ({ list }) => list);

    this.busy = [...new Set([...this.batches.keys(), ...this.rulingsByList.keys()])].sort((a, b) => a - b);
    const eve = this.busy.length > 0 ? addDays(this.busy[0]!, -1) : on;
    const opensBy = opening ?? (eve === undefined ? null : earlier(eve, on ?? eve));
    this.opening = opensBy === null ? null : calendar.inForce(opensBy);
    this.last = this.opening === null ? null : later(this.opening, this.busy.at(-1) ?? this.opening);
  }

  /** In the common order. */
  batchesOn(list: Day): readonly Batch[] {
    return this.batches.get(list) ?? NONE;
  }

  /** List by list. */
  batchesUpTo(last: Day): Batch[] {
    return this.busy.filter((list) => list <= last).flatMap((list) => this.batchesOn(list));
  }

  rulingsOn(list: Day): readonly ScheduledRuling[] {
    return this.rulingsByList.get(list) ?? NONE;
  }

  /** The next list; null where lists follow events and no event is left. */
  after(list: Day): Day | null {
    if (this.calendar.after) return this.calendar.after(this.calendar.inForce(list));
    return this.busy[bisect(this.busy.length, (at) => this.busy[at]! > list)] ?? null;
  }

  /** The date of the list in force on a day. */
  inForce(day: Day): Day {
    if (this.calendar.after || this.opening === null || day < this.opening) return this.calendar.inForce(day);
    return later(this.busy.findLast((list) => list <= day) ?? this.opening, this.opening);
  }

  private file(id: number, instalments: readonly number[], checked: readonly CheckedDecision[]): void {
    const reports = instalments.map((index) => this.ledger.events[index]!);
    const event: ScheduledEvent = { id, details: reports[0]!, decisions: [], instalments: reports.length };
    const decisions = checked.map(({ decision }) => decision);
    const filings = fileInstalments(this.rulebook, reports, decisions);
    const lists = filings.map(({ day }) => this.calendar.listFor(day));
    for (const [at, index] of instalments.entries()) this.endOf[index] = filings[at]!.end;
    const isWhole = instalments.length === 1;
    for (const list of isWhole ? lists : new Set(lists)) {
      const own = isWhole ? instalments : instalments.filter((_, at) => lists[at] === list);
      const soFar = isWhole ? instalments : instalments.filter((_, at) => lists[at]! <= list);
      const end = own.map((index) => this.endOf[index]!).reduce(later);
      const batch: Batch = { event, list, end, instalments: own, soFar, order: 0 };
      for (const index of own) this.batchOf[index] = batch;
    }
  }

  private rulingOf(checked: CheckedDecision, instalments: readonly number[]): ScheduledRuling {
    const { player: member, value, decision } = checked;
    const { kind, date, player } = decision;
    const event = checked.event === null ? null : (this.batchOf[checked.event]!.event as ScheduledEvent);
    const ruling = { kind, date, list: this.listOf(decision, instalments), player, member, event, value, decision };
    event?.decisions.push(ruling);
    return ruling;
  }

  private listOf({ kind, date }: Decision, instalments: readonly number[]): Day {
    const reports = instalments.map((index) => this.ledger.events[index]!);
    const lists = instalments.map((index) => this.batchOf[index]!.list);
    return listOfDecision(this.rulebook.decisions![kind]!, date, reports, lists) ?? this.calendar.listFor(date);
  }
}

/** Each event's instalments in the order of their arrival, under the lowest of their indexes. */
export function instalmentsByEvent(events: readonly ChessEvent[]): Map<number, number[]> {
  const firstWithKey = new Map<number, number>();
  const byEvent = new Map<number, number[]>();
  for (const [index, { key }] of events.entries()) {
    if (key !== null && !firstWithKey.has(key)) firstWithKey.set(key, index);
    appendTo(byEvent, key === null ? index : firstWithKey.get(key)!, index);
  }
  for (const first of firstWithKey.values()) {
    byEvent.get(first)!.sort((a, b) => compareInstalments(events[a]!, events[b]!));
  }
  return byEvent;
}

/** The ledger's order breaks ties. */
function inCommonOrder(batches: Iterable<Batch>): Batch[] {
  const inOrder = [...batches].sort(
    ({ end, event: { details: a } }, { end: other, event: { details: b } }) =>
      end - other || a.start - b.start || compareText(a.name, b.name),
  );
  for (const [order, batch] of inOrder.entries()) batch.order = order;
  return inOrder;
}
