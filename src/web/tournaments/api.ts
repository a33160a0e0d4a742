import { z } from "@hono/zod-openapi";
import { RESULTS, SYSTEMS } from "../../chess/index.js";
import { getNewRatings, listTournaments, PHASES, summarySheet, tournamentSheet } from "../../office/index.js";
import { NO_QUERY, publish, publishPaged } from "../api/describe.js";
import type { Api } from "../api/index.js";
import { DateJson, Whole } from "../api/shapes.js";
import { OpenSheet } from "./opens/api.js";
import { eventOf } from "./request.js";
import { addLeagueApi, TeamEvent } from "./teams/api.js";

const text = z.string();
const number = Whole.describe("A pairing number.");

const Heading = z.object({
  id: Whole,
  pool: text,
  name: text,
  system: z.enum(SYSTEMS),
  phase: z.enum(PHASES).describe("A challenge is `playing` while its result waits for a Master."),
  start: DateJson,
  end: DateJson,
  city: text.nullable(),
  rounds: Whole.nullable().describe("As planned; null where that depends on the entries or the results."),
  takes_requests: z.boolean(),
});

const Summary = Heading.extend({
  players: Whole,
  teams: Whole.nullable().describe("Null unless it is a team event."),
  paired: Whole.describe("How many rounds are paired."),
  result: z.enum(RESULTS).nullable().describe("Of a challenge."),
}).openapi("TournamentSummary");

const Standings = z
  .object({
    tie_breaks: z.array(z.string()),
    rows: z.array(
      z.object({
        rank: Whole,
        number,
        name: text,
        points: z.number(),
        games: Whole,
        tie_breaks: z.array(z.number().nullable()),
      }),
    ),
  })
  .openapi("TournamentStandings");

const Player = z.object({
  number,
  id: text.nullable().describe("In the register; null for a guest."),
  name: text,
  rating: Whole.nullable(),
  title: text.nullable(),
  team: text.nullable(),
  withdrawn: z.boolean(),
  byes: z.array(z.object({ round: Whole, kind: z.enum(["full", "half", "zero"]) })),
});

const Round = z.object({
  round: Whole,
  date: DateJson.nullable(),
  boards: z.array(
    z.object({
      board: Whole,
      white: number,
      black: number,
      result: z.enum(RESULTS),
      rated: z.boolean(),
      ended: DateJson.nullable().describe("Of a correspondence game."),
    }),
  ),
  bye: number.nullable(),
});

const NewRating = z.object({
  id: text,
  name: text,
  previous: Whole.nullable(),
  rating: Whole.nullable(),
  change: Whole.nullable(),
  category: text.nullable(),
  previous_category: text.nullable().describe("Null unless this event changed the category."),
  with_other_events: z
    .boolean()
    .describe("The rulebook rated it in one calculation with other events, which the change includes."),
});

const Tournament = Heading.extend({
  arbiter: text.nullable(),
  witness: text.nullable(),
  time_control: text.nullable(),
  duties: z.array(z.object({ message: text, article: text.nullable(), due: DateJson.nullable() })),
  players: z.array(Player),
  correspondence: z.boolean(),
  as_it_goes: z.boolean().describe("Each result is filed when it is entered."),
  team_event: TeamEvent.nullable(),
  pairings: z.array(Round),
  standings: Standings,
  groups: z.array(Standings),
  teams: z.array(z.object({ team: text, points: z.number() })),
  bracket: z
    .array(z.array(z.object({ players: z.array(number), winner: number.nullable() })))
    .describe("The ties of each stage so far."),
  ...OpenSheet.shape,
  outcome: z
    .object({
      report: Whole,
      state: z.enum(["rated", "due", "delayed", "uncounted"]),
      list: DateJson.nullable(),
      message: text,
    })
    .nullable(),
  ratings: z.array(NewRating).describe("The members’ rows on the event’s list, once that is published."),
}).openapi("Tournament");

export function addTournamentApi(api: Api): void {
  addLeagueApi(api);
  for (const [one, name] of [
    ["tournament", "Tournament"],
    ["challenge", "Challenge"],
  ] as const) {
    const kind = `${one}s` as const;
    const all = { id: `list${name}s`, path: `/${kind}`, summary: `The ${kind}: the open ones first, then the latest.` };
    publishPaged(api, { ...all, query: NO_QUERY, answer: Summary }, async (c, _, slice) => {
      const { tournaments, total } = await listTournaments(c.var.office, { kind, pool: c.var.pool?.name, ...slice });
      return { items: tournaments.map(summarySheet), total };
    });
    const summary = `A ${one} with its players, pairings, results, standings and new ratings.`;
    publish(
      api,
      { id: `get${name}`, path: `/${kind}/{id}`, summary, query: NO_QUERY, answer: Tournament },
      async (c) => {
        const view = await eventOf(c, one);
        return tournamentSheet(view, await getNewRatings(c.var.office, view), (what) => c.var.words.say(what));
      },
    );
  }
}
