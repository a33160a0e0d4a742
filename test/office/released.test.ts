import { describe, expect, it } from "vitest";
import { folderWith, ratebook, ratebookOn } from "../support/cli.js";
import {
  RELEASED_PASSWORD,
  RELEASED_TODAY,
  releasedFile,
  releasedOffice,
  releasedOutput,
} from "../support/released.js";
import { openSite } from "../support/web.js";
import { DATABASES, newAddress } from "./support.js";

/** Sentences may be reworded; keys, codes and figures may not. A club has one spelling. */
const WORDED = new Set(["message", "text", "cause"]);
const withoutWords = (json) =>
  JSON.parse(JSON.stringify(json).replaceAll('"ROOKS"', '"Rooks"'), (key, value) =>
    WORDED.has(key) && typeof value === "string" ? undefined : value,
  );

async function migrated(database) {
  const file = releasedOffice();
  const db = database === "sqlite" ? file : await newAddress(database);
  const run = async (line) => {
    const { code, err, out } = await ratebookOn(RELEASED_TODAY, ...line.split(" "), "--db", db);
    expect(code, `${line}: ${err}`).toBe(0);
    return out;
  };
  if (db !== file) await run(`restore ${file}`);
  return { db, run, json: async (line) => JSON.parse(await run(`${line} --format json`)) };
}

describe.each(DATABASES)("an office of release 0.1.0 on %s", (database) => {
  it("prints all that the release printed", async () => {
    const { json } = await migrated(database);
    const { log, ...printed } = releasedOutput();
    for (const [line, output] of Object.entries(printed))
      expect(await json(line), line).toMatchObject(withoutWords(output));
    expect((await json("log")).filter(({ id }) => id <= log[0].id)).toMatchObject(withoutWords(log));
  });

  it("needs no revising where the rulebook gives the same lists", async () => {
    const { json } = await migrated(database);
    for (const pool of ["standard", "league"])
      expect((await json(`lists revise --dry-run --pool ${pool}`)).lists, pool).toEqual([]);
  });

  it("proves its editions, and goes on with its tournament and its next list", async () => {
    const { db, run, json } = await migrated(database);
    for (const edition of [1, 2]) {
      const bundle = folderWith()("bundle.json");
      await run(`lists export 2025-07-01 --edition ${edition} --pool standard --output ${bundle}`);
      expect((await ratebook("verify", bundle)).code).toBe(0);
    }
    await run("tournaments result 3 3=0-1");
    await run("tournaments pair 3");
    await run("reports settle 9 --guests");
    const published = await ratebookOn(
      "2026-07-01",
      "lists",
      "publish",
      "2026-07-01",
      "--pool",
      "standard",
      "--db",
      db,
    );
    expect(published.code, published.err).toBe(0);
    expect((await json("lists show --pool standard")).players.find(({ id }) => id === "7")).toMatchObject({ games: 2 });
  });

  it("takes in the corrected rapid rulebook without redoing its past", async () => {
    const { run, json } = await migrated(database);
    const published = await json("lists show --pool rapid");
    expect((await json("lists revise --forward --why upgrade --pool rapid")).cause).toContainEqual(
      expect.objectContaining({ code: "cause.rulebook" }),
    );
    expect(await json("lists show --pool rapid")).toEqual(published);
    await run("lists publish 2025-08-01 --pool rapid");
    const previous = new Map((await json("lists show --pool rapid")).players.map((row) => [row.id, row.previous]));
    expect(published.players.filter(({ id, rating }) => previous.has(id) && previous.get(id) !== rating)).toEqual([]);
    const bundle = folderWith()("bundle.json");
    await run(`lists export --pool rapid --output ${bundle}`);
    expect((await ratebook("verify", bundle)).code).toBe(0);
  });

  it("lets each role sign in with its password, and shows the public pages", async () => {
    const site = await openSite({ db: (await migrated(database)).db, today: RELEASED_TODAY });
    for (const name of ["ada", "olga", "arno", "rooks"]) {
      const visitor = site.visitor();
      const hidden = (await visitor.get("/sign-in")).all("main input[type=hidden]");
      const fields = Object.fromEntries(hidden.map((input) => [input.name, input.value]));
      await visitor.post("/sign-in", { ...fields, name, password: RELEASED_PASSWORD });
      expect((await visitor.get("/account")).status, name).toBe(200);
    }
    for (const path of ["/", "/players/1", "/players/8", "/clubs", "/events", "/tournaments/1", "/tournaments/3"])
      expect((await site.visitor().get(path)).status, path).toBe(200);
    await site.close();
  });
});

it("verifies a bundle of format 1", async () => {
  const { code, json } = await ratebook("verify", releasedFile("standard.bundle"), "--format", "json");
  expect([code, json().verified]).toEqual([0, true]);
});

it("says that a bundle was made by another version of its rulebook", async () => {
  const { json } = await ratebook("verify", releasedFile("rapid.bundle"), "--format", "json");
  expect(json()).toMatchObject({ rules_version: 1, warnings: [{ code: "bundle.other-version" }] });
});
