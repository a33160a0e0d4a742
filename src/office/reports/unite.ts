import { createEvent, error, message, note, type Problem, Refusal, warning } from "../../chess/index.js";
import { withInstalment } from "../../identity/index.js";
import type { Writing } from "../office.js";
import { loadRegister } from "../register/register.js";
import { repoint } from "./admit.js";
import { compareWith, differingGames } from "./changes.js";
import { loadReports, type StoredReport, saveReports } from "./stored.js";
import { loadEvent, saveEvents } from "./stored-events.js";

/**
 * Makes one event of two that were taken for separate, under the first's key and name. A game that both have stays as
 * and where the one that was reported earlier has it. Says what becomes of those games.
 */
export async function uniteEvents(writing: Writing, kept: StoredReport, other: StoredReport): Promise<Problem[]> {
  if (kept.eventId === other.eventId) return [];
  if (kept.state !== "accepted" || other.state !== "accepted" || kept.pools.join() !== other.pools.join())
    throw new Refusal(error("office.cannot-unite", { id: String(other.id), other: String(kept.id) }));
  const [first, second] = [await loadEvent(writing, kept.id), await loadEvent(writing, other.id)];
  const register = await loadRegister(writing);
  const [older, newer] = second.parts[0]!.reported! < first.parts[0]!.reported! ? [second, first] : [first, second];
  const comparison = compareWith(older, newer, register);
  const { event, players, parts } = withInstalment(older, newer, comparison);
  const united = { event: createEvent({ ...event, name: first.event.name }), players, parts };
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
  const differences = differingGames(older, newer, comparison, register);
  return [
    note("office.joined", { id: String(first.id), event: first.event.name, count: comparison.twins.size }),
    ...differences.map((difference) => warning("office.not-taken", { difference })),
  ];
}
