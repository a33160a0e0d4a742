import { z } from "@hono/zod-openapi";
import { formatDay, formatDayOrNull } from "../../chess/index.js";
import { editionJson, figuresJson, memberJson, moveJson, noticeJson } from "../../json/index.js";
import { getEdition, listEditions, listNotices, listPastLists, paged } from "../../office/index.js";
import { poolOf } from "../context.js";
import { EditionParameters, FilterParameters } from "../public/parameters.js";
import { listPage } from "../public/queries.js";
import { describePool } from "../public/rules.js";
import { MOST_GAMES, Rating, Score, Someone, whatIf } from "../public/what-if.js";
import { mapPage, NO_QUERY, publish, publishPaged } from "./describe.js";
import type { Api } from "./index.js";
import {
  DateJson,
  EditionJson,
  ExplanationJson,
  explained,
  FiguresJson,
  MessageJson,
  RowJson,
  Whole,
} from "./shapes.js";

const PoolJson = z
  .object({ name: z.string(), rules: z.string(), opening: DateJson.nullable(), latest_list: DateJson.nullable() })
  .openapi("Pool");

const MoveJson = z
  .object({
    id: z.string(),
    name: z.string(),
    before: FiguresJson.nullable(),
    after: FiguresJson.nullable(),
    why: z.array(MessageJson),
  })
  .openapi("Move");

const NoticeJson = z
  .object({
    kind: z.enum(["forward", "retraction"]),
    date: DateJson,
    first: DateJson.describe("The first of the lists that it is about."),
    last: DateJson,
    cause: z.array(MessageJson),
  })
  .openapi("Notice");

const RulesJson = z
  .object({
    id: z.string(),
    version: Whole,
    title: z.string(),
    calendar: z.string(),
    settings: z
      .array(
        z.object({
          name: z.string(),
          value: z.string(),
          default: z.string(),
          choices: z.array(z.string()).readonly().nullable(),
          source: z.enum(["text", "elsewhere", "assumed"]).describe("Of the default."),
          article: z.string().nullable(),
          about: z.string(),
          provenance: z.string(),
        }),
      )
      .readonly(),
    changes: z.array(z.object({ from: DateJson, settings: z.record(z.string(), z.string()) })),
    decisions: z.array(z.object({ kind: z.string(), article: z.string().nullable(), about: z.string() })).readonly(),
    appeals: z.array(z.string()).readonly(),
  })
  .openapi("Rules");

const Played = z
  .string()
  .transform((text) => text.split(",").map((game) => game.split(":")))
  .pipe(
    z.array(z.tuple([Rating as z.ZodType<number, string>, Score])).max(MOST_GAMES) as z.ZodType<
      [number, z.output<typeof Score>][],
      string[][]
    >,
  )
  .openapi({
    type: "string",
    description: "Each opponent’s rating, and the score against them.",
    example: "1500:1,1620:0.5,1700:0",
  });

export function addListApi(api: Api): void {
  const about = z.object({ list: EditionJson });

  publishPaged(
    api,
    {
      id: "listEditions",
      path: "/editions",
      summary: "Every edition of every list, the latest first.",
      query: NO_QUERY,
      answer: EditionJson,
    },
    async (c, _, slice) => {
      const editions = await listEditions(c.var.office, poolOf(c).name);
      return mapPage(paged(editions.reverse(), slice), (edition) => editionJson(edition, c.var.words));
    },
  );

  publishPaged(
    api,
    {
      id: "listOldLists",
      path: "/old-lists",
      summary: "The opening list and the imported ones before it, the latest first.",
      query: NO_QUERY,
      answer: EditionJson,
    },
    async (c, _, slice) => {
      const lists = (await listPastLists(c.var.office, poolOf(c).name)).filter(({ origin }) => origin !== "computed");
      return mapPage(paged(lists.reverse(), slice), (list) => editionJson(list, c.var.words));
    },
  );

  publishPaged(
    api,
    {
      id: "listNotices",
      path: "/notices",
      summary: "Corrections that were carried forward, and retractions, the latest first.",
      query: NO_QUERY,
      answer: NoticeJson,
    },
    async (c, _, slice) =>
      mapPage(paged(await listNotices(c.var.office, poolOf(c).name), slice), (one) => noticeJson(one, c.var.words)),
  );

  publishPaged(
    api,
    {
      id: "getList",
      path: "/list",
      summary: "The rows of a published list.",
      query: EditionParameters.extend(FilterParameters.shape),
      answer: RowJson,
      about,
    },
    async (c, { on, edition, ...filter }, slice) => {
      const list = await listPage(c, { on, edition }, filter, slice);
      const rows = mapPage(list, (row) => ({ ...memberJson(row), ...figuresJson(row), rank: row.rank }));
      return { ...rows, about: { list: editionJson(list.edition, c.var.words) } };
    },
  );

  publishPaged(
    api,
    {
      id: "getChanges",
      path: "/list/changes",
      summary: "What an edition changed from the one before it.",
      query: EditionParameters,
      answer: MoveJson,
      about,
    },
    async (c, query, slice) => {
      const { office, jobs, words } = c.var;
      const edition = await getEdition(office, { ...query, pool: poolOf(c).name });
      const moves = await jobs.enqueue(
        "browseChanges",
        { pool: edition.pool, on: edition.list, edition: edition.number },
        slice,
      );
      const page = mapPage(moves, (move) => moveJson(move, words));
      return { ...page, about: { list: editionJson(edition, words) } };
    },
  );
}

export function addPoolApi(api: Api): void {
  publishPaged(
    api,
    { id: "listPools", path: "/pools", summary: "The office’s pools.", query: NO_QUERY, answer: PoolJson },
    async (c, _, slice) =>
      mapPage(paged(c.var.pools, slice), ({ name, rules, opening, lastList }) => ({
        name,
        rules,
        opening: formatDayOrNull(opening),
        latest_list: formatDayOrNull(lastList),
      })),
  );

  publish(
    api,
    {
      id: "getRules",
      path: "/rules",
      summary: "A pool’s rulebook, with today’s settings and their sources.",
      query: NO_QUERY,
      answer: RulesJson,
    },
    (c) => ({
      ...describePool(c.var, poolOf(c)),
      changes: poolOf(c).changes.map(({ from, settings }) => ({ from: formatDay(from), settings })),
    }),
  );

  publish(
    api,
    {
      id: "calculate",
      path: "/calculator",
      summary: "What made-up games would do to a rating.",
      query: Someone.extend({ played: Played }),
      answer: ExplanationJson,
    },
    (c, question) => {
      const played = question.played.map(([opponent, score]) => ({ opponent, score }));
      return explained(whatIf(c.var, poolOf(c), { ...question, played }), null, c.var.words);
    },
  );
}
