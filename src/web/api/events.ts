import { z } from "@hono/zod-openapi";
import { type Day, formatDay, formatDayOrNull, RESULTS, SYSTEMS } from "../../chess/index.js";
import { figuresJson, reasonJson } from "../../json/index.js";
import type { Words } from "../../messages/index.js";
import { getEventTables, listEvents, listMemberEvents, type Placement } from "../../office/index.js";
import { poolOf } from "../context.js";
import { EventParameters } from "../public/parameters.js";
import { readProfile } from "../public/player-frame.js";
import { eventCount, type ShownEvent, shownEvent } from "../public/queries.js";
import { NO_QUERY, publish, publishPaged } from "./describe.js";
import type { Api } from "./index.js";
import { CellJson, DateJson, FiguresJson, NoteJson, Whole } from "./shapes.js";

const HeadingJson = z.object({
  id: Whole,
  name: z.string(),
  start: DateJson,
  end: DateJson,
  lists: z.array(
    z.object({ pool: z.string(), list: DateJson, standing: z.enum(["upcoming", "published", "before-opening"]) }),
  ),
});

function listsJson(lists: readonly Placement[]): z.infer<typeof HeadingJson>["lists"] {
  return lists.map(({ pool, list, standing }) => ({ pool, list: formatDay(list), standing }));
}

function headingJson(event: {
  id: number;
  name: string;
  start: Day;
  end: Day;
  lists: readonly Placement[];
}): z.infer<typeof HeadingJson> {
  const { id, name, start, end, lists } = event;
  return {
    id,
    name,
    start: formatDay(start),
    end: formatDay(end),
    lists: listsJson(lists),
  };
}

const SummaryJson = HeadingJson.extend({
  state: z.enum(["held", "accepted", "withdrawn", "applied"]),
  reported: DateJson.nullable(),
  city: z.string().nullable(),
  system: z.enum(SYSTEMS).nullable(),
});

const EventJson = SummaryJson.extend({
  time_control: z.string().nullable(),
  rated: z
    .object({
      pool: z.string(),
      list: DateJson,
      edition: Whole,
      uncounted: z.array(NoteJson).describe("Why none of its games counted."),
    })
    .nullable(),
  instalments: z
    .array(z.object({ reported: DateJson, games: Whole, lists: HeadingJson.shape.lists }))
    .describe("The games to which each report first gave results. An event that came whole has one."),
  entrants: z.array(
    z.object({
      name: z.string(),
      id: z.string().nullable(),
      is: z.enum(["member", "guest", "open"]),
      reported_rating: Whole.nullable(),
      row: FiguresJson.nullable().describe("On the event’s list, which other events may have moved too."),
    }),
  ),
  games: z
    .array(
      z.object({
        round: Whole.nullable(),
        date: DateJson.nullable(),
        white: Whole,
        black: Whole,
        result: z.enum(RESULTS),
        colours_known: z.boolean(),
      }),
    )
    .describe("Players are given by their index among the entrants."),
  byes: z.array(
    z.object({ entrant: Whole, round: Whole.nullable(), kind: z.enum(["pairing", "full", "half", "zero"]) }),
  ),
  tables: z.array(
    z.object({
      name: z.string(),
      title: z.string(),
      columns: z.array(z.string()).readonly(),
      rows: z.array(z.array(CellJson).readonly()).readonly(),
    }),
  ),
}).openapi("Event");

function eventJson({ event, pool, ratings }: ShownEvent, words: Words): Omit<z.infer<typeof EventJson>, "tables"> {
  const { id, state, lists, details } = event;
  return {
    ...headingJson({ ...details, id, lists }),
    state,
    reported: formatDayOrNull(details.reported),
    city: details.city,
    system: details.system,
    time_control: details.timeControl?.text ?? null,
    rated: ratings && {
      pool: pool.name,
      list: formatDay(ratings.list),
      edition: ratings.edition,
      uncounted: ratings.uncounted.map((reason) => reasonJson(reason, words)),
    },
    instalments: event.instalments.map(({ reported, games, lists }) => ({
      reported: formatDay(reported),
      games,
      lists: listsJson(lists),
    })),
    entrants: event.entrants.map(({ name, member, is, rating }, at) => {
      const row = ratings?.entrants[at]?.row;
      return { name, id: member?.id ?? null, is, reported_rating: rating, row: row ? figuresJson(row) : null };
    }),
    games: event.games.map(({ round, date, white, black, result, coloursKnown }) => ({
      round,
      date: formatDayOrNull(date),
      white,
      black,
      result,
      colours_known: coloursKnown,
    })),
    byes: event.byes.map(({ entrant, round, kind }) => ({ entrant, round, kind })),
  };
}

const PlayedJson = HeadingJson.extend({
  games: z.array(
    z.object({
      round: Whole.nullable(),
      date: DateJson,
      colour: z.enum(["white", "black"]).nullable(),
      opponent: z.string(),
      opponent_id: z.string().nullable(),
      result: z.enum(RESULTS).describe("From White’s side."),
      points: z.number(),
    }),
  ),
}).openapi("PlayedEvent");

export function addEventApi(api: Api): void {
  publishPaged(
    api,
    {
      id: "listEvents",
      path: "/events",
      summary: "The events that have been reported, the latest first.",
      query: EventParameters,
      answer: SummaryJson.extend({ players: Whole }),
    },
    async (c, query, slice) => {
      const { reports, total } = await listEvents(c.var.office, {
        ...query,
        ...slice,
        pool: poolOf(c).name,
        order: "latest",
      });
      const items = reports.map((report) => {
        const { event: name, state, reported, city, system, entrants } = report;
        return {
          ...headingJson({ ...report, name }),
          state,
          reported: formatDay(reported),
          city,
          system,
          players: entrants,
        };
      });
      return { items, total };
    },
  );

  publish(
    api,
    {
      id: "getEvent",
      path: "/events/{id}",
      summary: "An event, with its games and what its list made of it.",
      query: NO_QUERY,
      answer: EventJson,
    },
    async (c) => {
      const { office, words } = c.var;
      const shown = await shownEvent(c, Number(c.req.param("id")));
      const tables = shown.event.state === "accepted" ? await getEventTables(office, shown.event.id) : [];
      return {
        ...eventJson(shown, words),
        tables: tables.map((table) => ({ ...table, title: words.say(table.title) })),
      };
    },
  );

  publishPaged(
    api,
    {
      id: "listPlayerEvents",
      path: "/players/{id}/events",
      summary: "A player’s events and games, the latest first.",
      query: NO_QUERY,
      answer: PlayedJson,
    },
    async (c, _, { offset, limit }) => {
      const profile = await readProfile(c);
      const events = await listMemberEvents(c.var.office, profile.member.id, poolOf(c).name, offset + limit);
      const items = events.slice(offset).map((event) => ({
        ...headingJson(event),
        games: event.games.map(({ round, date, colour, opponent, result, halfPoints }) => ({
          round,
          date: formatDay(date),
          colour,
          opponent: opponent.name,
          opponent_id: opponent.member?.id ?? null,
          result,
          points: halfPoints / 2,
        })),
      }));
      return { items, total: eventCount(profile) };
    },
  );
}
