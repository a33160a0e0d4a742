import { describe, expect, it, onTestFinished } from "vitest";
import { createEntrant, createEvent, Games, isoDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { OFFICER } from "../office/support.js";
import { formOn, openForm } from "../support/forms.js";
import { csv, fileOf, openStaffedSite } from "./staff.js";

const UPLOAD = "/desk/reports/upload";
const ROUNDS = [
  [1, "2025-05-06", "1", "2", "1-0"],
  [1, "2025-05-06", "3", "4", "0-1"],
  [2, "2025-07-08", "1", "3", "1/2-1/2"],
  [2, "2025-07-08", "4", "2", "1-0"],
];
const league = (rows) =>
  fileOf(
    csv(
      "event start end time_control round date white black result",
      rows.map((row) => ["League", "2025-05-06", "2025-12-16", "120+30", ...row]),
    ),
  );

async function open(rules = "fide") {
  const site = await openStaffedSite({ rules, today: "2025-05-08" });
  onTestFinished(() => site.close());
  const [arbiter, officer] = [await site.as("arbiter"), await site.as("officer")];
  await arbiter.submit(UPLOAD, { file: league(ROUNDS.slice(0, 2)), intent: "send" });
  const publish = (day) => {
    site.today = day;
    return api.publishLists(site.office, OFFICER, { through: isoDay(day) });
  };
  return { site, arbiter, officer, publish };
}

const results = async ({ office }) => (await api.getEvent(office, 1)).games.map(({ result }) => result);

describe("an event in instalments", () => {
  it("is checked with who each id is, and shows each instalment's list under one address", async () => {
    const { site, arbiter, publish } = await open();
    expect((await arbiter.get("/desk/reports/1")).text()).toContain("It goes on the list of 1 Jun 2025");
    await publish("2025-06-01");
    expect((await (await site.as("arbiter")).get("/desk/reports/1")).text()).toContain(
      "Rated on the list of 1 Jun 2025",
    );
    site.today = "2025-07-10";
    const checked = await (await site.as("arbiter")).send(UPLOAD, { file: league(ROUNDS), intent: "check" });
    expect(checked.text()).toMatch(/An instalment of event 1.*It adds 2 new games.*list of 1 Aug 2025/s);
    expect(checked.rows()).toContainEqual(["4", "Dario Dunst", "4"]);
    await (await site.as("arbiter")).submit(UPLOAD, { file: league(ROUNDS), intent: "send" });

    const visitor = site.visitor();
    expect((await visitor.get("/events/2")).location).toBe("/events/1");
    expect((await visitor.get("/events/1")).rows().slice(-2)).toEqual([
      ["8 May 2025", "1", "2", "1 Jun 2025", "rated"],
      ["10 Jul 2025", "2", "2", "1 Aug 2025", "awaiting its list"],
    ]);
    expect((await visitor.get("/events")).rows()).toHaveLength(1);
    expect((await visitor.get("/api/v1/events/2")).json()).toMatchObject({
      id: 1,
      instalments: [{ games: 2 }, { games: 2 }],
    });
    expect((await visitor.get("/api/v1/players/1/events")).json().total).toBe(1);
  });

  it("is marked as rated as it goes only where the regulation would wait", async () => {
    expect((await (await open()).officer.get("/desk/reports/1/settle")).all('[name="as-it-goes"]')).toEqual([]);
    const { officer } = await open("il-icf");
    expect((await officer.get("/desk/reports/1")).text()).toContain("list of 2 Jan 2026");
    await (await openForm(officer, "/desk/reports/1/settle")).send({ "as-it-goes": "yes", why: "A league" });
    expect((await officer.get("/desk/reports/1")).text()).toContain("list of 2 Jun 2025");
  });
});

describe("a correction", () => {
  it("is sent by an arbiter from the report's page, checked first, and counts once an officer confirms it", async () => {
    const { site, arbiter, officer } = await open();
    const form = await openForm(arbiter, "/desk/reports/1/replace");
    const checked = await form.send({ file: league([ROUNDS[0].with(4, "0-1"), ROUNDS[1]]) });
    expect(checked.text()).toContain("Alma Arden – Boris Belk, round 1: the result 1-0 becomes 0-1");
    expect((await api.listReports(site.office)).total).toBe(1);
    const { action, fields } = formOn(checked, 'button[value="send"]');
    expect((await arbiter.post(action, fields)).location).toContain("/desk/reports/2");
    expect(await results(site)).toEqual(["1-0", "0-1"]);
    await (await openForm(officer, "/desk/reports/2/settle")).send({ "point-correction": "confirm" });
    expect(await results(site)).toEqual(["0-1", "0-1"]);
    expect((await arbiter.get("/desk/reports/2")).text()).toContain("It has gone into event 1");
  });

  it("of typed results opens with them, and is only for one's own report", async () => {
    const { site, arbiter, officer } = await open();
    const day = { start: "2025-05-07", end: "2025-05-07", time_control: "120+30" };
    const game = { "white-1": "7", "black-1": "Boris Belk", "result-1": "1-0" };
    await officer.submit("/desk/reports/typed", { intent: "send", event: "Club Night", ...day, ...game });
    for (const page of ["retype", "replace"]) expect((await arbiter.get(`/desk/reports/2/${page}`)).status).toBe(404);
    const form = await openForm(officer, "/desk/reports/2/retype");
    expect(form.fields).toMatchObject({ event: "Club Night", ...game });
    await form.send({ "result-1": "0-1", intent: "send", why: "Reversed" });
    expect((await api.getEvent(site.office, 2)).games).toMatchObject([{ result: "0-1" }]);
  });

  it("of one game is made on the screen, and not from a page that another has made stale", async () => {
    const { site, officer } = await open();
    const [first, second] = [
      await openForm(officer, "/desk/reports/1/games/1"),
      await openForm(officer, "/desk/reports/1/games/1"),
    ];
    await first.send({ remove: "yes", why: "Never played" });
    expect((await second.send({ result: "1/2-1/2", why: "The scoresheet" })).status).toBe(422);
    expect(await results(site)).toEqual(["0-1"]);
    await (await openForm(officer, "/desk/reports/1/games/1")).send({ black: "7", why: "His brother played" });
    expect((await officer.get("/desk/reports/1/games")).rows()[0].slice(1, 3)).toEqual(["Cleo Corvin", "Felix Okoro"]);
  });
});

it("never says of a late report that its list is out, where there is no such list", async () => {
  const { site, publish } = await open("club");
  await publish("2025-05-08");
  const early = csv("event date white black result", [["Early", "2025-05-01", "1", "4", "1-0"]]);
  const page = await (await site.as("arbiter")).submit(UPLOAD, { file: fileOf(early), intent: "send" });
  expect(page.text()).toContain("It counts once an officer has corrected them");
  await api.reviseLists(site.office, OFFICER, { forward: true });
  for (const path of ["/desk/reports/2", "/events/2"])
    expect((await (await site.as("arbiter")).get(path)).text()).toContain("was carried forward");
});

it("keeps the pages of a very large event small", { timeout: 60_000 }, async () => {
  const { site, officer } = await open("club");
  const entrants = Array.from({ length: 500 }, (_, index) => createEntrant({ name: `Guest ${index}` }));
  const games = Games.of(
    Array.from({ length: 30_000 }, (_, index) => ({ white: index % 499, black: 499, result: "1-0" })),
  );
  const day = isoDay("2025-05-07");
  const events = [createEvent({ name: "Arena", start: day, end: day, entrants, games })];
  const submission = {
    file: { name: "arena.csv", bytes: Buffer.from("") },
    events,
    players: [entrants.map(() => null)],
  };
  await api.addReports(site.office, OFFICER, [submission], { from: "officer" });
  for (const path of [
    "/events/2",
    "/events/2?view=games&page=150",
    ...["", "/settle", "/games?player=guest+49"].map((end) => `/desk/reports/2${end}`),
  ]) {
    const page = await officer.get(path);
    expect([path, page.status, page.body.length < 250_000]).toEqual([path, 200, true]);
    expect(page.all('[rel="next"], [rel="prev"]').length, path).toBeGreaterThan(0);
  }
});
