export { type AddOptions, addReports, type IntakeOptions, type Submission } from "./add.js";
export { type CheckedReport, checkReports, checkSettlement } from "./check.js";
export { replaceReport } from "./correct.js";
export { completeDuties, type DerivedTable, type EventDuty, getEventTables, listDuties } from "./duties.js";
export type { GameEdit } from "./edit.js";
export { type EntrantRating, type EventRatings, getEventRatings } from "./event-ratings.js";
export {
  type EventView,
  getEvent,
  type InstalmentView,
  isLargeEvent,
  type PublicEntrant,
} from "./events.js";
export { getReportFile, getUpload, openUpload, type ReportFile } from "./files.js";
export { getFideReport } from "./for-fide.js";
export type { Uncounted } from "./forecast.js";
export { listEvents, listReports, type ReportQuery, type ReportSummary } from "./listing.js";
export { listMemberEvents, type MemberEvent, type MemberGame } from "./member-events.js";
export type { Strangers } from "./new-members.js";
export type { OpenPoint, RankedCandidate } from "./open-points.js";
export type { Placement } from "./placement.js";
export type { RatedPlacement } from "./rated.js";
export type { Receipt } from "./receipts.js";
export { asSentBy, hasSent, type Sender, type SendOptions, sendReports } from "./sendings.js";
export { type Answer, type Settled, type Settlement, settleReport } from "./settle.js";
export type { Upload } from "./stored.js";
export { CHECKS, type Check, CLAIMS, type Claim, REPORT_STATES, type ReportState } from "./vocabulary.js";
export { withdrawReport } from "./withdraw.js";
