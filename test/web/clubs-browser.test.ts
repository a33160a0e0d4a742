import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { isoDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { hasBrowser, PHONE } from "../support/browser.js";
import { browse, person } from "../support/person.js";
import { openStaffedSite, PASSWORD, reportCsv } from "./staff.js";

async function signedIn(browser, name) {
  const user = await person(browser, { viewport: PHONE });
  await user.open("/sign-in");
  await user.page.locator('[name="name"]').fill(name);
  await user.page.locator('[name="password"]').fill(PASSWORD);
  await user.press("Sign in");
  return user;
}

describe.skipIf(!hasBrowser)("a club on a phone", () => {
  it("gains a member by transfer, has her licensed, appeals for her, and reads its statement", {
    timeout: 180_000,
  }, async () => {
    const site = await openStaffedSite();
    await site.addReport(reportCsv("Spring Open", "2025-05-04", [["1", "3", "1-0"]]));
    await site.publish();
    await api.editMember(site.office, { name: "host" }, "1", { licensedUntil: isoDay("2025-06-30") });
    const browser = await browse(site);
    const [club, officer] = [await signedIn(browser, "club"), await signedIn(browser, "officer")];

    await officer.open("/desk/tariff");
    await officer.field("Amount").fill("12,50");
    await officer.field("Currency").fill("eur");
    await officer.press("Set a price");

    await club.open("/desk/requests");
    await club.link("Ask for a transfer");
    await club.page.locator('[name="player"]').fill("Corvin, Cleo");
    await club.press("Send the request");
    await officer.open("/desk");
    await officer.link("Answer");
    expect(await officer.text()).toMatch(/A transfer to .Rooks.[\s\S]*club today is .Knights/);
    await officer.press("Grant it");

    await club.link("Ask for licences");
    for (const name of [/Alma Arden/, /Cleo Corvin/]) await club.field(name).check();
    await club.press("Send the request");
    await officer.open("/desk");
    await officer.link("Answer");
    await officer.press("Grant it");
    expect(await api.getMemberFile(site.office, "3")).toMatchObject({
      club: "Rooks",
      licensedUntil: isoDay("2025-12-31"),
    });
    expect(await api.listRequests(site.office, { state: "open" })).toEqual([]);

    await club.open("/desk/appeals/file?player=3");
    await club.page.locator('[name="claim"]').fill("She won.");
    await club.page.locator('[name="evidence"]').fill("The scoresheet.");
    for (const box of await club.page.locator('main [type="checkbox"]').all()) await box.check();
    await club.press("File the appeal");
    expect(await api.listAppeals(site.office, { club: "Rooks" })).toMatchObject([{ player: "3", state: "open" }]);

    await api.decideAppeal(site.office, { name: "host", why: "Mistyped" }, 1, {
      outcome: "upheld",
      ground: "office-error",
    });
    await officer.menu("Statements");
    await officer.link("Rooks");
    await officer.link("Record a payment");
    await officer.field("Amount").fill("20");
    await officer.press("Record a payment");

    await club.menu("Statement");
    expect(await club.text()).toMatch(
      /Balance\s+5\.00\sEUR[\s\S]*Payment 1[\s\S]*Fee returned[\s\S]*Fee for appeal 1[\s\S]*Licence for Cleo Corvin/,
    );
    const [download] = await Promise.all([
      club.page.waitForEvent("download"),
      club.page.getByText("Download as CSV").click(),
    ]);
    expect(readFileSync(await download.path(), "utf8")).toContain("payment,Payment 1,-20,5,EUR");
  });
});
