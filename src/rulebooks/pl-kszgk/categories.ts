import { type Day, HIGHEST_RATING, message } from "../../chess/index.js";
import { choice, listItems, type Member, type ValueKind, wholeNumber } from "../../rating/index.js";
import { memoized } from "../common.js";

/** From the top. */
export const CATEGORIES = [
  "GMc",
  "SIMc",
  "IMc",
  "Mc",
  "Kc+",
  "Kc",
  "Ic+",
  "Ic",
  "IIc+",
  "IIc",
  "IIIc",
  "IVc",
  "Vc",
  "bk",
] as const;

export type Category = (typeof CATEGORIES)[number];

export const CATEGORY = choice(...CATEGORIES);

export function downTo(least: Category): ReadonlySet<Category | null> {
  return new Set(CATEGORIES.slice(0, CATEGORIES.indexOf(least) + 1));
}

/** Those whom 5.18 is taken to mean. */
export const TITLED = downTo("Kc");
/** Those whom the central list rates (5.1). */
export const CENTRAL = downTo("Ic");

export interface BySex {
  readonly men: number;
  readonly women: number;
}

/** A player of unknown sex is treated as a man. */
export function forSex({ men, women }: BySex, { details }: Member): number {
  return details.sex === "f" ? women : men;
}

/** `2000/1800` */
export const BY_SEX: ValueKind<BySex> = {
  expects: message("expects.by-sex"),
  parse(text) {
    const parts = text.split("/").map((part) => wholeNumber(0, HIGHEST_RATING).parse(part.trim()));
    const [men, women] = parts;
    return men === undefined || women === undefined || parts.length > 2 ? undefined : { men, women };
  },
};

export const USUAL_FIXED_RATINGS =
  "GMc 2500/2300, SIMc 2450/2250, IMc 2400/2200, Mc 2300/2100, Kc+ 2300/2100, Kc 2200/2000, Ic+ 2100/1900, " +
  "Ic 2000/1800, IIc+ 1900/1700, IIc 1800/1600, IIIc 1600/1400, IVc 1400/1250, Vc 1200/1100, bk 1000/1000";

/** Categories that are left out keep their usual rating. */
export const FIXED_RATINGS: ValueKind<Readonly<Record<Category, BySex>>> = {
  expects: message("expects.fixed-ratings"),
  parse(text) {
    const table: Partial<Record<Category, BySex>> = {};
    for (const item of [...listItems(USUAL_FIXED_RATINGS), ...listItems(text)]) {
      const [, name = "", ratings = ""] = /^([^\s=:]+)[\s=:]+(\d.*)$/.exec(item) ?? [];
      const [category, bySex] = [CATEGORY.parse(name), BY_SEX.parse(ratings)];
      if (!category || !bySex) return undefined;
      table[category] = bySex;
    }
    return table as Record<Category, BySex>;
  },
};

/** A category as the register spells it. */
export const categoryNamed = memoized((text: string) => CATEGORY.parse(text));

/** The register's category, until a decision changes it. */
export function categoryOn({ decisions, details }: Member, day: Day): Category | null {
  const award = decisions.findLast(({ kind, date }) => kind === "category" && date <= day);
  return award ? (award.value as Category) : details.category === null ? null : categoryNamed(details.category)!;
}
