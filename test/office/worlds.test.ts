import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { isoDay } from "../../src/chess/index.js";
import { explainRating, getList } from "../../src/office/index.js";
import { Replay } from "../../src/rating/index.js";
import { findRulebook } from "../../src/rulebooks/index.js";
import { invented } from "../support/cases.js";
import { ratebook, ratebookOn } from "../support/cli.js";
import { byId, readWorld, WORLDS } from "../support/worlds.js";
import { DATABASES, newAddress, open } from "./support.js";

describe.each(DATABASES)("the invented federations on %s", (database) => {
  it.each(WORLDS)("%s gives the same lists and explanations as rate", async (rules) => {
    const path = (name) => invented(`worlds/${rules}/${name}.csv`);
    const { facts, expected } = await readWorld(rules);
    const last = [...expected.keys()].at(-1);
    const address = await newAddress(database);
    const run = async (...args) => {
      const result = await ratebookOn(last, ...args, "--db", address, "--format", "json");
      expect(result.code, result.err).toBe(0);
      return result.json();
    };
    const hasDecisions = existsSync(path("decisions"));
    await run("init", "--rules", rules);
    await run("players", "import", path("players"));
    await run("reports", "add", path("games"), "--history");
    if (hasDecisions) await run("decisions", "import", path("decisions"));
    // In two goes, so that the second builds on what the first stored.
    await run("lists", "publish", [...expected.keys()][expected.size >> 1], "--anyway");
    await run("lists", "publish", last, "--anyway");
    expect((await run("lists", "revise", "--dry-run")).lists).toEqual([]);

    const office = await open(address);
    const replay = new Replay(findRulebook(rules), facts);
    const withoutEvent = ({ games, ...rest }) => ({ ...rest, games: games.map(({ event: _, ...game }) => game) });
    for (const [index, [date, rows]] of [...expected].entries()) {
      const on = isoDay(date);
      replay.advanceTo(on, { explains: () => true });
      const list = await getList(office, { on });
      expect(byId(list.rows), date).toEqual(rows);
      expect(list.rows).toMatchObject(replay.rows());
      for (const player of facts.players.keys()) {
        if (player % 8 !== index % 8 || !replay.isListed(player)) continue;
        const { explanation } = await explainRating(office, facts.players[player].id, { on });
        expect(withoutEvent(explanation)).toEqual(withoutEvent(replay.explain(player)));
      }
    }

    const on = [...expected.keys()][2];
    const files = ["--players", path("players"), ...(hasDecisions ? ["--decisions", path("decisions")] : [])];
    const { warnings: _, ...rated } = (
      await ratebook("rate", "--rules", rules, ...files, "--on", on, "--format", "json", path("games"))
    ).json();
    expect(await run("lists", "show", on)).toMatchObject({ ...rated, edition: 1 });
  });
});
