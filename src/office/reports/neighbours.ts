// The events of the office that some reports may be of.
import { addDays, appendTo, earlier, later } from "../../chess/index.js";
import { findAlikeEvents, haveAPlayerInCommon, type Kinship, SLIP_DAYS, titleOf } from "../../identity/index.js";
import type { Session } from "../office.js";
import { holding, selectAmong } from "../storage/queries.js";
import type { Identifier } from "./identify.js";
import type { StoredReport } from "./stored.js";
import {
  type EventFilter,
  involving,
  loadEvents,
  loadEventsAmong,
  matchedEvent,
  poolsOfEvents,
  type StoredEvent,
} from "./stored-events.js";

export interface Neighbour extends StoredEvent {
  readonly pools: readonly number[];
  /** Its latest report that is held or accepted. */
  readonly report: number;
}

export interface Neighbourhood {
  readonly events: Map<number, Neighbour>;
  /** The event of each of the events' reports. */
  readonly eventOf: Map<number, number>;
  /** For each of the reports, by id, those of the events and of the other reports that are like it. */
  readonly alike: ReadonlyMap<number, readonly { readonly id: number; readonly kinship: Kinship }[]>;
}

/** With more members than this in the reports, it is quicker to read a year's events than to pick among them. */
const MOST_MEMBERS_LOOKED_UP = 500;

function near({ register }: Identifier, reports: readonly StoredReport[]): EventFilter {
  const start = reports.map(({ event }) => event.start).reduce(earlier);
  const end = reports.map(({ event }) => event.end).reduce(later);
  const people = new Set(
    reports.flatMap(({ players }) => players.flatMap((key) => (key ? register.person(key).key : []))),
  );
  const keys = [...people].flatMap((key) => [key, ...register.mergedInto(key).map((record) => record.key)]);
  return (eb) => {
    const within = (days: number) =>
      eb.and([eb("end", ">=", addDays(start, -days)), eb("start", "<=", addDays(end, days))]);
    if (keys.length === 0) return within(0);
    return eb.and([
      within(SLIP_DAYS),
      ...(keys.length > MOST_MEMBERS_LOOKED_UP ? [] : [eb.or([within(0), involving(keys)(eb)])]),
    ]);
  };
}

export async function loadNeighbourhood(
  session: Session,
  identifier: Identifier,
  reports: readonly StoredReport[],
): Promise<Neighbourhood> {
  const live = session.db
    .selectFrom("reports")
    .select(["id", "event", "upload", "name", "start"])
    .where(holding("reports"))
    .where("state", "in", ["accepted", "held"]);
  const named = await selectAmong(
    reports.flatMap(({ review }) => review.replaces ?? []),
    (ids) => live.where("id", "in", ids).execute(),
  );
  const isNear = near(identifier, reports);
  const found = [
    ...(await loadEvents(session, (eb) => eb.and([eb("state", "in", ["accepted", "held"]), isNear(eb)]))),
    ...(await loadEventsAmong(session, [
      ...named.map(({ event }) => event),
      ...reports.flatMap(({ review }) => review.partOf ?? []),
    ])),
  ];
  const own = new Set(reports.map(({ id }) => id));
  const stored = [...new Map(found.map((event) => [event.id, event])).values()].filter(
    ({ id, state }) => !own.has(id) && state !== "withdrawn",
  );
  const ids = stored.map(({ id }) => id);
  const sent = await selectAmong(ids, (some) => live.where("event", "in", some).orderBy("id").execute());
  const latest = new Map(sent.map((report) => [report.event, report]));
  const poolsOf = await poolsOfEvents(session, ids);

  const all = [...stored, ...reports];
  // Whoever was a guest or open when one report came may be in the register by the time of the other.
  const matched = all.map(({ event, players: settled }) => {
    const { players } = identifier.identify({ event, players: settled.map((key) => key || null) });
    return matchedEvent({ event, players }, identifier.register);
  });
  const files = [...stored.map(({ id }) => latest.get(id)?.upload), ...reports.map(({ upload }) => upload)];
  const alike = new Map<number, { id: number; kinship: Kinship }[]>();
  for (const { first, second, kinship } of findAlikeEvents(matched, files)) {
    appendTo(alike, all[first]!.id, { id: all[second]!.id, kinship });
    appendTo(alike, all[second]!.id, { id: all[first]!.id, kinship });
  }

  // An event is also known by the names under which it was reported.
  const positions = new Map(all.map(({ id }, position) => [id, position]));
  const otherTitles = new Map<string, number[]>();
  for (const report of sent) {
    const position = positions.get(report.event)!;
    if (titleOf(report) !== titleOf(all[position]!.event)) appendTo(otherTitles, titleOf(report), position);
  }
  for (const { id, event } of otherTitles.size > 0 ? reports : []) {
    for (const position of otherTitles.get(titleOf(event)) ?? []) {
      if (haveAPlayerInCommon(matched[position]!, matched[positions.get(id)!]!))
        appendTo(alike, id, { id: all[position]!.id, kinship: "same" });
    }
  }
  return {
    events: new Map(
      stored.map((event) => [
        event.id,
        { ...event, pools: poolsOf(event.id), report: latest.get(event.id)?.id ?? event.id },
      ]),
    ),
    eventOf: new Map(sent.map(({ id, event }) => [id, event])),
    alike,
  };
}
