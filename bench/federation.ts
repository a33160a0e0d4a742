// Invents a federation of realistic shape: a few very active players and many occasional ones, who
// mostly meet people of their own region, in Swisses and round robins, with guests and forfeits.
import { closeSync, existsSync, mkdirSync, openSync, writeFileSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  addDays,
  type ChessEvent,
  createEntrant,
  createEvent,
  createPlayer,
  type Day,
  dayOf,
  type Facts,
  formatDay,
  type GameFields,
  Games,
  type MatchedEvent,
  type Player,
  type Result,
  UNKNOWN_GUEST,
} from "../src/chess/index.js";

export interface Shape {
  readonly players: number;
  readonly games: number;
  /** How long they take to play; by default, five years. */
  readonly days?: number;
  /** Every event's time control, as minutes and seconds a move. */
  readonly pace?: readonly [minutes: number, increment: number];
}

export const USUAL: Shape = { players: 100_000, games: 1_000_000 };
export const TENFOLD: Shape = { players: 1_000_000, games: 10_000_000 };

/** Five years, which are 60 monthly lists. */
export const FIRST_DAY = dayOf(2025, 1, 1);
const DAYS = 1810;
const REGION = 2000;
const SYLLABLES = "ka lo mi ra ten vo zu bel dor fi gan hes ni os pra sul tri wen ad ur".split(" ");
const CATEGORIES = ["GMc", "IMc", "Mc", "Kc", "Kc", "Ic+", "Ic", "Ic", "Ic", "IIc"];

/** A small seeded generator (xorshift), so that every run measures the same data. */
export function randomNumbers(seed: number): () => number {
  let state = seed | 0 || 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/** A different name for each number. */
export function inventedName(number: number): string {
  const word = (digits: number, length: number): string => {
    const letters = Array.from({ length }, (_, at) => SYLLABLES[Math.floor(digits / 20 ** at) % 20]).join("");
    return letters[0]!.toUpperCase() + letters.slice(1);
  };
  const scattered = (number * 7919) % 20 ** 6;
  return `${word(scattered, 4)}, ${word(Math.floor(scattered / 20 ** 4) + 7 * (scattered % 20), 2)}`;
}

export function inventPlayers(count: number): Player[] {
  const random = randomNumbers(1);
  return Array.from({ length: count }, (_, index) =>
    createPlayer({
      id: String(1_000_001 + index),
      name: inventedName(index),
      sex: random() < 0.12 ? "f" : "m",
      born: String(random() < 0.3 ? 2008 + Math.floor(random() * 11) : 1945 + Math.floor(random() * 63)),
      club: `Club ${Math.floor(index / 50) + 1}`,
      rating: random() < 0.15 ? null : Math.round(1400 + 430 * (random() + random() + random() * random())),
      category: CATEGORIES[Math.floor(random() * CATEGORIES.length)],
    }),
  );
}

export function* inventEvents(players: readonly Player[], shape: Shape): Generator<MatchedEvent> {
  const random = randomNumbers(2);
  const [minutes, increment] = shape.pace ?? [90, 30];
  const timeControl = { text: `${minutes}+${increment}`, stages: [{ moves: null, seconds: 60 * minutes, increment }] };
  const region = Math.min(REGION, players.length);
  for (let number = 1, made = 0; made < shape.games; number++) {
    const isSwiss = random() < 0.75;
    const size = Math.min(
      isSwiss ? 2 * Math.floor(8 + 50 * random() ** 2) : 2 * Math.floor(3 + 3 * random()),
      region >> 1,
    );
    const rounds = Math.min(isSwiss ? 5 + 2 * Math.floor(3 * random()) : size, size - 1);
    const firstOfRegion = region * Math.floor(random() * Math.floor(players.length / region));
    const chosen = new Set<number>();
    while (chosen.size < size) chosen.add(firstOfRegion + Math.floor(region * random() ** 1.6));
    const indexes = [...chosen].map((index) => (random() < 0.02 ? UNKNOWN_GUEST : index));
    const entrants = indexes.map((index, seat) => {
      const guest = players.length + ((number * 131 + seat) % players.length);
      const { id, name } = players[index] ?? { id: String(1_000_001 + guest), name: inventedName(guest) };
      return createEntrant({ id, name, rating: index === UNKNOWN_GUEST ? 1500 + (guest % 800) : null });
    });
    const strengths = indexes.map((index, seat) => entrants[seat]!.rating ?? players[index]!.rating ?? 1550);
    const start = addDays(FIRST_DAY, Math.floor(((shape.days ?? DAYS) * made) / shape.games));
    const games = playRounds(strengths, rounds, start, random).slice(0, shape.games - made);
    made += games.length;
    const end = addDays(start, rounds - 1);
    const details = {
      name: `Open ${number}`,
      start,
      end,
      reported: addDays(end, Math.floor(5 * random())),
      timeControl,
      rounds,
    };
    yield {
      players: indexes,
      event: createEvent({ ...details, system: isSwiss ? "swiss" : "round-robin", entrants, games: Games.of(games) }),
    };
  }
}

/** The first rounds of an all-play-all, which is enough like a Swiss and has no rematches. */
function playRounds(strengths: readonly number[], rounds: number, start: Day, random: () => number): GameFields[] {
  const last = strengths.length - 1;
  const games: GameFields[] = [];
  for (let round = 0; round < rounds; round++) {
    for (let board = 0; board < strengths.length >> 1; board++) {
      const pair = [(round + board) % last, board === 0 ? last : (round + last - board) % last];
      const [white, black] = (round % 2 === 0 ? pair : pair.reverse()) as [number, number];
      const luck = random() - 1 / (1 + 10 ** ((strengths[black]! - strengths[white]!) / 400));
      const result: Result = random() < 0.01 ? "+/-" : Math.abs(luck) < 0.12 ? "1/2-1/2" : luck < 0 ? "1-0" : "0-1";
      games.push({ white, black, result, round: round + 1, date: addDays(start, round) });
    }
  }
  return games;
}

export function inventFacts(shape: Shape): Facts {
  const players = inventPlayers(shape.players);
  return { players, events: [...inventEvents(players, shape)], decisions: [] };
}

export const GAMES_HEADER =
  "event,start,end,reported,system,time_control,round,date,white,white_id,white_rating,black,black_id,black_rating,result\n";

export function gameRows({ name, start, end, reported, system, timeControl, entrants, games }: ChessEvent): string {
  const days = Array.from({ length: end - start + 1 }, (_, day) => formatDay(addDays(start, day)));
  const event = [name, days[0], days.at(-1), formatDay(reported!), system, timeControl!.text].join(",");
  const people = entrants.map((entrant) => `"${entrant.name}",${entrant.id},${entrant.rating ?? ""}`);
  return Array.from(
    games,
    ({ round, date, white, black, result }) =>
      `${event},${round},${days[date! - start]},${people[white]},${people[black]},${result}\n`,
  ).join("");
}

/** Writes the federation as CSV under the temporary folder, unless an earlier run has. */
export function federationFiles(shape: Shape): { players: string; games: string } {
  const folder = join(
    tmpdir(),
    "ratebook-bench",
    [shape.players, shape.games, shape.days ?? DAYS, ...(shape.pace ?? [])].join("-"),
  );
  const files = { players: join(folder, "players.csv"), games: join(folder, "games.csv") };
  if (existsSync(files.players)) return files;
  mkdirSync(folder, { recursive: true });
  const players = inventPlayers(shape.players);
  const games = openSync(files.games, "w");
  writeSync(games, GAMES_HEADER);
  for (const { event } of inventEvents(players, shape)) writeSync(games, gameRows(event));
  closeSync(games);
  // Last, since its being there marks the pair as whole.
  const rows = players.map(
    ({ id, name, sex, born, club, rating, category }) =>
      `${id},"${name}",${sex},${born},${club},${rating ?? ""},${category}\n`,
  );
  writeFileSync(files.players, `id,name,sex,born,club,rating,category\n${rows.join("")}`);
  return files;
}
