import { describe, expect, it } from "vitest";
import { folderWith, ratebookOn } from "../support/cli.js";
import { PLAYERS } from "./league.js";

async function newOffice(rules = "club") {
  const path = folderWith({ "players.csv": PLAYERS });
  const attempt = (line, ...more) => ratebookOn("2025-04-10", ...line.split(" "), ...more, "--db", path("office.db"));
  const run = async (line, ...more) => {
    const answer = await attempt(line, ...more);
    expect(answer.code, `${line}: ${answer.err}`).toBe(0);
    return answer;
  };
  await run(`init --rules ${rules}`);
  await run("players import", path("players.csv"));
  return { run, attempt, json: async (line) => (await run(`${line} --format json`)).json() };
}

describe("ratebook leagues and teams", () => {
  it("run a season, and start the next", async () => {
    const { run, attempt, json } = await newOffice();
    await run(
      "leagues create City --division One --division Two --boards 2 --cycles 1 --movers 1 --start 2025-03-01 --match-points 3-1-0",
    );
    expect((await attempt("teams enter 1 Rooks 11 12 --club Roks")).err).toContain("Roks");
    await run("teams enter 1 Rooks 12 11 --club rooks --captain 11");
    await run("teams enter 1 Knights 21 22");
    await run("teams enter 1 Bishops 31 32");
    await run("teams enter 2 Pawns 41 42");
    await run("leagues move 1 Bishops Two");
    await run("teams add 1 Rooks 13");
    await run("teams guest 1 Knights Visitor --rating 1500");
    await run("teams set 1 Rooks --venue", "The Crown; upstairs, left");
    expect((await run("teams order 1 Rooks 11 12")).out).toMatch(
      /Rooks · Captain Arden Rook.*\n.*Arden Rook.*\n.*Belk Rook.*\n$/,
    );
    expect((await run("teams schedule 1")).out).toMatch(/1\.1 +2025-03-01 +Rooks +Knights +To be played/);
    await run("teams postpone 1 1.1 2025-03-08");

    const swapped = "teams card 1 1.1 12=1-0=21 11=1-0=Visitor --for Rooks";
    expect((await attempt(swapped)).err).toMatch(/plays above Arden Rook[\s\S]*--anyway/);
    expect((await run(`${swapped} --anyway`)).out).toMatch(/Awaits confirmation[\s\S]*Arden Rook +1-0 +Visitor/);
    expect((await run("teams dispute 1 1.1 Order")).out).toContain("The card is disputed: Order");
    await run("teams rule 1 1.1 1=-/+ 2=-/+");
    await run("teams deduct 1 Rooks --match-points 1 --reason Late");
    const { team_event: event, outcome } = await json("tournaments show 1");
    expect([event.table.rows, event.matches, outcome.state]).toMatchObject([
      [
        { name: "Knights", match_points: 3 },
        { name: "Rooks", match_points: -1 },
      ],
      [
        {
          date: "2025-03-08",
          state: "played",
          boards: [{ result: "1-0", counts_as: "-/+" }, { home_colour: "black" }],
        },
      ],
      "rated",
    ]);
    await run("teams deduct 1 Rooks --game-points 1 --reason Noise");
    expect((await attempt("teams restore 1 Rooks")).err).toContain("Rooks has 2 deductions. Say which with --reason");
    expect((await run("teams restore 1 Rooks --reason Late")).out).not.toContain("Late");
    expect((await attempt("teams restore 1 Rooks --reason Late")).err).toContain("no such deduction");
    expect((await run("teams restore 1 Rooks")).out).not.toContain("Noise");
    expect((await attempt("tournaments result 1 1=1-0")).err).toContain("each match’s card");
    expect((await attempt("leagues create City")).err).toContain("has a league named City already");
    expect((await run("teams boards 1")).out).toMatch(/1 +1 +Belk Rook +Rooks +1\/1 +100/);
    const { out: calendar } = await run("teams calendar 1 Knights");
    expect(calendar).toContain("LOCATION:The Crown\\; upstairs\\, left\r\n");
    expect(calendar).toMatch(/^BEGIN:VCALENDAR\r\n.*UID:.*DTSTAMP:.*END:VCALENDAR\r\n$/s);

    await run("teams schedule 2");
    await run("teams forfeit 2 1.1 home");
    await run("tournaments finish 1");
    await run("tournaments finish 2");
    const { divisions } = await json("leagues next 1 Next");
    expect(divisions.map(({ table }) => table.rows.map(({ name }) => name))).toEqual([
      ["Knights", "Bishops"],
      ["Rooks", "Pawns"],
    ]);
    expect((await json("leagues list")).map(({ name }) => name)).toEqual(["Next", "City"]);
  });

  it("run a team Swiss with the commands of any tournament", async () => {
    const { run, attempt } = await newOffice();
    await run("tournaments create Cup --rounds 2 --boards 1");
    for (const team of ["Rooks 11", "Knights 21", "Bishops 31"]) await run(`teams enter 1 ${team}`);
    expect((await attempt("tournaments enter 1 41")).err).toContain("roster");
    await run("tournaments bye 1 Bishops half");
    expect((await run("tournaments pair 1")).out).toMatch(/1\.1 .*Rooks +Knights/);
    await run("teams card 1 1.1 11=0-1=");
    expect((await run("tournaments standings 1")).out).toMatch(/1 +Rooks[\s\S]*2 +Bishops/);
    expect((await attempt("teams match 1 1")).code).toBe(2);
    expect((await run("tournaments pair 1")).out).toMatch(/^\w+: bye$/m);
  });

  it("take a correspondence game's result with its day", async () => {
    const { run, attempt } = await newOffice("pl-kszgk");
    await run("tournaments create Section --system round-robin --correspondence --start 2024-01-15");
    await run("tournaments enter 1 11 21 31");
    expect((await run("tournaments pair 1")).out).toMatch(/Round 1[\s\S]*Round 3/);
    expect((await attempt("tournaments result 1 1=1-0")).err).toContain("--round");
    expect((await run("tournaments result 1 1=1-0 --round 2 --date 2024-11-30")).out).toMatch(/1-0.*2024-11-30/);
  });
});
