import { type Day, HIGHEST_RATING, isoDay, message, type Player } from "../../chess/index.js";
import { calendarDay, choice, type RuleTypes, type ValuesOf, wholeNumber } from "../../rating/index.js";

export const SETTINGS = {
  age: {
    about: message("us-chess.setting.age"),
    kind: choice("day", "month"),
    default: "day",
    source: "elsewhere",
    article: "2",
  },
  "fide-offset": {
    about: message("us-chess.setting.fide-offset"),
    kind: wholeNumber(-1000, 1000),
    default: "0",
    source: "assumed",
    article: "2",
  },
  "career-floor-from": {
    about: message("us-chess.setting.career-floor-from"),
    kind: calendarDay,
    default: "2008-06-07",
    source: "assumed",
    article: null,
  },
  "lowest-earned-floor": {
    about: message("us-chess.setting.lowest-earned-floor"),
    kind: wholeNumber(0, HIGHEST_RATING),
    default: "1200",
    source: "elsewhere",
    article: null,
  },
} as const;

export type Settings = ValuesOf<typeof SETTINGS>;

/** What changed over the years. It goes by the day on which a section ends, and needs no setting. */
export interface Parameters {
  /** B, in the threshold of the bonus. */
  readonly bonusFactor: number;
  /** The reform of May 2013: more effective games, and a lower K for masters in dual events. */
  readonly isReformed: boolean;
  readonly keepsDecimals: boolean;
}

const BONUS_FACTORS = Object.entries({
  "2008-06-07": 6,
  "2012-08-04": 8,
  "2014-03-20": 10,
  "2015-01-01": 12,
  "2017-05-01": 14,
  "2023-02-01": 12,
  "2025-01-01": 10,
}).map(([from, factor]) => ({ from: isoDay(from), factor }));
const REFORMED_FROM = isoDay("2013-05-18");
const DECIMALS_FROM = isoDay("2014-09-18");

export function parametersOn(end: Day): Parameters {
  const bonusFactor = BONUS_FACTORS.findLast(({ from }) => from <= end)?.factor ?? 10;
  return { bonusFactor, isReformed: end >= REFORMED_FROM, keepsDecimals: end >= DECIMALS_FROM };
}

export type Speed = "regular" | "quick" | "blitz";

/** What the formulas need of a player before a section: R₀, N, and whether those games all went one way. */
export interface Prior {
  readonly rating: number;
  readonly games: number;
  readonly history: NonNullable<Player["history"]>;
  /** True while the rating is still 50 × age, so that its decimals would tell a date of birth. */
  readonly isAge?: boolean;
}

export interface Career {
  /** With its decimals. Null for an unrated member. */
  readonly prior: Prior | null;
  /** The highest established rating. */
  readonly peak: number | null;
  /** 4 for each win, 2 for each draw, and 1 for each section of three games, since the opening. */
  readonly merit: number;
  /** Games played at an established 2200 or more, since the opening. */
  readonly masterGames: number;
  /** The changes from matches in the last three years. */
  readonly matches: readonly { readonly end: Day; readonly change: number }[];
}

export interface Section extends Parameters {
  /** True if it is rated as Quick too, and this is the Regular pool. */
  readonly isDual: boolean;
  /** By seat: each player's R₀ and N, and their intermediate rating of step 4. */
  readonly priors: readonly Prior[];
  readonly intermediate: readonly number[];
}

export interface American extends RuleTypes {
  readonly settings: Settings;
  readonly state: Career;
  readonly traits: Section;
}
