import { message } from "../../chess/index.js";
import type { List, Member, Outcome, Period, Standing, Working } from "../../rating/index.js";
import { cite, clamp, defineRulebook, eventCalendar } from "../../rating/index.js";
import { opponentFigure } from "../common.js";
import {
  announced,
  assess,
  categoryOf,
  figuresOf,
  gamesOf,
  INITIAL_GAMES,
  isProvisional,
  isSwiss,
  newRating,
  performance,
  startingRating,
} from "./articles.js";
import { type Italian, SETTINGS } from "./settings.js";

const PROVISIONAL: Italian["state"] = { isProvisional: true, swissGames: [] };
const ESTABLISHED: Italian["state"] = { isProvisional: false, swissGames: [] };

function rate(old: Working, member: Member<Italian>, period: Period<Italian>): Outcome<Italian> {
  const { settings } = period;
  const games = gamesOf(member, period);
  if (games.length === 0) return {};
  const { id, details } = games[0]!.event;
  const shown = old.showing(games, (game) => figuresOf(game, old.value, settings));
  const rating = newRating(shown, games, details.name, settings);
  if (!isSwiss(details) || !isProvisional(member, period)) return { rating };

  const earlier = member.state.swissGames.filter(({ event }) => event.id === id);
  if (earlier.length + games.length < INITIAL_GAMES) {
    return { rating, state: { isProvisional: true, swissGames: [...member.state.swissGames, ...games] } };
  }
  const all = [...earlier, ...games];
  return { rating: performance(shown.showing(earlier, opponentFigure), all, details.name), state: ESTABLISHED };
}

function standing(member: Member<Italian>, list: List<Italian>): Standing {
  const category = categoryOf(member.rating!, list.settings);
  const before = categoryOf(member.previous!, list.settings);
  const needs = isProvisional(member, list)
    ? [cite("3.3", message("it-lot.needs-swiss", { games: INITIAL_GAMES }))]
    : [];
  const status = needs.length > 0 ? "provisional" : "active";
  return {
    status,
    category,
    columns: { previous_category: before },
    notes: [...needs, ...announced(before, category)],
  };
}

export const itLot = defineRulebook<Italian>({
  id: "it-lot",
  version: 1,
  title: message("it-lot.title"),
  federation: "ITA",
  settings: SETTINGS,
  columns: ["previous_category"],
  needs: ["witness"],
  calendar: () => eventCalendar(message("calendar.by-event")),
  filedOn: ({ end }) => end,
  assess,
  open: (rating, { details }, { settings }) => ({
    rating: startingRating(rating, settings),
    state: rating.value === null || details.status === "provisional" ? PROVISIONAL : ESTABLISHED,
  }),
  rate,
  remember: ({ memory, events }) => memory || events.some(({ details }) => isSwiss(details) && !details.inPlay),
  standing,
  categoryOf,
  expectedScore: (difference, { "difference-cap": cap }) => clamp(0.5 + clamp(difference, -cap, cap) / 800, 0, 1),
});
