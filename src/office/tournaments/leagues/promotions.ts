import {
  addDays,
  type Day,
  error,
  isMemberDuring,
  message,
  type Problem,
  Refusal,
  warning,
} from "../../../chess/index.js";
import {
  changeSettings,
  enterTeam,
  found,
  type Overruling,
  playerOf,
  refuseBreaches,
  removeTeam,
  type TeamKey,
  teamOf,
} from "../../../tournaments/index.js";
import type { Office, Session } from "../../office.js";
import { nextId } from "../../storage/queries.js";
import type { Runner } from "../access.js";
import { type LoadedTournament, loadTournament, recordChange } from "../stored.js";
import { detailsOf } from "../teams/affairs.js";
import { enlist } from "../teams/rosters.js";
import { loadLadder, type Rung, seasonWhere } from "./ladder.js";
import { emptied, loadOwnSeason, type Season, saveSeason, withDivision } from "./seasons.js";

/** With its captain, venue and roster, less those who have left the register or are in the division already. */
async function copyTeam(
  session: Session,
  runner: Runner,
  from: LoadedTournament,
  key: TeamKey,
  into: number,
): Promise<void> {
  const before = await loadTournament(session, into);
  const team = teamOf(from.tournament, key);
  const tournament = enterTeam(before.tournament, team);
  const copy = tournament.lastKey;
  const { start, end } = tournament.details;
  let stored = { ...before, tournament };
  for (const entry of team.roster) {
    const player = playerOf(from.tournament, entry);
    const person = from.members.has(entry) ? from.register.person(from.members.get(entry)!) : null;
    const hasLeft = person !== null && (person.anonymous || (person.member && !isMemberDuring(person, start, end)));
    if (hasLeft || before.tournament.players.some(({ id, name }) => (person ? id === person.id : name === player.name)))
      continue;
    stored = { ...stored, ...(await enlist(session, stored, copy, person?.id ?? player)) };
  }
  await recordChange(session, runner, stored, {
    affairs: { ...before.affairs, teams: { ...before.affairs.teams, [copy]: detailsOf(from, key) } },
    action: message("running.did.enter", { player: copy }),
  });
}

export interface TeamMove {
  /** Both are divisions' ids. */
  readonly from: number;
  readonly to: number;
  readonly team: TeamKey;
}

/** Until either division has its fixtures. */
export function moveTeam(office: Office, runner: Runner, id: number, { from, to, team }: TeamMove): Promise<void> {
  return office.writeAside(async (session) => {
    const { divisions } = await loadOwnSeason(session, runner, id);
    if (divisions.filter((division) => division.id === from || division.id === to).length < 2) {
      throw new Refusal(error("league.needs-other-division"));
    }
    const stored = await loadTournament(session, from);
    const tournament = removeTeam(stored.tournament, team);
    await copyTeam(session, runner, stored, team, to);
    await recordChange(session, runner, stored, {
      tournament,
      action: message("running.did.remove", { player: team }),
    });
  });
}

function doubtsOf({ name, tournament, table: { rows }, up, down }: Rung): Problem[] {
  const isSplit = (keys: readonly TeamKey[]): boolean =>
    rows.some(
      (row) =>
        keys.includes(row.team.key) && rows.some(({ rank, team }) => rank === row.rank && !keys.includes(team.key)),
    );
  if (tournament.state !== "finished") return [warning("league.unfinished", { name })];
  return found((isSplit(up) || isSplit(down)) && warning("league.tied", { name }));
}

export interface NextSeason extends Overruling {
  readonly name: string;
  readonly start: Day;
}

/** The same divisions and terms, with the teams where the tables put them. Gives the new season's id. */
export function startNextSeason(
  office: Office,
  runner: Runner,
  id: number,
  { name, start, anyway }: NextSeason,
): Promise<number> {
  return office.writeAside(async (session) => {
    const past = await loadOwnSeason(session, runner, id);
    const next = await seasonWhere(session, "previous", id);
    const ladder = await loadLadder(session, past);
    refuseBreaches(next ? [error("league.has-next", { name: next.name })] : ladder.flatMap(doubtsOf), anyway);
    let season: Season = { ...past, id: await nextId(session.db, "seasons"), previous: id, name, divisions: [] };
    for (const { name: division, tournament } of ladder) {
      const end = addDays(start, tournament.details.end - tournament.details.start);
      season = await withDivision(
        session,
        runner,
        season,
        division,
        changeSettings(emptied(tournament), { start, end }),
      );
    }
    await saveSeason(session, season);
    for (const [tier, { id: division, table, up, down }] of ladder.entries()) {
      const from = await loadTournament(session, division);
      for (const { team } of table.rows.filter((row) => !row.team.withdrawn)) {
        const to = tier - Number(up.includes(team.key)) + Number(down.includes(team.key));
        await copyTeam(session, runner, from, team.key, season.divisions[to]!.id);
      }
    }
    return season.id;
  });
}
