import { describe, expect, it } from "vitest";
import { createAccount } from "../../src/office/index.js";
import { open } from "../office/support.js";
import { folderWith, ratebook } from "../support/cli.js";
import { OFFICER, PLAYERS } from "./support.js";

async function newOffice() {
  const path = folderWith({ "players.csv": PLAYERS });
  const attempt = (line, ...more) => ratebook(...line.split(" "), ...more, "--db", path("office.db"));
  const run = async (line, ...more) => {
    const answer = await attempt(line, ...more);
    expect(answer.code, answer.err).toBe(0);
    return answer;
  };
  await run("init --rules it-lot");
  await run("players import", path("players.csv"));
  return { path, run, attempt, json: async (line) => (await run(`${line} --format json`)).json() };
}

describe("ratebook tournaments", () => {
  it("says what a step did to the event's dates, and to a result", async () => {
    const { run, json } = await newOffice();
    await run("tournaments create Saturday --system match --start 2025-03-01");
    await run("tournaments enter 1 1 2");
    expect((await run("tournaments pair 1")).err).toContain("dated 2025-03-01, the event’s last day");
    await run("tournaments result 1 1=1-0");
    expect((await run("tournaments result 1 1=0-1")).err).toContain("Board 1 had 1-0, and was changed to 0-1");
    expect((await run("tournaments pair 1 --date 2052-03-01")).err).toContain("2025-03-01 to 2052-03-01");
    await run("tournaments date 1 2025-03-02");
    expect(await json("tournaments show 1")).toMatchObject({ end: "2025-03-02" });
  });

  it("runs a Swiss from entries to new ratings", async () => {
    const { run, attempt, json, path } = await newOffice();
    expect(await json("tournaments create Evening --rounds 2 --time-control 15+10")).toMatchObject({
      id: 1,
      rounds: 2,
      phase: "announced",
    });
    await run("tournaments enter 1 1 2 3 4");
    await run("tournaments guest 1 Visitor --rating 1100");
    await run("tournaments bye 1 visitor half");
    expect((await run("tournaments pair 1")).out).toMatch(/1 +1 +Alma Arden +\* +3 +Cleo Corvin/);
    expect((await attempt("tournaments pair 1")).err).toContain("have no result");
    await run("tournaments result 1 1=1-0 2=1/2");
    await run("tournaments withdraw 1 Visitor");

    const rematch = await attempt("tournaments pair 1 3-1 2-4");
    expect([rematch.code, rematch.err]).toEqual([1, expect.stringMatching(/already played each other[\s\S]*--anyway/)]);
    await run("tournaments pair 1 3-1 2-4 --anyway");
    await run("tournaments take-back 1");
    await run("tournaments pair 1");
    await run("tournaments result 1 1=0-1 2=+/-");

    await run("tournaments export 1 --output", path("open.trf"));
    expect((await ratebook("inspect", path("open.trf"), "--format", "json")).json().events[0]).toMatchObject({
      games: 3,
      forfeits: 1,
    });
    const { ratings, outcome, standings } = await json("tournaments finish 1");
    expect([outcome.state, standings.rows[0].name, ratings[0].previous_category]).toEqual([
      "rated",
      "Alma Arden",
      "3N",
    ]);
    expect((await json("lists show")).players[0].rating).toBe(ratings[0].rating);
    expect((await run("tournaments show 1")).out).toContain("3N → 2N");
    expect(await json("tournaments list")).toMatchObject([{ id: 1, phase: "finished", players: 5 }]);
    expect((await json("tournaments log 1"))[0].action.message).toBe("Finished the event, and filed report 1");
  });

  it("settles a drawn tie, whose play-off is not rated", async () => {
    const { run, json } = await newOffice();
    await run("tournaments create Cup --system knockout --play-off-games 1");
    await run("tournaments enter 1 1 2");
    for (const _ of [1, 2]) {
      await run("tournaments pair 1");
      await run("tournaments result 1 1=1/2");
    }
    expect((await run("tournaments send-through 1 2")).out).toContain("→ Boris Belk");
    await run("tournaments finish 1");
    expect((await json("lists show")).players[0]).toMatchObject({ id: "1", games: 1 });
  });

  it.each([
    ["tournaments show 9", 1, "no tournament or challenge 9"],
    ["tournaments result 1 first", 2, "3=1-0"],
    ["tournaments result 1 1=won", 2, "not a result"],
    ["tournaments pair 1 1-9", 1, "pairing number 9"],
    ["tournaments withdraw 1 Nobody", 1, "Nobody in this event"],
    ["tournaments pairings 1", 1, "Round 1 has not been paired"],
    ["tournaments set 1 --rounds many", 1, "whole number"],
    ["tournaments guest 1 Visitor --rating high", 1, "whole number"],
    ["tournaments set 1 --time-control slow", 2, "90+30"],
  ])("refuses %s", async (line, code, words) => {
    const { run, attempt } = await newOffice();
    await run("tournaments create Evening");
    await run("tournaments enter 1 1 2");
    expect(await attempt(line)).toMatchObject({ code, err: expect.stringContaining(words) });
  });
});

describe("ratebook challenges", () => {
  it("rates a game on the word of a Master's account", async () => {
    const { run, attempt, json, path } = await newOffice();
    const office = await open(path("office.db"));
    const password = "a long enough phrase";
    await createAccount(office, OFFICER, { name: "cleo", role: "arbiter", player: "3", master: true, password });
    await createAccount(office, OFFICER, { name: "dario", role: "arbiter", password });
    await run("challenges issue 1 2");
    await run("challenges result 1 1-0");
    expect((await attempt("challenges confirm 1 --master dario")).err).toContain("dario is not a Master");
    expect(await json("challenges confirm 1 --master cleo")).toMatchObject({
      witness: "Cleo Corvin",
      ratings: [{ rating: 1509 }, { rating: 1436 }],
    });
    expect((await run("challenges list")).out).toMatch(/Alma Arden – Boris Belk.*Confirmed +1-0/);
  });
});
