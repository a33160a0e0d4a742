// What one report would do to one event.
import { type ChessEvent, groupBy, type Message, message } from "../../chess/index.js";
import {
  asReported,
  type Comparison,
  type Correction,
  compareReport,
  describeDetail,
  describeGame,
  describeGames,
  describeRatings,
  differingDetails,
  droppedBy,
  entrantKey,
  gamesWithParts,
  type Part,
  ratingsIn,
  shortened,
  withCorrection,
  withInstalment,
} from "../../identity/index.js";
import type { Register } from "../register/register.js";
import { headingOf } from "./crosstables.js";
import type { StoredReport } from "./stored.js";
import { matchedEvent, type StoredEvent } from "./stored-events.js";

type Played = Pick<StoredEvent, "event" | "players">;

/** For each entrant, who the event's one entrant is whom the report describes alike; null if there is no such. */
export function knownAs({ event }: Played, known: Played): (number | null)[] {
  const earlier = groupBy(known.event.entrants.keys(), (entrant) => entrantKey(known.event.entrants[entrant]!));
  const keys = event.entrants.map(entrantKey);
  const alike = groupBy(keys, (key) => key);
  return keys.map((key) => {
    const found = earlier.get(key);
    return found?.length === 1 && alike.get(key)!.length === 1 ? known.players[found[0]!]! : null;
  });
}

/** An entrant who is still open is compared as whoever the event has under the same description. */
export function compareWith(known: StoredEvent, report: Played, register: Register): Comparison {
  const alike = knownAs(report, known);
  const players = report.players.map((key, entrant) => key ?? alike[entrant]!);
  return compareReport({ ...known, ...matchedEvent(known, register) }, matchedEvent({ ...report, players }, register));
}

export function correctionOf(
  { replaces, recognised, undated }: StoredReport["review"],
  known: StoredEvent,
): Correction {
  return { replaces: recognised ? null : replaces, redates: !undated, grows: known.asItGoes !== null };
}

/** Members go by their names in the register, since a report may give only their ids. */
function named({ event, players }: Played, register: Register): ChessEvent {
  const entrants = event.entrants.map((entrant, index) => {
    const key = players[index];
    return key ? { ...entrant, name: register.person(key).name } : entrant;
  });
  return { ...event, entrants };
}

/**
 * What the report says otherwise than the office has it. Its new games are not among that, and nor is the later end
 * of one that `isSure` to be of this event.
 */
export function differencesOf(
  stored: StoredEvent,
  report: StoredReport,
  comparison: Comparison,
  register: Register,
  isSure: boolean,
): Message[] {
  const { review } = report;
  const [known, sent] = [
    { ...stored, event: named(stored, register) },
    { ...named(report, register), ...review.claims },
  ];
  const isCorrection = review.replaces !== null;
  const dropped = droppedBy(known, comparison, correctionOf(review, known));
  const isWhole = comparison.missing.length === dropped.length;
  const details = differingDetails(
    known.event,
    sent,
    isCorrection || (isWhole && (!isSure || comparison.added.length === 0)),
    // An earlier instalment's last day is not its event's.
  ).filter(
    (detail) => detail !== "end" || isWhole || changedBy(stored, report, comparison).event.end !== known.event.end,
  );
  return shortened([
    ...details.map((detail) => describeDetail(known.event, sent, detail)),
    ...describeGames(known.event, sent, comparison),
    ...dropped.map((index) =>
      message("identity.differs.dropped", { game: describeGame(known.event, known.event.games.at(index)) }),
    ),
    ...(comparison.added.length === 0 ? describeRatings(known, sent, comparison) : []),
  ]);
}

export function differingGames(known: Played, other: Played, comparison: Comparison, register: Register): Message[] {
  return shortened(describeGames(named(known, register), named(other, register), comparison));
}

/** Whether the report takes the place of the one that it corrects, and doesn't stand beside it. */
export function supersedes({ review }: StoredReport, { missing, omitted }: Comparison): boolean {
  return review.replaces !== null && (!review.recognised || missing.length === omitted.length);
}

/** The event with the report in it. */
export function changedBy<Known extends StoredEvent>(
  known: Known,
  report: StoredReport,
  comparison: Comparison,
): Known {
  const { id, event, players, review } = report;
  const given = asReported(event, players, supersedes(report, comparison) ? review.replaces! : id);
  const changed =
    review.replaces === null
      ? withInstalment(known, given, comparison)
      : withCorrection(known, given, comparison, correctionOf(review, known));
  const asItGoes = known.asItGoes ?? (review.marked ? review.received : null);
  return changed === known ? known : { ...known, ...changed, asItGoes, crosstable: null };
}

/** For each part, a text that is another whenever its dates or its games are. */
function marksOfParts(whole: StoredEvent): string[] {
  const { event, players } = whole;
  const who = (entrant: number): number | string => players[entrant] || event.entrants[entrant]!.name;
  const byPart = groupBy(gamesWithParts(whole), ({ part }) => part);
  return whole.parts.map((part) => {
    const games = byPart
      .get(part)
      ?.map((game) =>
        [who(game.white), who(game.black), game.result, game.date, game.round, ratingsIn(event, game)].join(),
      );
    return JSON.stringify([part.reported, part.end, games?.sort()]);
  });
}

export function isUnchanged(before: StoredEvent, after: StoredEvent): boolean {
  const [old, fresh] = [before, after].map((whole) =>
    JSON.stringify([headingOf(whole.event), whole.asItGoes, whole.players, whole.event.byes, marksOfParts(whole)]),
  );
  return old === fresh;
}

/** Tells the parts in which a correction has changed something. If that is none, it is all of them. */
export function touchedParts(before: StoredEvent, after: StoredEvent): (part: Part) => boolean {
  const [old, fresh] = [marksOfParts(before), marksOfParts(after)];
  const untouched = new Set(after.parts.filter((_, index) => old.includes(fresh[index]!)));
  const isAll =
    untouched.size === after.parts.length ||
    before.event.start !== after.event.start ||
    differingDetails(before.event, after.event, false).length > 0;
  return (part) => isAll || !untouched.has(part);
}

/** Whether under half of what a report gave can be found in the file that is to replace it. */
export function isAnotherEvent(known: StoredEvent, { event, review }: StoredReport, comparison: Comparison): boolean {
  const { twins, samePlayers, sameResults } = comparison;
  const dropped = droppedBy(known, comparison, correctionOf(review, known)).length;
  const [sameName, sameStart] = [event.name === known.event.name, event.start === known.event.start];
  const found = sameName && sameStart ? twins.size : sameResults;
  // One game is too little to tell by.
  if (twins.size + dropped === 1 && (sameName || sameStart) && samePlayers === 1) return false;
  return 2 * found < twins.size + dropped;
}
