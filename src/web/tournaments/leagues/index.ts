import type { Sight } from "../../desk/kit/sight.js";
import { ID } from "../request.js";
import { EVERYONE, ORGANISERS, type Routing } from "../routing.js";
import { ownSeason, seasonValues, showSeasonDesk, takeSeasonStep } from "./desk.js";
import { createLeague, showNewLeague } from "./new.js";
import { showLeagues, showSeason } from "./season.js";

/** The next season starts with the promotions and relegations that its page showed. */
const SEASON: Sight = {
  fields: seasonValues,
  basis: async (c) => (await ownSeason(c)).divisions.map(({ id, up, down }) => [id, up, down]),
  needsBasis: (form) => form.raw("do") === "next",
};

export function addLeagueRoutes({ get, form }: Routing): void {
  get("/leagues", EVERYONE, showLeagues);
  form("/leagues/new", ["officer"], showNewLeague, createLeague);
  get(`/leagues/${ID}`, EVERYONE, showSeason);
  form(`/leagues/${ID}/run`, ORGANISERS, showSeasonDesk, takeSeasonStep, SEASON);
}
