import { describe, expect, it } from "vitest";
import { isoDay } from "../../src/chess/index.js";
import { parseTimeControl } from "../../src/formats/index.js";
import * as api from "../../src/office/index.js";
import { guestWarnings } from "../../src/office/tournaments/namesakes.js";
import { parseLimits } from "../../src/tournaments/index.js";
import { DATABASES, newAddress, refusal } from "../office/support.js";
import { folderWith, ratebookOn } from "../support/cli.js";
import { formOn, openForm } from "../support/forms.js";
import { captain, card, PLAYERS as LEAGUE_PLAYERS, newLeague } from "./league.js";
import { newSite, PASSWORD } from "./site.js";
import { account, newClub, OFFICER, TODAY } from "./support.js";

const TITLED = `id,name,title,club,rating
1,Alma Arden,WIM,Rooks,2200
2,Boris Belk,GM,Knights,2500
3,Alma Arden,,Knights,1400
4,Dario Dunst,,Knights,1300`;

const OPEN = { name: "Open", start: isoDay(TODAY), format: { system: "swiss", rounds: 3 } };

async function signedIn(site, name) {
  const visitor = site.visitor();
  await (await openForm(visitor, "/sign-in")).send({ name, password: PASSWORD });
  return visitor;
}

function goAhead(visitor, asked) {
  const { action, fields } = formOn(asked, "[name=anyway]");
  return visitor.post(action, fields);
}

async function terminal() {
  const path = folderWith({ "players.csv": TITLED, "entries.csv": "id\n1\n2\n3\n4" });
  const run = (line, ...more) => ratebookOn(TODAY, ...line.split(" "), ...more, "--db", path("office.db"));
  await run("init --rules club");
  await run("players import", path("players.csv"));
  await run("tournaments create Open");
  return { run, path };
}

describe("an event that is announced twice", () => {
  it.each(["tournaments create Open", "challenges issue 1 2"])("takes --anyway after %s", async (line) => {
    const { run } = await terminal();
    await run("challenges issue 1 2");
    expect(await run(line)).toMatchObject({ code: 1, err: expect.stringMatching(/already, as number.*--anyway/s) });
    expect((await run(`${line} --anyway`)).out).toContain("Id: 3");
  });

  it.each(DATABASES)("is asked about on the site, on %s", async (database) => {
    const site = await newSite(["arbiter"], { db: await newAddress(database) });
    const arbiter = await signedIn(site, "arbiter");
    const create = async () => (await openForm(arbiter, "/tournaments/new")).send({ name: "Open" });
    await create();
    const asked = await create();
    expect(asked.texts("[role=alert] li")).toEqual([expect.stringContaining("already, as number 1")]);
    await goAhead(arbiter, asked);
    expect((await api.listTournaments(site.office, { kind: "tournaments" })).total).toBe(2);
  });
});

describe("a guest with a member's name", () => {
  it("is asked about on the site", async () => {
    const site = await newSite(["arbiter"]);
    await api.announceTournament(site.office, OFFICER, { ...OPEN, owner: "arbiter" });
    const arbiter = await signedIn(site, "arbiter");
    const enter = async (name) =>
      (await openForm(arbiter, "/tournaments/1/run/entries", "[name=do][value=enter-guest]")).send({ name });
    const names = async () => (await api.getTournament(site.office, 1)).tournament.players.map(({ name }) => name);
    await enter("Boris Belkin");
    const asked = await enter("belk, boris");
    expect(asked.texts("[role=alert] li")).toEqual([expect.stringContaining("The register has Boris Belk (2)")]);
    expect(await names()).toEqual(["Boris Belkin"]);
    await goAhead(arbiter, asked);
    expect(await names()).toHaveLength(2);
  });

  it.each([
    ["Παπαδόπουλος, Νίκος", "Nikos Papadopoulos", 1],
    ["כהן, דוד", "David Cohen", 1],
    ["Kowalska, Maria", "Marta Kowalska", 0],
  ])("is known for %s when typed as %s", (name, typed, count) => {
    expect(guestWarnings(typed, [{ id: "7", name }])).toHaveLength(count);
  });

  it("is entered with a warning by a command", async () => {
    const { run } = await terminal();
    expect(await run("tournaments guest 1", "Belk Boris")).toMatchObject({
      code: 0,
      err: expect.stringContaining("The register has Boris Belk (2)"),
    });
  });
});

describe("a player's title", () => {
  it("comes with an entry from a spreadsheet or a challenge, and is printed but kept out of names in JSON", async () => {
    const { run, path } = await terminal();
    await run("tournaments import 1", path("entries.csv"));
    await run("tournaments pair 1");
    for (const command of ["pairings", "standings", "names", "slips", "crosstable"]) {
      expect((await run(`tournaments ${command} 1`)).out).toContain("WIM Alma Arden (Rooks, 1)");
      expect((await run(`tournaments ${command} 1 --format json`)).out).toContain('"Boris Belk"');
    }
    expect((await run("tournaments names 1")).out).toMatch(/\nGM Boris Belk.*\nDario Dunst/);
    expect((await run("challenges issue 2 4")).out).toContain("GM Boris Belk");
  });

  it("is on the arbiter's pages, the printouts and the hall's screen", async () => {
    const site = await newSite(["arbiter"], { players: TITLED });
    await api.announceTournament(site.office, OFFICER, { ...OPEN, owner: "arbiter" });
    const entries = ["2", "4"].map((member) => ({ do: "enter", member }));
    await api.runTournament(site.office, OFFICER, 1, ...entries, { do: "pair" });
    const arbiter = await signedIn(site, "arbiter");
    for (const path of ["run", "run/alter", "run/entries/1", "pairings/names", "pairings/slips", "screen"]) {
      expect((await arbiter.get(`/tournaments/1/${path}`)).texts(".chess-title"), path).toContain("GM");
    }
    expect((await arbiter.get("/tournaments/1/run/entries?q=arden")).texts("#add .chess-title")).toEqual(["WIM"]);
  });
});

describe("sections", () => {
  async function withSection() {
    const site = await newSite(["arbiter"], { players: TITLED });
    await api.announceTournament(site.office, OFFICER, { ...OPEN, owner: "arbiter", takesRequests: true });
    await api.addSection(site.office, OFFICER, 1, { name: "B", limits: parseLimits("U1600") });
    return site;
  }

  it("keep the corrected rating and the byes of a player who is moved", async () => {
    const { office } = await withSection();
    await api.runTournament(
      office,
      OFFICER,
      1,
      { do: "enter", member: "1" },
      { do: "correct", player: 1, fields: { rating: 1550 } },
      { do: "bye", player: 1, round: 2, kind: "half" },
      { do: "move", player: 1, to: 2 },
    );
    expect((await api.getTournament(office, 2)).tournament.players).toMatchObject([
      { id: "1", rating: 1550, title: "WIM", requestedByes: [{ round: 2, kind: "half" }] },
    ]);
  });

  it("are opened where a spreadsheet's players went", async () => {
    const arbiter = await signedIn(await withSection(), "arbiter");
    const content = Buffer.from("id\n4").toString("base64");
    const { location } = await (await openForm(arbiter, "/tournaments/1/run/import")).send({
      "file-name": "e.csv",
      content,
    });
    expect(location).toBe("/tournaments/2/run/entries#players");
  });

  it("are offered only to members within their limits", async () => {
    const { office } = await withSection();
    const offered = async (member) => (await api.listOwnEntries(office, member)).map(({ name }) => name);
    expect([await offered("2"), await offered("4")]).toEqual([["Open"], ["Open", "Open – B"]]);
  });
});

describe("For you", () => {
  it.each(DATABASES)("leads an arbiter to their events and a club to its teams, on %s", async (database) => {
    const site = await newSite(["arbiter", "rival"], { players: LEAGUE_PLAYERS, db: await newAddress(database) });
    await api.createAccount(site.office, OFFICER, { name: "rooks", role: "club", club: "Rooks", password: PASSWORD });
    await newLeague(site.office, undefined, { controller: "arbiter" });
    const listed = async (name) => (await (await signedIn(site, name)).get("/desk")).texts("#events a");
    expect(await listed("arbiter")).toEqual(["City League – Division 1"]);
    expect(await listed("rooks")).toEqual([expect.stringMatching(/Rooks.*City League/)]);
    expect(await listed("rival")).toEqual([]);
  });

  it("tells a captain that their card is disputed", async () => {
    const { office } = await newClub("sqlite", { players: LEAGUE_PLAYERS });
    const [division] = await newLeague(office);
    const place = await division.place("Rooks", "Knights");
    await division.by(captain("Rooks"), card(place, "11 1-0 21", "12 1-0 22"));
    await division.by(captain("Knights"), { do: "dispute", ...place, objection: "Board 2" });
    expect(await api.listWaitingMatches(office, captain("Rooks"))).toMatchObject([{ to: "correct" }]);
    expect(await api.listWaitingMatches(office, captain("Knights"))).toEqual([]);
  });

  it("gives the controller a card that is unconfirmed a week after its match", async () => {
    const { office } = await newClub("sqlite", { players: LEAGUE_PLAYERS });
    const [division] = await newLeague(office);
    const sent = card(await division.place("Rooks", "Knights"), "11 1-0 21", "12 1-0 22");
    const tasks = async (date) => {
      await division.by(captain("Rooks"), { ...sent, date: isoDay(date) });
      return (await api.listWaitingMatches(office, account(1, "officer"))).map(({ to }) => to);
    };
    expect([await tasks("2025-03-03"), await tasks("2025-03-02")]).toEqual([[], ["rule"]]);
  });
});

it("files no report of a division whose matches were all forfeited, until it has a game", async () => {
  const { office } = await newClub("sqlite", { players: LEAGUE_PLAYERS });
  const [division] = await newLeague(office, undefined, { cycles: 1 });
  const place = await division.place("Rooks", "Knights");
  await division.step({ do: "card", ...place, forfeit: "+/-" });
  await api.finishAndFile(office, OFFICER, division.id);
  expect(await division.view()).toMatchObject({ tournament: { state: "finished" }, outcome: null });
  expect(await refusal(api.finishAndFile(office, OFFICER, division.id))).toContain("tournament.finished");
  await division.step({ do: "reopen" }, card(place, "11 1-0 21", "12 1-0 22"));
  expect((await division.view()).outcome).toMatchObject({ report: 1, state: "rated" });
});

it("explains the headings and arrows of a league's table", async () => {
  const site = await newSite([], { players: LEAGUE_PLAYERS });
  await newLeague(site.office, [
    ["Rooks", "Knights"],
    ["Bishops", "Pawns"],
  ]);
  const terms = (await site.visitor().get("/tournaments/1/standings")).texts(".legend dd");
  expect(terms).toEqual(expect.arrayContaining(["Match points", "relegation place"]));
  expect(terms).not.toContain("promotion place");
});

it("offers challenges once the office has a Master", async () => {
  const site = await newSite(["boris"]);
  const boris = await signedIn(site, "boris");
  const offers = async () => {
    const pages = [await boris.get("/tournaments"), await boris.get("/me/2")];
    return pages.flatMap((page) => page.texts('main a[href^="/challenges"]'));
  };
  expect(await offers()).toEqual([]);
  await api.createAccount(site.office, OFFICER, { name: "master", role: "arbiter", master: true, password: PASSWORD });
  expect(await offers()).toEqual(["Challenges", "New challenge"]);
});

it("warns of a missing time control until it is given, where the rulebook needs one", async () => {
  const { office } = await newClub("sqlite", { rules: "gr-eso" });
  await api.announceTournament(office, OFFICER, OPEN);
  const codes = async () => (await api.getTournamentFile(office, OFFICER, 1)).warnings.map(({ code }) => code);
  expect(await codes()).toEqual(["running.needs-time-control"]);
  const timeControl = parseTimeControl("90+30", "minutes");
  await api.runTournament(office, OFFICER, 1, { do: "settings", settings: { timeControl } });
  expect(await codes()).toEqual([]);
});
