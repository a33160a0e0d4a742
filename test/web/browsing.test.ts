import { afterAll, expect, it, onTestFinished } from "vitest";
import { isoDay } from "../../src/chess/index.js";
import { createPool, publishLists } from "../../src/office/index.js";
import { hasBrowser, openBrowser, PHONE } from "../support/browser.js";
import { openSite } from "../support/web.js";
import { eventOf, OFFICER, register, report, smallOffice } from "./federation.js";

const site = await openSite();
afterAll(() => site.close());
await smallOffice(site.office);
await createPool(site.office, OFFICER, { rules: "fide", name: "Other" });
const { get } = site.visitor();

const linkTo = (page, selector, text) =>
  page
    .all(selector)
    .find(({ textContent }) => textContent === text)
    .getAttribute("href");

it("keeps the chosen club on every tab of the list", async () => {
  const juniors = await get(linkTo(await get("/list?club=Haifa"), "main nav a", "Juniors"));
  expect([juniors.text(".count"), juniors.text("main nav [aria-current]")]).toEqual([
    expect.stringContaining("Haifa"),
    "Juniors",
  ]);
});

it.each(["/list?club=Haifa&", "/events?", "/clubs?", "/clubs/Haifa?", "/tournaments?", "/list/history?"])(
  "leads from a page past the end of %s to the last one",
  async (path) => {
    expect((await get(`${path}page=9`)).location).toBe(path.replace("&", ""));
  },
);

it("keeps the calculator's form on a change of pool", async () => {
  const other = await get(
    `/calculator${linkTo(await get("/calculator?rating=1500&o1=1500&s1=1"), ".pool-switch a", "Other")}`,
  );
  expect([other.text('.pool-switch [aria-current="true"]'), other.text(".rating-figure strong")]).toEqual([
    "Other",
    "1510",
  ]);
});

it("says so when the calculator starts from another rating than the one typed", async () => {
  expect((await get("/calculator?rating=500&o1=900&s1=1")).text()).toContain("Raised to the least rating, 800");
  // On this day another list comes out before the one that the games count for.
  site.today = "2025-12-31";
  expect((await get("/calculator?rating=500&o1=900&s1=1")).text(".notice")).toContain("500 is listed as 800");
  expect((await get("/calculator?rating=800&o1=900&s1=1")).text()).not.toContain("is listed as");
});

it.skipIf(!hasBrowser)(
  "keeps a long name's change on a phone's screen, and what is typed for another pool",
  async () => {
    const own = await openSite();
    onTestFinished(() => own.close());
    await createPool(own.office, OFFICER, { rules: "gr-eso", name: "Standard" });
    const members = ["Παπαχαραλαμποπουλοκωνσταντίνου, Χρυσοβαλάντης", "Λύρα, Άννα"].map((name, at) => ({
      id: `${at}`,
      name,
    }));
    await register(
      own.office,
      members.map((member) => ({ ...member, rating: 1500 })),
    );
    await report(own.office, [eventOf("Spring", "2025-03-01", members, [[1, 0, 1, "1-0"]])]);
    await publishLists(own.office, OFFICER, { through: isoDay("2025-07-01") });
    await createPool(own.office, OFFICER, { rules: "fide", name: "Other" });
    const browser = await openBrowser(own);
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: PHONE });
    for (const language of ["el", "he", "en"]) {
      await page.goto(`/list?lang=${language}`);
      expect(await page.locator(".table").evaluate((table) => table.scrollWidth - table.clientWidth)).toBe(0);
    }

    await page.goto("/calculator");
    await page.getByLabel("Your rating").fill("1800");
    await page.getByRole("link", { name: "Other" }).click();
    await page.waitForURL(/pool=Other/);
    expect(await page.getByLabel("Your rating").inputValue()).toBe("1800");
  },
);
