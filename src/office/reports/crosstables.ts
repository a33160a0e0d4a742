// The entrants, games and byes of a report or an event. One is never changed, so several rows can share it.
import { endianness } from "node:os";
import { type ChessEvent, createEvent, type Entrant, Games } from "../../chess/index.js";
import type { Writing } from "../office.js";
import { insertAll, sparseJson } from "../storage/queries.js";
import type { Tables } from "../storage/tables.js";

export function encodeEntrants(entrants: readonly Entrant[]): string {
  const rows = entrants.map(
    ({ name, id, line, rating, fideId, born, sex, federation, title, team, nationalRating }) => {
      const cells = [name, id, line, rating, fideId, born, sex, federation, title, team, nationalRating];
      return cells.slice(0, cells.findLastIndex((cell) => cell !== null) + 1);
    },
  );
  return JSON.stringify(rows);
}

export function decodeEntrants(json: string): Entrant[] {
  return (JSON.parse(json) as never[][]).map((cells) => ({
    name: cells[0] ?? "",
    id: cells[1] ?? null,
    fideId: cells[4] ?? null,
    rating: cells[3] ?? null,
    nationalRating: cells[10] ?? null,
    sex: cells[6] ?? null,
    born: cells[5] ?? null,
    federation: cells[7] ?? null,
    title: cells[8] ?? null,
    team: cells[9] ?? null,
    line: cells[2] ?? null,
  }));
}

/** The bytes in a buffer of their own, and turned between this machine's byte order and little-endian. */
function littleEndian({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer {
  if (endianness() === "LE" && byteLength === buffer.byteLength) return Buffer.from(buffer);
  const copy = Buffer.from(buffer.slice(byteOffset, byteOffset + byteLength));
  return endianness() === "LE" ? copy : copy.swap32();
}

type Heading = Pick<Tables["events"], "name" | "start" | "end" | "details">;

/** The columns that reports and events both have. */
export function headingOf(event: ChessEvent): Heading {
  const { name, start, end, entrants: _entrants, games: _games, byes: _byes, ...details } = event;
  return { name, start, end, details: sparseJson(details) };
}

const NO_PLAY = { entrants: [], games: Games.of([]) };

/** With no crosstable it has no entrants and no games. */
export function eventOfRow(
  { name, start, end, details }: Heading,
  table?: Omit<Tables["crosstables"], "id">,
): ChessEvent {
  const play = table && {
    games: new Games(new Int32Array(littleEndian(table.games).buffer)),
    entrants: decodeEntrants(table.entrants),
    byes: JSON.parse(table.byes),
  };
  return createEvent(Object.assign(JSON.parse(details), { name, start, end }, play ?? NO_PLAY));
}

export function saveCrosstables(
  { db }: Writing,
  owners: readonly { readonly crosstable: number; readonly event: ChessEvent }[],
): Promise<void> {
  const rows = owners.map(({ crosstable, event: { entrants, byes, games } }) => ({
    id: crosstable,
    entrants: encodeEntrants(entrants),
    byes: JSON.stringify(byes),
    games: littleEndian(games.toCells()),
  }));
  return insertAll(db, "crosstables", rows);
}
