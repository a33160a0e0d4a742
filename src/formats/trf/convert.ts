import { type ChessEvent, entrantLabel, type Problem, warning } from "../../chess/index.js";
import { right } from "./columns.js";
import { headColumns, NAME_WIDTH, splitPlayerLine } from "./player-line.js";
import { readTrfTournament } from "./read.js";
import { linesOf, ROUND_WIDTH, TrfRecords } from "./records.js";
import { scheduleOf } from "./schedule.js";
import { writeTrf } from "./write.js";

const LONGEST_ID = 11;
/** The dates, which are written again with the year first. */
const REWRITTEN = ["042", "052"];
/** Records that only a file's own players, in its own order, could give. */
const NEVER_ADDED = /^(001|013|172|182|(?!XX)[A-Z]{3})/;

/**
 * A TRF's own text in FIDE's columns, with every record that it has, known to us or not. The records of the version
 * that it lacks are added from its event.
 */
export function convertTrf(text: string, event: ChessEvent, version: 16 | 26): string {
  const lines = linesOf(text);
  const records = new TrfRecords(lines);
  const { totalRounds, initialColour } = readTrfTournament(text, { file: "" }).value;
  const derived = linesOf(writeTrf(event, { version, totalRounds, initialColour })).filter((line) => line !== "");
  const isAdded = (line: string): boolean =>
    REWRITTEN.includes(line.slice(0, 3)) || (!NEVER_ADDED.test(line) && !records.first(line.slice(0, 3)));
  const added = derived.filter(isAdded);
  const replaced = new Set(added.map((line) => line.slice(0, 3)));
  const recordOnLine = new Map(records.all(...records.codes).map((record) => [record.line, record]));
  const kept = lines.flatMap((line, index) => {
    const record = recordOnLine.get(index + 1);
    if (!record) return /^\s*###/.test(line) ? line.trim() : [];
    return replaced.has(record.code) ? [] : inColumns(record.text);
  });
  const firstPlayer = kept.findIndex((line) => line.startsWith("001"));
  const codeOf = (line: string): number => (/^\d/.test(line) ? Number(line.slice(0, 3)) : 999);
  const head = [...kept.slice(0, firstPlayer), ...added].sort((a, b) => codeOf(a) - codeOf(b));
  return [...head, ...kept.slice(firstPlayer)].map((line) => `${line.trimEnd()}\r\n`).join("");
}

function inColumns(text: string): string {
  const player = /^(001|(?!XX|BB)[A-Z]{3}) +\d/.test(text) ? splitPlayerLine(text) : null;
  if (!player) return text;
  const cells = player.cells.map(({ opponent, colour, result }) => {
    const cell = `${right(opponent || "0000", 4)} ${colour || " "} ${result.toUpperCase()}`;
    return (opponent || colour || result ? cell : "").padEnd(ROUND_WIDTH);
  });
  return `${headColumns(text.slice(0, 3), player)} ${right(player.points, 4)} ${right(player.place, 4)}  ${cells.join("")}`;
}

/** What the format has no room for. */
export function lossesInTrf(event: ChessEvent): Problem[] {
  const { entrants, games } = event;
  const scheduled = scheduleOf(event).games;
  const dates = new Map<number, number>();
  for (const { round, date } of scheduled) if (date !== null && !dates.has(round)) dates.set(round, date);
  const isLong = (text: string | null): boolean => (text?.length ?? 0) > LONGEST_ID;
  const ratings = [...games].flatMap(({ white, black, whiteRating, blackRating }) => [
    [entrants[white]!, whiteRating] as const,
    [entrants[black]!, blackRating] as const,
  ]);
  const losses = {
    names: entrants.filter(({ name }) => name.length > NAME_WIDTH),
    ids: entrants.filter(({ id, fideId }) => isLong(id) || isLong(fideId)),
    dates: scheduled.flatMap(({ round, date, white }) =>
      date === null || date === dates.get(round) ? [] : entrants[white]!,
    ),
    ratings: ratings.flatMap(([entrant, rating]) => (rating === null || rating === entrant.rating ? [] : entrant)),
  };
  return Object.entries(losses).flatMap(([what, [first, ...others]]) =>
    first ? warning("trf.no-room", { what, count: others.length + 1, name: entrantLabel(first) }, event) : [],
  );
}
