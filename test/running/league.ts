import { isoDay } from "../../src/chess/index.js";
import * as api from "../../src/office/index.js";
import { teamStandingsOf } from "../../src/tournaments/index.js";
import { account, OFFICER } from "./support.js";

const CLUBS = ["Rooks", "Knights", "Bishops", "Pawns", "Queens"];
const NAMES = ["Arden", "Belk", "Corvin"];

/** Three invented members in each club: 11, 12 and 13 are Rooks, 21 to 23 Knights, and so on. */
export const PLAYERS = [
  "id,name,born,sex,club,rating",
  ...CLUBS.flatMap((club, at) =>
    NAMES.map(
      (name, place) =>
        `${at + 1}${place + 1},${name} ${club.slice(0, -1)},1980,m,${club},${1900 - 100 * place - 20 * at}`,
    ),
  ),
].join("\n");

export const START = "2025-03-01";

/** A club's first member is its captain. */
export const captain = (club) =>
  account(100 + CLUBS.indexOf(club), "member", { player: `${CLUBS.indexOf(club) + 1}1` });

/** Short ways to run one team event. */
export function divisionOf(office, id) {
  const view = () => api.getTournament(office, id);
  const by = (runner, ...steps) => api.runTournament(office, runner, id, ...steps);
  return {
    id,
    view,
    by,
    step: (...steps) => by(OFFICER, ...steps),
    async enter(club, name = club) {
      const members = [1, 2, 3].map((place) => `${CLUBS.indexOf(club) + 1}${place}`);
      const { lastKey: team } = await by(OFFICER, { do: "enter-team", settings: { name, club, captain: members[0] } });
      await by(OFFICER, ...members.map((player) => ({ do: "enlist", team, player })));
      return team;
    },
    /** The place of the match in which one team is at home to another. */
    async place(home, away) {
      const { fixtures, tournament } = await view();
      const nameOf = (key) => tournament.teams.find((team) => team.key === key).name;
      const { round, number } = fixtures.find(
        ({ match }) => nameOf(match.home) === home && nameOf(match.away) === away,
      );
      return { round, number };
    },
    async table() {
      return teamStandingsOf((await view()).tournament).rows.map(
        (row) => `${row.team.name} ${row.matchPoints} ${row.gamePoints}`,
      );
    },
  };
}

/** Each board is "HOME RESULT AWAY", by members' ids; a dash is an empty seat. */
export function card(place, ...boards) {
  const seat = (id) => (id === "-" ? null : id);
  const read = ([home, result, away]) => ({ home: seat(home), result, away: seat(away) });
  return { do: "card", ...place, boards: boards.map((board) => read(board.split(" "))) };
}

/** A league of two boards whose rounds are two weeks apart, with these clubs' teams in each division. */
export async function newLeague(office, clubs = [["Rooks", "Knights"]], { fixtures = true, ...fields } = {}) {
  const id = await api.startLeague(office, OFFICER, {
    name: "City League",
    start: isoDay(START),
    end: isoDay("2025-06-30"),
    divisions: clubs.map((_, tier) => `Division ${tier + 1}`),
    cycles: 2,
    movers: 1,
    teamPlay: { colours: ["white", "black"] },
    ...fields,
  });
  const divisions = (await api.getSeason(office, id)).divisions.map((division) => divisionOf(office, division.id));
  for (const [tier, division] of divisions.entries()) {
    for (const club of clubs[tier]) await division.enter(club);
    if (fixtures) await division.step({ do: "schedule", every: 14 });
  }
  return divisions;
}
