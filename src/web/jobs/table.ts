import {
  areLookupsWarm,
  browseChanges,
  browseClub,
  browseClubs,
  browseLatest,
  browseList,
  clubEntrables,
  confirmAndFile,
  finishAndFile,
  getDesk,
  getEventRatings,
  getFideReport,
  getLiveRatings,
  getMemberCopy,
  getSeason,
  getStory,
  moveTeam,
  type Office,
  previewRating,
  publishLists,
  runTournament,
  searchEntrables,
  searchMembers,
  startNextSeason,
  warmLookups,
} from "../../office/index.js";
import { listBundle, listCsv, listForPairing, listXlsx } from "../public/downloads.js";
import { DESK_JOBS } from "./desk.js";
import { revise, revisionPage } from "./desk-editions.js";
import type { Job } from "./request.js";

/**
 * Everything that may run in a worker. A job takes the office first. Its other arguments and its
 * result are plain data, since they are copied between threads: return a page of rows, not a whole list.
 */
const JOBS = {
  areLookupsWarm,
  browseChanges,
  browseClub,
  browseClubs,
  browseLatest,
  browseList,
  getEventRatings,
  getFideReport,
  getLiveRatings,
  getMemberCopy,
  getSeason,
  getStory,
  listBundle,
  listCsv,
  listForPairing,
  listXlsx,
  previewRating,
  searchEntrables,
  clubEntrables,
  searchMembers,
  warmLookups,
  ...DESK_JOBS,
  getDesk,
  publishLists,
  revise,
  revisionPage,
  // A large Swiss takes seconds to pair, and filing replays the lists.
  confirmAndFile,
  finishAndFile,
  moveTeam,
  runTournament,
  startNextSeason,
} satisfies Record<string, (office: Office, ...args: never[]) => Promise<unknown>>;

export type JobName = keyof typeof JOBS;

/** The everyday jobs that replay a pool's history, or hold a whole register as a table. */
const HEAVY: ReadonlySet<JobName> = new Set([
  "downloadPreview",
  "downloadRegister",
  "explainLive",
  "getDesk",
  "getLiveRatings",
  "previewPage",
  "previewRating",
  "publishLists",
  "revise",
  "revisionPage",
] as const);

export function isHeavy({ name }: Job): boolean {
  return HEAVY.has(name);
}

/** The jobs that can answer from what a lane has in memory. */
export type GlanceName = "browseLatest" | "getStory";

export type JobArguments<Name extends JobName> =
  Parameters<(typeof JOBS)[Name]> extends [Office, ...infer Rest] ? Rest : never;

export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export function perform(office: Office, { name, args, ticket }: Job): Promise<unknown> {
  const work = JOBS[name] as (office: Office, ...args: unknown[]) => Promise<unknown>;
  return work(ticket ? office.withTicket(ticket) : office, ...args);
}
