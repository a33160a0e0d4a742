import { describe, expect, it } from "vitest";
import { folderWith, ratebook, ratebookOn } from "../support/cli.js";
import { openSite } from "../support/web.js";
import { DATABASES, newAddress, reportCsv } from "./support.js";

const TODAY = "2025-02-10";
const FILES = {
  "players.csv": "id,name,club,rating\n1,Alma Arden,Rooks,1800\n2,Boris Belk,Rooks,1800\n3,Cleo Corvin,Knights,",
  "old.csv": `id,name,date,rating,games,status
1,Alma Arden,2024-11-01,1750,4,
1,Alma Arden,2024-12-01,1600,9,
,"Belk, Boris",2024-12-01,2000,0,inactive
77,Gone Long,2024-12-01,1500,0,
1,Alma Arden,2025-01-01,1800,2,`,
  "undated.csv": "id,rating\n1,1700",
  "twice.csv": "id,date,rating\n1,2024-10-01,1700\n1,2024-10-01,1710",
  "event.csv": reportCsv("Year’s End", "2025-01-05", ["1 2 1-0"], { start: "2024-12-28" }),
};

async function movedIn(database) {
  const path = folderWith(FILES);
  const db = await newAddress(database);
  const attempt = (line) =>
    ratebookOn(TODAY, ...line.split(" ").map((word) => (word.includes(".") ? path(word) : word)), "--db", db);
  const json = async (line) => {
    const { code, err, json } = await attempt(`${line} --format json`);
    expect(code, err).toBe(0);
    return json();
  };
  const ratings = async (line) => Object.fromEntries((await json(line)).players.map(({ id, rating }) => [id, rating]));
  await json("init --rules fide --opening 2025-01-01");
  await json("players import players.csv");
  return { db, path, attempt, json, ratings };
}

describe.each(DATABASES)("the old system's lists on %s", (database) => {
  it("shows the opening list at once, follows the register with it, and keeps it once a list is computed", async () => {
    const { json, ratings } = await movedIn(database);
    expect(await json("lists show")).toMatchObject({
      date: "2025-01-01",
      origin: "opening",
      edition: null,
      published: null,
    });
    await json("players edit 1 --set rating=1810");
    expect(await ratings("lists show")).toEqual({ 1: 1810, 2: 1800, 3: null });
    expect([await json("lists editions"), (await json("lists revise --dry-run")).lists]).toEqual([[], []]);

    await json("lists publish 2025-02-01");
    await json("players edit 1 --set rating=1820 --correction");
    expect(await ratings("lists show 2025-01-15")).toMatchObject({ 1: 1810 });
    await json("lists revise --why typo");
    expect(await ratings("lists show 2025-01-15")).toMatchObject({ 1: 1820 });
  });

  it("imports earlier lists once, and rates an event that began then as rate does", async () => {
    const { json, ratings, attempt, path } = await movedIn(database);
    const { lists, warnings } = await json("lists import old.csv");
    expect(lists).toEqual([
      { date: "2024-11-01", rows: 1, outcome: "added" },
      { date: "2024-12-01", rows: 2, outcome: "added" },
    ]);
    expect(warnings.map(({ code }) => code)).toEqual(["list.strangers", "list.is-opening"]);
    expect((await json("lists import old.csv")).lists.map(({ outcome }) => outcome)).toEqual([
      "unchanged",
      "unchanged",
    ]);
    expect(await json("lists show 2024-12-20")).toMatchObject({
      origin: "imported",
      players: [
        { id: "2", rating: 2000, status: "inactive" },
        { id: "1", rating: 1600, previous: 1750, games: 9 },
      ],
    });

    await json("reports add event.csv --history");
    await json("lists publish 2025-02-01");
    // 20 × (1 − 0.08), at the 400 points between them in December.
    expect(await ratings("lists show")).toMatchObject({ 1: 1818, 2: 1782 });
    const files = ["--players", path("players.csv"), "--lists", path("old.csv"), path("event.csv")];
    const rated = await ratebook("rate", "--rules", "fide", "--opening", "2025-01-01", ...files, "--format", "json");
    expect((await json("lists show")).players).toEqual(rated.json().players);
    await json("lists export --output bundle.json");
    expect((await ratebook("verify", path("bundle.json"))).code).toBe(0);

    await json("lists remove 2024-12-01 --why misdated");
    expect((await json("lists revise --dry-run")).cause).toMatchObject([{ code: "cause.earlier-lists" }]);
    expect((await attempt("lists remove 2024-12-01 --why again")).code).toBe(1);
  });
});

it("refuses rows with no date or two ratings, and takes the date from --on", async () => {
  const { attempt, json } = await movedIn("sqlite");
  expect(await attempt("lists import undated.csv")).toMatchObject({
    code: 1,
    err: expect.stringMatching(/csv:2.*--on/),
  });
  expect(await attempt("lists import twice.csv")).toMatchObject({
    code: 1,
    err: expect.stringMatching(/csv:3.*line 2/),
  });
  expect((await attempt("lists import undated.csv --on 2025-06-01")).code).toBe(1);
  expect((await json("lists import undated.csv --on 2024-10-15")).warnings).toMatchObject([
    { code: "list.off-calendar" },
  ]);
});

it("corrects the opening date until a list is published, and keeps the earlier lists before it", async () => {
  const { attempt, json } = await movedIn("sqlite");
  expect((await attempt("desk")).out).toMatch(/moving in from its list of 2025-01-01.*lists import/);
  await json("lists import old.csv");
  expect((await attempt("lists opening 2024-12-01")).err).toContain("list of 2024-12-01 would not be before");
  expect(await json("lists opening 2025-02-05")).toEqual({ opening: "2025-02-01" });
  expect(await json("lists show")).toMatchObject({ date: "2025-02-01", origin: "opening" });
  await json("lists publish 2025-03-01 --anyway");
  expect((await attempt("lists opening 2025-01-01")).code).toBe(1);
});

it("shows them on the site, marked as the old system's", async () => {
  const { db, json } = await movedIn("sqlite");
  await json("lists import old.csv");
  const site = await openSite({ db, today: TODAY });
  const { get } = site.visitor();
  expect((await get("/")).text()).toContain("1800");
  expect((await get("/list")).text()).toMatch(/from which the ratings here start.*Alma Arden/);
  expect((await get("/list/history")).rows().map(([list]) => list.endsWith("Old system"))).toEqual([true, true, true]);
  expect((await get("/list/download.csv?on=2024-12-01")).body).toContain("Boris Belk,2000");
  expect((await get("/list/bundle.json")).status).toBe(404);
  expect((await get("/clubs/Rooks")).text()).toContain("1800");
  const player = await get("/players/1");
  expect([player.text(".official strong"), player.all(".chart .dot.old").length]).toEqual(["1800", 3]);
  expect((await get("/api/v1/players/1/history")).json().items.map(({ origin }) => origin)).toEqual([
    "opening",
    "imported",
    "imported",
  ]);
  await site.close();
});
