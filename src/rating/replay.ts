import type { Day, Facts, Player, Problem } from "../chess/index.js";
import { accepted, compareText, groupBy, Refusal } from "../chess/index.js";
import { Calculator } from "./calculator.js";
import type { Calendar } from "./calendar.js";
import { checkInterface, checkPlayer } from "./enquiries.js";
import { whyUncounted } from "./event-warnings.js";
import { explainGames, type UncountedGame, uncountedGames } from "./explained-games.js";
import { assembleExplanation, type Explanation, isIdle } from "./explanation.js";
import { Ledger } from "./ledger.js";
import { inListOrder, type RatingRow, type Standing } from "./list.js";
import type { Note } from "./notes.js";
import type { Reason } from "./reasons.js";
import { type AgeTestListener, Roster, type RosterMember } from "./roster.js";
import type { Rulebook } from "./rulebook.js";
import { type Dates, Schedule } from "./schedule.js";
import type { Stage } from "./seating.js";
import { resolveSettings, type Settings, type SettingTexts } from "./settings.js";

export interface SettingsChange {
  /** It holds for the lists dated from this day on. */
  readonly from: Day;
  readonly settings: SettingTexts;
}

export interface ReplayOptions extends Dates {
  readonly settings?: SettingTexts | undefined;
  readonly changes?: readonly SettingsChange[] | undefined;
  /** The facts' ledger, for several replays to share. */
  readonly ledger?: Ledger | undefined;
  readonly onAgeTest?: AgeTestListener | undefined;
}

/** What to keep of the making of one list. With nobody listening, nothing is kept. */
export interface Listener {
  /** Whose steps to keep, by index in the register. */
  readonly explains?: (player: number) => boolean;
}

export interface EventOutcome {
  /** The event's index in the facts. */
  readonly event: number;
  /** Why none of its games counted; empty if some did. */
  readonly uncounted: readonly Reason[];
}

const NO_COLUMNS = {};
const NO_NOTES: readonly Note[] = [];
/** Dates the opening list of a pool that has no event, no decision and no stated opening. */
const TIMELESS = 0 as Day;

/** Walks a pool's lists from its opening, one at a time. It answers for the list that it stands on. */
export class Replay {
  readonly calendar: Calendar;
  readonly schedule: Schedule;
  /** The register. Wherever a method takes a `player`, it is an index into this. */
  readonly players: readonly Player[];
  /** The date of the list that the register's ratings are those of. */
  readonly opening: Day;
  /** Of all the lists so far. */
  readonly warnings: Problem[] = [];
  settings: Settings;
  private readonly stage: Stage;
  private readonly calculator: Calculator;
  private readonly changes: SettingsChange[];
  private byFirstList: Map<Day | null, RosterMember[]> | undefined;

  /** Throws a Refusal if a setting, a decision or a row of the register doesn't fit the rulebook. */
  constructor(
    readonly rulebook: Rulebook,
    facts: Facts,
    options: ReplayOptions = {},
  ) {
    const { players } = facts;
    refuseAny([checkInterface(rulebook)]);
    this.settings = accepted(resolveSettings(rulebook.settings, options.settings ?? {}));
    this.changes = (options.changes ?? []).toSorted((a, b) => a.from - b.from);
    refuseAny(players.map((player) => checkPlayer(rulebook, player, this.settings.values)));

    const calendar = rulebook.calendar(this.settings.values);
    const ledger = options.ledger ?? new Ledger(facts);
    const schedule = new Schedule(rulebook, calendar, ledger, facts.decisions, options);
    const opening = schedule.opening ?? calendar.inForce(TIMELESS);
    const earlierLists = options.opening == null ? null : (facts.earlierLists ?? []);
    const roster = new Roster({ players, calendar, schedule, opening, earlierLists, onAgeTest: options.onAgeTest });
    this.calendar = calendar;
    this.schedule = schedule;
    this.players = players;
    this.opening = opening;
    this.stage = { rulebook, calendar, ledger, schedule, roster };
    this.calculator = new Calculator(this.stage, this.warnings);
    this.calculator.open(this.settings);
  }

  /** The date of the list that it stands on. */
  get date(): Day {
    return this.stage.roster.list;
  }

  /** The date of the next list; null where lists follow events and no event is left. */
  get nextDate(): Day | null {
    return this.schedule.after(this.date);
  }

  /** The list that each event or instalment goes on, by its index in the facts. */
  listsOfEvents(): Day[] {
    const { factIndex } = this.stage.ledger;
    const lists = new Array<Day>(factIndex.length);
    for (const [index, { list }] of this.schedule.batchOf.entries()) lists[factIndex[index]!] = list;
    return lists;
  }

  /** The indexes in the facts of the events that `NAME` or `NAME@START` fits, with all their instalments. */
  eventsNamed(reference: string): number[] {
    const { factIndex } = this.stage.ledger;
    return this.calculator.archive.instalmentsNamed(reference).flatMap((all) => all.map((index) => factIndex[index]!));
  }

  /** Makes the lists up to the one in force on a day. The listener hears only that one. */
  advanceTo(day: Day, listener?: Listener): void {
    const target = this.schedule.inForce(day);
    for (let next = this.nextDate; next !== null && next <= target; next = this.nextDate) {
      this.advance(next === target ? listener : undefined);
    }
  }

  /** Makes the next list. Only with a listener is `explain` complete afterwards. */
  advance(listener?: Listener): void {
    const list = this.nextDate;
    if (list === null) throw new RangeError("No list is left");
    while (this.changes[0] && this.changes[0].from <= list) {
      const texts = { ...this.settings.texts, ...this.changes.shift()!.settings };
      this.settings = accepted(resolveSettings(this.rulebook.settings, texts));
    }
    this.calculator.makeList(list, this.settings, listener?.explains);
  }

  /** The members whom this list had to look at. Anyone else kept their rating. */
  get touched(): number[] {
    return this.calculator.tally.members.map(({ index }) => index);
  }

  /** The members whose first computed list this is. */
  get newcomers(): number[] {
    const { members } = this.stage.roster;
    this.byFirstList ??= groupBy(members, ({ details, firstList }) => (details.member ? firstList : null));
    return (this.byFirstList.get(this.date) ?? []).map(({ index }) => index);
  }

  /** What became of this list's events. */
  outcomes(): EventOutcome[] {
    const { tally } = this.calculator;
    return tally.events
      .flatMap(({ sheets }) => sheets)
      .map((sheet) => ({ event: tally.ledger.factIndex[sheet.index]!, uncounted: whyUncounted(tally, sheet) }));
  }

  isListed(player: number): boolean {
    return this.member(player).isMemberDuring(this.date, this.date);
  }

  /** Whether or not they are listed. */
  ratingOf(player: number): number | null {
    return this.member(player).rating;
  }

  standing(player: number): Standing {
    const list = { list: this.date, settings: this.settings.values, memory: this.calculator.memory };
    return this.rulebook.standing(this.member(player), list);
  }

  row(player: number, standing = this.standing(player)): RatingRow {
    const member = this.member(player);
    const { details, rating, previous } = member;
    return {
      id: details.id,
      name: details.name,
      rating,
      previous,
      change: rating === null || previous === null ? null : rating - previous,
      games: this.calculator.tally.countedFor(member),
      status: standing.status,
      category: standing.category ?? null,
      columns: standing.columns ?? NO_COLUMNS,
      notes: standing.notes ?? NO_NOTES,
    };
  }

  /** The whole list, in its order. */
  rows(): RatingRow[] {
    const rows: RatingRow[] = [];
    for (const player of this.players.keys()) if (this.isListed(player)) rows.push(this.row(player));
    return inListOrder(rows);
  }

  explain(player: number): Explanation {
    const member = this.member(player);
    const transcript = this.calculator.transcripts.of(member);
    const games = explainGames(this.stage, this.calculator.tally, member, transcript);
    return assembleExplanation(this.date, this.row(player), games, transcript.steps);
  }

  /** Every explanation of this list that says more than `idleExplanation` can from the member's row. */
  *explanations(): Generator<Explanation> {
    const asGuests = Array.from(this.calculator.tally.entriesAsGuest.keys(), ({ index }) => index);
    for (const player of new Set([...this.touched, ...asGuests, ...this.newcomers])) {
      if (!this.isListed(player)) continue;
      const explanation = this.explain(player);
      if (!isIdle(explanation)) yield explanation;
    }
  }

  /** This list's games that did not count, once for each member concerned. */
  uncounted(): UncountedGame[] {
    const { tally } = this.calculator;
    return tally.members
      .flatMap((member) => (this.isListed(member.index) ? uncountedGames(this.stage, tally, member) : []))
      .sort((a, b) => compareText(a.player, b.player));
  }

  private member(player: number): RosterMember {
    return this.stage.roster.members[player]!;
  }
}

function refuseAny(findings: readonly (Problem | null)[]): void {
  const problems = findings.filter((problem) => problem !== null);
  if (problems.length > 0) throw new Refusal(problems);
}
