import { describe, expect, it, onTestFinished } from "vitest";
import { isoDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { accessibilityFaults, hasBrowser, openBrowser, PHONE } from "../support/browser.js";
import { PLAYERS } from "./league.js";
import { newSite, PASSWORD } from "./site.js";
import { OFFICER } from "./support.js";

const ACCOUNTS = {
  officer: { role: "officer" },
  rooks: { role: "member", player: "11" },
  knights: { role: "member", player: "21" },
};

/** Everyone is on a phone that runs no scripts. Axe needs them, so it looks at the same pages through another. */
async function people() {
  const site = await newSite([], { rules: "club", settings: { period: "month" }, players: PLAYERS });
  const browser = await openBrowser(site);
  onTestFinished(() => browser.close());
  const checker = await browser.newPage({ viewport: PHONE });
  async function signIn(name) {
    await api.createAccount(site.office, OFFICER, { name, ...ACCOUNTS[name], password: PASSWORD });
    const page = await browser.newPage({ viewport: PHONE, javaScriptEnabled: false });
    page.setDefaultTimeout(20_000);
    const press = async (label, within = page.locator("main")) => {
      const control = within.getByRole("button", { name: label }).or(within.getByRole("link", { name: label }));
      await Promise.all([page.waitForEvent("load"), control.first().click()]);
    };
    const enter = async () => {
      await page.goto("/sign-in");
      await page.locator("[name=name]").fill(name);
      await page.locator("[name=password]").fill(PASSWORD);
      await press("Sign in");
    };
    await enter();
    return {
      page,
      press,
      unfold: (text) => page.locator("summary", { hasText: text }).click(),
      async again() {
        await page.context().clearCookies();
        await enter();
      },
      async check() {
        await checker.context().addCookies(await page.context().cookies());
        await checker.goto(page.url());
        expect([await accessibilityFaults(checker), browser.complaints], page.url()).toEqual([[], []]);
      },
      /** Each board is the home player's place on their roster, the result, and the away player's place. */
      async fillCard(...boards) {
        for (const [index, [home, result, away]] of boards.entries()) {
          await page.locator(`[name=home-${index + 1}]`).selectOption({ index: home });
          await page.locator(`[name=away-${index + 1}]`).selectOption({ index: away });
          await page.locator(`[name=result-${index + 1}]`).selectOption(result);
        }
      },
    };
  }
  return { site, officer: await signIn("officer"), rooks: await signIn("rooks"), knights: await signIn("knights") };
}

const rowsOf = async (page, selector) =>
  (await page.locator(`${selector} tbody tr`).allInnerTexts()).map((row) => row.replace(/\s+/g, " ").trim());

describe.skipIf(!hasBrowser)("in a browser", { timeout: 240_000 }, () => {
  it("plays a league's season from rosters to ratings on two lists", async () => {
    const { site, officer, rooks, knights } = await people();
    const publish = async (list) => {
      site.today = list;
      await api.publishLists(site.office, OFFICER, { through: isoDay(list) });
      const { rows } = await api.getList(site.office, {});
      return Object.fromEntries(rows.filter(({ games }) => games > 0).map(({ id, change }) => [id, Math.sign(change)]));
    };

    await rooks.page.goto("/tournaments");
    expect(await rooks.page.locator("main").textContent()).not.toMatch(/league/i);
    await officer.page.goto("/tournaments");
    await officer.press("New league");
    await officer.check();
    await officer.page.getByLabel("League and season").fill("City League");
    await officer.page.getByLabel("Boards").fill("2");
    await officer.press("Start the league");
    await officer.press(/^Teams/);
    for (const [club, captain] of [
      ["Rooks", "11"],
      ["Knights", "21"],
    ]) {
      await officer.page.goto("/tournaments/1/run/entries");
      await officer.page.getByLabel("Name", { exact: true }).fill(club);
      await officer.page.getByLabel("Club", { exact: true }).selectOption(club);
      await officer.page.getByLabel("Captain").fill(captain);
      await officer.press("Enter the team");
    }
    for (const [team, { page, press }] of [rooks, knights].entries()) {
      await page.goto(`/tournaments/1/teams/${team + 1}`);
      await press("Change the roster");
      for (const box of await page.locator("#add [name=member]").all()) await box.check();
      await press("Add to the roster");
    }
    await knights.check();
    await officer.page.goto("/tournaments/1/run");
    await officer.press("Make the fixtures");

    // The first match is disputed, and the controller corrects it.
    await rooks.page.goto("/desk");
    await rooks.press(/^Enter the card/);
    await rooks.check();
    await rooks.fillCard([1, "1-0", 1], [2, "1-0", 2]);
    await rooks.press("Send the card");
    await knights.page.goto("/desk");
    await knights.press(/^Confirm the card/);
    await knights.unfold("Something is wrong");
    await knights.page.getByLabel("What is wrong?").fill("We won board 2.");
    await knights.press("Dispute the card");
    await officer.page.goto("/desk");
    await officer.press(/^Rule on the card/);
    expect(await officer.page.locator("main").textContent()).toContain("We won board 2.");
    await officer.unfold("Correct the card");
    await officer.page.locator("[name=result-2]").selectOption("0-1");
    await officer.press("Store the result");

    // The return match is postponed past the next list.
    await knights.page.goto("/tournaments/1/matches/2/1");
    await knights.unfold("Postpone");
    await knights.page.getByLabel("New day").fill("2025-04-08");
    await knights.press("Move the match");
    const feed = await (await knights.page.request.get("/tournaments/1/teams/2/calendar.ics")).text();
    expect(feed.match(/^(DTSTART|SUMMARY).*$/gm)).toEqual([
      "DTSTART;VALUE=DATE:20250310",
      "SUMMARY:Rooks 1 : 1 Knights",
      "DTSTART;VALUE=DATE:20250408",
      "SUMMARY:Knights – Rooks",
    ]);
    expect(await publish("2025-04-01")).toEqual({ 11: 1, 12: -1, 21: -1, 22: 1 });

    site.today = "2025-04-08";
    for (const person of [officer, rooks, knights]) await person.again();
    await knights.press(/^Enter the card/);
    await knights.fillCard([1, "1-0", 1], [3, "1-0", 3]);
    await knights.press("Send the card");
    await rooks.page.reload();
    await rooks.press(/^Confirm the card/);
    await rooks.press("Confirm the card");
    await officer.page.goto("/tournaments/1/run");
    await officer.press("Finish and file the report");
    expect(await publish("2025-05-01")).toEqual({ 11: -1, 13: -1, 21: 1, 23: 1 });

    await rooks.again();
    await rooks.page.goto("/leagues/1");
    expect(await rowsOf(rooks.page, "main")).toEqual(["1 Knights 2 3 3", "2 Rooks 2 1 1"]);
    for (const path of [
      "/leagues/1",
      "/events/1",
      ...["/pairings", "/boards", "/teams/1", "/matches/1/1"].map((rest) => `/tournaments/1${rest}`),
    ]) {
      await rooks.page.goto(path);
      await rooks.check();
    }
  });
});
