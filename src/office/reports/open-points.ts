// What holds a report until an officer has settled it.
import { addDays, type Day, type Entrant, entrantLabel, formatDay, type Message, message } from "../../chess/index.js";
import { futureResultIn, instalmentsOf, type Kinship, SLIP_DAYS } from "../../identity/index.js";
import { assessEvent } from "../../rating/index.js";
import type { Session } from "../office.js";
import { type Pool, rulebookOf, settingsOn } from "../pools.js";
import { type PrivateMember, privateMember } from "../register/members.js";
import type { Register } from "../register/register.js";
import { shownGames } from "./events.js";
import type { Doubt } from "./identify.js";
import type { Relative } from "./relations.js";
import type { Reviewed } from "./review.js";
import { eventOfReport, type StoredReport } from "./stored.js";
import { type Check, CLAIMS, type Claim } from "./vocabulary.js";

export interface RankedCandidate {
  readonly member: PrivateMember;
  readonly evidence: readonly Message[];
}

/** Private. */
export type OpenPoint = { readonly message: Message } & (
  | {
      readonly kind: "entrant";
      /** Their index among the event's entrants. */
      readonly entrant: number;
      readonly reported: Entrant;
      readonly cause: Message;
      /** Likeliest first. */
      readonly candidates: readonly RankedCandidate[];
    }
  | { readonly kind: Claim | Exclude<Check, "duplicate"> }
  | {
      readonly kind: "future";
      /** The index of the first game that has the date as its own, if any has. */
      readonly game?: number;
    }
  | {
      readonly kind: "duplicate";
      /** The latest report of the event that it may be of. */
      readonly report: number;
      /** How many games it has that the event has not, and what it says otherwise. */
      readonly added: number;
      readonly differences: readonly Message[];
    }
);

type Draft = Omit<Reviewed, "open">;

function entrantPoint(register: Register, reported: Entrant, entrant: number, doubt: Doubt, today: Day): OpenPoint {
  const { cause } = doubt;
  const candidates = doubt.candidates.map(({ index, evidence }) => ({
    member: privateMember(register.people[index]!, today),
    evidence,
  }));
  const values = { number: String(entrant + 1), name: entrantLabel(reported), cause };
  return { kind: "entrant", entrant, reported, cause, candidates, message: message("open.entrant", values) };
}

function claimPoints({ review: { claims } }: StoredReport): OpenPoint[] {
  const messages: Record<Claim, () => Message> = {
    reported: () => message("open.reported", { date: formatDay(claims.reported!) }),
    type: () => message("open.type", { type: claims.type! }),
    witness: () => message("open.witness", { witness: claims.witness! }),
  };
  return CLAIMS.filter((kind) => claims[kind] != null).map((kind) => ({ kind, message: messages[kind]() }));
}

/** What an accepted event has been let pass with doesn't hold its further reports. */
function rulebookPoints({ office }: Session, { report, event: whole, of }: Draft, pool: Pool): OpenPoint[] {
  const { review } = report;
  if (review.history) return [];
  const [{ event }, known] = [whole, of?.event.state === "accepted" ? of.event.event : undefined];
  const rulebook = rulebookOf(office, pool);
  const { federation, needs = [] } = rulebook;
  const { values } = settingsOn(office, pool, event.end);
  const points: OpenPoint[] = [];
  if (federation && event.federation && event.federation !== federation && event.federation !== known?.federation) {
    points.push({
      kind: "federation",
      message: message("open.federation", { federation: event.federation, ours: federation }),
    });
  }
  // Some regulations let an event's type stand in for its time control, and then have nothing to warn of.
  const isTyped = (): boolean =>
    event.type !== null && assessEvent(rulebook, event, values).warnings.every(({ holds }) => holds);
  if (needs.includes("time-control") && event.timeControl === null && !known && !isTyped()) {
    points.push({ kind: "time-control", message: message("open.time-control") });
  }
  const isUnwitnessed = event.system === "challenge" && (event.witness ?? review.claims.witness) == null;
  if (needs.includes("witness") && !review.trusted && !known && isUnwitnessed) {
    points.push({ kind: "no-witness", message: message("open.no-witness") });
  }
  const holding = instalmentsOf(whole, whole.id, whole.asItGoes)
    .filter(
      (_, part) =>
        !of?.event.parts.some(
          ({ report, reported }) => whole.parts[part]!.report === report && whole.parts[part]!.reported === reported,
        ),
    )
    .flatMap((instalment) => assessEvent(rulebook, instalment.event, values).warnings)
    .find(({ holds }) => holds);
  if (holding) points.push({ kind: "undated", message: message("open.undated") });
  return points;
}

const LIKENESS: Readonly<Record<Kinship, string>> = {
  same: "open.duplicate.same",
  section: "open.duplicate.section",
  overlap: "open.duplicate.overlap",
  slip: "open.duplicate.slip",
  fringe: "open.duplicate.overlap",
  echo: "open.duplicate.slip",
  rematch: "open.duplicate.rematch",
};

function duplicatePoint({ event: { report, state, event }, kinship, comparison, differences }: Relative): OpenPoint {
  const code = state === "held" ? "open.duplicate.held" : LIKENESS[kinship];
  const said = message(code, { id: String(report), event: event.name });
  return { kind: "duplicate", report, added: comparison.added.length, differences, message: said };
}

function futurePoint(report: StoredReport, day: Day): OpenPoint {
  const game = shownGames(eventOfReport(report)).findIndex(({ date, result }) => date === day && result !== "*");
  return { kind: "future", ...(game >= 0 && { game }), message: message("open.future", { date: formatDay(day) }) };
}

export function openPoints(
  session: Session,
  pools: readonly Pool[],
  register: Register,
  draft: Draft,
  doubts: ReadonlyMap<number, Doubt>,
): OpenPoint[] {
  const { report } = draft;
  const { replaces, trusted, waived } = report.review;
  const fed = pools.filter(({ id }) => report.pools.includes(id));
  const checks = new Map(
    fed.flatMap((pool) => rulebookPoints(session, draft, pool)).map((point) => [point.kind, point]),
  );
  if (replaces !== null && !trusted)
    checks.set("correction", { kind: "correction", message: message("open.correction", { id: String(replaces) }) });
  const future = futureResultIn(report.event, session.today);
  const { reported, end } = report.event;
  // A report of the past is dated by its end, which may be years ahead in correspondence.
  if (reported! > addDays(session.today, SLIP_DAYS) && reported !== end)
    checks.set("future", { kind: "future", message: message("open.future-report", { date: formatDay(reported!) }) });
  if (future) checks.set("future", futurePoint(report, future.date));
  for (const kind of waived) checks.delete(kind);
  const entrants = Array.from(doubts, ([entrant, doubt]) =>
    entrantPoint(register, report.event.entrants[entrant]!, entrant, doubt, session.today),
  );
  return [...draft.doubts.map(duplicatePoint), ...checks.values(), ...claimPoints(report), ...entrants];
}
