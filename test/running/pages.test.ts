import { describe, expect, it } from "vitest";
import { getTournament, requestEntry, runTournament } from "../../src/office/index.js";
import { formOn } from "../support/forms.js";
import { HTML_NAME, newSite, PASSWORD } from "./site.js";
import { OFFICER, PLAYERS, TODAY } from "./support.js";

/** Someone who sends forms with the token of the last page that had one. */
async function visit(site, name) {
  const visitor = site.visitor();
  let csrf = "";
  const get = async (path) => {
    const answer = await visitor.get(path);
    csrf = answer.all("[name=csrf]")[0]?.getAttribute("value") ?? csrf;
    return answer;
  };
  const post = (path, fields) => visitor.post(path, { ...fields, csrf });
  if (name) {
    await get("/sign-in");
    await post("/sign-in", { name, password: PASSWORD });
    await get("/tournaments");
  }
  return { get, post };
}

async function startSwiss(site, members = ["1", "2", "3", "4"], fields = {}) {
  const arbiter = await visit(site, "arbiter");
  await arbiter.post("/tournaments/new", {
    name: "Evening",
    start: TODAY,
    system: "swiss",
    requests: "yes",
    ...fields,
  });
  for (const member of members) await arbiter.post("/tournaments/1/run/entries", { do: "enter", member });
  return arbiter;
}

const hiddenFields = (answer, within) =>
  Object.fromEntries(
    answer.all(`${within} [name]`).map((input) => [input.getAttribute("name"), input.getAttribute("value") ?? ""]),
  );
const tournamentOf = async ({ office }) => (await getTournament(office, 1)).tournament;

describe("the arbiter's pages", () => {
  it("are closed to another arbiter, and keep birth dates for officers", async () => {
    const site = await newSite(["arbiter", "rival"]);
    const [arbiter, rival] = [await startSwiss(site), await visit(site, "rival")];
    for (const path of ["", "/pair", "/alter", "/entries", "/entries/1", "/settings"]) {
      const answers = [
        await rival.get(`/tournaments/1/run${path}`),
        await rival.post(`/tournaments/1/run${path}`, { do: "pair" }),
      ];
      expect(
        answers.map(({ status }) => status),
        path,
      ).toEqual([403, 403]);
    }
    expect([
      (await rival.get("/tournaments/1/run/log")).status,
      (await arbiter.get("/tournaments/1/run/trf")).status,
    ]).toEqual([403, 403]);
    expect((await arbiter.get("/tournaments/1/trf")).body).toMatch(/^012 Evening(?![\s\S]*1980)/);
  });

  it("ask before discarding results", async () => {
    const site = await newSite(["arbiter"]);
    const arbiter = await startSwiss(site, ["1", "2", "3", "4"], { system: "round-robin" });
    const run = (fields) => arbiter.post("/tournaments/1/run", fields);
    await run({ do: "pair" });
    await run({ do: "result", round: 1, result: "1 * 1-0" });
    const asked = await run({ do: "take-back" });
    expect([asked.text("[role=alert]"), (await tournamentOf(site)).rounds.length]).toEqual([
      expect.stringContaining("1 result"),
      1,
    ]);
    await run(hiddenFields(asked, "[role=alert]"));
    expect((await tournamentOf(site)).rounds).toEqual([]);
  });

  it("offer no Accept once the system takes no more entries", async () => {
    const site = await newSite(["arbiter"]);
    const arbiter = await startSwiss(site, ["1", "2", "3", "4"], { system: "groups" });
    await requestEntry(site.office, 1, "5");
    const answers = async () => (await arbiter.get("/tournaments/1/run/entries")).texts("#requests button");
    expect(await answers()).toHaveLength(2);
    await runTournament(site.office, OFFICER, 1, { do: "pair" });
    expect(await answers()).toEqual([expect.stringMatching(/^Decline/)]);
  });

  it("pair by hand where no legal pairing is left, by the numbers that the form showed", async () => {
    const site = await newSite(["arbiter"]);
    const arbiter = await startSwiss(site, ["2", "3"]);
    await arbiter.post("/tournaments/1/run", { do: "pair" });
    await arbiter.post("/tournaments/1/run", { do: "result", round: 1, result: "1 * 1-0" });
    expect((await arbiter.post("/tournaments/1/run", { do: "pair" })).text()).toContain("No legal pairing");
    const { order } = hiddenFields(await arbiter.get("/tournaments/1/run/pair"), "main");
    await arbiter.post("/tournaments/1/run/entries", { do: "enter", member: "1" });
    const asked = await arbiter.post("/tournaments/1/run/pair", { order, "white-0": 2, "black-0": 1 });
    expect(asked.text("[role=alert]")).toMatch(/already played each other/);
    await arbiter.post("/tournaments/1/run/pair", hiddenFields(asked, "[role=alert]"));
    expect((await arbiter.get("/tournaments/1/pairings")).rows()[0].join()).toMatch(/Cleo Corvin.*Boris Belk/);
  });

  it("keep what was typed into a form that is refused, and save unchanged settings as they are", async () => {
    const site = await newSite(["arbiter"]);
    const arbiter = await startSwiss(site, ["1", "2"], {
      system: "knockout",
      "knockout-games": 2,
      "time-control": "15+10",
    });
    const refused = await arbiter.post("/tournaments/new", { name: "Mine", system: "swiss", "time-control": "slow" });
    expect([refused.status, refused.all("#field-name")[0].getAttribute("value")]).toEqual([422, "Mine"]);
    await arbiter.post("/tournaments/1/run", { do: "pair" });
    const before = await tournamentOf(site);
    const { fields } = formOn(await arbiter.get("/tournaments/1/run/settings"), ".grid > .card form");
    expect((await arbiter.post("/tournaments/1/run/settings", fields)).status).toBe(303);
    expect(await tournamentOf(site)).toEqual(before);
  });

  it("take byes, withdrawals and a drawing of lots", async () => {
    const site = await newSite(["arbiter"]);
    const arbiter = await startSwiss(site);
    await arbiter.post("/tournaments/1/run/entries", {
      do: "number",
      "place-1": 4,
      "place-2": 3,
      "place-3": 2,
      "place-4": 1,
    });
    await arbiter.post("/tournaments/1/run/entries/1", { do: "bye", round: 1, kind: "half" });
    await arbiter.post("/tournaments/1/run", { do: "pair" });
    await arbiter.post("/tournaments/1/run/entries/4", { do: "withdraw" });
    const rows = (await arbiter.get("/tournaments/1/players")).rows().map(([, name]) => name);
    expect([rows[0], rows[3]]).toEqual([
      expect.stringMatching(/Dario Dunst withdrawn/),
      expect.stringMatching(/Alma Arden.*½-point bye in round 1/),
    ]);
  });
});

describe("the public pages", () => {
  it("publish no request for entry, and limit them by address", async () => {
    const site = await newSite(["arbiter"]);
    await startSwiss(site, []);
    const member = await visit(site);
    expect((await member.get("/tournaments/1?q=arden")).body).not.toContain("1980");
    const statuses = [];
    for (let count = 0; count < 21; count++)
      statuses.push((await member.post("/tournaments/1/entry", { member: "1" })).status);
    expect(statuses.slice(19)).toEqual([303, 429]);
    for (const path of ["/tournaments/1", "/api/v1/tournaments/1"])
      expect((await member.get(path)).body).not.toContain("Arden");
  });

  it("show an event of any system before it has enough players", async () => {
    const site = await newSite(["arbiter"]);
    const arbiter = await visit(site, "arbiter");
    for (const system of ["swiss", "round-robin", "scheveningen", "match", "knockout", "groups"]) {
      const base = (await arbiter.post("/tournaments/new", { name: "Early", system })).location.replace(
        "/run/entries",
        "",
      );
      for (const member of ["1", "2"]) {
        const pages = ["", "/standings", "/trf", "/run", "/run/pair", "/run/alter", "/run/settings"].map(
          (path) => base + path,
        );
        for (const path of [...pages, `/api/v1${base}`])
          expect((await arbiter.get(path)).status, `${system} ${path}`).toBe(200);
        await arbiter.post(`${base}/run/entries`, { do: "enter", member });
      }
    }
  });

  it("show the rulebook's notice, with its day", async () => {
    const players = PLAYERS.replace("club,rating", "club,fide_rating");
    const site = await newSite(["arbiter"], { rules: "il-icf", players });
    await startSwiss(site, ["1", "2", "3", "4"], { start: "2025-04-11" });
    expect((await site.visitor().get("/tournaments/1")).text()).toMatch(
      /10 days before it starts by 1 Apr 2025 Article 6/,
    );
  });

  it("are in the API and its description", async () => {
    const site = await newSite(["arbiter"]);
    await (await startSwiss(site)).post("/tournaments/1/run", { do: "pair" });
    const { get } = site.visitor();
    const { paths, components } = (await get("/api/v1/openapi.json")).json();
    const event = (await get("/api/v1/tournaments/1")).json();
    expect(Object.keys(paths)).toEqual(
      expect.arrayContaining(["/tournaments", "/tournaments/{id}", "/challenges/{id}"]),
    );
    expect(Object.keys(event).sort()).toEqual(Object.keys(components.schemas.Tournament.properties).sort());
    expect(event.pairings[0].boards[0]).toEqual({
      board: 1,
      white: 1,
      black: 3,
      result: "*",
      rated: true,
      ended: null,
    });
    expect((await get("/api/v1/tournaments")).json()).toMatchObject({ total: 1, items: [{ phase: "playing" }] });
    for (const path of [
      "/api/v1/tournaments/2",
      "/api/v1/challenges/1",
      "/tournaments/2",
      "/tournaments/1/pairings?round=2",
    ])
      expect((await get(path)).status, path).toBe(404);
  });
});

describe("a challenge's pages", () => {
  it("lead from a member's challenge to a Master's confirmation, and keep a name of HTML as text", async () => {
    const site = await newSite(["boris", "master"], {
      players: PLAYERS.replace("Alma Arden", `"${HTML_NAME.replaceAll('"', '""')}"`),
    });
    const [boris, master] = [await visit(site, "boris"), await visit(site, "master")];
    const [choice] = (await boris.get("/challenges/new?q=onerror")).all("main table a");
    const form = await boris.get(choice.getAttribute("href"));
    await boris.post("/challenges/new", { ...hiddenFields(form, "main form"), colour: "black" });
    await boris.post("/challenges/1/run", { do: "result", result: "1-0" });
    expect((await boris.post("/challenges/1/run", { do: "confirm" })).text()).toContain("is not a Master");
    expect((await master.get("/challenges")).text()).toContain("Awaiting a Master");
    await master.post("/challenges/1/run", { do: "confirm" });
    const [shown, listed] = [await site.visitor().get("/challenges/1"), await site.visitor().get("/challenges")];
    expect(shown.rows("#ratings")[0]).toEqual([HTML_NAME, "1495", "1509", "+14", "2N"]);
    expect([form, shown, listed].flatMap((answer) => answer.all("main img"))).toEqual([]);
  });
});
