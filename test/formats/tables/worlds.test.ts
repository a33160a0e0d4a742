import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readRegister, readReport, sourceOfFile } from "../../../src/formats/index.js";
import { invented } from "../../support/cases.js";
import { accepted } from "./support.js";

const rowsIn = (path) => readFileSync(path, "utf8").trim().split("\n").length - 1;

describe("the invented federations", () => {
  it.each(readdirSync(invented("worlds")))("%s has every game and player", async (world) => {
    const [games, players] = ["games", "players"].map((name) => invented(`worlds/${world}/${name}.csv`));
    const events = await accepted(readReport(await sourceOfFile(games)));
    expect(events.reduce((sum, event) => sum + event.games.length, 0)).toBe(rowsIn(games));
    expect(await accepted(readRegister(await sourceOfFile(players)))).toHaveLength(rowsIn(players));
  });
});
