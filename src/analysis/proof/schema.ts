// What a bundle's parts may hold. Long arrays are left for the reader to go through item by item,
// so that it can stop at the hundredth fault in place of collecting millions.

import { z } from "zod";
import { CHOICES, HIGHEST_RATING, HIGHEST_ROUND, parseIsoDay, SYSTEMS } from "../../chess/index.js";
import { LazyArray } from "../json-by-lines.js";
import { LARGEST_AGE_EFFECT } from "./age-effects.js";

export const LONGEST_TEXT = 2000;
const MOST_CHANGES = 1000;
const MOST_UPDATES = 5000;
const MOST_STAGES = 100;
const LARGEST_COUNT = 1_000_000_000;

const text = z.string().max(LONGEST_TEXT);
const count = z.int().min(0).max(LARGEST_COUNT);
const rating = z.int().min(1).max(HIGHEST_RATING);
const day = z
  .string()
  .transform(parseIsoDay)
  .pipe(z.custom<NonNullable<ReturnType<typeof parseIsoDay>>>((value) => value !== null));
const settings = z.record(text, text);
const items = z.custom<unknown[]>(Array.isArray);
/** A bundle that is being made has these as lazy arrays. */
const manyItems = z.custom<Iterable<unknown>>((value) => Array.isArray(value) || value instanceof LazyArray);

function few<Item extends z.ZodType>(most: number, item: Item): z.ZodType<z.output<Item>[]> {
  return items.refine((array) => array.length <= most).pipe(z.array(item) as z.ZodType<z.output<Item>[], unknown[]>);
}

export const HEAD = z.strictObject({
  format: text,
  version: count,
  pool: text,
  date: day,
  edition: count.min(1),
  published: day,
  rules: text,
  rules_version: count,
  opening: day,
  settings,
  changes: few(MOST_CHANGES, z.strictObject({ from: day, settings })),
  register: manyItems,
  age_tests: items,
  events: manyItems,
  decisions: items,
  earlier_lists: items.optional(),
  carried: items.optional(),
  age_effects: items.optional(),
  players: manyItems,
});

export const RATED = z.tuple([text, rating.nullable()]);

const ageEffect = z.int().min(-LARGEST_AGE_EFFECT).max(LARGEST_AGE_EFFECT);

export const AGE_EFFECT = z.tuple([text, ageEffect, ageEffect]);

export const EARLIER_LIST = z.strictObject({ date: day, ratings: items });

const outside = {
  fide_rating: rating.nullish(),
  fide_rapid: rating.nullish(),
  otb_rating: rating.nullish(),
  iccf_rating: rating.nullish(),
};

export const PLAYER = z.strictObject({
  id: text,
  name: text.nullish(),
  member: z.boolean().nullish(),
  registered: day.nullish(),
  left: day.nullish(),
  rating: z.number().min(1).max(HIGHEST_RATING).nullish(),
  games: count.nullish(),
  peak: z.number().min(0).max(LARGEST_COUNT).nullish(),
  status: z.enum(["inactive", "provisional"]).nullish(),
  category: text.nullish(),
  performance: count.nullish(),
  performance_games: count.nullish(),
  k: count.nullish(),
  history: z.enum(CHOICES.history).nullish(),
  ...outside,
  updates: few(MOST_UPDATES, z.strictObject({ from: day, ...outside })).nullish(),
  sex: z.enum(["m", "f"]).nullish(),
  federation: text.nullish(),
  club: text.nullish(),
  fide_id: text.nullish(),
});

export const AGE_TEST = z.strictObject({ born_since: day, passed: items });

const seconds = z.number().min(0).max(LARGEST_COUNT);
const stages = few(MOST_STAGES, z.tuple([count.nullable(), seconds, seconds]));

export const EVENT = z.strictObject({
  key: count.nullish(),
  in_play: z.strictObject({ last_game: day, as_it_goes_from: day.nullish() }).nullish(),
  name: text,
  start: day,
  end: day,
  reported: day.nullish(),
  announced: day.nullish(),
  time_control: stages.nullish(),
  black_time_control: stages.nullish(),
  system: z.enum(SYSTEMS).nullish(),
  abroad: z.boolean().nullish(),
  recorded: z.boolean().nullish(),
  class: text.nullish(),
  type: text.nullish(),
  witnessed: z.boolean().nullish(),
  previous_edition: text.nullish(),
  federation: text.nullish(),
  rounds: count.nullish(),
  entrants: items,
  games: items,
  byes: items.nullish(),
});

export const BYE = z.tuple([count.max(HIGHEST_ROUND).nullable(), count, z.enum(["pairing", "full", "half", "zero"])]);

export const DECISION = z.strictObject({
  date: day,
  kind: text,
  player: text.nullish(),
  event: text.nullish(),
  event_key: count.nullish(),
  value: text.nullish(),
});

export const ROW = z.object({ id: text }).catchall(z.union([z.number(), z.null(), text]));
