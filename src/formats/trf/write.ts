import {
  type ByeKind,
  type ChessEvent,
  type Day,
  type Entrant,
  error,
  formatDay,
  type Game,
  isPlayed,
  Refusal,
  type Result,
  reversed,
  type System,
  whiteHalfPoints,
} from "../../chess/index.js";
import { MOST_TRF_PLAYERS, MOST_TRF_ROUNDS } from "../limits.js";
import { tidy } from "../report-fields.js";
import { formatTimeControl } from "../time-control.js";
import { type Colour, USUAL_SCORING } from "./pairing-records.js";
import { NAME_WIDTH } from "./player-line.js";
import { pointsFor } from "./points.js";
import { FIRST_ROUND_COLUMN, ROUND_WIDTH } from "./records.js";
import { type Schedule, scheduleOf } from "./schedule.js";

export interface WriteTrfOptions {
  readonly version: 16 | 26;
  readonly totalRounds?: number | null;
  readonly initialColour?: Colour | null;
  /** By entrant. Without them, players are ranked by points. */
  readonly finalRanks?: readonly number[];
  /** FIDE's codes, which only TRF26 has a record for. */
  readonly tieBreaks?: readonly string[];
}

/** By the player's half points. */
const RATED_CODES = "0=1";
const UNRATED_CODES = "LDW";
const BYE_LETTERS: Readonly<Record<ByeKind, string>> = { pairing: "U", full: "F", half: "H", zero: "Z" };

const SYSTEM_NAMES: Readonly<Record<System, string>> = {
  swiss: "Swiss System",
  "round-robin": "Round Robin",
  scheveningen: "Scheveningen",
  match: "Match",
  knockout: "Knockout",
  groups: "Groups",
  challenge: "Challenge",
};

/** Stands for the federation in national records, if the event names none. */
const NO_FEDERATION = "NAT";
const TEAM_NAME_WIDTH = 32;

/** The entrants' order is their starting rank. Throws a Refusal for an event too large for the format. */
export function writeTrf(event: ChessEvent, options: WriteTrfOptions): string {
  const schedule = scheduleOf(event);
  const lastRound = [...schedule.games, ...schedule.byes].reduce((last, { round }) => Math.max(last, round), 0);
  if (event.entrants.length > MOST_TRF_PLAYERS || lastRound > MOST_TRF_ROUNDS) {
    const limits = { players: MOST_TRF_PLAYERS, rounds: MOST_TRF_ROUNDS };
    throw new Refusal(error("trf.too-large-to-write", { event: event.name, ...limits }));
  }
  const teams = teamLines(event.entrants);
  const nationals = options.version === 26 ? nationalLines(event) : [];
  const lines = [
    ...headerLines(event, teams.length),
    roundDatesLine(schedule),
    ...(options.version === 26 ? trf26Lines(event, options, nationals) : extensionLines(options)),
    ...playerLines(event.entrants, schedule, options.finalRanks),
    ...nationals,
    ...teams,
  ];
  return lines.flatMap((line) => (line ? `${line.trimEnd()}\r\n` : [])).join("");
}

function record(code: string, value: string | number | null | undefined): string | null {
  return value ? `${code} ${tidy(String(value))}` : null;
}

/** The text on one line and cut to its columns, never between the halves of a character. */
function fit(text: string | null, width: number): string {
  return tidy(text ?? "")
    .slice(0, width)
    .replace(/\p{Surrogate}$/u, "")
    .padEnd(width);
}

function right(value: string | number | null, width: number): string {
  const text = tidy(String(value ?? ""));
  // A number cut to fit would be someone else's.
  return (text.length > width ? "" : text).padStart(width);
}

function slashed(day: Day): string {
  return formatDay(day).replaceAll("-", "/");
}

function headerLines(event: ChessEvent, teams: number): (string | null)[] {
  return [
    `012 ${tidy(event.name)}`,
    record("022", event.city),
    record("032", event.federation),
    record("042", slashed(event.start)),
    record("052", slashed(event.end)),
    `062 ${event.entrants.length}`,
    `072 ${event.entrants.filter(({ rating }) => rating !== null).length}`,
    record("082", teams),
    record("092", event.system && SYSTEM_NAMES[event.system]),
    record("102", event.arbiter),
    record("122", event.timeControl && formatTimeControl(event.timeControl, "minutes")),
  ];
}

function roundDatesLine({ games }: Schedule): string | null {
  const dates: string[] = [];
  for (const { round, date } of games) if (date !== null) dates[round - 1] ??= slashed(date).slice(2);
  if (dates.length === 0) return null;
  return "132".padEnd(FIRST_ROUND_COLUMN) + Array.from(dates, (date = "") => date.padEnd(ROUND_WIDTH)).join("");
}

function extensionLines({ totalRounds, initialColour }: WriteTrfOptions): (string | null)[] {
  return [record("XXR", totalRounds), record("XXC", initialColour && `${initialColour}1`)];
}

function trf26Lines(event: ChessEvent, options: WriteTrfOptions, nationals: readonly string[]): (string | null)[] {
  return [
    record("142", options.totalRounds ?? event.rounds),
    record("152", options.initialColour?.[0]?.toUpperCase()),
    record("172", nationals[0] && `${nationals[0].slice(0, 3)} OTHER`),
    record("182", "Ratebook"),
    record("202", options.tieBreaks?.join(",")),
    record("222", event.timeControl && formatTimeControl(event.timeControl, "seconds")),
  ];
}

function playerLines(entrants: readonly Entrant[], schedule: Schedule, finalRanks?: readonly number[]): string[] {
  const rows = entrants.map(() => ({ cells: [] as string[], points: 0 }));
  const enter = (entrant: number, round: number, cell: string, points: number): void => {
    rows[entrant]!.cells[round - 1] = cell;
    rows[entrant]!.points += points;
  };
  for (const game of schedule.games) {
    const { white, black, round, result } = game;
    enter(white, round, gameCell(game, black, "w", result), pointsFor(result, USUAL_SCORING));
    enter(black, round, gameCell(game, white, "b", reversed(result)), pointsFor(reversed(result), USUAL_SCORING));
  }
  for (const { entrant, round, kind } of schedule.byes) {
    enter(entrant, round, `0000 - ${BYE_LETTERS[kind]}`, USUAL_SCORING[kind]);
  }
  const paired = schedule.games.reduce((last, { round }) => Math.max(last, round), 0);
  const standings = rows.map(({ points }) => points).sort((a, b) => a - b);
  const rankByPoints = new Map(standings.map((points, index) => [points, standings.length - index]));
  return rows.map(({ cells, points }, index) => {
    const rank = finalRanks?.[index] ?? rankByPoints.get(points)!;
    const rounds = Array.from({ length: Math.max(paired, cells.length) }, (_, round) =>
      (cells[round] ?? (round < paired ? "0000 - -" : "")).padEnd(ROUND_WIDTH),
    );
    return `${personColumns("001", index, entrants[index]!)} ${right(points.toFixed(1), 4)} ${right(rank, 4)}  ${rounds.join("")}`;
  });
}

function gameCell({ rated, coloursKnown }: Game, opponent: number, colour: string, result: Result): string {
  const played = (rated ? RATED_CODES : UNRATED_CODES)[whiteHalfPoints(result)];
  const code = isPlayed(result) ? played : result[0]!.replace("*", " ");
  return `${right(opponent + 1, 4)} ${coloursKnown ? colour : "-"} ${code}`;
}

/** Columns 1 to 79, which national records share. */
function personColumns(code: string, index: number, entrant: Entrant): string {
  const { name, id, sex, title, rating, federation, fideId, born } = entrant;
  return [
    code,
    right(index + 1, 4),
    (sex === "f" ? "w" : (sex ?? " ")) + right(title, 3),
    fit(name || id, NAME_WIDTH),
    right(rating, 4),
    fit(federation, 3),
    right(fideId, 11),
    fit(born?.length === 4 ? `${born}/00/00` : (born?.replaceAll("-", "/") ?? null), 10),
  ].join(" ");
}

function nationalLines({ entrants, federation }: ChessEvent): string[] {
  const code = federation && /^(?!XX|BB)[A-Z]{3}$/.test(federation) ? federation : NO_FEDERATION;
  return entrants.flatMap((entrant, index) => {
    const { id, nationalRating } = entrant;
    if (id === null && nationalRating === null) return [];
    return personColumns(code, index, {
      ...entrant,
      title: null,
      federation: null,
      rating: nationalRating,
      fideId: id,
    });
  });
}

function teamLines(entrants: readonly Entrant[]): string[] {
  const members = new Map<string, string>();
  for (const [index, { team }] of entrants.entries()) {
    if (team) members.set(team, `${members.get(team) ?? ""}${right(index + 1, 4)} `);
  }
  return [...members].map(([team, ranks]) => `013 ${fit(team, TEAM_NAME_WIDTH)}${ranks}`);
}
