import type { Sight } from "../../desk/kit/sight.js";
import { SIGNED_IN } from "../../guard.js";
import { ID } from "../request.js";
import { EVERYONE, type Routing } from "../routing.js";
import { matchAsked, showMatch } from "./match.js";
import { takeMatchStep } from "./match-steps.js";
import { showBoards } from "./public.js";
import { ownTeam, showRoster, takeRosterStep, teamValues } from "./roster.js";
import { sendCalendar, showTeam } from "./team.js";

/** Nobody confirms, disputes or replaces a card that they have not seen. */
const CARD: Sight = {
  async basis(c) {
    const { fixture, file } = await matchAsked(c);
    return [fixture, file?.card];
  },
};

const ROSTER: Sight = {
  fields: teamValues,
  basis: async (c) => (await ownTeam(c)).team.roster,
  needsBasis: (form) => form.raw("do") === "roster",
};

/** Beyond these guards, the office checks that whoever takes a step is a captain of the team or its controller. */
export function addTeamRoutes({ get, form }: Routing): void {
  const team = `/tournaments/${ID}/teams/:key{[0-9]{1,9}}`;
  const match = `/tournaments/${ID}/matches/:round{[0-9]{1,3}}/:number{[0-9]{1,3}}`;
  get(`/tournaments/${ID}/boards`, EVERYONE, showBoards);
  get(team, EVERYONE, showTeam);
  get(`${team}/calendar.ics`, EVERYONE, sendCalendar);
  form(`${team}/run`, SIGNED_IN, showRoster, takeRosterStep, ROSTER);
  get(match, EVERYONE, showMatch, CARD);
  form(`${match}/run`, SIGNED_IN, showMatch, async (c, sent) => takeMatchStep(c, sent, await matchAsked(c)), CARD);
}
