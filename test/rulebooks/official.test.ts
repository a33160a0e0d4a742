import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { addMonths, differenceFor, expectedPercent, formatDay, isoDay } from "../../src/chess/index.js";
import { multiplier, multiplierText } from "../../src/rulebooks/pl-kszgk/multiplier.js";
import { rated } from "../support/facts.js";
import { hasShared, shared } from "../support/shared.js";
import { csvRows } from "../support/worlds.js";

const MARKS = { 0: "0", 0.5: "=", 1: "1" };
const sumOf = (steps, ...codes) =>
  steps.filter(({ code }) => codes.includes(code)).reduce((sum, { change }) => sum + Number(change), 0);

describe.skipIf(!hasShared)("official results", () => {
  it("FIDE's published changes, game by game", () => {
    const games = csvRows(shared("cases/fide-official.csv"));
    expect(games).toHaveLength(24);
    for (const { rating, k, opponent_rating, score, official_change, date } of games) {
      const players = { a: { rating: Number(rating), k: Number(k) } };
      const { steps } = rated("fide", {
        players,
        events: [{ start: date, games: [`a g:${opponent_rating} ${MARKS[Number(score)]}`] }],
      }).explain("a");
      expect(sumOf(steps, "step.k-times-surplus")).toBe(Number(official_change));
    }
  });

  it("FIDE's published ratings, for whole periods with several events", () => {
    const { cases } = JSON.parse(readFileSync(shared("cases/fide-periods.json"), "utf8"));
    const periods = cases.filter((period) => period.follows_from_lists);
    expect(periods).toHaveLength(26);
    for (const { period, lists, birth_year, k, events } of periods) {
      const opening = formatDay(addMonths(isoDay(`${period}-01`), -1));
      const gameOf = (ro) => (game) => {
        const [, rating, isCapped, score] = /^(\d+)(\*?):(.+)$/.exec(game);
        // FIDE shows a capped opponent at the cap. The true rating lies beyond it.
        const opponent = isCapped ? Math.max(1400, Number(rating) + 50 * Math.sign(rating - ro)) : rating;
        return `a g${opponent}:${opponent} ${MARKS[score]}`;
      };
      const list = rated("fide", {
        players: { a: { rating: lists[opening.slice(0, 7)], born: String(birth_year), k } },
        opening,
        earlierLists: Object.fromEntries(Object.entries(lists).map(([month, a]) => [`${month}-01`, { a }])),
        events: events.map(({ start, end, ro, games }) => {
          const reported = [end, `${opening.slice(0, 7)}-15`].sort()[1];
          return { start, end, reported, type: "standard", games: games.split(" ").map(gameOf(ro)) };
        }),
      });
      expect([list.date, list.a.rating]).toEqual([`${period}-01`, lists[period]]);
    }
  });

  it("the Israeli federation's published changes, event by event", () => {
    const events = csvRows(shared("cases/il-icf-official.csv")).map((row) =>
      Object.fromEntries(Object.entries(row).map(([key, value]) => [key, Number(value)])),
    );
    expect(events).toHaveLength(38);
    for (const { rating, games, wins, draws, losses, performance, official_change, type } of events) {
      // Only the opponents' sum is known, so it is spread evenly over them.
      const sum = performance * games - 400 * (wins - losses);
      const marks = "1".repeat(wins) + "=".repeat(draws) + "0".repeat(losses);
      const opponents = Object.fromEntries(
        [...marks].map((_, index) => [`o${index}`, Math.floor((sum + index) / games)]),
      );
      const event = {
        start: "2025-03-01",
        type: String(type),
        games: [...marks].map((mark, index) => `a o${index} ${mark}`),
      };
      const { steps } = rated("il-icf", { players: { a: rating, ...opponents }, events: [event] }).explain("a");
      expect(Math.abs(sumOf(steps, "il-icf.results", "il-icf.bonuses") - official_change)).toBeLessThanOrEqual(0.15);
    }
  });
});

describe.skipIf(!hasShared)("the regulations' tables", () => {
  const table = (name) => csvRows(shared(`rules/tables/${name}.csv`));

  it("expected scores, at both ends of each row", () => {
    for (const { from, to, higher_rated } of table("difference-to-expected")) {
      const percent = Math.round(100 * higher_rated);
      const ends = [Number(from), Number(to || 3000)];
      expect([ends.map(expectedPercent), ends.map((end) => expectedPercent(-end))]).toEqual([
        [percent, percent],
        [100 - percent, 100 - percent],
      ]);
    }
  });

  it("differences by score", () => {
    const rows = table("score-to-difference");
    expect(rows.map(({ p }) => differenceFor(Math.round(100 * p)))).toEqual(rows.map(({ dp }) => Number(dp)));
  });

  it("the Polish multiplier, with its one misprint", () => {
    const rows = table("polish-multiplier");
    expect(rows.map(({ games }) => multiplierText(multiplier(Number(games), "table")))).toEqual(rows.map(({ m }) => m));
    expect(multiplierText(multiplier(50, "formula"))).toBe("0.713495203140");
  });
});
