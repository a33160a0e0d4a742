import { DRAW, message } from "../../chess/index.js";
import type { Figures, Member, Play, PlayedGame, Standing, Working } from "../../rating/index.js";
import { ASSUMED, bandOf, cite, clamp, decimal, signed } from "../../rating/index.js";
import { opponentRating } from "./1-games.js";
import type { Career, EventType, Israeli, Settings } from "./settings.js";

/** Changes are counted in this many parts of a point, in which every one of them is whole. */
export const PARTS = 40_000;
const ESTABLISHED_GAMES = 15;

/** A rated player's game, worked out. K is in hundredths, and the change and the bonus are in PARTS. */
export interface Reckoning extends Play<Israeli> {
  readonly own: number;
  /** Null for an opponent who is still waiting. */
  readonly opponentRating: number | null;
  readonly lead: number;
  readonly k: number;
  readonly change: number;
  readonly bonus: number;
}

/** The base formula, which the text takes for granted: a game is worth K × (2 × score − 1) + K × D / 400. */
export function reckon(
  game: PlayedGame<Israeli>,
  member: Member<Israeli>,
  career: Career,
  settings: Settings,
): Reckoning {
  const { id, event, date, round, halfPoints } = game;
  const cap = settings["difference-cap"];
  const own = orFirstRating(member.ratingOn(date), member) ?? member.rating!;
  const opponent = orFirstRating(opponentRating(game), game.opponent.member);
  const lead = opponent === null ? 0 : clamp(opponent - own, -cap, cap);
  const k = settings.k[event.traits.type - 1]! * (hasRaisedK(career, game) ? settings["newcomer-k"] : 100);
  const change = opponent === null ? againstWaiting(halfPoints) : k * (400 * (halfPoints - DRAW) + lead);
  const bonus = bonusOf(own, event.traits.type, settings);
  return { id, event, date, round, halfPoints, own, opponentRating: opponent, lead, k, change, bonus };
}

/** 9a: every game played counts towards the first 15. An event that is entered with fewer is noted, whole. */
export function afterGames(career: Career, games: readonly Play<Israeli>[], beganWaiting: boolean): Career {
  const early = beganWaiting ? games.slice(0, Math.max(0, ESTABLISHED_GAMES - career.games)) : [];
  const entered = early.map(({ event }, at) => [event.id, career.games + at] as const).reverse();
  const earlyEvents = early.length === 0 ? career.earlyEvents : new Map([...entered, ...career.earlyEvents]);
  return { ...career, games: career.games + games.length, earlyEvents };
}

/** 9a: in those events K is multiplied by 1.5, for a player who began as waiting. */
function hasRaisedK({ firstRating, earlyEvents }: Career, { event }: Play<Israeli>): boolean {
  return firstRating !== null && earlyEvents.has(event.id);
}

/** 9b: a rank needs 15 games. */
export function ranked(rating: number, { games }: Career, { ranks }: Settings): Standing {
  const rank = bandOf(ranks, rating) ?? null;
  const missing = ESTABLISHED_GAMES - games;
  if (rank === null || missing <= 0) return { status: "active", category: rank };
  return { status: "active", notes: [cite("9b", message("il-icf.needs-rank", { rank, missing }))] };
}

/** 9c: a first rating, of this list or an earlier one, stands in for a player who was still waiting on the day. */
function orFirstRating(onTheDay: number | null, member: Member<Israeli> | null): number | null {
  return onTheDay ?? member?.state.firstRating ?? null;
}

/** 9c: against an opponent who is still waiting, a game is worth +2, 0 or −2. */
function againstWaiting(halfPoints: number): number {
  return 2 * (halfPoints - DRAW) * PARTS;
}

/** 9d: under 2300, a game earns (2300 − R) / 2000 in an event of type 1, and half of that in the others. */
function bonusOf(rating: number, type: EventType, settings: Settings): number {
  return Math.max(0, settings["bonus-ceiling"] - rating) * (PARTS / (type === 1 ? 2000 : 4000));
}

export function figuresOf({ own, opponentRating, lead, k, change, bonus, event }: Reckoning): Figures {
  const against =
    opponentRating === null
      ? { opponent_rating: 0, opponent_lead: "", k: "" }
      : { opponent_rating: opponentRating, opponent_lead: signed(lead), k: decimal(k, 100) };
  return {
    rating: own,
    ...against,
    change: signed(change, PARTS),
    type: event.traits.type,
    bonus: decimal(bonus, PARTS),
  };
}

/** Says what the games' figures leave unsaid: where K is raised, and how guests came by their ratings. */
export function withNotes(
  rating: Working,
  games: readonly PlayedGame<Israeli>[],
  career: Career,
  settings: Settings,
): Working {
  let noted = rating;
  for (const { id, details } of new Set(games.filter((game) => hasRaisedK(career, game)).map(({ event }) => event))) {
    const values = {
      event: details.name,
      games: career.earlyEvents.get(id)!,
      factor: decimal(settings["newcomer-k"], 100),
    };
    noted = noted.noting(["9a", "newcomer-k"], message("il-icf.newcomer-k", values));
  }
  const guests = games.filter((game) => !game.opponent.member && opponentRating(game) !== null);
  if (guests.some(({ opponent }) => opponent.reportedRating !== null))
    noted = noted.noting("1", message("il-icf.guests-converted"));
  if (guests.some(({ opponent }) => opponent.reportedRating === null))
    noted = noted.noting(["7", ASSUMED], message("il-icf.guests-by-score"));
  return noted;
}
