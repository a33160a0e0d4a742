import { type Day, isListedOn, type Player } from "../../chess/index.js";
import { BLANK, type Course } from "./course.js";
import type { Pair } from "./sides.js";

export interface DriftPoint {
  readonly date: Day;
  readonly rated: number;
  /** Of everyone who is rated on this list; null if nobody is. */
  readonly mean: number | null;
  /** Of the cohort alone; null if it is empty. */
  readonly cohortMean: number | null;
}

/**
 * The members who open with a rating and are rated on every list of both sides. Their mean shows
 * what the rules do, where everyone's also shows who joined and who left.
 */
export function cohortOf(players: readonly Player[], { base, against }: Pair<Course>): Set<number> {
  const cohort = new Set(players.keys());
  for (const { opening, lists, last } of [base, against]) {
    const first = lists[0] ?? opening;
    for (const player of cohort) {
      const stays = isListedOn(players[player]!, first.date) && isListedOn(players[player]!, last.date);
      if (!stays || opening.ratings[player] === BLANK) cohort.delete(player);
    }
    for (const list of lists) {
      for (let at = 0; at < list.players.length; at++) {
        if (list.ratings[at] === BLANK) cohort.delete(list.players[at]!);
      }
    }
  }
  return cohort;
}

/** The means of the opening and of each list. A list costs what changed on it, not the size of the register. */
export function driftOf(players: readonly Player[], course: Course, cohort: ReadonlySet<number>): DriftPoint[] {
  const ratings = course.opening.ratings.slice();
  /** What each member adds to the sum: their rating while they are listed. */
  const shares = new Int32Array(players.length);
  let [sum, rated, cohortSum] = [0, 0, 0];
  const recount = (player: number, date: Day): void => {
    const share = isListedOn(players[player]!, date) ? ratings[player]! : BLANK;
    sum += share - shares[player]!;
    rated += Number(share !== BLANK) - Number(shares[player] !== BLANK);
    shares[player] = share;
  };
  const pointOn = (date: Day): DriftPoint => ({
    date,
    rated,
    mean: rated === 0 ? null : sum / rated,
    cohortMean: cohort.size === 0 ? null : cohortSum / cohort.size,
  });

  for (const player of players.keys()) recount(player, course.opening.date);
  for (const player of cohort) cohortSum += ratings[player]!;
  const points = [pointOn(course.opening.date)];
  const turns = comingsAndGoings(players);
  for (const list of course.lists) {
    list.players.forEach((player, at) => {
      if (cohort.has(player)) cohortSum += list.ratings[at]! - ratings[player]!;
      ratings[player] = list.ratings[at]!;
      recount(player, list.date);
    });
    while (turns.length > 0 && turns.at(-1)!.day <= list.date) recount(turns.pop()!.player, list.date);
    points.push(pointOn(list.date));
  }
  return points;
}

/** The days from which someone is on the lists, or off them; the latest first. */
function comingsAndGoings(players: readonly Player[]): { day: number; player: number }[] {
  const turns: { day: number; player: number }[] = [];
  players.forEach(({ registered, left }, player) => {
    if (registered !== null) turns.push({ day: registered, player });
    if (left !== null) turns.push({ day: left + 1, player });
  });
  return turns.sort((a, b) => b.day - a.day);
}
