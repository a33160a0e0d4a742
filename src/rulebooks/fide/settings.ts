import { type Day, HIGHEST_RATING, message } from "../../chess/index.js";
import type { RatedGame, RuleTypes, ValuesOf } from "../../rating/index.js";
import { calendarDay, choice, wholeNumber, wholeNumbers } from "../../rating/index.js";

const points = wholeNumber(0, HIGHEST_RATING);

export const SETTINGS = {
  from: { about: message("setting.from"), kind: calendarDay, default: "2024-03-01", source: "text", article: null },
  floor: { about: message("fide.setting.floor"), kind: points, default: "1400", source: "text", article: "7.2.1" },
  "zero-events": {
    about: message("fide.setting.zero-events"),
    kind: choice("all", "first"),
    default: "all",
    source: "text",
    article: "8.2.1",
  },
  "first-ceiling": {
    about: message("fide.setting.first-ceiling"),
    kind: points,
    default: "2200",
    source: "text",
    article: "8.2.3",
  },
  "difference-cap": {
    about: message("setting.difference-cap"),
    kind: points,
    default: "400",
    source: "text",
    article: "8.3.1",
  },
  k: {
    about: message("fide.setting.k"),
    kind: wholeNumbers(3, 0, 200),
    default: "40,20,10",
    source: "text",
    article: "8.3.3",
  },
  "k-cap": {
    about: message("fide.setting.k-cap"),
    kind: wholeNumber(1, 100_000),
    default: "700",
    source: "text",
    article: "8.3.3",
  },
  rounding: {
    about: message("fide.setting.rounding"),
    kind: choice("period", "event"),
    default: "period",
    source: "text",
    article: "8.3.4",
  },
} as const;

export type Settings = ValuesOf<typeof SETTINGS>;

export type Speed = "standard" | "rapid" | "blitz";

export interface Career {
  /** Rated games so far. */
  readonly games: number;
  /** The highest rating so far; null for none. */
  readonly peak: number | null;
  /** 7.2.2: the first list on which they are inactive, unless they play before it. */
  readonly inactiveFrom: Day;
  /** 7.1.4: an unrated member's games against rated opponents. */
  readonly kept: readonly RatedGame<Fide>[];
}

export interface Fide extends RuleTypes {
  readonly settings: Settings;
  readonly state: Career;
  /** `seconds` are those for 60 moves; null where no time is to be tested. */
  readonly traits: { readonly speed: Speed; readonly seconds: number | null };
}
