import type { Account } from "../accounts/accounts.js";
import { isOfficer } from "../accounts/roles.js";
import type { Office, Writing } from "../office.js";
import { asId, insertAll } from "../storage/queries.js";
import { type AddOptions, add, type Submission } from "./add.js";
import { type ReplaceOptions, replace } from "./correct.js";
import { forecast, type Uncounted } from "./forecast.js";
import type { Receipt } from "./receipts.js";
import { loadEventsAmong } from "./stored-events.js";

export type Sender = Pick<Account, "id" | "name" | "role">;

export interface SendOptions extends Omit<AddOptions, "from">, Pick<ReplaceOptions, "anyway"> {
  /** The report that the one file corrects. */
  readonly corrects?: number | undefined;
  readonly why?: string | undefined;
}

/** The reports are then among the account's own. */
export function noteSender({ db }: Writing, account: number, reports: readonly number[]): Promise<void> {
  return insertAll(
    db,
    "sendings",
    reports.map((report) => ({ account, report })),
  );
}

export async function send(
  writing: Writing,
  sender: Sender,
  submissions: readonly Submission[],
  options: SendOptions,
): Promise<Receipt[]> {
  const { corrects } = options;
  const intake = { ...options, from: isOfficer(sender) ? "officer" : "uploader" } as const;
  const receipts =
    corrects === undefined
      ? await add(writing, submissions, intake)
      : [await replace(writing, corrects, submissions[0]!, intake)];
  // Sending a copy of another's report doesn't make it one's own.
  await noteSender(
    writing,
    sender.id,
    receipts.flatMap(({ id, copy }) => (copy || id === corrects ? [] : id)),
  );
  return receipts;
}

/** Adds reports with as much trust as the sender's role has, and remembers whose they are. */
export function sendReports(
  office: Office,
  sender: Sender,
  submissions: readonly Submission[],
  options: SendOptions = {},
): Promise<Receipt[]> {
  return office.write({ name: sender.name, why: options.why }, (writing) =>
    send(writing, sender, submissions, options),
  );
}

export interface Rehearsal {
  /** What `sendReports` would answer. */
  readonly receipts: Receipt[];
  /** Only of reports that would be accepted at once, between players whom the office knows. */
  readonly uncounted: Uncounted[];
}

/** It sends the reports and rolls back, so the two can't disagree. They are rated afterwards, holding up no writer. */
export async function rehearseReports(
  office: Office,
  sender: Sender,
  submissions: readonly Submission[],
  options: SendOptions = {},
): Promise<Rehearsal> {
  const { receipts, drafts } = await office.rehearse({ name: sender.name, why: options.why }, async (writing) => {
    const sent = await send(writing, sender, submissions, options);
    const ids = sent.filter(({ state, copy }) => state === "accepted" && !copy).map(({ eventId }) => eventId);
    return { receipts: sent, drafts: await loadEventsAmong(writing, ids) };
  });
  return { receipts, uncounted: await office.read((session) => forecast(session, receipts, drafts)) };
}

export function hasSent(office: Office, account: number, report: number): Promise<boolean> {
  return office.read(async ({ db }) => {
    const sent = db.selectFrom("sendings").select("report").where("account", "=", account);
    return (await sent.where("report", "=", asId(report)).executeTakeFirst()) !== undefined;
  });
}
