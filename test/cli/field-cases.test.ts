import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { invented } from "../support/cases.js";
import { ratebook } from "../support/cli.js";

describe.each(["pitfalls", "field"])("%s, through the commands", (folder) => {
  const cases = JSON.parse(readFileSync(invented(`${folder}/index.json`), "utf8"));
  it.each(cases.filter(({ args }) => ["rate", "inspect"].includes(args[0])))(
    "$about",
    async ({ args, counts, ratings, names, listed, refused, or_refused }) => {
      const paths = args.map((arg) => (existsSync(invented(`${folder}/${arg}`)) ? invented(`${folder}/${arg}`) : arg));
      const result = await ratebook(...paths, "--format", "json");
      if (refused || (or_refused && result.code !== 0)) {
        expect(result.code).toBe(1);
        for (const word of refused ?? or_refused) expect(result.err).toContain(word);
        return;
      }
      expect(result.code, result.err).toBe(0);
      const { events, players } = result.json();
      if (counts) expect(events.map((event) => ({ ...event, players: event.players.length }))).toMatchObject([counts]);
      if (names) expect(events[0].players.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
      if (listed) expect(players).toHaveLength(listed);
      if (ratings) expect(Object.fromEntries(players.map(({ id, rating }) => [id, rating]))).toMatchObject(ratings);
    },
  );
});
