import { isDeepStrictEqual } from "node:util";
import { error, Refusal } from "../../chess/index.js";
import type { Tournament } from "../../tournaments/index.js";
import { REDACTED, type Redactor } from "../erasure/redactor.js";
import type { Session } from "../office.js";
import { batches } from "../storage/queries.js";
import { saveTournament, storedOf } from "./stored.js";
import type { TeamAffairs } from "./teams/affairs.js";

export const LONGEST_TEXT = 120;

/** PostgreSQL stores no NUL, and a TRF no line break. */
export function requireShort(texts: Readonly<Record<string, string | null | undefined>>, limit = LONGEST_TEXT): void {
  const isBad = (text: string): boolean => text.length > limit || /\p{Cc}/u.test(text);
  if (Object.values(texts).some((text) => text && isBad(text))) {
    throw new Refusal(error("running.bad-text", { limit }));
  }
}

function redacted(tournament: Tournament, redactor: Redactor, isErased: (player: number) => boolean): Tournament {
  const redact = (text: string | null): string | null => text && redactor.text(text);
  const { details, witness } = tournament;
  const players = tournament.players.map((player) => {
    const erased = (isErased(player.key) || redactor.isTheirName(player.name)) && {
      name: player.name && REDACTED,
      fideId: null,
      federation: null,
      title: null,
      sex: null,
      born: null,
    };
    return { ...player, team: redact(player.team), ...erased };
  });
  const adjustments = tournament.adjustments?.map((given) => ({ ...given, note: redactor.text(given.note) }));
  const teams = tournament.teams?.map((team) => ({ ...team, name: redactor.text(team.name) }));
  const texts = { name: redactor.text(details.name), city: redact(details.city), arbiter: redact(details.arbiter) };
  return {
    ...tournament,
    details: { ...details, ...texts, ...(details.deputies && { deputies: redact(details.deputies) }) },
    witness: redact(witness),
    players,
    ...(adjustments && { adjustments }),
    ...(teams && { teams }),
  };
}

function withoutCaptain(affairs: TeamAffairs, keys: readonly number[]): TeamAffairs {
  const teams = Object.entries(affairs.teams).map(([team, details]) => [
    team,
    keys.includes(details.captain ?? 0) ? { ...details, captain: null } : details,
  ]);
  return { ...affairs, teams: Object.fromEntries(teams) };
}

/** A member's own name is never stored with an event. This takes it out of what people have typed. */
export async function eraseFromTournaments(
  session: Session,
  keys: readonly number[],
  redactor: Redactor,
): Promise<void> {
  const { db } = session;
  await db.deleteFrom("entry_requests").where("member", "in", keys).execute();
  for (const batch of batches(await db.selectFrom("tournaments").select("id").execute(), 50)) {
    const ids = batch.map(({ id }) => id);
    for (const row of await db.selectFrom("tournaments").selectAll().where("id", "in", ids).execute()) {
      const stored = storedOf(row);
      const tournament = redacted(stored.tournament, redactor, (player) => keys.includes(stored.members.get(player)!));
      const erased = { ...stored, tournament, affairs: withoutCaptain(stored.affairs, keys) };
      if (!isDeepStrictEqual(erased, stored)) await saveTournament(session, erased);
    }
  }
}
