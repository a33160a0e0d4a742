import { readFileSync } from "node:fs";
import { blackHalfPoints, isPlayed, whiteHalfPoints } from "../../src/chess/index.js";
import { readTrfTournament } from "../../src/formats/trf/index.js";
import { invented } from "../support/cases.js";

/** A tournament that another engine paired, with every round of the file in each player's history. */
export function readCase(path) {
  const { value, problems } = readTrfTournament(readFileSync(invented(`${path}`), "utf8"), { file: path });
  if (problems.some(({ severity }) => severity === "error")) throw new Error(JSON.stringify(problems));

  const { event, startingRanks: numbers, totalRounds, initialColour, absentNextRound } = value;
  const players = numbers.map((number, entrant) => ({
    number,
    history: Array(event.rounds).fill({ kind: "bye", bye: "zero" }),
    present: !absentNextRound.includes(entrant),
  }));
  for (const { entrant, round, kind } of event.byes) players[entrant].history[round - 1] = { kind: "bye", bye: kind };
  for (const { white, black, round, result } of event.games) {
    const record = (opponent, colour, halfPoints) =>
      isPlayed(result)
        ? { kind: "game", opponent, colour, halfPoints }
        : { kind: "forfeit", opponent, colour, won: halfPoints > 0 };
    players[white].history[round - 1] = record(numbers[black], "white", whiteHalfPoints(result));
    players[black].history[round - 1] = record(numbers[white], "black", blackHalfPoints(result));
  }
  return { players, round: event.rounds + 1, totalRounds, initialColour };
}

/** A large event before its ninth round, and the other engine's pairing of that round. */
export function readLargeCase(size) {
  const text = readFileSync(invented(`dutch-large/p${size}-r9.pairs`), "utf8");
  const [, ...boards] = text.trim().split("\n");
  const pairs = boards.map((board) => board.split(" ").map(Number));
  return {
    input: readCase(`dutch-large/p${size}-before-r9.trf`),
    expected: { pairs: pairs.filter(([, black]) => black > 0), bye: pairs.find(([, black]) => !black)?.[0] ?? null },
  };
}
