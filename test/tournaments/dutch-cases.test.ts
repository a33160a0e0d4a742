import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { pairDutch } from "../../src/tournaments/dutch/index.js";
import { invented } from "../support/cases.js";
import { readCase, readLargeCase } from "./dutch-cases.js";

describe("tournaments that another engine paired", () => {
  it.each(readdirSync(invented("dutch")))("%s has the same pairs, colours and byes", (file) => {
    const event = readCase(`dutch/${file}`);
    expect(event.round).toBeGreaterThan(1);
    for (let round = 1; round < event.round; round++) {
      const played = event.players.map(({ number, history }) => ({ number, ...history[round - 1] }));
      const players = event.players.map(({ number, history }, index) => ({
        number,
        history: history.slice(0, round - 1),
        present: played[index].kind !== "bye" || played[index].bye === "pairing",
      }));
      const { pairs, bye } = pairDutch({ ...event, players, round });
      expect({ round, pairs: pairs.toSorted(([a], [b]) => a - b), bye }).toEqual({
        round,
        pairs: played.filter(({ colour }) => colour === "white").map(({ number, opponent }) => [number, opponent]),
        bye: played.find((record) => record.bye === "pairing")?.number ?? null,
      });
    }
  });

  it.each([500, 1000])("a round of %i players has the same boards, in the same order", (size) => {
    const { input, expected } = readLargeCase(size);
    expect(pairDutch(input)).toEqual(expected);
  });
});
