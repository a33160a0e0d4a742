import { error, Refusal } from "../../chess/index.js";
import type { Account } from "../accounts/accounts.js";
import { isOfficer } from "../accounts/roles.js";
import type { Office, Writing } from "../office.js";
import { asId, insertAll, selectAmong } from "../storage/queries.js";
import { type AddOptions, add, type Submission } from "./add.js";
import { type Receipt, receiptsOf } from "./admit.js";
import { sharesPool } from "./copies.js";
import { type Draft, forecast, type Uncounted } from "./forecast.js";
import { loadEvents, loadReport, loadReports } from "./stored.js";

export type Sender = Pick<Account, "id" | "name" | "role">;

export type SendOptions = Omit<AddOptions, "from">;

/**
 * A correction that changes most of a small event's games is no duplicate by its games, and would be rated beside
 * the original. So an uploader may not reuse an event's name and first day for the same players.
 */
async function refuseUnrecognisedCorrections(writing: Writing, fresh: readonly Receipt[]): Promise<void> {
  for (const { id, open } of fresh) {
    const report = await loadReport(writing, id);
    const { name, start, system } = report.event;
    if (system === "challenge" || open.some(({ kind }) => kind === "duplicate")) continue;
    const members = new Set(report.players.filter(Boolean));
    const earlier = await loadReports(writing, (eb) =>
      eb.and([
        eb("name", "=", name),
        eb("start", "=", start),
        eb("reports.id", "<", fresh[0]!.id),
        eb("state", "in", ["accepted", "held"]),
      ]),
    );
    const original = earlier.find(
      (other) => sharesPool(report, other) && other.players.some((key) => members.has(key)),
    );
    if (original) throw new Refusal(error("account.same-event", { event: name, id: String(original.id) }));
  }
}

export async function send(
  writing: Writing,
  sender: Sender,
  submissions: readonly Submission[],
  options: SendOptions,
): Promise<Receipt[]> {
  const receipts = await add(writing, submissions, { ...options, from: isOfficer(sender) ? "officer" : "uploader" });
  // Sending a copy of another's report doesn't make it one's own.
  const own = receipts.filter(({ copy }) => !copy);
  if (!isOfficer(sender)) await refuseUnrecognisedCorrections(writing, own);
  await insertAll(
    writing.db,
    "sendings",
    own.map(({ id }) => ({ account: sender.id, report: id })),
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
  return office.write({ name: sender.name }, (writing) => send(writing, sender, submissions, options));
}

export interface Rehearsal {
  /** What `sendReports` would answer. */
  readonly receipts: Receipt[];
  /** Only of reports that would be accepted at once, between players whom the office knows. */
  readonly uncounted: Uncounted[];
}

class Rehearsed {
  constructor(
    readonly receipts: Receipt[],
    readonly drafts: Draft[],
  ) {}
}

/** It sends the reports and rolls back, so the two can't disagree. They are rated afterwards, holding up no writer. */
export async function rehearseReports(
  office: Office,
  sender: Sender,
  submissions: readonly Submission[],
  options: SendOptions = {},
): Promise<Rehearsal> {
  const { receipts, drafts } = await office
    .write({ name: sender.name }, async (writing) => {
      const sent = await send(writing, sender, submissions, options);
      const ids = sent.filter(({ state, copy }) => state === "accepted" && !copy).map(({ id }) => id);
      throw new Rehearsed(
        sent,
        await selectAmong(ids, (some) => loadEvents(writing, (eb) => eb("reports.id", "in", some))),
      );
    })
    .catch((cause) => {
      if (cause instanceof Rehearsed) return cause;
      throw cause;
    });
  return { receipts, uncounted: await office.read((session) => forecast(session, receipts, drafts)) };
}

export function hasSent(office: Office, account: number, report: number): Promise<boolean> {
  return office.read(async ({ db }) => {
    const sent = db.selectFrom("sendings").select("report").where("account", "=", account);
    return (await sent.where("report", "=", asId(report)).executeTakeFirst()) !== undefined;
  });
}

/** The lists that a stored report falls on, and what keeps it from counting there. */
export function getDestinations(office: Office, id: number): Promise<Receipt["lists"]> {
  return office.read(async (session) => {
    const [receipt] = await receiptsOf(session, [{ report: await loadReport(session, id), open: [] }]);
    return receipt!.lists;
  });
}
