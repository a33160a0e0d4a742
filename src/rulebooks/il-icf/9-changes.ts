import { DRAW, message } from "../../chess/index.js";
import type { Figures, Member, Play, PlayedGame, Standing, Working } from "../../rating/index.js";
import { ASSUMED, bandOf, cite, clamp, decimal, fraction, signed } from "../../rating/index.js";
import { opponentRating } from "./1-games.js";
import { PARTS, type Performed } from "./5-limits.js";
import type { Career, EventType, Israeli, Settings } from "./settings.js";

const ESTABLISHED_GAMES = 15;

/** A rated player's game, worked out. K is in hundredths, and the change and the bonus are in PARTS. */
interface Reckoning {
  readonly own: number;
  /** Null for an opponent who is still waiting. */
  readonly opponent: number | null;
  readonly lead: number;
  readonly k: number;
  readonly change: number;
  readonly bonus: number;
}

/** The base formula, which the text takes for granted: a game is worth K × (2 × score − 1) + K × D / 400. */
function reckon(game: PlayedGame<Israeli>, member: Member<Israeli>, career: Career, settings: Settings): Reckoning {
  const { event, date, halfPoints } = game;
  const cap = settings["difference-cap"];
  const own = orFirstRating(member.ratingOn(date), member) ?? member.rating!;
  const opponent = orFirstRating(opponentRating(game), game.opponent.member);
  const lead = opponent === null ? 0 : clamp(opponent - own, -cap, cap);
  const k = settings.k[event.traits.type - 1]! * (hasRaisedK(career, game) ? settings["newcomer-k"] : 100);
  const change = opponent === null ? againstWaiting(halfPoints) : k * (400 * (halfPoints - DRAW) + lead);
  return { own, opponent, lead, k, change, bonus: bonusOf(own, event.traits.type, settings) };
}

/** Adds a period's changes and bonuses to a rating, and says what article 5 needs for its limits. */
export function changed(
  old: Working,
  member: Member<Israeli>,
  career: Career,
  games: readonly PlayedGame<Israeli>[],
  settings: Settings,
): [Working, Performed] {
  const sums = { changes: 0, bonuses: 0, games: 0, opponents: 0, balance: 0 };
  for (const game of games) {
    const { opponent, change, bonus } = reckon(game, member, career, settings);
    sums.changes += change;
    sums.bonuses += bonus;
    if (opponent === null) continue;
    sums.games++;
    sums.opponents += opponent;
    sums.balance += game.halfPoints - DRAW;
  }
  const rating = old
    .annotated((noted) => withNotes(noted, games, career, settings))
    .showing(games, (game) => figuresOf(reckon(game, member, career, settings), game.event.traits.type))
    .noting([null, "difference-cap"], message("il-icf.difference", { cap: settings["difference-cap"] }))
    .plus(fraction(sums.changes, PARTS), ["9", "k", "types"], message("il-icf.results", { games: games.length }));
  if (sums.bonuses === 0) return [rating, sums];
  const withBonuses = rating
    .noting(["9d", "bonus-ceiling"], message("il-icf.bonus", { ceiling: settings["bonus-ceiling"] }))
    .plus(fraction(sums.bonuses, PARTS), "9d", message("il-icf.bonuses"));
  return [withBonuses, sums];
}

/** 9a: every game played counts towards the first 15. An event that is entered with fewer is noted, whole. */
export function afterGames(career: Career, played: readonly Play<Israeli>[], beganWaiting: boolean): Career {
  const { games, hasEntered, kept, firstRating, earlyEvents } = career;
  if (games >= ESTABLISHED_GAMES) return career;
  const counted = { games: games + played.length, hasEntered, kept, firstRating, earlyEvents };
  if (!beganWaiting) return counted;
  const entered = played.slice(0, ESTABLISHED_GAMES - games).map(({ event }, at) => [event.id, games + at] as const);
  return { ...counted, earlyEvents: new Map([...entered.reverse(), ...earlyEvents]) };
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

function figuresOf({ own, opponent, lead, k, change, bonus }: Reckoning, type: EventType): Figures {
  const against =
    opponent === null
      ? { opponent_rating: 0, opponent_lead: "", k: "" }
      : { opponent_rating: opponent, opponent_lead: signed(lead), k: decimal(k, 100) };
  return { rating: own, ...against, change: signed(change, PARTS), type, bonus: decimal(bonus, PARTS) };
}

/** Says what the games' figures leave unsaid: where K is raised, and how guests came by their ratings. */
function withNotes(
  rating: Working,
  games: readonly PlayedGame<Israeli>[],
  career: Career,
  settings: Settings,
): Working {
  let noted = rating;
  const raised = games.filter((game, at) => hasRaisedK(career, game) && game.event !== games[at - 1]?.event);
  for (const { id, details } of raised.map(({ event }) => event)) {
    const factor = decimal(settings["newcomer-k"], 100);
    const what = message("il-icf.newcomer-k", { event: details.name, games: career.earlyEvents.get(id)!, factor });
    noted = noted.noting(["9a", "newcomer-k"], what);
  }
  const guests = games.filter((game) => !game.opponent.member && opponentRating(game) !== null);
  const byScore = guests.filter(({ opponent }) => opponent.reportedRating === null).length;
  if (guests.length > byScore) noted = noted.noting("1", message("il-icf.guests-converted"));
  return byScore > 0 ? noted.noting(["7", ASSUMED], message("il-icf.guests-by-score")) : noted;
}
