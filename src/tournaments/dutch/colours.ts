import type { Colour, SwissPlayer } from "./types.js";

export const Strength = { none: 0, mild: 1, strong: 2, absolute: 3 } as const;

export interface ColourRecord {
  /** The colours of the games really played, latest first. */
  readonly played: readonly Colour[];
  /** Whites less blacks (1.6). */
  readonly difference: number;
  /** The colour of the last two games, if it was the same. */
  readonly repeated: Colour | null;
  readonly preference: Colour | null;
  readonly strength: (typeof Strength)[keyof typeof Strength];
}

export function opposite(colour: Colour): Colour {
  return colour === "white" ? "black" : "white";
}

/** What one more game with this colour adds to the colour difference. */
export function signOf(colour: Colour): number {
  return colour === "white" ? 1 : -1;
}

/** Articles 1.6 and 1.7, from the colours of a player's games in the order played. */
export function colourRecord(colours: readonly Colour[]): ColourRecord {
  const played = colours.toReversed();
  const difference = played.reduce((sum, colour) => sum + signOf(colour), 0);
  const [last, lastButOne] = played;
  const repeated = last && last === lastButOne ? last : null;
  const preferring = (preference: Colour | null, strength: ColourRecord["strength"]): ColourRecord => ({
    played,
    difference,
    repeated,
    preference,
    strength,
  });

  const rarer = difference > 0 ? "black" : "white";
  if (Math.abs(difference) > 1) return preferring(rarer, Strength.absolute); // 1.7.1
  if (repeated) return preferring(opposite(repeated), Strength.absolute); // 1.7.1
  if (difference !== 0) return preferring(rarer, Strength.strong); // 1.7.2
  if (last) return preferring(opposite(last), Strength.mild); // 1.7.3
  return preferring(null, Strength.none); // 1.7.4
}

/** How strong a preference goes unmet if these two play: the weaker one, if both want the same colour (5.2.2). */
export function deniedPreference(a: ColourRecord, b: ColourRecord): number {
  return a.preference === b.preference ? Math.min(a.strength, b.strength) : Strength.none;
}

/** Articles 5.2.1 to 5.2.4: the colour of the higher ranked player. Null if neither has played a game. */
export function colourByPreference(higher: ColourRecord, lower: ColourRecord): Colour | null {
  if (higher.preference === null) return lower.preference && opposite(lower.preference); // 5.2.1
  if (higher.preference !== lower.preference) return higher.preference; // 5.2.1

  const wider = higher.strength === Strength.absolute ? Math.abs(higher.difference) - Math.abs(lower.difference) : 0;
  const claim = higher.strength - lower.strength || wider;
  if (claim !== 0) return claim > 0 ? higher.preference : opposite(higher.preference); // 5.2.2

  const lastContrast = lower.played.find((colour, gamesAgo) => higher.played[gamesAgo] === opposite(colour));
  return lastContrast ?? higher.preference; // 5.2.3, 5.2.4
}

/** Someone gets a pairing number only when they are first paired (C.04.2, 2.4), and 5.2.5 goes by that one. */
export function numbersOfArrived(players: readonly SwissPlayer[]): Map<number, number> {
  const arrived = players.filter(
    ({ present, history }) => present || history.some((record) => record.kind !== "bye" || record.bye === "pairing"),
  );
  return new Map(arrived.sort((a, b) => a.number - b.number).map(({ number }, index) => [number, index + 1]));
}

/** Article 5.2.5: the colour of the higher ranked player when preferences say nothing. */
export function colourByNumber(pairingNumber: number, initialColour: Colour): Colour {
  return pairingNumber % 2 === 1 ? initialColour : opposite(initialColour);
}
