// What particular rules ask of a bundle.
import { describe, expect, it } from "vitest";
import { readBundle, rulebookOfBundle, verifyBundle } from "../../src/analysis/index.js";
import { isoDay } from "../../src/chess/index.js";
import { computeList, findRulebook } from "../../src/index.js";
import { factsOf as storyOf } from "../support/facts.js";
import { bundleText, compared, factsOf } from "./support.js";

function differences(text) {
  const bundle = readBundle(Buffer.from(text));
  return verifyBundle(rulebookOfBundle(bundle), bundle);
}

describe("under US Chess's rules", () => {
  const facts = factsOf(
    {
      kid: { born: "2016-04-23" },
      adult: { born: "1970-02-03" },
      old: { rating: 1612.34, games: 7, history: "all-wins" },
      top: 2100,
    },
    [
      ["2025-03-01", "kid 0-1 old, adult 1-0 kid, top 1-0 adult"],
      ["2025-04-01", "kid 1-0 old, adult 1-0 guest, top 1-0 old"],
    ],
  );

  it("a bundle verifies, and tells no more of a birth than a junior's month", () => {
    const text = bundleText("us-chess", facts);
    expect(differences(text)).toEqual([]);
    expect(JSON.parse(text).age_tests).toEqual([
      { born_since: "1800-01-01", passed: ["adult"] },
      { born_since: "2016-04-15", passed: ["kid"] },
    ]);
  });

  // 2,799 days old at the event, and 2,785 if born on the 15th: 383.16 and 381.25.
  const outplayed = factsOf({ kid: { born: "2017-07-01" }, top: 2100 }, [
    ["2025-02-28", "kid 0-1 top"],
    ["2025-04-01", "top 1-0 kid"],
  ]);

  it("a bundle states the points by which the month of birth misses, and no more of them are trusted", () => {
    const json = JSON.parse(bundleText("us-chess", outplayed));
    expect(json.players.find(({ id }) => id === "kid")).toMatchObject({ rating: 383, previous: 383 });
    expect(json.age_effects).toEqual([["kid", 2, 2]]);
    const changed = (effects) => differences(JSON.stringify({ ...json, age_effects: effects }));
    expect(changed(json.age_effects)).toEqual([]);
    expect(changed([["kid", 1, 2]])).toMatchObject([{ id: "kid" }]);
    expect(() => changed([["kid", 6, 2]])).toThrow("bundle.");
    expect(JSON.parse(bundleText("us-chess", outplayed, { settings: { age: "month" } })).age_effects).toBeUndefined();
  });

  it.each(["2025-02-28", "2025-04-01"])("no explanation of %s has the decimals of a rating by age", (on) => {
    const list = computeList(findRulebook("us-chess"), outplayed, { on: isoDay(on) });
    const text = JSON.stringify([list.explain("kid"), list.explain("top")]);
    expect(text).toContain("383");
    expect(text).not.toMatch(/383\.\d/);
  });

  it("a comparison with a rulebook of whole ratings rounds the register's", () => {
    expect(compared(facts, ["us-chess"], ["club"]).predictions.played).toBe(6);
  });
});

it("a bundle holds an event of a later list that a Polish category cites", () => {
  const facts = storyOf({
    players: { a: { category: "IIc", sex: "m" } },
    events: [
      { start: "2019-01-01", end: "2019-06-01", games: ["a g:2000 1"] },
      { name: "Final", start: "2019-03-01", end: "2021-06-01", games: ["a g:2000 1"] },
    ],
    decisions: [{ date: "2020-10-01", kind: "category", player: "a", value: "Ic", event: "Final" }],
  });
  const text = bundleText("pl-kszgk", facts, { on: "2021-01-01" });
  expect([differences(text), JSON.parse(text).players[0].rating]).toEqual([[], 2010]);
});

it("a bundle knows a guest again from one instalment to the next", () => {
  const part = { key: 1, name: "League", start: "2020-03-01", end: "2020-09-01" };
  const facts = storyOf({
    players: { a: { rating: 2000, category: "Ic", sex: "m" } },
    events: [
      { ...part, games: ["a g:1900 1", "a h:1500 1"] },
      { ...part, end: "2021-09-01", games: ["a h:1500 1"] },
    ],
  });
  expect(differences(bundleText("pl-kszgk", facts, { opening: isoDay("2020-01-01") }))).toEqual([]);
});
