import { scoresOf } from "../dutch/contenders.js";
import type { PerfectMatchings } from "../matching/index.js";
import type { Contender } from "./teams.js";

/** Ways to pair every team that is still unpaired, so that C1 and C3 hold in each. */
type Candidates = PerfectMatchings<Contender>;

export type Pair = readonly [Contender, Contender];

/** Article 3.5: narrows the candidates to the first of the best sets of upfloaters, and returns it. */
export function chooseUpfloaters(candidates: Candidates, score: number, lower: readonly Contender[]): Contender[] {
  const fewest = (isOfKind: (upfloater: Contender) => boolean): number =>
    candidates.minimise((a, b) => Number(a.score === score && b.score < score && isOfKind(b)));
  if (fewest(() => true) === 0) return []; // C4

  const scores = scoresOf(lower);
  const wanted = new Map(scores.toReversed().map((low) => [low, fewest((team) => team.score === low)])); // C5
  const next = scores[0]!;
  candidates.minimise((a, b) => Number(a.score === next && b.score < next)); // C6
  fewest(({ floated }) => floated); // C7

  return lower.filter((team) => {
    const left = wanted.get(team.score)!;
    const isTaken = left > 0 && insist(candidates, team, (opponent) => opponent.score === score); // 3.5.4
    if (isTaken) wanted.set(team.score, left - 1);
    return isTaken;
  });
}

/** Article 3.6: settles the first of the bracket's best pairings. `score` is its residents'. */
export function pairBracket(candidates: Candidates, score: number, teams: readonly Contender[]): Pair[] {
  const fewest = (isFaulty: (resident: Contender, opponent: Contender) => boolean | undefined): number =>
    candidates.minimise((a, b) => Number(a.score === score && isFaulty(a, b) === true));
  const clash = ({ preference: a }: Contender, { preference: b }: Contender): boolean =>
    a !== null && a.colour === b?.colour;
  fewest(clash); // C8
  fewest((a, b) => clash(a, b) && a.preference?.isStrong && b.preference?.isStrong); // C9
  fewest((a, b) => b.score < score && a.floated); // C10

  const tops: Contender[] = [];
  const bottoms: Contender[] = [];
  for (const team of teams.toSorted((a, b) => a.number - b.number)) {
    const isTop = 2 * tops.length < teams.length && insist(candidates, team, ({ number }) => number > team.number);
    (isTop ? tops : bottoms).push(team);
  }
  return tops.map((top) => {
    const bottom = candidates.settle(top, bottoms);
    bottoms.splice(bottoms.indexOf(bottom), 1);
    return [top, bottom];
  });
}

/** Keeps the candidates that give the team such an opponent, if there are any, and says whether there were. */
function insist(candidates: Candidates, team: Contender, suits: (opponent: Contender) => boolean): boolean {
  return candidates.minimise((a, b) => Number((a === team && !suits(b)) || (b === team && !suits(a)))) === 0;
}
