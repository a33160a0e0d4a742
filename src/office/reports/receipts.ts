import type { Message, Problem } from "../../chess/index.js";
import type { Part } from "../../identity/index.js";
import { assessEvent, type Reason } from "../../rating/index.js";
import type { Session } from "../office.js";
import { choosePool, loadPools, rulebookOf, settingsOn } from "../pools.js";
import { hasLicences, standingWarnings } from "../register/licences.js";
import { loadRegister } from "../register/register.js";
import { isUnchanged, touchedParts } from "./changes.js";
import type { OpenPoint } from "./open-points.js";
import { type Placement, placer } from "./placement.js";
import type { Relation } from "./relations.js";
import type { Reviewed } from "./review.js";
import type { StoredEvent } from "./stored-events.js";
import type { ReportState } from "./vocabulary.js";

/** What became of a report that was sent or settled. Private. */
export interface Receipt {
  readonly id: number;
  readonly event: string;
  readonly state: ReportState;
  /** True if nothing was added, since the office had all of it already, in the event of report `id`. */
  readonly copy: boolean;
  /** True for a correction that leaves its event as it was. */
  readonly unchanged: boolean;
  /** The key of the event that it is of, or would be of once it is accepted. */
  readonly eventId: number;
  readonly is: Relation["is"];
  /** For an instalment or a correction: how many of its games are new, and what it says otherwise than the office did. */
  readonly added: number;
  readonly differences: readonly Message[];
  readonly open: readonly OpenPoint[];
  /** Of events that it overlaps or joins, and of its players who are no members then, or have no licence. */
  readonly warnings: readonly Problem[];
  /** `excluded` says why the event won't count, where its report alone shows that. */
  readonly lists: readonly (Placement & { readonly excluded: Reason | null })[];
}

export type Admitted = Pick<Reviewed, "report" | "event"> &
  Partial<Pick<Reviewed, "is" | "of" | "open" | "remarks">> & {
    /** The event before an officer's edit. */
    readonly was?: StoredEvent | undefined;
  };

export async function receiptsOf(session: Session, admitted: readonly Admitted[]): Promise<Receipt[]> {
  const { office } = session;
  const pools = await loadPools(session);
  const place = await placer(
    session,
    pools,
    admitted.map(({ event }) => event),
  );
  const [register, licences] = [await loadRegister(session), await hasLicences(session)];
  return admitted.map(({ report, event, is = "event", of, open = [], remarks = [], was }) => {
    const own =
      is === "correction"
        ? touchedParts(of!.event, event)
        : (part: Part): boolean => is === "copy" || part.report === report.id;
    const lists = place({ ...event, pools: (of && is !== "copy" ? of.event : report).pools }, own).map((placement) => {
      const pool = choosePool(pools, placement.pool);
      const { values } = settingsOn(office, pool, placement.list);
      return { ...placement, excluded: assessEvent(rulebookOf(office, pool), event.event, values).excluded };
    });
    const changes = {
      added: of?.comparison.added.length ?? 0,
      differences: is === "correction" ? of!.differences : [],
    };
    const before = is === "correction" ? of!.event : was;
    const { id, state, players, review } = report;
    const people = [...new Set(players.flatMap((key) => (key ? register.person(key) : [])))];
    // The register keeps only the end of the latest licence, which says little of the past.
    const warnings =
      state === "withdrawn" ? [] : standingWarnings(people, event.event, session.today, licences && !review.history);
    return {
      id,
      event: event.event.name,
      state,
      copy: is === "copy",
      unchanged: before !== undefined && isUnchanged(before, event),
      eventId: event.id,
      is,
      ...changes,
      open,
      warnings: [...remarks, ...warnings],
      lists,
    };
  });
}
