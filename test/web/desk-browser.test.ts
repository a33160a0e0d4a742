import { describe, expect, it } from "vitest";
import { issueSetupLink } from "../../src/office/index.js";
import { hasBrowser, PHONE } from "../support/browser.js";
import { browse, person } from "../support/person.js";
import { openSite } from "../support/web.js";
import { openBusySite, PAGES, PASSWORD, playersCsv, reportCsv } from "./staff.js";

const NEW_PASSWORD = { "New password": PASSWORD, "The same again": PASSWORD };

async function invite(browser, administrator, fields, role, options) {
  await administrator.menu("Administration");
  await administrator.link("Add an account");
  await administrator.field(role).check();
  await administrator.fill(fields);
  await administrator.press("Add an account");
  const invited = await person(browser, options);
  await invited.open(await administrator.text(".secret"));
  await invited.fill(NEW_PASSWORD);
  await invited.press("Save and sign in");
  return invited;
}

const springOpen = (almasFirst) =>
  reportCsv("Spring Open", "2025-05-04", [
    ["Alma Arden", "Cleo Corvin", almasFirst],
    ["Elena Marsh", "Dario Dunst", "1/2-1/2"],
    ["Boris Belk", "Ingrid Vasquez", "1-0"],
  ]);

describe.skipIf(!hasBrowser)("in a browser", () => {
  it("goes from a new office to an explained rating, an appeal and a second edition", {
    timeout: 300_000,
  }, async () => {
    const site = await openSite({ today: "2025-05-06" });
    const browser = await browse(site);
    const ada = await person(browser);
    await ada.open(`/setup/${await issueSetupLink(site.office)}`);
    await ada.field(/^Greek Chess Federation/).check();
    await ada.press("Continue");
    await ada.fill({
      "The office’s name": "Invented Federation",
      "Opening list": "2025-01-01",
      "Account name": "Ada",
      ...NEW_PASSWORD,
    });
    await ada.press("Open the office");
    await ada.link("Import the register");
    await ada.attach("File", "members.csv", playersCsv());
    await ada.press("Show the changes");
    await ada.press("Import");
    expect(await ada.text()).toContain("8 added");

    const arbiter = await invite(browser, ada, { "Account name": "Bo" }, /^Arbiter/, {
      viewport: PHONE,
      javaScriptEnabled: false,
    });
    await arbiter.link("Send a report");
    await arbiter.attach("The report", "spring.csv", springOpen("0-1"));
    await arbiter.press("Check the report");
    expect(await arbiter.text()).toMatch(/list of 1 Jul 2025.*not in the register.*Ingrid Vasquez/s);
    await arbiter.press("Send to the office");

    await ada.menu("Desk");
    await ada.link("Settle");
    await ada.field(/born in 1992/).check();
    await ada.field("Players whom nobody in the register is like").selectOption("guests");
    await ada.press("Save");
    expect(await ada.text()).toContain("The report is accepted");

    // Her session has run out by then.
    site.today = "2025-07-01";
    await ada.open("/sign-in");
    await ada.fill({ "Account name": "Ada", Password: PASSWORD });
    await ada.press("Sign in");
    await ada.menu("Desk");
    await ada.link("Publish");
    await ada.press("Publish");
    expect(await ada.text("h1")).toBe("The list is published");

    const alma = await person(browser, { viewport: PHONE });
    await alma.open("/list");
    await alma.link("Alma Arden");
    expect(await alma.text()).toMatch(/1493.*Spring Open.*Cleo Corvin/s);

    const club = await invite(browser, ada, { "Account name": "Rooks", Club: "Rooks" }, /^Club.*Files appeals/, {
      viewport: PHONE,
    });
    await club.menu("Appeals");
    await club.link("File an appeal");
    await club.field("Player").selectOption("1");
    await club.fill({ "What is wrong": "She won in round 1.", Evidence: "The signed scoresheet." });
    await club.field(/accepts the fee of 30/).check();
    await club.press("File the appeal");

    await ada.menu("Desk");
    await ada.link("Alma Arden");
    await ada.field("Uphold it").check();
    await ada.field("What it was found to be about").selectOption("office-error");
    await ada.fill({ Reasons: "The scoresheet is clear." });
    await ada.field(/is final/).check();
    await ada.press("Decide the appeal");
    await ada.link("Reports");
    await ada.link("Spring Open");
    await ada.link("Replace");
    await ada.attach("The report", "spring.csv", springOpen("1-0"));
    await ada.fill({ Why: "Appeal 1" });
    await ada.press("Check the report");
    expect(await ada.text()).toMatch(/Alma Arden – Cleo Corvin, round 1: the result 0-1 becomes 1-0/);
    await ada.press("Send to the office");
    await ada.menu("Desk");
    await ada.link("Preview the correction");
    expect(await ada.text()).toMatch(/Alma Arden.*their games changed in Spring Open\s+1493\s+1523/s);
    await ada.fill({ "The cause, for the public": "A result was the wrong way round.", Why: "Appeal 1" });
    await ada.press("Publish the correction");

    await club.open("/desk/appeals/1");
    expect(await club.text()).toMatch(/Edition 2 put it right.*1523.*The fee is returned/s);
    await alma.open("/list");
    expect(await alma.text()).toMatch(/A result was the wrong way round.*Alma Arden.*1523/s);
  });

  it("has each game's Correct on a phone's screen", async () => {
    const officer = await person(await browse(await openBusySite()), { viewport: PHONE });
    await officer.open("/sign-in");
    await officer.fill({ "Account name": "officer", Password: PASSWORD });
    await officer.press("Sign in");
    await officer.open("/desk/reports/2/games");
    expect(await officer.page.locator(".table").evaluate((table) => table.scrollWidth - table.clientWidth)).toBe(0);
  });

  it("finds nothing serious on any signed-in page, on a phone and right to left", { timeout: 300_000 }, async () => {
    const browser = await browse(await openBusySite());
    for (const [role, paths] of Object.entries(PAGES)) {
      const user = await person(browser, { viewport: PHONE });
      await user.open("/sign-in?lang=en");
      await user.fill({ "Account name": role, Password: PASSWORD });
      await user.press("Sign in");
      await user.open(`/account?lang=${role === "administrator" ? "he" : "en"}`);
      for (const path of paths) await user.open(path);
    }
  });
});
