import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { folderWith, ratebook } from "../support/cli.js";
import { PLAYERS, reportCsv } from "./support.js";

const FILES = {
  "players.csv": PLAYERS,
  "spring.csv": reportCsv("Spring", "2025-03-02", ["1 2 1-0", "Xenia_Zorn 3 0-1"]),
  "corrected.csv": reportCsv("Spring", "2025-03-02", ["1 2 0-1", "Xenia_Zorn 3 0-1"]),
  "rapid.csv": "event,date,time_control,white,black,result\nRapid,2025-03-02,15+10,1,2,1-0\n",
  "fide.xml": "<playerslist><player><fideid>99000001</fideid><name>Zorn, Xenia</name></player></playerslist>",
  "theirs.csv": "id,rating\n1,1515\n2,1485\n3,1700\n4,1900",
};

async function started(rules = "gr-eso") {
  const path = folderWith(FILES);
  const run = (line, ...more) =>
    ratebook(
      ...line.split(" ").map((word) => (/\.(csv|db|xml)$/.test(word) ? path(word) : word)),
      ...more,
      "--db",
      path("office.db"),
    );
  const ok = async (line, ...more) => {
    const result = await run(line, ...more);
    expect(result.code, result.err).toBe(0);
    // A code with no message, or a message with a value missing, would show here.
    expect((result.out + result.err).replace(/"code": ?".*?"/g, "")).not.toMatch(
      /\b(desk|office|log|open|state|move|cause)\.(?!db)[a-z]|undefined/,
    );
    return result;
  };
  await ok(`init --rules ${rules}`);
  await ok("players import players.csv");
  return { path, run, ok, json: async (line, ...more) => (await ok(line, ...more, "--format", "json")).json() };
}

describe("the office's commands", () => {
  it("go from a held report to an appeal and a second edition", async () => {
    const { run, ok, json } = await started();
    expect((await ok("reports add spring.csv --history")).out).toMatch(
      /Report 1, Spring: held.*2025-07-01\n.*Xenia Zorn/,
    );
    expect(await json("reports list")).toMatchObject([{ id: 1, event: "Spring", state: "held" }]);
    expect(await run("lists publish 2025-07-01")).toMatchObject({
      code: 1,
      out: "",
      err: expect.stringContaining("Report 1"),
    });
    await ok("reports settle 1 --match", "Xenia Zorn=guest");
    expect((await ok("lists preview")).out).toContain("UNOFFICIAL");
    expect((await ok("lists check theirs.csv --on 2025-07-01")).out).toContain("4 rows agree");
    await ok("lists publish 2025-07-01");
    const first = await json("lists show");
    expect(first).toMatchObject({
      rules: "gr-eso",
      date: "2025-07-01",
      edition: 1,
      uncounted: [{ player: "3", reason: "unrated-opponent" }],
    });
    expect(first.appeals_until > first.published).toBe(true);

    await ok("appeals file 2 --club Rooks --claim Won --evidence Scoresheet");
    await ok("appeals decide 1 --outcome upheld --ground office-error --why Misread");
    expect((await ok("reports replace 1 corrected.csv --why Misread")).err).toContain("lists revise");
    expect((await ok("lists revise --dry-run")).out).toMatch(
      /Boris Belk +1485 +1515 +\+30 +their games changed in Spring/,
    );
    expect((await ok("desk")).out).toContain("2025-07-01 needs revising");
    await ok("lists revise --why Misread");
    expect([(await json("lists show")).edition, await json("lists show 2025-07-01 --edition 1")]).toEqual([2, first]);
    expect((await ok("explain 2 --edition 1")).out).toContain("From 1500 to 1485");
    expect(await json("explain", "Boris Belk")).toMatchObject({ rating: 1515, edition: 2 });
    expect(await json("appeals show 1")).toMatchObject({
      list: "2025-07-01",
      correction: { edition: 2 },
      refund: { returned: true },
    });
    expect((await run("lists check theirs.csv --on 2025-07-01")).code).toBe(1);
    expect((await ok("reports file 1 --revision 1")).out).toBe(FILES["spring.csv"]);

    await ok("decisions add points --player 4 --value 5");
    await ok("decisions revoke 1 --why Mistake");
    await ok("pools set --set floor=900 --from 2026-01-01");
    for (const line of [
      "log",
      "desk",
      "pools list",
      "lists editions",
      "lists changes",
      "reports show 1",
      "appeals list",
      "decisions list",
      "players list",
      "players duplicates",
      "players show 1",
      "players search belk",
    ]) {
      await ok(line);
      expect(await json(line), line).toBeTypeOf("object");
    }
  });

  it("edit, merge and anonymise members", async () => {
    const { run, ok, json } = await started();
    expect(await json("players add Newcomer --set born=17.04.2013 --set sex=F --set contact=555")).toMatchObject({
      id: "5",
      born: "2013-04-17",
      sex: "f",
      contact: "555",
    });
    expect((await json("players edit 5 --set born= --set club=Pawns")).changes.map(({ after }) => after)).toEqual([
      null,
      "Pawns",
    ]);
    expect([
      (await run("players edit 5 --set colour=red")).code,
      (await run("players edit 5 --set born=soon")).code,
    ]).toEqual([2, 1]);
    expect((await json("players merge 1 5")).merged).toEqual([{ id: "5", name: "Newcomer" }]);
    await ok("players unmerge 5");
    expect((await run("players anonymise 5 --why Asked")).code).toBe(1);
    await ok("players anonymise 5 --why Asked --yes");
    expect((await ok("lists preview")).out).toContain("(anonymous)");
  });

  it("announce changes of category with the list", async () => {
    const { ok } = await started("it-lot");
    await ok("reports add spring.csv --guests");
    expect((await ok("lists publish 2025-03-02")).out).toMatch(/Boris Belk +2N +3N/);
  });

  it("take --db and --pool before the command too, and several pools for a report", async () => {
    const { path, run, ok, json } = await started();
    await ok("init --rules club --pool evening");
    expect((await run("reports add spring.csv")).err).toContain("gr-eso, evening");
    expect((await json("reports add spring.csv --guests --pool gr-eso --pool evening"))[0].lists.length).toBe(2);
    expect(
      (await ratebook("--db", path("office.db"), "--pool", "evening", "lists", "preview", "--format", "json")).json()
        .rules,
    ).toBe("club");
  });

  it("refuse wrong usage, and never make or overwrite a database by accident", async () => {
    const { path, run, ok } = await started();
    for (const line of [
      "reports withdraw 1",
      "reports withdraw one --why x",
      "lists revise",
      "lists publish soon",
      "init --rules none",
    ]) {
      expect((await run(line)).code, line).toBe(2);
    }
    for (const line of [
      "init --rules gr-eso",
      "lists preview --output office.db",
      "backup office.db --overwrite",
      "reports withdraw 9 --why x",
    ]) {
      expect((await run(line)).code, line).toBe(1);
    }
    await ok("backup copy.db");
    expect((await run("restore copy.db")).code).toBe(1);
    for (const args of [
      ["reports", "list"],
      ["init", "--rules", "gr-eso", "--set", "k=x"],
      ["restore", path("none.db")],
    ]) {
      expect((await ratebook(...args, "--db", path("typo.db"))).code).not.toBe(0);
    }
    expect(existsSync(path("typo.db"))).toBe(false);
  });
});

describe("what the office's commands point out", () => {
  it("names their own remedies, and not the options of rate", async () => {
    const { run, ok } = await started();
    expect((await run("reports add players.csv")).err).toContain("ratebook players import");
    await ok("reports add rapid.csv --history");
    expect((await ok("lists publish 2025-07-01")).err).toContain("ratebook pools set --set least-minutes=25 --from");
  });

  it("includes a --reported that is before the event's end", async () => {
    const { ok, json } = await started();
    expect((await ok("reports add rapid.csv --reported 2024-03-05")).err).toMatch(/rapid.csv:2: warning: .*2024-03-05/);
    expect(await json("reports list")).toMatchObject([{ reported: "2024-03-05" }]);
  });

  it("includes a list of FIDE's that has none of the members", async () => {
    const { json } = await started();
    expect((await json("players import fide.xml")).warnings).toMatchObject([{ code: "office.nobody-on-fide-list" }]);
  });
});
