import { describe, expect, it, onTestFinished } from "vitest";
import { formatDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { fileOf, openBusySite, openStaffedSite, PASSWORD, reportCsv, signedIn } from "./staff.js";

async function open(opening) {
  const site = await opening;
  onTestFinished(() => site.close());
  return site;
}

const UPLOAD = "/desk/reports/upload";
const GAME = [["1", "3", "1-0"]];
const keptFields = (page) =>
  Object.fromEntries(
    page.all('[name^="kept-"]').map((input) => [input.getAttribute("name"), input.getAttribute("value")]),
  );

describe("an arbiter", () => {
  it("sees the checks first, and sends the file without choosing it again", async () => {
    const site = await open(openStaffedSite());
    const arbiter = await site.as("arbiter");
    const text = reportCsv("Summer Open", "2025-07-06", [...GAME, ["Elena Marsh", "Ingrid Vasquez", "0-1"]]);
    const version = await site.office.version();
    const checked = await arbiter.send(UPLOAD, { file: fileOf(text), intent: "check" });
    for (const finding of [
      "It goes on the list of 1 Jan 2026",
      "not in the register: Ingrid Vasquez",
      "who 1 player is: Elena Marsh",
    ])
      expect(checked.text()).toContain(finding);
    expect(await site.office.version()).toBe(version);

    const report = await arbiter.submit(UPLOAD, { ...keptFields(checked), intent: "send" });
    expect(report.texts(".facts .badge")).toEqual(["held"]);
    for (const page of [checked, report]) expect(page.text()).not.toMatch(/1961|1992/);
    expect(Buffer.from((await api.getUpload(site.office, 1)).bytes).toString()).toBe(text);
  });

  it("is told each error's line, and keeps the file and all that was typed", async () => {
    const arbiter = await (await open(openStaffedSite())).as("arbiter");
    const file = fileOf(reportCsv("Summer Open", "2025-07-06", [...GAME, ["2", "4", "3-0"]]));
    const refused = await arbiter.send(UPLOAD, { file, city: "Harbour", intent: "send" });
    expect([refused.status, refused.text(".problems small")]).toEqual([422, "report.csvline 3"]);
    expect(refused.all('[name="city"]')[0].getAttribute("value")).toBe("Harbour");
    expect(keptFields(refused)["kept-name"]).toBe("report.csv");
  });

  it("is told that an event won't count, and can give what the file lacks", async () => {
    const arbiter = await (await open(openStaffedSite())).as("arbiter");
    const file = fileOf("white,black,result,round\n1,3,1-0,1\n");
    const undated = await arbiter.send(UPLOAD, { file });
    expect(undated.text(".problems")).toMatch(/fill in the first day/);
    const blitz = await arbiter.send(UPLOAD, { file, start: "2025-07-06", time_control: "3+2" });
    expect(blitz.text()).toContain("it will not count");
    expect((await arbiter.send(UPLOAD, { file, time_control: "soon" })).text(".problems")).toContain("Time control");
  });

  it("is told whose games won't count on today's ratings, and nothing is stored", async () => {
    const site = await open(openStaffedSite({ rules: "fide" }));
    const arbiter = await site.as("arbiter");
    const version = await site.office.version();
    const check = (games) => arbiter.send(UPLOAD, { file: fileOf(reportCsv("Summer Open", "2025-07-06", games)) });
    const unrated = await check([...GAME, ["2", "8", "1-0"]]);
    expect(unrated.texts(".notice.warn li")).toEqual([
      "For Boris Belk: the opponent has no rating (article 8.3.1).",
      expect.stringContaining("Okoro, Felix: an unrated"),
    ]);
    expect((await check(GAME)).text()).not.toContain("will not count");
    expect(await site.office.version()).toBe(version);
  });

  it("types results in, and finds a fault by the form's own line", async () => {
    const site = await open(openStaffedSite());
    const arbiter = await site.as("arbiter");
    const line = (row, white, black, result) => ({
      [`white-${row}`]: white,
      [`black-${row}`]: black,
      [`result-${row}`]: result,
    });
    const event = {
      event: "Club Night",
      start: "2025-07-08",
      end: "2025-07-08",
      time_control: "90+30",
      intent: "send",
    };
    const games = { ...line(1, "Alma Arden", "2", "+/-"), ...line(2, "", "", ""), ...line(3, "3", "4", "1/2-1/2") };
    const refused = await arbiter.send("/desk/reports/typed", { ...event, ...games, "black-3": "3" });
    expect(refused.text(".problems small")).toBe("line 3");
    const longer = await arbiter.send("/desk/reports/typed", { ...games, intent: "more" });
    expect(longer.all(".game")).toHaveLength(9);
    await arbiter.submit("/desk/reports/typed", { ...event, ...games });
    const { state, details, games: stored } = await api.getEvent(site.office, 1);
    expect([state, details.name, stored.map(({ result }) => result).sort()]).toEqual([
      "accepted",
      "Club Night",
      ["+/-", "1/2-1/2"],
    ]);
  });

  it("can only claim a date, and can't use an officer's options", async () => {
    const site = await open(openStaffedSite());
    const file = fileOf(reportCsv("May Open", "2025-05-04", [["1", "Ingrid Vasquez", "1-0"]]));
    const fields = { file, reported: "2025-05-05", history: "yes", strangers: "members", intent: "send" };
    await (await site.as("arbiter")).submit(UPLOAD, fields);
    const reported = async () => formatDay((await api.getEvent(site.office, 1)).details.reported);
    expect((await api.getReportFile(site.office, 1)).open.map(({ kind }) => kind)).toEqual(["reported", "entrant"]);
    expect(await reported()).toBe("2025-07-10");
    await (await site.as("officer")).submit("/desk/reports/1/settle", {
      version: "1",
      "point-reported": "confirm",
      "is-1": "guest",
      reported: "2025-07-10",
    });
    expect(await reported()).toBe("2025-05-05");
  });

  it("follows their own reports only, even after sending a copy of another's", async () => {
    const site = await open(openBusySite());
    await api.createAccount(site.office, { name: "host" }, { name: "second", role: "arbiter", password: PASSWORD });
    const second = await signedIn(site, "second");
    const file = fileOf((await api.getUpload(site.office, 1)).bytes);
    const listing = await second.submit(UPLOAD, { file, intent: "send" });
    expect([listing.text('[role="status"]'), listing.rows()]).toEqual([expect.stringContaining("already"), []]);
    expect((await second.get("/desk/reports/1")).status).toBe(404);
    const own = await (await site.as("arbiter")).get("/desk/reports");
    expect(own.rows().map(([event]) => event)).toEqual(["Harbour Weekend", "Spring Open"]);
  });

  it("can't have a small event rated twice by correcting most of it", async () => {
    const site = await open(openStaffedSite());
    const arbiter = await site.as("arbiter");
    const send = (game) =>
      arbiter.send(UPLOAD, { file: fileOf(reportCsv("Match", "2025-07-06", [game])), intent: "send" });
    await send(["1", "3", "1-0"]);
    await send(["1", "3", "0-1"]);
    expect((await arbiter.get("/desk/reports/2")).text()).toContain("It may be a correction");
    expect((await api.listReports(site.office)).reports.map(({ state }) => state)).toEqual(["accepted", "held"]);
  });

  it("is limited in size and in rate", async () => {
    const arbiter = await (await open(openStaffedSite())).as("arbiter");
    const ofSize = (megabytes) => ({ file: fileOf(new Uint8Array(megabytes * 2 ** 20)) });
    expect((await arbiter.send(UPLOAD, ofSize(11))).text(".problems")).toContain("10 MB");
    expect((await arbiter.send(UPLOAD, ofSize(17))).status).toBe(413);
    const csrf = await arbiter.token();
    const statuses = [];
    for (let count = 0; count <= 60; count++)
      statuses.push((await arbiter.post(UPLOAD, { csrf, file: fileOf("?") })).status);
    expect(statuses).toEqual([...Array(60).fill(422), 429]);
  });
});

describe("POST /api/v1/reports", () => {
  it("takes a report with a token, until that is revoked", async () => {
    const site = await open(openStaffedSite());
    const arbiter = await site.as("arbiter");
    const token = (await arbiter.send("/account", { intent: "token", label: "Laptop" })).text(".secret");
    expect((await arbiter.get("/account")).body).not.toContain(token);
    const file = fileOf(reportCsv("Summer Open", "2025-07-06", GAME));
    const post = (query, fields) =>
      site.visitor().post(`/api/v1/reports${query}`, fields, { authorization: `Bearer ${token}` });

    const checked = await post("?check=true", { file });
    expect([checked.status, checked.json().reports[0].id]).toEqual([200, null]);
    const sent = await post("", { file, type: "1" });
    const lists = [{ pool: "gr-eso", list: "2026-01-01", excluded: null }];
    expect([sent.status, sent.json().reports]).toEqual([
      201,
      [
        {
          id: 1,
          event: "Summer Open",
          state: "held",
          copy: false,
          event_id: 1,
          is: "event",
          added: 0,
          differences: [],
          lists,
          uncounted: [],
          open: [{ kind: "type", entrant: null }],
        },
      ],
    ]);
    expect((await arbiter.get("/desk/reports")).rows()).toHaveLength(1);
    const refused = await post("", { file: fileOf(reportCsv("Bad", "2025-07-06", [["1", "1", "1-0"]])) });
    expect([refused.status, refused.json().problems[0]]).toMatchObject([422, { file: "report.csv", line: 2 }]);
    expect((await post("", { city: "Harbour" })).status).toBe(400);

    expect((await (await site.as("officer")).send("/account", { intent: "revoke", token: "1" })).status).toBe(422);
    await arbiter.submit("/account", { intent: "revoke", token: "1" });
    expect((await post("", { file })).status).toBe(401);
  });

  it("is in the API's description", async () => {
    const { paths, components } = (await (await open(openStaffedSite())).visitor().get("/api/v1/openapi.json")).json();
    expect(paths["/reports"].post.security).toEqual([{ token: [] }]);
    expect(components.securitySchemes.token.scheme).toBe("bearer");
  });
});

describe("a club", () => {
  const APPEAL = { claim: "A win is missing.", evidence: "The scoresheet.", sure: "yes" };

  it("appeals for its own players only, as of today and in its own name", async () => {
    const site = await open(openBusySite());
    const club = await site.as("club");
    const form = await club.get("/desk/appeals/file");
    expect(form.text('[name="player"]')).not.toContain("Cleo");
    expect((await club.send("/desk/appeals/file", { ...APPEAL, player: "3", club: "Knights" })).text()).toContain(
      "only for members of Rooks",
    );
    await club.submit("/desk/appeals/file", { ...APPEAL, player: "2", "filed-by": "someone else" });
    expect(await api.getAppeal(site.office, 2)).toMatchObject({ club: "Rooks", filedBy: "club", state: "open" });
    site.today = "2025-09-01";
    const later = await site.as("club");
    expect((await later.send("/desk/appeals/file", { ...APPEAL, player: "2", filed: "2025-07-11" })).text()).toContain(
      "The last day for appeals",
    );
    expect(
      (await later.send("/desk/appeals/1", { intent: "decide", outcome: "upheld", why: "Ours", sure: "yes" })).status,
    ).toBe(403);
  });

  it("sees nothing of another's", async () => {
    const site = await open(openBusySite());
    await api.createAccount(
      site.office,
      { name: "host" },
      { name: "knights", role: "club", club: "Knights", password: PASSWORD },
    );
    const knights = await signedIn(site, "knights");
    for (const path of ["/desk/appeals", "/desk/requests"]) expect((await knights.get(path)).rows()).toEqual([]);
    for (const id of [1, 99]) {
      expect((await knights.get(`/desk/appeals/${id}`)).status).toBe(404);
      expect((await knights.send(`/desk/appeals/${id}`, { intent: "escalate" })).status).toBe(404);
    }
    expect((await knights.send("/desk/requests/file", { player: "2", report: "3" })).text()).toContain(
      "only for members of Knights",
    );
  });

  it("takes an appeal to the next instance, where there is one", async () => {
    const site = await open(openStaffedSite({ rules: "pl-kszgk", today: "2026-01-10" }));
    await site.publish("2026-01-01");
    const club = await site.as("club");
    await club.submit("/desk/appeals/file", { ...APPEAL, player: "1" });
    await (await site.as("officer")).submit("/desk/appeals/1", {
      intent: "decide",
      outcome: "rejected",
      why: "No proof",
      sure: "yes",
    });
    const appeal = await club.submit("/desk/appeals/1", { intent: "escalate", why: "Here it is" });
    expect(appeal.texts(".badge")).toEqual(["open", "rejected", "taken further"]);
  });

  it("has an event abroad counted once an officer grants it", async () => {
    const site = await open(openStaffedSite());
    const [club, officer] = [await site.as("club"), await site.as("officer")];
    const file = fileOf(reportCsv("Alpine Cup", "2025-07-03", [["2", "3", "1-0"]]));
    expect((await club.send("/desk/requests/file", { player: "1", file })).text()).toContain("not among the players");
    expect((await api.listReports(site.office)).total).toBe(0);
    await club.submit("/desk/requests/file", { player: "2", file });
    expect((await club.send("/desk/requests/file", { player: "2", report: "1" })).text()).toContain(
      "already a request",
    );
    expect((await officer.send("/desk/requests/1", { answer: "declined" })).status).toBe(422);
    await officer.submit("/desk/requests/1", { answer: "declined", why: "Too late" });
    await club.submit("/desk/requests/file", { player: "2", report: "1" });
    const games = async () => (await api.previewRating(site.office, "2")).row.games;
    expect(await games()).toBe(0);
    await officer.submit("/desk/requests/2", { answer: "granted" });
    expect(await games()).toBe(1);
    expect((await club.get("/desk/requests")).rows().map((row) => row.at(-1))).toEqual(["granted", "declinedToo late"]);
  });
});
