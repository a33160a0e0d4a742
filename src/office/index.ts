// Every function takes the office first, and one that writes takes the actor next. Each type says
// whether it is public or private. A refused action throws a Refusal, and stores nothing.
export * from "./accounts/index.js";
export {
  type Appeal,
  type AppealQuery,
  type AppealStep,
  type Correction,
  getAppeal,
  listAppeals,
} from "./appeals/cases.js";
export { type AppealTouched, nameCorrection } from "./appeals/corrections.js";
export { decideAppeal, escalateAppeal, fileAppeal, type NewAppeal, type Verdict } from "./appeals/procedure.js";
export { backUpOffice, type RestoreOptions, restoreOffice } from "./backup.js";
export * from "./calendar/index.js";
export * from "./clubs/index.js";
export { checkCountry, getCountry, setCountry } from "./country.js";
export {
  type DecisionImport,
  type DecisionView,
  enterDecision,
  importDecisions,
  listDecisions,
  type NewDecision,
  revokeDecision,
} from "./decisions.js";
export { type Desk, getDesk, type PoolDesk } from "./desk.js";
export * from "./erasure/index.js";
export type { FideReport } from "./fide-report.js";
export * from "./ledger/index.js";
export { checkList, type Discrepancy, type ListCheck } from "./lists/check.js";
export { explainLive } from "./lists/course.js";
export { type Edition, type EditionQuery, listEditions } from "./lists/editions.js";
export { getHistory, type HistoryEntry } from "./lists/history.js";
export { importEarlierLists, type ListImport, type ListImportRequest, removeEarlierList } from "./lists/import.js";
export { getEditionChanges, type Move } from "./lists/moves.js";
export { getMovingIn, type MovingIn, setOpening } from "./lists/moving-in.js";
export { type ListNotice, listNotices } from "./lists/notices.js";
export { type Preview, type PreviewQuery, previewList, previewRating } from "./lists/preview.js";
export { type Publication, type PublishRequest, publishLists } from "./lists/publish.js";
export { getRatingFile, RATING_LAYOUTS, type RatingLayout } from "./lists/rating-file.js";
export {
  type EditionFacts,
  type ExplainedRow,
  explainRating,
  factsOfEdition,
  factsOfPool,
  getListRemarks,
  type ListRemarks,
} from "./lists/reading.js";
export { previewRetraction, type Retraction, type RetractionRequest, retractLists } from "./lists/retract.js";
export { previewRevision, type RevisedList, type Revision, type RevisionRequest, reviseLists } from "./lists/revise.js";
export type { Figures, ListRow } from "./lists/rows.js";
export { getEdition, getList, hasList, isLatest, listPastLists, type PublishedList, queryOf } from "./lists/shown.js";
export { listsToRevise } from "./lists/survey.js";
export { type LogEntry, type LogQuery, readLog } from "./log.js";
export * from "./mail/index.js";
export { getMemberCopy } from "./member-copy.js";
export { type Actor, type Office, type OfficeOptions, openOffice } from "./office.js";
export { KeyedRequest } from "./outcomes.js";
export {
  appealRulesOf,
  calendarOf,
  changeSettings,
  checkNewPool,
  createPool,
  getPool,
  listPools,
  type NewPool,
  type Pool,
  type PoolName,
  rulebookOf,
  type SettingsRequest,
  settingsOn,
} from "./pools.js";
export { type Proof, proveEdition } from "./proof.js";
export * from "./register/index.js";
export * from "./reports/index.js";
export * from "./requests/index.js";
export * from "./site/index.js";
export { OVERTAKEN, type Ticket } from "./storage/tickets.js";
export * from "./tournaments/index.js";
