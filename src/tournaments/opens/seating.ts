import type { ByeKind, Colour } from "../../chess/index.js";
import { requestedBye } from "../history.js";
import type { Contest, Participant } from "../model.js";

/** Where a player is in a round. */
export type Seat = { readonly player: Participant } & (
  | { readonly board: number; readonly colour: Colour; readonly opponent: Participant }
  | { readonly board: null; readonly bye: ByeKind | "rest" }
);

/** In the order of their names. Someone who has left and has no game is not listed. */
export function seatsByName({ players, rounds }: Contest, round: number, language: string): Seat[] {
  const { boards, byes } = rounds[round - 1]!;
  const byKey = new Map(players.map((player) => [player.key, player]));
  const seats = new Map<number, Seat>();
  for (const [index, { white, black }] of boards.entries()) {
    seats.set(white, { player: byKey.get(white)!, board: index + 1, colour: "white", opponent: byKey.get(black)! });
    seats.set(black, { player: byKey.get(black)!, board: index + 1, colour: "black", opponent: byKey.get(white)! });
  }
  for (const player of players.filter(({ key }) => !seats.has(key))) {
    const bye = byes.includes(player.key) ? "pairing" : requestedBye(player, round);
    if (bye !== null || !player.withdrawn) seats.set(player.key, { player, board: null, bye: bye ?? "rest" });
  }
  const { compare } = new Intl.Collator(language);
  return [...seats.values()].sort((a, b) => compare(a.player.name, b.player.name));
}
