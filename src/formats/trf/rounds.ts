import { type ByeKind, error, type MessageValues, type Problem, type Result, reversed } from "../../chess/index.js";
import type { ProblemList } from "../problems.js";
import type { Cell } from "./player-line.js";
import type { Roster, TrfPlayer } from "./players.js";
import type { TrfRecords } from "./records.js";

/** A game that both of its players' lines agree on. */
export interface Pairing {
  readonly white: TrfPlayer;
  readonly black: TrfPlayer;
  readonly round: number;
  readonly result: Result;
  readonly rated: boolean;
  readonly coloursKnown: boolean;
}

export interface TrfBye {
  readonly player: TrfPlayer;
  readonly round: number;
  readonly kind: ByeKind;
}

export interface Rounds {
  readonly pairings: Pairing[];
  readonly byes: TrfBye[];
}

/** By the two players' codes, with `*` for a game that has no result yet. */
const RESULTS = new Map<string, Result>([
  ["10", "1-0"],
  ["==", "1/2-1/2"],
  ["01", "0-1"],
  ["=0", "1/2-0"],
  ["0=", "0-1/2"],
  ["00", "0-0"],
  ["dl", "1/2-0"],
  ["ld", "0-1/2"],
  ["ll", "0-0"],
  ["wl", "1-0"],
  ["dd", "1/2-1/2"],
  ["lw", "0-1"],
  ["+-", "+/-"],
  ["-+", "-/+"],
  ["--", "-/-"],
  ["**", "*"],
]);

/** Older programs write a bye with a game's code. A dash or a blank is a round off, and no bye. */
export const BYE_CODES: ReadonlyMap<string, ByeKind> = new Map([
  ["u", "pairing"],
  ["f", "full"],
  ["h", "half"],
  ["z", "zero"],
  ["+", "pairing"],
  ["1", "pairing"],
  ["w", "pairing"],
  ["=", "half"],
  ["d", "half"],
  ["0", "zero"],
  ["l", "zero"],
]);

const EMPTY_CELL: Cell = { opponent: 0, colour: "", result: "" };

export function readRounds(roster: Roster, records: TrfRecords, problems: ProblemList): Rounds {
  const rounds: Rounds = { pairings: [], byes: [] };
  const missing = new Map<number, TrfPlayer>();
  const cut = cutPlayer(roster, records);
  if (cut) problems.add(error("trf.cut-in-line"), cut.line);
  for (const player of roster.players.values()) {
    for (const [index, cell] of player === cut ? [] : player.cells.entries()) {
      const round = index + 1;
      const opponent = roster.players.get(cell.opponent);
      const fault = faultOfCell(player, round, cell);
      const kind = BYE_CODES.get(codeOf(cell));
      if (fault) problems.add(fault, player.line);
      else if (cell.opponent === 0 && kind) rounds.byes.push({ player, round, kind });
      else if (opponent && opponent !== cut) pair(player, opponent, round, rounds.pairings, problems);
      else if (!opponent && cell.opponent > 0 && !missing.has(cell.opponent)) missing.set(cell.opponent, player);
    }
  }
  for (const rank of roster.refused) missing.delete(rank);
  reportMissing(missing, roster, records, problems);
  rounds.pairings.sort((a, b) => a.round - b.round);
  return rounds;
}

/** The player on an unended last line, if it stops before a result that an opponent's line has. */
function cutPlayer({ players }: Roster, records: TrfRecords): TrfPlayer | undefined {
  const last = [...players.values()].find(({ line }) => line === records.openLine);
  if (!last) return undefined;
  const whole = last.cells.findLastIndex(({ result }) => result !== "") + 1;
  const goesOn = ({ cells }: TrfPlayer): boolean =>
    cells.slice(whole).some(({ opponent, result }) => opponent === last.rank && result !== "");
  return [...players.values()].some(goesOn) ? last : undefined;
}

function codeOf({ result }: Cell): string {
  if (result === "½") return "=";
  return result === "" || result === "?" ? "*" : result;
}

function faultOfCell({ name, rank }: TrfPlayer, round: number, cell: Cell): Problem | null {
  const code = codeOf(cell);
  const result = cell.result.toUpperCase();
  if (!"10=+-wdlufhz*".includes(code)) return error("trf.unknown-result", { name, round, result });
  if (!"wb-".includes(cell.colour)) return error("trf.unknown-colour", { name, round, colour: cell.colour });
  if (cell.opponent === rank) return error("report.meets-self", { name });
  if (cell.opponent === 0 || !"ufhz".includes(code)) return null;
  return error("trf.bye-with-opponent", { name, round, result, opponent: cell.opponent });
}

function pair(player: TrfPlayer, opponent: TrfPlayer, round: number, pairings: Pairing[], problems: ProblemList): void {
  const own = player.cells[round - 1]!;
  const other = opponent.cells[round - 1] ?? EMPTY_CELL;
  const mutual = other.opponent === player.rank;
  // Each game is taken once, and a faulty cell has its own message.
  if ((mutual && opponent.rank < player.rank) || faultOfCell(opponent, round, other)) return;
  const codes = codeOf(own) + codeOf(other);
  const result = RESULTS.get(codes);
  const clash = own.colour === other.colour && /[wb]/.test(own.colour);
  // The colours of a forfeit don't matter, and some programs write both as White.
  if (!mutual || !result || (clash && !codes.includes("-"))) {
    const cells = bothCells(player, opponent, round);
    if (!mutual) problems.add(error("trf.one-sided", cells), player.line);
    else problems.add(result ? error("trf.colours-clash", cells) : disagreement(player, opponent, round), player.line);
    return;
  }
  const coloursKnown = !clash && /[wb]/.test(own.colour + other.colour);
  const game = { round, rated: !/[wdl]/.test(codes), coloursKnown };
  if (coloursKnown && (own.colour === "b" || other.colour === "w")) {
    pairings.push({ white: opponent, black: player, result: reversed(result), ...game });
  } else pairings.push({ white: player, black: opponent, result, ...game });
}

/** The refusal of a game whose two lines don't give one result. */
export function disagreement(player: TrfPlayer, opponent: TrfPlayer, round: number): Problem {
  return error("trf.results-disagree", bothCells(player, opponent, round), { line: player.line });
}

function bothCells(player: TrfPlayer, opponent: TrfPlayer, round: number): MessageValues {
  const [own, theirs] = [player, opponent].map(({ cells }) => cellText(cells[round - 1] ?? EMPTY_CELL));
  return { round, name: player.name, opponent: opponent.name, other: opponent.line, own: own!, theirs: theirs! };
}

function cellText({ opponent, colour, result }: Cell): string {
  return `${opponent || "0000"} ${colour || "-"} ${result.toUpperCase()}`.trimEnd();
}

function reportMissing(
  missing: ReadonlyMap<number, TrfPlayer>,
  { players, refused }: Roster,
  records: TrfRecords,
  problems: ProblemList,
): void {
  const found = players.size + refused.size;
  const declared = Number.parseInt(records.first("062")?.value ?? "", 10);
  const stopsBeforeGames = records.openLine !== null && [...players.values()].every(({ cells }) => cells.length === 0);
  if (found < declared && (missing.size > 0 || (players.size > 0 && stopsBeforeGames))) {
    problems.add(error("trf.players-missing", { declared, found }), records.all("001").at(-1)!.line);
    return;
  }
  for (const [rank, { name, line }] of missing) problems.add(error("trf.no-such-opponent", { name, rank }), line);
}
