import { accepted, type Checked, type EventDetails, error, groupBy, type Problem, Refusal } from "../../chess/index.js";
import { readReport, sourceOfBytes } from "../../formats/index.js";
import { getCountry } from "../../office/country.js";
import {
  type Actor,
  askToCountAbroad,
  isOfficer,
  type Office,
  type Receipt,
  rehearseReports,
  replaceReport,
  type Sender,
  type SendOptions,
  type Submission,
  sendReports,
  type Uncounted,
  type Upload,
} from "../../office/index.js";

/** Files, and how to read them. */
export interface Delivery {
  readonly files: readonly Upload[];
  /** For what the files don't say. */
  readonly details: Partial<EventDetails>;
  readonly encoding?: string | undefined;
}

export interface SentEvent extends Receipt {
  readonly details: Pick<EventDetails, "start" | "end" | "timeControl">;
  readonly players: number;
  readonly games: number;
  /** Found only by a check. */
  readonly uncounted: readonly Uncounted[];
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
  { check, ...options }: SendOptions & { readonly check: boolean },
): Promise<Checked<SentEvent[]>> {
  const read = await readSubmissions(office, delivery);
  const submissions = accepted(read);
  const events = submissions.flatMap((submission) => submission.events);
  if (events.length === 0) throw new Refusal([...read.problems, error("staff.no-events")]);
  if (events.length > MOST_EVENTS && !isOfficer(sender)) {
    throw new Refusal(error("staff.too-many-events", { count: events.length, most: MOST_EVENTS }));
  }
  const { receipts, uncounted } = check
    ? await rehearseReports(office, sender, submissions, options)
    : { receipts: await sendReports(office, sender, submissions, options), uncounted: [] };
  const uncountedOf = groupBy(uncounted, ({ report }) => report);
  const value = receipts.map((receipt, index) => {
    const { start, end, timeControl, entrants, games } = events[index]!;
    return {
      ...receipt,
      details: { start, end, timeControl },
      players: entrants.length,
      games: games.length,
      uncounted: uncountedOf.get(receipt.id) ?? [],
    };
  });
  return { value, problems: read.problems };
}

export async function replaceWithFile(
  office: Office,
  actor: Actor,
  id: number,
  delivery: Delivery,
  options: Parameters<typeof replaceReport>[4],
): Promise<Receipt> {
  return replaceReport(office, actor, id, accepted(await readSubmissions(office, delivery))[0]!, options);
}

export async function fileRequestWithReport(
  office: Office,
  sender: Sender,
  { report, ...request }: { pool: string; club: string | null; player: string; report: number | Delivery },
): Promise<void> {
  const given = typeof report === "number" ? report : accepted(await readSubmissions(office, report))[0]!;
  await askToCountAbroad(office, sender, { ...request, report: given });
}
