import { type Fixture, type MatchPlace, type TeamKey, teamOf } from "../../../tournaments/index.js";
import { loadAccounts } from "../../accounts/accounts.js";
import { loadAccountsFor } from "../../accounts/members.js";
import { membersOf } from "../../accounts/roles.js";
import { loadClubs } from "../../clubs/clubs.js";
import { post } from "../../mail/outbox.js";
import type { Office, Session } from "../../office.js";
import { findPerson } from "../../register/lookup.js";
import { mayRun, type Runner } from "../access.js";
import { type LoadedTournament, type StoredTournament, storedOf, withRegister } from "../stored.js";
import { captainOf, cardOf, leads, mayAnswer, type OpenCard } from "./affairs.js";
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

/** Writes to whoever may answer a card. */
export async function askForAnswer(
  session: Session,
  stored: LoadedTournament,
  fixture: Fixture,
  card: OpenCard,
): Promise<void> {
  const captains = [card.home, card.away].flatMap((team) => captainOf(stored, team)?.id ?? []);
  const accounts = await loadAccounts(session, { roles: ["club"] });
  for (const id of captains) accounts.push(...(await loadAccountsFor(session, await findPerson(session, id))));
  await post(session, {
    to: accounts.filter((account) => mayAnswer(account, stored, card)).map(({ id }) => id),
    kind: "card-to-confirm",
    values: { home: teamOf(stored.tournament, card.home).name, away: teamOf(stored.tournament, card.away).name },
    path: `/tournaments/${stored.id}/matches/${fixture.round}/${fixture.number}`,
  });
}

/** Whether an event is worth loading for someone, by what its row alone says. */
async function concerning(session: Session, runner: Runner): Promise<(stored: StoredTournament) => boolean> {
  const keys: number[] = [];
  for (const id of membersOf(runner)) keys.push(...(await findPerson(session, id)).keys);
  const clubs = await loadClubs(session);
  const club = runner.role === "club" ? clubs.named(runner.club ?? "") : undefined;
  const ids = club ? clubs.idsOf(club) : [];
  return (stored) =>
    Object.values(stored.affairs.teams).some((team) => keys.includes(team.captain!) || ids.includes(team.club!)) ||
    (mayRun(runner, stored) && stored.affairs.cards.some(({ state }) => state !== "entered"));
}

/** The cards that someone has to enter, confirm or rule on. */
export function listWaitingMatches(office: Office, runner: Runner): Promise<WaitingMatch[]> {
  return office.read(async (session) => {
    const open = session.db.selectFrom("tournaments").selectAll().where("state", "=", "open");
    const rows = await open.where("team_affairs", "is not", null).orderBy("id").execute();
    const waiting: WaitingMatch[] = [];
    for (const event of rows.map(storedOf).filter(await concerning(session, runner))) {
      const stored = await withRegister(session, event);
      const nameOf = (key: TeamKey): string => teamOf(stored.tournament, key).name;
      for (const fixture of fixtureViews(stored)) {
        const { round, number, match } = fixture;
        const to = taskOf(runner, stored, fixture, session);
        if (to)
          waiting.push({
            tournament: stored.id,
            round,
            number,
            home: nameOf(match.home),
            away: nameOf(match.away),
            to,
          });
      }
    }
    return waiting;
  });
}
