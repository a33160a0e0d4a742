import type { ChessEvent } from "../../chess/index.js";
import { writeTrf } from "../../formats/index.js";
import {
  standingsOf,
  systemCodeOf,
  type Tournament,
  termsOf,
  toEvent,
  totalRoundsOf,
} from "../../tournaments/index.js";
import type { Office } from "../office.js";
import type { Upload } from "../reports/stored.js";
import { loadTournament } from "./stored.js";

export interface TrfRequest {
  readonly version?: 16 | 26 | undefined;
  /** Adds members' birth dates, which makes the file private. */
  readonly births?: boolean | undefined;
}

export function trfOf(id: number, tournament: Tournament, event: ChessEvent, version: 16 | 26): Upload {
  const { rows, tieBreaks } = standingsOf(tournament);
  const ranks = new Map(rows.map(({ player, rank }) => [player.key, rank]));
  const text = writeTrf(event, {
    version,
    totalRounds: tournament.state === "open" ? totalRoundsOf(tournament) : tournament.rounds.length,
    initialColour: tournament.initialColour,
    finalRanks: tournament.players.map(({ key }) => ranks.get(key)!),
    tieBreaks: tournament.teams ? tournament.tieBreaks : tieBreaks,
    terms: termsOf(tournament),
    systemCode: systemCodeOf(tournament),
  });
  return { name: `tournament-${id}.trf`, bytes: new TextEncoder().encode(text) };
}

/** The event as it stands, finished or not. */
export function exportTournament(office: Office, id: number, request: TrfRequest = {}): Promise<Upload> {
  return office.read(async (session) => {
    const { tournament, members, register } = await loadTournament(session, id);
    const players = tournament.players.map((player) => {
      const person = request.births && members.has(player.key) ? register.person(members.get(player.key)!) : null;
      return { ...player, born: person && !person.anonymous ? person.born : null };
    });
    return trfOf(id, tournament, toEvent({ ...tournament, players }), request.version ?? 16);
  });
}
