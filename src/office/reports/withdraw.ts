import { error, message, type Problem, Refusal, warning } from "../../chess/index.js";
import { withoutReport } from "../../identity/index.js";
import { type Actor, type Office, requireWhy, type Writing } from "../office.js";
import { loadPool, type Pool, type PoolName } from "../pools.js";
import { loadRegister } from "../register/register.js";
import { holding } from "../storage/queries.js";
import { releaseHeld } from "./admit.js";
import { compareWith } from "./changes.js";
import { type Receipt, receiptsOf } from "./receipts.js";
import { eventOfReport, loadReport, loadReportsOf, requireLive, type StoredReport, saveReports } from "./stored.js";
import { loadEvent, type StoredEvent, saveEvents } from "./stored-events.js";

async function withdraw(writing: Writing, report: StoredReport, known: StoredEvent): Promise<Problem[]> {
  const register = await loadRegister(writing);
  const others = (await loadReportsOf(writing, known.id))
    .filter(({ id }) => id !== report.id)
    .map((other) => ({ part: eventOfReport(other).parts.at(-1)!, comparison: compareWith(known, other, register) }));
  const left = others.length === 0 ? null : withoutReport(known, report.id, others);
  await saveReports(writing, [report]);
  await saveEvents(writing, [left ? { ...known, ...left, crosstable: null } : { ...known, state: "withdrawn" }]);
  if (left) return [];
  const decisions = writing.db.selectFrom("decisions").select("id").where("report", "=", known.id);
  const { length: count } = await decisions.where(holding("decisions")).execute();
  return count > 0 ? [warning("office.decisions-lapse", { count })] : [];
}

async function leavePool({ db, seq }: Writing, event: number, pool: Pool): Promise<void> {
  const links = db.updateTable("report_pools").set({ until: seq }).where("report", "=", event);
  await links.where("pool", "=", pool.id).where(holding("report_pools")).execute();
}

/**
 * Takes a report out of the facts, or its whole event out of one of several pools. All of it is kept. A game that
 * another of the event's reports gives too passes to that one.
 */
export async function withdrawReport(
  office: Office,
  actor: Actor,
  id: number,
  poolName?: PoolName,
): Promise<Receipt & { readonly released: readonly Receipt[] }> {
  requireWhy(actor);
  return office.write(actor, async (writing) => {
    const old = await loadReport(writing, id);
    requireLive(old);
    const pool = poolName === undefined ? undefined : await loadPool(writing, poolName);
    if (pool && !old.pools.includes(pool.id))
      throw new Refusal(error("office.not-in-pool", { id: String(id), pool: pool.name }));
    const report: StoredReport = { ...old, state: "withdrawn", pools: pool ? [pool.id] : old.pools };
    const event = await loadEvent(writing, id);
    const staysElsewhere = report.pools.length < old.pools.length;
    if (staysElsewhere) await leavePool(writing, event.id, pool!);
    const remarks = staysElsewhere ? [] : await withdraw(writing, report, event);
    writing.log(message("log.report-withdrawn"), { report: id, pool: pool?.id ?? null });
    const [receipt] = await receiptsOf(writing, [{ report, event, remarks }]);
    return { ...receipt!, released: await releaseHeld(writing) };
  });
}
