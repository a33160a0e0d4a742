import {
  type ChessEvent,
  type Entrant,
  entrantLabel,
  error,
  formatDay,
  type Games,
  isPenalty,
  isPlayed,
  type MessageValues,
  note,
  type Place,
  type Problem,
  type System,
  warning,
} from "../chess/index.js";
import { nameWords } from "./report-fields.js";

const ONE_GAME_A_ROUND: ReadonlySet<System | null> = new Set(["swiss", "round-robin", "scheveningen"] as const);

/** The checks that hold for an event from a file of any format. */
export function checkEvent(event: ChessEvent): Problem[] {
  const problems: Problem[] = [];
  checkDates(event, problems);
  checkLetters(event, problems);
  checkPenalties(event, problems);
  checkIds(event, "id", problems);
  checkIds(event, "fideId", problems);
  if (event.games.length > 1) {
    if (event.system === null || ONE_GAME_A_ROUND.has(event.system)) checkRounds(event, problems);
    if (event.system === "swiss") checkRematches(event, problems);
  }
  return problems;
}

function checkDates(event: ChessEvent, problems: Problem[]): void {
  const { start, end, games } = event;
  const span = (): MessageValues => ({ event: event.name, start: formatDay(start), end: formatDay(end) });
  if (end < start) {
    problems.push(error("check.ends-before-start", span(), event));
    return;
  }
  checkReported(event, problems);
  for (let game = 0; game < games.length; game++) {
    const date = games.date(game);
    if (date === null || (date >= start && date <= end)) continue;
    problems.push(warning("check.game-outside-dates", { ...span(), date: formatDay(date) }, placeOf(event, game)));
  }
}

/** A report may come before its event ends, but not before its results. */
function checkReported(event: ChessEvent, problems: Problem[]): void {
  const { games } = event;
  let game = 0;
  for (const { reported, games: count } of event.parts ?? [{ reported: event.reported, games: games.length }]) {
    const first = game;
    game += count;
    for (let at = first; reported !== null && at < game; at++) {
      const date = games.date(at) ?? event.start;
      if (date <= reported || games.result(at) === "*") continue;
      const values = { event: event.name, reported: formatDay(reported), date: formatDay(date) };
      problems.push(warning("check.reported-before-result", values, placeOf(event, at)));
      return;
    }
  }
}

function checkLetters({ entrants, file }: ChessEvent, problems: Problem[]): void {
  const garbled = entrants.find(({ name }) => name.includes("\uFFFD"));
  if (garbled) problems.push(warning("check.garbled-name", { name: garbled.name }, { file, line: garbled.line }));
}

/** A penalty score is rarer than a slip that looks like one. */
function checkPenalties(event: ChessEvent, problems: Problem[]): void {
  const { games } = event;
  for (let game = 0; game < games.length; game++) {
    const result = games.result(game);
    if (!isPenalty(result)) continue;
    const [white, black] = [nameOf(event, games.white(game)), nameOf(event, games.black(game))];
    const values = { white, black, result: result.replace("1/2", "½") };
    problems.push(warning("check.penalty-score", values, placeOf(event, game)));
  }
}

function checkIds(event: ChessEvent, field: "id" | "fideId", problems: Problem[]): void {
  const { entrants, games, file } = event;
  if (!hasRepeatedId(entrants, field)) return;
  const playing = new Set<number>();
  for (let game = 0; game < games.length; game++) {
    if (isPlayed(games.result(game))) playing.add(games.white(game)).add(games.black(game));
  }
  const holders = new Map<string, Entrant>();
  for (const [index, entrant] of entrants.entries()) {
    const id = entrant[field];
    if (id === null || !playing.has(index)) continue;
    const first = holders.get(id) ?? entrant;
    holders.set(id, first);
    if (first === entrant) continue;
    const values = { id, name: entrant.name, other: first.name, event: event.name };
    const place = { file, line: entrant.line };
    problems.push(
      mayBeOnePerson(first, entrant)
        ? warning("check.entered-twice", values, place)
        : error("check.id-shared", values, place),
    );
  }
}

function hasRepeatedId(entrants: readonly Entrant[], field: "id" | "fideId"): boolean {
  let seen: Set<string> | undefined;
  for (const { [field]: id } of entrants) {
    if (id === null) continue;
    seen ??= new Set();
    if (seen.size === seen.add(id).size) return true;
  }
  return false;
}

function mayBeOnePerson(a: Entrant, b: Entrant): boolean {
  const [first, second] = [nameWords(a.name), nameWords(b.name)];
  return first.every((word) => second.includes(word)) || second.every((word) => first.includes(word));
}

/** Where the system is not known, a round may be a match of many games, so that one warning does for all. */
function checkRounds(event: ChessEvent, problems: Problem[]): void {
  const { games, entrants, system } = event;
  if (system === null && entrants.length === 2) return;
  const order = orderByRound(games);
  const latestGame = new Int32Array(entrants.length).fill(-1);
  let returnGames: Set<number> | undefined;
  for (let at = 0; at < games.length; at++) {
    const game = order ? order[at]! : at;
    const round = games.round(game);
    if (round === null) continue;
    const white = games.white(game);
    const black = games.black(game);
    const player = latestGame[white]! >= 0 && games.round(latestGame[white]!) === round ? white : black;
    const other = latestGame[player]!;
    latestGame[white] = game;
    latestGame[black] = game;
    if (other < 0 || games.round(other) !== round) continue;
    // A double round is two games of the same players, with the colours reversed.
    if (games.white(other) === black && games.black(other) === white && !returnGames?.has(other)) {
      returnGames = (returnGames ?? new Set()).add(game);
      continue;
    }
    const values = { event: event.name, name: nameOf(event, player), round, other: games.line(other) ?? 0 };
    if (system === null) {
      problems.push(warning("check.maybe-twice-in-round", values, placeOf(event, game)));
      return;
    }
    problems.push(error("check.twice-in-round", values, placeOf(event, game)));
  }
}

/** Null if the games are in that order already, as nearly all are. */
function orderByRound(games: Games): Int32Array | null {
  const compare = (a: number, b: number): number => (games.round(a) ?? 0) - (games.round(b) ?? 0) || a - b;
  for (let game = 1; game < games.length; game++) {
    if (compare(game - 1, game) > 0) return new Int32Array(games.length).map((_, index) => index).sort(compare);
  }
  return null;
}

function checkRematches(event: ChessEvent, problems: Problem[]): void {
  const { games, entrants } = event;
  const firstGames = new Map<number, number>();
  let rematch = -1;
  let count = 0;
  for (let game = 0; game < games.length; game++) {
    if (!isPlayed(games.result(game))) continue;
    const white = games.white(game);
    const black = games.black(game);
    const pair = Math.min(white, black) * entrants.length + Math.max(white, black);
    const first = firstGames.get(pair);
    if (first === undefined) firstGames.set(pair, game);
    else if ((games.round(first) ?? -1) !== games.round(game) && count++ === 0) rematch = game;
  }
  if (count === 0) return;
  const [white, black] = [nameOf(event, games.white(rematch)), nameOf(event, games.black(rematch))];
  problems.push(note("check.rematch", { event: event.name, white, black, count }, placeOf(event, rematch)));
}

function nameOf({ entrants }: ChessEvent, index: number): string {
  return entrantLabel(entrants[index]!);
}

function placeOf({ file, games }: ChessEvent, game: number): Place {
  return { file, line: games.line(game) };
}
