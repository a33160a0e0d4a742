import { describe, expect, it, onTestFinished, vi } from "vitest";
import * as api from "../../src/office/index.js";
import { DATABASES, dump, newAddress } from "../office/support.js";
import { formOn, openForm } from "../support/forms.js";
import { openSite } from "../support/web.js";
import { fileOf, openStaffedSite, PASSWORD, reportCsv, signedIn } from "./staff.js";

async function ownSite(database = "sqlite") {
  const site = await openStaffedSite({ db: await newAddress(database) });
  onTestFinished(() => site.close());
  return site;
}

const ARBITER = "/desk/accounts/3";
const arbiterOf = ({ office }) => api.getAccount(office, 3);

describe.each(DATABASES)("on %s", (database) => {
  it("a repeat at another process gets the first link and session, and neither is stored", async () => {
    const site = await ownSite(database);
    const other = await openSite({ db: site.db });
    onTestFinished(() => other.close());
    const elsewhere = (user) => {
      const visitor = other.visitor();
      for (const cookie of user.cookies) visitor.cookies.set(...cookie);
      return visitor;
    };
    const administrator = await site.as("administrator");
    const adding = await openForm(administrator, "/desk/accounts/add");
    const typed = { name: "Dana", role: "arbiter" };
    const links = await Promise.all([adding.send(typed), adding.send(typed, elsewhere(administrator))]);
    const link = new URL(links[0].text(".secret")).pathname;
    expect(links[1].text(".secret")).toContain(link);

    const dana = site.visitor();
    const welcome = await openForm(dana, link);
    const [unanswered, password] = [elsewhere(dana), { password: PASSWORD, again: PASSWORD }];
    await welcome.send(password);
    await welcome.send(password, unanswered);
    expect((await unanswered.get("/account")).text()).toContain("Dana");

    const outcomes = await site.office.read(({ db }) => db.selectFrom("tickets").select("outcome").execute());
    const stored = JSON.stringify(await dump(site.office)) + Buffer.concat(outcomes.map(({ outcome }) => outcome));
    for (const secret of [link.split("/").at(-1), dana.cookies.get("ratebook-session"), welcome.fields.once])
      expect(stored).not.toContain(secret);
  });

  it("of many who edit at the same moment, each field's first wins and the others are told", async () => {
    const site = await ownSite(database);
    const user = await site.as("administrator");
    const edits = [{ name: "Dana" }, { name: "Dora" }, { name: "Dina" }, { master: "yes" }, { player: "4" }];
    const forms = await Promise.all(edits.map(() => openForm(user, ARBITER)));
    const statuses = (await Promise.all(forms.map((form, at) => form.send(edits[at])))).map(({ status }) => status);
    expect([statuses.slice(0, 3).sort(), statuses.slice(3)]).toEqual([
      [303, 422, 422],
      [303, 303],
    ]);
    expect(await arbiterOf(site)).toMatchObject({ ...edits[statuses.indexOf(303)], master: true, player: "4" });
  });
});

describe("a page brought back by the Back button", () => {
  it("adds another if it is filled in differently", async () => {
    const site = await ownSite();
    const form = await openForm(await site.as("officer"), "/desk/register/add");
    const answers = [await form.send({ name: "Gus Lind" }), await form.send({ name: "Hana Voss" })];
    expect(new Set(answers.map(({ location }) => location)).size).toBe(2);
    expect(await api.listMemberFiles(site.office)).toHaveLength(10);
  });

  it("can put a value back, once the author has seen what it replaces", async () => {
    const site = await ownSite();
    const form = await openForm(await site.as("administrator"), ARBITER);
    await form.send({ name: "Dana" });
    const asked = await form.send({ name: "arbiter" });
    expect(asked.text(".problems")).toContain("“Dana” was saved where you have “arbiter”");
    expect(asked.text("#field-name-error")).toContain("Dana");
    await form.send(formOn(asked).fields);
    expect((await arbiterOf(site)).name).toBe("arbiter");
  });

  it("gives its answer to nobody else, nor after signing out", async () => {
    const site = await ownSite();
    const user = await site.as("administrator");
    const [form, typed] = [await openForm(user, "/desk/accounts/add"), { name: "Dana", role: "arbiter" }];
    await form.send(typed);
    expect((await form.send(typed, await site.as("officer"))).status).toBe(403);
    await user.submit("/sign-out");
    expect((await form.send(typed)).status).toBe(403);
  });
});

it("leaves a refused form's key unused, so that it works once the cause is gone", async () => {
  const site = await ownSite();
  const form = await openForm(await site.as("administrator"), "/desk/accounts/add");
  expect((await form.send({ name: "arbiter", role: "arbiter" })).status).toBe(422);
  await api.updateAccount(site.office, { name: "host" }, 3, { name: "Dana", role: "arbiter" });
  expect((await form.send({ name: "arbiter", role: "arbiter" })).status).toBe(200);
});

it("gives a form back to its author if other writes never stop overtaking it", async () => {
  const site = await ownSite();
  const form = await openForm(await site.as("administrator"), ARBITER);
  const stale = vi.spyOn(Object.getPrototypeOf(site.office), "turn").mockResolvedValue(0);
  const answer = await form.send({ name: "Dana" });
  stale.mockRestore();
  expect([answer.status, answer.text(".problems")]).toEqual([422, expect.stringContaining("Try again")]);
  expect((await arbiterOf(site)).name).toBe("arbiter");
  expect((await form.send({ name: "Dana" })).status).toBe(303);
});

it("says that a change was made if the process died before it answered", async () => {
  const site = await ownSite();
  const form = await openForm(await site.as("officer"), "/desk/register/add");
  await form.send({ name: "Gus Lind" });
  await site.office.tally(({ db }) => db.updateTable("tickets").set({ outcome: null }).execute());
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true, advanceTimeDelta: 20 });
  const hurry = setInterval(() => vi.setSystemTime(Date.now() + 60_000), 20);
  onTestFinished(() => void [clearInterval(hurry), vi.useRealTimers()]);
  const again = await form.send({ name: "Gus Lind" });
  expect([again.status, again.text(".problems")]).toEqual([409, expect.stringContaining("has been carried out")]);
  expect(await api.listMemberFiles(site.office)).toHaveLength(9);
});

it("takes an Idempotency-Key in the API, for one request of one token", async () => {
  const site = await ownSite();
  const tokens = await Promise.all(["a", "b"].map((name) => api.createToken(site.office, site.accounts.officer, name)));
  const send = (token, result) =>
    site
      .visitor()
      .post(
        "/api/v1/reports",
        { file: fileOf(reportCsv("Club Night", "2025-07-09", [["1", "2", result]])) },
        { authorization: `Bearer ${token}`, "idempotency-key": "1" },
      );
  const [first, repeat] = await Promise.all([send(tokens[0], "1-0"), send(tokens[0], "1-0")]);
  expect([first.status, first.json().reports[0].copy]).toEqual([201, false]);
  expect([repeat.status, repeat.body]).toEqual([201, first.body]);
  expect((await send(tokens[0], "0-1")).json().problems[0].code).toBe("web.failure.key-reused");
  expect((await send(tokens[1], "1-0")).json().reports[0].copy).toBe(true);
});

it("lets someone whose account was disabled sign out, and leads their other forms to the sign-in page", async () => {
  const site = await ownSite();
  const user = await signedIn(site, "officer");
  const adding = await openForm(user, "/desk/register/add");
  const leaving = await openForm(user, "/account", '[action="/sign-out"]');
  await api.setAccountDisabled(site.office, { name: "host" }, "officer", true);
  expect((await adding.send({ name: "Gus Lind" })).location).toBe("/sign-in");
  expect([(await leaving.send()).location, user.cookies.has("ratebook-session")]).toEqual(["/", false]);
});
