import { createRoute, z } from "@hono/zod-openapi";
import { entrantLabel, formatDay } from "../../../chess/index.js";
import { problemJson } from "../../../json/index.js";
import type { Words } from "../../../messages/index.js";
import { REPORT_STATES, TooOften } from "../../../office/index.js";
import type { Api } from "../../api/index.js";
import { ProblemJson } from "../../api/shapes.js";
import type { WebContext } from "../../env.js";
import { Failure } from "../../errors.js";
import { allow } from "../../guard.js";
import type { SentEvent } from "../../jobs/desk-reports.js";
import { KEY_HEADER } from "../../once.js";
import { countUpload, encodingOf, Filled, senderOf } from "../kit/index.js";
import { DETAIL_COLUMNS, detailsOf } from "./details.js";
import { requireFiles } from "./kept-files.js";
import { requireOwn } from "./own.js";

const Problems = z.array(ProblemJson);

const Received = z
  .object({
    id: z.int().nullable().describe("Null if it was only checked."),
    event: z.string(),
    state: z.enum(REPORT_STATES),
    copy: z.boolean().describe("True if the office had this event already, and nothing was added."),
    event_id: z.int().nullable().describe("Its event's key. Null if it was only checked, and is a new event."),
    is: z.enum(["event", "copy", "instalment", "correction"]),
    added: z.int().describe("For an instalment or a correction: how many of its games are new."),
    differences: z.array(z.string()).describe("What it says otherwise than an event that the office has."),
    lists: z.array(
      z.object({
        pool: z.string(),
        list: z.iso.date(),
        excluded: z.string().nullable().describe("Why it will not count, as far as the report shows."),
      }),
    ),
    uncounted: z
      .array(z.object({ pool: z.string(), reason: z.string(), players: z.array(z.string()) }))
      .describe("From a check of a report that would be accepted: whose games would not count, on today's ratings."),
    open: z
      .array(z.object({ kind: z.string(), entrant: z.string().nullable() }))
      .describe("What an officer has to settle."),
  })
  .openapi("ReceivedReport");

const Fields = z.object({
  file: z.file().openapi({ type: "string", format: "binary", description: "A TRF, a PGN, or a table as CSV or XLSX." }),
  encoding: z.string().optional(),
  why: z.string().optional().describe("The reason for a correction. An officer has to give one."),
  ...Object.fromEntries(
    DETAIL_COLUMNS.map((column) => [column, z.string().optional().describe("For a file that doesn't say.")]),
  ),
});

const json = <Schema extends z.ZodType>(description: string, schema: Schema) => ({
  description,
  content: { "application/json": { schema } },
});
const answer = z.object({ reports: z.array(Received), problems: Problems });
const refusal = (description: string) => json(description, z.object({ problems: Problems }));

const route = createRoute({
  method: "post",
  path: "/reports",
  summary: "Send a report, or only check it",
  security: [{ token: [] }],
  middleware: [allow("officer", "arbiter")] as const,
  request: {
    headers: z.object({
      [KEY_HEADER]: z
        .string()
        .optional()
        .describe(
          "Any text that is new for each request. For a week, a repeat with the same key gets the first answer.",
        ),
    }),
    query: z.object({
      pool: z.string().optional().describe("Needed if the office has several."),
      corrects: z.coerce.number().int().min(1).optional().describe("The id of your report that this one corrects."),
      check: z.enum(["true", "false"]).optional().describe("If true, nothing is stored."),
    }),
    body: { required: true, content: { "multipart/form-data": { schema: Fields } } },
  },
  responses: {
    200: json("It was only checked.", answer),
    201: json("The office has it.", answer),
    401: refusal("The token is missing, wrong or revoked."),
    404: refusal("The report to correct is not one of yours."),
    409: refusal("A repeat of a request that was carried out, but whose answer was lost."),
    413: refusal("The request is too large."),
    422: refusal("The report has errors, and nothing was stored."),
    429: refusal("Too many uploads. See Retry-After."),
  },
});

function receivedJson(sent: SentEvent, check: boolean, words: Words): z.infer<typeof Received> {
  const { id, event, eventId, is, added, state, copy, lists, uncounted, open } = sent;
  const differences = [
    ...sent.differences,
    ...open.flatMap((point) => (point.kind === "duplicate" ? point.differences : [])),
  ];
  return {
    id: check && !copy ? null : id,
    event,
    state,
    copy,
    event_id: check && is === "event" ? null : eventId,
    is,
    added,
    differences: differences.map((difference) => words.say(difference)),
    lists: lists.map(({ pool, list, excluded }) => ({ pool, list: formatDay(list), excluded: excluded?.code ?? null })),
    uncounted: uncounted.map(({ pool, reason, names }) => ({ pool, reason: reason.code, players: [...names] })),
    open: open.map((point) => ({
      kind: point.kind,
      entrant: point.kind === "entrant" ? entrantLabel(point.reported) : null,
    })),
  };
}

async function countOrFail(c: WebContext): Promise<void> {
  await countUpload(c).catch((cause) => {
    if (!(cause instanceof TooOften)) throw cause;
    c.header("Retry-After", String(cause.minutes * 60));
    throw new Failure(429, cause.problems);
  });
}

export function addReportUpload(api: Api): void {
  api.openAPIRegistry.registerComponent("securitySchemes", "token", {
    type: "http",
    scheme: "bearer",
    description: "An arbiter or an officer makes one on their account's page.",
  });
  api.openapi(route, async (c) => {
    const { pool, corrects, check: asked } = c.req.valid("query");
    const check = asked === "true";
    const form = new Filled(await c.req.formData());
    const delivery = { files: await form.files("file"), details: detailsOf(form), encoding: encodingOf(form) };
    requireFiles(delivery.files);
    if (corrects !== undefined) await requireOwn(c, corrects);
    await countOrFail(c);
    const { value, problems } = await c.var.jobs.run("sendFiles", senderOf(c), delivery, {
      pools: pool ? [pool] : [],
      corrects,
      why: form.optional("why"),
      check,
    });
    const body = {
      reports: value.map((event) => receivedJson(event, check, c.var.words)),
      problems: problems.map((problem) => problemJson(problem, c.var.words)),
    };
    return check ? c.json(body, 200) : c.json(body, 201);
  });
}
