import { writeFileSync } from "node:fs";
import { describe, expect, it, onTestFinished } from "vitest";
import { formatDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { folderWith } from "../support/cli.js";
import { formOn } from "../support/forms.js";
import { openSite } from "../support/web.js";
import { csv, fileOf, openBusySite, openStaffedSite, PAGES, reportCsv, signedIn } from "./staff.js";

async function open(opening, role = "officer") {
  const site = await opening;
  onTestFinished(() => site.close());
  return { site, office: site.office, user: await site.as(role) };
}

/** What a browser would send for the page's main form, left as it is. */
function valuesOf(page) {
  const inputs = page.all('main form[method="post"] input[name]:not([type="file"])');
  const sent = inputs.filter(
    (input) => !/radio|checkbox/.test(input.getAttribute("type")) || input.hasAttribute("checked"),
  );
  const chosen = (select) => select.querySelector("[selected]") ?? select.querySelector("option");
  return Object.fromEntries([
    ...sent.map((input) => [input.getAttribute("name"), input.getAttribute("value") ?? ""]),
    ...page.all("main select").map((select) => [select.getAttribute("name"), chosen(select).getAttribute("value")]),
    ...page.all("main textarea").map((area) => [area.getAttribute("name"), area.textContent]),
  ]);
}

const fill = async (user, path, changes) => user.submit(path, { ...valuesOf(await user.get(path)), ...changes });

/** Past the page that shows the changes. */
async function importing(user, typed) {
  const { action, fields } = formOn(await user.send("/desk/register/import", typed), '[name="effect"]');
  return user.post(action, fields);
}

describe("reports", () => {
  it("are settled in steps, with ranked candidates of whom none is chosen beforehand", async () => {
    const { office, user } = await open(openBusySite());
    const path = "/desk/reports/2/settle";
    expect((await user.get(path)).text()).toMatch(/Member 5.*born in 1992.*Member 6.*born in 1961/);
    const outdated = { ...valuesOf(await user.get(path)), "is-0": "id:5" };
    await fill(user, path, {});
    expect((await user.send(path, outdated)).text(".problems")).toContain("has changed since you opened it");
    expect((await api.getReportFile(office, 2)).open).toHaveLength(4);
    await fill(user, path, { "is-0": "id:6", "point-reported": "confirm", "point-witness": "reject" });
    const report = await fill(user, path, { "is-2": "new", "who-2": "90" });
    expect(report.text('[role="status"]')).toContain("accepted");
    const { entrants, details } = await api.getEvent(office, 2);
    expect(entrants.map(({ member }) => member.id)).toEqual(["6", "3", "90", "2"]);
    expect([formatDay(details.reported), details.witness, details.city]).toEqual(["2025-07-07", null, "Harbour"]);

    await fill(user, path, { "who-0": "5", city: "", why: "The younger one" });
    const corrected = await api.getEvent(office, 2);
    expect([corrected.entrants[0].member.id, corrected.details.city]).toEqual(["5", null]);
  });

  it("take an arbiter's corrected copy in the original's place", async () => {
    const { site, office, user } = await open(openBusySite());
    const games = [
      ["1", "3", "1-0"],
      ["2", "4", "1/2-1/2"],
      ["1", "4", "0-1"],
    ];
    const { id } = await site.addReport(reportCsv("Spring Open", "2025-05-04", games), site.accounts.arbiter);
    await fill(user, `/desk/reports/${id}/settle`, { "duplicate-1": "replace" });
    expect((await api.getEvent(office, 1)).games[0].result).toBe("1-0");
  });

  it("are replaced and withdrawn with a reason, and every version is served only as an attachment", async () => {
    const { office, user } = await open(openBusySite());
    const text = reportCsv("<script>alert(1)</script>", "2025-05-04", [["1", "3", "1-0"]]);
    const file = fileOf(text, 'Ανοιχτό "x".html');
    const problemsOf = async (typed) =>
      (await user.send("/desk/reports/1/replace", { file, ...typed })).text(".problems");
    expect(await problemsOf({ intent: "send" })).toContain("Say why");
    expect(await problemsOf({ intent: "send", why: "Corrected" })).toContain("seems to be of another event");
    await user.submit("/desk/reports/1/replace", { file, intent: "send", why: "Corrected", anyway: "yes" });
    const { headers, body } = await user.get("/desk/reports/1/file");
    expect([body, headers.get("content-type")]).toEqual([text, "application/octet-stream"]);
    expect(headers.get("content-disposition")).toMatch(/^attachment; filename="[\w.]+"; filename\*=UTF-8''%CE%91\S+$/);
    expect((await user.get("/desk/reports/1/file?version=1")).body).toContain("Spring Open");
    expect((await user.get("/desk/reports/1/file?version=9")).status).toBe(404);
    expect((await user.get("/desk/reports/1/trf")).body).toMatch(/^001 .*Alma Arden/m);
    await user.submit("/desk/reports/1/withdraw", { why: "Never played" });
    expect((await api.getEvent(office, 1)).state).toBe("withdrawn");
  });

  it("bring their duties to the desk until those are met", async () => {
    const { site, user } = await open(openStaffedSite({ rules: "il-icf" }));
    await importing(user, {
      file: fileOf("id,fide_rating\n1,2100\n2,2000\n3,2200\n4,1900\n"),
      dating: "correction",
    });
    await site.addReport(
      reportCsv("Summer Open", "2025-07-06", [
        ["1", "3", "1-0"],
        ["2", "4", "0-1"],
      ]),
      site.accounts.arbiter,
    );
    const codes = (await user.get("/desk")).all('[name="code"]').map((button) => button.getAttribute("value"));
    expect(codes.length).toBeGreaterThan(0);
    for (const code of codes) await user.submit("/desk/reports/1/duties", { code });
    const report = await user.get("/desk/reports/1");
    expect(report.texts(".tasks .badge")).toEqual(codes.map(() => "met"));
    expect((await user.get("/desk")).text()).toContain("Nothing is waiting");
    const table = await user.get(report.all('[href*="/table"]')[0].getAttribute("href"));
    expect(table.bytes.subarray(0, 2).toString()).toBe("PK");
  });
});

describe("the register", () => {
  it("takes a new member, and changes only what was edited", async () => {
    const { office, user } = await open(openBusySite());
    const fields = {
      name: "=Gus Lind",
      born: "2010-03-04",
      sex: "m",
      aliases: "Gustav Lind; G. Lind",
      rating: "1200",
      note: "Junior\nsquad",
    };
    expect((await user.send("/desk/register/add", { ...fields, born: "soon" })).status).toBe(422);
    await fill(user, "/desk/register/add", fields);
    const added = await api.getMemberFile(office, "9");
    expect(added).toMatchObject({
      name: "=Gus Lind",
      born: "2010-03-04",
      aliases: ["Gustav Lind", "G. Lind"],
      member: true,
    });
    expect((await fill(user, "/desk/members/9/edit", {})).text('[role="status"]')).toBe("Nothing was changed.");
    await fill(user, "/desk/members/9/edit", { club: "Rooks", aliases: "" });
    expect(await api.getMemberFile(office, "9")).toEqual({
      ...added,
      clubs: expect.any(Array),
      club: "Rooks",
      aliases: [],
    });
    expect((await user.get("/desk/register/download")).body).toContain("9,'=Gus Lind");
  });

  it("lets a change reach a published list only as a correction", async () => {
    const { office, user } = await open(openBusySite());
    const refused = await user.send("/desk/members/1/edit", { rating: "1600" });
    expect(refused.text(".problems")).toContain("mark it as a correction");
    await user.submit("/desk/members/1/edit", { rating: "1600", dating: "correction" });
    expect((await api.getMemberFile(office, "1")).openings["gr-eso"].rating).toBe(1600);
  });

  it("says what an import changed", async () => {
    const { user } = await open(openStaffedSite());
    const file = fileOf(
      csv("id name club", [
        ["1", "Alma Arden", "Knights"],
        ["20", "Hana Ito", "Rooks"],
      ]),
    );
    const outcome = await importing(user, { file });
    expect(outcome.text(".notice")).toContain("1 added, 1 changed");
    expect(outcome.rows()[0]).toEqual(["Alma Arden", "Club", "Rooks", "Knights"]);
  });

  it("refreshes FIDE ratings from FIDE's list", async () => {
    const { office, user } = await open(openStaffedSite());
    const player = "<fideid>990001</fideid><name>Corvin, Cleo</name><rating>1888</rating><birthday>1990</birthday>";
    const file = fileOf(`<playerslist><player>${player}</player></playerslist>`, "players.xml");
    await importing(user, { file, "find-ids": "yes" });
    expect(await api.getMember(office, "3")).toMatchObject({ fideId: "990001", fideRating: 1888 });
  });

  it("merges a likely duplicate, undoes that, and anonymises only when that is confirmed", async () => {
    const { office, user } = await open(openStaffedSite());
    const offer = (await user.get("/desk/register/duplicates")).all('[href*="keep=7"]')[0].getAttribute("href");
    await fill(user, offer, {});
    expect((await api.getMember(office, "8")).id).toBe("7");
    await user.submit("/desk/members/8/unmerge");
    expect((await api.getMember(office, "8")).id).toBe("8");
    expect((await user.get("/desk/register/merge?keep=7&other=Nobody")).text(".problems")).toContain("Nobody");

    expect((await user.send("/desk/members/1/anonymise", { why: "Asked" })).status).toBe(422);
    const page = await user.submit("/desk/members/1/anonymise", { why: "Asked", sure: "yes" });
    expect(page.body).not.toMatch(/Alma|1980/);
  });
});

describe("decisions and lists", () => {
  it.each(["gr-eso", "pl-kszgk", "it-lot", "il-icf", "fide", "club"])(
    "have a form for each kind of %s",
    async (rules) => {
      const { site, office, user } = await open(openStaffedSite({ rules }));
      const kinds = Object.entries(office.findRulebook(rules).decisions ?? {});
      const links = (await user.get("/desk/decisions")).all('[href*="kind="]');
      expect(links).toHaveLength(kinds.length);
      for (const [index, [, { names, value }]] of kinds.entries()) {
        const fields = Object.keys(valuesOf(await user.get(links[index].getAttribute("href"))));
        expect(["player", "report", "value"].map((field) => fields.includes(field))).toEqual([
          names !== "event",
          names !== "player-by-date",
          !!value,
        ]);
      }
      const administrator = await site.as("administrator");
      for (const path of ["/desk", "/desk/lists", "/desk/lists/preview", "/desk/lists/publish", "/desk/pools/settings"])
        expect((await administrator.get(path)).status, path).toBe(200);
    },
  );

  it("enter, import and revoke decisions", async () => {
    const { office, user } = await open(openStaffedSite());
    await fill(user, "/desk/decisions/enter?kind=points", { player: "Alma Arden", value: "10" });
    const file = fileOf("date,kind,player,value\n2025-07-10,points,1,10\n2025-07-10,points,2,5\n");
    expect((await user.send("/desk/decisions/import", { file })).text(".notice")).toBe(
      "1 added. The office had 1 already.",
    );
    await user.submit("/desk/decisions/1/revoke", { why: "By mistake" });
    expect((await api.listDecisions(office)).map(({ player, revoked }) => [player, revoked])).toEqual([
      ["1", true],
      ["2", false],
    ]);
  });

  it("publish an open period only after the officer has read why not", async () => {
    const { office, user } = await open(openStaffedSite());
    expect((await user.get("/desk/lists/publish")).all('[name="anyway"]')).toEqual([]);
    const refused = await user.send("/desk/lists/publish", { through: "2026-01-01" });
    expect([refused.status, refused.all('[name="anyway"]').length]).toEqual([422, 1]);
    expect((await user.send("/desk/lists/publish", { through: "2026-01-01", anyway: "yes" })).text("h1")).toBe(
      "2 lists are published",
    );
    expect(await api.listEditions(office)).toHaveLength(2);
  });

  it("publish just the correction that was previewed, with a public cause and a private reason", async () => {
    const { office, user } = await open(openBusySite());
    const preview = await user.get("/desk/lists/revise");
    expect(preview.rows(".card")[0].slice(1)).toEqual(["1482", "1487", "+5"]);
    await user.submit("/desk/decisions/enter?kind=points", {
      player: "2",
      value: "7",
      report: "1",
      date: "2025-07-10",
    });
    const reasons = { cause: "Fair play awards", why: "Minute 12" };
    expect((await user.send("/desk/lists/revise", { ...valuesOf(preview), ...reasons })).text(".problems")).toContain(
      "has changed since you opened it",
    );
    await fill(user, "/desk/lists/revise", reasons);
    expect((await api.getEdition(office, {})).cause).toMatchObject([{ values: { text: "Fair play awards" } }]);
    expect((await user.get("/desk/log")).rows()[0][0]).toContain("Minute 12");
  });

  it("check against an old list, and mark a preview's file as unofficial", async () => {
    const { user } = await open(openStaffedSite());
    const file = fileOf("id,rating\n1,1500\n2,1551\n3,1700\n4,1600\n5,1450\n6,1820\n7,1400\n");
    const check = await user.send("/desk/lists/check", { file });
    expect(check.rows()).toEqual([["Boris Belkthe ratings differ", "1550", "1551", "3"]]);
    expect((await user.get("/desk/lists/preview?format=csv")).headers.get("content-disposition")).toContain(
      "unofficial",
    );
  });
});

describe("an administrator", () => {
  it("adds a pool, and changes a setting from a date on", async () => {
    const { office, user } = await open(openBusySite(), "administrator");
    await fill(user, "/desk/pools/add?rules=fide-rapid", { pool: "rapid" });

    const [choice] = (await user.get("/desk/pools/settings")).all('[name="set-youth-age"] option:not([selected])');
    const change = { "set-youth-age": choice.getAttribute("value"), from: "2025-07-01" };
    expect((await user.send("/desk/pools/settings", change)).text(".problems")).toContain(
      "would reach the published list",
    );
    await fill(user, "/desk/pools/settings", { ...change, from: "2026-01-01" });
    const pools = await api.listPools(office);
    expect(pools.map(({ name, changes }) => [name, changes.map(({ settings }) => settings)])).toEqual([
      ["gr-eso", [{ "youth-age": change["set-youth-age"] }]],
      ["rapid", []],
    ]);
    const file = fileOf(reportCsv("Rapid Night", "2025-07-08", [["1", "2", "1-0"]], { time_control: "15+10" }));
    expect((await user.send("/desk/reports/upload", { file })).text(".problems")).toContain("Choose the pool");
    await user.submit("/desk/reports/upload", { file, pools: "rapid", intent: "send" });
    expect((await api.listReports(office, { pool: "rapid" })).total).toBe(1);
  });

  it("can't lock the last administrator out", async () => {
    const { user } = await open(openStaffedSite(), "administrator");
    const attempts = [
      ["/access", { intent: "disable" }],
      ["/access", { intent: "reset" }],
      ["", { name: "administrator", role: "officer" }],
    ];
    for (const [path, fields] of attempts)
      expect((await user.send(`/desk/accounts/1${path}`, fields)).text(".problems")).toContain(
        "the only administrator",
      );
  });

  it("downloads a backup that holds the accounts", async () => {
    const { user } = await open(openBusySite(), "administrator");
    const path = folderWith();
    writeFileSync(path("backup"), (await user.send("/desk/office/backup")).bytes);
    await api.restoreOffice(path("restored.db"), path("backup"), { name: "host" });
    const restored = await openSite({ db: path("restored.db") });
    onTestFinished(() => restored.close());
    expect((await (await signedIn(restored, "club")).get("/desk/appeals")).rows()).toHaveLength(1);
  });
});

it("shows text made of HTML as text on every signed-in page, and no raw code or terminal option", async () => {
  const mark = ` <i x='1'>"&`;
  const { site } = await open(openBusySite({ mark }));
  const pages = [];
  for (const [role, paths] of Object.entries(PAGES)) {
    const user = await site.as(role);
    for (const path of paths) pages.push([path, await user.get(path)]);
  }
  const user = await site.as("administrator");
  const file = fileOf(
    reportCsv(`Cup${mark}`, "2025-07-09", [[`Who${mark}`, "1", "1-0"]], { "odd<i>": "x" }),
    "<i>.csv",
  );
  for (const path of ["/desk/reports/upload", "/desk/register/import", "/desk/accounts/add", "/desk/appeals/file"])
    pages.push([
      path,
      await user.send(path, { file, name: `New${mark}`, role: "officer", claim: `</textarea>${mark}` }),
    ]);
  for (const [path, page] of pages) {
    expect([200, 422], path).toContain(page.status);
    expect(page.body, path).not.toMatch(/<i[ >]/);
    expect(page.text("header"), path).toContain(mark);
    expect(page.text(), path).not.toMatch(/\b(staff|account|state|column|browser)\.[a-z]| --[a-z]/);
  }
});
