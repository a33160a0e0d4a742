import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import * as api from "../../src/office/index.js";
import { dump, submissionOf } from "../office/support.js";
import { invented } from "../support/cases.js";
import { openForm } from "../support/forms.js";
import { captain, card, newLeague, PLAYERS } from "./league.js";
import { HTML_NAME, newSite, PASSWORD } from "./site.js";
import { OFFICER } from "./support.js";

const FIRST = { round: 1, number: 1 };
const MATCH = "/tournaments/1/matches/1/1";
const WON = card(FIRST, "11 1-0 21", "12 1/2-1/2 22");

async function leagueSite() {
  const site = await newSite([], { rules: "club", players: PLAYERS });
  const [division] = await newLeague(site.office);
  async function as(player) {
    await api.createAccount(site.office, OFFICER, { name: player, role: "member", player, password: PASSWORD });
    const visitor = site.visitor();
    await (await openForm(visitor, "/sign-in")).send({ name: player, password: PASSWORD });
    return visitor;
  }
  return { site, division, as };
}

it("shows a card that does not count yet, and the objection to it, only to its teams", async () => {
  const { site, division, as } = await leagueSite();
  await division.by(captain("Rooks"), WON);
  await division.by(captain("Knights"), { do: "dispute", ...FIRST, objection: "A phone rang" });
  const [own, other] = [await as("11"), await as("12")];
  expect((await own.get(MATCH)).text()).toMatch(/Arden Rook.*A phone rang/);
  for (const visitor of [other, site.visitor()]) {
    for (const path of [MATCH, "/api/v1/tournaments/1", "/leagues/1"])
      expect((await visitor.get(path)).body).not.toContain("phone rang");
    expect((await visitor.get(MATCH)).text()).not.toContain("Arden Rook");
  }
  expect((await other.get("/tournaments/1/teams/1/run")).status).toBe(403);
});

it("confirms no card but the one that the captain saw", async () => {
  const { division, as } = await leagueSite();
  await division.by(captain("Rooks"), WON);
  const seen = await openForm(await as("21"), MATCH, '[value="confirm"]');
  await division.by(captain("Rooks"), card(FIRST, "11 1-0 21", "12 1-0 22"));
  expect([(await seen.send()).status, (await division.view()).fixtures[0].state]).toEqual([422, "unconfirmed"]);
});

it("takes a substitute by name, after saying what is irregular", async () => {
  const { division, as } = await leagueSite();
  const form = await openForm(await as("11"), MATCH, '[value="card"]');
  const seats = { "home-1": "2", "away-1": "6", "home-2": "other", "home-2-other": "Belk Pawn", "away-2": "nobody" };
  const typed = { ...seats, "result-1": "0-1" };
  expect((await form.send(typed)).text("[role=alert]")).toContain("Belk Pawn is not on the roster of Rooks");
  await form.send({ ...typed, anyway: "yes" });
  await division.by(captain("Knights"), { do: "confirm", ...FIRST });
  expect(await division.table()).toEqual(["Rooks 1 1", "Knights 1 1"]);
});

it("keeps a team's name as text on its pages and in its calendar", async () => {
  const { site, division } = await leagueSite();
  await division.step(
    { do: "correct-team", team: 1, settings: { name: HTML_NAME, venue: `Hall ${"λ".repeat(100)}` } },
    WON,
  );
  const visitor = site.visitor();
  for (const path of [
    "/leagues/1",
    MATCH,
    ...["", "/pairings", "/boards", "/teams/1"].map((rest) => `/tournaments/1${rest}`),
  ]) {
    const answer = await visitor.get(path);
    expect([answer.all("main img").length, answer.text()], path).toEqual([0, expect.stringContaining(HTML_NAME)]);
  }
  const { body } = await visitor.get("/tournaments/1/teams/1/calendar.ics");
  // RFC 5545, 3.1.
  expect(Math.max(...body.split("\r\n").map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
  expect(body.replaceAll("\r\n ", "")).toContain(`LOCATION:Hall ${"λ".repeat(100)}\r\n`);
});

it("forgets an erased captain, and goes on", async () => {
  const { site, division } = await leagueSite();
  await division.step({ do: "correct-team", team: 1, settings: { venue: "At Arden Rook’s" } });
  await division.by(captain("Rooks"), WON);
  await division.by(captain("Knights"), { do: "dispute", ...FIRST, objection: "Arden Rook came late" });
  await api.anonymiseMember(site.office, { ...OFFICER, why: "Asked for" }, "11");
  await division.step({ do: "confirm", ...FIRST });
  expect(JSON.stringify(await dump(site.office))).not.toContain("Arden Rook");
  expect([(await division.view()).teams.get(1).captain, await division.table()]).toEqual([
    null,
    ["Rooks 2 1.5", "Knights 0 0.5"],
  ]);
});

it("leaves a division's matches to its fixtures, where rulings and forfeits count", async () => {
  const { site, division } = await leagueSite();
  await division.step(WON);
  const answer = await site.visitor().get("/events/1");
  expect([answer.all("#matches").length, answer.all('.tabs a[href$="/pairings"]').length]).toEqual([0, 1]);
});

it("puts the round in play on the hall's screen, and not the last of the fixtures", async () => {
  const { site } = await leagueSite();
  site.today = "2025-03-01";
  expect((await site.visitor().get("/tournaments/1/screen")).text(".hall h2")).toBe("Round 1");
});

it("shows the matches of an uploaded team report", async () => {
  const site = await newSite([], { rules: "club" });
  site.today = "2026-12-01";
  const submission = await submissionOf(readFileSync(invented("teams/swiss-06-teams-4-boards.trf")), "teams.trf");
  await api.addReports(site.office, OFFICER, [submission], { from: "officer", strangers: "guests" });
  const answer = await site.visitor().get("/events/1");
  expect([answer.texts("#matches summary").length, answer.texts("#matches summary")[0]]).toEqual([
    9,
    "Team 14–0Team 4",
  ]);
});
