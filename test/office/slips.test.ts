// An officer at a terminal follows what the commands say, to the letter.
import { describe, expect, it } from "vitest";
import { folderWith, ratebookOn } from "../support/cli.js";

const MEMBERS = "name,rating\nAlma Arden,1500\nBoris Belk,1500\nKit O'Kerr,1500";

async function club(games, { rules = "club", members = MEMBERS } = {}) {
  const path = folderWith({ "members.csv": members, "games.csv": games });
  const run = (...args) => ratebookOn("2026-12-31", ...args, "--db", path("office.db"));
  await run("init", "--rules", rules);
  const emptyDesk = (await run("desk")).out;
  await run("players", "import", path("members.csv"));
  const added = await run("reports", "add", path("games.csv"));
  const dates = async () => (await run("reports", "games", "1", "--format", "json")).json().map(({ date }) => date);
  const report = async () => (await run("reports", "list", "--format", "json")).json()[0];
  return { path, run, added, emptyDesk, dates, report };
}

const table = (...dates) =>
  `event,date,white,black,result\n${dates.map((date) => `Autumn,${date},Alma Arden,Boris Belk,1-0`).join("\n")}`;
const redate = (run, start, end) =>
  run("reports", "correct", "1", "--event", `start=${start}`, "--event", `end=${end}`, "--why", "Mistyped");

describe("a mistyped date", () => {
  it.each([
    ["a year ahead", ["2062-02-27", "2062-03-02"], ["2024-02-27", "2024-03-02"]],
    ["a year in the past", ["2016-10-06", "2016-10-13"], ["2026-10-06", "2026-10-13"]],
    ["the last game's year", ["2026-10-06", "2062-10-13"], ["2026-10-06", "2026-10-13"]],
    ["the month", ["2027-01-06", "2027-01-13"], ["2026-10-06", "2026-10-13"]],
  ])("leaves the games with the event's own, where it is %s", async (_, typed, meant) => {
    const { run, dates, report } = await club(table(...typed));
    await redate(run, ...meant);
    expect(await dates()).toEqual(meant);
    expect(await report()).toMatchObject({ state: "accepted", lists: [{ list: meant[1] }] });
  });

  it("moves no game that may be right", async () => {
    const { run, dates } = await club(table("2026-10-06", "2026-10-13"));
    await redate(run, "2026-10-01", "2026-10-20");
    await redate(run, "2026-10-02", "2026-10-21");
    await redate(run, "2026-10-06", "2026-10-10");
    expect(await dates()).toEqual(["2026-10-06", "2026-10-13"]);
  });

  it("is named by its game, and leaves the event's end once that is corrected", async () => {
    const { run, added, report } = await club(table("2026-10-06", "2062-10-13", "2062-10-20", "2026-10-27"));
    expect(added.out).toContain("ratebook reports correct 1 --game 2 --date DATE");
    await run("reports", "correct", "1", "--game", "3", "--date", "2026-10-20", "--why", "Mistyped");
    expect((await report()).state).toBe("held");
    await run("reports", "correct", "1", "--game", "2", "--date", "2026-10-13", "--why", "Mistyped");
    expect(await report()).toMatchObject({ state: "accepted", end: "2026-10-27", lists: [{ list: "2026-10-27" }] });
    expect((await run("log")).out).toContain("Settled or corrected: games");
  });
});

it("speaks of revising only after a correction that changes something", async () => {
  const { run, path } = await club(table("2026-10-06"));
  await run("lists", "publish", "2026-10-06");
  const replace = () => run("reports", "replace", "1", path("games.csv"), "--why", "Again");
  const correct = (result) => run("reports", "correct", "1", "--game", "1", "--result", result, "--why", "Again");
  const warnings = [await replace(), await correct("1-0"), await correct("0-1"), await replace(), await replace()];
  expect(warnings.map(({ err }) => err.includes("lists revise"))).toEqual([false, false, true, true, false]);
  expect(warnings[0].err).toContain("said that already");
});

it("doesn't take an earlier instalment's last day for a correction of its event's", async () => {
  const { run, path } = await club(table("2026-10-06"));
  await run("reports", "add", folderWith({ "more.csv": table("2026-10-06", "2026-10-13") })("more.csv"));
  const { out } = await run("reports", "replace", "1", path("games.csv"), "--why", "Again");
  expect(out).toContain("says nothing otherwise");
});

it("tells of a member who is added twice", async () => {
  const { run } = await club(table("2026-10-06"));
  expect((await run("players", "add", "Nia Novak")).err).toBe("");
  expect((await run("players", "add", "Nia Novak")).err).toContain("has this name already, for 1.");
});

it("leads a move from the calendar's list, whatever day was given for it", async () => {
  const db = folderWith()("office.db");
  await ratebookOn("2026-12-31", "init", "--rules", "il-icf", "--opening", "2026-09-15", "--db", db);
  expect((await ratebookOn("2026-12-31", "desk", "--db", db)).out).toContain("from its list of 2026-09-02");
});

it("says where to begin, and offers answers that a shell takes as they stand", async () => {
  const { added, emptyDesk, run } = await club("date,white,black,result\n2026-10-06,Alma Arden,Kit O'Ker,1-0");
  expect(emptyDesk).toContain("players import");
  expect((await run("desk")).out).not.toContain("players import");
  expect(added.out).toContain("--match '2=Kit O'\\''Kerr' | --match 2=new | --match 2=guest");
});

describe("in an Israeli office", () => {
  const members = `id,name,rating,fide_rating,aliases
123456789012,אלמה ארדן,1500,1600,
2,בוריס בלק,1500,1600,Boris Belk
3,Cleo Corvin,1500,1600,
4,Dario Dunst,1500,1600,`;
  const games = `event,system,time_control,round,date,white_id,black_id,result
Open,swiss,90+30,1,2026-11-03,123456789012,2,1-0
Open,swiss,90+30,1,2026-11-03,3,4,1-0`;

  it("ends a duty's sentence before the next begins", async () => {
    const { run } = await club(games, { rules: "il-icf", members });
    expect((await run("desk")).out).toMatch(/organising club’s cost\. \p{Lu}/u);
  });

  it("names what the files for FIDE can't hold", async () => {
    const { run } = await club(games, { rules: "il-icf", members });
    expect((await run("reports", "trf", "1")).err).toContain("an id of over 11 characters, which is left out");
    await run("lists", "publish", "2027-01-02", "--anyway");
    const { err } = await run("lists", "show", "--for", "fide");
    expect(err).toMatch(/One name has no spelling in Latin letters.*אלמה ארדן/);
    expect((await run("lists", "show", "--for", "swiss-manager")).err).toBe("");
  });
});
