import { EventEmitter } from "node:events";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createPool } from "../../src/office/index.js";
import { createApp, jobsInProcess } from "../../src/web/index.js";
import { Jobs } from "../../src/web/jobs/index.js";
import { MOST_WAITING } from "../../src/web/jobs/queue.js";
import { RequestJobs } from "../../src/web/jobs/request.js";
import { Results } from "../../src/web/jobs/results.js";
import { Thread } from "../../src/web/jobs/thread.js";
import { openSite } from "../support/web.js";
import { smallOffice } from "./federation.js";

const HOST = { name: "host" };

async function ownOffice() {
  const site = await openSite();
  onTestFinished(site.close);
  return site.office;
}

function visitorOf(jobs, visitor = "192.0.2.1") {
  const controller = new AbortController();
  const outdated = [];
  const asker = { visitor, gone: () => controller.signal, onOutdated: () => outdated.push(true) };
  const own = new RequestJobs((way, job) => jobs.send(way, job, asker));
  return Object.assign(own, { leave: () => controller.abort(), outdated });
}

/** Lanes whose jobs end when the test says so. */
async function slowJobs() {
  const office = await ownOffice();
  const started = [];
  const run = ({ args }) => new Promise((finish) => started.push({ what: args[0], finish }));
  const jobs = new Jobs(office, () => ({ run, rest: () => undefined }));
  await jobs.look();
  const finishLast = async (value = undefined) => {
    started.at(-1).finish(value);
    await new Promise(setImmediate);
  };
  return { office, jobs, finishLast, begun: () => started.map(({ what }) => what) };
}

const statusOf = (job) => job.catch(({ status }) => status);

describe("long work for visitors", () => {
  it("is done once for all who ask, until the office changes", async () => {
    const { office, jobs, begun, finishLast } = await slowJobs();
    const ask = () => visitorOf(jobs).share("getLiveRatings", "a");
    const asked = Promise.all(Array.from({ length: 100 }, ask));
    await finishLast("first");
    expect([new Set([...(await asked), await ask()]), begun()]).toEqual([new Set(["first"]), ["a"]]);
    await createPool(office, HOST, { rules: "club" });
    await jobs.look();
    ask();
    expect(begun()).toEqual(["a", "a"]);
  });

  it("is dropped once all who asked for it have left, and not before", async () => {
    const { jobs, begun, finishLast } = await slowJobs();
    const [leaving, staying] = [visitorOf(jobs), visitorOf(jobs, "192.0.2.2")];
    const left = ["begun", "unwanted", "wanted"].map((what) => statusOf(leaving.download("listBundle", what)));
    const wanted = staying.download("listBundle", "wanted");
    leaving.leave();
    await finishLast("one");
    await finishLast("three");
    expect([await Promise.all(left), await wanted]).toEqual([["one", 503, "three"], "three"]);
    expect([await staying.download("listBundle", "begun"), begun()]).toEqual(["one", ["begun", "wanted"]]);
    staying.download("listBundle", "unwanted");
    expect(begun().at(-1)).toBe("unwanted");
  });

  it("takes visitors in turn, and makes room at the cost of the one who has filled the queue", async () => {
    const { jobs, begun, finishLast } = await slowJobs();
    const asked = Array.from({ length: MOST_WAITING + 2 }, (_, at) =>
      statusOf(visitorOf(jobs).enqueue("browseList", at)),
    );
    visitorOf(jobs, "192.0.2.2").enqueue("browseList", "other");
    expect(await Promise.all(asked.slice(-2))).toEqual([503, 503]);
    await finishLast();
    await finishLast();
    expect(begun()).toEqual([0, "other", 1]);
  });

  it("holds up no step of a tournament, and no past list", async () => {
    const { jobs, begun } = await slowJobs();
    for (const what of ["first", "second"]) visitorOf(jobs).enqueue("getLiveRatings", what);
    visitorOf(jobs).run("runTournament", "arbiter");
    visitorOf(jobs).enqueue("browseList", "past");
    expect(begun()).toEqual(["first", "arbiter", "past"]);
  });

  it("takes one replay at a time: the desk's first, though its officer has left, then pages, then files", async () => {
    const { jobs, begun, finishLast } = await slowJobs();
    const [visitor, officer] = [visitorOf(jobs), visitorOf(jobs, "192.0.2.2")];
    for (const what of ["begun", "file"]) visitor.download("listBundle", what);
    visitor.share("getLiveRatings", "page");
    officer.run("publishLists", "desk");
    officer.leave();
    expect(begun()).toEqual(["begun"]);
    for (const _ of [1, 2, 3]) await finishLast();
    expect(begun()).toEqual(["begun", "desk", "page", "file"]);
  });

  it("keeps only so many bytes of files, the latest, and no failure", async () => {
    const results = new Results();
    const get = (key, compute) => results.get(key, () => new AbortController().signal, compute);
    const file = new Uint8Array(12 * 2 ** 20);
    for (const key of ["a", "b", "c"]) await get(key, async () => file);
    await get("failed", () => Promise.reject(new Error())).catch(() => undefined);
    const again = await Promise.all(["a", "b", "c", "failed"].map((key) => get(key, async () => null)));
    expect(again.map(Boolean)).toEqual([false, true, true, false]);
  });
});

it("shows a past list while a bundle is being made, and makes none that was cancelled", async () => {
  const office = await ownOffice();
  await smallOffice(office);
  const [inner, bundles] = [visitorOf(jobsInProcess(office)), []];
  const run = async (job) => {
    if (job.name === "listBundle") await new Promise((finish) => bundles.push(finish));
    return inner.send("run", job);
  };
  const jobs = new Jobs(office, () => ({ run, rest: () => undefined }));
  const app = createApp({ office, jobs, log: (cause) => expect.fail(cause.stack) });
  const latest = app.request("/list/bundle.json");
  await expect.poll(() => bundles.length).toBe(1);
  const cancel = new AbortController();
  const cancelled = app.request("/list/download.csv", { signal: cancel.signal });
  expect((await app.request("/list?edition=1")).status).toBe(200);
  cancel.abort();
  expect((await cancelled).status).toBe(503);
  bundles[0]();
  expect((await (await latest).json()).format).toBe("ratebook-bundle");
});

it("asks the office once for requests that come together, and again for one that comes while it is asking", async () => {
  const { office, jobs } = await slowJobs();
  const answers = [];
  vi.spyOn(office, "state").mockImplementation(() => new Promise((answer) => answers.push(answer)));
  const together = [jobs.look(), jobs.look()];
  await expect.poll(() => answers.length).toBe(1);
  const later = jobs.look();
  await expect.poll(() => answers.length).toBe(2);
  for (const [version, answer] of answers.entries()) answer({ version });
  expect(await Promise.all([...together, later])).toEqual([{ version: 0 }, { version: 0 }, { version: 1 }]);
});

describe("the look-ups", () => {
  async function slowLookups() {
    const office = await ownOffice();
    const lookups = { office, loads: [], isWarm: false, rested: [] };
    const jobs = new Jobs(office, () => {
      let held = null;
      const load = async () => {
        held = await new Promise((finish) => lookups.loads.push(finish));
      };
      const run = async ({ name }) => ({ warmLookups: load, areLookupsWarm: () => lookups.isWarm })[name]?.() ?? held;
      return { run, rest: () => lookups.rested.push(held) };
    });
    await jobs.look();
    const visitor = visitorOf(jobs);
    const first = visitor.glance("browseLatest");
    lookups.loads[0]("before");
    expect(await first).toBe("before");
    await createPool(office, HOST, { rules: "club" });
    await jobs.look();
    return { lookups, visitor };
  }

  it("go on showing the list while a change is being loaded, and then show the change", async () => {
    const { lookups, visitor } = await slowLookups();
    const exact = visitor.ask("listClubs");
    expect([await visitor.glance("browseLatest"), visitor.outdated]).toEqual(["before", [true]]);
    lookups.loads[1]("after");
    expect([await exact, await visitor.glance("browseLatest"), visitor.outdated]).toEqual(["after", "after", [true]]);
    expect([lookups.loads.length, lookups.rested.at(-1)]).toEqual([2, "before"]);
  });

  it("load nothing for a write that changed neither the register nor a list", async () => {
    const { lookups, visitor } = await slowLookups();
    lookups.isWarm = true;
    expect([await visitor.ask("listClubs"), lookups.loads.length]).toEqual(["before", 1]);
  });
});

describe("making room for long work", () => {
  it("leaves the look-ups their copies, and the replays their thread", async () => {
    const told = {};
    const laneOf = (name) => ({ rest: () => (told[name] = "rest"), giveWay: () => (told[name] = "give way") });
    const names = ["visitors", "heavy", "serving", "spare"];
    new Jobs(await ownOffice(), () => laneOf(names.shift()), laneOf("desk")).makeRoom();
    expect(told).toEqual({ desk: "give way", visitors: "give way", spare: "give way", heavy: "rest" });
  });

  it("ends a thread only if it is idle and has not been used lately, and starts another for the next job", async () => {
    const now = vi.spyOn(performance, "now").mockReturnValue(0);
    onTestFinished(() => now.mockRestore());
    const workers = [];
    const start = () => {
      const worker = Object.assign(new EventEmitter(), {
        heard: [],
        postMessage({ id, call }) {
          worker.heard.push(call.do);
          queueMicrotask(() => worker.emit("message", { id, value: workers.length }));
        },
        terminate: async () => worker.heard.push("ended") && worker.emit("exit"),
      });
      return workers[workers.push(worker) - 1];
    };
    const thread = new Thread({
      start,
      now: () => new Date(),
      log: expect.fail,
      onLongWork: expect.fail,
      unusedMs: 1000,
    });
    const first = thread.run({});
    now.mockReturnValue(60_000);
    thread.giveWay();
    await first;
    thread.giveWay();
    now.mockReturnValue(120_000);
    thread.giveWay();
    expect([await thread.run({}), await thread.run({})]).toEqual([2, 2]);
    expect(workers.map(({ heard }) => heard.join())).toEqual(["job,rest,close,ended", "job,job"]);
  });

  it("keeps only what it would take a replay to get again", async () => {
    const office = await ownOffice();
    const read = (from, value) =>
      from.read(async (session) => [
        await from.cached(session, "register", session.version, async () => value),
        await from.outcomeOfReplay(session, "survey", async () => value),
      ]);
    await read(office, "first");
    expect(await read(office.afresh(), "second")).toEqual(["second", "first"]);
  });
});
