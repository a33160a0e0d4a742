import {
  type Award,
  awardPrizes,
  type Category,
  type PlayerKey,
  ranksByPoints,
  standingsOf,
  type Tournament,
} from "../../../tournaments/index.js";
import type { LoadedTournament } from "../stored.js";
import { type OpenTerms, playersWithin } from "./terms.js";

export interface CategoryView extends Category {
  readonly keys: ReadonlySet<PlayerKey>;
}

/** Public. */
export interface OpenView extends Omit<OpenTerms, "arbiters" | "categories"> {
  readonly categories: readonly CategoryView[];
}

export function openViewOf(stored: LoadedTournament): OpenView {
  const { arbiters: _arbiters, categories, ...terms } = stored.open;
  const withPlayers = (category: Category): CategoryView => ({
    ...category,
    keys: new Set(playersWithin(stored, category.limits).map(({ key }) => key)),
  });
  return { ...terms, categories: categories.map(withPlayers) };
}

/** As things stand. Where stages rank the players and not points, only those of one rank share. */
export function prizeListOf({ tournament, open }: { tournament: Tournament; open: OpenView }): Award[] {
  if (tournament.rounds.length === 0) return [];
  const sharing = ranksByPoints(tournament) ? open.sharing : "tie-breaks";
  return awardPrizes(standingsOf(tournament).rows, open.categories, { ...open, sharing });
}
