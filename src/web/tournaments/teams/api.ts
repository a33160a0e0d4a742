import { z } from "@hono/zod-openapi";
import { RESULTS } from "../../../chess/index.js";
import { listSeasons, MATCH_STATES, paged, seasonSheet } from "../../../office/index.js";
import { NO_QUERY, publish, publishPaged } from "../../api/describe.js";
import type { Api } from "../../api/index.js";
import { DateJson, Whole } from "../../api/shapes.js";
import { seasonAsked } from "../leagues/season.js";

const text = z.string();
const team = Whole.describe("A team’s pairing number.");
const player = Whole.describe("A player’s pairing number.");
const points = { match_points: z.number(), game_points: z.number() };
const bothSides = z.array(z.number()).describe("The home team’s, then the away team’s.");
const result = z.enum(RESULTS).describe("With the home side first.");

const Table = z
  .object({
    tie_breaks: z.array(text),
    rows: z.array(
      z.object({
        rank: Whole,
        team,
        name: text,
        played: Whole,
        won: Whole,
        drawn: Whole,
        lost: Whole,
        ...points,
        tie_breaks: z.array(z.number().nullable()),
      }),
    ),
  })
  .openapi("TeamTable");

const Match = z.object({
  round: Whole,
  number: Whole,
  date: DateJson.nullable(),
  home: team,
  away: team,
  state: z.enum(MATCH_STATES),
  under_review: z.boolean(),
  game_points: bothSides,
  match_points: bothSides,
  boards: z
    .array(
      z.object({
        board: Whole,
        home: player.nullable(),
        away: player.nullable(),
        home_colour: z.enum(["white", "black"]),
        result,
        counts_as: result,
      }),
    )
    .describe("None until the card is confirmed."),
});

export const TeamEvent = z.object({
  season: Whole.nullable(),
  boards: Whole,
  teams: z.array(
    z.object({
      number: team,
      name: text,
      club: text.nullable(),
      captain: text.nullable().describe("A member’s id."),
      venue: text.nullable(),
      withdrawn: z.boolean(),
      roster: z.array(player),
    }),
  ),
  matches: z.array(Match),
  byes: z.array(z.object({ round: Whole, team })),
  table: Table,
  by_hand: z.array(z.object({ team, ...points, note: text })).describe("Points given, or deducted if below zero."),
  board_prizes: z.array(
    z.object({ board: Whole, rank: Whole.nullable(), player, team, points: z.number(), games: Whole }),
  ),
});

const Division = z.object({ id: Whole.describe("A tournament’s."), name: text });
const Heading = z.object({ id: Whole, pool: text, name: text });

const Season = Heading.extend({
  movers: Whole,
  start: DateJson.nullable(),
  end: DateJson.nullable(),
  previous: Whole.nullable(),
  next: Whole.nullable(),
  divisions: z.array(Division.extend({ table: Table, up: z.array(team), down: z.array(team) })),
}).openapi("Season");

export function addLeagueApi(api: Api): void {
  const all = { id: "listLeagues", path: "/leagues", summary: "The leagues’ seasons, the latest first." };
  const answer = Heading.extend({ divisions: z.array(Division) }).openapi("SeasonSummary");
  publishPaged(api, { ...all, query: NO_QUERY, answer }, async ({ var: { office, pool } }, _, slice) => {
    const seasons = await listSeasons(office, pool?.name);
    return paged(
      seasons.map((season) => ({ ...season, divisions: [...season.divisions] })),
      slice,
    );
  });
  const summary = "A season with each division’s table, and the teams that would go up and down.";
  publish(api, { id: "getLeague", path: "/leagues/{id}", summary, query: NO_QUERY, answer: Season }, async (c) =>
    seasonSheet(await seasonAsked(c)),
  );
}
