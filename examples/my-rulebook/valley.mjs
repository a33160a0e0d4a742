import {
  addDays,
  cite,
  clamp,
  defineRulebook,
  fraction,
  message,
  reason,
  regularCalendar,
  secondsFor60Moves,
  signed,
  sumOf,
  wholeNumber,
} from "ratebook";

/** 1: there is a list each quarter, from the events that ended in it. */
const QUARTERS = regularCalendar({
  about: message("valley.calendar"),
  months: 3,
  dayOfMonth: 1,
  closes: (list) => addDays(list, -1),
});

/** 2: a game needs 30 minutes for 60 moves. */
function assess({ timeControl }) {
  const isTooFast = timeControl !== null && secondsFor60Moves(timeControl) < 30 * 60;
  return { excluded: isTooFast ? reason("valley-too-fast", "2") : null };
}

/** 3: only games between members count. */
function countedGames(member, period) {
  const guest = reason("valley-guest", "3");
  return period.againstRated(period.gamesOf(member), (game) => game.opponent.member?.rating ?? guest);
}

/** 4: a new member starts at 1200. */
function open(rating) {
  return { rating: rating.value === null ? rating.becomes(1200, "4", message("valley.start")) : rating };
}

/** 5: a game is worth 20 × (2 × score − 1) + 20 × D / 400, where D is the opponent's lead, held within ±300. */
function rate(rating, member, period) {
  const games = countedGames(member, period);
  if (games.length === 0) return {};
  const lead = (game) => clamp(game.opponentRating - rating.value, -300, 300);
  const in400ths = (game) => period.settings.stake * (400 * (game.halfPoints - 1) + lead(game));
  return {
    rating: rating
      .showing(games, (game) => ({ opponent_rating: game.opponentRating, change: signed(in400ths(game), 400) }))
      .plus(fraction(sumOf(games, in400ths), 400), ["5", "stake"], message("valley.games", { games: games.length }))
      .rounded("5"),
  };
}

/** 6: from 1600 a member is an Expert. */
function standing({ rating }) {
  if (rating >= 1600) return { status: "active", category: "Expert" };
  return { status: "active", notes: [cite("6", message("valley.not-expert"))] };
}

export default defineRulebook({
  id: "valley",
  version: 1,
  title: message("valley.title"),
  settings: {
    stake: { about: message("valley.stake"), kind: wholeNumber(1, 100), default: "20", source: "text", article: "5" },
  },
  calendar: () => QUARTERS,
  filedOn: (event) => event.end,
  assess,
  open,
  rate,
  standing,
  expectedScore: (difference) => clamp(0.5 + difference / 800, 0, 1),
  messages: {
    en: {
      "valley.title": "Valley Chess League",
      "valley.calendar": "A list on the first day of each quarter.",
      "valley.stake": "The points that a win between equals is worth.",
      "valley.start": "A new member starts at 1200",
      "valley.games": "The changes of {games, plural, one {# game} other {# games}}",
      "valley.not-expert": "An Expert is rated 1600 or more.",
      "reason.valley-too-fast": "the event has less than 30 minutes for 60 moves",
      "reason.valley-guest": "the opponent is not a member",
    },
  },
});
