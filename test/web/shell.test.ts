import { Hono } from "hono";
import { describe, expect, it, onTestFinished } from "vitest";
import { isoDay } from "../../src/chess/index.js";
import { editMember, publishLists } from "../../src/office/index.js";
import { allow, listRoutes } from "../../src/web/guard.js";
import { clientAddress } from "../../src/web/security.js";
import { hasPostgres, newPostgresDatabase } from "../support/postgres.js";
import { openSite } from "../support/web.js";
import { OFFICER, smallOffice } from "./federation.js";

async function ownSite(options = {}) {
  const site = await openSite(options);
  onTestFinished(() => site.close());
  return site;
}

describe("the shell", () => {
  it("guards every route, and notices one that is not", async () => {
    expect(listRoutes((await ownSite()).app).filter(({ audience }) => audience === null)).toEqual([]);
    const answer = (c) => c.text("");
    const app = new Hono().get("/a", allow("club"), answer).post("/a", answer, allow("club"));
    expect(listRoutes(app).map(({ audience }) => audience)).toEqual([["club"], null]);
  });

  it("serves an office that is still empty", async () => {
    const { get } = (await ownSite()).visitor();
    for (const path of ["/", "/list", "/events", "/clubs", "/calculator", "/rules", "/healthz"])
      expect((await get(path)).status, path).toBe(200);
  });

  it("sends a strict policy with error pages too, and lets assets be kept", async () => {
    const { get } = (await ownSite()).visitor();
    const missing = await get("/nothing");
    expect([missing.status, missing.text("h1")]).toEqual([404, "Not found"]);
    expect(missing.headers.get("content-security-policy")).toMatch(/^default-src 'none'(?!.*unsafe)/);
    const style = await get(missing.all("link[rel=stylesheet]")[0].getAttribute("href"));
    expect(style.headers.get("cache-control")).toBe("public, max-age=31536000, immutable");
    expect(style.body).not.toMatch(
      /(margin|padding|border)-(left|right)|(align|float): (left|right)|^\s*(left|right):/m,
    );
  });

  it("takes the language from the address, then the cookie, then the browser", async () => {
    const { get } = (await ownSite()).visitor();
    const language = async (...request) => /<html lang="(\w+)" dir="(\w+)"/.exec((await get(...request)).body).slice(1);
    expect(await language("/", { "accept-language": "de, it;q=0.5, pl-PL;q=0.8" })).toEqual(["pl", "ltr"]);
    expect(await language("/?lang=xx")).toEqual(["en", "ltr"]);
    expect(await language("/?lang=he")).toEqual(["he", "rtl"]);
    expect(await language("/", { "accept-language": "it" })).toEqual(["he", "rtl"]);
  });

  it("refuses a stranger's large body", async () => {
    const answer = await (await ownSite()).visitor().post("/sign-in", { name: "x".repeat(70_000) });
    expect([answer.status, answer.text()]).toEqual([413, expect.stringContaining("64 kB")]);
  });

  it("tells the log of a fault, and the visitor only that there was one", async () => {
    const site = await ownSite();
    site.office.state = () => Promise.reject(new Error("at /private/path"));
    for (const path of ["/healthz", "/list", "/api/v1/list"]) {
      const { status, body } = await site.visitor().get(path);
      expect([status, body.includes("private/path")]).toEqual([500, false]);
    }
    expect(site.faults.splice(0)).toHaveLength(3);
  });

  it("on loopback, answers only to its own names and its public one", async () => {
    const { get } = (await ownSite({ loopbackOnly: true, publicUrl: new URL("https://ratings.example") })).visitor();
    expect((await get("http://other.example/")).status).toBe(421);
    expect((await get("http://ratings.example/")).status).toBe(200);
    const { headers } = await get("http://127.0.0.1/?lang=el");
    expect(headers.get("strict-transport-security")).toContain("max-age");
    expect(headers.get("set-cookie")).toContain("Secure");
  });

  it("believes only the proxy's own entry in X-Forwarded-For, and only when told to", () => {
    const c = {
      req: { header: () => "claimed, 192.0.2.7" },
      env: { incoming: { socket: { remoteAddress: "127.0.0.1" } } },
    };
    expect([clientAddress(c, {}), clientAddress(c, { trustProxy: true })]).toEqual(["127.0.0.1", "192.0.2.7"]);
  });
});

describe.each(["SQLite", ...(hasPostgres ? ["PostgreSQL"] : [])])("two servers on one %s database", (kind) => {
  it("see each other's writes at once", async () => {
    const postgres = kind === "SQLite" ? null : await newPostgresDatabase();
    if (postgres) onTestFinished(postgres.drop);
    const first = await ownSite({ db: postgres?.url });
    const { get } = (await ownSite({ db: first.db })).visitor();
    expect((await get("/list")).rows()).toEqual([]);
    await smallOffice(first.office);
    expect((await get("/players/2")).text(".official")).toContain("1823");
    expect((await get("/list/download.csv")).body).toContain("Müller");
    await editMember(first.office, OFFICER, "2", { name: "Keller, Anna" });
    await publishLists(first.office, OFFICER, { through: isoDay("2026-01-01"), anyway: true });
    // A stranger is shown the list as it was while a change is being loaded.
    await expect.poll(async () => (await get("/list?q=keller")).rows()[0]?.[4], { timeout: 20_000 }).toBe("1812");
    expect((await get("/list/download.csv?on=2025-07-01")).body).not.toContain("Müller");
  });
});
