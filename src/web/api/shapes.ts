// The schemas of what src/json gives, which check the API's handlers and describe its answers.
import { z } from "@hono/zod-openapi";
import { TITLES } from "../../chess/index.js";
import { explanationJson, reasonJson } from "../../json/index.js";
import type { Words } from "../../messages/index.js";
import { AGE_GROUPS } from "../../office/index.js";
import type { Explanation } from "../../rating/index.js";
import { STATUSES } from "../public/parameters.js";

export const DateJson = z.iso.date();
export const Whole = z.number().int();
export const CellJson = z.union([z.string(), z.number(), z.null()]);

export const MessageJson = z.object({ code: z.string(), message: z.string() }).openapi("Message");

export const NoteJson = MessageJson.extend({ article: z.string().nullable() }).openapi("Note");

export const ProblemJson = MessageJson.extend({
  severity: z.enum(["error", "warning", "note"]),
  file: z.string().nullable(),
  line: Whole.nullable(),
}).openapi("Problem");

export const OriginJson = z
  .enum(["computed", "opening", "imported"])
  .describe("The opening list and the imported ones are the old system’s, and have no edition.");

export const MemberJson = z
  .object({
    id: z.string(),
    name: z.string().describe("Empty for someone who was anonymised."),
    title: z.enum(TITLES).nullable(),
    sex: z.enum(["m", "f"]).nullable(),
    age_group: z.enum(AGE_GROUPS).nullable().describe("Today’s, on past lists too."),
    club: z.string().nullable(),
    federation: z.string().nullable(),
    fide_id: z.string().nullable(),
    fide_rating: Whole.nullable(),
    member: z.boolean().describe("False for a guest whom the register knows."),
  })
  .openapi("Member");

export const FiguresJson = z
  .object({
    rating: Whole.nullable(),
    previous: Whole.nullable().describe("On the list before."),
    change: Whole.nullable(),
    games: Whole.describe("Counted for this list."),
    status: z.enum(STATUSES),
    category: z.string().nullable(),
    columns: z.record(z.string(), CellJson).describe("The rulebook’s own."),
  })
  .openapi("Figures");

export const RowJson = z.object({ ...MemberJson.shape, ...FiguresJson.shape, rank: Whole.nullable() }).openapi("Row");

export const EditionJson = z
  .object({
    pool: z.string(),
    rules: z.string(),
    rules_version: Whole,
    date: DateJson,
    origin: OriginJson,
    official: z.boolean(),
    retracted: z.boolean(),
    edition: Whole.nullable(),
    published: DateJson.nullable(),
    appeals_until: DateJson.nullable(),
    cause: z.array(MessageJson).describe("Why a revision made it."),
    settings: z.record(z.string(), z.string()),
  })
  .openapi("Edition");

const ValuedNoteJson = NoteJson.extend({
  values: z.record(z.string(), z.unknown()).describe("The message’s figures."),
});

export const ExplanationJson = z
  .object({
    official: z.boolean(),
    player: z.string(),
    list: DateJson,
    edition: Whole.nullable(),
    previous: Whole.nullable(),
    rating: Whole.nullable(),
    games: z.array(
      z.object({
        event: z.string(),
        event_id: Whole,
        round: Whole.nullable(),
        date: DateJson,
        opponent: z.string(),
        opponent_id: z.string().nullable(),
        score: z.string(),
        counted: z.boolean(),
        article: z.string().nullable(),
        kept: z.boolean().describe("True for a game of an earlier list that was kept for this one."),
        reason: NoteJson.nullable().describe("Why it did not count."),
        figures: z.record(z.string(), CellJson),
      }),
    ),
    steps: z.array(
      ValuedNoteJson.extend({
        change: z.string().nullable().describe("An exact decimal."),
        rating: z.string().nullable().describe("After this step."),
        settings: z.array(
          z.object({ name: z.string(), value: z.string(), source: z.enum(["text", "elsewhere", "assumed", "chosen"]) }),
        ),
        assumed: z.boolean(),
      }),
    ),
    notes: z.array(ValuedNoteJson),
  })
  .openapi("Explanation");

/** One with no edition is unofficial. */
export function explained(
  explanation: Explanation,
  edition: number | null,
  words: Words,
): z.infer<typeof ExplanationJson> {
  const json = explanationJson(explanation, words, ({ event, reason }) => ({
    event_id: event,
    reason: reason && reasonJson(reason, words),
  }));
  return { official: edition !== null, edition, ...json };
}
