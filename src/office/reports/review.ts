import type { Session } from "../office.js";
import { loadPools } from "../pools.js";
import { changedBy, knownAs } from "./changes.js";
import { type Identified, Identifier } from "./identify.js";
import { loadNeighbourhood } from "./neighbours.js";
import { type OpenPoint, openPoints } from "./open-points.js";
import { type Relation, type Relative, relate } from "./relations.js";
import { eventOfReport, type StoredReport } from "./stored.js";
import { GUEST, type StoredEvent } from "./stored-events.js";

export interface Reviewed extends Relation {
  /** With every entrant filled in who can be. */
  readonly report: StoredReport;
  readonly open: readonly OpenPoint[];
  /** Its event as it is with the report in it. */
  readonly event: StoredEvent;
}

/** A stranger who is a guest in the event is one in all its reports, and a game that is given again tells who played it. */
function withKnownEntrants(report: StoredReport, { doubts }: Identified, { event, comparison }: Relative): Identified {
  const known = knownAs(report, event);
  const repeating = new Set(
    [...comparison.twins.keys()].flatMap((game) => [report.event.games.white(game), report.event.games.black(game)]),
  );
  const players = report.players.map((key, entrant) => {
    const isStranger = known[entrant] === GUEST && doubts.get(entrant)?.candidates.length === 0;
    return key ?? (isStranger || repeating.has(entrant) ? known[entrant]! : null);
  });
  return { players, doubts: new Map([...doubts].filter(([entrant]) => players[entrant] === null)) };
}

/** Of past reports that were loaded for one day, the fullest comes first, as in `rate`. */
function inOrderOfArrival(a: StoredReport, b: StoredReport): number {
  const fullness = ({ event, review }: StoredReport): number => (review.history ? event.games.length : 0);
  return a.event.reported! - b.event.reported! || fullness(b) - fullness(a) || a.id - b.id;
}

/**
 * Matches the reports' open entrants, finds their events, and says what still holds each report. They are taken in
 * the order of their dates of reporting, each as if those before it had been admitted.
 */
export async function reviewReports(session: Session, reports: readonly StoredReport[]): Promise<Reviewed[]> {
  if (reports.length === 0) return [];
  const identifier = await Identifier.load(session);
  const pools = await loadPools(session);
  const identified = new Map(reports.map((report) => [report.id, identifier.identify(report)]));
  const filled = reports.map((report) => ({ ...report, players: identified.get(report.id)!.players }));
  const neighbourhood = await loadNeighbourhood(session, identifier, filled);

  return filled.sort(inOrderOfArrival).map((sent): Reviewed => {
    // What it was to correct may have been withdrawn.
    const { review } = sent;
    const draft = neighbourhood.eventOf.has(review.replaces!)
      ? sent
      : { ...sent, review: { ...review, replaces: null } };
    const relation = relate(draft, neighbourhood, identifier.register);
    const { is, of } = relation;
    const own = identified.get(draft.id)!;
    const { players, doubts } = of ? withKnownEntrants(draft, own, of) : own;
    const report = { ...draft, players };
    const event = of ? (is === "copy" ? of.event : changedBy(of.event, report, of.comparison)) : eventOfReport(report);
    const open =
      is === "copy" ? [] : openPoints(session, pools, identifier.register, { ...relation, report, event }, doubts);
    if (of && open.length === 0) {
      neighbourhood.events.set(event.id, { ...of.event, ...event });
      neighbourhood.eventOf.set(report.id, event.id);
    } else {
      const state = open.length === 0 ? "accepted" : "held";
      neighbourhood.events.set(report.id, { ...eventOfReport(report), state, pools: report.pools, report: report.id });
      neighbourhood.eventOf.set(report.id, report.id);
    }
    return { ...relation, report, open, event };
  });
}
