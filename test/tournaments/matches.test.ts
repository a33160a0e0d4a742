import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { accepted, addDays, blackHalfPoints, createEntrant, Games, whiteHalfPoints } from "../../src/chess/index.js";
import { parseMatchPoints, readReport, sourceOfBytes } from "../../src/formats/index.js";
import {
  boardPrizes,
  createTournament,
  enterMatch,
  enterPlayer,
  enterTeam,
  fixturesOf,
  matchesOfGames,
  pairAllRounds,
  setRoster,
} from "../../src/tournaments/index.js";
import { invented } from "../support/cases.js";
import { DAY, refusalOf } from "./support.js";

/** Team A has the players A1 to A3, and so on. */
function league(names, cycles) {
  const teamPlay = { colours: ["white", "black"] };
  let tournament = createTournament({
    name: "League",
    start: DAY,
    format: { system: "round-robin", cycles },
    teamPlay,
  });
  for (const name of names) {
    tournament = enterTeam(tournament, { name });
    const team = tournament.lastKey;
    for (const place of [1, 2, 3]) tournament = enterPlayer(tournament, { name: `${name}${place}` });
    tournament = setRoster(tournament, team, [team + 1, team + 2, team + 3]);
  }
  return pairAllRounds(tournament, DAY, 7);
}

it.each([3, 4, 7, 10])(
  "gives each of %i teams one match at home and one away against each other, on its day",
  (count) => {
    const fixtures = fixturesOf(league([..."ABCDEFGHIJ"].slice(0, count), 2));
    expect(new Set(fixtures.map(({ match }) => `${match.home} ${match.away}`)).size).toBe(count * (count - 1));
    expect(fixtures).toHaveLength(count * (count - 1));
    expect(fixtures.filter(({ round, date }) => date !== addDays(DAY, 7 * (round - 1)))).toEqual([]);
  },
);

it("ranks each player on their usual board, if they played half of their team's matches", () => {
  let tournament = league(["A", "B", "C", "D"], 1);
  const lineUps = [
    [2, 3],
    [2, 3],
    [3, 4],
  ];
  for (const fixture of fixturesOf(tournament, 1)) {
    const isHome = fixture.match.home === 1;
    const other = isHome ? fixture.match.away : fixture.match.home;
    const boards = lineUps[fixture.round - 1].map((own, board) => {
      const result = own === 3 && fixture.round === 1 ? "1/2-1/2" : "1-0";
      const [ours, theirs] = [own, other + board + 1];
      return isHome
        ? { home: ours, away: theirs, result }
        : { home: theirs, away: ours, result: result === "1-0" ? "0-1" : result };
    });
    tournament = enterMatch(tournament, fixture, { date: fixture.date, forfeit: null, boards });
  }
  const ofA = boardPrizes(tournament).flatMap(({ rows }) => rows.filter(({ team }) => team.name === "A"));
  expect(
    ofA.map(({ board, rank, player, points, games }) => `${board} ${rank} ${player.name} ${points}/${games}`),
  ).toEqual(["1 1 A1 2/2", "2 1 A2 2.5/3", "2 null A3 1/1"]);
});

it("reads match points as people write them", () => {
  expect(["3-1-0", " 3 – 1 – 0 ", "3, 1, 0"].map(parseMatchPoints)).toEqual(
    Array(3).fill({ win: 3, draw: 1, loss: 0 }),
  );
  expect(parseMatchPoints("1 ½ 0")).toEqual({ win: 1, draw: 0.5, loss: 0 });
  expect(["2-1", "win", "1,0,5,0"].flatMap((text) => refusalOf(() => parseMatchPoints(text)))).toEqual(
    Array(3).fill("team.bad-match-points"),
  );
});

describe("the matches of a report", () => {
  const expected = JSON.parse(readFileSync(invented("teams/expected.json"), "utf8"));

  it.each(readdirSync(invented("teams")).filter((name) => name.includes("round-robin")))(
    "add up to the game points of %s",
    async (name) => {
      const [event] = accepted(await readReport(sourceOfBytes(name, readFileSync(invented(`teams/${name}`)))));
      const points = new Map();
      for (const { teams, boards } of matchesOfGames({ ...event, games: [...event.games] })) {
        for (const [side, halfPoints] of [whiteHalfPoints, blackHalfPoints].entries())
          for (const { result } of boards)
            points.set(teams[side], (points.get(teams[side]) ?? 0) + halfPoints(result) / 2);
      }
      expect([...points.values()].sort()).toEqual(expected[name].map((row) => row.game_points).sort());
    },
  );

  it("are none where the teams are only the players' clubs", () => {
    const entrants = ["Rooks", "Rooks", "Knights", "Pawns"].map((team) => createEntrant({ team }));
    const games = [
      ...Games.of([
        { white: 0, black: 2, result: "1-0", round: 1 },
        { white: 3, black: 1, result: "1-0", round: 1 },
      ]),
    ];
    expect(matchesOfGames({ entrants, games, byes: [] })).toEqual([]);
  });
});
