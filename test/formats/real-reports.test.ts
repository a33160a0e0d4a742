import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { accepted, hasErrors } from "../../src/chess/index.js";
import { checkEvent } from "../../src/formats/checks.js";
import { readPgn } from "../../src/formats/pgn/index.js";
import { readTrf, readTrfTournament, writeTrf } from "../../src/formats/trf/index.js";
import { invented } from "../support/cases.js";
import { hasShared, shared } from "../support/shared.js";
import { listed, summaryOf } from "./report-support.js";

const textOf = (path) => readFileSync(path, "utf8").replace(/^\uFEFF/, "");
const read = (file) => (file.endsWith(".pgn") ? readPgn : readTrf)(textOf(file), { file });
const indexOf = (folder) => (hasShared ? JSON.parse(textOf(shared(`${folder}/index.json`))) : []);

describe.skipIf(!hasShared)("reports that other programs wrote", () => {
  test.each(indexOf("real"))("$file gives the figures of its index", ({ file, events: count = 1, ...index }) => {
    const events = accepted(read(shared(`real/${file}`)));
    const summaries = events.map(summaryOf);
    expect(events).toHaveLength(count);
    expect(hasErrors(events.flatMap(checkEvent))).toBe(false);
    expect(summaries.reduce((sum, { games }) => sum + games, 0)).toBe(index.games);
    for (const key of ["players", "forfeits", "start", "end", "minutes"].filter((key) => key in index)) {
      expect([key, summaries[0][key]]).toEqual([key, index[key]]);
    }
  });

  test.each(indexOf("real"))("$file is the same after being written as a TRF", ({ file }) => {
    for (const event of accepted(read(shared(`real/${file}`)))) {
      const [copy] = accepted(readTrf(writeTrf(event, { version: 26 }), { file }));
      expect(summaryOf(copy)).toEqual(summaryOf(event));
    }
  });
});

describe("invented reports", () => {
  const pitfalls = JSON.parse(textOf(invented("pitfalls/index.json"))).filter(({ args }) => args[0] === "inspect");
  test.each(pitfalls)("$about", ({ args, counts, refused }) => {
    const report = read(invented(`pitfalls/${args[1]}`));
    if (counts) expect(summaryOf(accepted(report)[0])).toMatchObject(counts);
    else expect(listed(report.problems)).toEqual([expect.stringMatching(`^error .*:${refused[0]}$`)]);
  });

  test("a pairing engine's file, which has no dates", () => {
    const { value, problems } = readTrfTournament(textOf(invented("dutch-large/p500-before-r9.trf")), { file: "p500" });
    expect(problems).toEqual([]);
    expect(value).toMatchObject({ totalRounds: 9, initialColour: "black", event: { rounds: 8, system: "swiss" } });
  });
});
