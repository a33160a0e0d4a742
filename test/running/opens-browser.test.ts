import { describe, expect, it, onTestFinished } from "vitest";
import { isoDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { parseCategories, parseLimits } from "../../src/tournaments/index.js";
import { accessibilityFaults, hasBrowser, openBrowser, PHONE } from "../support/browser.js";
import { newSite, PASSWORD } from "./site.js";
import { OFFICER, TODAY } from "./support.js";

/** An open of 70 with a second section, in its third round. */
async function openInPlay() {
  const site = await newSite(["arbiter"]);
  const { office } = site;
  const fields = { name: "Harbour Open", start: isoDay(TODAY), format: { system: "swiss" }, owner: "arbiter" };
  await api.announceTournament(office, OFFICER, fields);
  await api.addSection(office, OFFICER, 1, { name: "B", limits: parseLimits("U1400") });
  const step = (...steps) => api.runTournament(office, OFFICER, 1, ...steps);
  const rows = Array.from(
    { length: 71 },
    (_, index) => `Invented Guest ${index + 1},${2200 - 10 * index},${"mmf"[index % 3]}`,
  );
  await api.enterUpload(
    office,
    OFFICER,
    1,
    { name: "e.csv", bytes: Buffer.from(`name,rating,sex\n${rows.join("\n")}`) },
    {},
  );
  const categories = parseCategories("all: 500, 300, 200\nU1800: 80, 40\nW: Trophy");
  await step({ do: "terms", terms: { categories, sharing: "hort", currency: "€" } });
  for (const [round, played] of [35, 35, 9].entries()) {
    await step({ do: "pair" });
    const resultOf = (board) => ["1-0", "0-1", "1/2-1/2"][board % 3];
    await step(
      ...Array.from({ length: played }, (_, board) => ({
        do: "result",
        round: round + 1,
        board: board + 1,
        result: resultOf(board),
      })),
    );
  }
  const browser = await openBrowser(site);
  onTestFinished(() => browser.close());
  return { browser, step };
}

describe.skipIf(!hasBrowser)("an open in a browser", () => {
  it("has pages that fit a phone, and a screen that turns by itself and outlasts a lapse", async () => {
    const { browser, step } = await openInPlay();
    const phone = await browser.newPage({ viewport: PHONE });
    await phone.goto("/sign-in");
    await phone.fill("[name=name]", "arbiter");
    await phone.fill("[name=password]", PASSWORD);
    await phone.press("[name=password]", "Enter");
    await phone.waitForURL("**/desk");
    for (const path of [
      "run/options",
      "run/import",
      "pairings/names",
      "pairings/slips",
      "crosstable",
      "prizes",
      "screen",
    ]) {
      await phone.goto(`/tournaments/1/${path}`);
      expect(await accessibilityFaults(phone), path).toEqual([]);
    }

    const hall = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await hall.clock.install();
    await hall.goto("/tournaments/1/screen");
    expect(await hall.evaluate(() => document.documentElement.scrollHeight <= window.innerHeight)).toBe(true);
    await hall.context().setOffline(true);
    await hall.clock.runFor(15_000);
    await hall.waitForSelector(".hall.stale");
    await hall.context().setOffline(false);
    await step({ do: "result", round: 3, board: 31, result: "0-1" });
    await hall.clock.runFor(15_000);
    await hall.waitForURL("**/screen?page=2");
    expect(await hall.textContent(".hall li")).toMatch(/^31.*0–1/);
    expect(browser.complaints).toEqual([]);
  }, 120_000);
});
