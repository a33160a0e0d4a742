import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { accepted } from "../../src/chess/index.js";
import { readRegister, readReport, sourceOfFile } from "../../src/formats/index.js";
import { joinReports, matchEvents } from "../../src/identity/index.js";
import { invented } from "../support/cases.js";
import { hasShared, shared } from "../support/shared.js";
import { codes, said } from "./build.js";

const report = async (path) => accepted(await readReport(await sourceOfFile(path)));
const register = async (path) => accepted(await readRegister(await sourceOfFile(path)));
const filesIn = (folder) => (hasShared ? readdirSync(shared(folder)) : []);

async function pitfall(name) {
  const path = invented(`pitfalls/${name}`);
  return matchEvents(await report(`${path}.games.csv`), await register(`${path}.players.csv`));
}

describe("on whole files", () => {
  it("sees through accents and order", async () => {
    expect(accepted(await pitfall("accents")).events[0].players.toSorted()).toEqual([0, 1, 2, 3]);
  });

  it.each(["namesakes", "wrong-id"])("refuses %s, naming both candidates", async (name) => {
    const result = await pitfall(name);
    expect(codes(result)).toEqual(["identity.doubtful"]);
    expect(said(result)).toMatch(/games.csv:2: .*\n +7001: .*\n +7003: /);
  });

  it("knows one event in two formats", async () => {
    const events = [
      ...(await report(invented("pitfalls/twice.trf"))),
      ...(await report(invented("pitfalls/twice.pgn"))),
    ];
    expect(said(joinReports(accepted(matchEvents(events, null)).events))).toMatch(
      /twice.(trf.*twice.pgn|pgn.*twice.trf)/,
    );
  });

  it.each(readdirSync(invented("worlds")))("has no doubt in the world %s", async (world) => {
    const events = await report(invented(`worlds/${world}/games.csv`));
    for (const players of [await register(invented(`worlds/${world}/players.csv`)), null]) {
      const matched = matchEvents(events, players);
      expect([...matched.problems, ...joinReports(matched.value.events).problems]).toEqual([]);
    }
  });

  it.each(filesIn("real").filter((file) => file !== "index.json"))("has no doubt in %s", async (file) => {
    const matched = matchEvents(await report(shared(`real/${file}`)), null);
    expect(joinReports(accepted(matched).events).problems).toEqual([]);
  });
});
