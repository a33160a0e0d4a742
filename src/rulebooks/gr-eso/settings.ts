import { HIGHEST_RATING, message } from "../../chess/index.js";
import type { RatedGame, RuleTypes, ValuesOf } from "../../rating/index.js";
import { choice, wholeNumber, wholeNumbers } from "../../rating/index.js";

const points = wholeNumber(0, HIGHEST_RATING);

export const SETTINGS = {
  "least-minutes": {
    about: message("gr-eso.setting.least-minutes"),
    kind: wholeNumber(0, 600),
    default: "60",
    source: "text",
    article: "2.3",
  },
  floor: { about: message("setting.floor"), kind: points, default: "800", source: "text", article: "3.5" },
  "gain-cap": {
    about: message("gr-eso.setting.gain-cap"),
    kind: points,
    default: "700",
    source: "text",
    article: "3.16",
  },
  "difference-cap": {
    about: message("setting.difference-cap"),
    kind: points,
    default: "400",
    source: "text",
    article: "4.3.1.2",
  },
  k: {
    about: message("gr-eso.setting.k"),
    kind: wholeNumbers(4, 0, 200),
    default: "40,30,20,10",
    source: "text",
    article: "4.4",
  },
  "youth-age": {
    about: message("gr-eso.setting.youth-age"),
    kind: choice("birth-year", "exact"),
    default: "birth-year",
    source: "text",
    article: "5.1",
  },
  "youth-bonus": {
    about: message("gr-eso.setting.youth-bonus"),
    kind: points,
    default: "30",
    source: "text",
    article: "5.1",
  },
  "youth-ceiling": {
    about: message("gr-eso.setting.youth-ceiling"),
    kind: points,
    default: "1600",
    source: "text",
    article: "5.1",
  },
} as const;

export type Settings = ValuesOf<typeof SETTINGS>;

export interface Greek extends RuleTypes {
  readonly settings: Settings;
  readonly state: {
    /** 3.7.2: an unrated member's games against rated opponents. */
    readonly kept: readonly RatedGame<Greek>[];
    /** 4.4.5: whether they have been over 2400. */
    readonly hasSettledK: boolean;
  };
}
