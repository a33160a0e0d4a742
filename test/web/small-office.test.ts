import { afterAll, describe, expect, it } from "vitest";
import * as api from "../../src/office/index.js";
import { openStaffedSite, reportCsv } from "./staff.js";

const site = await openStaffedSite({ rules: "club" });
const officer = await site.as("officer");
afterAll(() => site.close());

describe("a club's office", () => {
  it("lists its members by name with no search, a page at a time", async () => {
    const names = async (query) => (await officer.get(`/desk/register${query}`)).texts("tbody a");
    expect((await names("")).slice(0, 3)).toEqual(["Alma Arden", "Boris Belk", "Cleo Corvin"]);
    for (let index = 10; index < 24; index++)
      await api.createMember(site.office, { name: "host" }, { name: `Zed ${index}` });
    await api.mergeMembers(site.office, { name: "host" }, "7", "8");
    expect(await names("?page=2")).toEqual(["Zed 23"]);
  });

  it("is shown no decisions, and no e-mail address that nothing would use", async () => {
    await site.addReport(reportCsv("Club Night", "2025-07-01", [["1", "2", "1-0"]]));
    for (const path of ["/desk/members/1", "/desk/reports/1"])
      expect((await officer.get(path)).all('a[href^="/desk/decisions"]')).toEqual([]);
    const emailInputs = async () => (await officer.get("/desk/members/1/edit")).all('[name="email"]');
    expect(await emailInputs()).toEqual([]);
    await api.editMember(site.office, { name: "host" }, "1", { email: "alma@example.org" });
    expect(await emailInputs()).toHaveLength(1);
  });

  it("is shown challenges as soon as a command has issued one", async () => {
    const tabs = async () => (await site.visitor().get("/tournaments")).all('a[href="/challenges"]');
    expect(await tabs()).toEqual([]);
    await api.challengeMember(site.office, api.atTerminal({ name: "host" }), { challenger: "1", challenged: "2" });
    expect(await tabs()).toHaveLength(1);
  });

  it("is told of a name that the register has already", async () => {
    const page = await officer.submit("/desk/register/add", { name: "Alma Arden" });
    expect(page.text(".notice")).toContain("had this name already");
  });

  it("hears that a new account's link is mailed, once there is a mail server", async () => {
    const administrator = await site.as("administrator");
    const invite = async (name) =>
      (await administrator.send("/desk/accounts/add", { name, role: "arbiter", email: "dana@example.org" })).text();
    expect(await invite("Dana")).not.toContain("also being sent");
    await api.noteMailServer(site.office);
    expect(await invite("Dora")).toContain("also being sent");
  });

  it("types in a night's games with no last day", async () => {
    expect((await officer.get("/desk/reports/typed")).all('[name="end"][required]')).toEqual([]);
    const game = { "white-1": "3", "black-1": "4", "result-1": "1-0" };
    const page = await officer.submit("/desk/reports/typed", {
      event: "Blitz",
      start: "2025-07-08",
      end: "",
      ...game,
      intent: "send",
    });
    expect(page.texts("main time")[0]).toBe("8 Jul 2025");
    expect(page.text()).toContain("the list of 8 Jul 2025");
  });

  it("is led from a date in the future, written as on any page, to its game", async () => {
    const { id } = await site.addReport(reportCsv("Ladder", "2052-07-02", [["5", "4", "1-0"]], { date: "2052-07-02" }));
    const page = await officer.get(`/desk/reports/${id}/settle`);
    expect(page.text()).toContain("A result is dated 2 Jul 2052");
    expect(page.all(`a[href="/desk/reports/${id}/games/1"]`)).toHaveLength(1);
  });
});
