export { findAlikeEvents, haveAPlayerInCommon, type Kinship, titleOf } from "./alike-events.js";
export {
  withInstalment,
  withoutReport,
  withoutUnpaired,
} from "./amendments.js";
export { type Comparison, compareReport, ratingsIn } from "./comparison.js";
export { type Correction, droppedBy, withCorrection } from "./corrections.js";
export { matchDecisions } from "./decisions.js";
export {
  describeDetail,
  describeGame,
  describeGames,
  describeRatings,
  differingDetails,
  shortened,
} from "./differences.js";
export { entrantKey, listCandidates } from "./doubts.js";
export { dropLaterLists, earlierListsOf, type ListFile, matchEarlierLists, offCalendar } from "./earlier-lists.js";
export { type Candidate, contradicts, couldMean } from "./evidence.js";
export { joinReports } from "./join-reports.js";
export { mayBeOneName } from "./likeness.js";
export { type MatchedReports, type MatchOptions, matchEvents } from "./match-events.js";
export { type Match, Matcher } from "./matcher.js";
export { fillFideRatings, findLikelyDuplicatePlayers, isAnotherPerson, type LikelyDuplicate } from "./register.js";
export { SearchIndex } from "./search.js";
export { SLIP_DAYS } from "./shared-games.js";
export {
  asReported,
  assemble,
  datedPart,
  futureResultIn,
  gamesWithParts,
  instalmentOf,
  instalmentsOf,
  type Part,
  type PartGame,
  supersededIn,
  type WholeEvent,
} from "./whole-event.js";
export { foldName } from "./words.js";
