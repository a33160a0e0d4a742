import { error, HIGHEST_RATING, message, type Player, type Problem, reportedOn, warning } from "../../chess/index.js";
import type { AnyWorking, List, Member, Outcome, Period, PlayedGame, RatedGame, Standing } from "../../rating/index.js";
import {
  ASSUMED,
  cite,
  clamp,
  defineRulebook,
  INFORMAL_APPEALS,
  reason,
  sumOf,
  wholeNumber,
} from "../../rating/index.js";
import {
  ACTIVE_GAMES,
  activity,
  CALENDAR,
  isRated,
  playedWhileEarning,
  whyNotRated,
  withGames,
  yearOfList,
} from "./01-who-is-rated.js";
import { fixedRating, floored, newRating, startingRating } from "./10-new-rating.js";
import { assess, extraPoints, ratingIn, reportDue, strengthOf, tooWeak } from "./21-what-counts.js";
import { CATEGORIES, CATEGORY, categoryNamed, categoryOn } from "./categories.js";
import { type Polish, SETTINGS } from "./settings.js";

const CATEGORY_REMEDY = message("remedy.category");
const BELOW_IC = reason("category-not-rated", "5.1", {}, CATEGORY_REMEDY);
const ABOVE_SECTION = reason("category-not-in-section", "5.1.1", {}, CATEGORY_REMEDY);
const UNRATED_OPPONENT = reason("unrated-opponent", "5.22", {}, CATEGORY_REMEDY);

function checkPlayer({ category, id, name, line }: Player): Problem | null {
  if (category === null || categoryNamed(category)) return null;
  return error("pl-kszgk.unknown-category", { id, name, category, known: CATEGORIES }, { line });
}

/** A member who opens with a rating, and is not marked inactive, is credited with six games on the list before. */
function open(rating: AnyWorking, member: Member<Polish>, { list, settings }: Period<Polish>): Outcome<Polish> {
  const isActive = rating.value !== null && member.details.status !== "inactive";
  const recent = withGames([], yearOfList(member.firstList!) - 1, isActive ? ACTIVE_GAMES : 0);
  return { state: { recent, ratedUntil: isRated(categoryOn(member, list), settings) ? list : null, isWarned: false } };
}

function rate(listed: AnyWorking, member: Member<Polish>, period: Period<Polish>): Outcome<Polish> {
  const { settings, list } = period;
  const closes = CALENDAR.closes(list);
  const category = categoryOn(member, closes);
  const extras = period
    .decisionsOf(member)
    .map((ruling) => extraPoints(ruling, member))
    .filter((extra) => extra !== null);
  if (!isRated(category, settings)) {
    period.counting(period.gamesOf(member), () => (settings.scope === "section" ? ABOVE_SECTION : BELOW_IC));
    return { rating: extras.length > 0 ? listed.noting("5.24", message("pl-kszgk.points-unrated")) : listed };
  }
  if (!member.state.isWarned && member.details.sex === null) {
    period.warn(warning("pl-kszgk.unknown-sex", { id: member.id, name: member.details.name }));
  }
  const earlier = playedWhileEarning(member, period);
  const played = period.gamesOf(member);
  const games = countedGames(earlier.length > 0 ? [...earlier, ...played] : played, member, period);
  const gamesBroughtForward = sumOf(games, ({ event }) => Number(event.list < list));
  const state = {
    recent: withGames(member.state.recent, yearOfList(list), games.length),
    ratedUntil: list,
    isWarned: true,
  };
  if (games.length === 0 && extras.length === 0) return { state };

  const old = listed.value === null ? startingRating(listed, member, category, closes, settings) : listed;
  const noted =
    gamesBroughtForward > 0
      ? old.noting(["5.8", ASSUMED], message("pl-kszgk.earlier-games", { games: gamesBroughtForward }))
      : old;
  const rating = extras.reduce((sum, extra) => sum.plus(...extra), newRating(noted, games, settings));
  return { rating: floored(rating, member, category, settings), state, gamesBroughtForward };
}

function countedGames(
  played: readonly PlayedGame<Polish>[],
  member: Member<Polish>,
  period: Period<Polish>,
): readonly RatedGame<Polish>[] {
  const { settings } = period;
  return period.againstRated(
    played,
    ({ event, opponent }) =>
      tooWeak(event, member, settings) ?? ratingIn(event.details, opponent, settings) ?? UNRATED_OPPONENT,
  );
}

function standing(member: Member<Polish>, { list, settings }: List<Polish>): Standing {
  const category = categoryOn(member, list);
  const whyNot = isRated(category, settings) ? [] : [whyNotRated(settings)];
  if (member.rating === null) {
    const notes = whyNot.length > 0 ? whyNot : [cite("5.17", message("pl-kszgk.needs-game"))];
    return {
      status: "unrated",
      category,
      columns: { list: null, fixed_rating: fixedRating(member, category, settings) },
      notes,
    };
  }
  const { status, notes, lapses } = activity(member, list);
  const columns = { list: status === "active" ? "A" : "B", fixed_rating: null };
  return { status, category, columns, notes: [...whyNot, ...notes], lapses };
}

export const plKszgk = defineRulebook<Polish>({
  id: "pl-kszgk",
  version: 2,
  title: message("pl-kszgk.title"),
  federation: "POL",
  settings: SETTINGS,
  decisions: {
    category: {
      about: message("pl-kszgk.decision.category"),
      article: "5.1",
      names: "player-by-date",
      citesEvent: true,
      value: CATEGORY,
    },
    "keep-active": { about: message("pl-kszgk.decision.keep-active"), article: "5.7", names: "player-by-date" },
    "world-final": {
      about: message("pl-kszgk.decision.world-final"),
      article: "5.24.1",
      names: "player",
      value: wholeNumber(1, 5),
    },
    points: {
      about: message("pl-kszgk.decision.points"),
      article: "5.24.1",
      names: "player",
      value: wholeNumber(-HIGHEST_RATING, HIGHEST_RATING),
    },
    "silent-withdrawal": { about: message("pl-kszgk.decision.silent-withdrawal"), article: "5.24.2", names: "player" },
  },
  columns: ["list", "fixed_rating"],
  appeals: {
    ...INFORMAL_APPEALS,
    article: "5.26",
    instances: [message("instance.rating-team"), message("instance.board")],
  },
  ratesEndedEvents: true,
  calendar: () => CALENDAR,
  filedOn: reportedOn,
  reportDue,
  assess,
  checkPlayer,
  open,
  traitsOf: (event, { settings }) => strengthOf(event, settings),
  rateUnrated: rate,
  rate,
  standing,
  expectedScore: (difference, { "difference-caps": [below, above] }) =>
    clamp(0.5 + clamp(difference, -above!, below!) / 800, 0, 1),
});
