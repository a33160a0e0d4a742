import {
  type ByeKind,
  type ChessEvent,
  type Colour,
  type Day,
  type Entrant,
  error,
  formatDay,
  type Game,
  groupBy,
  isPlayed,
  type PairingTerms,
  pointsFor,
  Refusal,
  type Result,
  reversed,
  type System,
  USUAL_SCORING,
  whiteHalfPoints,
} from "../../chess/index.js";
import { MOST_TRF_PLAYERS, MOST_TRF_ROUNDS } from "../limits.js";
import { tidy } from "../report-fields.js";
import { formatTimeControl } from "../time-control.js";
import { fit, right } from "./columns.js";
import { headColumns } from "./player-line.js";
import { FIRST_ROUND_COLUMN, ROUND_WIDTH } from "./records.js";
import { type Schedule, scheduleOf } from "./schedule.js";
import { TEAM_NAME_WIDTH } from "./team-records.js";
import { termsLines } from "./write-terms.js";

export interface WriteTrfOptions {
  readonly version: 16 | 26;
  readonly totalRounds?: number | null;
  readonly initialColour?: Colour | null;
  /** By entrant. Without them, players are ranked by points. */
  readonly finalRanks?: readonly number[];
  /** FIDE's codes, which only TRF26 has a record for. */
  readonly tieBreaks?: readonly string[];
  /** Of an event that was paired here. */
  readonly terms?: PairingTerms;
  /** Record 192, in place of the event's own. */
  readonly systemCode?: string | null;
  /** Whose the national ids and ratings are. By default the event's federation. */
  readonly nationalFederation?: string | null;
  /** Record 172: whether national ratings alone gave the starting ranks. */
  readonly rankedNationally?: boolean;
  /** Writes a round off as `Z`, as FIDE asks, which reads back as a bye of no points. */
  readonly marksAbsences?: boolean;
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

/** The entrants' order is their starting rank. Throws a Refusal for an event too large for the format. */
export function writeTrf(event: ChessEvent, options: WriteTrfOptions): string {
  const schedule = scheduleOf(event);
  const lastRound = [...schedule.games, ...schedule.byes].reduce((last, { round }) => Math.max(last, round), 0);
  if (event.entrants.length > MOST_TRF_PLAYERS || lastRound > MOST_TRF_ROUNDS) {
    const limits = { players: MOST_TRF_PLAYERS, rounds: MOST_TRF_ROUNDS };
    throw new Refusal(error("trf.too-large-to-write", { event: event.name, ...limits }));
  }
  const teams = teamLines(event.entrants, options);
  const nationals = nationalLines(event.entrants, options.nationalFederation ?? event.federation);
  const lines = [
    ...headerLines(event, teams.length),
    roundDatesLine(schedule),
    ...(options.version === 26 ? trf26Lines(event, options) : extensionLines(options)),
    // TRF16 has no such records, but its readers pass over them, and nothing else could say these things.
    record("172", nationals[0] && `${nationals[0].slice(0, 3)} ${options.rankedNationally ? "NRO" : "OTHER"}`),
    record("192", options.systemCode ?? event.systemCode),
    ...playerLines(event.entrants, schedule, options),
    ...nationals,
    ...teams,
    ...(options.terms ? termsLines(options.terms, options.version) : []),
  ];
  return lines.flatMap((line) => (line ? `${line.trimEnd()}\r\n` : [])).join("");
}

function record(code: string, value: string | number | null | undefined): string | null {
  return value ? `${code} ${tidy(String(value))}` : null;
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
    ...(event.deputies?.split(";") ?? []).map((deputy) => record("112", deputy)),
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

function trf26Lines(event: ChessEvent, options: WriteTrfOptions): (string | null)[] {
  return [
    record("142", options.totalRounds ?? event.rounds),
    record("152", options.initialColour?.[0]?.toUpperCase()),
    record("182", "Ratebook"),
    record(options.tieBreaks?.includes("PTS") ? "212" : "202", options.tieBreaks?.join(",")),
    record("222", event.timeControl && formatTimeControl(event.timeControl, "seconds")),
  ];
}

function playerLines(
  entrants: readonly Entrant[],
  schedule: Schedule,
  { finalRanks, terms, marksAbsences }: WriteTrfOptions,
): string[] {
  const scoring = terms?.scoring ?? USUAL_SCORING;
  const rows = entrants.map(() => ({ cells: [] as string[], points: 0 }));
  const enter = (entrant: number, round: number, cell: string, points: number): void => {
    rows[entrant]!.cells[round - 1] = cell;
    rows[entrant]!.points += points;
  };
  for (const game of schedule.games) {
    const { white, black, round, result } = game;
    enter(white, round, gameCell(game, black, "w", result), pointsFor(result, scoring));
    enter(black, round, gameCell(game, white, "b", reversed(result)), pointsFor(reversed(result), scoring));
  }
  for (const { entrant, round, kind } of schedule.byes) {
    // The pairing gives a bye to a team and not to its players, so theirs is a win against an empty board.
    if (terms?.teamTerms && kind === "pairing") enter(entrant, round, "0000 - +", scoring.forfeitWin);
    else enter(entrant, round, `0000 - ${BYE_LETTERS[kind]}`, scoring[kind]);
  }
  for (const { numbers, points } of terms && !terms.teamTerms ? terms.pointsByHand : []) {
    for (const rank of numbers) rows[rank - 1]!.points += points ?? 0;
  }
  const paired = schedule.games.reduce((last, { round }) => Math.max(last, round), 0);
  const standings = rows.map(({ points }) => points).sort((a, b) => a - b);
  const rankByPoints = new Map(standings.map((points, index) => [points, standings.length - index]));
  return rows.map(({ cells, points }, index) => {
    const rank = finalRanks?.[index] ?? rankByPoints.get(points)!;
    const rounds = Array.from({ length: Math.max(paired, cells.length) }, (_, round) =>
      (cells[round] ?? (round < paired ? `0000 - ${marksAbsences ? "Z" : "-"}` : "")).padEnd(ROUND_WIDTH),
    );
    return `${personColumns("001", index, entrants[index]!)} ${right(points.toFixed(1), 4)} ${right(rank, 4)}  ${rounds.join("")}`;
  });
}

function gameCell({ rated, coloursKnown }: Game, opponent: number, colour: string, result: Result): string {
  const played = (rated ? RATED_CODES : UNRATED_CODES)[whiteHalfPoints(result)];
  const code = isPlayed(result) ? played : result[0]!.replace("*", " ");
  return `${right(opponent + 1, 4)} ${coloursKnown ? colour : "-"} ${code}`;
}

function personColumns(code: string, index: number, entrant: Entrant): string {
  const { name, id, sex, title, rating, federation, fideId, born } = entrant;
  return headColumns(code, {
    rank: index + 1,
    sex: sex === "f" ? "w" : (sex ?? ""),
    title: title ?? "",
    name: name || (id ?? ""),
    rating: String(rating ?? ""),
    federation: federation ?? "",
    id: fideId ?? "",
    born: born?.length === 4 ? `${born}/00/00` : (born?.replaceAll("-", "/") ?? ""),
  });
}

function nationalLines(entrants: readonly Entrant[], federation: string | null): string[] {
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

function teamLines(entrants: readonly Entrant[], { terms }: WriteTrfOptions): string[] {
  const members = groupBy(entrants.keys(), (index) => entrants[index]!.team ?? "");
  const teams =
    terms?.teamTerms?.teams ??
    [...members].map(([name, indexes]) => ({ name, players: indexes.map((index) => index + 1) }));
  return teams
    .filter(({ name }) => name !== "")
    .map(({ name, players }) => `013 ${fit(name, TEAM_NAME_WIDTH)}${players.map((rank) => right(rank, 4)).join(" ")}`);
}
