export { type Category, categoriesText, parseCategories, standingsAmong } from "./categories.js";
export { type Cell, type CrosstableLine, crosstableOf } from "./crosstable.js";
export { describeLimits, fits, type Limits, limitsText, parseLimits, type Traits } from "./limits.js";
export { type Award, awardPrizes, type Offer, type PrizeRules, SHARINGS } from "./prizes.js";
export { type Seat, seatsByName } from "./seating.js";
export { keysOfNumbers, parsePoints, parseRounds, parseScoring, scoringText } from "./typed.js";
