import { sum } from "../history.js";
import type { PlayerKey } from "../model.js";
import { otherScore } from "../scores.js";
import type { Competitor } from "./field.js";
import type { AppliedTieBreak, Separator } from "./measure.js";
import { tiersBy } from "./tiers.js";

/** A line of the separate standings of the tied players. */
interface Line {
  readonly competitor: Competitor;
  readonly score: number;
  /** If they won all of the games that they haven't played against the others. */
  readonly best: number;
}

/** Article 6. */
export function directEncounter(applied: AppliedTieBreak): Separator {
  return againAndAgain([byMeetings(applied)]);
}

/** 13.3: by either score, and then, between two teams that are level on both, by their boards. */
export function extendedDirectEncounter(applied: AppliedTieBreak, ...byBoards: Separator[]): Separator {
  const areTwoLevel = ([a, b, third]: readonly Competitor[]): boolean =>
    !third && a!.score.match === b!.score.match && a!.score.game === b!.score.game;
  return againAndAgain([
    byMeetings(applied),
    byMeetings({ ...applied, score: otherScore(applied.score) }),
    ...byBoards.map(
      (separate): Separator =>
        (tied) =>
          areTwoLevel(tied) ? separate(tied) : [tied],
    ),
  ]);
}

/** Applies the first step that separates anyone, and starts over with each set that is still tied. */
function againAndAgain(steps: readonly Separator[]): Separator {
  const separate: Separator = (tied) => {
    for (const step of tied.length > 1 ? steps : []) {
      const tiers = step(tied);
      if (tiers.length > 1) return tiers.flatMap(separate);
    }
    return [tied];
  };
  return separate;
}

/** 6.2 and 6.3. */
function byMeetings(applied: AppliedTieBreak): Separator {
  return (tied) => {
    const lines = separateStandings(tied, applied);
    const allMet = lines.every(({ score, best }) => score === best);
    if (!allMet && !applied.field.isSwiss) return [tied];
    const tiers = allMet ? tiersBy(lines, ({ score }) => score) : certainLeaders(lines);
    return tiers.map((tier) => tier.map(({ competitor }) => competitor));
  };
}

/** 6.3: one by one, those whom no outcome of the missing games can catch; then all the others. */
function certainLeaders(lines: readonly Line[]): Line[][] {
  const leaders: Line[][] = [];
  let rest = [...lines];
  while (rest.length > 1) {
    const top = rest.reduce((a, b) => (b.score > a.score ? b : a));
    const others = rest.filter((line) => line !== top);
    if (others.some(({ best }) => best >= top.score)) break;
    leaders.push([top]);
    rest = others;
  }
  return [...leaders, rest];
}

/** 6.1. Several games between two players count by their mean, so scores are scaled to keep every mean whole. */
function separateStandings(tied: readonly Competitor[], applied: AppliedTieBreak): Line[] {
  const keys = new Set(tied.map(({ player }) => player.key));
  const meetings = tied.map((competitor) => resultsAgainst(keys, competitor, applied));
  const scale = meetings.flat().reduce((multiple, { length }) => (multiple * length) / gcd(multiple, length), 1);
  return tied.map((competitor, index) => {
    const met = meetings[index]!;
    const score = sum(met.map((results) => (sum(results) * scale) / results.length));
    return {
      competitor,
      score,
      best: score + (tied.length - 1 - met.length) * applied.field.win[applied.score] * scale,
    };
  });
}

/** The points of each game, by opponent. A forfeit in a Swiss is left out (6.1.1). */
function resultsAgainst(
  keys: ReadonlySet<PlayerKey>,
  { history }: Competitor,
  { field, score }: AppliedTieBreak,
): number[][] {
  const results = new Map<PlayerKey, number[]>();
  for (const record of history) {
    if (record === null || record.kind === "bye" || (record.kind === "forfeit" && field.isSwiss)) continue;
    const { opponent } = record;
    if (keys.has(opponent)) results.set(opponent, [...(results.get(opponent) ?? []), record.points[score]]);
  }
  return [...results.values()];
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}
