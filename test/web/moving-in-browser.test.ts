import { describe, expect, it } from "vitest";
import { issueSetupLink } from "../../src/office/index.js";
import { hasBrowser, PHONE } from "../support/browser.js";
import { browse, person } from "../support/person.js";
import { openSite } from "../support/web.js";
import { PASSWORD, reportCsv } from "./staff.js";

const MEMBERS = "id,name,club,rating\n1,Alma Arden,Rooks,1700\n2,Boris Belk,Rooks,1700\n3,Cleo Corvin,Knights,1500";

/** Two lists a year, from 2015 to 2024. */
const OLD_LISTS = Array.from({ length: 20 }, (_, at) => {
  const date = `${2015 + (at >> 1)}-0${at % 2 ? 7 : 1}-01`;
  return `1,${date},${1300 + 20 * at}\n2,${date},${1750 - (at % 5) * 10}`;
});

describe.skipIf(!hasBrowser)("moving in, in a browser", () => {
  it("takes an empty office with ten years of old lists to a player's ten-year chart", async () => {
    const site = await openSite({ today: "2025-07-02" });
    const browser = await browse(site);
    const ada = await person(browser);
    const nextStep = () => ada.page.locator("main ol.tasks .primary").innerText();
    await ada.open(`/setup/${await issueSetupLink(site.office)}`);
    await ada.field(/^Greek Chess Federation/).check();
    await ada.press("Continue");
    await ada.fill({ "The office’s name": "Invented Federation", "Opening list": "2025-01-01", "Account name": "Ada" });
    await ada.fill({ "New password": PASSWORD, "The same again": PASSWORD });
    await ada.press("Open the office");

    await ada.link(await nextStep());
    await ada.attach("File", "members.csv", MEMBERS);
    await ada.press("Show the changes");
    await ada.press("Import");
    const alma = await person(browser, { viewport: PHONE });
    await alma.open("/list");
    expect(await alma.text()).toMatch(/List of 1 Jan 2025.*Alma Arden.*1700/s);

    await ada.menu("Desk");
    await ada.link(await nextStep());
    await ada.attach("File", "old.csv", ["id,date,rating", ...OLD_LISTS].join("\n"));
    await ada.press("Import earlier lists");
    expect(await ada.text()).toContain("20 lists were imported");

    await ada.menu("Desk");
    await ada.link(await nextStep());
    await ada.attach("The report", "spring.csv", reportCsv("Spring Open", "2025-05-04", [["1", "2", "1-0"]]));
    await ada.press("Check the report");
    await ada.press("Send to the office");

    await ada.menu("Desk");
    await ada.link(await nextStep());
    await ada.attach("File", "july.csv", "id,date,rating\n1,2025-07-01,1715\n2,2025-07-01,1685\n3,2025-07-01,1500");
    await ada.press("Compare");
    expect(await ada.text()).toContain("3 rows agree and none differs");
    await ada.link("Publish");
    await ada.press("Publish");

    await alma.open("/list");
    await alma.link("Alma Arden");
    expect(await alma.page.locator(".chart > svg").getAttribute("aria-label")).toMatch(
      /1300.*2015.*1715.*2025|2015.*1300.*2025.*1715/,
    );
    expect(await alma.page.locator(".chart circle").count()).toBe(22);
    expect(await alma.text()).toContain("in grey, the ratings are the old system’s");
    await alma.open("/list/history");
    await alma.link("1 Jan 2015");
    expect(await alma.text()).toMatch(/list of the old system.*Boris Belk.*1750/s);
  });
});
