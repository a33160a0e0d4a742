import { addDays, message } from "../../chess/index.js";
import type {
  AnyWorking,
  Calendar,
  List,
  Member,
  Outcome,
  Period,
  PlayedGame,
  RatedGame,
  Standing,
  Working,
} from "../../rating/index.js";
import {
  bandOf,
  cite,
  decimal,
  defineRulebook,
  eventCalendar,
  fraction,
  reason,
  regularCalendar,
  signed,
  sumOf,
} from "../../rating/index.js";
import { PLAYERS_REMEDY } from "../common.js";
import { expectedParts, PARTS } from "./expected-score.js";
import { type Club, SETTINGS, type Settings } from "./settings.js";

const MONTHS = { month: 1, quarter: 3, "half-year": 6, year: 12 };
const UNRATED_GUEST = reason("unrated-opponent", null, {}, PLAYERS_REMEDY);
/** More games than any setting can ask for. */
const ESTABLISHED = 1_000_000;

/** There is a list after each event, or on the first day after each period. */
function calendar({ period }: Settings): Calendar {
  if (period === "event") return eventCalendar(message("calendar.by-event"));
  const months = MONTHS[period];
  const about = message("club.calendar", { months });
  return regularCalendar({ about, months, dayOfMonth: 1, closes: (list) => addDays(list, -1) });
}

/** A new member starts at 1500. Someone who brings a rating is established, unless the register says otherwise. */
function open(rating: AnyWorking, { details }: Member<Club>, { settings }: Period<Club>): Outcome<Club> {
  if (rating.value !== null) return { state: details.games ?? (details.status === "provisional" ? 0 : ESTABLISHED) };
  return { rating: rating.becomes(settings.start, [null, "start"], message("step.start")), state: details.games ?? 0 };
}

/** A member plays at their latest rating, and a guest at the reported one. */
function opponentRating({ opponent }: PlayedGame<Club>): number | null {
  return opponent.member ? opponent.member.rating : opponent.reportedRating;
}

/** The rating moves by K × Σ(score − expected score), is rounded, and is at least the floor. */
function rate(old: Working, member: Member<Club>, period: Period<Club>): Outcome<Club> {
  const { settings } = period;
  const games = period.againstRated(period.gamesOf(member), (game) => opponentRating(game) ?? UNRATED_GUEST);
  if (games.length === 0) return {};
  const own = old.value;
  const expected = (game: RatedGame): number => expectedParts(own - game.opponentRating);
  const surplus = (game: RatedGame): number => (game.halfPoints * PARTS) / 2 - expected(game);
  const sum = sumOf(games, surplus);
  const isProvisional = member.state < settings["provisional-games"];
  const k = isProvisional ? settings["provisional-k"] : bandOf(settings.k, own)!;
  const rating = old
    .showing(games, (game) => ({
      opponent_rating: game.opponentRating,
      difference: signed(own - game.opponentRating),
      expected: decimal(expected(game), PARTS, 4),
      surplus: signed(surplus(game), PARTS, 4),
    }))
    .noting([null, isProvisional ? "provisional-k" : "k"], () =>
      isProvisional
        ? message("club.k-provisional", { k, games: member.state })
        : message("step.k-by-rating", { k, rating: own }),
    )
    .plus(fraction(k * sum, PARTS), null, () => message("step.k-times-surplus", { k, sum: signed(sum, PARTS, 4) }))
    .rounded(null)
    .atLeast(settings.floor, [null, "floor"], message("step.floor", { floor: settings.floor }));
  return { rating, state: member.state + games.length };
}

/** A member is provisional for their first ten counted games. */
function standing({ state: games }: Member<Club>, { settings }: List<Club>): Standing {
  const missing = settings["provisional-games"] - games;
  if (missing <= 0) return { status: "active" };
  return { status: "provisional", notes: [cite(null, message("club.needs-games", { missing }))] };
}

/** A plain Elo, for clubs that have no regulation of their own. */
export const club = defineRulebook<Club>({
  id: "club",
  version: 1,
  title: message("club.title"),
  settings: SETTINGS,
  calendar,
  filedOn: ({ end }) => end,
  assess: () => ({ excluded: null }),
  open,
  rate,
  standing,
  expectedScore: (difference) => expectedParts(difference) / PARTS,
});
