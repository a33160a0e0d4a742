import { existsSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { invented } from "../support/cases.js";
import { folderWith, ratebook, ratebookOn } from "../support/cli.js";
import { csvRows, WORLDS } from "../support/worlds.js";

const COMMAND_LINES = { timeout: 60_000 };

/** Gives a way to run commands that have to succeed on one office. */
function officeIn(path) {
  return async (...args) => {
    const result = await ratebookOn("2030-01-01", ...args, "--db", path("office.db"));
    if (result.code !== 0) throw new Error(`${args.join(" ")}: ${result.err}`);
    return result;
  };
}

async function verdictOn(office, path, ...args) {
  await office("lists", "export", ...args, "--output", path("bundle.json.gz"));
  const text = gunzipSync(readFileSync(path("bundle.json.gz"))).toString();
  return { text, ...(await ratebook("verify", path("bundle.json.gz"), "--format", "json")).json() };
}

describe.each(WORLDS)("an office of the invented federation of %s", (id) => {
  it("exports lists that verify, and compares as the files do", COMMAND_LINES, async () => {
    const path = folderWith();
    const office = officeIn(path);
    const world = (name) => invented(`worlds/${id}/${name}.csv`);
    const hasDecisions = existsSync(world("decisions"));
    const dates = [...new Set(csvRows(world("expected")).map(({ date }) => date))];
    await office("init", "--rules", id);
    await office("players", "import", world("players"));
    await office("reports", "add", "--history", world("games"));
    if (hasDecisions) await office("decisions", "import", world("decisions"));
    await office("lists", "publish", dates.at(-1), "--anyway");
    for (const date of [dates[1], dates.at(-1)]) {
      expect(await verdictOn(office, path, date)).toMatchObject({ verified: true, date, edition: 1 });
    }

    const against = ["compare", "--against", "club", "--format", "json"];
    const files = [
      "--rules",
      id,
      "--players",
      world("players"),
      ...(hasDecisions ? ["--decisions", world("decisions")] : []),
    ];
    const { warnings: _, ...fromFiles } = (await ratebook(...against, ...files, world("games"))).json();
    expect((await office(...against)).json()).toMatchObject(fromFiles);
  });
});

describe("an office", COMMAND_LINES, () => {
  const games = (event, date, results) =>
    `event,round,date,white_id,black_id,result,time_control\n${results.map((result, round) => `${event},${round + 1},${date},1,2,${result},90+30\n`).join("")}`;

  async function opened(rules, ...lists) {
    const path = folderWith({
      "players.csv": "id,name,rating,born\n1,Junia Young,1200,2016-04-23\n2,Otto Old,1300,1971-09-17\n",
      "spring.csv": games("Spring", "2025-03-01", ["1-0", "1-0", "0-1"]),
      "autumn.csv": games("Autumn", "2025-09-01", ["0-1", "1-0", "1-0"]),
    });
    const office = officeIn(path);
    await office("init", "--rules", rules);
    await office("players", "import", path("players.csv"));
    await office("reports", "add", "--history", path("spring.csv"), path("autumn.csv"));
    for (const list of lists) await office("lists", "publish", list);
    return { path, office };
  }

  it("proves each edition from the facts of its day, without the officer's reasons", async () => {
    const { path, office } = await opened("gr-eso", "2025-07-01");
    await office("pools", "set", "--set", "youth-bonus=10", "--from", "2026-01-01");
    await office("lists", "publish", "2026-01-01");
    await office("reports", "withdraw", "1", "--why", "Suspected cheating");
    await office("lists", "revise", "--why", "Suspected cheating");
    const first = await verdictOn(office, path, "2026-01-01", "--edition", "1");
    const second = await verdictOn(office, path);
    expect([first, second]).toMatchObject([
      { verified: true, edition: 1 },
      { verified: true, edition: 2 },
    ]);
    expect([first, second].map(({ text }) => JSON.parse(text).events.length)).toEqual([2, 1]);
    expect(first.text + second.text).not.toMatch(/cheating|\.csv|2016|1971/);
  });

  it("keeps an anonymised member anonymous in the bundle of an earlier list", async () => {
    const { path, office } = await opened("gr-eso", "2026-01-01");
    await office("players", "anonymise", "1", "--yes", "--why", "Asked to be forgotten");
    const { verified, text } = await verdictOn(office, path, "2025-07-01");
    expect([verified, text]).toEqual([true, expect.not.stringMatching(/Junia|Young|2016/)]);
  });

  it.each(["1", "2"])("proves a list of events after report %s is withdrawn", async (report) => {
    const { path, office } = await opened("club", "2025-09-01");
    await office("reports", "withdraw", report, "--why", "Never played");
    await office("lists", "revise", "--why", "Never played");
    for (const date of ["2025-03-01", "2025-09-01"])
      expect(await verdictOn(office, path, date)).toMatchObject({ verified: true, date });
  });

  it("is the base of a comparison, with its dated settings", async () => {
    const { office } = await opened("gr-eso");
    await office("pools", "set", "--set", "youth-bonus=10", "--from", "2026-01-01");
    const { base, players } = (await office("compare", "--against-set", "youth-bonus=0", "--format", "json")).json();
    expect(base.changes).toEqual([{ from: "2026-01-01", settings: { "youth-bonus": "10" } }]);
    expect(players.find(({ id }) => id === "1").difference).toBeLessThan(-30);
  });

  it("refuses to mix files with itself, or to write a bundle over itself", async () => {
    const { path } = await opened("gr-eso", "2025-07-01");
    const db = ["--db", path("office.db")];
    expect(await ratebook("compare", "--against", "fide", "--set", "floor=900", ...db)).toMatchObject({
      code: 2,
      err: expect.stringContaining("--set"),
    });
    expect(
      await ratebook("compare", "--against", "fide", "--rules", "gr-eso", path("spring.csv"), ...db),
    ).toMatchObject({ code: 2 });
    expect(await ratebook("lists", "export", "--output", path("office.db"), ...db)).toMatchObject({ code: 1 });
  });
});
