import { error, message, note, type Problem, Refusal, warning } from "../../chess/index.js";
import { withInstalment } from "../../identity/index.js";
import type { Writing } from "../office.js";
import { loadRegister } from "../register/register.js";
import { repoint } from "./admit.js";
import { compareWith, differingGames } from "./changes.js";
import { loadReports, type StoredReport, saveReports } from "./stored.js";
import { loadEvent, saveEvents } from "./stored-events.js";

/**
 * Makes one event of two that were taken for separate. The second's games stay in their instalments, but for those
 * that the first has too, and its record is withdrawn. Says what that does to the games that both have.
 */
export async function uniteEvents(writing: Writing, kept: StoredReport, other: StoredReport): Promise<Problem[]> {
  if (kept.eventId === other.eventId) return [];
  if (kept.state !== "accepted" || other.state !== "accepted" || kept.pools.join() !== other.pools.join())
    throw new Refusal(error("office.cannot-unite", { id: String(other.id), other: String(kept.id) }));
  const [first, second] = [await loadEvent(writing, kept.id), await loadEvent(writing, other.id)];
  const register = await loadRegister(writing);
  const comparison = compareWith(first, second, register);
  const united = withInstalment(first, second, comparison);
  const reports = await loadReports(writing, (eb) => eb("event", "=", second.id));
  await saveReports(
    writing,
    reports.map((report) => ({ ...report, eventId: first.id })),
  );
  await saveEvents(writing, [
    { ...first, ...united, crosstable: null, asItGoes: first.asItGoes ?? second.asItGoes },
    { ...second, state: "withdrawn" },
  ]);
  await repoint(writing, second.id, first.id);
  writing.log(message("log.report-joined", { id: String(first.id) }), { report: other.id });
  const differences = differingGames(first, second, comparison, register);
  return [
    note("office.joined", { id: String(first.id), event: first.event.name, count: comparison.twins.size }),
    ...differences.map((difference) => warning("office.not-taken", { difference })),
  ];
}
