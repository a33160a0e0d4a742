import { HIGHEST_RATING, message } from "../../chess/index.js";
import type { Band, RuleTypes, ValueKind, ValuesOf } from "../../rating/index.js";
import { bands, choice, wholeNumber } from "../../rating/index.js";

const factor = wholeNumber(0, 200);
const kBands = bands(message("expects.k-bands"), factor.parse);

/** `32` for everyone, or `32 0, 24 2100`: each K with the rating from which it holds. */
const K_BY_RATING: ValueKind<Band<number>[]> = {
  expects: kBands.expects,
  parse(text) {
    const table = kBands.parse(factor.parse(text) === undefined ? text.replaceAll(/\bfrom\b/gi, " ") : `${text} 0`);
    return table?.at(-1)?.from === 0 ? table : undefined;
  },
};

export const SETTINGS = {
  period: {
    about: message("club.setting.period"),
    kind: choice("event", "month", "quarter", "half-year", "year"),
    default: "event",
    source: "assumed",
    article: null,
    fixed: true,
  },
  start: {
    about: message("setting.start"),
    kind: wholeNumber(100, HIGHEST_RATING),
    default: "1500",
    source: "assumed",
    article: null,
    fixed: true,
  },
  k: {
    about: message("club.setting.k"),
    kind: K_BY_RATING,
    default: "32 from 0, 24 from 2100, 16 from 2400",
    source: "assumed",
    article: null,
  },
  "provisional-games": {
    about: message("club.setting.provisional-games"),
    kind: wholeNumber(0, 1000),
    default: "10",
    source: "assumed",
    article: null,
  },
  "provisional-k": {
    about: message("club.setting.provisional-k"),
    kind: factor,
    default: "40",
    source: "assumed",
    article: null,
  },
  floor: {
    about: message("setting.floor"),
    kind: wholeNumber(1, HIGHEST_RATING),
    default: "100",
    source: "assumed",
    article: null,
  },
} as const;

export type Settings = ValuesOf<typeof SETTINGS>;

export interface Club extends RuleTypes {
  readonly settings: Settings;
  /** A member's counted games so far. */
  readonly state: number;
}
