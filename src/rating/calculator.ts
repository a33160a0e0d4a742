import { type Day, formatDay, message, type Problem, warning } from "../chess/index.js";
import { Agenda } from "./agenda.js";
import { Archive } from "./archive.js";
import { aboutEvent, uncountedWarning, whyUncounted } from "./event-warnings.js";
import { TalliedPeriod, type Turn } from "./period.js";
import type { RosterMember } from "./roster.js";
import type { Outcome } from "./rulebook.js";
import { SeatedEvent, type Stage } from "./seating.js";
import type { Settings } from "./settings.js";
import { Tally } from "./tally.js";
import { Transcripts } from "./transcripts.js";
import { type AnyWorking, Working } from "./working.js";

type Rule = (rating: AnyWorking, member: RosterMember, period: TalliedPeriod) => Outcome;

const isUnrated = ({ rating }: RosterMember): boolean => rating === null;

const LEAST_RATING = message("step.floor", { floor: 1 });

/** Calls a rulebook's calculation in its order, and keeps what comes of it. */
export class Calculator {
  readonly tally: Tally;
  readonly transcripts: Transcripts;
  readonly archive: Archive;
  memory: unknown;
  private readonly agenda: Agenda;
  /** The earlier lists that were missed, by the list being made and by the games that newcomers keep. */
  private readonly missed = new Set<Day>();
  private readonly missedForKept = new Map<RosterMember, readonly Day[]>();

  constructor(
    private readonly stage: Stage,
    private readonly warnings: Problem[],
  ) {
    this.tally = new Tally(stage.ledger);
    this.transcripts = new Transcripts(stage);
    this.archive = new Archive(stage);
    this.agenda = new Agenda(stage, this.tally);
  }

  /** Gives every member their opening rating and state. The events of that list and earlier ones are not rated. */
  open({ values, texts }: Settings): void {
    const { rulebook, calendar, schedule, roster } = this.stage;
    const events = schedule.batchesUpTo(roster.list).map((batch) => new SeatedEvent(this.stage, batch, values));
    const { members } = roster;
    this.tally.begin(events);
    const before = this.periodOf({ events, members, decisions: new Map() }, roster.list, values, []);
    for (const member of members) {
      if (!member.details.member) continue;
      const listed = Working.of(member.details.rating, true) as AnyWorking;
      const outcome = rulebook.open?.(listed, member, before) ?? {};
      if (outcome.rating && outcome.rating !== listed) this.transcripts.openings.set(member, outcome.rating);
      member.nextRating = member.details.rating;
      this.keep(member, outcome);
      member.open();
      for (const { from } of member.details.updates) this.agenda.rateAgain(member, calendar.listFor(from));
    }
    if (rulebook.keepEarlier) this.keepEarlier(before);
    this.tally.begin([]);
    this.transcripts.begin(texts);
  }

  makeList(list: Day, { values, texts }: Settings, explains?: (player: number) => boolean): void {
    const { schedule, roster } = this.stage;
    const { tally, warnings } = this;
    const previousList = roster.list;
    roster.list = list;
    const events = schedule.batchesOn(list).map((batch) => new SeatedEvent(this.stage, batch, values, previousList));
    const sheets = events.flatMap((event) => event.sheets);
    const reportOf = (index: number) => this.stage.ledger.events[index]!;
    for (const sheet of sheets) warnings.push(...sheet.warnings.map((one) => aboutEvent(one, reportOf(sheet.index))));
    tally.begin(events);
    this.transcripts.begin(texts, explains);
    for (const turn of this.agenda.turnsOf(list, warnings)) {
      this.rate(turn.members, this.periodOf(turn, previousList, values, warnings));
    }
    for (const sheet of sheets) {
      warnings.push(...whyUncounted(tally, sheet).map((reason) => uncountedWarning(reportOf(sheet.index), reason)));
    }
    for (const day of [...this.missed].sort((a, b) => a - b)) {
      warnings.push(warning("list.opening-stands-in", { list: formatDay(day) }));
    }
    this.missed.clear();
  }

  private periodOf(turn: Turn, previousList: Day, settings: unknown, warnings: Problem[]): TalliedPeriod {
    const { tally, archive, memory, stage } = this;
    return new TalliedPeriod(
      { list: stage.roster.list, previousList, settings, memory, tally, archive, warnings },
      turn,
    );
  }

  private keepEarlier(before: TalliedPeriod): void {
    const { rulebook } = this.stage;
    for (const event of before.events) event.traits = rulebook.traitsOf?.(event, before);
    this.stage.roster.missedLists.clear();
    for (const member of this.tally.members.filter(({ rating }) => rating === null)) {
      member.state = member.nextState = rulebook.keepEarlier!(member, before);
      this.missedForKept.set(member, this.takeMissed());
      if (member.firstList !== null) this.agenda.rateAgain(member, member.firstList);
    }
  }

  private rate(members: readonly RosterMember[], period: TalliedPeriod): void {
    const { rulebook, roster } = this.stage;
    let unrated = members.filter(isUnrated);
    if (rulebook.prepare) {
      const concerned = [...new Set([...unrated, ...period.decided])];
      for (const member of concerned) this.ask(member, rulebook.prepare, period);
      for (const member of concerned) member.adopt();
      unrated = unrated.filter(isUnrated);
    }
    for (const event of period.events) event.traits = rulebook.traitsOf?.(event, period);
    if (roster.missedLists.size > 0) this.takeMissed();

    for (const member of unrated) {
      if (!rulebook.rateUnrated)
        throw new TypeError(`${rulebook.id} leaves ${member.id} unrated, and has no rateUnrated`);
      for (const list of this.missedForKept.get(member) ?? []) this.transcripts.writeMissed(member, list);
      this.ask(member, rulebook.rateUnrated as Rule, period);
    }
    // New states are seen only once everyone has been asked, so that the order of members changes nothing.
    for (const member of unrated) member.state = member.nextState;
    for (const member of members) if (!isUnrated(member)) this.ask(member, rulebook.rate as Rule, period);
    for (const member of members) member.settle();

    const memory = rulebook.remember?.(period);
    if (memory === this.memory) return;
    this.memory = memory;
    for (const member of roster.members)
      if (member.isMemberDuring(period.list, period.list)) this.tally.include(member);
  }

  private ask(member: RosterMember, rule: Rule, period: TalliedPeriod): void {
    const outcome = rule.call(this.stage.rulebook, this.transcripts.start(member), member, period);
    if (this.stage.roster.missedLists.size > 0) {
      for (const list of this.takeMissed()) this.transcripts.writeMissed(member, list);
    }
    const rating = this.keep(member, outcome);
    if (rating) this.transcripts.write(member, rating);
  }

  private keep(member: RosterMember, outcome: Outcome): AnyWorking | undefined {
    if (!outcome || outcome instanceof Working || typeof outcome.rating === "number") {
      throw new TypeError(`${this.stage.rulebook.id} must return { rating, state }, with a Working as the rating`);
    }
    const { rating: given, state, rateAgainFrom, gamesBroughtForward } = outcome;
    const rating = given && given.value !== null && given.value < 1 ? given.becomes(1, null, LEAST_RATING) : given;
    if (rating) member.nextRating = rating.value;
    if (!Number.isInteger(member.nextRating ?? 0)) {
      throw new RangeError(`${this.stage.rulebook.id} gave ${member.id} the unrounded rating ${member.nextRating}`);
    }
    if (state !== undefined) member.nextState = state;
    if (rateAgainFrom != null) this.agenda.rateAgain(member, rateAgainFrom);
    if (gamesBroughtForward) this.tally.broughtForward.set(member, gamesBroughtForward);
    return rating;
  }

  private takeMissed(): Day[] {
    const { missedLists } = this.stage.roster;
    const lists = [...missedLists].sort((a, b) => a - b);
    missedLists.clear();
    for (const list of lists) this.missed.add(list);
    return lists;
  }
}
