import { readFileSync } from "node:fs";
import { describe, expect, it, onTestFinished } from "vitest";
import { isoDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { parseCategories, parseLimits, standingsOf } from "../../src/tournaments/index.js";
import { DATABASES, newAddress } from "../office/support.js";
import { invented } from "../support/cases.js";
import { folderWith, ratebook } from "../support/cli.js";
import { formOn, openForm } from "../support/forms.js";
import { openSite } from "../support/web.js";
import { HTML_NAME, newSite, PASSWORD } from "./site.js";
import { OFFICER, PLAYERS, TODAY } from "./support.js";

const ENTRIES = `id,name,section,rating,born,sex
1,,,,,
,Edda Ferro,,,,
,Gina Guest,,1250,2014-05-06,f
,Hugo Guest,main,1100,,m
2,Boris Belk,B,,,
3,Someone Else,,,,
,Ivo Guest,Z,,,`;

async function signedIn(site, name) {
  const visitor = site.visitor();
  await (await openForm(visitor, "/sign-in")).send({ name, password: PASSWORD });
  return visitor;
}

async function openOn(database, names = ["arbiter"]) {
  const site = await newSite(names, { db: await newAddress(database) });
  const fields = {
    name: "Harbour Open",
    start: isoDay(TODAY),
    format: { system: "swiss", rounds: 2 },
    owner: "arbiter",
  };
  await api.announceTournament(site.office, OFFICER, fields);
  const step = (...steps) => api.runTournament(site.office, OFFICER, 1, ...steps);
  async function play(resultOf = () => "1-0") {
    const { rounds } = await step({ do: "pair" });
    await step(
      ...rounds
        .at(-1)
        .boards.map((_, index) => ({ do: "result", round: rounds.length, board: index + 1, result: resultOf(index) })),
    );
  }
  const arbiter = await signedIn(site, "arbiter");
  const send = async (name, typed) =>
    (await openForm(arbiter, "/tournaments/1/run/options", `[name=do][value=${name}]`)).send(typed);
  const namesIn = async (id) => (await api.getTournament(site.office, id)).tournament.players.map(({ name }) => name);
  return { site, arbiter, step, play, send, namesIn };
}

const entering = (...members) => members.map((member) => ({ do: "enter", member }));
const column = (page, selector) => page.all(selector).map((cell) => cell.textContent.trim());

describe.each(DATABASES)("an open on the site, on %s", (database) => {
  const newOpen = (names) => openOn(database, names);

  it("keeps its options out of a plain event's pages", async () => {
    const { site, step } = await newOpen();
    await step(...entering("1", "2"));
    expect((await site.visitor().get("/tournaments/1")).text("main")).not.toMatch(/Prizes|Section|Who may play|a draw/);
  });

  it("shows a spreadsheet's entries first, and then puts each in its section, once", async () => {
    const { arbiter, send, namesIn } = await newOpen();
    expect((await send("section", { "new-name": "B", "new-limits": "u1400" })).location).toBe(
      "/tournaments/2/run/entries",
    );
    const upload = async () =>
      (await openForm(arbiter, "/tournaments/1/run/import")).send({ file: new File([ENTRIES], "entries.csv") });
    const preview = await upload();
    expect(preview.text("main")).toMatch(/Members: 2\. Guests.*: 2\. Entered already: 0\. Left out: 3/);
    expect(preview.text("table")).toMatch(
      /Boris Belk.*Rated under 1400.*Someone Else.*Cleo Corvin \(3\).*Ivo Guest.*no other section “Z”/s,
    );
    expect(await namesIn(1)).toEqual([]);
    const { action, fields } = formOn(preview);
    await arbiter.post(action, fields);
    expect([await namesIn(1), await namesIn(2)]).toEqual([
      ["Alma Arden", "Hugo Guest"],
      ["Gina Guest", "Edda Ferro"],
    ]);
    expect((await upload()).text("main")).toContain("Entered already: 4");
    expect((await arbiter.get("/api/v1/tournaments/2")).body).not.toContain("2014");
  });

  it("warns of an entry outside the limits or in another section, and moves a player", async () => {
    const { site, step, namesIn } = await newOpen();
    await api.addSection(site.office, OFFICER, 1, { name: "", limits: parseLimits("U1400") });
    await step(...entering("1", "5"));
    const inSecond = (one) => api.runTournament(site.office, OFFICER, 2, one);
    await expect(inSecond({ do: "enter", member: "2" })).rejects.toMatchObject({
      problems: [{ code: "opens.outside-limits" }],
    });
    await expect(inSecond({ do: "enter", member: "5" })).rejects.toMatchObject({
      problems: [{ code: "opens.in-other-section" }],
    });
    await inSecond({ do: "enter", member: "2", anyway: true });
    await step({ do: "move", player: 2, to: 2 });
    expect([await namesIn(1), await namesIn(2)]).toEqual([["Alma Arden"], ["Boris Belk", "Edda Ferro"]]);
  });

  it("lets further arbiters run every section, but not choose arbiters or probe ages", async () => {
    const { site, send } = await newOpen(["arbiter", "rival"]);
    const rival = await signedIn(site, "rival");
    await send("section", { "new-name": "B" });
    expect((await rival.get("/tournaments/2/run")).status).toBe(403);
    await send("options", { arbiters: "rival" });
    expect((await rival.get("/tournaments/2/run")).status).toBe(200);
    const form = await openForm(rival, "/tournaments/1/run/options");
    expect((await form.send({ arbiters: "" })).text("main")).toContain("can choose its other arbiters");
    expect((await send("options", { categories: "U37" })).text("main")).toContain("public only by the groups");
    await send("options", { arbiters: "" });
    expect((await rival.get("/tournaments/2/run")).status).toBe(403);
  });

  it("applies the options, and prints by name, on slips, by category and for the hall", async () => {
    const { site, step, play, send } = await newOpen();
    await step(...entering("1", "2", "3", "4"), { do: "enter-guest", guest: { name: HTML_NAME } });
    await send("options", { scoring: "3-1-0", categories: "all: 100, 50\nW: <b>Cup", sharing: "equal", currency: "€" });
    await send("apart", { "apart-numbers": "1, 3" });
    await play();
    await send("adjust", { "adjust-key": "5", "adjust-points": "-0,5", "adjust-note": "Late" });
    const get = (path) => site.visitor().get(`/tournaments/1${path}`);
    expect(column(await get("/pairings/names"), "tbody td:nth-child(2)")).toEqual(["", "1", "2", "2", "1"]);
    expect((await get("/pairings/slips")).all(".slip")).toHaveLength(2);
    expect(column(await get("/crosstable"), "tbody .strong")).toEqual(["3", "3", "2½", "0", "0"]);
    expect(column(await get("/prizes"), "tbody .strong")).toEqual(["75 €", "75 €"]);
    expect(column(await get("/prizes?category=2"), "tbody td.main")).toEqual(["Alma Arden", "Cleo Corvin"]);
    const turns = [await get("/screen"), await get("/screen?page=2")].map((page) =>
      page.all(".hall")[0].getAttribute("data-next"),
    );
    expect(turns).toEqual(["/tournaments/1/screen?page=2", "/tournaments/1/screen"]);
    for (const path of ["/pairings/names", "/crosstable", "/prizes", "/screen"])
      expect((await get(path)).all("main img, main td b:not(.encounter b)")).toEqual([]);
  });

  it("works its standings out once for each change", async () => {
    const { site, step, play } = await newOpen();
    await step(...entering("1", "2"));
    await play();
    const table = async () => standingsOf((await api.getTournament(site.office, 1)).tournament);
    const shown = async () => column(await site.visitor().get("/tournaments/1/standings"), "tbody td.main");
    expect(await table()).toBe(await table());
    expect(await shown()).toEqual(["Alma Arden", "Boris Belk"]);
    await step({ do: "result", round: 1, board: 1, result: "0-1" });
    expect(await shown()).toEqual(["Boris Belk", "Alma Arden"]);
    await api.anonymiseMember(site.office, { ...OFFICER, why: "asked" }, "2");
    expect((await shown()).join()).not.toContain("Boris");
  });

  it("erases a name from the prizes, the notes and a guest's entry", async () => {
    const { site, step, play } = await newOpen();
    await step(...entering("1", "3"), { do: "enter-guest", guest: { name: "Boris Belk", born: "1975", sex: "m" } });
    await play();
    const terms = { categories: parseCategories("all: Boris Belk Cup") };
    await step(
      { do: "terms", terms },
      { do: "adjust", adjustment: { key: 1, points: 1, note: "Put off by Boris Belk" } },
    );
    await api.anonymiseMember(site.office, { ...OFFICER, why: "asked" }, "2");
    const rows = await site.office.read(({ db }) => db.selectFrom("tournaments").selectAll().execute());
    expect(JSON.stringify(rows)).not.toMatch(/Belk|1975/);
  });
});

describe("an event's page", () => {
  it("is the tournament's crosstable, in the order of its standings", async () => {
    const { site, step, play } = await openOn("sqlite");
    await step(...entering("1", "2", "3", "4", "5", "6"), { do: "settings", settings: { tieBreaks: ["TPN/R"] } });
    await play(() => "1/2-1/2");
    await play((board) => (board === 0 ? "0-1" : "1/2-1/2"));
    await api.finishAndFile(site.office, OFFICER, 1);
    const get = (path) => site.visitor().get(path);
    expect((await get("/tournaments/1/crosstable")).location).toBe("/events/1");
    const page = await get("/events/1");
    expect(column(page, ".crosstable tbody .competitor")).toEqual(
      column(await get("/tournaments/1/standings"), "tbody td.main"),
    );
    expect(page.all('.tabs a[href="/tournaments/1/standings"]')).toHaveLength(1);
  });

  it.each([
    ["its tie-breaks", (text) => text],
    ["its final ranks", (text) => text.replace(/^202.*\s+/m, "")],
  ])("orders a report by %s", async (_, edit) => {
    const text = readFileSync(invented("tie-breaks/2025-17-players.trf"), "utf8");
    const ranks = JSON.parse(readFileSync(invented("tie-breaks/expected.json"), "utf8"))["2025-17-players.trf"];
    const path = folderWith({ "open.trf": edit(text) });
    const db = ["--db", path("office.db")];
    await ratebook("init", "--rules", "fide", ...db);
    expect((await ratebook("reports", "add", path("open.trf"), "--history", ...db)).code).toBe(0);
    const site = await openSite({ db: path("office.db") });
    onTestFinished(() => site.close());
    const names = column(await site.visitor().get("/events/1"), ".crosstable tbody .competitor");
    expect(names.map((name) => ranks[name.match(/\d+/)[0]])).toEqual(Object.values(ranks).sort((a, b) => a - b));
  });
});

describe.each(DATABASES)("an open by command, on %s", (database) => {
  it("goes from a spreadsheet to the prize list", async () => {
    const path = folderWith({ "players.csv": PLAYERS, "entries.csv": ENTRIES });
    const db = await newAddress(database);
    const run = async (line, ...more) => {
      const answer = await ratebook(...line.split(" "), ...more, "--db", db);
      expect(answer.code, answer.err).toBe(0);
      return answer;
    };
    await run("init --rules it-lot");
    await run("players import", path("players.csv"));
    await run("tournaments create Harbour --rounds 1 --start 2025-03-01");
    await run("tournaments add-section 1 B --limits U1400");
    expect((await run("tournaments import 1 --dry-run", path("entries.csv"))).err).toContain("Nobody was entered");
    await run("tournaments import 1", path("entries.csv"));
    await run("tournaments options 2 --scoring 3-1-0 --category all:20.50,10 --category U12:Cup --no-one-prize");
    await run("tournaments pair 2");
    expect((await run("tournaments names 2")).out).toMatch(/Edda Ferro +1 +Black +Gina Guest/);
    expect((await run("tournaments slips 2")).out).toMatch(/Board 1.*White +Gina Guest.*Signature/s);
    await run("tournaments result 2 1=1/2-0");
    for (const _again of [1, 2]) await run("tournaments points 2 5 --by-hand 2");
    expect((await run("tournaments crosstable 2")).out).toMatch(
      /1 +Edda Ferro +1200 +2.0 +2b0\n2 +Gina Guest +1250 +1.0 +1w½/,
    );
    expect((await run("tournaments categories 2")).out).toMatch(/Under 12.*Gina Guest/s);
    const { prizes, options } = (await run("tournaments show 2 --format json")).json();
    expect(prizes.map(({ name, amount, item }) => [name, item ?? amount])).toEqual([
      ["Edda Ferro", 20.5],
      ["Gina Guest", 10],
      ["Gina Guest", "Cup"],
    ]);
    expect(options).toMatchObject({ scoring: "3-1-0", limits: "U1400", points_by_hand: [{ points: 2 }] });
    expect((await run("tournaments prizes 2")).out).toMatch(/Edda Ferro +2.0 +20.50 +Overall, prize 1/);
  });
});
