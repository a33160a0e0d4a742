import { type Colour, type Result, reversed, USUAL_SCORING } from "../../chess/index.js";
import { requestedBye } from "../history.js";
import type { Contest, PlayerKey } from "../model.js";
import type { Standing } from "../standings/table.js";
import { standingsOf } from "../systems/index.js";

/** A round of a player's line. The opponent is a line's number, and the result is from the player's own side. */
export type Cell =
  { readonly opponent: number; readonly colour: Colour; readonly result: Result } | { readonly points: number } | null;

export interface CrosstableLine extends Standing {
  /** Its place in the table, which is its rank but for shared ones. */
  readonly number: number;
  readonly cells: readonly Cell[];
}

/** In the order of the standings, with the games that are still being played. */
export function crosstableOf(contest: Contest): CrosstableLine[] {
  const { rounds, scoring = USUAL_SCORING } = contest;
  const lines = standingsOf(contest).rows.map((row, index) => {
    const cells = rounds.map(({ byes }, round): Cell => {
      const bye = byes.includes(row.player.key) ? "pairing" : requestedBye(row.player, round + 1);
      return bye && { points: scoring[bye] };
    });
    return { ...row, number: index + 1, cells };
  });
  const byKey = new Map<PlayerKey, (typeof lines)[number]>(lines.map((line) => [line.player.key, line]));
  for (const [round, { boards }] of rounds.entries()) {
    for (const { result, ...board } of boards) {
      const [white, black] = [byKey.get(board.white)!, byKey.get(board.black)!];
      white.cells[round] = { opponent: black.number, colour: "white", result };
      black.cells[round] = { opponent: white.number, colour: "black", result: reversed(result) };
    }
  }
  return lines;
}
