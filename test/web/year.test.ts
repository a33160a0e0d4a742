import { expect, it, onTestFinished } from "vitest";
import { isoDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { openForm } from "../support/forms.js";
import { fileOf, formUser, openBusySite, openStaffedSite, reportCsv } from "./staff.js";

it("shows neither the calendar nor statements in an office that has none", async () => {
  const site = await openStaffedSite({ rules: "club" });
  onTestFinished(() => site.close());
  await site.addReport(reportCsv("Spring Open", "2025-05-04", [["1", "3", "1-0"]]));
  const [officer, club] = [await site.as("officer"), await site.as("club")];
  const pages = ["/desk", "/desk/reports/1", "/desk/reports/upload", "/desk/clubs/1"].map((path) => officer.get(path));
  for (const { body } of await Promise.all([...pages, club.get("/desk")]))
    expect(body).not.toMatch(/calendar|statement/i);
  expect((await club.get("/calendar")).status).toBe(404);
});

it("takes a club's registration to the public calendar, its report, and that club's statement alone", async () => {
  const site = await openBusySite();
  onTestFinished(() => site.close());
  const [officer, club, arbiter] = [await site.as("officer"), await site.as("club"), await site.as("arbiter")];
  await officer.submit("/desk/calendar/policy", { mode: "required" });
  await officer.submit("/desk/tariff", { item: "player", amount: "1,5", currency: "EUR", from: "2025-07-10" });
  await club.submit("/desk/calendar/new", { name: "<b>Cup", start: "2025-07-10", end: "2025-07-10", club: "Knights" });
  expect((await formUser(site).get("/calendar")).text("tbody")).toMatch(/<b>Cup.*Rooks/);
  expect((await arbiter.get("/desk/calendar/1")).status).toBe(404);

  expect((await arbiter.get("/desk/reports/upload")).text('[name="registration"]')).toContain("<b>Cup (10 Jul 2025)");
  const file = (name, white) => fileOf(reportCsv(name, "2025-07-10", [[white, "3", "1-0"]]));
  const sent = await arbiter.submit("/desk/reports/upload", {
    intent: "send",
    file: file("Pokal", "1"),
    registration: "1",
  });
  expect(sent.text()).toMatch(/Organising club\s*Rooks/);
  await arbiter.submit("/desk/reports/upload", { intent: "send", file: file("Wildcat", "2") });
  expect((await officer.get("/desk")).text("#waiting")).toContain("Wildcat was reported with no registration.");

  const own = (await club.get("/desk/statements")).location;
  expect((await club.get(own)).text("main")).toMatch(/33\.00\sEUR.*Rating fee for Pokal \(players: 2\)/);
  expect((await club.get(`${own}/download`)).body).toContain("appeal-fee");
  for (const path of ["/desk/statements/2", "/desk/statements/2/download"])
    expect((await club.get(path)).status).toBe(404);
  await (await openForm(officer, `${own}/pay`)).send({ amount: "33" });
  expect((await api.getStatement(site.office, "Rooks")).balances).toEqual([{ currency: "EUR", cents: 0 }]);
});

it("puts a member's licences, registered events and mail in their copy", async () => {
  const site = await openBusySite();
  onTestFinished(() => site.close());
  const { office, accounts } = site;
  const host = { name: "host", why: "No ground" };
  await api.updateAccount(office, host, "club", { email: "rooks@example.org" });
  await api.updateAccount(office, host, "arbiter", { player: "1" });
  await api.setCalendarMode(office, host, "optional");
  await api.registerEvent(office, accounts.arbiter, { name: "Cup", start: isoDay("2025-09-01") });
  await api.editMember(office, host, "1", { licensedUntil: isoDay("2025-12-31") });
  await api.decideAppeal(office, host, 1, { outcome: "rejected" });
  expect(await api.getMemberCopy(office, "1")).toMatchObject({
    licences: [{ given: "2025-07-10", until: "2025-12-31", club: "Rooks" }],
    registered_events: [{ name: "Cup" }],
    appeals: [{ fee: { amount: 30 }, fee_returned: false }],
    mail: [{ kind: "appeal-decided" }],
  });
  expect(await api.getMemberCopy(office, "2")).toMatchObject({ licences: [], registered_events: [], mail: [] });
});
