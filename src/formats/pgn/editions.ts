import { type Day, error, formatDay, groupBy, yearOf } from "../../chess/index.js";
import { readDates } from "../dates.js";
import type { ProblemList } from "../problems.js";
import type { PgnTag } from "./scan.js";
import type { TaggedGame } from "./tagged-games.js";

export interface DatedGame {
  readonly tagged: TaggedGame;
  readonly day: Day | null;
  readonly eventDay: Day | null;
  readonly endDay: Day | null;
  /** For a game whose date stops at the year or the month. */
  readonly year: number | null;
}

/** After so many days without a game, the same name is next year's event. */
const LONGEST_PAUSE = 270;
/** A round 1 so many days after later rounds starts the event anew, as in a weekly blitz. */
const SHORTEST_PAUSE = 5;

export function dateGames(
  taggedGames: readonly TaggedGame[],
  hasGivenDates: boolean,
  problems: ProblemList,
): DatedGame[] {
  const read = readDates(
    taggedGames.flatMap((tagged) => [tagged.date, tagged.eventDate, tagged.endDate].map((tag) => tag?.value ?? "")),
  );
  const refused = new Set<string>();
  const dayOf = (tag: PgnTag | null): Day | null => {
    if (tag === null) return null;
    const reading = read(tag.value);
    if (reading.kind === "day") return reading.day;
    if (reading.kind === "year" || hasGivenDates || !/[1-9]/.test(tag.value) || tag.value.includes("?")) return null;
    if (refused.has(tag.value)) return null;
    refused.add(tag.value);
    const values = { text: tag.value, field: "start" };
    if (reading.kind === "invalid") problems.add(error("report.unreadable-date", values), tag.line);
    else
      problems.add(error("report.ambiguous-date", { ...values, readings: reading.readings.map(formatDay) }), tag.line);
    return null;
  };
  return taggedGames.map((tagged) => {
    const partial = read((tagged.date ?? tagged.eventDate)?.value ?? "");
    const year = partial.kind === "year" ? partial.year : null;
    return { tagged, day: dayOf(tagged.date), eventDay: dayOf(tagged.eventDate), endDay: dayOf(tagged.endDate), year };
  });
}

/** Splits the games of one event name into the times that the event was held. */
export function editionsOf(games: readonly DatedGame[]): DatedGame[][] {
  const byDay = groupBy(games, ({ eventDay, day }) => eventDay ?? day);
  const days = [...byDay.keys()].filter((day) => day !== null).sort((a, b) => a - b);
  const editions: DatedGame[][] = [];
  const byYear = new Map<number | null, DatedGame[]>();
  let seats = new Set<string>();
  let [latest, hasLaterRounds] = [Number.NEGATIVE_INFINITY, false];
  for (const day of days) {
    const batch = byDay.get(day)!;
    const openers = batch
      .filter(({ tagged }) => tagged.round === 1)
      .flatMap(({ tagged }) => [tagged.white.name, tagged.black.name]);
    const restarts = hasLaterRounds && day - latest >= SHORTEST_PAUSE && openers.some((name) => seats.has(name));
    if (restarts || day - latest > LONGEST_PAUSE) {
      editions.push([]);
      [seats, hasLaterRounds] = [new Set(), false];
    }
    for (const name of openers) seats.add(name);
    for (const game of batch) editions.at(-1)!.push(game);
    hasLaterRounds ||= batch.some(({ tagged }) => (tagged.round ?? 0) > 1);
    if (!byYear.has(yearOf(day))) byYear.set(yearOf(day), editions.at(-1)!);
    latest = day;
  }
  // A game with no date joins the edition of its year, or the only one that there is.
  if (editions.length === 1) byYear.set(null, editions[0]!);
  for (const [year, undated] of groupBy(byDay.get(null) ?? [], (game) => game.year)) {
    const edition = byYear.get(year);
    if (edition) for (const game of undated) edition.push(game);
    else editions.push(undated);
  }
  return editions.map((edition) => edition.sort((a, b) => a.tagged.line - b.tagged.line));
}
