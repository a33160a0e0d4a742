import { message, outsideRatingsOn } from "../../chess/index.js";
import type { AnyWorking, Member, Outcome, Period, PlayedGame, RatedGame, Working } from "../../rating/index.js";
import { clamp, defineRulebook, reason } from "../../rating/index.js";
import { opponentFigure, PLAYERS_REMEDY } from "../common.js";
import {
  assess,
  CALENDAR,
  filedOn,
  GAME_DATE,
  gamesPlayed,
  opponentRating,
  typeOf,
  warnOfIdleMoves,
} from "./1-games.js";
import { floored, limited } from "./5-limits.js";
import { fideDuties, NOTICE } from "./6-fide-duty.js";
import { ratingsByScore, YOUTH_CONVERSION } from "./7-youth-championships.js";
import { byAge, byPerformance, fromFide, stillNeeded } from "./8-newcomers.js";
import { afterGames, changed, ranked } from "./9-changes.js";
import { type Career, type Israeli, SETTINGS } from "./settings.js";

const BOTH_WAITING = reason("unrated-opponent", "8d", {}, PLAYERS_REMEDY);
const NO_CAREER: Career = { games: 0, hasEntered: false, kept: [], firstRating: null, earlyEvents: new Map() };

/** A junior with no date of registration waits until their first event dates their age. */
function open(rating: AnyWorking, member: Member<Israeli>, before: Period<Israeli>): Outcome<Israeli> {
  const { games, registered } = member.details;
  const state = games === null ? NO_CAREER : { ...NO_CAREER, games };
  if (rating.value !== null) return { state };
  const joined = registered ?? before.firstEventOf(member)?.start;
  return { rating: fromFide(rating, member.details) ?? byAge(rating, member, joined) ?? rating, state };
}

/** A FIDE rating or an age that is only known later still opens a member, up to their first event. */
function prepare(rating: AnyWorking, member: Member<Israeli>, period: Period<Israeli>): Outcome<Israeli> {
  warnOfIdleMoves(member, period);
  if (rating.value !== null || member.state.hasEntered) return {};
  const { details, state } = member;
  const first = period.firstEventOf(member);
  const opened =
    fromFide(rating, outsideRatingsOn(details, CALENDAR.closes(period.list))) ??
    byAge(rating, member, details.registered === null ? first?.start : undefined);
  return { rating: opened ?? rating, state: { ...state, hasEntered: first !== undefined } };
}

function keptGames(
  member: Member<Israeli>,
  played: readonly PlayedGame<Israeli>[],
  period: Period<Israeli>,
): readonly RatedGame<Israeli>[] {
  return [...member.state.kept, ...period.againstRated(played, (game) => opponentRating(game) ?? BOTH_WAITING)];
}

function rateUnrated(waiting: Working<null>, member: Member<Israeli>, period: Period<Israeli>): Outcome<Israeli> {
  const played = gamesPlayed(member, period);
  const kept = keptGames(member, played, period);
  const shown = waiting.showing(kept, opponentFigure);
  const rating = byPerformance(shown, kept, period.settings);
  const career = afterGames(member.state, played, true);
  return rating
    ? { rating, state: { ...career, kept: [], firstRating: rating.value } }
    : { rating: shown, state: { ...career, kept } };
}

/** The changes and the bonuses are added up; then come the limits, the rounding and the floors. */
function rate(old: Working, member: Member<Israeli>, period: Period<Israeli>): Outcome<Israeli> {
  const { settings } = period;
  const played = gamesPlayed(member, period);
  if (played.length === 0) return {};
  const state = afterGames(member.state, played, member.state.firstRating !== null);
  const [rating, performed] = changed(old, member, state, played, settings);
  return { rating: floored(limited(rating, old.value, performed).rounded(null), old.value, settings), state };
}

export const ilIcf = defineRulebook<Israeli>({
  id: "il-icf",
  version: 2,
  title: message("il-icf.title"),
  federation: "ISR",
  settings: SETTINGS,
  decisions: {
    "accept-late": { about: message("il-icf.decision.accept-late"), article: "3", names: "event" },
    "game-date": {
      about: message("il-icf.decision.game-date"),
      article: "4",
      names: "player-and-event",
      value: GAME_DATE,
    },
  },
  unratedMark: "0",
  needs: ["time-control"],
  eventTables: { "youth-conversion": YOUTH_CONVERSION },
  ratesEndedEvents: true,
  calendar: () => CALENDAR,
  filedOn,
  assess,
  open,
  keepEarlier: (member, before) => ({ ...member.state, kept: keptGames(member, gamesPlayed(member, before), before) }),
  prepare,
  traitsOf: (event, period) => ({
    type: typeOf(event.details, period.settings) ?? 3,
    byScore: ratingsByScore(event, period),
  }),
  rateUnrated,
  rate,
  standing: ({ rating, state }, { settings }) =>
    rating === null ? { status: "unrated", notes: [stillNeeded(state.kept)] } : ranked(rating, state, settings),
  expectedScore: (difference, { "difference-cap": cap }) => clamp(0.5 + clamp(difference, -cap, cap) / 800, 0, 1),
  notice: NOTICE,
  duties: fideDuties,
});
