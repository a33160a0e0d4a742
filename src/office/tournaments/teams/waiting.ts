import { type MatchPlace, teamOf } from "../../../tournaments/index.js";
import type { Session } from "../../office.js";
import { findPerson } from "../../register/lookup.js";
import { mayRun, type Runner } from "../access.js";
import { type LoadedTournament, loadTournament } from "../stored.js";
import { cardOf, leads, mayAnswer, type TeamAffairs } from "./affairs.js";
import { type FixtureView, fixtureViews, isDue } from "./reading.js";

export interface WaitingMatch extends MatchPlace {
  readonly tournament: number;
  readonly home: string;
  readonly away: string;
  readonly to: "enter" | "confirm" | "rule";
}

function taskOf(
  runner: Runner,
  stored: LoadedTournament,
  fixture: FixtureView,
  { today }: Session,
): WaitingMatch["to"] | null {
  const card = cardOf(stored, fixture);
  if (card?.state === "entered") return mayAnswer(runner, stored, card) ? "confirm" : null;
  if (card) return mayRun(runner, stored) ? "rule" : null;
  const teams = [fixture.match.home, fixture.match.away].map((key) => teamOf(stored.tournament, key));
  return isDue(fixture, today) && teams.some((team) => leads(runner, stored, team)) ? "enter" : null;
}

/** The cards that someone has to enter, confirm or rule on. */
export async function matchesWaitingFor(session: Session, runner: Runner): Promise<WaitingMatch[]> {
  const query = session.db.selectFrom("tournaments").select(["id", "owner", "team_affairs"]);
  const rows = await query.where("state", "=", "open").where("team_affairs", "is not", null).orderBy("id").execute();
  const keys = runner.player === null || rows.length === 0 ? [] : (await findPerson(session, runner.player)).keys;
  const waiting: WaitingMatch[] = [];
  for (const row of rows) {
    const { teams, cards }: TeamAffairs = JSON.parse(row.team_affairs!);
    const isCaptain = Object.values(teams).some(({ captain }) => captain !== null && keys.includes(captain));
    const hasRulings = mayRun(runner, row) && cards.some(({ state }) => state !== "entered");
    if (!isCaptain && !hasRulings && runner.role !== "club") continue;
    const stored = await loadTournament(session, row.id);
    for (const fixture of fixtureViews(stored)) {
      const to = taskOf(runner, stored, fixture, session);
      const [home, away] = [fixture.match.home, fixture.match.away].map((key) => teamOf(stored.tournament, key).name);
      if (to)
        waiting.push({
          tournament: row.id,
          round: fixture.round,
          number: fixture.number,
          home: home!,
          away: away!,
          to,
        });
    }
  }
  return waiting;
}
