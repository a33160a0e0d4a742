import { addDays, type ChessEvent, createEvent, type Day, type Result, yearOf } from "../../chess/index.js";
import { parseTimeControl, writeTrf } from "../../formats/index.js";
import type { Submission } from "../../office/index.js";
import { createTournament, enterPlayer, enterResult, pairNextRound, toEvent } from "../../tournaments/index.js";
import { type Chance, type InventedMember, pick } from "./people.js";

/** How the events of one pool are played. */
export interface Circuit {
  readonly pool: string;
  readonly rules: string;
  readonly years: number;
  readonly daysApart: number;
  readonly daysARound: number;
  readonly timeControl: string | null;
  readonly title: string;
}

// biome-ignore format: a table
export const CIRCUITS: readonly Circuit[] = [
  { pool: "Greece", rules: "gr-eso", years: 4, daysApart: 36, daysARound: 1, timeControl: "90+30", title: "Open" },
  { pool: "Poland", rules: "pl-kszgk", years: 7, daysApart: 110, daysARound: 30, timeControl: null, title: "Correspondence Cup" },
  { pool: "Italy", rules: "it-lot", years: 2, daysApart: 38, daysARound: 1, timeControl: "15+0", title: "League Evening" },
  { pool: "Israel", rules: "il-icf", years: 2, daysApart: 29, daysARound: 2, timeControl: "60+30", title: "Championship" },
  { pool: "FIDE", rules: "fide", years: 2, daysApart: 28, daysARound: 1, timeControl: "90+30", title: "Masters" },
  { pool: "FIDE rapid", rules: "fide-rapid", years: 2, daysApart: 50, daysARound: 0, timeControl: "15+10", title: "Rapid" },
  { pool: "FIDE blitz", rules: "fide-blitz", years: 2, daysApart: 55, daysARound: 0, timeControl: "3+2", title: "Blitz" },
  { pool: "US", rules: "us-chess", years: 1, daysApart: 40, daysARound: 1, timeControl: "90+30", title: "Classic" },
  { pool: "US Quick", rules: "us-chess-quick", years: 1, daysApart: 60, daysARound: 0, timeControl: "15+10", title: "Quick" },
  { pool: "US Blitz", rules: "us-chess-blitz", years: 1, daysApart: 65, daysARound: 0, timeControl: "3+2", title: "Blitz Night" },
  { pool: "Club", rules: "club", years: 2, daysApart: 45, daysARound: 1, timeControl: "45+15", title: "Ladder" },
];

const PLACES =
  "Lighthouse Harbour Riverside Castle Meadow Orchard Bridge Hilltop Lakeside Garden Market Island Forest".split(" ");

export function resultBetween(white: InventedMember, black: InventedMember, chance: Chance): Result {
  if (chance() < 0.02) return "+/-";
  const luck = chance() - 1 / (1 + 10 ** ((black.strength - white.strength) / 400));
  if (Math.abs(luck) < 0.13) return "1/2-1/2";
  return luck < 0 ? "1-0" : "0-1";
}

export function drawField(people: readonly InventedMember[], size: number, chance: Chance): InventedMember[] {
  const field = new Set<InventedMember>();
  while (field.size < size) field.add(pick(people, chance));
  return [...field];
}

/** Plays a circuit's event of this number through, with Ratebook's own pairings. */
export function playEvent(
  circuit: Circuit,
  number: number,
  start: Day,
  people: readonly InventedMember[],
  chance: Chance,
): ChessEvent {
  const isSwiss = number % 4 !== 3;
  const field = drawField(people, isSwiss ? 20 + Math.floor(15 * chance()) : 6, chance);
  const rounds = isSwiss ? pick([5, 6, 7], chance) : 5;
  let tournament = createTournament({
    name: `${PLACES[number % PLACES.length]} ${circuit.title} ${yearOf(start)}`,
    start,
    end: addDays(start, (rounds - 1) * circuit.daysARound),
    timeControl: circuit.timeControl === null ? null : parseTimeControl(circuit.timeControl, "minutes"),
    format: isSwiss ? { system: "swiss", rounds } : { system: "round-robin" },
  });
  for (const { id, name, rating } of field) tournament = enterPlayer(tournament, { id, name, rating });
  const personOf = new Map(tournament.players.map(({ key, id }) => [key, field.find((person) => person.id === id)!]));
  for (let round = 1; round <= rounds; round++) {
    tournament = pairNextRound(tournament, addDays(start, (round - 1) * circuit.daysARound));
    for (const [index, { white, black }] of tournament.rounds.at(-1)!.boards.entries()) {
      const result = resultBetween(personOf.get(white)!, personOf.get(black)!, chance);
      tournament = enterResult(tournament, { round, board: index + 1, result });
    }
  }
  // The ratings that seeded the event are not the pool's, so the report leaves them out.
  const event = toEvent(tournament);
  return createEvent({ ...event, entrants: event.entrants.map((entrant) => ({ ...entrant, rating: null })) });
}

export function submissionOf(event: ChessEvent): Submission {
  const name = `${event.name.toLowerCase().replaceAll(" ", "-")}.trf`;
  return { file: { name, bytes: Buffer.from(writeTrf(event, { version: 26 })) }, events: [event] };
}
