import { z } from "@hono/zod-openapi";
import {
  addDays,
  createEntrant,
  createEvent,
  createPlayer,
  type Day,
  Games,
  HIGHEST_RATING,
  yearOf,
} from "../../chess/index.js";
import { parseTimeControl } from "../../formats/index.js";
import type { Words } from "../../messages/index.js";
import { calendarOf, type Office, type Pool, rulebookOf, settingsOn } from "../../office/index.js";
import { type Explanation, Replay } from "../../rating/index.js";

export const MOST_GAMES = 40;
/** More than any regulation asks of an established player. */
const ESTABLISHED = 1000;
const ADULT = 30;
const RESULTS = { "1": "1-0", "0.5": "1/2-1/2", "0": "0-1" } as const;

const whole = (least: number, most: number) => z.coerce.number().int().min(least).max(most);

export const Rating = whole(1, HIGHEST_RATING);

export const Score = z.enum(["1", "0.5", "0"]);

export const Someone = z.object({
  rating: Rating.optional().describe("Left out for an unrated player."),
  games: whole(0, 100_000).optional().describe("Rated games so far. By default, many if rated, and none if not."),
  peak: Rating.optional().describe("The highest rating so far."),
  age: whole(3, 120).optional().describe("The age reached this year. By default, an adult’s."),
  sex: z.enum(["m", "f"]).optional(),
  category: z.string().max(20).optional(),
  time_control: z
    .string()
    .trim()
    .refine((text) => parseTimeControl(text, "minutes") !== null)
    .optional()
    .describe("Such as 90+30. By default the games are taken to count in full."),
});

export interface WhatIf extends z.output<typeof Someone> {
  readonly played: readonly { readonly opponent: number; readonly score: z.output<typeof Score> }[];
}

/** Rates one made-up Swiss, played today against established members, by the pool's own rulebook and settings. */
export function whatIf(site: { office: Office; today: Day; words: Words }, pool: Pool, question: WhatIf): Explanation {
  const { office, today, words } = site;
  const {
    rating = null,
    games = rating === null ? 0 : ESTABLISHED,
    age = ADULT,
    peak,
    sex,
    category,
    played,
  } = question;
  const players = [
    createPlayer({ id: "0", name: "", rating, games, peak, sex, category, born: String(yearOf(today) - age) }),
    ...played.map(({ opponent }, at) => {
      const name = words.text("web.calculator.opponent", { number: at + 1 });
      return createPlayer({ id: String(at + 1), name, rating: opponent, games: ESTABLISHED });
    }),
  ];
  const timeControl = question.time_control ?? rulebookOf(office, pool).usualTimeControl;
  const event = createEvent({
    name: words.text("web.calculator.games"),
    start: today,
    end: today,
    system: "swiss",
    timeControl: timeControl ? parseTimeControl(timeControl, "minutes") : null,
    entrants: players.map(({ name }) => createEntrant({ name })),
    games: Games.of(
      played.map(({ score }, at) => ({ white: 0, black: at + 1, round: at + 1, result: RESULTS[score] })),
    ),
  });
  const list = calendarOf(office, pool).listFor(today);
  const replay = new Replay(
    rulebookOf(office, pool),
    { players, events: [{ event, players: [...players.keys()] }], decisions: [] },
    { settings: settingsOn(office, pool, list).texts, opening: addDays(today, -1) },
  );
  replay.advanceTo(list, { explains: (player) => player === 0 });
  return replay.explain(0);
}
