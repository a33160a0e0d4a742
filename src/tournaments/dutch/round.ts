import { colourByNumber, colourByPreference, numbersOfArrived } from "./colours.js";
import { type Contender, rankContenders, scoresOf } from "./contenders.js";
import { applyQualityCriteria, type Bracket, completePairings } from "./criteria.js";
import { type Pair, settleEarliest } from "./sequence.js";
import type { Colour, SwissPairing, SwissRound } from "./types.js";

/** Pairs a round by FIDE's Dutch system (C.04.3, from 1 February 2026). Null when no legal pairing exists. */
export function pairDutch(input: SwissRound): SwissPairing | null {
  const contenders = rankContenders(input);
  const candidates = completePairings(contenders);
  if (!candidates) return null;

  const scores = scoresOf(contenders);
  const pairs: Pair[] = [];
  let movedDown: Contender[] = [];
  // 1.9.2: one bracket for each scoregroup, from the top.
  for (const [index, score] of scores.entries()) {
    const residents = contenders.filter((contender) => contender.score === score);
    const bracket: Bracket = { movedDown, residents, score, nextScore: scores[index + 1] ?? null };
    applyQualityCriteria(candidates, bracket);
    const settled = settleEarliest(candidates, bracket);
    candidates.widen();

    const paired = new Set(settled.flat());
    movedDown = [...movedDown, ...residents].filter((player) => !paired.has(player));
    for (const pair of settled) pairs.push(pair);
  }
  const numbers = numbersOfArrived(input.players);
  return {
    pairs: pairs.sort(byBoard).map((pair) => allocateColours(pair, numbers, input.initialColour)),
    bye: movedDown[0]?.number ?? null,
  };
}

type Ranked = Pick<Contender, "score" | "number">;
type RankedPair = readonly [higher: Ranked, lower: Ranked];

/** By the higher ranked player's score, then the sum of both scores, then that player's pairing number. */
export function byBoard([a, opponentOfA]: RankedPair, [b, opponentOfB]: RankedPair): number {
  return b.score - a.score || opponentOfB.score - opponentOfA.score || a.number - b.number;
}

/** Article 5.2. */
function allocateColours(
  [higher, lower]: Pair,
  numbers: ReadonlyMap<number, number>,
  initialColour: Colour,
): [white: number, black: number] {
  const colour =
    colourByPreference(higher.colours, lower.colours) ?? colourByNumber(numbers.get(higher.number)!, initialColour);
  return colour === "white" ? [higher.number, lower.number] : [lower.number, higher.number];
}
