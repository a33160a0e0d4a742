import { Hono } from "hono";
import { describe, expect, it, onTestFinished } from "vitest";
import { isoDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { keepPages } from "../../src/web/kept-pages.js";
import { openBusySite, openStaffedSite, reportCsv } from "./staff.js";

const HOST = api.atTerminal({ name: "host" });

describe("a stranger's page", () => {
  /** Each drawing has a number of its own. */
  function counting(draw = async (_c) => undefined, state = { version: 1, turn: 1 }) {
    let drawn = 0;
    const app = new Hono()
      .use(async (c, next) => {
        const site = { ...state, today: 1, words: { language: "en" }, url: new URL(c.req.url), csrf: "" };
        for (const [name, value] of Object.entries(site)) c.set(name as never, value as never);
        await next();
      }, keepPages())
      .get("*", async (c) => {
        const number = ++drawn;
        return (await draw(c)) ?? c.text(`${number}`);
      });
    return async (path = "/") => (await app.request(path)).text();
  }

  it("is drawn once for all who ask before it is ready, and for those who come later", async () => {
    const get = counting(() => new Promise((resolve) => setImmediate(resolve, undefined)));
    expect([await Promise.all([get(), get(), get("/?page=2")]), await get()]).toEqual([["1", "1", "2"], "1"]);
  });

  it.each([
    ["sets a cookie", (c) => c.header("Set-Cookie", "a=b")],
    ["must not be stored", (c) => c.header("Cache-Control", "no-store")],
    ["is from before the last change", (c) => c.set("isOutdated", true)],
    ["is a refusal", (c) => c.status(503)],
  ])("goes to nobody else if it %s", async (_, draw) => {
    const get = counting(draw);
    expect([...(await Promise.all([get(), get()])), await get()]).toEqual(["1", "2", "3"]);
  });

  it("of the list or a player outlasts a sign-in or a round's result, and no page outlasts a fact", async () => {
    const state = { version: 1, turn: 1 };
    const get = counting(undefined, state);
    const all = async () => [await get("/list"), await get("/players/7"), await get("/tournaments/1")].join();
    expect(await all()).toBe("1,2,3");
    state.turn++;
    expect(await all()).toBe("1,2,4");
    state.version++;
    expect(await all()).toBe("5,6,7");
  });

  it("makes way for others, and is not kept if it is very large", async () => {
    const get = counting(async (c) => c.text(`${Math.random()}`.padEnd(Number(c.req.query("size")) * 2 ** 20)));
    const numberOf = async (path) => (await get(path)).slice(0, 20);
    const [first, large] = [await numberOf("/?size=3"), await numberOf("/?size=5")];
    expect(await numberOf("/?size=3")).toBe(first);
    expect(await numberOf("/?size=5")).not.toBe(large);
    for (const other of "abcdef") await get(`/${other}?size=3`);
    expect(await numberOf("/?size=3")).not.toBe(first);
  });
});

describe("on the site", () => {
  async function busySite() {
    const site = await openBusySite();
    onTestFinished(site.close);
    return site;
  }

  it("a page follows a fact, a tournament's step, the day and the language at once", async () => {
    const site = await busySite();
    const { get } = site.visitor();
    const format = { system: "swiss", rounds: 1 } as const;
    await api.announceTournament(site.office, HOST, { name: "Evening", start: isoDay(site.today), format });
    const before = [await get("/list"), await get("/tournaments/1/players")];
    await api.runTournament(site.office, HOST, 1, { do: "enter", member: "3" });
    expect([before[1].text(), (await get("/tournaments/1/players")).text()]).toEqual([
      expect.not.stringContaining("Cleo"),
      expect.stringContaining("Cleo"),
    ]);
    await api.editMember(site.office, HOST, "3", { name: "Cleo Raven" });
    expect((await get("/list")).text()).toContain("Cleo Raven");
    expect((await get("/list", { "accept-language": "el" })).all('html[lang="el"]')).toHaveLength(1);
    const young = (await get("/api/v1/players/7")).body;
    site.today = "2055-01-01";
    expect([young, (await get("/api/v1/players/7")).body].map((body) => body.includes("50+"))).toEqual([false, true]);
  });

  it("nobody is given another's page or cookie", async () => {
    const site = await busySite();
    const officer = await site.as("officer");
    for (const path of ["/list", "/list"]) {
      expect((await officer.get(path)).all(".desk-menu")).toHaveLength(1);
      expect((await site.visitor().get(path)).all(".desk-menu")).toHaveLength(0);
    }
    const cookiesOf = async (path) => (await site.visitor().get(path)).headers.getSetCookie();
    expect(await cookiesOf("/sign-in")).not.toEqual(await cookiesOf("/sign-in"));
    await cookiesOf("/list?lang=el");
    expect(await cookiesOf("/list?lang=el")).toEqual([expect.stringContaining("lang=el")]);
    expect((await site.visitor().get("/list", { "accept-language": "el" })).headers.getSetCookie()).toEqual([]);
  });

  it("a browser that has the page is told so, until the page changes", async () => {
    const site = await busySite();
    const { get } = site.visitor();
    const { headers } = await get("/list");
    const again = () => get("/list", { "if-none-match": `W/${headers.get("etag")}` });
    await site.as("officer");
    const same = await again();
    expect([same.status, same.body, same.headers.get("cache-control")]).toEqual([304, "", "private, no-cache"]);
    await api.editMember(site.office, HOST, "3", { name: "Cleo Raven" });
    expect((await again()).text()).toContain("Cleo Raven");
  });
});

it("shows nobody an event as unpublished because a request began just before its list came out", async () => {
  const site = await openStaffedSite();
  onTestFinished(() => site.close());
  await site.addReport(reportCsv("Spring Open", "2025-05-04", [["1", "2", "1-0"]]));
  const [before] = await api.listPools(site.office);
  await site.publish();
  await api.getProfile(site.office, "1", before);
  const { events } = await api.getProfile(site.office, "2", (await api.listPools(site.office))[0]);
  expect(events.map(({ standing }) => standing)).toEqual(["published"]);
});
