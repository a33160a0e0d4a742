import { describe, expect, it } from "vitest";
import { createEntrant, createEvent, createPlayer, Games, groupBy, isoDay } from "../../src/chess/index.js";
import { computeList } from "../../src/rating/index.js";
import { findRulebook } from "../../src/rulebooks/index.js";
import { hasShared, shared } from "../support/shared.js";
import { csvRows } from "../support/worlds.js";

const RULES = { R: "us-chess", Q: "us-chess-quick", B: "us-chess-blitz" };
const MINUTES = { R: 120, Q: 15, B: 5 };
const RESULTS = { 0: "0-1", 0.5: "1/2-1/2", 1: "1-0" };
const rowsOf = (name) => csvRows(shared(`cases/us-chess/${name}.csv`));

/** Rates one section, and gives each row the rating that came out, with its decimals. */
function rateSection({ pool, start, end, dual, match }, rows) {
  const seats = new Map(rows.map(({ player }, seat) => [player, seat]));
  const players = rows.map(({ player, pre, games_before, history }) =>
    createPlayer({
      id: player,
      name: player,
      rating: Number(pre) || null,
      games: Number(games_before),
      history: history || null,
    }),
  );
  const games = rows.flatMap((row, white) =>
    (row.games.match(/\S+/g) ?? [])
      .map((game) => game.split(":"))
      .map(([opponent, score]) => ({ white, black: seats.get(opponent), result: RESULTS[score] }))
      .filter(({ black }) => white < black),
  );
  const event = createEvent({
    name: "Section",
    start: isoDay(start),
    end: isoDay(end),
    system: match === "1" ? "match" : null,
    timeControl: {
      text: "",
      stages: [{ moves: null, seconds: 60 * (dual === "1" ? 45 : MINUTES[pool]), increment: 0 }],
    },
    entrants: players.map(({ name }) => createEntrant({ name })),
    games: Games.of(games),
  });
  const list = computeList(findRulebook(RULES[pool]), {
    players,
    events: [{ event, players: [...seats.values()] }],
    decisions: [],
  });
  return rows.map((row) => {
    const { rating } =
      list.explain(row.player).steps.findLast((step) => step.rating && step.code !== "us-chess.shown") ?? {};
    return { ...row, miss: Math.abs(Number(rating) - Number(row.post)) };
  });
}

function resultsWhere(isWanted) {
  const bySection = groupBy(rowsOf("results"), ({ section }) => section);
  return rowsOf("sections")
    .filter(isWanted)
    .flatMap((section) => rateSection(section, bySection.get(section.section)));
}

const within = (results, points) => results.filter(({ miss }) => miss <= points + 1e-9).length;

describe.skipIf(!hasShared)("US Chess's official results", () => {
  it("are exact for 96.5% of the players of all-rated sections with whole ratings", () => {
    const results = resultsWhere(
      ({ storage, kind, match }) => storage === "integer" && kind === "all-rated" && match === "0",
    );
    expect(results).toHaveLength(8050);
    expect(within(results, 0) / results.length).toBeGreaterThanOrEqual(0.965);
  });

  it("are within 0.02 for 72 of the 74 players of all-rated sections of 2025 and 2026", () => {
    const sections = [...groupBy(rowsOf("2025-26"), ({ section }) => section).values()];
    const results = sections
      .filter((rows) => rows.every(({ pre }) => pre !== ""))
      .flatMap((rows) => rateSection(rows[0], rows));
    expect(results).toHaveLength(74);
    expect(within(results, 0.02)).toBeGreaterThanOrEqual(72);
  });
});
