import { compareText, type Player } from "../../chess/index.js";
import { AGE_BANDS, ageBands, type Range } from "./bands.js";
import { BLANK } from "./course.js";
import type { Pair } from "./sides.js";

/** One member on the last list of both sides. */
export interface Move {
  readonly id: string;
  readonly name: string;
  readonly rating: Pair<number | null>;
  /** Equal ratings share a rank. */
  readonly rank: Pair<number | null>;
  /** The other side's rating less the base's; null unless both rate them. */
  readonly difference: number | null;
  /** The places that they climb on the other side. */
  readonly places: number | null;
}

export interface AgeShift {
  readonly age: Range | null;
  readonly members: number;
  readonly meanDifference: number;
}

export interface Moves {
  /** How many are on both lists, rated or not. */
  readonly members: number;
  /** Of those whom both sides rate. */
  readonly up: number;
  readonly down: number;
  readonly same: number;
  readonly meanDifference: number | null;
  readonly byAge: readonly AgeShift[];
  /** Everyone whose rating or rank differs, the greatest gain first. */
  readonly moved: readonly Move[];
  /** Those whom only the other side rates, the highest first. */
  readonly gained: readonly Move[];
  /** Those whom only the base rates, the highest first. */
  readonly lost: readonly Move[];
}

export interface LastList {
  /** By index in the register. */
  readonly ratings: Int32Array;
  /** Those of the compared members who have one, in rising order. */
  readonly sorted: Int32Array;
}

export function movesOf(
  players: readonly Player[],
  members: readonly number[],
  { base, against }: Pair<LastList>,
  year: number,
): Moves {
  const [baseRanks, againstRanks] = [ranksOf(base.sorted), ranksOf(against.sorted)];
  const moves = members.map((player): Move => {
    const [ours, theirs] = [base.ratings[player]!, against.ratings[player]!];
    const rank = { base: baseRanks.get(ours) ?? null, against: againstRanks.get(theirs) ?? null };
    const inBoth = ours !== BLANK && theirs !== BLANK;
    return {
      id: players[player]!.id,
      name: players[player]!.name,
      rating: { base: ours || null, against: theirs || null },
      rank,
      difference: inBoth ? theirs - ours : null,
      places: inBoth ? rank.base! - rank.against! : null,
    };
  });
  const differences = moves.flatMap(({ difference }) => difference ?? []);
  const ageBandOf = ageBands(players);
  const byAge = AGE_BANDS.map((): number[] => []);
  moves.forEach(({ difference }, index) => {
    if (difference !== null) byAge[ageBandOf(members[index]!, year)]!.push(difference);
  });
  const highestFirst = (some: Move[], figure: (move: Move) => number): Move[] =>
    some.sort((a, b) => figure(b) - figure(a) || compareText(a.id, b.id));
  const onlyOneRates = moves.filter(({ difference }) => difference === null);
  return {
    members: members.length,
    up: differences.filter((difference) => difference > 0).length,
    down: differences.filter((difference) => difference < 0).length,
    same: differences.filter((difference) => difference === 0).length,
    meanDifference: differences.length === 0 ? null : meanOf(differences),
    byAge: byAge.flatMap((some, band) =>
      some.length === 0 ? [] : { age: AGE_BANDS[band] ?? null, members: some.length, meanDifference: meanOf(some) },
    ),
    moved: highestFirst(
      moves.filter(({ difference, places }) => difference || places),
      ({ difference }) => difference!,
    ),
    gained: highestFirst(
      onlyOneRates.filter(({ rating }) => rating.against !== null),
      ({ rating }) => rating.against!,
    ),
    lost: highestFirst(
      onlyOneRates.filter(({ rating }) => rating.base !== null),
      ({ rating }) => rating.base!,
    ),
  };
}

function ranksOf(sorted: Int32Array): Map<number, number> {
  const ranks = new Map<number, number>();
  for (let at = 0; at < sorted.length; at++) ranks.set(sorted[at]!, sorted.length - at);
  return ranks;
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
