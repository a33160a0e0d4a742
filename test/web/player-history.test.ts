import { expect, it, onTestFinished } from "vitest";
import { isoDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { openSite } from "../support/web.js";
import { eventOf, OFFICER, register, report } from "./federation.js";

const PEOPLE = ["Alma Arden", "Boris Belk", "Cleo Carr", "Cleo Karr"].map((name, at) => ({ id: `${at + 1}`, name }));

/** Alma beats Boris on each of 14 days, and Cleo on the first and the last. Each has a list of its own. */
async function fortnight() {
  const site = await openSite({ today: "2025-07-10" });
  onTestFinished(site.close);
  const { office } = site;
  await api.createPool(office, OFFICER, { rules: "club" });
  await register(
    office,
    PEOPLE.map((person) => ({ ...person, rating: 1500 })),
  );
  for (let day = 1; day <= 14; day++) {
    const games = [[1, 0, 1, "1-0"], ...(day === 1 || day === 14 ? [[2, 0, 2, "1-0"]] : [])];
    const event = eventOf(`Evening ${day}`, `2025-06-${String(2 * day).padStart(2, "0")}`, PEOPLE.slice(0, 3), games);
    await report(office, [event], { distinct: true });
  }
  await api.publishLists(office, OFFICER, { through: isoDay("2025-07-01") });
  return { office, get: site.visitor().get };
}

it("pages a long history, each list with its events", async () => {
  const { get } = await fortnight();
  const evenings = async (page) => (await get(`/players/2?page=${page}`)).texts("#history small a");
  expect(await evenings(1)).toEqual(Array.from({ length: 12 }, (_, at) => `Evening ${14 - at}`));
  expect(await evenings(2)).toEqual(["Evening 2", "Evening 1"]);
});

it("draws a level stretch from its two ends", async () => {
  const { office } = await fortnight();
  const history = await api.getHistory(office, "3", undefined);
  const { line } = await api.getStory(office, "3", await api.getPool(office), {}, api.EVERYTHING);
  expect(line).toMatchObject([0, 12, 13].map((at) => ({ list: history[at].list, rating: history[at].rating })));
});

it("finds a member by an id that was merged away", async () => {
  const { office, get } = await fortnight();
  await api.mergeMembers(office, { ...OFFICER, why: "the same" }, "3", "4");
  await api.reviseLists(office, { ...OFFICER, why: "the same" });
  expect((await get("/list?q=4")).text("main")).toContain("Cleo Carr");
});
