import { addMonths, type ChessEvent, type Day, expectedPercent, type Message, message } from "../../chess/index.js";
import type {
  AnyWorking,
  Assessment,
  Member,
  Outcome,
  Period,
  PeriodEvent,
  RatedGame,
  Reason,
  Rulebook,
  Working,
} from "../../rating/index.js";
import { clamp, defineRulebook, reason } from "../../rating/index.js";
import { endedTooEarly, memoized, NO_TIME_CONTROL, opponentFigure, PLAYERS_REMEDY, secondsOf } from "../common.js";
import { idOf, irregularControl, isApproved, otherSpeed, tooFastFor, unratedMatch } from "./1-what-counts.js";
import {
  activity,
  CALENDAR,
  droppedOut,
  expiresOn,
  inactiveAfter,
  listedRating,
  opponentRating,
  ratingInForce,
  standardRating,
  unexpired,
  wideGap,
} from "./7-lists.js";
import { ESTABLISHED_GAMES, firstRating, juniorsFrom, newRating, sinceFirstScore, stillNeeded } from "./8-ratings.js";
import { filedOn, tooLate } from "./9-reports.js";
import { type Career, type Fide, SETTINGS, type Settings, type Speed } from "./settings.js";

const UNRATED_OPPONENT = reason("unrated-opponent", "8.3.1", {}, PLAYERS_REMEDY);
const BOTH_UNRATED = reason("unrated-opponent", "7.1.4", {}, PLAYERS_REMEDY);
const NO_SCORE_YET = reason("no-score-yet", "8.2.1");
const NO_GAMES: readonly never[] = [];

const listBefore = memoized((list: Day) => addMonths(list, -1));

function assess(event: ChessEvent, { from }: Settings, speed: Speed): Assessment {
  const excluded =
    endedTooEarly(event, from, null) ?? tooLate(event) ?? otherSpeed(event, speed) ?? irregularControl(event, speed);
  return { excluded, warnings: excluded || event.timeControl || isApproved(event, speed) ? [] : NO_TIME_CONTROL };
}

/** Where the register doesn't give a career, its `k` column tells what it can. A game on the list before is credited. */
function open({ value: rating }: AnyWorking, member: Member<Fide>, { list }: Period<Fide>): Outcome<Fide> {
  const { games, peak, k, status } = member.details;
  const before = listBefore(member.firstList!);
  const isNew = rating === null || (games === null && k === 40 && !member.bornSince(juniorsFrom(before)));
  const state = {
    games: isNew ? 0 : (games ?? ESTABLISHED_GAMES),
    peak: higher(rating, peak ?? (k === 10 ? 2400 : k === 20 ? 2300 : null)),
    inactiveFrom: status === "inactive" ? list : inactiveAfter(before),
    kept: NO_GAMES,
  };
  return { state };
}

/** The games that count for a member, by the ratings in force for each. */
function countedGames(member: Member<Fide>, period: Period<Fide>): readonly RatedGame<Fide>[] {
  return period.againstRated(period.gamesOf(member), (game) => {
    const own = ratingInForce(member, game);
    const opponent = opponentRating(game, period.settings);
    const isRated = own !== null || member.rating !== null;
    return barred(own, opponent, game.event) ?? opponent ?? (isRated ? UNRATED_OPPONENT : BOTH_UNRATED);
  });
}

function barred(own: number | null, opponent: number | null, event: PeriodEvent<Fide>): Reason | null {
  const top = higher(own, opponent);
  const tooFast = top === null ? null : tooFastFor(top, event);
  return (
    tooFast ?? (own === null || opponent === null ? unratedMatch(event) : wideGap(top!, Math.min(own, opponent), event))
  );
}

function keepEarlier(member: Member<Fide>, before: Period<Fide>): Career {
  const whileUnrated = countedGames(member, before).filter((game) => listedRating(member, game) === null);
  return { ...member.state, kept: unexpired(whileUnrated, before.list) };
}

function rateUnrated(unrated: Working<null>, member: Member<Fide>, period: Period<Fide>): Outcome<Fide> {
  const { settings } = period;
  const games = countedGames(member, period);
  const standard = firstStandardRating(member, games);
  if (standard !== null) {
    const adopted = unrated.becomes(standard, "RB 7.2.1", message("fide.opens-with-standard"));
    return rateGames(adopted, member, careerAfter(member.state, standard, 0, period.list), games, period);
  }
  const kept = [...unexpired(member.state.kept, period.list), ...games];
  const scored = sinceFirstScore(kept, settings);
  const isScored = new Set(scored);
  period.counting(games, (game) => (isScored.has(game) ? null : NO_SCORE_YET));
  const shown = unrated.showing(scored, opponentFigure);
  const rating = firstRating(shown, scored, settings);
  if (rating && rating.value >= settings.floor) {
    return { rating, state: careerAfter(member.state, rating.value, scored.length, scored.at(-1)!.event.list) };
  }
  // Once the oldest games have expired, the later ones alone may be enough.
  return { rating: shown, state: { ...member.state, kept }, rateAgainFrom: kept[0] && expiresOn(kept[0].event.list) };
}

/** RB 7.2.1: the standard rating of an unrated member's first counted game is the one that they start from. */
function firstStandardRating(member: Member<Fide>, games: readonly RatedGame<Fide>[]): number | null {
  const [first] = games.filter((game) => standardRating(member, game) !== null).sort((a, b) => a.date - b.date);
  return first ? standardRating(member, first) : null;
}

function rateGames(
  old: Working,
  member: Member<Fide>,
  career: Career,
  games: readonly RatedGame<Fide>[],
  period: Period<Fide>,
): Outcome<Fide> {
  if (games.length === 0) return {};
  const rating = newRating(old, member, career, games, period);
  const unrated = droppedOut(rating, period.settings);
  if (unrated) return { rating: unrated, state: { ...career, games: 0 } };
  return { rating, state: careerAfter(career, rating.value, games.length, period.list) };
}

function careerAfter({ games, peak }: Career, rating: number, played: number, list: Day): Career {
  return { games: games + played, peak: higher(peak, rating), inactiveFrom: inactiveAfter(list), kept: NO_GAMES };
}

function higher(a: number | null, b: number | null): number | null {
  return a === null || (b !== null && b > a) ? b : a;
}

function fideRulebook(speed: Speed, title: Message): Rulebook {
  return defineRulebook<Fide>({
    id: idOf(speed),
    version: 2,
    title,
    settings: SETTINGS,
    fideSpeed: speed,
    needs: ["time-control"],
    calendar: () => CALENDAR,
    filedOn,
    assess: (event, settings) => assess(event, settings, speed),
    open,
    keepEarlier,
    traitsOf: ({ details }) => ({ speed, seconds: isApproved(details, speed) ? null : secondsOf(details) }),
    rateUnrated,
    rate: (old, member, period) => rateGames(old, member, member.state, countedGames(member, period), period),
    standing: ({ rating, state }, { list, settings }) =>
      rating === null
        ? { status: "unrated", notes: [stillNeeded(sinceFirstScore(state.kept, settings), settings)] }
        : activity(state, list),
    expectedScore: (difference, { "difference-cap": cap }) => expectedPercent(clamp(difference, -cap, cap)) / 100,
  });
}

export const fide = fideRulebook("standard", message("fide.title"));
export const fideRapid = fideRulebook("rapid", message("fide.title-rapid"));
export const fideBlitz = fideRulebook("blitz", message("fide.title-blitz"));
