import { type Fixture, type MatchPlace, type TeamKey, teamOf } from "../../../tournaments/index.js";
import { loadAccounts } from "../../accounts/accounts.js";
import { loadAccountsFor } from "../../accounts/members.js";
import { post } from "../../mail/outbox.js";
import type { Office, Session } from "../../office.js";
import { findPerson } from "../../register/lookup.js";
import { mayRun, type Runner } from "../access.js";
import { teamsLedBy } from "../own-events.js";
import { type LoadedTournament, storedOf, withRegister } from "../stored.js";
import { captainOf, cardOf, leads, mayAnswer, type OpenCard } from "./affairs.js";
import { type FixtureView, fixtureViews, isDue } from "./reading.js";

export interface WaitingMatch extends MatchPlace {
  readonly tournament: number;
  readonly home: string;
  readonly away: string;
  readonly to: "enter" | "confirm" | "correct" | "rule";
}

/** After the match. A card that is left unconfirmed for longer is the controller's to settle. */
const DAYS_TO_CONFIRM = 7;

function taskOf(
  runner: Runner,
  stored: LoadedTournament,
  fixture: FixtureView,
  { today }: Session,
): WaitingMatch["to"] | null {
  const card = cardOf(stored, fixture);
  if (card?.state === "entered" && mayAnswer(runner, stored, card)) return "confirm";
  if (card) {
    const needsRuling = card.state !== "entered" || today - card.date > DAYS_TO_CONFIRM;
    if (needsRuling && mayRun(runner, stored)) return "rule";
    return card.state === "disputed" && leads(runner, stored, teamOf(stored.tournament, card.team)) ? "correct" : null;
  }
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

/** The cards that someone has to enter, confirm, correct or rule on. */
export function listWaitingMatches(office: Office, runner: Runner): Promise<WaitingMatch[]> {
  return office.read(async (session) => {
    const open = session.db.selectFrom("tournaments").selectAll().where("state", "=", "open");
    const rows = await open.where("team_affairs", "is not", null).orderBy("id").execute();
    const waiting: WaitingMatch[] = [];
    const teamsIn = await teamsLedBy(session, runner);
    for (const event of rows.map(storedOf)) {
      if (teamsIn(event).length === 0 && !(mayRun(runner, event) && event.affairs.cards.length > 0)) continue;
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
