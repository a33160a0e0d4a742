import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readTrfTournament } from "../../src/formats/index.js";
import { readContest, startingNumberOf } from "../../src/tournaments/index.js";
import { invented } from "../support/cases.js";
import { ratebook } from "../support/cli.js";
import { onText } from "./pairing-files.js";

const trfsOf = (folder) => readdirSync(invented(folder)).filter((name) => name.endsWith(".trf"));
const textOf = (path) => readFileSync(invented(path), "utf8");
const ranksOf = ({ players }) => Object.fromEntries(players.map(({ starting_rank, rank }) => [starting_rank, rank]));
const AGREES = { code: 0, out: expect.stringContaining("agree"), err: "" };

/** So that nothing can be copied from the file's own totals and ranks. */
const withoutStandings = (text) =>
  text
    .replace(/^(001.{77}).{9}/gm, (_, start) => start + " ".repeat(9))
    .replace(/^(310.{51}).{17}/gm, (_, start) => start + " ".repeat(17));

describe("Swisses with late entries, acceleration or forbidden pairs", () => {
  it.each(trfsOf("dutch-more"))("%s agrees with the rules, and not without its records", async (name) => {
    const text = textOf(`dutch-more/${name}`);
    expect(await onText("pair", text, "--check")).toMatchObject(AGREES);
    if (name.startsWith("late")) return;
    const plain = text.replace(/^(250|260|XXA|XXP) .*\r?\n/gm, "").replace("_BAKU", "");
    expect((await onText("pair", plain, "--check")).code).toBe(1);
  });

  it.each(trfsOf("dutch-more").filter((name) => name.startsWith("baku")))(
    "%s needs only the word Baku",
    async (name) => {
      const text = textOf(`dutch-more/${name}`).replace(/^(250|192|092) .*\r?\n/gm, "");
      expect(await onText("pair", `092 Swiss, Baku acceleration\n${text}`, "--check")).toMatchObject(AGREES);
    },
  );
});

describe("tie-breaks", () => {
  it.each(Object.entries(JSON.parse(textOf("tie-breaks/expected.json"))))("rank %s", async (name, ranks) => {
    const text = withoutStandings(textOf(`tie-breaks/${name}`));
    expect(ranksOf((await onText("standings", text, "--format", "json")).json())).toEqual(ranks);
  });
});

describe("team events", () => {
  const byTeam = (rows) =>
    rows.map(({ team, rank, match_points, game_points }) => [team, rank, match_points, game_points]).sort();

  it.each(Object.entries(JSON.parse(textOf("teams/expected.json"))))("%s is ranked", async (name, rows) => {
    const { teams, warnings } = (
      await onText("standings", withoutStandings(textOf(`teams/${name}`)), "--format", "json")
    ).json();
    expect([byTeam(teams), warnings]).toEqual([byTeam(rows), []]);
  });

  it.each(trfsOf("teams"))("%s was paired by the rules", async (name) => {
    expect(await ratebook("pair", invented(`teams/${name}`), "--check")).toMatchObject(AGREES);
  });
});

describe("a team event in progress", () => {
  const before = (round, text) => withoutStandings(text).replace(/^001.*/gm, (line) => line.slice(0, 81 + 10 * round));

  it.each(trfsOf("teams").filter((name) => name.startsWith("swiss")))(
    "%s gets the round 3 that it had",
    async (name) => {
      const text = textOf(`teams/${name}`);
      const { pairs, bye } = (await onText("pair", before(3, text), "--format", "json")).json();
      const trf = readTrfTournament(text, { file: name }).value;
      const { matches, byes } = readContest(trf, "swiss").contest.rounds[2];
      const played = matches.map(({ home, away }) => [home, away].map(startingNumberOf));
      expect([pairs.sort(), bye]).toEqual([played.sort(), byes.map(startingNumberOf)[0] ?? null]);
    },
  );

  it("prints teams by name, or their players", async () => {
    const text = textOf("teams/swiss-06-teams-4-boards.trf");
    expect((await onText("pair", before(1, text))).out).toMatch(/Match .*\n +1 +1 +Team 1 +0.0 +4 +Team 4/);
    expect((await onText("standings", text)).out).toMatch(/Team +Match points +Game points +MPvGP +BH/);
    expect((await onText("standings", text, "--players", "--format", "csv")).out).toMatch(/^rank,starting_rank/);
  });

  it("refuses to pair, and ranks only the players, if the games make no matches", async () => {
    const text = textOf("teams/swiss-06-teams-4-boards.trf").replace(/^310 +6 .*\r?\n/m, "");
    expect(await onText("pair", text, "--check")).toMatchObject({
      code: 1,
      err: expect.stringContaining("don’t make matches"),
    });
    const { teams, warnings } = (await onText("standings", text, "--format", "json")).json();
    expect([teams, warnings.map(({ code }) => code)]).toEqual([undefined, ["pair.no-matches"]]);
  });
});

describe("files from the field", () => {
  const cases = JSON.parse(textOf("field/index.json")).filter(({ args }) => ["pair", "standings"].includes(args[0]));

  it.each(cases)("$about", async ({ args: [command, file], pairs, ranks, refused }) => {
    const { code, err, json } = await ratebook(command, invented(`field/${file}`), "--format", "json");
    expect(code).toBe(refused ? 1 : 0);
    for (const word of refused ?? []) expect(err).toContain(word);
    if (pairs) expect(json().pairs).toEqual(pairs);
    if (ranks) expect(ranksOf(json())).toEqual(ranks);
  });
});
