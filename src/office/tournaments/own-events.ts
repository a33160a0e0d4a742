// The open events that an account runs, or leads a team in.
import type { TeamKey } from "../../tournaments/index.js";
import { membersOf } from "../accounts/roles.js";
import { loadClubs } from "../clubs/clubs.js";
import type { Office, Session } from "../office.js";
import { findPerson } from "../register/lookup.js";
import { mayRun, type Runner } from "./access.js";
import { type StoredTournament, storedOf } from "./stored.js";
import { detailsOf } from "./teams/affairs.js";

export interface OwnEvent {
  readonly id: number;
  readonly name: string;
  /** The one that they lead. Null for whoever runs the event. */
  readonly team: { readonly key: TeamKey; readonly name: string } | null;
}

/** Gives the teams that someone speaks for in an event, by what its row alone says. */
export async function teamsLedBy(session: Session, runner: Runner) {
  const keys: number[] = [];
  for (const id of membersOf(runner)) keys.push(...(await findPerson(session, id)).keys);
  const clubs = await loadClubs(session);
  const club = runner.role === "club" ? clubs.named(runner.club ?? "") : undefined;
  const ids = club ? clubs.idsOf(club) : [];
  return (stored: StoredTournament) =>
    (stored.tournament.teams ?? []).filter(({ key }) => {
      const { captain, club } = detailsOf(stored, key);
      return keys.includes(captain!) || ids.includes(club!);
    });
}

/** The earliest first. */
export function listOwnEvents(office: Office, runner: Runner): Promise<OwnEvent[]> {
  return office.read(async (session) => {
    const rows = await session.db
      .selectFrom("tournaments")
      .selectAll()
      .where("state", "=", "open")
      .where("system", "!=", "challenge")
      .where((eb) =>
        eb.or([eb("owner", "=", runner.id), eb("open_terms", "is not", null), eb("team_affairs", "is not", null)]),
      )
      .orderBy("start")
      .orderBy("id")
      .execute();
    const teamsIn = await teamsLedBy(session, runner);
    return rows.map(storedOf).flatMap((stored) => {
      const teams = mayRun(runner, stored) ? [null] : teamsIn(stored).map(({ key, name }) => ({ key, name }));
      return teams.map((team) => ({ id: stored.id, name: stored.tournament.details.name, team }));
    });
  });
}
