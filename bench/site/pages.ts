// The addresses that a crowd asks for.
import { inventedName, randomNumbers } from "../federation.js";
import { DIVISION, DIVISIONS, FINISHED, memberId, OPEN, type SiteShape } from "./offices.js";

export const HOT_PAGE = `/tournaments/${OPEN}/standings`;

const random = randomNumbers(3);
const upTo = (limit: number): number => 1 + Math.floor(limit * random());
const oneOf = <Item>(items: readonly Item[]): Item => items[upTo(items.length) - 1]!;

let visits = 0;

/** No address comes twice, so every page is drawn, and none is one that the server has kept. */
function unrepeated(path: () => string): () => string {
  return () => {
    const address = path();
    return `${address}${address.includes("?") ? "&" : "?"}visit=${++visits}`;
  };
}

export function variedPages({ players }: SiteShape): Record<string, () => string> {
  const anyone = (): number => upTo(players) - 1;
  const list = (): string =>
    oneOf([
      `/list?page=${upTo(players / 50)}`,
      `/list?club=Club+${upTo(players / 50)}`,
      `/list?sex=f&page=${upTo(players / 500)}`,
      `/list?age=${oneOf(["50%2B", "65%2B"])}&page=${upTo(5)}`,
      `/list?order=${oneOf(["gain", "loss", "games"])}&page=${upTo(5)}`,
    ]);
  const search = (): string => {
    const name = inventedName(anyone());
    const [surname, given] = name.toLowerCase().split(", ") as [string, string];
    const mistyped = surname.slice(0, 3) + surname.slice(4);
    const text = oneOf([name, `${given} ${surname}`, surname.slice(0, 5), mistyped, memberId(anyone())]);
    return `/list?q=${encodeURIComponent(text)}`;
  };
  const player = (): string =>
    `/players/${memberId(anyone())}${oneOf(["", "", `?on=${2025 + upTo(3)}-0${upTo(9)}-01`])}`;
  const standings = (): string => `/tournaments/${oneOf([OPEN, FINISHED])}/standings?page=${upTo(4)}`;
  const league = (): string => {
    const division = `/tournaments/${DIVISION + upTo(DIVISIONS) - 1}`;
    return oneOf(["/leagues/1", `${division}/standings`, `${division}/matches/${upTo(14)}/${upTo(8)}`]);
  };
  return {
    list,
    "list, each drawn anew": unrepeated(list),
    "search, each drawn anew": unrepeated(search),
    player,
    "player, each drawn anew": unrepeated(player),
    standings,
    "standings, each drawn anew": unrepeated(standings),
    league,
    "league, each drawn anew": unrepeated(league),
  };
}
