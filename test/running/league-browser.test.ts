import { describe, expect, it, onTestFinished } from "vitest";
import { isoDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { accessibilityFaults, hasBrowser, openBrowser, PHONE } from "../support/browser.js";
import { openForm } from "../support/forms.js";
import { PLAYERS } from "./league.js";
import { newSite, PASSWORD } from "./site.js";
import { OFFICER } from "./support.js";

const ACCOUNTS = {
  officer: { role: "officer" },
  rooks: { role: "member", player: "11" },
  knights: { role: "member", player: "21" },
};

/**
 * One phone that runs no scripts goes from hand to hand, since each page costs a process. Axe needs scripts, so it
 * looks at the same pages through another.
 */
async function sharedPhone() {
  const site = await newSite([], { rules: "club", settings: { period: "month" }, players: PLAYERS });
  for (const [name, fields] of Object.entries(ACCOUNTS))
    await api.createAccount(site.office, OFFICER, { name, ...fields, password: PASSWORD });
  const browser = await openBrowser(site);
  onTestFinished(() => browser.close());
  const [page, checker] = await Promise.all(
    [false, true].map((javaScriptEnabled) => browser.newPage({ viewport: PHONE, javaScriptEnabled })),
  );
  async function check(address = page.url()) {
    await checker.context().addCookies(await page.context().cookies());
    await checker.goto(address);
    expect([await accessibilityFaults(checker), browser.complaints], address).toEqual([[], []]);
  }
  return {
    site,
    page,
    check,
    async open(name, path) {
      const visitor = site.visitor();
      await (await openForm(visitor, "/sign-in")).send({ name, password: PASSWORD });
      await page.context().addCookies([...visitor.cookies].map(([name, value]) => ({ name, value, url: browser.url })));
      await page.goto(path);
    },
    async press(hasText) {
      const control = page.locator("main :is(a, button):visible", { hasText }).first();
      await Promise.all([page.waitForEvent("load"), control.press("Enter")]);
    },
    unfold: (hasText) => page.locator("summary", { hasText }).press("Enter"),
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

const rowsOf = async (page, selector) =>
  (await page.locator(`${selector} tbody tr`).allInnerTexts()).map((row) => row.replace(/\s+/g, " ").trim());

describe.skipIf(!hasBrowser)("in a browser", { timeout: 240_000 }, () => {
  it("plays a league's season from rosters to ratings on two lists", async () => {
    const { site, page, open, press, unfold, fillCard, check } = await sharedPhone();
    const publish = async (list) => {
      site.today = list;
      await api.publishLists(site.office, OFFICER, { through: isoDay(list) });
      const { rows } = await api.getList(site.office, {});
      return Object.fromEntries(rows.filter(({ games }) => games > 0).map(({ id, change }) => [id, Math.sign(change)]));
    };

    expect((await site.visitor().get("/tournaments")).text()).not.toMatch(/league/i);
    await open("officer", "/tournaments/new");
    await page.getByText("Teams, or correspondence").click();
    await press("New league");
    await check();
    await page.getByLabel("League and season").fill("City League");
    await page.getByLabel("Boards").fill("2");
    await press("Start the league");
    for (const [club, captain] of [
      ["Rooks", "11"],
      ["Knights", "21"],
    ]) {
      await page.goto("/tournaments/1/run/entries");
      await page.getByLabel("Name", { exact: true }).fill(club);
      await page.getByLabel("Club", { exact: true }).selectOption(club);
      await page.getByLabel("Captain").fill(captain);
      await press("Enter the team");
    }
    for (const [team, name] of ["rooks", "knights"].entries()) {
      await open(name, `/tournaments/1/teams/${team + 1}`);
      await press("Change the roster");
      for (const box of await page.locator("#add [name=member]").all()) await box.press("Space");
      await press("Add to the roster");
    }
    await check();
    await open("officer", "/tournaments/1/run");
    await press("Make the fixtures");

    // The first match is disputed, and the controller corrects it.
    await open("rooks", "/desk");
    await press(/^Enter the card/);
    await check();
    await fillCard([1, "1-0", 1], [2, "1-0", 2]);
    await press("Send the card");
    await open("knights", "/desk");
    await press(/^Confirm the card/);
    await unfold("Something is wrong");
    await page.getByLabel("What is wrong?").fill("We won board 2.");
    await press("Dispute the card");
    await open("officer", "/desk");
    await press(/^Rule on the card/);
    expect(await page.locator("main").textContent()).toContain("We won board 2.");
    await unfold("Correct the card");
    await page.locator("[name=result-2]").selectOption("0-1");
    await press("Store the result");

    // The return match is postponed past the next list.
    await open("knights", "/tournaments/1/matches/2/1");
    await unfold("Postpone");
    await page.getByLabel("New day").fill("2025-04-08");
    await press("Move the match");
    const feed = await (await page.request.get("/tournaments/1/teams/2/calendar.ics")).text();
    expect(feed.match(/^(DTSTART|SUMMARY).*$/gm)).toEqual([
      "DTSTART;VALUE=DATE:20250310",
      "SUMMARY:Rooks 1 : 1 Knights",
      "DTSTART;VALUE=DATE:20250408",
      "SUMMARY:Knights – Rooks",
    ]);
    expect(await publish("2025-04-01")).toEqual({ 11: 1, 12: -1, 21: -1, 22: 1 });

    site.today = "2025-04-08";
    await open("knights", "/desk");
    await press(/^Enter the card/);
    await fillCard([1, "1-0", 1], [3, "1-0", 3]);
    await press("Send the card");
    await open("rooks", "/desk");
    await press(/^Confirm the card/);
    await press("Confirm the card");
    await open("officer", "/tournaments/1/run");
    await press("Finish and file the report");
    expect(await publish("2025-05-01")).toEqual({ 11: -1, 13: -1, 21: 1, 23: 1 });

    await page.goto("/leagues/1");
    expect(await rowsOf(page, "main")).toEqual(["1 Knights 2 3 3", "2 Rooks 2 1 1"]);
    await check();
    for (const rest of ["/pairings", "/boards", "/teams/1", "/matches/1/1"]) await check(`/tournaments/1${rest}`);
  });
});
