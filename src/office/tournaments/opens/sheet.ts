import { limitsText, type PlayerKey, scoringText, sidesOf } from "../../../tournaments/index.js";
import type { TournamentView } from "../reading.js";
import { prizeListOf } from "./reading.js";

/** An open's options and prize list as scripts get them. Players and teams go by pairing number. */
export function openSheet(view: TournamentView) {
  const { tournament, open, sections } = view;
  const { acceleration = [], keptApart = [], adjustments = [] } = tournament;
  const numbers = new Map(
    [tournament.players, sidesOf(tournament)].flatMap((all) => all.map(({ key }, index) => [key, index + 1])),
  );
  const numberOf = (key: PlayerKey): number => numbers.get(key)!;
  const listed = ({ keys, rounds }: (typeof keptApart)[number]) => ({
    numbers: keys.map(numberOf),
    rounds: [...rounds],
  });
  const money = (prize: number | string): number | string => (typeof prize === "number" ? prize / 100 : prize);
  return {
    options: {
      scoring: scoringText(tournament.scoring),
      baku: acceleration === "baku",
      virtual_points: (acceleration === "baku" ? [] : acceleration).map((given) => ({
        ...listed(given),
        points: given.points,
      })),
      kept_apart: keptApart.map(listed),
      points_by_hand: adjustments.map(({ key, round, points, matchPoints }) => {
        return { number: numberOf(key), round, points, match_points: matchPoints };
      }),
      limits: limitsText(open.limits),
      sharing: open.sharing,
      one_prize: open.onePrize,
      currency: open.currency,
    },
    sections: sections.map(({ id, name, limits }) => ({ id, name, limits: limitsText(limits) })),
    categories: open.categories.map(({ limits, prizes, keys }) => {
      return { limits: limitsText(limits), prizes: prizes.map(money), numbers: [...keys].map(numberOf) };
    }),
    prizes: prizeListOf(view).map(({ player, rank, own, shared, amount, needsLot }) => ({
      rank,
      number: numberOf(player.key),
      name: player.name,
      amount: amount / 100,
      item: typeof own?.prize === "string" ? own.prize : null,
      places: [
        ...(own && !shared.some((offer) => offer.category === own.category && offer.place === own.place) ? [own] : []),
        ...shared,
      ].map(({ category, place }) => ({ category: category + 1, place: place + 1 })),
      needs_lot: needsLot,
    })),
  };
}
