// Sends every form of the site twice, and from a stale page. Each needs a sample in a file of ./forms/:
//   route    as in the route table, with ":" for each parameter
//   page     where the form is; by default the route, with 1 for each parameter
//   as       the account of `openBusySite` that sends it, or "stranger"; by default the administrator
//   prepare  works on the site first, and may return the page
//   press    a selector of the form or of its button; by default the page's first form
//   type     what is typed into it
//   stale    what the same form does from a second page that was open before the first was sent: "refused" (the
//            default), "adds" another of its kind, or is "harmless" and changes no fact
//   other    in place of `stale`, for a form that edits: what the second page changes in another field
//   rival    with `other`: another value for a field of `type`
//   writes   false if sending it stores nothing
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { backUpOffice } from "../../src/office/index.js";
import { listRoutes } from "../../src/web/guard.js";
import { formOn, openForm } from "../support/forms.js";
import { openSite } from "../support/web.js";
import { openBusySite } from "./staff.js";

const SAMPLES = Object.values(import.meta.glob("./forms/*.ts", { eager: true, import: "default" })).flat();

const folder = mkdtempSync(join(tmpdir(), "ratebook-forms-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const busy = await openBusySite();
const routes = listRoutes(busy.app).filter(({ method, path }) => method !== "GET" && !path.startsWith("/api/"));
const cookies = { stranger: [] };
for (const role of Object.keys(busy.accounts)) cookies[role] = [...(await busy.as(role)).cookies];
await backUpOffice(busy.office, join(folder, "busy.db"));
await busy.close();

let copies = 0;

async function siteOn(db) {
  const site = await openSite({ db, today: busy.today });
  onTestFinished(() => site.close());
  site.as = (role) => browserOf(site, cookies[role]);
  return Object.assign(site, { accounts: busy.accounts });
}

function browserOf(site, held) {
  const visitor = site.visitor();
  for (const [name, value] of held) visitor.cookies.set(name, value);
  return visitor;
}

async function begin({ route, page = route.replaceAll(":", "1"), as = "administrator", prepare, press }) {
  const db = join(folder, `${++copies}.db`);
  copyFileSync(join(folder, "busy.db"), db);
  const site = await siteOn(db);
  const prepared = await prepare?.(site);
  const user = site.as(as);
  return { site, user, open: () => openForm(user, typeof prepared === "string" ? prepared : page, press) };
}

const outcomeOf = ({ status, location, body, headers }) => ({ status, location, body, set: headers.getSetCookie() });

const factsOf = ({ office }) =>
  office.read(async ({ db }) => ({
    entries: (await db.selectFrom("log").select("id").execute()).length,
    steps: (await db.selectFrom("tournament_steps").select("number").execute()).length,
  }));

function expectDone(answer) {
  expect(answer.status, answer.text()).toBeLessThan(400);
}

async function turnsOfOneSending(sample) {
  const { site, open } = await begin(sample);
  const [form, before] = [await open(), await site.office.turn()];
  await form.send(sample.type);
  return (await site.office.turn()) - before;
}

it("has a sample of every form", () => {
  const names = routes.map(({ path }) => path.replace(/:\w+(\{[^/]*\})?/g, ":"));
  const sampled = SAMPLES.map(({ route }) => route);
  expect(names.filter((name) => !sampled.includes(name)).join(" "), "forms with no sample").toBe("");
  expect(sampled.filter((name) => !names.includes(name)).join(" "), "samples of no form").toBe("");
});

describe.each(SAMPLES.map((sample) => [`${sample.route} ${sample.press ?? ""}`, sample]))("%s", (_name, sample) => {
  const { type = {}, other, rival, stale = "refused", writes = true } = sample;

  if (writes)
    it("is done once when sent twice at once to two processes, and then again", async () => {
      const { site, user, open } = await begin(sample);
      const form = await open();
      const [once, before] = [await turnsOfOneSending(sample), await site.office.turn()];
      const elsewhere = browserOf(await siteOn(site.db), user.cookies);
      const [first, second] = await Promise.all([form.send(type), form.send(type, elsewhere)]);
      expectDone(first);
      expect(outcomeOf(second)).toEqual(outcomeOf(first));
      expect(outcomeOf(await form.send(type))).toEqual(outcomeOf(first));
      expect(await site.office.turn()).toBe(before + once);
    });

  if (!other)
    it(writes ? `from a stale page: ${stale}` : "stores nothing", async () => {
      const { site, user, open } = await begin(sample);
      const [first, second] = [await open(), await open()];
      const [before, late] = [await factsOf(site), browserOf(site, user.cookies)];
      expectDone(await first.send(type));
      const after = await factsOf(site);
      if (!writes) return expect(after).toEqual(before);
      const answer = await second.send(type, late);
      expect(answer.status, answer.text()).toBeLessThan(500);
      expect(answer.status >= 400, answer.text()).toBe(stale === "refused");
      if (stale === "adds") expect(await factsOf(site)).not.toEqual(after);
      else expect(await factsOf(site)).toEqual(after);
    });

  if (other)
    it("keeps another's edit, and shows a conflict until it is overruled", async () => {
      const { open } = await begin(sample);
      const [first, second, third] = [await open(), await open(), await open()];
      expectDone(await first.send(type));
      expectDone(await second.send(other));
      const refused = await third.send(rival);
      expect(refused.text(".problems")).toContain("While this page was open");
      expect((await open()).fields).toMatchObject({ ...type, ...other });
      expectDone(await third.send(formOn(refused, sample.press).fields));
      expect((await open()).fields).toMatchObject({ ...type, ...other, ...rival });
    });
});
