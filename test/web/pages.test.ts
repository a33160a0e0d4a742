import readWorkbook from "read-excel-file/node";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { isoDay } from "../../src/chess/index.js";
import { anonymiseMember, createPool, mergeMembers, publishLists } from "../../src/office/index.js";
import { folderWith, ratebook } from "../support/cli.js";
import { openSite } from "../support/web.js";
import { eventOf, MARKUP, OFFICER, register, report, smallOffice } from "./federation.js";

const [GEORGE, ANNA, DAVID, LUCJA] = ["Παπαδόπουλος, Γιώργος", "Müller, Anna", "כהן, דוד", "Nowak, Łucja"];

const site = await openSite();
const { get } = site.visitor();
const names = async (query) => (await get(`/list?${query}`)).texts("td.main > a");

beforeAll(async () => {
  await smallOffice(site.office);
});
afterAll(() => site.close());

async function ownSite(options = {}) {
  const own = await openSite(options);
  onTestFinished(() => own.close());
  return { ...own, get: own.visitor().get };
}

describe("the list", () => {
  it("shows the latest edition with its deadline, and the rulebook's own column and mark", async () => {
    const page = await get("/list");
    expect(page.text("h1")).toBe("List of 1 Jul 2025");
    expect(page.texts(".facts dd")).toEqual(["2", "10 Jul 2025", "10 Aug 2025"]);
    expect(page.texts("thead th").at(-1)).toBe("K");
    // Anna beat a player 205 points above her, at K = 30: 30 × (1 − 0.24).
    expect(page.rows().map(([rank, , , id, ...figures]) => [rank, id, ...figures])).toEqual([
      ["1", "1", "1990", "−15", "1", "20"],
      ["2", "2", "1823", "+23", "1", "20"],
      ["3", "3", "1793", "", "", "30"],
      ["4", "4", "1500", "", "", "30"],
      ["5", "6", "1200", "", "", "40"],
      ["", "a/b?5", "ΧΒ", "", "2", ""],
    ]);
  });

  it.each([
    ["papadopoulos", GEORGE],
    ["ΠΑΠΑΔΟΠΟΥΛΟΣ", GEORGE],
    ["anna mueller", ANNA],
    ["cohen", DAVID],
    ["lucja", LUCJA],
    ["3", DAVID],
  ])("finds %s", async (q, name) => {
    expect((await names(new URLSearchParams({ q })))[0]).toBe(name);
  });

  it.each([
    ["club=haifa", [DAVID, "=SUM(A1)"]],
    ["sex=f&club=&age=", [ANNA, LUCJA]],
    ["age=u14", [ANNA]],
    ["age=u10", []],
    ["age=50%2B", [DAVID]],
    ["status=unrated", [LUCJA]],
    ["order=gain", [ANNA]],
    ["order=loss", [GEORGE]],
    ["q=anna&sex=m", []],
  ])("filters by %s", async (query, expected) => {
    expect(await names(query)).toEqual(expected);
  });

  it("keeps past lists and editions, and says what changed and why", async () => {
    expect((await get("/list?on=2025-02-14")).text("h1")).toBe("List of 1 Jan 2025");
    const first = await get("/list?edition=1");
    expect(first.text(".notice")).toContain("replaced by edition 2");
    expect(first.rows()[0][4]).toBe("2010");
    const changes = await get("/list/changes");
    expect(changes.text(".notice")).toContain(`The report of Spring ${MARKUP} was corrected.`);
    expect(changes.rows()[0]).toEqual([`${ANNA}their games changed in Spring ${MARKUP}`, "1793", "1823", "+30"]);
    expect((await get("/list/history")).rows().map((row) => row[1])).toEqual(["2", "1", "1"]);
  });

  it("downloads what is selected, with formulas kept as text", async () => {
    const csv = await get("/list/download.csv?club=Haifa");
    expect(csv.headers.get("content-disposition")).toContain("Standard-2025-07-01-2.csv");
    expect(csv.body.split("\n")).toEqual([
      "\uFEFFid,name,rating,previous,change,games,status,category,k,rank,club,sex,age_group,federation,fide_id,title",
      `3,"${DAVID}",1793,1793,0,0,active,,30,3,Haifa,m,65+,,,`,
      "6,'=SUM(A1),1200,1200,0,0,active,,40,5,Haifa,m,,,,",
      "",
    ]);
    const [{ data }] = await readWorkbook((await get("/list/download.xlsx?edition=1")).bytes);
    expect(data[1].slice(0, 3)).toEqual(["1", GEORGE, 2010]);
  });

  it("links to a bundle that verifies", async () => {
    const [link] = (await get("/list")).all('a[href*="bundle"]');
    const path = folderWith({ "bundle.json": (await get(link.getAttribute("href"))).bytes });
    expect(await ratebook("verify", path("bundle.json"))).toMatchObject({ code: 0 });
  });

  it("pages a long list, and shares a rank among equals", async () => {
    const { office, get } = await ownSite();
    await createPool(office, OFFICER, { rules: "fide", opening: isoDay("2025-06-01") });
    await register(
      office,
      Array.from({ length: 60 }, (_, at) => ({ id: `${at}`, name: `N ${at}`, rating: 2000 - (at >> 2) })),
    );
    expect((await get("/list?q=59")).text()).toMatch(/from which the ratings here start.*N 59/);
    await publishLists(office, OFFICER, { through: isoDay("2025-07-01") });
    const next = (await get("/list")).all("a[rel=next]")[0].getAttribute("href");
    expect((await get(`/list${next}`)).rows().map(([rank]) => rank)).toEqual([
      "49",
      "49",
      ...Array(4).fill("53"),
      ...Array(4).fill("57"),
    ]);
    expect((await get("/list/print")).rows()).toHaveLength(60);
  });
});

describe("a player", () => {
  it("has the official rating, and the live one apart", async () => {
    const page = await get("/players/2");
    expect(page.text(".official")).toMatch(/1823\+23.*1 Jul 2025.*No\. 2 of 5/);
    expect(page.text(".rating.live")).toMatch(/unofficial.*1812−11.*1 event/);
    expect(page.all(".chart svg")[0].getAttribute("aria-label")).toContain("from 1800 on 1 Jan 2025 to 1823");
    expect((await get("/players/2/live")).text()).toMatch(/not an official rating.*1 Jan 2026.*From 1823 to 1812/);
  });

  it("is told every step with its article, and the games that did not count", async () => {
    const page = await get("/players/2");
    expect(page.texts(".step-figures")).toEqual(["1800", "+22.81822.8", "+0.21823"]);
    expect(page.texts(".article")).toEqual(["Art. 4.3.1", "Art. 4.4", "Art. 4.3.2", "Art. 4.3.4"]);
    expect(page.text(".uncounted")).toMatch(/Nowak.*not counted.*4\.2/);
    expect((await get("/players/2?edition=1")).text("#why")).toMatch(/replaced by edition 2.*From 1800 to 1793/);
  });

  it("opens on the last list that moved them, and links to every other", async () => {
    expect((await get("/players/3")).text("#why h2")).toContain("1 Jan 2025");
    const links = (await get("/players/1")).all("#history a[aria-label]");
    const pages = await Promise.all(links.map((link) => get(link.getAttribute("href"))));
    expect(pages.map((page) => page.text(".why-summary"))).toEqual([
      "From 2005 to 1990: -15.",
      "From 2000 to 2005: +5.",
    ]);
  });

  it("is told what a first rating still needs", async () => {
    expect((await get(`/players/${encodeURIComponent("a/b?5")}`)).text("#why .notice")).toContain("3.13.1");
  });

  it("has their games, event by event", async () => {
    expect((await get("/players/1/games")).rows()).toEqual([
      ["1", ANNA, "0"],
      ["2", MARKUP, "+"],
      ["1", DAVID, "1"],
    ]);
  });

  it("is found under an id that was merged away, and is nameless once anonymised", async () => {
    const { office, get } = await ownSite();
    await smallOffice(office);
    await mergeMembers(office, { ...OFFICER, why: "the same" }, "3", "6");
    expect((await get("/players/6")).text("h1")).toBe(DAVID);
    await anonymiseMember(office, { ...OFFICER, why: "asked" }, "1");
    for (const path of ["/players/1", "/players/2", "/list", "/list?edition=1", "/events/1", "/list/changes"]) {
      const text = (await get(path)).text();
      expect(text, path).toContain("Anonymous player");
      expect(text, path).not.toContain("Γιώργος");
    }
  });
});

describe("events and clubs", () => {
  it("shows what became of every report", async () => {
    expect((await get("/events")).rows().map((row) => row.at(-1))).toEqual([
      "awaiting its list",
      "being checked",
      "withdrawn",
      "accepted",
      "accepted",
    ]);
    expect((await get("/events?state=held")).texts("td.main > a")).toEqual(["Doubtful"]);
    expect((await get("/events/4")).text(".notice")).toContain("has arrived");
    expect((await get("/events/5")).rows()).toEqual([]);
  });

  it("has a crosstable with each player's change", async () => {
    const rows = (await get("/events/2")).rows();
    expect(rows[0]).toEqual(["1", ANNA, "2", "+23", "1823", "+0.76", "21", "41"]);
    expect(rows[1]).toEqual(["2", GEORGE, "1", "−15", "1990", "−0.76", "10", "3+"]);
    expect((await get("/events/1")).rows().map((row) => row.slice(-2))).toEqual([
      ["", "1"],
      ["0", ""],
    ]);
    expect((await get("/events/3")).rows()[1].slice(1, 4)).toEqual([ANNA, "0", "1812"]);
  });

  it("lists clubs and their members", async () => {
    expect((await get(`/clubs?q=${encodeURIComponent("αθηνα")}`)).rows()).toEqual([["Αθήνα", "2", "1907"]]);
    expect((await get("/clubs/Haifa")).texts("td.main")).toEqual([DAVID, "=SUM(A1)"]);
  });
});

describe("several pools", () => {
  it("keeps a visitor in the pool that they chose, and shows its rulebook's tables", async () => {
    const { office, get } = await ownSite();
    await createPool(office, OFFICER, { rules: "club" });
    await createPool(office, OFFICER, { rules: "il-icf", name: "Youth cup", settings: { "difference-cap": "300" } });
    const people = [
      { id: "1", name: "One, A", rating: 1600 },
      { id: "2", name: "Two, B", rating: 1400 },
    ];
    await register(office, people, { pool: "Youth cup" });
    await report(office, [eventOf("Cup", "2025-05-03", people, [[1, 0, 1, "1-0"]])], { pools: ["Youth cup"] });
    await publishLists(office, OFFICER, { pool: "Youth cup", through: isoDay("2025-06-02") });
    expect((await get("/list")).text()).toContain("No list has been published yet");
    expect((await get("/list?pool=youth+cup")).all("td.main a")[0].getAttribute("href")).toBe(
      "/players/1?pool=Youth+cup",
    );
    expect((await get("/events/1")).rows(".disclosure").at(-1)).toEqual(["1", "1600", "1725"]);
    expect((await get("/rules?pool=Youth+cup")).text(".entries")).toMatch(/difference-cap300.*set by this office/);
  });
});

describe("the calculator", () => {
  it("gives what the list gave for the same game", async () => {
    const page = await get("/calculator?rating=1800&o1=2005&s1=1&o2=&s2=");
    expect(page.texts(".step-figures")).toEqual((await get("/players/2")).texts(".step-figures"));
  });

  it("marks each field that is wrong, and adds rows when asked", async () => {
    const page = await get("/calculator?rating=high&o1=1500&s2=1");
    expect(page.status).toBe(422);
    expect(page.all("[aria-invalid]").map((field) => field.getAttribute("name"))).toEqual(["rating", "s1", "o2"]);
    expect((await get("/calculator?o5=&more=yes")).all(".played input")).toHaveLength(10);
  });

  it.each(["gr-eso", "pl-kszgk", "it-lot", "il-icf", "fide", "fide-rapid", "fide-blitz", "club"])(
    "rates a rated player and a newcomer under %s, on any day of a period",
    async (rules) => {
      const own = await openSite();
      onTestFinished(() => own.close());
      await createPool(own.office, OFFICER, { rules });
      const games = Array.from({ length: 16 }, (_, at) => `1900:${at % 4 ? 1 : 0.5}`).join();
      const category = rules === "pl-kszgk" ? "&category=Ic" : "";
      for (own.today of ["2025-06-30", "2025-07-01", "2025-07-02", "2025-12-31"]) {
        const ask = async (query) =>
          (await own.visitor().get(`/api/v1/calculator?played=${games}${category}${query}`)).json();
        expect((await ask("&rating=1900")).rating).toBeGreaterThan(1950);
        expect((await ask("")).rating).toBeGreaterThan(1500);
      }
    },
  );
});
