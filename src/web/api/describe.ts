import { type OpenAPIHono, z } from "@hono/zod-openapi";
import { LANGUAGES } from "../../messages/index.js";
import type { Paged, Slice } from "../../office/index.js";
import type { Env, WebContext } from "../env.js";
import { allow } from "../guard.js";
import { readQuery } from "../public/parameters.js";
import { hrefHere, PAGE_SIZE } from "../ui/index.js";
import { ProblemJson } from "./shapes.js";

const LARGEST_PAGE = 500;

const Common = z.object({
  pool: z.string().optional().describe("By default, the office’s first."),
  lang: z.enum(LANGUAGES).optional().describe("The language of messages. By default, that of Accept-Language."),
});

const Paging = z.object({
  page: z.coerce.number().int().min(1).max(1_000_000).default(1),
  per_page: z.coerce.number().int().min(1).max(LARGEST_PAGE).default(PAGE_SIZE),
});

const Problems = z.object({ problems: z.array(ProblemJson) }).openapi("Problems");

interface Description<Query extends z.ZodObject, Answer extends z.ZodType> {
  readonly id: string;
  readonly summary: string;
  /** With each parameter in braces. */
  readonly path: string;
  readonly query: Query;
  readonly answer: Answer;
}

export const NO_QUERY = z.object({});

function asJson<Schema extends z.ZodType>(description: string, schema: Schema) {
  return { description, content: { "application/json": { schema } } };
}

/** A route for everyone. Its schemas check the query, type the handler and make the OpenAPI description. */
export function publish<Query extends z.ZodObject, Answer extends z.ZodType>(
  api: OpenAPIHono<Env>,
  { id, summary, path, query, answer }: Description<Query, Answer>,
  handle: (c: WebContext, query: z.output<Query>) => z.infer<Answer> | Promise<z.infer<Answer>>,
): void {
  const names = Array.from(path.matchAll(/\{(\w+)\}/g), ([, name]) => name!);
  api.openAPIRegistry.registerPath({
    method: "get",
    path,
    operationId: id,
    summary,
    request: {
      params: z.object(Object.fromEntries(names.map((name) => [name, z.string()]))),
      query: query.extend(Common.shape),
    },
    responses: { 200: asJson(summary, answer), default: asJson("Why there is no answer.", Problems) },
  });
  api.get(path.replace(/\{(\w+)\}/g, ":$1"), allow("everyone"), async (c) => {
    c.header("Access-Control-Allow-Origin", "*");
    return c.json((await handle(c, readQuery(c, query))) as object);
  });
}

/** As `publish`, for an answer in pages. `answer` describes one item, and `about` whatever holds for them all. */
export function publishPaged<
  Query extends z.ZodObject,
  Item extends z.ZodType,
  About extends z.ZodObject = typeof NO_QUERY,
>(
  api: OpenAPIHono<Env>,
  { about, ...description }: Description<Query, Item> & { readonly about?: About },
  handle: (
    c: WebContext,
    query: z.output<Query>,
    slice: Slice,
  ) => Promise<Paged<z.infer<Item>> & { about?: z.infer<About> }>,
): void {
  const answer: z.ZodType = z.object({
    ...about?.shape,
    items: z.array(description.answer),
    total: z.number().int(),
    page: z.number().int(),
    per_page: z.number().int(),
    next: z.string().nullable().describe("The address of the next page."),
  });
  publish(api, { ...description, query: description.query.extend(Paging.shape), answer }, async (c, parsed) => {
    const { page, per_page, ...query } = parsed as z.output<typeof Paging>;
    const found = await handle(c, query as z.output<Query>, { offset: (page - 1) * per_page, limit: per_page });
    const { items, total } = found;
    const next =
      page * per_page < total
        ? c.var.url.pathname + hrefHere(c.var, { page: page + 1, lang: c.req.query("lang") })
        : null;
    return { ...found.about, items, total, page, per_page, next };
  });
}

export function mapPage<From, To>({ items, total }: Paged<From>, convert: (item: From) => To): Paged<To> {
  return { items: items.map(convert), total };
}
