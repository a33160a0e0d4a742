// What the public pages ask of an office: a page of rows at a time.
export { browseClub, browseClubs, CLUB_TOP, type ClubMember, type ClubSummary } from "./clubs.js";
export {
  areLookupsWarm,
  browseChanges,
  browseLatest,
  browseList,
  LIST_ORDERS,
  type ListFilter,
  type ListOrder,
  type ListPage,
  type Rank,
  warmLookups,
} from "./lists.js";
export { getLiveRatings, type LiveRatings, liveRatingOf } from "./live.js";
export { getProfile, type PlayedEvent, type Profile } from "./players.js";
export type { RankedRow } from "./roll.js";
export { EVERYTHING, type Paged, paged, type Slice } from "./slices.js";
export { type EventfulList, getStory, type RatingPoint, type Story } from "./story.js";
