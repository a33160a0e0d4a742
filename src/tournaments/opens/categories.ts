import { error, Refusal } from "../../chess/index.js";
import type { PlayerKey } from "../model.js";
import { hundredths, POINT } from "../points.js";
import type { Standings } from "../standings/table.js";
import { ranked, tiersBy } from "../standings/tiers.js";
import { type Limits, limitsText, parseLimits } from "./limits.js";

/** A sum of money in hundredths, or the name of something that can't be shared. */
export type Prize = number | string;

/** Players who have standings of their own, and perhaps prizes. */
export interface Category {
  readonly limits: Limits;
  /** From the first place down. */
  readonly prizes: readonly Prize[];
}

const MOST_CATEGORIES = 40;
const MOST_PRIZES = 100;
const LONGEST_NAME = 60;

/** A line for each, such as `U1600: 50, 30, Book`. One with nothing before its prizes is of everyone. Throws a Refusal. */
export function parseCategories(text: string): Category[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== "");
  if (lines.length > MOST_CATEGORIES) throw new Refusal(error("opens.too-many-categories", { limit: MOST_CATEGORIES }));
  return lines.map((line) => {
    const colon = line.indexOf(":");
    // With no colon, a line is of sums if it has nothing else, and a band of ratings has a dash or a plus.
    const isOfSums = colon < 0 && /^[\d\s.,;\p{Sc}]+$/u.test(line);
    const head = colon >= 0 ? line.slice(0, colon) : isOfSums ? "" : line;
    const prizes = colon >= 0 || isOfSums ? prizesOf(line.slice(colon + 1), line) : [];
    return { limits: parseLimits(head.replace(/^\s*(all|overall|open)\s*$/i, "")), prizes };
  });
}

/** Sums must not rise, which also catches `1,500` and `12,50`. Between semicolons, a comma is a decimal point. */
function prizesOf(text: string, line: string): Prize[] {
  const items = text.split(text.includes(";") ? ";" : ",").flatMap((item) => item.trim() || []);
  const prizes = items.map((item): Prize => {
    const figure = item.replace(/^\p{Sc}\s*|\s*\p{Sc}$/gu, "");
    if (!/^\d/.test(figure)) return item.length <= LONGEST_NAME && !/\p{Cc}/u.test(item) ? item : Number.NaN;
    return /^[1-9]\d{0,8}([.,]\d\d?)?$/.test(figure) ? hundredths(Number(figure.replace(",", "."))) : Number.NaN;
  });
  const sums = prizes.map(worthOfPrize);
  if (prizes.length > MOST_PRIZES || sums.some((sum, place) => !(sum <= (sums[place - 1] ?? sum)))) {
    throw new Refusal(error("opens.bad-prizes", { text: line.trim().slice(0, LONGEST_NAME), limit: MOST_PRIZES }));
  }
  return prizes;
}

export function worthOfPrize(prize: Prize): number {
  return typeof prize === "number" ? prize : 0;
}

/** What `parseCategories` reads back. */
export function categoriesText(categories: readonly Category[]): string {
  const line = ({ limits, prizes }: Category): string => {
    const items = prizes.map((prize) => (typeof prize === "number" ? String(prize / POINT) : prize));
    const list =
      items.join(items.some((item) => item.includes(",")) ? "; " : ", ") + (/,/.test(items[0] ?? "") ? ";" : "");
    return [limitsText(limits) || "all", list].filter(Boolean).join(": ");
  };
  return categories.map(line).join("\n");
}

/** The rows of these players, in the same order and ranked among themselves. */
export function standingsAmong(table: Standings, keys: ReadonlySet<PlayerKey>): Standings {
  const own = table.rows.filter(({ player }) => keys.has(player.key));
  return { ...table, rows: ranked(tiersBy(own, ({ rank }) => -rank)).map(([row, rank]) => ({ ...row, rank })) };
}
