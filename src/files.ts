// The library's part that reads files, and so needs Node.
import { accepted, type Checked, type ChessEvent, type Facts, type Problem } from "./chess/index.js";
import {
  readDecisions,
  readPublishedList,
  readRegister,
  readReport,
  sourceOfFile,
  type TextOptions,
} from "./formats/index.js";
import {
  earlierListsOf,
  joinReports,
  Matcher,
  matchDecisions,
  matchEarlierLists,
  matchEvents,
} from "./identity/index.js";

export { readDecisions, readRegister, readReport, sourceOfBytes, sourceOfFile, writeTrf } from "./formats/index.js";

export interface FactFiles extends Pick<TextOptions, "encoding" | "country"> {
  /** Without a register, everyone in the reports is a member. */
  readonly players?: string;
  readonly reports: readonly string[];
  readonly decisions?: string;
  /** A table of lists from before the opening. */
  readonly lists?: string;
}

/** Reads files and says who is who. Throws a Refusal at the first file with an error. */
export async function readFacts(files: FactFiles): Promise<Facts & { readonly warnings: readonly Problem[] }> {
  const found: (readonly Problem[])[] = [];
  const take = <Value>(checked: Checked<Value>): Value => {
    found.push(checked.problems);
    return accepted(checked);
  };
  const register = files.players ? take(await readRegister(await sourceOfFile(files.players), files)) : null;
  const written = files.decisions ? take(await readDecisions(await sourceOfFile(files.decisions), files)) : [];
  const reports: ChessEvent[][] = [];
  for (const path of files.reports) reports.push(take(await readReport(await sourceOfFile(path), files)));
  const { players, events } = take(matchEvents(reports.flat(), register));
  const facts = { players, events: take(joinReports(events)), decisions: take(matchDecisions(written, players)) };
  const { lists: file } = files;
  const listed = file ? [{ file, rows: take(await readPublishedList(await sourceOfFile(file), files)) }] : [];
  const earlierLists = file ? earlierListsOf(take(matchEarlierLists(listed, new Matcher(players))), players) : [];
  return { ...facts, earlierLists, warnings: found.flat() };
}
