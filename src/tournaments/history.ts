import { BYE_HALF_POINTS, isPlayed, LOSS, type Result, reversed, WIN, whiteHalfPoints } from "../chess/index.js";
import type { Colour, RoundRecord } from "./dutch/index.js";
import type { Contest, Participant, PlayerKey, RequestedBye, Round, Side } from "./model.js";

/** What a player did in a round, with opponents by key. Null while their game has no result. */
export type History = readonly (RoundRecord | null)[];

export function historiesOf({ players, rounds }: Contest): Map<PlayerKey, History> {
  const unpaired = (player: Participant): (RoundRecord | null)[] =>
    rounds.map((_, index) => ({ kind: "bye", bye: requestedBye(player, index + 1) ?? "zero" }));
  const histories = new Map(players.map((player) => [player.key, unpaired(player)]));
  for (const [index, { boards, byes }] of rounds.entries()) {
    for (const key of byes) histories.get(key)![index] = { kind: "bye", bye: "pairing" };
    for (const { white, black, result } of boards) {
      histories.get(white)![index] = recordOf(black, "white", result);
      histories.get(black)![index] = recordOf(white, "black", reversed(result));
    }
  }
  return histories;
}

/** The result is from the player's own side. */
export function recordOf(opponent: PlayerKey, colour: Colour, result: Result): RoundRecord | null {
  if (result === "*") return null;
  if (isPlayed(result)) return { kind: "game", opponent, colour, halfPoints: whiteHalfPoints(result) };
  return { kind: "forfeit", opponent, colour, won: result === "+/-" };
}

export function halfPointsOf(record: RoundRecord | null): number {
  if (record === null) return 0;
  if (record.kind === "game") return record.halfPoints;
  if (record.kind === "forfeit") return record.won ? WIN : LOSS;
  return BYE_HALF_POINTS[record.bye];
}

export function scoreOf(history: History): number {
  return sum(history.map(halfPointsOf));
}

export function gamesOf(history: History): Extract<RoundRecord, { kind: "game" }>[] {
  return history.filter((record) => record?.kind === "game");
}

/** Games with White less games with Black. */
export function colourDifference(colours: readonly Colour[]): number {
  return sum(colours.map((colour) => (colour === "white" ? 1 : -1)));
}

export function requestedBye({ requestedByes }: Side, round: number): RequestedBye["kind"] | null {
  return requestedByes.find((bye) => bye.round === round)?.kind ?? null;
}

/** Every player and team with a board, a match or the pairing-allocated bye. */
export function pairedIn({ boards, matches = [], byes }: Round): Set<PlayerKey> {
  const inMatches = matches.flatMap((match) => [match, ...match.boards]).flatMap(({ home, away }) => [home, away]);
  const keys = [...boards.flatMap(({ white, black }) => [white, black]), ...inMatches, ...byes];
  return new Set(keys.filter((key) => key !== null));
}

/** The contest as it stood when this round had been played; 0 is before the start. */
export function afterRound<Whole extends Contest>(contest: Whole, round: number): Whole {
  return { ...contest, rounds: contest.rounds.slice(0, round) };
}

/** The same for two players whoever has White. */
export function meetingOf(a: PlayerKey, b: PlayerKey): string {
  return a < b ? `${a} ${b}` : `${b} ${a}`;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
