import { z } from "@hono/zod-openapi";
import { SHARINGS } from "../../../tournaments/index.js";
import { Whole } from "../../api/shapes.js";

const text = z.string();
const number = Whole.describe("A pairing number.");
const limits = text.describe("As an arbiter writes them, such as `W U12`.");
const Listed = z.object({ numbers: z.array(number), rounds: z.array(Whole).describe("The first and the last.") });

export const OpenSheet = z.object({
  options: z.object({
    scoring: text.describe("A win, a draw and a loss, such as `3-1-0`."),
    baku: z.boolean(),
    virtual_points: z.array(Listed.extend({ points: z.number() })),
    kept_apart: z.array(Listed),
    points_by_hand: z.array(
      z.object({ number, round: Whole.nullable(), points: z.number(), match_points: z.number() }),
    ),
    limits,
    sharing: z.enum(SHARINGS),
    one_prize: z.boolean(),
    currency: text.nullable(),
  }),
  sections: z.array(z.object({ id: Whole, name: text.nullable(), limits })).describe("Each is a tournament."),
  categories: z.array(z.object({ limits, prizes: z.array(z.union([z.number(), text])), numbers: z.array(number) })),
  prizes: z
    .array(
      z.object({
        rank: Whole,
        number,
        name: text,
        amount: z.number(),
        item: text.nullable(),
        places: z.array(z.object({ category: Whole, place: Whole })).describe("Won or shared; both count from 1."),
        needs_lot: z.boolean(),
      }),
    )
    .describe("As things stand."),
});
