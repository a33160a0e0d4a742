import type { Day } from "../chess/index.js";
import { type Appeal, loadAppeals } from "./appeals/cases.js";
import { loadReminders, type Reminder } from "./calendar/reminders.js";
import { loadUnfinishedErasures } from "./erasure/purge.js";
import { type ListSurvey, surveyLists } from "./lists/survey.js";
import type { Office } from "./office.js";
import { loadPools } from "./pools.js";
import { type EventDuty, loadOpenDuties } from "./reports/duties.js";
import { loadHeld } from "./reports/files.js";
import type { Receipt } from "./reports/receipts.js";
import { loadRequests, type OfficeRequest } from "./requests/requests.js";

export interface PoolDesk extends ListSurvey {
  readonly pool: string;
  readonly lastList: Day | null;
}

/** What is waiting and what is due. Private. */
export interface Desk {
  readonly pools: readonly PoolDesk[];
  readonly held: readonly Receipt[];
  /** Open ones, and upheld ones whose correction has not come out. */
  readonly appeals: readonly Appeal[];
  readonly duties: readonly EventDuty[];
  readonly reminders: readonly Reminder[];
  /** The open ones. */
  readonly requests: readonly OfficeRequest[];
  /** The ids of the members whose erasure is not finished. */
  readonly erasures: readonly string[];
}

/** The first call after a write replays each pool's history. */
export function getDesk(office: Office): Promise<Desk> {
  return office.read(async (session) => {
    const pools: PoolDesk[] = [];
    for (const pool of await loadPools(session))
      pools.push({ pool: pool.name, lastList: pool.lastList, ...(await surveyLists(session, pool)) });
    const appeals = (await loadAppeals(session, {})).filter(
      ({ state, correction }) => state === "open" || (state === "upheld" && !correction),
    );
    const [requests, erasures] = [
      await loadRequests(session, { state: "open" }),
      await loadUnfinishedErasures(session),
    ];
    const [duties, reminders] = [await loadOpenDuties(session), await loadReminders(session)];
    return { pools, held: await loadHeld(session), appeals, duties, reminders, requests, erasures };
  });
}
