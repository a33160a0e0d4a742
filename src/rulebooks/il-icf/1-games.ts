import type { ChessEvent, Day, Decision, EventDetails } from "../../chess/index.js";
import { addDays, formatDay, later, message, parseIsoDay, reportedOn, warning } from "../../chess/index.js";
import type {
  Assessment,
  EventWarning,
  Member,
  Period,
  PlayedGame,
  Reason,
  Ruling,
  ValueKind,
} from "../../rating/index.js";
import { reason, regularCalendar, roundHalfUp } from "../../rating/index.js";
import { memoized, minutesText, secondsOf } from "../common.js";
import type { EventType, Israeli, Settings } from "./settings.js";

/** The preamble: games from before 1 October 2015 are not counted. */
function tooEarly({ start }: EventDetails, from: Day): Reason {
  const remedy = message("remedy.setting", { name: "from", value: formatDay(start) });
  return reason("played-too-early", null, { from: formatDay(from) }, remedy);
}

function statedType({ type }: ChessEvent): EventType | undefined {
  return ([1, 2, 3] as const).find((candidate) => String(candidate) === type);
}

/** Not in the text: an event is of the type that it states, else of its time control's, else 1. Null is too fast. */
export function typeOf(event: ChessEvent, { types }: Settings): EventType | null {
  const seconds = secondsOf(event) ?? Number.POSITIVE_INFINITY;
  return statedType(event) ?? ([1, 2, 3] as const).find((type) => seconds >= 60 * types[type - 1]!) ?? null;
}

export function assess(event: ChessEvent, settings: Settings, decisions: readonly Ruling[]): Assessment {
  const isMoved = decisions.some(({ kind }) => kind === "game-date");
  if (event.end < settings.from && !isMoved) return { excluded: tooEarly(event, settings.from) };
  const warnings: EventWarning[] = [];
  if (!statedType(event) && event.type !== null) warnings.push(warning("il-icf.unknown-type", { type: event.type }));
  if (!statedType(event) && event.timeControl === null) warnings.push(warning("il-icf.no-type"));
  if (typeOf(event, settings) !== null) return { excluded: null, warnings: [...warnings, ...undatedGames(event)] };
  const values = { minutes: minutesText(secondsOf(event)!), least: settings.types[2]! };
  return { excluded: reason("too-fast", null, values, message("remedy.type", { type: 3 })), warnings };
}

/** 1: a FIDE rating F under 2600 converts to 0.875 × F + 325. */
export function converted(fide: number): number {
  return fide < 2600 ? roundHalfUp(7 * fide, 8) + 325 : fide;
}

/** 2: two members meet at their Israeli ratings, even abroad. A guest plays at a converted one. */
export function opponentRating({ opponent, event, date }: PlayedGame<Israeli>): number | null {
  if (opponent.member) return opponent.member.ratingOn(date);
  const fide = opponent.reportedRating ?? event.traits.byScore[opponent.seat] ?? null;
  return fide === null ? null : converted(fide);
}

/** 3: the list of the 2nd takes what ended and was reported by the end of the month before. */
export const CALENDAR = regularCalendar({
  about: message("il-icf.calendar"),
  months: 1,
  dayOfMonth: 2,
  closes: (list) => addDays(list, -2),
});

const listInForce = memoized(CALENDAR.inForce);

/** 3: the rating officer may take a late report in. */
export function filedOn(event: EventDetails, decisions: readonly Pick<Decision, "kind">[]): Day {
  return decisions.some(({ kind }) => kind === "accept-late") ? event.end : later(event.end, reportedOn(event));
}

/** 4: each game is rated with the ratings of its own day, so an event that spans two lists has to date its rounds. */
function undatedGames({ start, end, games }: ChessEvent): EventWarning[] {
  const isUndated = (_: unknown, game: number): boolean => games.date(game) === null;
  if (listInForce(end) <= start || !Array.from({ length: games.length }).some(isUndated)) return [];
  return [{ ...warning("il-icf.undated-games", { start: formatDay(start) }), holds: true }];
}

interface GameDate {
  readonly round: number;
  readonly date: Day;
}

export const GAME_DATE: ValueKind<GameDate> = {
  expects: message("expects.game-date"),
  parse(text) {
    const [, round, day = ""] = /^(\d{1,4})\s*=\s*(\S+)$/.exec(text) ?? [];
    const date = parseIsoDay(day);
    return date === null ? undefined : { round: Number(round), date };
  },
};

/** 4: a game may have been played on another day than its round. A decision moves it for both players. */
export function gamesPlayed(member: Member<Israeli>, period: Period<Israeli>): readonly PlayedGame<Israeli>[] {
  const { from } = period.settings;
  let games = period.gamesOf(member);
  if (games.some(({ event }) => event.decisions.length > 0)) games = games.map((game) => moved(game, member));
  return period.counting(games, ({ date, event }) => (date < from ? tooEarly(event.details, from) : null));
}

function moved(game: PlayedGame<Israeli>, member: Member<Israeli>): PlayedGame<Israeli> {
  const move = game.event.decisions.findLast((ruling) => moves(ruling, game, member));
  return move ? { ...game, date: (move.value as GameDate).date } : game;
}

function moves({ kind, player, event, value }: Ruling, game: PlayedGame<Israeli>, member: Member<Israeli>): boolean {
  if (kind !== "game-date" || event!.id !== game.event.id || (value as GameDate).round !== game.round) return false;
  return player === member.id || player === game.opponent.person?.id;
}

/** In an event with several instalments, the game may be in another. */
export function warnOfIdleMoves(member: Member<Israeli>, period: Period<Israeli>): void {
  for (const ruling of period.decisionsOf(member)) {
    if (ruling.kind !== "game-date" || ruling.event!.instalments > 1) continue;
    if (period.gamesOf(member).some((game) => moves(ruling, game, member))) continue;
    const values = { player: member.id, round: (ruling.value as GameDate).round };
    period.warn(warning("il-icf.no-such-game", values, ruling.decision));
  }
}
