import { accepted, type Checked, type EventDetails, error, type Problem, Refusal } from "../../chess/index.js";
import { readReport, sourceOfBytes } from "../../formats/index.js";
import {
  askToCountAbroad,
  asSentBy,
  type CheckedReport,
  checkReports,
  getCountry,
  isOfficer,
  type Office,
  type Sender,
  type SendOptions,
  type Submission,
  sendReports,
  type Upload,
} from "../../office/index.js";

/** Files, and how to read them. */
export interface Delivery {
  readonly files: readonly Upload[];
  /** For what the files don't say. */
  readonly details: Partial<EventDetails>;
  readonly encoding?: string | undefined;
}

export interface SentEvent extends CheckedReport {
  readonly details: Pick<EventDetails, "start" | "end" | "timeControl">;
  readonly players: number;
  readonly games: number;
}

/** Each event is a report that an officer may have to look at. */
const MOST_EVENTS = 500;

async function readSubmissions(office: Office, { files, details, encoding }: Delivery): Promise<Checked<Submission[]>> {
  const value: Submission[] = [];
  const problems: (readonly Problem[])[] = [];
  const country = await getCountry(office);
  for (const file of files) {
    const read = await readReport(sourceOfBytes(file.name, file.bytes), { event: details, encoding, country });
    value.push({ file, events: read.value });
    problems.push(read.problems);
  }
  return { value, problems: problems.flat() };
}

/** With `check`, it says what would become of the files, and stores nothing. */
export async function sendFiles(
  office: Office,
  sender: Sender,
  delivery: Delivery,
  { check, ...options }: SendOptions & { readonly check: boolean; readonly why?: string | undefined },
): Promise<Checked<SentEvent[]>> {
  const read = await readSubmissions(office, delivery);
  const submissions = accepted(read);
  const events = submissions.flatMap((submission) => submission.events);
  if (events.length === 0) throw new Refusal([...read.problems, error("staff.no-events")]);
  if (events.length > MOST_EVENTS && !isOfficer(sender)) {
    throw new Refusal(error("staff.too-many-events", { count: events.length, most: MOST_EVENTS }));
  }
  const reports = check
    ? await checkReports(office, { name: sender.name }, submissions, asSentBy(sender, options))
    : (await sendReports(office, sender, submissions, options)).map((sent) => ({
        ...sent,
        entrants: [],
        uncounted: [],
      }));
  const value = reports.map((report, index) => {
    // Of a file with several events, a correction takes the one that it is about.
    const own = options.corrects === undefined ? events[index] : events.find(({ name }) => name === report.event);
    const { start, end, timeControl, entrants, games } = own ?? events[0]!;
    return { ...report, details: { start, end, timeControl }, players: entrants.length, games: games.length };
  });
  return { value, problems: read.problems };
}

export async function fileRequestWithReport(
  office: Office,
  sender: Sender,
  { report, ...request }: { pool: string; club: string | null; player: string; report: number | Delivery },
): Promise<void> {
  const given = typeof report === "number" ? report : accepted(await readSubmissions(office, report))[0]!;
  await askToCountAbroad(office, sender, { ...request, report: given });
}
