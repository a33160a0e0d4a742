import type { Rulebook } from "../rating/index.js";
import { club } from "./club/index.js";
import { fide, fideBlitz, fideRapid } from "./fide/index.js";
import { grEso } from "./gr-eso/index.js";
import { ilIcf } from "./il-icf/index.js";
import { itLot } from "./it-lot/index.js";
import { plKszgk } from "./pl-kszgk/index.js";
import { usChess, usChessBlitz, usChessQuick } from "./us-chess/index.js";

export const RULEBOOKS: readonly Rulebook[] = [
  grEso,
  plKszgk,
  itLot,
  ilIcf,
  fide,
  fideRapid,
  fideBlitz,
  usChess,
  usChessQuick,
  usChessBlitz,
  club,
];

export function findRulebook(id: string): Rulebook | undefined {
  return RULEBOOKS.find((rulebook) => rulebook.id === id.toLowerCase());
}
