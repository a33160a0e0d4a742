import type { Account } from "../accounts/accounts.js";
import { isOfficer } from "../accounts/roles.js";
import { mailReports } from "../mail/reports.js";
import { type Office, requireWhy, type Writing } from "../office.js";
import { asId, insertAll } from "../storage/queries.js";
import type { Submission } from "./add.js";
import { type Intake, receive } from "./check.js";
import type { Receipt } from "./receipts.js";

export type Sender = Pick<Account, "id" | "name" | "role">;

export type SendOptions = Omit<Intake, "from">;

/** The reports are then among the account's own. */
export function noteSender({ db }: Writing, account: number, reports: readonly number[]): Promise<void> {
  return insertAll(
    db,
    "sendings",
    reports.map((report) => ({ account, report })),
  );
}

export function asSentBy(sender: Sender, options: SendOptions): Intake {
  return { ...options, from: isOfficer(sender) ? "officer" : "uploader" };
}

export async function send(
  writing: Writing,
  sender: Sender,
  submissions: readonly Submission[],
  options: SendOptions,
): Promise<Receipt[]> {
  const receipts = await receive(writing, submissions, asSentBy(sender, options));
  // Sending a copy of another's report doesn't make it one's own.
  const own = receipts.flatMap(({ id, copy }) => (copy || id === options.corrects ? [] : id));
  await noteSender(writing, sender.id, own);
  await mailReports(writing, own);
  return receipts;
}

/** Adds reports with as much trust as the sender's role has, and remembers whose they are. */
export async function sendReports(
  office: Office,
  sender: Sender,
  submissions: readonly Submission[],
  { why, ...options }: SendOptions & { readonly why?: string | undefined } = {},
): Promise<Receipt[]> {
  const actor = { name: sender.name, why };
  if (options.corrects !== undefined && isOfficer(sender)) requireWhy(actor);
  return office.write(actor, (writing) => send(writing, sender, submissions, options));
}

export function hasSent(office: Office, account: number, report: number): Promise<boolean> {
  return office.read(async ({ db }) => {
    const sent = db.selectFrom("sendings").select("report").where("account", "=", account);
    return (await sent.where("report", "=", asId(report)).executeTakeFirst()) !== undefined;
  });
}
