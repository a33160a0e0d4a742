import { Hono } from "hono";
import type { Sight } from "../desk/kit/sight.js";
import type { Env } from "../env.js";
import { SIGNED_IN } from "../guard.js";
import { byHand } from "./by-hand.js";
import { showChallenge, takeChallengeStep } from "./challenge.js";
import { showDesk, takeDeskStep } from "./desk.js";
import { showEntries, takeEntryStep } from "./entries.js";
import { entryValues, showEntry, takePlayerStep } from "./entry.js";
import { showFideReport } from "./fide.js";
import { addLeagueRoutes } from "./leagues/index.js";
import { showListing } from "./listing.js";
import { issueChallenge, showNewChallenge } from "./new-challenge.js";
import { addOpenRoutes } from "./opens/index.js";
import { askForEntry, sendTrf, showOverview, showPairings, showPlayers, showStandings } from "./public.js";
import { eventOf, ID, ownTournament } from "./request.js";
import { EVERYONE, ORGANISERS, routingOf } from "./routing.js";
import { create, saveSettings, settingValues, showLog, showNew, showSettings } from "./settings.js";
import { addTeamRoutes } from "./teams/index.js";

export { addTournamentApi } from "./api.js";

/** A step rests on the rounds as they were paired and dated, but for those that only concern who plays. */
const ROUNDS: Sight = {
  async basis(c) {
    const { stamp, tournament } = await ownTournament(c);
    return [stamp, tournament.rounds.map(({ date }) => date), tournament.adjustments];
  },
  needsBasis: (form) =>
    !["enter", "enter-guest", "enter-team", "decline", "identify", "correct"].includes(form.raw("do")),
};

/** A Master confirms only the result that they saw. */
const GAME: Sight = { basis: async (c) => (await eventOf(c, "challenge")).stamp };

/** Beyond these guards, the office checks that an arbiter's tournament or a club's challenge is their own. */
export function tournamentRoutes(): Hono<Env> {
  const routes = new Hono<Env>();
  const { get, form } = routingOf(routes);
  const one = `/tournaments/${ID}`;

  get("/tournaments", EVERYONE, (c) => showListing(c, "tournaments"));
  get(one, EVERYONE, showOverview);
  get(`${one}/pairings`, EVERYONE, showPairings);
  get(`${one}/standings`, EVERYONE, showStandings);
  get(`${one}/players`, EVERYONE, showPlayers);
  get(`${one}/trf`, EVERYONE, async (c) => sendTrf(c, await eventOf(c)));
  form(`${one}/entry`, EVERYONE, showOverview, askForEntry);

  form("/tournaments/new", ORGANISERS, showNew, create);
  form(`${one}/run`, ORGANISERS, showDesk, takeDeskStep, ROUNDS);
  for (const mode of ["pair", "alter"] as const) {
    const { show, save } = byHand(mode);
    form(`${one}/run/${mode}`, ORGANISERS, show, save, ROUNDS);
  }
  form(`${one}/run/entries`, ORGANISERS, showEntries, takeEntryStep, ROUNDS);
  form(`${one}/run/entries/:key{[0-9]{1,9}}`, ORGANISERS, showEntry, takePlayerStep, {
    ...ROUNDS,
    fields: entryValues,
  });
  form(`${one}/run/settings`, ORGANISERS, showSettings, saveSettings, { ...ROUNDS, fields: settingValues });
  get(`${one}/run/log`, ORGANISERS, showLog);
  get(`${one}/run/fide`, ORGANISERS, showFideReport);
  get(`${one}/run/trf`, ["officer"], async (c) => sendTrf(c, await ownTournament(c), true));

  get("/challenges", EVERYONE, (c) => showListing(c, "challenges"));
  form("/challenges/new", SIGNED_IN, showNewChallenge, issueChallenge);
  get(`/challenges/${ID}`, EVERYONE, showChallenge, GAME);
  form(`/challenges/${ID}/run`, SIGNED_IN, showChallenge, takeChallengeStep, GAME);
  get(`/challenges/${ID}/trf`, EVERYONE, async (c) => sendTrf(c, await eventOf(c, "challenge")));
  addTeamRoutes(routingOf(routes));
  addLeagueRoutes(routingOf(routes));
  addOpenRoutes(routes);
  return routes;
}
