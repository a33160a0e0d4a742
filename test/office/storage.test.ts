import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import Sqlite from "better-sqlite3";
import { build } from "esbuild";
import { beforeAll, describe, expect, it } from "vitest";
import { isoDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { folderWith } from "../support/cli.js";
import { DATABASES, dump, newAddress, newOffice, OFFICER, open, refusal, reportCsv } from "./support.js";

const WIN = reportCsv("Spring", "2025-03-02", ["1 2 1-0", "3 4 0-1"]);

const scratch = mkdtempSync(join(tmpdir(), "ratebook-"));
const officer = join(scratch, "officer.mjs");

// Bundled once, since the tests start it many times.
beforeAll(async () => {
  symlinkSync(resolve("node_modules"), join(scratch, "node_modules"));
  const options = { bundle: true, splitting: true, format: "esm", platform: "node", packages: "external" };
  await build({
    ...options,
    entryPoints: { officer: "test/office/dying-officer.ts" },
    outdir: scratch,
    outExtension: { ".js": ".mjs" },
  });
  return () => rmSync(scratch, { recursive: true, force: true });
});

function work(...args) {
  return new Promise((done) => {
    const script = [officer, ...args.map(String)];
    execFile(process.execPath, script, (failure, out, err) =>
      done({ signal: failure?.signal, changes: Number(out), err }),
    );
  });
}

/** An office with something to publish or, once it has, to revise. */
async function busyOffice(database, task) {
  const desk = await newOffice(database);
  await desk.add(WIN);
  if (task === "revise") {
    await desk.publish("2026-07-01");
    await api.withdrawReport(desk.office, OFFICER, 1);
  }
  return desk;
}

describe.each(DATABASES)("storage on %s", (database) => {
  it.each(["import", "publish", "revise"])("stays whole when the process is killed during %s", async (task) => {
    const file = folderWith({ "late.csv": reportCsv("Late", "2025-04-02", ["Xenia_Zorn 1 1-0"]) })("late.csv");
    const [undisturbed, victim] = [await busyOffice(database, task), await busyOffice(database, task)];
    const before = await dump(victim.office);
    const { changes, err } = await work(undisturbed.address, task, 0, file);
    expect(changes, err).toBeGreaterThan(5);
    for (const fatal of [changes >> 1, changes]) {
      expect((await work(victim.address, task, fatal, file)).signal).toBe("SIGKILL");
      expect(await dump(victim.office)).toEqual(before);
    }
    await work(victim.address, task, 0, file);
    expect(await dump(victim.office)).toEqual(await dump(undisturbed.office));
  });

  it("makes one list of publishers at once, in one process and in several", async () => {
    const { office, address } = await busyOffice(database);
    const clock = () => new Date("2026-07-01T12:00");
    const offices = [await open(address, { clock }), await open(address, { clock })];
    const publish = (each) => api.publishLists(each, OFFICER, { through: isoDay("2025-07-01") });
    const outcomes = await Promise.all([...offices, ...offices].map(publish));
    expect(outcomes.map(({ editions }) => editions.length).sort()).toEqual([0, 0, 0, 1]);
    expect(
      (await Promise.all([work(address, "publish", 0), work(address, "publish", 0)])).map(({ err }) => err),
    ).toEqual(["", ""]);
    expect((await api.listEditions(office)).map(({ number }) => number)).toEqual([1, 1, 1]);
  });

  it("is read and backed up during a write, as it was before it", async () => {
    const { office, address } = await busyOffice(database);
    const file = folderWith()("backup.db");
    const before = await dump(office);
    await office.write(OFFICER, async ({ db }) => {
      await db.deleteFrom("reports").execute();
      expect((await api.previewRating(office, "1")).row.rating).toBe(1515);
      await api.backUpOffice(await open(address), file);
    });
    expect(await dump(await open(file))).toEqual(before);
    expect(await refusal(api.backUpOffice(office, file))).toBe("office.backup-exists");
  });

  it.each(DATABASES)("is restored into %s, and over an office only when asked", async (target) => {
    const { office } = await busyOffice(database, "revise");
    const path = folderWith();
    await api.backUpOffice(office, path("backup.db"));
    const bytes = readFileSync(path("backup.db"));
    const address = await newAddress(target);
    await api.restoreOffice(address, path("backup.db"), OFFICER);
    const restored = await open(address);
    const facts = async (each) => ({ ...(await dump(each)), log: null, office: null });
    expect(await facts(restored)).toEqual(await facts(office));
    expect(await api.explainRating(restored, "1")).toEqual(await api.explainRating(office, "1"));

    await api.editMember(restored, OFFICER, "1", { name: "Alma Renamed" });
    expect((await api.searchMembers(restored, "renamed")).length).toBe(1);
    expect(await refusal(api.restoreOffice(address, path("backup.db"), OFFICER))).toBe("office.restore-occupied");
    await api.restoreOffice(address, path("backup.db"), OFFICER, { overwrite: true });
    expect(await api.searchMembers(restored, "renamed")).toEqual([]);
    expect([readdirSync(path()), readFileSync(path("backup.db")).equals(bytes)]).toEqual([["backup.db"], true]);
  });

  it("refuses a newer schema untouched", async () => {
    const { office, address } = await busyOffice(database);
    const file = folderWith()("backup.db");
    await api.backUpOffice(office, file);
    await office.writeAside(({ db }) => db.updateTable("office").set({ schema: 9999 }).execute());
    const before = await dump(office);
    const attempts = [
      () => api.openOffice(address, { create: true }),
      () => api.listPools(office),
      () => api.restoreOffice(address, file, OFFICER, { overwrite: true }),
    ];
    for (const attempt of attempts) expect(await refusal(attempt())).toBe("office.newer-schema");
    expect(await dump(office)).toEqual(before);
  });

  it("stores nothing of a refused write, and logs who did the others", async () => {
    const { office, replace } = await busyOffice(database);
    const version = await office.version();
    expect(
      await refusal(replace(1, reportCsv("Winter", "2025-01-05", ["Xenia_Zorn 1 1-0"]), { strangers: "members" })),
    ).toBe("office.another-event");
    expect([await office.version(), await api.searchMembers(office, "Zorn")]).toEqual([version, []]);
    expect(await api.readLog(office, { report: 1 })).toMatchObject([
      { actor: "officer", why: OFFICER.why, action: { code: "log.report-accepted" } },
    ]);
  });
});

describe("a SQLite file", () => {
  it("is not made by accident, and another program's is left alone", async () => {
    const path = folderWith();
    expect([await refusal(api.openOffice(path("typo.db"))), existsSync(path("typo.db"))]).toEqual([
      "office.missing",
      false,
    ]);
    writeFileSync(path("players.csv"), "id,name\n".repeat(100));
    expect(await refusal(api.openOffice(path("players.csv"), { create: true }))).toBe("office.not-a-database");
    expect(await refusal(api.restoreOffice(path("new.db"), path("players.csv"), OFFICER))).toBe(
      "office.not-a-database",
    );
    new Sqlite(path("other.db")).exec("create table notes (text)").close();
    const bytes = readFileSync(path("other.db"));
    expect(await refusal(api.openOffice(path("other.db"), { create: true }))).toBe("office.foreign-database");
    expect([readdirSync(path()).sort(), readFileSync(path("other.db")).equals(bytes)]).toEqual([
      ["other.db", "players.csv"],
      true,
    ]);
  });
});
