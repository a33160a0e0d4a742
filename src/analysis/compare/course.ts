import { addDays, type ChessEvent, type Day, later } from "../../chess/index.js";
import type { Start } from "./sides.js";

/** In a typed column of ratings, the cell of someone who has none. */
export const BLANK = 0;

export interface RecordedList {
  readonly date: Day;
  /** The first day whose games it can predict: it is in force, and its period has closed. */
  readonly knownFrom: Day;
  /** The values of the settings that it was made with. */
  readonly settings: unknown;
  /** The members whose rating it changed, and what to. */
  readonly players: Int32Array;
  readonly ratings: Int32Array;
}

/**
 * One side's lists as they came out. The pool's own history won't do for predictions, since a
 * rating that is adopted later is written back over the past.
 */
export interface Course {
  readonly opening: { readonly date: Day; readonly settings: unknown; readonly ratings: Int32Array };
  readonly lists: readonly RecordedList[];
  readonly last: { readonly date: Day; readonly ratings: Int32Array };
  /** The list that took each event, whether or not it counted. */
  readonly listOf: ReadonlyMap<ChessEvent, RecordedList>;
  /** The events of which some game counted. */
  readonly counted: ReadonlySet<ChessEvent>;
}

/** Replays up to the list in force on a day. */
export function runCourse({ facts, replay }: Start, until: Day, onList: (date: Day) => void): Course {
  const cellOf = (player: number): number => replay.ratingOf(player) ?? BLANK;
  const latest = Int32Array.from(facts.players.keys(), cellOf);
  const opening = { date: replay.date, settings: replay.settings.values, ratings: latest.slice() };
  const lists: RecordedList[] = [];
  const listOf = new Map<ChessEvent, RecordedList>();
  const counted = new Set<ChessEvent>();
  for (let date = replay.nextDate; date !== null && date <= until; date = replay.nextDate) {
    replay.advance();
    const players = new Int32Array(replay.touched.filter((player) => cellOf(player) !== latest[player]));
    for (const player of players) latest[player] = cellOf(player);
    const list = {
      date,
      knownFrom: later(date, addDays(replay.calendar.closes(date), 1)),
      settings: replay.settings.values,
      players,
      ratings: players.map((player) => latest[player]!),
    };
    lists.push(list);
    for (const { event, uncounted } of replay.outcomes()) {
      listOf.set(facts.events[event]!.event, list);
      if (uncounted.length === 0) counted.add(facts.events[event]!.event);
    }
    onList(date);
  }
  return { opening, lists, last: { date: replay.date, ratings: latest }, listOf, counted };
}

/** What was known of everyone's rating, as the days go by. */
export class KnownRatings {
  readonly ratings: Int32Array;
  settings: unknown;
  private next = 0;

  constructor(private readonly course: Course) {
    this.ratings = course.opening.ratings.slice();
    this.settings = course.opening.settings;
  }

  moveTo(day: Day): void {
    const { lists } = this.course;
    for (let list = lists[this.next]; list && list.knownFrom <= day; list = lists[++this.next]) {
      for (let at = 0; at < list.players.length; at++) this.ratings[list.players[at]!] = list.ratings[at]!;
      this.settings = list.settings;
    }
  }
}
