import { type Checked, type ChessEvent, createEvent, type EventDetails } from "../chess/index.js";
import { checkEvent } from "./checks.js";
import { LARGEST_PGN, LARGEST_TRF } from "./limits.js";
import { OpenFile, readFile } from "./open-file.js";
import { ProblemList } from "./problems.js";
import type { Source } from "./source.js";
import type { TextOptions } from "./text.js";
import { looksLikeTrf, readTrf, readTrfTournament, type TrfTournament, writeTrf } from "./trf/index.js";

export interface ReportOptions extends TextOptions {
  /** Details for events whose report doesn't carry them. */
  readonly event?: Partial<EventDetails>;
  readonly onProgress?: (bytesRead: number) => void;
}

/** The events of a TRF, a PGN, a table of games or a crosstable, told apart by their content. */
export function readReport(source: Source, options: ReportOptions = {}): Promise<Checked<ChessEvent[]>> {
  const { event: details = {}, onProgress } = options;
  const text = { ...options, country: details.federation ?? options.country };
  return readFile(onProgress ? withProgress(source, onProgress) : source, text, {
    nothing: [] as ChessEvent[],
    names: (events) => events.flatMap(namesIn),
    async read(file) {
      const { value, problems } = await readEvents(file, details);
      const events = Object.keys(details).length === 0 ? value : value.map((event) => withDetails(event, details));
      const checks = new ProblemList(source.name);
      for (const event of events) for (const problem of checkEvent(event)) checks.add(problem);
      return { value: events, problems: [...problems, ...checks.byLine()] };
    },
  });
}

/** A TRF as a pairing program needs it. Throws a Refusal if the file can't be read at all. */
export async function readTournamentFile(source: Source, options: TextOptions): Promise<Checked<TrfTournament>> {
  const file = await OpenFile.of(source, options);
  const { value, problems } = readTrfTournament(await file.wholeText(LARGEST_TRF), { file: file.name });
  return { value, problems: [...file.encodingProblems(() => namesIn(value.event)), ...problems] };
}

/** An event that was read from this source, as a TRF. The warnings say what the format has no room for. */
export async function convertToTrf(
  source: Source,
  event: ChessEvent,
  { version, ...options }: TextOptions & { readonly version: 16 | 26 },
): Promise<Checked<string>> {
  const { convertTrf, lossesInTrf } = await import("./trf/convert.js");
  const file = await OpenFile.of(source, { country: event.federation, ...options });
  const value = looksLikeTrf(file.opening)
    ? convertTrf(await file.wholeText(LARGEST_TRF), event, version)
    : writeTrf(event, { version });
  return { value, problems: lossesInTrf(event) };
}

function namesIn({ name, entrants }: Pick<ChessEvent, "name" | "entrants">): string[] {
  return [name, ...entrants.map((entrant) => entrant.name)];
}

async function readEvents(file: OpenFile, event: Partial<EventDetails>): Promise<Checked<ChessEvent[]>> {
  const options = { file: file.name, event };
  if (!file.isZip) {
    if (looksLikeTrf(file.opening)) return readTrf(await file.wholeText(LARGEST_TRF), options);
    const pgn = await import("./pgn/index.js");
    if (pgn.looksLikePgn(file.opening)) return pgn.readPgn(await file.wholeText(LARGEST_PGN), options);
  }
  const tables = await import("./tables/index.js");
  return tables.readReportSheets(file.name, await tables.openSheets(file, "fide"), event);
}

function withDetails(event: ChessEvent, details: Partial<EventDetails>): ChessEvent {
  const missing = Object.entries(details).filter(([field]) => event[field as keyof EventDetails] === null);
  return createEvent({ ...event, ...Object.fromEntries(missing) });
}

/** A reader may go over a file's beginning more than once, and progress never goes back. */
function withProgress(source: Source, onProgress: (bytesRead: number) => void): Source {
  let furthest = 0;
  return {
    name: source.name,
    size: source.size,
    async *chunks(): AsyncIterable<Uint8Array> {
      let bytesRead = 0;
      for await (const chunk of source.chunks()) {
        bytesRead += chunk.length;
        if (bytesRead > furthest) onProgress(bytesRead);
        furthest = Math.max(furthest, bytesRead);
        yield chunk;
      }
    },
  };
}
