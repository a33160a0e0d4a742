import { sum } from "../history.js";
import type { Participant, PlayerKey } from "../model.js";
import type { Standing } from "../standings/table.js";
import { type Prize, worthOfPrize } from "./categories.js";

export const SHARINGS = ["tie-breaks", "equal", "hort"] as const;

export interface PrizeRules {
  /**
   * How players on the same points share money. By `tie-breaks` only those whom nothing separates do. By `hort` each
   * keeps half of the prize of their own place, and the other halves are shared equally.
   */
  readonly sharing: (typeof SHARINGS)[number];
  readonly onePrize: boolean;
}

/** A category's prizes, and who is in it. */
export interface Purse {
  readonly prizes: readonly Prize[];
  readonly keys: ReadonlySet<PlayerKey>;
}

export interface Offer {
  /** Both count from 0. */
  readonly category: number;
  readonly place: number;
  readonly prize: Prize;
}

export interface Award {
  readonly player: Participant;
  readonly rank: number;
  readonly points: number;
  /** The prize of their own place, if it has one. */
  readonly own: Offer | null;
  /** The prizes that they have a share of; none if they share with nobody. */
  readonly shared: readonly Offer[];
  /** In hundredths, rounded down. */
  readonly amount: number;
  /** Their own prize can't be shared, and nothing separates them from someone else who could have it. */
  readonly needsLot: boolean;
}

type Tie = readonly Standing[];
type Open = Offer & Pick<Purse, "keys">;

/** In the order of the standings. Those who have withdrawn win nothing. */
export function awardPrizes(rows: readonly Standing[], purses: readonly Purse[], rules: PrizeRules): Award[] {
  const offers = purses.map(({ prizes, keys }, category) =>
    prizes.map((prize, place): Open => ({ category, place, prize, keys })),
  );
  const present = rows.filter(({ player }) => !player.withdrawn);
  const awards = (rules.onePrize ? [offers.flat()] : offers).flatMap((all) => {
    // The sort is stable, so of equal prizes the one that is listed first goes first.
    const left = new Set(all.toSorted((a, b) => worthOfPrize(b.prize) - worthOfPrize(a.prize)));
    return tiesOf(present, rules).flatMap((tie) => awardTie(tie, left, rules));
  });
  const places = new Map(rows.map(({ player }, place) => [player, place]));
  return awards.sort((a, b) => places.get(a.player)! - places.get(b.player)!);
}

function tiesOf(rows: readonly Standing[], { sharing }: PrizeRules): Tie[] {
  const ties: Standing[][] = [];
  for (const row of rows) {
    const above = ties.at(-1)?.at(-1);
    const isTied = above?.rank === row.rank || (sharing !== "tie-breaks" && above?.points === row.points);
    if (isTied) ties.at(-1)!.push(row);
    else ties.push([row]);
  }
  return ties;
}

/**
 * The tied players pool the best prizes that they can bring, one each. If those of some category would get more by
 * sharing only its prizes, they do that, and the others start over. What is awarded is taken out of `left`.
 */
function awardTie(tied: Tie, left: Set<Open>, rules: PrizeRules): Award[] {
  const offers = [...left];
  const potOf = (among: readonly Open[]): Pot => {
    const players = tied.filter(({ player }) => among.some(({ keys }) => keys.has(player.key)));
    const held = bestPrizes(players, among);
    const total = sum([...held.values()].map(({ prize }) => worthOfPrize(prize)));
    return { players, held, total };
  };
  const whole = potOf(offers);
  if (whole.players.length === 0) return [];
  const best = [...new Set(offers.map(({ category }) => category))]
    .map((category) => potOf(offers.filter((offer) => offer.category === category)))
    .reduce((a, b) => (b.total * a.players.length > a.total * b.players.length ? b : a), whole);
  for (const offer of best.held.values()) left.delete(offer);
  const others = tied.filter((row) => !best.players.includes(row));
  return [...share(best, rules), ...awardTie(others, left, rules)];
}

interface Pot {
  readonly players: Tie;
  readonly held: ReadonlyMap<Standing, Open>;
  readonly total: number;
}

/** Each prize in turn goes to the highest who is free, or to someone whose own prize another can take instead. */
function bestPrizes(players: Tie, offers: readonly Open[]): Map<Standing, Open> {
  const held = new Map<Standing, Open>();
  const place = (offer: Open, asked: Set<Standing>): boolean => {
    const eligible = players.filter(({ player }) => offer.keys.has(player.key));
    const taker =
      eligible.find((row) => !held.has(row)) ??
      eligible.findLast((row) => !asked.has(row) && place(held.get(row)!, asked.add(row)));
    if (taker) held.set(taker, offer);
    return taker !== undefined;
  };
  for (const offer of offers) if (held.size < players.length) place(offer, new Set());
  return held;
}

function share({ players, held, total }: Pot, { sharing }: PrizeRules): Award[] {
  const plain = ({ category, place, prize }: Open): Offer => ({ category, place, prize });
  const money = [...held.values()].filter(({ prize }) => typeof prize === "number").map(plain);
  const worthTo = (row: Standing): number => worthOfPrize(held.get(row)?.prize ?? 0);
  return players.flatMap((row) => {
    const own = held.get(row);
    const level = players.filter(({ rank }) => rank === row.rank);
    const ofPlace = sum(level.map(worthTo)) / level.length;
    const amount = Math.floor(sharing === "hort" ? (ofPlace + total / players.length) / 2 : total / players.length);
    if (!own && amount === 0) return [];
    const needsLot =
      typeof own?.prize === "string" && level.filter(({ player }) => own.keys.has(player.key)).length > 1;
    const { player, rank, points } = row;
    return {
      player,
      rank,
      points,
      own: own ? plain(own) : null,
      shared: players.length > 1 ? money : [],
      amount,
      needsLot,
    };
  });
}
