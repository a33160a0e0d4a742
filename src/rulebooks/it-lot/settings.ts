import { HIGHEST_RATING, message } from "../../chess/index.js";
import { choice, namedBands, type RatedGame, type RuleTypes, type ValuesOf, wholeNumber } from "../../rating/index.js";

export const SETTINGS = {
  categories: {
    about: message("it-lot.setting.categories"),
    kind: namedBands,
    default: "GM 2500, MI 2400, MF 2300, M 2100, CM 1900, 1N 1700, 2N 1500, 3N 1300, 1S 1225, 2S 1150, 3S 1075",
    source: "elsewhere",
    article: "2",
  },
  difference: {
    about: message("it-lot.setting.difference"),
    kind: choice("definition", "example"),
    default: "definition",
    source: "text",
    article: "3.2",
  },
  k: { about: message("it-lot.setting.k"), kind: wholeNumber(0, 200), default: "16", source: "text", article: "3.2" },
  "difference-cap": {
    about: message("setting.difference-cap"),
    kind: wholeNumber(0, HIGHEST_RATING),
    default: "350",
    source: "text",
    article: "3.2",
  },
  start: {
    about: message("setting.start"),
    kind: wholeNumber(100, HIGHEST_RATING),
    default: "1000",
    source: "text",
    article: "3.3",
    fixed: true,
  },
  initial: {
    about: message("it-lot.setting.initial"),
    kind: choice("each", "once"),
    default: "each",
    source: "text",
    article: "3.3",
  },
} as const;

export type Settings = ValuesOf<typeof SETTINGS>;

export interface Italian extends RuleTypes {
  readonly settings: Settings;
  /** `swissGames` are a provisional member's so far, for a Swiss that is reported in instalments. */
  readonly state: { readonly isProvisional: boolean; readonly swissGames: readonly RatedGame<Italian>[] };
  /** Whether the pool has had a Swiss. */
  readonly memory: boolean;
}
