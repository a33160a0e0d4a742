import type { Contest, PlayerKey, Span, VirtualPoints } from "./model.js";
import { hundredths, POINT } from "./points.js";
import { gainOf, primaryOf } from "./scores.js";

export function isWithin([first, last]: Span, round: number): boolean {
  return first <= round && round <= last;
}

/** C.04.7, 1.2 and 1.3: the upper half, rounded up to an even number. Late entries don't change who its last is. */
export function groupA({ players, rounds }: Contest): PlayerKey[] {
  const keys = players.map(({ key }) => key);
  return keys.slice(0, keys.indexOf(rounds[0]?.lastOfGroupA ?? 0) + 1 || 2 * Math.ceil(keys.length / 4));
}

/** Of a contest as it is paired, with Baku's spelt out (C.04.7, 1.4). */
export function virtualPointsOf(contest: Contest): readonly VirtualPoints[] {
  const { acceleration = [], format } = contest;
  if (format.system !== "swiss") return [];
  if (acceleration !== "baku") return acceleration;
  const keys = groupA(contest);
  const win = gainOf(contest, "win").points[primaryOf(contest)] / POINT;
  const accelerated = Math.ceil(format.rounds / 2);
  const inFull = Math.ceil(accelerated / 2);
  const halved: VirtualPoints = { keys, rounds: [inFull + 1, accelerated], points: win / 2 };
  return [{ keys, rounds: [1, inFull], points: win }, ...(accelerated > inFull ? [halved] : [])];
}

/** For each round up to the next, the hundredths of those who have any. Of two that overlap, the later holds. */
export function virtualPointsByRound(contest: Contest): Map<PlayerKey, number>[] {
  const given = virtualPointsOf(contest);
  return Array.from({ length: contest.rounds.length + 1 }, (_, index) => {
    const inRound = given.filter(({ rounds }) => isWithin(rounds, index + 1));
    return new Map(inRound.flatMap(({ keys, points }) => keys.map((key) => [key, hundredths(points)])));
  });
}
