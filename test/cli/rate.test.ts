import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { RULEBOOKS } from "../../src/rulebooks/index.js";
import { folderWith, ratebook, ratebookOn } from "../support/cli.js";

const PLAYERS = 'id,name,rating\n1,"Kalomi, Raten",1900\n2,"Vozubel, Dorfi",1900\n3,"Ganhes, Nios",\n';
const HEADER = "event,date,time_control,round,white,black,result\n";
const GAMES = `${HEADER}Open,2025-03-01,90+30,1,1,2,1-0\nOpen,2025-03-02,90+30,2,3,1,0-1\n`;

function office(files = {}) {
  const path = folderWith({ "players.csv": PLAYERS, "games.csv": GAMES, ...files });
  const rate = (...args) => ratebook("rate", "--rules", "gr-eso", "--players", path("players.csv"), ...args);
  return { path, rate };
}

describe("the list", () => {
  it("has the fixed keys in JSON", async () => {
    const { path, rate } = office();
    expect((await rate("--format", "json", path("games.csv"))).json()).toMatchObject({
      rules: "gr-eso",
      date: "2025-07-01",
      settings: { "youth-age": "birth-year" },
      players: [
        {
          id: "1",
          name: "Kalomi, Raten",
          rating: 1910,
          previous: 1900,
          change: 10,
          games: 1,
          status: "active",
          category: null,
        },
        { id: "2", rating: 1890, change: -10 },
        { id: "3", rating: null, previous: null, change: null, games: 1, status: "unrated" },
      ],
      uncounted: [
        { event: "Open", round: 2, player: "1", opponent: "Ganhes, Nios", reason: "unrated-opponent", article: "4.2" },
      ],
      warnings: [],
    });
  });

  it("prints as a table, with the regulation's mark for the unrated", async () => {
    const { path, rate } = office();
    expect((await rate(path("games.csv"))).out.split("\n").slice(2)).toEqual([
      "#  Id  Name            Rating  Previous  Change  Games  Status    K",
      "1   1  Kalomi, Raten     1910      1900     +10      1  active   20",
      "2   2  Vozubel, Dorfi    1890      1900     -10      1  active   20",
      "    3  Ganhes, Nios        ΧΒ                        1  unrated",
      "",
    ]);
  });

  it.each(["csv", "xlsx"])("written as %s serves as the next register", async (ending) => {
    const { path, rate } = office();
    expect((await rate("--output", path(`list.${ending}`), path("games.csv"))).out).toBe("");
    const next = await ratebook(
      "rate",
      "--rules",
      "gr-eso",
      "--players",
      path(`list.${ending}`),
      "--format",
      "json",
      path("games.csv"),
    );
    expect(next.json().players.map(({ previous }) => previous)).toEqual([1910, 1890, null]);
  });

  it("goes on after the last event, and back before the first", async () => {
    const { path, rate } = office();
    const on = async (date) => (await rate("--on", date, "--format", "json", path("games.csv"))).json();
    expect(await on("2026-06-30")).toMatchObject({
      date: "2026-01-01",
      players: [{ rating: 1910, change: 0 }, {}, {}],
    });
    expect(await on("2020-03-01")).toMatchObject({ date: "2020-01-01", players: [{ rating: 1900 }, {}, {}] });
    expect(await on("2025-06-30")).toMatchObject({
      players: [{ rating: 1900 }, {}, {}],
      warnings: [{ code: "cli.nothing-rated" }],
    });
  });

  it("dates a list with no event by today", async () => {
    const { path } = office({ "none.csv": "white,black,result,date\n" });
    const args = ["rate", "--rules", "fide", "--players", path("players.csv"), path("none.csv")];
    expect((await ratebookOn("2026-03-15", ...args)).out).toContain("the list of 2026-03-01");
  });

  it("warns of an event that doesn't count, and names the option that helps", async () => {
    const { path } = office({ "old.csv": GAMES.replaceAll("2025", "2020") });
    const args = ["rate", "--rules", "fide", "--players", path("players.csv"), path("old.csv")];
    const { code, err } = await ratebook(...args);
    expect([code, err]).toEqual([0, expect.stringContaining("--set from=2020-03-01")]);
    expect((await ratebook(...args, "--set", "from=2020-03-01")).out).toContain("1910");
  });

  it("keeps a name from steering the terminal", async () => {
    const path = folderWith({ "games.csv": `${HEADER}Open,2025-03-01,90+30,1,Evil\u001b[2J Name,Other Name,1-0\n` });
    const { out, err } = await ratebook("rate", "--rules", "club", path("games.csv"));
    expect(out).toContain("Other Name");
    expect(out + err).not.toContain("\u001b");
  });
});

describe("an explanation", () => {
  it("shows the games, counted and not, and the steps with their articles", async () => {
    const { path, rate } = office();
    const { out } = await rate("--explain", "raten kalomi", path("games.csv"));
    expect(out).toContain("From 1900 to 1910: +10.");
    expect(out).toMatch(/Vozubel, Dorfi +1 +1900 +0 +0\.50 +\+0\.50/);
    expect(out).toContain("not counted: the opponent has no rating (article 4.2)");
    expect(out).toMatch(/4\.3\.2 .*20 × \(\+0\.50\) +\+10 +1910/);
  });

  it("says what an unrated player still needs", async () => {
    const { path, rate } = office();
    expect((await rate("--explain", "3", path("games.csv"))).out).toContain(
      "Article 3.13.1: A first rating needs a draw or a win",
    );
  });

  it("marks what is not from the regulation", async () => {
    const { path } = office();
    const { explanation } = (
      await ratebook(
        "rate",
        "--rules",
        "il-icf",
        "--players",
        path("players.csv"),
        "--explain",
        "2",
        "--format",
        "json",
        path("games.csv"),
      )
    ).json();
    expect(explanation.steps.flatMap(({ settings }) => settings)).toContainEqual({
      name: "k",
      value: "16,11,8",
      source: "assumed",
    });
  });

  it("is refused for a stranger", async () => {
    const { path, rate } = office();
    expect(await rate("--explain", "Nobody Atall", path("games.csv"))).toMatchObject({ code: 1, out: "" });
  });
});

describe("input", () => {
  it("comes from folders, whose other files are skipped", async () => {
    const { path, rate } = office({
      "2025/notes.md": "# Notes\n",
      "2025/.hidden": "x",
      "2025/old-register.csv": PLAYERS,
    });
    const list = (await rate("--format", "json", path())).json();
    expect([list.players[0].rating, list.warnings.map(({ code }) => code)]).toEqual([
      1910,
      ["cli.file-skipped", "cli.file-skipped"],
    ]);
  });

  it("names those who are not in the register", async () => {
    const { path, rate } = office({ "games.csv": `${GAMES}Open,2025-03-03,90+30,3,"Stranger, Total",1,0-1\n` });
    expect((await rate(path("games.csv"))).err).toContain("plays as a guest: Stranger, Total");
  });

  it("keeps a tournament apart from a later challenge of its name", async () => {
    const games =
      "event,start,system,witness,round,white,black,result\nCup,2025-01-05,,,1,1,2,1-0\nCup,2025-01-05,,,2,2,1,0-1\nCup,2025-03-01,challenge,M,1,1,2,1-0\n";
    const { events } = (
      await ratebook("inspect", folderWith({ "games.csv": games })("games.csv"), "--format", "json")
    ).json();
    expect(events.map(({ system, games }) => [system, games]).sort()).toEqual([
      [null, 2],
      ["challenge", 1],
    ]);
  });

  it("never rates an event twice", async () => {
    const { path, rate } = office({ "copy.csv": GAMES.replaceAll("Open", "Spring") });
    for (const again of ["games.csv", "copy.csv"]) {
      expect((await rate("--format", "json", path("games.csv"), path(again))).json().players[0].rating).toBe(1910);
    }
  });

  it("is refused with every problem of every file, by line", async () => {
    const games = `${HEADER}Open,2025-03-01,90+30,1,1,2,2-0\nOpen,2025-03-02,90+30,2,1,1,1-0\nOpen,2025-03-0`;
    const { path, rate } = office({ "players.csv": `${PLAYERS}1,"Other, One",1500\n`, "games.csv": games });
    const { code, out, err } = await rate(path("games.csv"), path("missing.trf"));
    expect([code, out]).toEqual([1, ""]);
    for (const place of ["players.csv:5", "games.csv:2", "games.csv:3", "games.csv:4", "missing.trf"])
      expect(err).toContain(`${place}: error`);
  });

  it("is never overwritten", async () => {
    const { path, rate } = office();
    expect((await rate("--output", path("players.csv"), path("games.csv"))).code).toBe(1);
    expect(readFileSync(path("players.csv"), "utf8")).toBe(PLAYERS);
  });

  it.each([
    [["--rules", "elo"]],
    [["--set", "colour=red"]],
    [["--set", "k"]],
    [["--on", "1/2/2025"]],
    [["--format", "pdf"]],
    [["--lang", "fr"]],
    [["--encoding", "klingon"]],
    [["--event", "colour=red"]],
    [["--explain", "1", "--format", "csv"]],
  ])("%j is wrong usage", async (args) => {
    const { path, rate } = office();
    expect(await rate(...args, path("games.csv"))).toMatchObject({ code: 2, out: "" });
  });
});

describe("inspect", () => {
  it("says whether an event counts, on which list, and who is unknown", async () => {
    const { path } = office({ "games.csv": `${GAMES}Open,2025-03-03,90+30,3,"Stranger, Total",1,+/-\n` });
    const inspect = async (rules) =>
      (
        await ratebook(
          "inspect",
          path("games.csv"),
          "--rules",
          rules,
          "--players",
          path("players.csv"),
          "--format",
          "json",
        )
      ).json().events;
    expect(await inspect("gr-eso")).toMatchObject([
      { games: 2, forfeits: 1, rounds: 3, list: "2025-07-01", counts: true, not_in_register: ["Stranger, Total"] },
    ]);
    expect(await inspect("fide-blitz")).toMatchObject([
      { list: "2025-04-01", counts: false, reasons: [{ reason: "other-speed" }] },
    ]);
  });
});

describe.each(RULEBOOKS.map(({ id }) => id))("%s", (id) => {
  it("lists its settings with their sources", async () => {
    const { settings } = (await ratebook("rules", id, "--format", "json")).json();
    const { out } = await ratebook("rules", id);
    for (const { name, value } of settings) expect(out).toContain(`${name} = ${value}`);
    expect(out.match(/Source: /g)).toHaveLength(settings.length);
  });

  it("rates its example with no warning", async () => {
    const list = await ratebook(
      "rate",
      "--rules",
      id,
      "--players",
      `examples/${id}/players.csv`,
      "--format",
      "json",
      `examples/${id}/${id === "gr-eso" ? "reports" : "games.csv"}`,
    );
    expect([list.json().warnings, list.json().players.some(({ change }) => change)]).toEqual([[], true]);
  });
});

it("warns of an event that the opening ratings already include", async () => {
  const { path, rate } = office({ "later.csv": `${HEADER}Cup,2025-09-01,90+30,1,1,2,1-0\n` });
  const result = await rate("--opening", "2025-07-01", "--format", "json", path("games.csv"), path("later.csv"));
  expect(result.json().warnings).toMatchObject([
    { code: "cli.event-before-opening", line: 2, message: expect.stringMatching(/“Open”.*--opening/) },
    { code: "list.opening-stands-in" },
  ]);
});

it("warns of an earlier list whose date the calendar doesn’t have", async () => {
  const { path, rate } = office({ "old.csv": "id,date,rating\n1,2024-01-01,1800\n1,2024-06-30,1850\n" });
  const result = await rate(
    "--opening",
    "2025-01-01",
    "--lists",
    path("old.csv"),
    "--format",
    "json",
    path("games.csv"),
  );
  expect(result.json().warnings).toMatchObject([
    { code: "list.off-calendar", message: expect.stringContaining("The list of 2024-06-30 has") },
  ]);
});
