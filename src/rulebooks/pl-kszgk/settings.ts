import { type Day, HIGHEST_RATING, message } from "../../chess/index.js";
import { calendarDay, choice, type RuleTypes, type ValuesOf, wholeNumbers } from "../../rating/index.js";
import { BY_SEX, FIXED_RATINGS, USUAL_FIXED_RATINGS } from "./categories.js";

export const SETTINGS = {
  scope: {
    about: message("pl-kszgk.setting.scope"),
    kind: choice("central", "section"),
    default: "central",
    source: "text",
    article: "5.1.1",
    fixed: true,
  },
  "difference-caps": {
    about: message("pl-kszgk.setting.difference-caps"),
    kind: wholeNumbers(2, 0, HIGHEST_RATING),
    default: "300,400",
    source: "text",
    article: "5.10",
  },
  performance: {
    about: message("pl-kszgk.setting.performance"),
    kind: choice("plain", "pzszach"),
    default: "plain",
    source: "assumed",
    article: "5.14",
  },
  multiplier: {
    about: message("pl-kszgk.setting.multiplier"),
    kind: choice("table", "formula"),
    default: "table",
    source: "text",
    article: "5.15",
  },
  "titled-floor": {
    about: message("pl-kszgk.setting.titled-floor"),
    kind: BY_SEX,
    default: "2000/1800",
    source: "text",
    article: "5.18",
  },
  floor: {
    about: message("pl-kszgk.setting.floor"),
    kind: BY_SEX,
    default: "1800/1600",
    source: "text",
    article: "5.19",
  },
  "fixed-ratings": {
    about: message("pl-kszgk.setting.fixed-ratings"),
    kind: FIXED_RATINGS,
    default: USUAL_FIXED_RATINGS,
    source: "elsewhere",
    article: "5.20",
  },
  "least-mean": {
    about: message("pl-kszgk.setting.least-mean"),
    kind: BY_SEX,
    default: "1800/1600",
    source: "text",
    article: "5.21",
  },
  from: { about: message("setting.from"), kind: calendarDay, default: "1995-12-01", source: "text", article: "5.27" },
} as const;

export type Settings = ValuesOf<typeof SETTINGS>;

export interface Polish extends RuleTypes {
  readonly settings: Settings;
  readonly state: {
    /** 5.7: the years of the lists that have their six latest counted games, the latest first. */
    readonly recent: readonly number[];
    /** 5.8: the latest list on which their category was rated. */
    readonly ratedUntil: Day | null;
    /** An unknown sex is warned of once. */
    readonly isWarned: boolean;
  };
  /** 5.21: of the players of a domestic event who have a rating. */
  readonly traits: { readonly sum: number; readonly players: number };
}
