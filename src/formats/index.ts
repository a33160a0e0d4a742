export { hasLine } from "./all-text.js";
export { checkEvent } from "./checks.js";
export { CODE_PAGES, codePageOf, countriesIn } from "./countries.js";
export { type DateReading, readDates } from "./dates.js";
export type { FideListOptions, Speed } from "./fide-list/index.js";
export { parseMatchPoints } from "./match-points.js";
export { isBye, isPlaceholder } from "./placeholders.js";
export { type ListedMember, swissManagerTable, writeFideList } from "./rating-files.js";
export { convertToTrf, type ReportOptions, readReport, readTournamentFile } from "./read-report.js";
export {
  isFideList,
  type RegisterOptions,
  readDecisions,
  readFideList,
  readMemberCells,
  readPublishedList,
  readRegister,
  readRegisterTable,
} from "./read-tables.js";
export { parseResult, writtenResult } from "./results.js";
export { bytesOf, type ReadOptions, type Source, sourceOfBytes, sourceOfFile } from "./source.js";
export { parseEventOptions } from "./tables/event-columns.js";
export type { PublishedRating } from "./tables/published-list.js";
export type { RegisterTable } from "./tables/register.js";
export { type Table, writeCsv, writeCsvForExcel, writeXlsx } from "./tables/write.js";
export { isKnownEncoding, type TextOptions } from "./text.js";
export { formatTimeControl, parseTimeControl } from "./time-control.js";
export {
  type Colour,
  looksLikeTrf,
  readTrfTournament,
  type Scoring,
  type TrfTournament,
  type UndatedEvent,
  type WriteTrfOptions,
  writeTrf,
} from "./trf/index.js";
