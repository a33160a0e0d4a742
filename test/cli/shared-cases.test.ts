import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { RULEBOOKS } from "../../src/rulebooks/index.js";
import { invented } from "../support/cases.js";
import { folderWith, ratebook } from "../support/cli.js";
import { hasShared, shared } from "../support/shared.js";

const index = (folder) => (hasShared ? JSON.parse(readFileSync(shared(`${folder}/index.json`), "utf8")) : []);
const total = (events, count) => events.reduce((sum, event) => sum + event[count], 0);

describe.skipIf(!hasShared)("real reports, through the commands", () => {
  it.each(index("real"))(
    "$file gives its counts",
    async ({ file, players, games, forfeits, start, end, minutes, events: count = 1 }) => {
      const { events } = (await ratebook("inspect", shared(`real/${file}`), "--format", "json")).json();
      expect([events.length, total(events, "games"), total(events, "forfeits")]).toEqual([count, games, forfeits]);
      if (players) expect(events[0].players).toHaveLength(players);
      if (start) expect(events[0]).toMatchObject({ start, end, minutes });
    },
  );

  it.each(index("real"))("$file moves ratings under every rulebook, or says what would help", async ({ file }) => {
    for (const { id } of RULEBOOKS) {
      const { players, warnings } = (
        await ratebook("rate", "--rules", id, "--format", "json", shared(`real/${file}`))
      ).json();
      const help = warnings.filter(({ code }) => code.startsWith("event.not-counted")).map(({ message }) => message);
      expect(
        players.some(({ games }) => games > 0) || (help.length > 0 && help.every((text) => / --[a-z]+/.test(text))),
        id,
      ).toBe(true);
    }
  });

  it("an event and its conversion to TRF are rated once", async () => {
    const [pgn, trf] = [shared("real/candidates-2022.pgn"), folderWith()("copy.trf")];
    await ratebook("convert", pgn, "--output", trf);
    const players = async (...files) =>
      (await ratebook("rate", "--rules", "gr-eso", "--format", "json", ...files)).json().players;
    expect(await players(pgn, trf)).toEqual(await players(pgn));
  });

  it("a TRF with no dates can be inspected", async () => {
    const { events } = (await ratebook("inspect", invented("dutch/009-players-3.trf"), "--format", "json")).json();
    expect(events).toMatchObject([{ start: null, rounds: 5, games: 20, byes: 5 }]);
  });
});
