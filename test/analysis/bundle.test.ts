import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { makeBundle, readBundle, rulebookOfBundle, verifyBundle } from "../../src/analysis/index.js";
import { createEntrant, isoDay, Refusal } from "../../src/chess/index.js";
import { findRulebook } from "../../src/rulebooks/index.js";
import { readWorld, WORLDS } from "../support/worlds.js";
import { bundleText, editionOf, factsOf } from "./support.js";

function verified(json) {
  const bundle = readBundle(Buffer.from(typeof json === "string" ? json : JSON.stringify(json)));
  return verifyBundle(rulebookOfBundle(bundle), bundle);
}

function refusalOf(work) {
  try {
    work();
  } catch (cause) {
    if (cause instanceof Refusal) return cause.problems.map(({ code, values }) => [code, values.path].join(" ").trim());
    throw cause;
  }
  return null;
}

const THREE_GAMES = "kid 1-0 adult, adult 0-1 kid, kid 1/2-1/2 guest, adult 1-0 guest";
const FACTS = factsOf(
  {
    kid: {
      rating: 1200,
      born: "2016-04-23",
      sex: "f",
      club: "Secret Club",
      fideId: "987654321",
      aliases: ["Nickname"],
    },
    adult: { rating: 1300, born: "1971-09-17" },
    idle: { rating: 1100, born: "2017-02-11" },
    future: { rating: 1400, registered: isoDay("2026-02-01") },
  },
  [
    [
      "2025-03-01",
      THREE_GAMES,
      { witness: "Master Witness", arbiter: "Chief Arbiter", file: "/home/officer/upload.trf", line: 4 },
    ],
    ["2025-09-01", THREE_GAMES],
    ["2026-03-01", "kid 1-0 future", { name: "Later Open" }],
  ],
  [
    {
      date: "2025-03-02",
      kind: "points",
      player: "adult",
      value: "5",
      note: "Private reason",
      file: "board.csv",
      line: 2,
    },
    { date: "2026-03-02", kind: "points", event: "Later Open", value: "5" },
  ],
);
FACTS.events[0].event.entrants[2] = createEntrant({
  name: "Foreign Guest",
  rating: 1500,
  born: "1964-08-13",
  team: "Some Team",
});

const TEXT = bundleText("gr-eso", FACTS, { on: "2026-01-01" });

function edited(edit) {
  const json = JSON.parse(TEXT);
  edit(json);
  return json;
}

describe.each(WORLDS)("the invented federation of %s", (id) => {
  it("verifies from the bundles of its lists, which hold no birth", async () => {
    const { facts, expected } = await readWorld(id);
    const dates = [...expected.keys()];
    for (const on of [dates[0], dates[dates.length >> 1], dates.at(-1)]) {
      const text = bundleText(id, facts, { on });
      expect(verified(text)).toEqual([]);
      const json = JSON.parse(text);
      expect(
        Object.fromEntries(json.players.map(({ id, rating, status, category }) => [id, { rating, status, category }])),
      ).toEqual(expected.get(on));
      for (const { born } of facts.players)
        if (born && !born.endsWith("-01-01")) expect(text).not.toContain(`"${born}"`);
      expect(text).not.toContain('"born"');
    }
  });
});

describe("a bundle", () => {
  it("holds nothing private, and nothing of later lists", () => {
    expect(verified(TEXT)).toEqual([]);
    const secrets = [
      "2016",
      "1971",
      "2017",
      "1964",
      "Secret",
      "987654321",
      "Nickname",
      '"sex"',
      "Witness",
      "Arbiter",
      "upload",
      "Private",
      "board.csv",
      "Foreign",
      "Team",
      "Later Open",
      "future",
    ];
    expect(secrets.filter((secret) => TEXT.includes(secret))).toEqual([]);
  });

  it("has only each member's strictest pass of the age tests that were asked", () => {
    expect(JSON.parse(TEXT).age_tests).toEqual([{ born_since: "2011-01-01", passed: ["kid"] }]);
  });

  it("is the same for any births that give the same answers", () => {
    const births = { kid: "2011", adult: null, idle: "1950-01-02" };
    const players = FACTS.players.map((player) => ({ ...player, born: births[player.id] ?? null }));
    expect(bundleText("gr-eso", { ...FACTS, players }, { on: "2026-01-01" })).toBe(TEXT);
  });

  it("names people as the published rows do, so that the anonymous stay so", () => {
    const rulebook = findRulebook("gr-eso");
    const players = FACTS.players.map((player) => ({ ...player, fideRating: player.id === "kid" ? 1777 : null }));
    const edition = editionOf(rulebook, { ...FACTS, players });
    const rows = edition.rows.map((row) => (row.id === "kid" ? { ...row, name: "" } : row));
    const text = Buffer.from(makeBundle(rulebook, { ...edition, rows }).value).toString();
    expect(verified(text)).toEqual([]);
    expect(text).not.toMatch(/Player kid|Entrant kid|1777/);
  });

  it("carries dated changes of settings, up to its own date", () => {
    const changes = [
      { from: isoDay("2026-01-01"), settings: { "youth-bonus": "5" } },
      { from: isoDay("2026-07-01"), settings: { floor: "900" } },
    ];
    const json = JSON.parse(bundleText("gr-eso", FACTS, { on: "2026-01-01", changes }));
    expect(json.changes).toEqual([{ from: "2026-01-01", settings: { "youth-bonus": "5" } }]);
    expect(verified(json)).toEqual([]);
    expect(verified({ ...json, changes: [] })).not.toEqual([]);
  });

  it("has the sex of members only where a floor rests on it", () => {
    const register = { a: { rating: 2300, sex: "f", category: "Ic" }, b: { rating: 2300, sex: "m", category: "Ic" } };
    const facts = factsOf(register, [["2025-03-01", "a 0-1 b"]]);
    expect(bundleText("pl-kszgk", facts)).not.toContain('"sex"');
    expect(bundleText("pl-kszgk", facts, { settings: { floor: "2400/2200" } })).toContain('"sex":"f"');
  });

  it("names guests only where their names put two like events in order", () => {
    const games = ["zed 1-0 x, y 0-1 x", "abe 1-0 x, y 1-0 x"];
    const facts = factsOf(
      { x: 1500, y: 1500 },
      games.map((text) => ["2025-03-01", text, { name: "Open" }]),
    );
    const text = bundleText("club", facts);
    expect(verified(text)).toEqual([]);
    expect(text).toContain("Entrant zed");
  });

  describe("under a rulebook that reads the register", () => {
    const club = findRulebook("club");
    const opensBy = (read) => ({
      ...club,
      id: "mine",
      open: (rating, { details }) => ({
        rating: rating.becomes(read(details) ? 1000 : 2000, null, { code: "step.start" }),
        state: 0,
      }),
    });

    it("has the one personal column that the list needs", () => {
      const { register } = JSON.parse(
        bundleText(
          opensBy(({ club }) => club),
          { ...FACTS, decisions: [] },
        ),
      );
      expect(register[0]).toEqual({ id: "kid", name: "Player kid", rating: 1200, club: "Secret Club" });
    });

    it("is refused rather than give a birth away", () => {
      const reading = opensBy(({ born }) => born);
      expect(refusalOf(() => bundleText(reading, { ...FACTS, decisions: [] }))).toEqual(["bundle.needs-private"]);
    });
  });

  it("is made with a warning if the edition doesn't follow from its facts", () => {
    const rulebook = findRulebook("gr-eso");
    const edition = editionOf(rulebook, FACTS);
    const { value, problems } = makeBundle(rulebook, { ...edition, rows: edition.rows.slice(1) });
    expect(problems).toMatchObject([{ code: "bundle.will-differ", values: { count: 1 } }]);
    expect(verified(Buffer.from(value).toString())).toMatchObject([{ kind: "missing" }]);
  });
});

describe("verifying", () => {
  it.each(["name", "rating", "previous", "change", "games", "status", "category", "k", "invented"])(
    "names a changed %s",
    (column) => {
      const json = edited(({ players }) => Object.assign(players[1], { [column]: 77 }));
      expect(verified(json)).toMatchObject([
        { id: json.players[1].id, kind: "changed", cells: [{ column, published: 77 }] },
      ]);
    },
  );

  it.each([
    ["result", ({ events }) => events[0].games[0].splice(4, 1, "0-1")],
    ["opening rating", ({ register }) => Object.assign(register[0], { rating: 1250 })],
    ["guest's rating", ({ events }) => events[0].entrants[2].splice(1, 1, 1100)],
    ["setting", ({ settings }) => Object.assign(settings, { "youth-bonus": "0" })],
    ["age test", ({ age_tests }) => age_tests.pop()],
    ["event", ({ events }) => events.pop()],
  ])("catches a changed %s", (_, edit) => {
    expect(verified(edited(edit)).map(({ id }) => id)).toContain("kid");
  });

  it("names missing, extra and repeated rows, and a missing column", () => {
    const json = edited(({ players }) => {
      players.push({ ...players[0] }, { ...players.pop(), id: "ghost" });
      delete players[0].k;
    });
    const [first] = json.players;
    expect(verified(json).map(({ id, kind }) => [id, kind])).toEqual([
      [first.id, "changed"],
      [first.id, "extra"],
      ["ghost", "extra"],
      ["idle", "missing"],
    ]);
  });

  it.each([
    ["bundle.not-json", TEXT.slice(0, -20)],
    ["bundle.not-a-bundle", "null"],
    ["bundle.too-deep", "[".repeat(100_000)],
    ["bundle.too-wide", JSON.stringify(Object.fromEntries(Array.from({ length: 300 }, (_, key) => [key, 0])))],
    ["bundle.too-varied", JSON.stringify(Array.from({ length: 60_000 }, (_, key) => ({ [`k${key}`]: 0 })))],
    ["bundle.too-many-values", `[${"[],".repeat(6_000_000)}0]`],
    ["bundle.too-many-items events", edited((json) => Object.assign(json, { events: Array(600_001).fill(0) }))],
    ["bundle.other-format", edited((json) => Object.assign(json, { version: 3 }))],
    ["bundle.unknown-rulebook", edited((json) => Object.assign(json, { rules: "./mine.js" }))],
    ["bundle.no-such-list", edited((json) => Object.assign(json, { date: "2026-01-02" }))],
    ["bundle.invalid date", edited((json) => Object.assign(json, { date: "9999-01-01" }))],
    ["bundle.unknown-key register[0].born", edited(({ register }) => Object.assign(register[0], { born: "2016" }))],
    ["bundle.id-twice register[3]", edited(({ register }) => register.push(register[0]))],
    [
      "bundle.invalid-entrant events[0].entrants[0]",
      edited(({ events }) => events[0].entrants[0].splice(0, 1, "nobody")),
    ],
    ["bundle.invalid-game events[1].games[2]", edited(({ events }) => events[1].games[2].splice(2, 1, 3))],
    ["setting.invalid", edited(({ settings }) => Object.assign(settings, { floor: "low" }))],
    ["decision.unknown-kind", edited(({ decisions }) => Object.assign(decisions[0], { kind: "constructor" }))],
  ])("refuses with %s", (problem, json) => {
    expect(refusalOf(() => verified(json))).toEqual([problem]);
  });

  it("stops at the hundredth fault", () => {
    const problems = refusalOf(() =>
      verified(edited((json) => Object.assign(json, { events: Array(100_000).fill(0) }))),
    );
    expect([problems.length, problems.at(-1)]).toEqual([101, "bundle.too-many-faults"]);
  });
});

describe("a damaged bundle gives a verdict or a refusal, and nothing else", () => {
  const places = (value) =>
    value !== null && typeof value === "object"
      ? Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])])
      : [];
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.integer({ min: -1, max: 5 }),
    fc.constantFrom(undefined, 4000, 1e9, "1800-01-01", "2200-12-31", "2025-07-01", "__proto__", "kid", "*", "Event 1"),
  );
  const survives = (json) => {
    const problems = refusalOf(() => verified(json));
    return problems === null || problems.length > 0;
  };

  it("when values are replaced, under any rulebook", () => {
    const edits = fc.array(fc.tuple(fc.nat(), odd), { minLength: 1, maxLength: 2 });
    fc.assert(
      fc.property(fc.constantFrom(...WORLDS, "club"), edits, (rules, changes) => {
        const json = JSON.parse(TEXT);
        if (rules !== "gr-eso")
          Object.assign(json, {
            rules,
            settings: {},
            decisions: [],
            date: rules === "il-icf" ? "2026-01-02" : json.date,
          });
        const all = places(json);
        for (const [at, value] of changes) {
          const [holder, key] = all[at % all.length];
          holder[key] = value;
        }
        return survives(json);
      }),
      { numRuns: 3000 },
    );
  });

  it("when characters are replaced", () => {
    fc.assert(
      fc.property(fc.nat(TEXT.length), fc.nat(3), fc.string({ maxLength: 3 }), (at, cut, text) =>
        survives(TEXT.slice(0, at) + text + TEXT.slice(at + cut)),
      ),
      { numRuns: 1000 },
    );
  });
});
