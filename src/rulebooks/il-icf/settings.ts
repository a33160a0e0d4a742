import { HIGHEST_RATING, message } from "../../chess/index.js";
import type { RatedGame, RuleTypes, ValuesOf } from "../../rating/index.js";
import { calendarDay, namedBands, wholeNumber, wholeNumbers } from "../../rating/index.js";

const points = wholeNumber(0, HIGHEST_RATING);

export const SETTINGS = {
  from: {
    about: message("il-icf.setting.from"),
    kind: calendarDay,
    default: "2015-10-01",
    source: "text",
    article: null,
  },
  // Part of each of the next two is known from elsewhere, but the weakest source is the one to show.
  k: {
    about: message("il-icf.setting.k"),
    kind: wholeNumbers(3, 0, 200),
    default: "16,11,8",
    source: "assumed",
    article: null,
  },
  types: {
    about: message("il-icf.setting.types"),
    kind: wholeNumbers(3, 0, 600),
    default: "60,40,25",
    source: "assumed",
    article: null,
  },
  "difference-cap": {
    about: message("setting.difference-cap"),
    kind: points,
    default: "375",
    source: "elsewhere",
    article: null,
  },
  floors: {
    about: message("il-icf.setting.floors"),
    kind: wholeNumbers(null, 0, HIGHEST_RATING),
    default: "1200,1400",
    source: "elsewhere",
    article: null,
  },
  "first-floor": {
    about: message("il-icf.setting.first-floor"),
    kind: points,
    default: "1300",
    source: "text",
    article: "8d",
  },
  "newcomer-k": {
    about: message("il-icf.setting.newcomer-k"),
    kind: wholeNumber(0, 1000),
    default: "150",
    source: "text",
    article: "9a",
  },
  ranks: {
    about: message("il-icf.setting.ranks"),
    kind: namedBands,
    default: "none",
    source: "assumed",
    article: "9b",
  },
  "bonus-ceiling": {
    about: message("il-icf.setting.bonus-ceiling"),
    kind: points,
    default: "2300",
    source: "text",
    article: "9d",
  },
} as const;

export type Settings = ValuesOf<typeof SETTINGS>;

export type EventType = 1 | 2 | 3;

export interface Career {
  /** Games played in counted events, as far as the 15 that matter. */
  readonly games: number;
  readonly hasEntered: boolean;
  /** 8d: a waiting member's games against rated opponents. */
  readonly kept: readonly RatedGame<Israeli>[];
  /** Null unless they began as waiting, and have got a rating by performance. */
  readonly firstRating: number | null;
  /** 9a: the ids of the events that they entered with under 15 games, and with how many. */
  readonly earlyEvents: ReadonlyMap<number, number>;
}

export interface Israeli extends RuleTypes {
  readonly settings: Settings;
  readonly state: Career;
  /** `byScore` is, in a youth championship, the FIDE rating that each entrant's score is worth. */
  readonly traits: { readonly type: EventType; readonly byScore: readonly (number | null)[] };
}
