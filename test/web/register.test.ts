import { expect, it, onTestFinished } from "vitest";
import { sourceOfBytes } from "../../src/formats/index.js";
import * as api from "../../src/office/index.js";
import { formOn, openForm } from "../support/forms.js";
import { openSite } from "../support/web.js";
import { fileOf, openStaffedSite, PASSWORD, reportCsv, signedIn } from "./staff.js";

async function open(options) {
  const site = await openStaffedSite(options);
  onTestFinished(() => site.close());
  return { site, office: site.office, user: await site.as("officer") };
}

function press(user, page, selector, typed = {}) {
  const { action, fields } = formOn(page, selector);
  return user.post(action, { ...fields, ...typed });
}

const IMPORT = '[name="effect"]';

it("shows an import first, asks about another person's row, imports once, and undoes it", async () => {
  const { office, user } = await open();
  const before = await api.listMemberFiles(office);
  const file = fileOf("id,name,club\n1,Alma Arden,Knights\n2,Fay Fink,Rooks\n20,Hana Ito,Rooks");
  const asking = await (await openForm(user, "/desk/register/import")).send({ file });
  expect([asking.text("legend"), asking.all(IMPORT)]).toEqual([expect.stringContaining("Boris Belk"), []]);
  const preview = await press(user, asking, undefined, { "row:2": "leave-out" });
  expect(preview.text(".notice")).toContain("1 to add, 1 to change");
  expect(await api.listMemberFiles(office)).toEqual(before);

  const [outcome, again] = [await press(user, preview, IMPORT), await press(user, preview, IMPORT)];
  expect(outcome.text(".notice")).toContain("1 added, 1 changed");
  expect([again.body, (await api.listImports(office)).length]).toEqual([outcome.body, 2]);
  await (await openForm(user, outcome.all('[href$="/undo"]')[0].getAttribute("href"))).send();
  expect(await api.listMemberFiles(office)).toEqual(before);
});

it("shows an import again if it would not do what was shown", async () => {
  const { office, user } = await open();
  const preview = await (await openForm(user, "/desk/register/import")).send({ file: fileOf("id,club\n1,Knights") });
  await api.editMember(office, { name: "other" }, "1", { club: "Bishops" });
  const stale = await press(user, preview, IMPORT);
  expect([stale.status, stale.rows()]).toEqual([422, [["Alma Arden", "Club", "Bishops", "Knights"]]]);
  expect((await api.getMember(office, "1")).club).toBe("Bishops");
});

it("finds a new member beside a listed one, and shows titles with names", async () => {
  const { site, office, user } = await open();
  const list =
    "<playerslist><player><fideid>990001</fideid><name>Arden, Alma</name><title></title><w_title>WIM</w_title><rating>2210</rating><birthday>1980</birthday></player></playerslist>";
  await api.importRegister(office, { name: "host" }, sourceOfBytes("players.xml", Buffer.from(list)), {
    findIds: true,
  });
  await site.addReport(reportCsv("Spring Open", "2025-05-04", [["1", "3", "0-1"]]));
  await site.publish();
  await api.createMember(office, { name: "host" }, { name: "Nico Arden" });
  expect((await user.get("/list?q=arden")).text("main")).toMatch(/WIM Alma Arden.*Nico Arden/s);
  for (const path of ["/", "/players/1", "/players/3/games", "/events/1", "/clubs/ROOKS", "/desk/register?q=alma"]) {
    expect((await user.get(path)).text("main"), path).toContain("WIM Alma Arden");
  }
  expect((await user.get("/list/download.csv")).body).toMatch(/Alma Arden.*,WIM/);
});

it("shows doubtful texts before it anonymises, and erases those that are ticked", async () => {
  const { site, office, user } = await open();
  await site.addReport(reportCsv("Elena Marsh Jubilee", "2025-05-04", [["1", "3", "0-1"]]));
  const page = await user.get("/desk/members/5/anonymise");
  const [doubt] = page.all('[name="also"]');
  expect(doubt.closest("label").textContent).toBe("Elena Marsh Jubilee");
  await press(user, page, undefined, { also: doubt.getAttribute("value"), why: "She asked", sure: "yes" });
  expect((await api.getEvent(office, 1)).details.name).toBe("[…] Jubilee");
});

it("erases nothing while there is a doubtful text that the page didn't show, and says whose it is", async () => {
  const { office, user } = await open();
  const page = await user.get("/desk/members/5/anonymise");
  await api.editMember(office, { name: "host" }, "1", { note: "Drives Elena Marsh" });
  const again = await press(user, page, undefined, { why: "She asked", sure: "yes" });
  expect(again.text()).toMatch(/has changed since.*Drives Elena Marsh.*in the details of Alma Arden \(1\)/);
  expect((await api.getMemberFile(office, "5")).anonymous).toBe(false);
  await press(user, again, undefined, { why: "She asked", sure: "yes" });
  expect((await api.getMemberFile(office, "5")).anonymous).toBe(true);
});

it("keeps clubs, transfers and licences out of sight in an office that has none", async () => {
  const site = await openSite();
  onTestFinished(() => site.close());
  await api.createPool(site.office, { name: "host" }, { rules: "club" });
  await api.createMember(site.office, { name: "host" }, { name: "Alma Arden" });
  await api.createAccount(site.office, { name: "host" }, { name: "officer", role: "officer", password: PASSWORD });
  const user = await signedIn(site, "officer");
  for (const path of ["/desk", "/desk/register", "/desk/members/1", "/desk/appeals"]) {
    expect((await user.get(path)).text("main"), path).not.toMatch(/clubs|transfer|licen|request/i);
  }
});
