import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Games, isoDay } from "../../src/chess/index.js";
import { presentExplanation } from "../../src/messages/explanation.js";
import { ENGLISH } from "../../src/messages/index.js";
import { idleExplanation, Replay } from "../../src/rating/index.js";
import { RULEBOOKS } from "../../src/rulebooks/index.js";
import { factsOf } from "../support/facts.js";
import { readWorld, WORLDS } from "../support/worlds.js";

const IDS = [..."abcdefg"];
const maybe = (arbitrary) => fc.option(arbitrary, { freq: 2 });
const date = fc
  .tuple(fc.constantFrom(2025, 2026), fc.constantFrom("01", "02", "06", "12"), fc.constantFrom("01", "02", "28"))
  .map((parts) => parts.join("-"));
const person = fc.record({
  rating: maybe(fc.integer({ min: 790, max: 2700 })),
  born: maybe(fc.constantFrom("1970", "2012-05-05", "2016")),
  sex: fc.constantFrom("m", "f", null),
  category: fc.constantFrom("Kc", "Ic", "IIc", null),
  fideRating: fc.option(fc.constant(1700), { freq: 2 }),
  registered: fc.oneof({ weight: 4, arbitrary: fc.constant(null) }, date),
  left: fc.oneof({ weight: 6, arbitrary: fc.constant(null) }, date),
});
const game = fc
  .tuple(
    fc.shuffledSubarray([...IDS, "guest:1850", "stranger"], { minLength: 2, maxLength: 2 }),
    fc.constantFrom(..."10=10=+"),
  )
  .map(([pair, mark]) => `${pair.join(" ")} ${mark}`);
const event = fc
  .record({
    name: fc.constantFrom("Open", "Cup"),
    dates: fc.array(date, { minLength: 3, maxLength: 3 }),
    system: fc.constantFrom("swiss", "swiss", "match"),
    pace: fc.constantFrom([90, 30], [90, 30], [15, 10], [3, 2], null),
    games: fc.array(game, { minLength: 1, maxLength: 30, size: "max" }),
  })
  .map(({ dates, ...rest }) => ({ ...rest, start: dates.sort()[0], end: dates[1], reported: dates[2] }));
const people = fc.record(Object.fromEntries(IDS.map((id) => [id, person])));
const stories = fc.record({ players: people, events: fc.array(event, { minLength: 1, maxLength: 8 }) }).map(factsOf);

/** Two events, whose instalments come at any time and state any end. Member `a` is always listed. */
const instalment = fc
  .record({
    key: fc.constantFrom(1, 2),
    end: date,
    played: fc.tuple(date, date),
    games: fc.array(game, { minLength: 1 }),
  })
  .map(({ played, games, ...rest }) => {
    const [day, reported] = played.toSorted();
    const asItGoes = rest.key === 1 ? null : "2025-06-01";
    return {
      ...rest,
      name: `League ${rest.key}`,
      start: "2025-01-01",
      reported,
      asItGoes,
      games: games.map((one) => `${one} ${day}`),
    };
  });
const leagues = fc
  .record({
    players: people,
    events: fc.array(instalment, { minLength: 2, maxLength: 8 }),
    pace: fc.constantFrom([90, 30], [15, 10], [3, 2]),
  })
  .map(({ players, events, pace }) =>
    factsOf({
      players: { ...players, a: { ...players.a, registered: null, left: null } },
      events: events.map((one) => ({ ...one, pace })),
    }),
  );

const shuffled = (items, keys) =>
  items
    .map((item, index) => [keys[index % keys.length], item])
    .sort((a, b) => a[0] - b[0])
    .map(([, item]) => item);

/** The same facts with the register, the events, the games and the decisions in other orders. */
function reordered({ players, events, decisions }, keys) {
  const register = shuffled(players, keys);
  return {
    players: register,
    decisions: shuffled(decisions, keys),
    events: shuffled(events, keys).map((matched) => ({
      event: { ...matched.event, games: Games.of(shuffled([...matched.event.games], keys)) },
      players: Array.from(matched.players, (index) => register.indexOf(players[index])),
    })),
  };
}

function* everyList(rulebook, facts, settings = {}, isHeard = true) {
  const replay = new Replay(rulebook, facts, { settings });
  while (replay.date < replay.schedule.last) {
    replay.advance(isHeard ? { explains: () => true } : undefined);
    yield replay;
  }
}

const allRows = (...args) => Array.from(everyList(...args), (replay) => replay.rows());
const millionths = (text) => Math.round(Number(text) * 1e6);
const total = (items) => items.reduce((sum, text) => sum + millionths(text ?? 0), 0);

/** What a player with a pencil would check. */
function expectToAddUp(explanation, row) {
  const { steps, games } = explanation;
  const moves = steps.filter(({ rating }) => rating !== null);
  if (row.previous !== null) expect(moves[0].rating).toBe(String(row.previous));
  if (row.rating !== null)
    expect(millionths(moves[0].rating) + total(moves.map(({ change }) => change))).toBe(row.rating * 1e6);
  else expect(explanation.notes).not.toEqual([]);
  expect(games.filter(({ reason, kept }) => !reason && !kept)).toHaveLength(row.games);

  const column = (name) => total(games.map(({ figures }) => figures[name]));
  const stated = (code, read) => total(steps.filter((step) => step.code === code).map(read));
  expect(
    stated("step.k-times-surplus", ({ values }) => values.sum) +
      stated("fide.event-change", ({ values }) => values.sum),
  ).toBe(column("surplus"));
  expect(stated("il-icf.results", ({ change }) => change)).toBe(column("change"));
  expect(stated("il-icf.bonuses", ({ change }) => change)).toBe(column("bonus"));
  expect(stated("pl-kszgk.performance", ({ values }) => values.sum)).toBe(column("taken_as"));
  for (const { code, values, change } of steps) {
    if (code === "step.k-times-surplus") expect(values.k * millionths(values.sum)).toBeCloseTo(millionths(change));
    if (code === "step.mean" || code === "fide.mean") expect(values.sum * 1e6).toBe(column("opponent_rating"));
  }
}

function expectExplanationsToAddUp(rulebook, facts, settings) {
  for (const replay of everyList(rulebook, facts, settings)) {
    const stored = new Map(Array.from(replay.explanations(), (explanation) => [explanation.player, explanation]));
    for (const player of facts.players.keys()) {
      if (!replay.isListed(player)) continue;
      const [row, explanation] = [replay.row(player), replay.explain(player)];
      expectToAddUp(explanation, row);
      expect(stored.get(row.id) ?? idleExplanation(replay.date, row)).toEqual(explanation);
      const { steps, notes } = presentExplanation(explanation, ENGLISH);
      expect([...steps.map(({ text }) => text), ...notes].join(" ")).not.toMatch(
        /undefined|NaN|\b(step|fide|club)\.[a-z]/,
      );
    }
  }
}

/** An office stores only the rows that can have changed, and relies on being told which those are. */
function expectOtherRowsToStay(rulebook, facts) {
  const replay = new Replay(rulebook, facts);
  const last = replay.schedule.last + (rulebook.id === "pl-kszgk" ? 3300 : 400);
  while (replay.nextDate !== null && replay.date < last) {
    const idle = [...facts.players.keys()].filter(
      (player) => replay.isListed(player) && !replay.touched.includes(player),
    );
    const before = idle.map((player) => ({ player, row: replay.row(player), lapses: replay.standing(player).lapses }));
    replay.advance();
    for (const { player, row, lapses } of before) {
      if (!replay.touched.includes(player) && !(lapses <= replay.date)) expect(replay.row(player)).toEqual(row);
    }
  }
}

const orders = fc.array(fc.nat(1000), { minLength: 37, maxLength: 37 });
const OTHER_READINGS = {
  fide: { rounding: "event" },
  "it-lot": { initial: "once" },
  club: { period: "quarter" },
  "gr-eso": { "youth-age": "exact" },
};

describe.each(RULEBOOKS.map((rulebook) => [rulebook.id, rulebook]))("%s, on random federations", (id, rulebook) => {
  it("gives the same lists in any order of rows, listened to or not", () => {
    fc.assert(
      fc.property(stories, orders, (facts, keys) => {
        expect(allRows(rulebook, reordered(facts, keys), {}, false)).toEqual(allRows(rulebook, facts));
      }),
      { numRuns: 25 },
    );
  });

  it("gives explanations that add up", () => {
    const settings = fc.constantFrom({}, OTHER_READINGS[id] ?? {});
    fc.assert(
      fc.property(stories, settings, (facts, chosen) => expectExplanationsToAddUp(rulebook, facts, chosen)),
      { numRuns: 20 },
    );
  });

  it("changes no row without saying so", () => {
    fc.assert(
      fc.property(stories, (facts) => expectOtherRowsToStay(rulebook, facts)),
      { numRuns: 15 },
    );
  });

  it("lets no later instalment change an earlier list, and counts each game once", () => {
    fc.assert(
      fc.property(leagues, fc.constantFrom("2025-03-01", "2025-07-02", "2026-01-02", "2026-07-02"), (facts, day) => {
        const upTo = (events) => {
          const replay = new Replay(rulebook, { ...facts, events }, { opening: isoDay("2024-06-01") });
          replay.advanceTo(isoDay(day));
          return replay.rows();
        };
        // Where the day of a report plays no part, a late one reaches back, whole or not.
        const filedOn = (event) => rulebook.filedOn({ ...event, end: event.inPlay?.lastGame ?? event.end }, []);
        const isIn = ({ event }) => Math.min(event.reported, filedOn(event)) <= isoDay(day);
        expect(upTo(facts.events.filter(isIn))).toEqual(upTo(facts.events));

        const listed = Array.from(everyList(rulebook, facts), (replay) => replay.explain(0).games).flat();
        const played = facts.events.flatMap(({ event, players }) =>
          [...event.games].filter(({ white, black }) => players[white] === 0 || players[black] === 0),
        );
        expect(listed.filter(({ kept }) => !kept)).toHaveLength(played.length);
      }),
      { numRuns: 25 },
    );
  });

  it("rates instalments that fall on one list as it would the whole event", () => {
    fc.assert(
      fc.property(people, event, fc.nat(30), (players, { games, ...details }, cut) => {
        const split = [games.slice(0, cut), games.slice(cut)].filter((part) => part.length > 0);
        const dated = (part, first) =>
          part.map((game, at) => `${game} 2024-01-${String(first + at + 1).padStart(2, "0")}`);
        const whole = factsOf({ players, events: [{ ...details, games: dated(games, 0) }] });
        const events = split.map((part, at) => ({ ...details, key: 1, games: dated(part, at * split[0].length) }));
        expect(allRows(rulebook, factsOf({ players, events }))).toEqual(allRows(rulebook, whole));
      }),
      { numRuns: 20 },
    );
  });

  it("lets no later report change an earlier list", () => {
    fc.assert(
      fc.property(stories, (facts) => {
        const [opening, on] = [isoDay("2024-06-01"), isoDay("2025-12-31")];
        const upTo = (events) => {
          const replay = new Replay(rulebook, { ...facts, events }, { opening });
          replay.advanceTo(on);
          return replay.rows();
        };
        expect(upTo(facts.events.filter(({ event }) => rulebook.filedOn(event, []) <= on))).toEqual(upTo(facts.events));
      }),
      { numRuns: 25 },
    );
  });
});

describe.each(WORLDS)("%s, on its invented federation", (id) => {
  const rulebook = RULEBOOKS.find((candidate) => candidate.id === id);

  it("explains every rating of every list, and needs no order", async () => {
    const { facts } = await readWorld(id);
    expectExplanationsToAddUp(rulebook, facts);
    expectOtherRowsToStay(rulebook, facts);
    expect(allRows(rulebook, reordered(facts, fc.sample(orders, 1)[0]))).toEqual(allRows(rulebook, facts));
  });
});
