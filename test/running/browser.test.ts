import { describe, expect, it, onTestFinished } from "vitest";
import { announceTournament, getList, getTournament, listAccounts, runTournament } from "../../src/office/index.js";
import { accessibilityFaults, hasBrowser, openBrowser, PHONE } from "../support/browser.js";
import { HTML_NAME, newSite, PASSWORD } from "./site.js";

/** An arbiter on a phone that runs no scripts. Axe needs them, so it looks at the same pages through another. */
async function arbiterOnPhone({ javaScriptEnabled = false } = {}) {
  const site = await newSite(["arbiter"]);
  const browser = await openBrowser(site);
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: PHONE, hasTouch: true, javaScriptEnabled });
  page.setDefaultTimeout(15_000);
  const press = async (name, within = page) => {
    const control = within.getByRole("button", { name }).or(within.getByRole("link", { name }));
    await Promise.all([page.waitForEvent("load"), control.first().click()]);
  };
  await page.goto("/sign-in?next=/tournaments");
  await page.locator("[name=name]").fill("arbiter");
  await page.locator("[name=password]").fill(PASSWORD);
  await press("Sign in", page.locator("main"));
  const checker = await browser.newPage({ viewport: PHONE, storageState: await page.context().storageState() });
  return {
    site,
    browser,
    page,
    press,
    async check(address = page.url()) {
      await checker.goto(address.split("#")[0]);
      expect(await accessibilityFaults(checker), address).toEqual([]);
      expect([await checker.locator("main img").count(), browser.complaints]).toEqual([0, []]);
    },
    async enter(...names) {
      for (const name of names) {
        await page.getByLabel("Name or id in the register").fill(name);
        await press("Search");
        await press(/^Enter/, page.locator("#add table"));
      }
    },
    /** White wins on every board. */
    async play(round) {
      await press(`Pair round ${round}`);
      for (let board = await page.locator(".board").count(); board > 0; board--)
        await press(/White wins$/, page.locator(`#board-${board}`));
    },
    async expectRatingsAnnounced(count) {
      await page.goto("/tournaments/1");
      const shown = await page.locator("#ratings td.strong").allTextContents();
      const { rows } = await getList(site.office, {});
      expect(shown).toHaveLength(count);
      expect(shown.map(Number)).toEqual(rows.filter(({ games }) => games > 0).map(({ rating }) => rating));
    },
  };
}

describe.skipIf(!hasBrowser)("in a browser", { timeout: 120_000 }, () => {
  it("runs a Swiss from a member's request to new ratings", async () => {
    const { browser, page, press, check, enter, play, expectRatingsAnnounced } = await arbiterOnPhone();
    await press("New tournament");
    await check();
    await page.getByLabel("Name", { exact: true }).fill(HTML_NAME);
    await page.getByLabel("Rounds").fill("2");
    await page.getByLabel("Let members ask for entry").check();
    await press("Create the tournament");
    await enter("alma", "belk", "Corvin");

    const member = await browser.newPage({ viewport: PHONE, javaScriptEnabled: false });
    await member.goto("/tournaments/1");
    await member.getByLabel("Your name or id").fill("dunst");
    await member.getByRole("button", { name: "Search" }).last().click();
    await member.getByRole("button", { name: /Ask for entry for/ }).click();
    expect(await member.getByRole("status").textContent()).toContain("The arbiter has your request");
    await check("/tournaments/1?q=dunst");

    await page.reload();
    await check();
    await press("Accept");
    await page.getByText("A guest who is not in the register").click();
    await page.getByLabel("Name", { exact: true }).fill(HTML_NAME);
    await press("Enter the guest");
    await press("On to round 1");
    await play(1);
    for (const path of ["", "/run", "/run/pair", "/run/entries/5", "/run/settings", "/run/log"])
      await check(`/tournaments/1${path}`);
    await play(2);
    await press("Finish and file the report");
    await expectRatingsAnnounced(4);
    expect(await page.locator("h1").textContent()).toBe(HTML_NAME);
    for (const path of ["", "/1", "/1/pairings", "/1/players"]) await check(`/tournaments${path}`);
  });

  it.each([false, true])("takes two quick taps on a result as one, with scripts %s", async (javaScriptEnabled) => {
    const { site, page, press } = await arbiterOnPhone({ javaScriptEnabled });
    const [arbiter] = await listAccounts(site.office);
    const fields = { name: "Evening", start: site.office.today(), format: { system: "round-robin" } };
    const id = await announceTournament(site.office, arbiter, fields);
    const entries = ["1", "2", "3", "4", "5", "6"].map((member) => ({ do: "enter", member }));
    await runTournament(site.office, arbiter, id, ...entries, { do: "pair" });
    const results = async () =>
      (await getTournament(site.office, id)).tournament.rounds[0].boards.map(({ result }) => result);

    await page.goto(`/tournaments/${id}/run`);
    const button = page.locator("#board-1").getByRole("button", { name: /White wins$/ });
    await button.click({ trial: true });
    const { x, y } = await button.boundingBox();
    // The page's own time stands still, so that a busy machine can't make the taps slow.
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Animation.enable");
    await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await Promise.all([page.waitForEvent("load"), page.touchscreen.tap(x + 20, y + 20)]);
    if (javaScriptEnabled) expect((await button.boundingBox()).y).toBeCloseTo(y, -1);
    // The second tap lands on whatever is under the finger as the new page appears: at worst, on board 2.
    const { y: next } = await page.locator("#board-2 button").first().boundingBox();
    await page.touchscreen.tap(x + 20, next + 20);
    await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
    await button.click({ trial: true });
    expect(await results()).toEqual(["1-0", "*", "*"]);

    await press(/Black wins$/, page.locator("#board-1"));
    expect(await page.getByRole("alert").textContent()).toContain("has the result 1-0. This would change it to 0-1");
    await press("Go ahead anyway");
    expect(await results()).toEqual(["0-1", "*", "*"]);
  });

  it("shows the findings on typed games from the top, after more lines were asked for", async () => {
    const { page, press } = await arbiterOnPhone();
    await page.goto("/desk/reports/typed");
    await page.locator("[name=event]").fill("Evening");
    await page.locator("[name=start]").fill("2025-03-01");
    await page.locator("[name=end]").fill("2025-03-01");
    await press(/more/i, page.locator("#more"));
    await page.locator("[name=white-7]").fill("1");
    await page.locator("[name=black-7]").fill("2");
    await page.locator("[name=result-7]").selectOption("1-0");
    await press("Check", page.locator("main .actions").last());
    expect((await page.locator("main .notice").first().boundingBox()).y).toBeGreaterThan(0);
  });

  it("runs an Italian tournament through its groups and a drawn final", async () => {
    const { page, press, check, enter, play, expectRatingsAnnounced } = await arbiterOnPhone();
    await press("New tournament");
    await page.getByLabel("Name", { exact: true }).fill("Coppa");
    await page.getByLabel("Italian: groups and knockout").check();
    await press("Create the tournament");
    await enter("Arden", "Belk", "Corvin", "Dunst", "Ferro", "Gallo");
    await press("On to round 1");
    for (const round of [1, 2, 3, 4]) await play(round);
    await press("Pair round 5");
    await press(/Draw$/);
    await check();
    const winner = (await page.locator("#ties button").last().textContent()).replace(
      /[\u2068\u2069]| goes through/g,
      "",
    );
    await press(winner, page.locator("#ties"));
    await press("Finish and file the report");
    await expectRatingsAnnounced(6);
    expect(await page.locator(".bracket .winner a").last().textContent()).toBe(winner);
    expect(await page.locator(".category-news li").count()).toBeGreaterThan(0);
    await check();
  });
});
