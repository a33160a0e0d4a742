import {
  type Birth,
  createEntrant,
  type Entrant,
  error,
  formatDay,
  HIGHEST_RATING,
  warning,
  yearOf,
} from "../../chess/index.js";
import { type DateReading, readDates } from "../dates.js";
import { MOST_TRF_ROUNDS } from "../limits.js";
import type { ProblemList } from "../problems.js";
import { idOf, sexOf } from "../report-fields.js";
import { type PlayerLine, splitPlayerLine, strayTextOf } from "./player-line.js";
import type { TrfRecord, TrfRecords } from "./records.js";
import { readTeams } from "./team-records.js";

export interface TrfPlayer extends PlayerLine {
  readonly line: number;
}

export interface Roster {
  /** In the order of their starting ranks. */
  readonly players: ReadonlyMap<number, TrfPlayer>;
  /** The starting ranks of lines that are already refused, which need no second message from each opponent. */
  readonly refused: ReadonlySet<number>;
}

export function readRoster(records: TrfRecords, problems: ProblemList): Roster {
  const players = new Map<number, TrfPlayer>();
  const refused = new Set<number>();
  for (const record of records.all("001")) {
    if (problems.isFull) break;
    const player = readPlayer(record, record.line === records.openLine, problems);
    const first = player && players.get(player.rank);
    if (!player) refused.add(Number.parseInt(record.value, 10));
    else if (first) problems.add(error("trf.rank-twice", { rank: player.rank, other: first.line }), record.line);
    else players.set(player.rank, player);
  }
  const unaligned = [...players.values()].find(({ inColumns }) => !inColumns);
  if (unaligned) problems.add(warning("trf.columns-lost"), unaligned.line);
  return { players: new Map([...players].sort(([a], [b]) => a - b)), refused };
}

function readPlayer({ text, line }: TrfRecord, isOpen: boolean, problems: ProblemList): TrfPlayer | null {
  const player = splitPlayerLine(text);
  if (player === null || player.rank === 0 || (player.name === "" && idOf(player.id) === null)) {
    const stray = strayTextOf(text);
    if (stray) problems.add(error("trf.unreadable-round", stray), line);
    else problems.add(isOpen ? error("trf.cut-in-line") : error("trf.unreadable-player"), line);
    return null;
  }
  if (player.cells.length > MOST_TRF_ROUNDS) {
    problems.add(error("trf.too-many-rounds", { limit: MOST_TRF_ROUNDS }), line);
    return null;
  }
  return { ...player, line };
}

/** The entrants that these players are, with what the file's other records say of them. */
export function entrantsOf(players: readonly TrfPlayer[], records: TrfRecords, problems: ProblemList): Entrant[] {
  const nationals = nationalLines(records, problems);
  const teams = new Map(
    readTeams(records.all("013", "310")).flatMap(({ name, players }) => players.map((rank) => [rank, name])),
  );
  const readBirth = readDates([...players, ...nationals.values()].map(({ born }) => born));
  return players.map((player) => {
    const national = nationals.get(player.rank);
    const withBirth = /[1-9]/.test(player.born) ? player : (national ?? player);
    return createEntrant({
      name: player.name,
      id: idOf(national?.id ?? ""),
      fideId: idOf(player.id),
      rating: ratingOf(player, problems),
      nationalRating: national ? ratingOf(national, problems) : null,
      sex: sexOf(player.sex) ?? sexOf(national?.sex ?? ""),
      born: birthOf(withBirth, readBirth(withBirth.born), problems),
      federation: player.federation.toUpperCase() || null,
      title: titleOf(player.title),
      team: teams.get(player.rank) ?? null,
      line: player.line,
    });
  });
}

/** Each with the rating that the event goes by, where record 172 says that it is the national one. */
export function withRatingsUsed(entrants: readonly Entrant[], records: TrfRecords): readonly Entrant[] {
  const method = /\b(NRO|NIDOF)\b/i.exec(records.first("172")?.value ?? "")?.[0].toUpperCase();
  if (!method) return entrants;
  return entrants.map((entrant) => ({
    ...entrant,
    rating: entrant.nationalRating ?? (method === "NRO" ? null : entrant.rating),
  }));
}

function ratingOf({ rating, name, line }: TrfPlayer, problems: ProblemList): number | null {
  if (/^([-?*0]*|unr\.?|nr)$/i.test(rating)) return null;
  if (/^\d+$/.test(rating) && Number(rating) <= HIGHEST_RATING) return Number(rating);
  problems.add(error("report.bad-rating", { name, rating, highest: HIGHEST_RATING }), line);
  return null;
}

function birthOf({ born, name, line }: TrfPlayer, reading: DateReading, problems: ProblemList): Birth | null {
  if (reading.kind === "day") return formatDay(reading.day);
  if (reading.kind === "year") return String(reading.year);
  const [year, otherYear] = new Set(reading.kind === "ambiguous" ? reading.readings.map(yearOf) : []);
  if (year !== undefined && otherYear === undefined) return String(year);
  if (/[1-9]/.test(born)) problems.add(warning("trf.unreadable-birth", { name, born }), line);
  return null;
}

/** Files from before 2016 write a title as one letter. */
const OLD_TITLES: Readonly<Record<string, string>> = { G: "GM", M: "IM", I: "IM", F: "FM", C: "CM" };

function titleOf(text: string): string | null {
  const title = text.toUpperCase();
  return title.replace(/(?<=^W?)[GMIFC]$/, (letter) => OLD_TITLES[letter]!) || null;
}

/** A file may carry several federations' records: those of the one that ranks it, or hosts it, are taken. */
function nationalLines(records: TrfRecords, problems: ProblemList): Map<number, TrfPlayer> {
  const isNational = ({ code, value }: TrfRecord): boolean => /^(?!XX|BB)[A-Z]/.test(code) && /^\d+( |$)/.test(value);
  const codes = records.codes.filter((code) => records.all(code).some(isNational));
  const named = records.all("172", "032").map(({ value }) => value.slice(0, 3).toUpperCase());
  const chosen = named.find((code) => codes.includes(code)) ?? codes[0];
  const lines = new Map<number, TrfPlayer>();
  for (const { text, line } of chosen ? records.all(chosen).filter(isNational) : []) {
    const national = splitPlayerLine(text);
    if (national) lines.set(national.rank, { ...national, line });
    else problems.add(error("trf.unreadable-national"), line);
  }
  return lines;
}
