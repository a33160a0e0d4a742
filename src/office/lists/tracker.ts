import { withPrevious } from "../../analysis/proof/format.js";
import { addDays, appendTo, type Day } from "../../chess/index.js";
import type { RatingRow, Replay, Standing } from "../../rating/index.js";
import type { MemberRecord } from "../register/records.js";
import type { Register } from "../register/register.js";
import { type Carry, NO_CARRY } from "./carry.js";
import { figuresDigest, minus, notesDigest, plus } from "./digest.js";

/** How a list differs from the one before. */
export interface Difference {
  /** The indexes of the members whose row is new, has changed or is gone. */
  readonly members: readonly number[];
  readonly digest: number;
}

/** Follows a replay's rows by their digests, at the cost of what changed and not of the register. */
export class RowTracker {
  /** Of the figures of all the rows of the list last taken. */
  digest = 0;
  /** By index; 0 for someone who is not listed. */
  readonly figures: Float64Array;
  private readonly notes: Float64Array;
  private readonly lapses: Float64Array;
  private readonly takenAt: Int32Array;
  private takes = 0;
  /** Who has to be looked at again on the first list from each day on. */
  private readonly due = new Map<Day, number[]>();
  private lastTouched: readonly number[] = [];
  private settings: unknown;
  private carry = NO_CARRY;
  private readonly people: readonly MemberRecord[];

  constructor(
    private readonly replay: Replay,
    private readonly register: Register,
  ) {
    const { people } = register;
    this.people = people;
    this.figures = new Float64Array(people.length);
    this.notes = new Float64Array(people.length);
    this.lapses = new Float64Array(people.length).fill(Number.NaN);
    this.takenAt = new Int32Array(people.length);
    for (const [index, { left }] of people.entries()) if (left !== null) appendTo(this.due, addDays(left, 1), index);
  }

  /** Call it on the first list, which gives all its members, and then after every `advance`. */
  take(carry: Carry): Difference {
    const members: number[] = [];
    const carried = [...this.carry.keys(), ...carry.keys()].flatMap((key) => this.register.indexOf(key) ?? []);
    this.carry = carry;
    this.takes++;
    for (const candidates of [...this.candidates(), carried]) {
      for (const index of candidates) {
        if (this.takenAt[index] === this.takes) continue;
        this.takenAt[index] = this.takes;
        if (this.follow(index)) members.push(index);
      }
    }
    this.lastTouched = this.replay.touched;
    this.settings = this.replay.settings;
    return this.differenceOf(members);
  }

  /** All who are on the list last taken, or have left before it. */
  everyone(): Difference {
    const hasLeft = ({ left }: MemberRecord): boolean => left !== null && left < this.replay.date;
    return this.differenceOf(
      [...this.people.keys()].filter((index) => this.figures[index] !== 0 || hasLeft(this.people[index]!)),
    );
  }

  /** As the list last taken prints it. */
  row(index: number, standing?: Standing): RatingRow {
    const row = this.replay.row(index, standing);
    return this.carry.size === 0 ? row : withPrevious(row, this.carry.get(this.people[index]!.key));
  }

  private differenceOf(members: readonly number[]): Difference {
    const digestOf = (index: number): number =>
      this.figures[index] === 0
        ? notesDigest(this.people[index]!.key, null)
        : plus(this.figures[index]!, this.notes[index]!);
    return { members, digest: members.reduce((sum, index) => plus(sum, digestOf(index)), 0) };
  }

  /** Says whether the member's row has changed. */
  private follow(index: number): boolean {
    const { replay } = this;
    let [figures, notes] = [0, 0];
    if (replay.isListed(index)) {
      const standing = replay.standing(index);
      if (standing.lapses !== undefined && standing.lapses !== this.lapses[index]) {
        this.lapses[index] = standing.lapses;
        appendTo(this.due, standing.lapses, index);
      }
      const row = this.row(index, standing);
      const { key } = this.people[index]!;
      figures = figuresDigest(key, row);
      notes = notesDigest(key, row.notes);
    }
    if (figures === this.figures[index] && notes === this.notes[index]) return false;
    this.digest = plus(minus(this.digest, this.figures[index]!), figures);
    this.figures[index] = figures;
    this.notes[index] = notes;
    return true;
  }

  private candidates(): (readonly number[])[] {
    const { replay } = this;
    const days = [...this.due.keys()].filter((day) => day <= replay.date);
    const due = days.map((day) => this.due.get(day)!);
    for (const day of days) this.due.delete(day);
    if (this.settings !== replay.settings) return [[...this.people.keys()]];
    return [replay.touched, this.lastTouched, replay.newcomers, ...due];
  }
}
