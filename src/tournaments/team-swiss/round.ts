import { colourByNumber, numbersOfArrived, opposite } from "../dutch/colours.js";
import type { Colour, SwissPairing } from "../dutch/index.js";
import { byBoard } from "../dutch/round.js";
import { PerfectMatchings } from "../matching/index.js";
import type { TeamPlay } from "../model.js";
import { chooseUpfloaters, type Pair, pairBracket } from "./bracket.js";
import { type Contender, rankTeams, type TeamRound } from "./teams.js";

/** Pairs a round by FIDE's Swiss for teams (C.04.6, from 1 February 2026). Null when no legal pairing exists. */
export function pairTeams(input: TeamRound, play: TeamPlay): SwissPairing | null {
  const teams = rankTeams(input, play);
  // The bye is an opponent who ranks below everyone.
  const nobody: Contender = { ...teams[0]!, number: 0, score: -Infinity };
  const isOdd = teams.length % 2 === 1;
  const candidates = PerfectMatchings.of(isOdd ? [...teams, nobody] : teams, (a, b) =>
    b === nobody ? a.mayHaveBye : !a.barred.has(b.number),
  );
  if (!candidates) return null;

  const bye = isOdd ? candidates.settle(nobody, teams.toSorted(byClaimToBye)) : null;
  const pairs: Pair[] = [];
  let unpaired = teams.filter((team) => team !== bye);
  while (unpaired.length > 0) {
    candidates.widen();
    const { score } = unpaired[0]!;
    const residents = unpaired.filter((team) => team.score === score);
    const bracket = [...residents, ...chooseUpfloaters(candidates, score, unpaired.slice(residents.length))];
    pairs.push(...pairBracket(candidates, score, bracket));
    unpaired = unpaired.filter((team) => !bracket.includes(team));
  }

  const numbers = numbersOfArrived(input.players);
  const allocate = (pair: Pair): [white: number, black: number] => {
    const [first, other] = pair.toSorted((a, b) => compareForColours(a, b, play)) as [Contender, Contender];
    const colour = colourOfFirst(first, other) ?? colourByNumber(numbers.get(first.number)!, input.initialColour);
    return colour === "white" ? [first.number, other.number] : [other.number, first.number];
  };
  const higherFirst = pairs.map(([a, b]): Pair => (b.score > a.score ? [b, a] : [a, b]));
  return { pairs: higherFirst.sort(byBoard).map(allocate), bye: bye?.number ?? null };
}

/** Article 3.4. */
function byClaimToBye(a: Contender, b: Contender): number {
  return a.score - b.score || b.colours.played.length - a.colours.played.length || b.number - a.number;
}

/** Article 4.2. */
function compareForColours(a: Contender, b: Contender, { secondaryForColours }: TeamPlay): number {
  return b.primary - a.primary || (secondaryForColours ? b.secondary - a.secondary : 0) || a.number - b.number;
}

/** Articles 4.3.2 to 4.3.9. Null if neither team has played a match. */
function colourOfFirst(first: Contender, other: Contender): Colour | null {
  const [own, theirs] = [first.preference, other.preference];
  if (own?.colour !== theirs?.colour) return own?.colour ?? opposite(theirs!.colour); // 4.3.2, 4.3.3
  if (own && own.isStrong !== theirs!.isStrong) return own.isStrong ? own.colour : opposite(own.colour); // 4.3.4

  const whitesMore = first.colours.difference - other.colours.difference;
  if (whitesMore !== 0) return whitesMore < 0 ? "white" : "black"; // 4.3.5
  const [{ played }, { played: theirPlayed }] = [first.colours, other.colours];
  const lastContrast = theirPlayed.find((colour, ago) => played[ago] === opposite(colour)); // 4.3.6
  return lastContrast ?? own?.colour ?? (played[0] && opposite(played[0])) ?? theirPlayed[0] ?? null; // 4.3.7 to 4.3.9
}
