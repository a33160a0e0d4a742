import { isoDay } from "../../../src/chess/index.js";
import { parseTimeControl } from "../../../src/formats/index.js";
import * as api from "../../../src/office/index.js";

const OFFICER = api.atTerminal({ name: "host" });
const step = (name) => `[name="do"][value="${name}"]`;
const FIXTURES = { do: "schedule", every: 7 };
const MATCH = { round: 1, number: 1 };

/** A league of one board. Its teams have the keys 1 and 2, and their players 3 and 4. */
const league =
  (...steps) =>
  async ({ office, today }) => {
    const terms = {
      start: isoDay(today),
      end: isoDay(today) + 90,
      timeControl: parseTimeControl("90+30", "minutes"),
      teamPlay: { colours: ["white"] },
    };
    await api.startLeague(office, OFFICER, { name: "City", divisions: ["First", "Second"], ...terms });
    const teams = ["North", "South"].map((name) => ({
      do: "enter-team",
      settings: { name, captain: name === "North" ? "2" : "1" },
    }));
    const rosters = ["2", "1"].map((player, index) => ({ do: "enlist", team: index + 1, player }));
    await api.runTournament(office, OFFICER, 1, ...teams, ...rosters, ...steps);
  };

const entered = league(FIXTURES, { do: "card", ...MATCH, team: 1, boards: [{ home: 3, away: 4, result: "1-0" }] });
const onCard = { route: "/tournaments/:/matches/:/:/run", page: "/tournaments/1/matches/1/1", as: "member" };
const TEAM = "/tournaments/:/teams/:/run";

export default [
  { route: "/leagues/new", type: { name: "City", "time-control": "90+30" } },
  {
    route: "/leagues/:/run",
    prepare: league(),
    press: step("settings"),
    type: { name: "Town" },
    other: { movers: "1" },
    rival: { name: "Port" },
  },
  { route: "/leagues/:/run", prepare: league(), press: step("division"), type: { division: "Third" } },
  { route: "/leagues/:/run", prepare: league(), press: step("move"), type: { to: "2" } },
  { route: "/leagues/:/run", prepare: league(), press: step("next"), type: { "next-name": "City 2", anyway: "yes" } },
  { route: "/tournaments/:/run", prepare: league(), press: step("schedule") },
  { route: "/tournaments/:/run/entries", prepare: league(), press: step("enter-team"), type: { "team-name": "East" } },
  {
    route: "/tournaments/:/run/entries",
    prepare: league(FIXTURES),
    press: step("deduct"),
    type: { team: "1", "match-points": "1", note: "Late" },
  },
  {
    route: TEAM,
    prepare: league(),
    press: step("correct-team"),
    type: { venue: "Hall" },
    other: { "team-name": "Far North" },
    rival: { venue: "Inn" },
  },
  {
    route: TEAM,
    page: "/tournaments/1/teams/1/run?q=3",
    prepare: league(),
    press: step("enlist"),
    type: { member: "3" },
  },
  { route: TEAM, prepare: league(), press: 'button[name="drop"]' },
  {
    ...onCard,
    prepare: league(FIXTURES),
    press: step("card"),
    type: { "home-1": "3", "away-1": "4", "result-1": "1-0" },
  },
  { ...onCard, prepare: league(FIXTURES), press: step("postpone") },
  { ...onCard, prepare: entered, press: step("confirm") },
  { ...onCard, prepare: entered, press: step("dispute"), type: { objection: "It was a draw" } },
];
