import { expectedPercent, HIGHEST_RATING, message, reportedOn } from "../../chess/index.js";
import type { AnyWorking, List, Member, Outcome, Period, Standing, Working } from "../../rating/index.js";
import { ASSUMED, clamp, defineRulebook, wholeNumber } from "../../rating/index.js";
import { opponentFigure } from "../common.js";
import { assess } from "./2-what-counts.js";
import { adoptFide, CALENDAR, cappedGain, floored, gamesPlayed, keptGames, stillNeeded } from "./3-lists.js";
import { firstRating, kFactor, newRating, ratedGames, settlesK } from "./4-ratings.js";
import { boardPoints, youthBonus } from "./5-bonuses.js";
import { APPEALS } from "./6-appeals.js";
import { openingRating } from "./8-opening.js";
import { type Greek, SETTINGS } from "./settings.js";

const FRESH: Greek["state"] = { kept: [], hasSettledK: false };
const SETTLED: Greek["state"] = { kept: [], hasSettledK: true };

/** An opening rating under the floor is lifted on the first list. */
function open(listed: AnyWorking, { details, firstList }: Member<Greek>, { settings }: Period<Greek>): Outcome<Greek> {
  const rating = openingRating(listed, details);
  const state = settlesK(rating.value) || settlesK(details.peak) ? SETTLED : FRESH;
  return { rating, state, rateAgainFrom: rating.value !== null && rating.value < settings.floor ? firstList : null };
}

function rateUnrated(unrated: Working<null>, member: Member<Greek>, period: Period<Greek>): Outcome<Greek> {
  const played = gamesPlayed(member, period);
  const kept = keptGames(member, played, period);
  const shown = unrated.showing(kept, opponentFigure);
  if (stillNeeded(kept) === null) {
    return listed(withBonuses(firstRating(shown, kept).rounded("3.1.1"), member, played.length, period), member);
  }
  return { rating: boardPoints(shown, member, period), state: { ...member.state, kept } };
}

function rate(old: Working, member: Member<Greek>, period: Period<Greek>): Outcome<Greek> {
  const played = gamesPlayed(member, period);
  const rating = newRating(old, member, ratedGames(played, period), period.settings);
  return listed(cappedGain(withBonuses(rating, member, played.length, period), old.value, period.settings), member);
}

/** The text fixes no order. Ours is the floor, the youth bonus, and the board's points with the floor again. */
function withBonuses(rating: Working, member: Member<Greek>, games: number, period: Period<Greek>): Working {
  const withYouth = youthBonus(floored(rating, period.settings), member, games, period);
  return floored(boardPoints(withYouth, member, period), period.settings, ["3.6", "floor", ASSUMED]);
}

function listed(rating: Working, { state }: Member<Greek>): Outcome<Greek> {
  return { rating, state: state.hasSettledK || settlesK(rating.value) ? SETTLED : FRESH };
}

function standing(member: Member<Greek>, { settings }: List<Greek>): Standing {
  if (member.rating !== null) return { status: "active", columns: { k: kFactor(member.rating, member, settings) } };
  const needed = stillNeeded(member.state.kept);
  return { status: "unrated", columns: { k: null }, notes: needed ? [needed] : [] };
}

export const grEso = defineRulebook<Greek>({
  id: "gr-eso",
  version: 2,
  title: message("gr-eso.title"),
  federation: "GRE",
  settings: SETTINGS,
  decisions: {
    "adopt-fide": {
      about: message("gr-eso.decision.adopt-fide"),
      article: "3.9",
      names: "player",
      askedFor: "fide-rating",
      value: wholeNumber(1, HIGHEST_RATING),
    },
    "count-abroad": {
      about: message("gr-eso.decision.count-abroad"),
      article: "3.12",
      names: "player-and-event",
      askedFor: "event-abroad",
    },
    points: {
      about: message("gr-eso.decision.points"),
      article: "5.2",
      names: "player-or-event",
      value: wholeNumber(-HIGHEST_RATING, HIGHEST_RATING),
    },
  },
  columns: ["k"],
  unratedMark: "ΧΒ",
  needs: ["time-control"],
  appeals: APPEALS,
  calendar: () => CALENDAR,
  filedOn: reportedOn,
  assess,
  open,
  keepEarlier: (member, before) => ({ ...member.state, kept: keptGames(member, gamesPlayed(member, before), before) }),
  prepare: (rating, member, period) => ({ rating: period.decisionsOf(member).reduce(adoptFide, rating) }),
  rateUnrated,
  rate,
  standing,
  expectedScore: (difference, { "difference-cap": cap }) => expectedPercent(clamp(difference, -cap, cap)) / 100,
});
