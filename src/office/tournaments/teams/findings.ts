import { isMemberDuring, type Problem, warning } from "../../../chess/index.js";
import {
  type Appearance,
  appearancesIn,
  checkLineUps,
  type Fixture,
  found,
  playerOf,
  teamOf,
  teamsByPlayer,
} from "../../../tournaments/index.js";
import { isSameClub } from "../../accounts/roles.js";
import type { Session } from "../../office.js";
import { licenceWarnings } from "../../register/licences.js";
import { clubOn } from "../../register/transfers.js";
import { type LoadedTournament, type StoredTournament, storedOf } from "../stored.js";

/** The event, and the other divisions of its season. */
async function divisionsBeside({ db }: Session, stored: StoredTournament): Promise<StoredTournament[]> {
  if (stored.season === null) return [stored];
  const query = db.selectFrom("tournaments").selectAll().where("season", "=", stored.season);
  const rows = await query.where("id", "!=", stored.id).where("state", "!=", "cancelled").orderBy("id").execute();
  return [stored, ...rows.map(storedOf)];
}

function eligibility(stored: LoadedTournament, { player, team, fixture }: Appearance): Problem[] {
  const { name } = playerOf(stored.tournament, player);
  const record = stored.members.get(player);
  const person = record === undefined ? null : stored.register.person(record);
  const day = fixture.date!;
  if (!person || !isMemberDuring(person, day, day)) return [warning("match.not-a-member", { name })];
  const { club } = teamOf(stored.tournament, team);
  return found(club !== null && !isSameClub(clubOn(person, day), club) && warning("match.other-club", { name, club }));
}

/** What the controller may have to rule on: board order, players who are not eligible, and players in two teams. */
export async function checkMatch(session: Session, stored: LoadedTournament, fixture: Fixture): Promise<Problem[]> {
  const { tournament, members, register } = stored;
  const seats = appearancesIn(fixture);
  if (seats.length === 0) return [];
  const divisions = (await divisionsBeside(session, stored)).map((division) => ({
    ...division,
    teamsOf: teamsByPlayer(division.tournament),
  }));
  const otherTeams = ({ player, team }: Appearance): string[] => {
    const person = members.has(player) ? register.person(members.get(player)!) : null;
    const records = register.records.filter(({ key }) => register.person(key) === person).map(({ key }) => key);
    return divisions.flatMap((division) => {
      const isOwn = division.id === stored.id;
      const entries = isOwn
        ? [player]
        : [...division.members].flatMap(([key, record]) => (records.includes(record) ? key : []));
      return entries
        .flatMap((key) => [...(division.teamsOf.get(key) ?? [])])
        .filter((key) => !isOwn || key !== team)
        .map((key) => teamOf(division.tournament, key).name);
    });
  };
  const ofPlayers = seats.flatMap((seat) => {
    const teams = otherTeams(seat);
    const { name } = playerOf(tournament, seat.player);
    return [...eligibility(stored, seat), ...found(teams.length > 0 && warning("match.two-teams", { name, teams }))];
  });
  const records = seats.map(({ player }) => members.get(player) ?? null);
  return [
    ...checkLineUps(tournament, fixture),
    ...ofPlayers,
    ...(await licenceWarnings(session, records, fixture.date!)),
  ];
}
