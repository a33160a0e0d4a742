export { type ClubFields, createClub, editClub, mergeClubs } from "./changes.js";
export type { ClubRecord } from "./clubs.js";
export { type Club, listClubMembers, listClubRecords, listClubs, listOwnMembers, type OwnMember } from "./members.js";
export {
  addOfficial,
  type ClubFile,
  getClubFile,
  type NewOfficial,
  type Official,
  removeOfficial,
} from "./officials.js";
