// What would become of reports, found by taking them in and rolling back, so that the two can't disagree.
import { entrantLabel, groupBy } from "../../chess/index.js";
import type { Actor, Office, Writing } from "../office.js";
import { type AddOptions, add, type Submission } from "./add.js";
import { type ReplaceOptions, replace } from "./correct.js";
import { type PublicEntrant, publicEntrant, registerOf } from "./events.js";
import { forecast, type Uncounted } from "./forecast.js";
import type { Receipt } from "./receipts.js";
import { type Settled, type Settlement, settle } from "./settle.js";
import { loadReport } from "./stored.js";
import { loadEventsAmong } from "./stored-events.js";

export interface Intake extends AddOptions, ReplaceOptions {
  /** The report that the one file corrects. */
  readonly corrects?: number | undefined;
}

export async function receive(
  writing: Writing,
  submissions: readonly Submission[],
  options: Intake,
): Promise<Receipt[]> {
  const { corrects } = options;
  return corrects === undefined
    ? add(writing, submissions, options)
    : [await replace(writing, corrects, submissions[0]!, options)];
}

export interface CheckedReport extends Receipt {
  /** Who the office takes each entrant to be; `reported` is what the report calls them. Empty for a copy. */
  readonly entrants: readonly (Pick<PublicEntrant, "is" | "name"> & { reported: string; id: string | null })[];
  /** Only of a report that would be accepted at once, between players whom the office knows. */
  readonly uncounted: readonly Uncounted[];
}

/** Nobody reads who is who in more reports or of more entrants than this. */
const MOST_NAMED = { reports: 50, entrants: 500 };

async function whoIsWho(writing: Writing, { id, copy }: Receipt): Promise<CheckedReport["entrants"]> {
  if (copy) return [];
  const { event, players } = await loadReport(writing, id);
  const report = { event, players: players.slice(0, MOST_NAMED.entrants) };
  const register = await registerOf(writing, [report]);
  return report.players.map((_, index) => {
    const { is, name, member } = publicEntrant(report, index, register);
    return { reported: entrantLabel(event.entrants[index]!), is, name, id: member?.id ?? null };
  });
}

/** Stores nothing. The reports are rated afterwards, holding up no writer. */
export async function checkReports(
  office: Office,
  actor: Actor,
  submissions: readonly Submission[],
  options: Intake,
): Promise<CheckedReport[]> {
  const { receipts, drafts, named } = await office.rehearse(actor, async (writing) => {
    const receipts = await receive(writing, submissions, options);
    const named: CheckedReport["entrants"][] = [];
    for (const receipt of receipts.slice(0, MOST_NAMED.reports)) named.push(await whoIsWho(writing, receipt));
    const changed = receipts.filter(({ state, copy }) => state === "accepted" && !copy).map(({ eventId }) => eventId);
    return { receipts, named, drafts: await loadEventsAmong(writing, changed) };
  });
  const uncounted = groupBy(await office.read((session) => forecast(session, receipts, drafts)), ({ event }) => event);
  return receipts.map((receipt, index) => ({
    ...receipt,
    entrants: named[index] ?? [],
    uncounted: receipt.copy ? [] : (uncounted.get(receipt.eventId) ?? []),
  }));
}

/** Stores nothing, so it needs no reason. */
export function checkSettlement(office: Office, actor: Actor, id: number, settlement: Settlement): Promise<Settled> {
  return office.rehearse({ ...actor, why: "check" }, (writing) => settle(writing, id, settlement));
}
