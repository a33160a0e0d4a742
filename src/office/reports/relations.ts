// Whether a report is a new event, a copy, an instalment or a correction, or whether a person has to say.
import { type Message, type Problem, warning } from "../../chess/index.js";
import type { Comparison, Kinship } from "../../identity/index.js";
import type { Register } from "../register/register.js";
import { compareWith, differencesOf } from "./changes.js";
import type { Neighbour, Neighbourhood } from "./neighbours.js";
import type { StoredReport } from "./stored.js";

/** An event, and how a report stands to it. */
export interface Relative {
  readonly event: Neighbour;
  readonly kinship: Kinship;
  readonly comparison: Comparison;
  readonly differences: readonly Message[];
}

export interface Relation {
  readonly is: "event" | "copy" | "instalment" | "correction";
  /** The event that it is a report of; null for a new one, and while that is in doubt. */
  readonly of: Relative | null;
  /** The events of which a person has to say whether it is theirs. */
  readonly doubts: readonly Relative[];
  /** About other events, where that holds nothing up. */
  readonly remarks?: readonly Problem[];
}

function sharesPool(a: Pick<Neighbour, "pools">, b: Pick<Neighbour, "pools">): boolean {
  return a.pools.some((pool) => b.pools.includes(pool));
}

function relativesOf(report: StoredReport, { events, eventOf, alike }: Neighbourhood): Map<Neighbour, Kinship> {
  const found = new Map<Neighbour, Kinship>();
  for (const { id, kinship } of alike.get(report.id) ?? []) {
    const event = events.get(id) ?? events.get(eventOf.get(id)!);
    // Of two held reports, the later waits for the earlier.
    if (!event || (event.state === "held" && event.id > report.id)) continue;
    if (found.get(event) !== "same" && (kinship !== "fringe" || !found.has(event))) found.set(event, kinship);
  }
  return found;
}

function isCopy(report: StoredReport, { event, kinship, comparison, differences }: Relative): boolean {
  if (kinship !== "same" || comparison.added.length + differences.length > 0) return false;
  // A held report may yet be withdrawn, and an officer's copy for another pool brings the whole event there.
  const isWhole = comparison.missing.length === 0;
  if (!sharesPool(report, event)) return isWhole && report.review.trusted;
  return isWhole || event.state === "accepted";
}

export function relate(report: StoredReport, neighbourhood: Neighbourhood, register: Register): Relation {
  const { replaces, partOf, waived } = report.review;
  const relative = (event: Neighbour, kinship: Kinship): Relative => {
    const comparison = compareWith(event, report, register);
    return {
      event,
      kinship,
      comparison,
      differences: differencesOf(event, report, comparison, register, kinship === "same"),
    };
  };
  const named = neighbourhood.events.get(replaces === null ? partOf! : neighbourhood.eventOf.get(replaces)!);
  const all = waived.includes("duplicate")
    ? []
    : [...relativesOf(report, neighbourhood)].flatMap(([event, kinship]) =>
        event === named ? [] : relative(event, kinship),
      );
  const original = named ? undefined : all.find((other) => isCopy(report, other));
  if (original) return { is: "copy", of: original, doubts: [] };

  const pooled = all.filter(({ event }) => sharesPool(report, event));
  const relatives = pooled.filter(({ kinship }) => kinship !== "fringe");
  const namesakes = relatives.filter(({ kinship, event }) => kinship === "same" && event.state === "accepted");
  const [sure, rival] =
    namesakes.length > 1 ? namesakes.filter(({ comparison }) => comparison.twins.size > 0) : namesakes;
  const of = named ? relative(named, "same") : !rival && sure?.differences.length === 0 ? sure : undefined;
  const remarks = pooled
    .filter(({ kinship }) => kinship === "fringe")
    .map(({ event }) => warning("office.games-in-both", { id: String(event.report), event: event.event.name }));
  if (!of) return { is: "event", of: null, doubts: relatives, remarks };
  // What it brings to its event must not be in another.
  const { added, changed } = of.comparison;
  const isRival = (other: Relative): boolean => {
    const { twins, changed: otherwise } = other.comparison;
    const differing = new Set(other.event.state === "accepted" ? otherwise : changed);
    return (
      other !== of &&
      (added.some((game) => twins.has(game)) || changed.some((game) => twins.has(game) && !differing.has(game)))
    );
  };
  const doubts = [...(of.event.state === "held" ? [of] : []), ...relatives.filter(isRival)];
  return { is: replaces === null ? "instalment" : "correction", of, doubts, remarks };
}
