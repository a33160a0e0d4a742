// What the rulebooks say besides lists, and what they refuse.
import { describe, expect, it } from "vitest";
import { formatDay, isoDay } from "../../src/chess/index.js";
import { assessEvent, resolveSettings } from "../../src/rating/index.js";
import { findRulebook } from "../../src/rulebooks/index.js";
import { factsOf, rated } from "../support/facts.js";

describe("Greek appeals (6)", () => {
  const { fee, lastDay } = findRulebook("gr-eso").appeals;

  it("close a month after publication", () => {
    expect(formatDay(lastDay(isoDay("2025-01-31")))).toBe("2025-02-28");
  });

  it.each([
    [true, "results-left-out", 1500, 1500, true, "6.4.1"],
    [true, "office-error", 1500, 1490, true, "6.4.2"],
    [true, "other", 1500, 1561, true, "6.4.3"],
    [true, "other", 1500, 1560, false, "6.4"],
    [true, "other", null, 900, true, "6.4.4"],
    [true, "organiser-error", 1500, 1700, false, "6.5"],
    [false, "office-error", 1500, 1500, false, "6.4"],
  ])("upheld %s for %s, from %s to %s: fee returned %s", (upheld, ground, rating, corrected, returned, article) => {
    expect(fee.refund({ upheld, ground, contested: { rating, columns: { k: 30 } }, corrected })).toMatchObject({
      returned,
      why: { article },
    });
  });
});

describe("the Israeli rulebook", () => {
  const israeli = findRulebook("il-icf");
  const players = { a: { fideRating: 1500 }, b: { fideRapid: 1500 }, c: 1500 };
  const facts = (games, details) => factsOf({ players, events: [{ start: "2025-03-10", games, ...details }] });
  const duties = (...story) => israeli.duties(facts(...story).events[0], facts(...story).players);
  const four = ["a b 1", "g:1500 h:1500 1", "c:1500 a 1"];

  it.each([
    [["a b 1"], "2025-04-01", []],
    [["a b 1"], "2025-04-02", [true]],
    [["a b 1 2025-03-10"], "2025-04-02", []],
  ])("has an office hold %j, in an event that ends on %s: %j (4)", (games, end, holds) => {
    const { values } = resolveSettings(israeli.settings, {}).value;
    const { warnings } = assessEvent(israeli, facts(games, { end }).events[0].event, values);
    expect(warnings.map((warning) => warning.holds)).toEqual(holds);
  });

  it("sends an event to FIDE from four FIDE-rated players, registered ten days ahead (6)", () => {
    expect(duties(["a b 1", "g:1500 c:1500 1"])).toEqual([]);
    const [register, report] = duties(four);
    expect([formatDay(register.due), report.sendsTrf]).toEqual(["2025-02-28", true]);
  });

  it.each([
    [{ system: "swiss" }, 5],
    [{ system: "swiss", pace: [15, 10] }, 0],
    [{ system: "round-robin" }, undefined],
    [{}, undefined],
  ])("asks for %j a fee of %s (6)", (details, amount) => {
    expect(duties(four, details)[1].fee?.amount).toBe(amount);
  });

  it("prints the youth table ahead (7)", () => {
    const { event } = facts(["p:2000 q:1600 1", "p:2000 r:1601 1"]).events[0];
    const rows = israeli.eventTables["youth-conversion"].rows(event).map((row) => row.join(" "));
    expect(rows).toEqual(["0 1601 1726", "0.5 1601 1726", "1 1601 1726", "1.5 2000 2075", "2 2000 2075"]);
  });

  it("says how D is capped and how the bonus arises, so that a pencil can redo a game (9)", () => {
    const events = [{ start: "2025-03-10", type: "2", games: ["a b 1"] }];
    const { games, steps } = rated("il-icf", { players: { a: 1500, b: 2000 }, events }).explain("a");
    expect(games[0].figures).toMatchObject({
      opponent_lead: "+375",
      k: "11",
      change: "+21.3125",
      type: 2,
      bonus: "0.2",
    });
    expect(steps).toContainEqual(expect.objectContaining({ code: "il-icf.difference", values: { cap: 375 } }));
    expect(steps).toContainEqual(expect.objectContaining({ code: "il-icf.bonus", values: { ceiling: 2300 } }));
  });
});

it("the club's expected scores lie nowhere that floating point could round either way", () => {
  const margins = Array.from({ length: 1801 }, (_, ahead) =>
    Math.abs(((10_000 / (1 + 10 ** (-ahead / 400))) % 1) - 0.5),
  );
  expect(Math.min(...margins)).toBeGreaterThan(1e-6);
});

const decided = (decision) => ({ players: { a: 2300 }, decisions: [{ date: "2020-06-01", player: "a", ...decision }] });

it.each([
  ["pl-kszgk", "pl-kszgk.unknown-category", { players: { a: { category: "GM" } } }],
  ["pl-kszgk", "decision.invalid-value", decided({ kind: "world-final", value: "6" })],
  ["pl-kszgk", "decision.unknown-event", decided({ kind: "category", value: "Ic", event: "Final" })],
  ["club", "setting.invalid", { players: { a: 1500 }, settings: { k: "20 from 1800" } }],
  ["fide", "register.fraction", { players: { a: 1500.5 } }],
])("%s refuses with %s", (rules, code, story) => {
  expect(() => rated(rules, story)).toThrow(code);
});
