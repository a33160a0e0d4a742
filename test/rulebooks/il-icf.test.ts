import { describe, expect, it } from "vitest";
import { formatDay } from "../../src/chess/index.js";
import { findRulebook } from "../../src/rulebooks/index.js";
import { factsOf, rated, series, times } from "../support/facts.js";

const open = (games, details = {}) => ({ start: "2025-03-10", games, ...details });
const list = (players, games, details, more = {}) =>
  rated("il-icf", { players, events: [open(games, details)], ...more });
const figures = (result, id = "a") => result.explain(id).games.map((game) => game.figures);

describe("1, 2, 7: guests", () => {
  it.each([
    [1500, 1638],
    [2590, 2591],
    [2599, 2599],
    [2600, 2600],
    [2700, 2700],
  ])("FIDE %i plays at %i", (fide, rating) => {
    expect(figures(list({ a: 2300 }, [`a g:${fide} =`]))[0].opponent_rating).toBe(rating);
  });

  it("has two members meet at their own ratings abroad", () => {
    expect(figures(list({ a: 2300, b: 2200 }, ["a b:1900 ="], { abroad: true }))[0].opponent_rating).toBe(2200);
  });

  const lastYear = { name: "Youth 2024", start: "2024-03-10", games: ["p:2000 q:1600 1", "p:2000 r:1601 1"] };

  it.each([
    [["a g 1"], [], 1726],
    [["a g 0"], [], 1726],
    [["a g 0", "g h ="], [], 2075],
    [["a g 0"], [["g", "full"]], 2075],
    [["a g 0", "g h +"], [], 2075],
  ])("an unrated guest in a youth championship, after %j and byes %j, plays at %i", (games, byes, rating) => {
    const events = [lastYear, open(games, { previousEdition: "Youth 2024", byes })];
    expect(figures(rated("il-icf", { players: { a: 1800 }, events, opening: "2025-01-02" }))[0].opponent_rating).toBe(
      rating,
    );
  });

  it("warns when last year's championship is missing", () => {
    expect(list({ a: 1800 }, ["a g 1"], { previousEdition: "Youth 2024" }).warnings).toEqual([
      "il-icf.no-previous-edition",
    ]);
  });

  it("prints the table ahead", () => {
    const { event } = factsOf({ players: {}, events: [lastYear] }).events[0];
    expect(
      findRulebook("il-icf")
        .eventTables["youth-conversion"].rows(event)
        .map((row) => row.join(" ")),
    ).toEqual(["0 1601 1726", "0.5 1601 1726", "1 1601 1726", "1.5 2000 2075", "2 2000 2075"]);
  });
});

describe("3, 4: lists and dates", () => {
  it.each([
    [{ end: "2025-03-31" }, "2025-04-02"],
    [{ end: "2025-04-01" }, "2025-05-02"],
    [{ reported: "2025-04-01" }, "2025-05-02"],
  ])("%j goes on the list of %s", (details, date) => {
    expect(list({ a: 1500 }, ["a g 1"], details).date).toBe(date);
  });

  it("accepts a late report by decision", () => {
    const decisions = [{ date: "2025-06-01", kind: "accept-late", event: "Event 1" }];
    expect(list({ a: 1500 }, ["a g 1"], { reported: "2025-04-01" }, { decisions }).date).toBe("2025-04-02");
  });

  const league = (games, more = {}) =>
    rated("il-icf", {
      players: { a: 2300, b: 2300 },
      events: [open(["b g:2257 1"]), open(games, { end: "2025-04-20" })],
      ...more,
    });

  it("rates each game with the list of its day", () => {
    expect(figures(league(["a b = 2025-04-01", "a b = 2025-04-02"])).map((game) => game.opponent_rating)).toEqual([
      2300, 2316,
    ]);
  });

  it("warns of undated games across two lists, and moves one for both players by decision", () => {
    const result = league(["a b ="], {
      decisions: [{ date: "2025-04-01", kind: "game-date", player: "b", event: "Event 2", value: "1=2025-04-15" }],
    });
    expect(result.warnings).toEqual(["il-icf.undated-games"]);
    expect(result.explain("a").games).toMatchObject([{ date: "2025-04-15", figures: { opponent_rating: 2316 } }]);
  });

  it("says when a decision moves no game", () => {
    const decisions = [{ date: "2025-04-01", kind: "game-date", player: "b", event: "Event 2", value: "7=2025-04-15" }];
    expect(league(["a b = 2025-04-01"], { decisions }).warnings).toEqual(["il-icf.no-such-game"]);
  });

  it("counts games from 1 October 2015", () => {
    const result = list({ a: 1500, b: 1500 }, ["a b 1 2015-09-30", "a b 1 2015-10-01"], {
      start: "2015-09-30",
      end: "2015-10-01",
    });
    expect([result.a.games, result.reasons("a")]).toEqual([1, ["played-too-early"]]);
  });
});

describe("5: limits and floors", () => {
  it("stops a rise at the performance and the bonuses", () => {
    expect(list({ a: 1500, b: 1600 }, times(40, "a b =")).a.rating).toBe(1616);
  });

  it("stops a fall at the performance", () => {
    expect(list({ a: 2400, b: 2300 }, times(40, "a b =")).a.rating).toBe(2300);
  });

  it("never turns a rise into a fall, or a fall into a rise", () => {
    expect(list({ a: 2400, b: 1500 }, ["a b 1"])).toMatchObject({ a: { rating: 2400 }, b: { rating: 1500 } });
  });

  it.each([
    [1400, 1400],
    [1399, 1383],
    [1200, 1200],
    [1199, 1184],
  ])("a loss to an equal from %i ends at %i", (old, rating) => {
    expect(list({ a: old, b: old }, ["a b 0"]).a.rating).toBe(rating);
  });
});

describe("6: reporting to FIDE", () => {
  const duties = (games, details) => {
    const facts = factsOf({
      players: { a: { fideRating: 1500 }, b: { fideRapid: 1500 }, c: 1500 },
      events: [open(games, details)],
    });
    return findRulebook("il-icf").duties(facts.events[0], facts.players);
  };
  const four = ["a b 1", "g:1500 h:1500 1", "c:1500 a 1"];

  it("starts at four FIDE-rated players, ten days ahead, at a euro each for a standard Swiss", () => {
    expect(duties(["a b 1", "g:1500 c:1500 1"])).toEqual([]);
    const [register, report] = duties(four, { system: "swiss" });
    expect(duties(four)[1].fee).toBeNull();
    expect([formatDay(register.due), report.fee.amount, report.sendsTrf]).toEqual(["2025-02-28", 5, true]);
    expect(duties(four, { pace: [15, 10] })[1].fee.amount).toBe(0);
  });
});

describe("8: new members", () => {
  it.each([
    [{ fideRating: 2000, fideRapid: 1600, born: "2020" }, 2075],
    [{ fideRapid: 1600 }, 1725],
    [{ born: "2016" }, 1200],
    [{ born: "2015-12-31" }, 1250],
    [{ born: "2014" }, 1250],
    [{ born: "2013" }, 1300],
    [{ born: "2012" }, 1300],
    [{ born: "2011" }, null],
    [{}, null],
  ])("%j opens at %s", (fields, rating) => {
    expect(list({ a: { registered: "2025-01-01", ...fields } }, ["x y 1"]).a.rating).toBe(rating);
  });

  it("dates a junior's age by their first event if the register has no date", () => {
    const story = {
      players: { a: { born: "2015" }, b: 1250 },
      events: [open(["x y 1"], { start: "2024-03-10" }), open(["a b 1"])],
    };
    expect(rated("il-icf", { ...story, on: "2025-03-02" }).a.status).toBe("unrated");
    expect(rated("il-icf", story)).toMatchObject({ a: { previous: null, rating: 1267 }, b: { rating: 1235 } });
  });

  it("dates it by an event from before the opening too", () => {
    const events = [open(["a b 1"], { start: "2024-12-10" }), open(["x y 1"])];
    expect(rated("il-icf", { players: { a: { born: "2011" }, b: 1500 }, events, opening: "2025-01-02" }).a.rating).toBe(
      1300,
    );
  });

  it.each([
    ["1111", 1500, null],
    ["1110=", 1500, 1660],
    ["=====", 1301, 1301],
    ["=====", 1299, 1300],
  ])("%s against %i gives a waiting player %s", (marks, b, rating) => {
    expect(list({ a: null, b }, series("a", "b", marks)).a.rating).toBe(rating);
  });
});

describe("9: a game", () => {
  it.each([
    [[60, 0], "16"],
    [[59, 0], "11"],
    [[40, 0], "11"],
    [[39, 0], "8"],
    [[25, 0], "8"],
    [[24, 0], undefined],
    [null, "16"],
  ])("at %j K is %s", (pace, k) => {
    expect(figures(list({ a: 1500, b: 1500 }, ["a b 1"], { pace }))[0].k).toBe(k);
  });

  it("lets the event's type win", () => {
    expect(figures(list({ a: 1500, b: 1500 }, ["a b 1"], { pace: [5, 0], type: "2" }))[0].k).toBe("11");
  });

  it.each([
    [374, "+374"],
    [376, "+375"],
  ])("a lead of %i counts as %s", (lead, counted) => {
    expect(figures(list({ a: 1500, b: 1500 + lead }, ["a b 1"]))[0].opponent_lead).toBe(counted);
  });

  it.each([
    [2300, "1", "0"],
    [2299, "1", "0.0005"],
    [1300, "1", "0.5"],
    [1300, "2", "0.25"],
    [1300, "3", "0.25"],
  ])("at %i a game of type %s earns a bonus of %s", (rating, type, bonus) => {
    expect(figures(list({ a: rating, b: rating }, ["a b ="], { type }))[0].bonus).toBe(bonus);
  });

  it("gives 2, 0 or −2 against someone still waiting, and uses a first rating of the same list", () => {
    expect(figures(list({ a: 2300, b: null }, series("a", "b", "1=0"))).map(({ change }) => change)).toEqual([
      "+2",
      "0",
      "-2",
    ]);
    expect(figures(list({ a: 2300, b: null }, series("a", "b", "11111")))[0].opponent_rating).toBe(1900);
  });

  it.each([
    [14, ["24", "24", "16"]],
    [15, ["16", "16", "16"]],
  ])("after %i games as a newcomer, two events have K %j", (games, ks) => {
    const events = [
      open(times(games, "a b =")),
      { start: "2025-04-10", games: times(2, "a b =") },
      { start: "2025-04-20", games: ["a b ="] },
    ];
    expect(figures(rated("il-icf", { players: { a: null, b: 1500 }, events })).map(({ k }) => k)).toEqual(ks);
  });

  it.each([
    [13, null],
    [14, "Master"],
  ])("with %i games and one more the rank is %s", (games, category) => {
    expect(
      list({ a: { rating: 2300, games } }, ["a g ="], {}, { settings: { ranks: "Master 2300, First 1900" } }).a
        .category,
    ).toBe(category);
  });
});
