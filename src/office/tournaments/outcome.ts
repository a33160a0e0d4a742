import { type Day, formatDay, type Message, message } from "../../chess/index.js";
import { reasonMessage } from "../../rating/index.js";
import { loadEditions } from "../lists/editions.js";
import { lastCarriedPast } from "../lists/notices.js";
import type { Session } from "../office.js";
import { calendarOf, type Pool } from "../pools.js";
import { receiptsOf } from "../reports/receipts.js";
import { loadReport } from "../reports/stored.js";
import { loadEvent } from "../reports/stored-events.js";
import type { StoredTournament } from "./stored.js";

/** What became of a finished event's report. Public. */
export interface Outcome {
  readonly report: number;
  /** `due` waits for its list's turn, and `delayed` for an officer. */
  readonly state: "rated" | "due" | "delayed" | "uncounted";
  readonly list: Day | null;
  /** Whether the rulebook rates each event as it ends. */
  readonly byEvent: boolean;
  readonly says: Message;
}

/** Worked out anew each time, since officers go on settling, publishing and revising. */
export async function loadOutcome(session: Session, pool: Pool, stored: StoredTournament): Promise<Outcome | null> {
  if (stored.report === null) return null;
  const report = await loadReport(session, stored.report);
  const [receipt] = await receiptsOf(session, [{ report, event: await loadEvent(session, report.id) }]);
  const placement = receipt!.lists.findLast((each) => each.pool === pool.name);
  const byEvent = calendarOf(session.office, pool).after === null;
  const outcome = (state: Outcome["state"], says: Message): Outcome => {
    return { report: report.id, state, list: placement?.list ?? null, byEvent, says };
  };
  if (!placement || report.state === "withdrawn") return outcome("uncounted", message("running.outcome.withdrawn"));
  if (placement.standing === "before-opening") return outcome("uncounted", message("running.outcome.before-opening"));
  const { delay, filed } = stored;
  const waitsFor = delay?.code === "running.delay.held" ? Number(delay.values!.id) : null;
  if (waitsFor !== null && (await loadReport(session, waitsFor)).state === "held") return outcome("delayed", delay!);
  if (placement.excluded)
    return outcome("uncounted", message("running.outcome.excluded", { reason: reasonMessage(placement.excluded) }));

  const list = formatDay(placement.list);
  const edition = (await loadEditions(session, pool.id, placement.list)).at(-1);
  if (edition && (delay === null || edition.seq > filed!)) {
    return outcome("rated", message("running.outcome.rated", { list, edition: edition.number }));
  }
  if (((await lastCarriedPast(session, pool.id, placement.list)) ?? 0) > filed!)
    return outcome("rated", message("web.event.carried", { date: list }));
  if (delay !== null && waitsFor === null) return outcome("delayed", delay);
  return edition
    ? outcome("delayed", message("running.delay.published"))
    : outcome("due", message("running.outcome.due", { list }));
}
