import type { Birth, Day, EarlierList, Player } from "../chess/index.js";
import { addDays, birthDay, doubled, later } from "../chess/index.js";
import type { Calendar } from "./calendar.js";
import type { Schedule } from "./schedule.js";
import type { Member, Ruling } from "./views.js";

/** Told of every question about a member's age, and its answer. */
export type AgeTestListener = (player: number, day: Day, bornSince: boolean) => void;

export interface RosterFacts {
  readonly players: readonly Player[];
  readonly calendar: Calendar;
  readonly schedule: Schedule;
  readonly opening: Day;
  /** Null where no opening was stated, so that the opening ratings hold on every earlier day. */
  readonly earlierLists: readonly EarlierList[] | null;
  readonly onAgeTest: AgeTestListener | undefined;
}

export const NO_ENTRY = -1;

const LONG_AGO = -(2 ** 29) as Day;
const FAR_OFF = (2 ** 29) as Day;
const NO_RULINGS: readonly Ruling[] = [];
/** A past rating is three cells: the rating or 0, its first day, and the place of the one before it. */
const CELLS = 3;

/** Everyone in the register, with every rating that they have had. It grows with the changes, not with the lists. */
export class Roster {
  readonly members: readonly RosterMember[];
  /** The list being made, or stood on. */
  list: Day;
  /** The earlier lists that were missed since this was last cleared, so that an opening rating stood in. */
  readonly missedLists = new Set<Day>();
  /** Before this day the earlier lists answer. */
  readonly earlierUntil: Day;
  private readonly earlierLists: Map<Day, EarlierList["ratings"]>;
  private past: Int32Array = new Int32Array(CELLS * 1024);
  private used = 0;
  private readonly firstLists = new Map<Day, Day | null>();
  private readonly birthDays = new Map<Birth | null, Day>([[null, LONG_AGO]]);

  constructor(readonly facts: RosterFacts) {
    this.list = facts.opening;
    this.members = facts.players.map((player, index) => new RosterMember(this, index, player));
    this.earlierUntil = facts.earlierLists ? facts.opening : LONG_AGO;
    this.earlierLists = new Map(facts.earlierLists?.map(({ date, ratings }) => [date, ratings]));
  }

  /** The first computed list from a day on; null if lists follow events and none is left. */
  listFrom(day: Day | null): Day | null {
    const { opening, schedule } = this.facts;
    const eve = day === null ? opening : later(addDays(day, -1), opening);
    return this.firstLists.get(eve) ?? this.firstLists.set(eve, schedule.after(eve)).get(eve) ?? null;
  }

  birthDayOf({ born }: Player): Day {
    return this.birthDays.get(born) ?? this.birthDays.set(born, birthDay(born!)).get(born)!;
  }

  /** Undefined if the list in force on that day was not supplied, or does not have the member. */
  earlierRating({ details: { id, registered } }: RosterMember, day: Day): number | null | undefined {
    const list = this.facts.calendar.inForce(day);
    const rating = this.earlierLists.get(list)?.get(id);
    if (rating === undefined && (registered ?? list) <= list) this.missedLists.add(list);
    return rating;
  }

  /** Gives the place to ask `pastRating` at. */
  keepPast(rating: number | null, since: Day, before: number): number {
    if (this.used === this.past.length) this.past = doubled(this.past);
    const place = this.used;
    this.past[place] = rating ?? 0;
    this.past[place + 1] = since;
    this.past[place + 2] = before;
    this.used += CELLS;
    return place;
  }

  pastRating(latest: number, day: Day): number | null {
    let place = latest;
    while (this.past[place + 1]! > day) place = this.past[place + 2]!;
    return this.past[place]! || null;
  }
}

/** A member, with what the engine keeps of them. Rulebooks see only the `Member`. */
export class RosterMember implements Member {
  rating: number | null = null;
  private since = LONG_AGO;
  state: unknown = undefined;
  decisions = NO_RULINGS;
  /** What the period being rated has made of them, held back so that everyone meets the same. */
  nextRating: number | null = null;
  nextState: unknown = undefined;
  /** The latest list that had to look at them, and their first entry on it. */
  lookedAt = LONG_AGO;
  firstEntry = NO_ENTRY;
  private ratingBefore: number | null = null;
  private past = 0;
  /** Copies of the register's dates, which spare a look at a row that is far off in memory. */
  private readonly joins: Day;
  private readonly leaves: Day;
  private readonly birthDay: Day;

  constructor(
    private readonly roster: Roster,
    readonly index: number,
    readonly details: Player,
  ) {
    this.joins = details.member ? (details.registered ?? LONG_AGO) : FAR_OFF;
    this.leaves = details.left ?? FAR_OFF;
    this.birthDay = roster.birthDayOf(details);
  }

  get id(): string {
    return this.details.id;
  }

  get previous(): number | null {
    return this.lookedAt === this.roster.list ? this.ratingBefore : this.rating;
  }

  get firstList(): Day | null {
    return this.roster.listFrom(this.details.registered);
  }

  ratingOn(day: Day): number | null {
    const listed = day < this.roster.earlierUntil ? this.roster.earlierRating(this, day) : undefined;
    if (listed !== undefined) return listed;
    return day >= this.since ? this.rating : this.roster.pastRating(this.past, day);
  }

  bornSince(day: Day): boolean {
    const answer = this.birthDay >= day;
    this.roster.facts.onAgeTest?.(this.index, day, answer);
    return answer;
  }

  /** As `isMemberDuring`. */
  isMemberDuring(start: Day, end: Day): boolean {
    return this.joins <= end && start <= this.leaves;
  }

  /** Puts them among those whom the present list looks at. False if they are already. */
  lookAt(): boolean {
    if (this.lookedAt === this.roster.list) return false;
    this.lookedAt = this.roster.list;
    this.ratingBefore = this.rating;
    return true;
  }

  open(): void {
    this.rating = this.ratingBefore = this.nextRating;
    this.state = this.nextState;
  }

  /** Takes the next state, and makes the next rating the one in force on every day so far. */
  adopt(): void {
    this.state = this.nextState;
    if (this.nextRating === this.rating) return;
    this.rating = this.nextRating;
    this.since = LONG_AGO;
  }

  /** Takes the next state, and makes the next rating the one in force from the present list on. */
  settle(): void {
    const { roster } = this;
    if (this.state !== this.nextState) this.state = this.nextState;
    if (this.nextRating === this.rating) return;
    if (this.since !== roster.list) this.past = roster.keepPast(this.rating, this.since, this.past);
    this.since = roster.list;
    this.rating = this.nextRating;
  }
}
