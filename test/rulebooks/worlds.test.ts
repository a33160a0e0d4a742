import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { formatDay } from "../../src/chess/index.js";
import { Replay } from "../../src/rating/index.js";
import { findRulebook } from "../../src/rulebooks/index.js";
import { invented } from "../support/cases.js";
import { ratebook } from "../support/cli.js";
import { byId, readWorld, WORLDS } from "../support/worlds.js";

describe.each(WORLDS)("the invented federation of %s", (id) => {
  it("has every expected list, and no other", async () => {
    const { facts, expected } = await readWorld(id);
    const replay = new Replay(findRulebook(id), facts);
    for (const [date, rows] of expected) {
      replay.advance();
      expect({ date: formatDay(replay.date), rows: byId(replay.rows()) }).toEqual({ date, rows });
    }
    expect(replay.date).toBe(replay.schedule.last);
  });

  it("gives its last list, and any other on request, through the command", async () => {
    const { expected } = await readWorld(id);
    const path = (name) => invented(`worlds/${id}/${name}.csv`);
    const decisions = existsSync(path("decisions")) ? ["--decisions", path("decisions")] : [];
    const args = ["rate", "--rules", id, "--players", path("players"), ...decisions, "--format", "json", path("games")];
    const dates = [...expected.keys()];
    for (const [date, on] of [
      [dates.at(-1), []],
      [dates[3], ["--on", dates[3]]],
    ]) {
      const list = (await ratebook(...args, ...on)).json();
      expect({ date: list.date, rows: byId(list.players) }).toEqual({ date, rows: expected.get(date) });
    }
  });
});
