import type { ChessEvent } from "../../chess/index.js";
import { type WriteTrfOptions, writeTrf } from "../../formats/index.js";
import {
  standingsOf,
  systemCodeOf,
  type Tournament,
  termsOf,
  tieBreaksInFile,
  toEvent,
  totalRoundsOf,
} from "../../tournaments/index.js";
import { type FideReport, writeForFide } from "../fide-report.js";
import type { Office } from "../office.js";
import type { Upload } from "../reports/stored.js";
import { loadTournament } from "./stored.js";

export interface TrfRequest {
  readonly version?: 16 | 26 | undefined;
  /** Adds members' birth dates, which makes the file private. */
  readonly births?: boolean | undefined;
}

function optionsOf(tournament: Tournament, version: 16 | 26): WriteTrfOptions {
  const { rows, tieBreaks } = standingsOf(tournament);
  const ranks = new Map(rows.map(({ player, rank }) => [player.key, rank]));
  return {
    version,
    totalRounds: tournament.state === "open" ? totalRoundsOf(tournament) : tournament.rounds.length,
    initialColour: tournament.initialColour,
    finalRanks: tournament.players.map(({ key }) => ranks.get(key)!),
    tieBreaks: tournament.teams ? tieBreaksInFile(tournament) : tieBreaks,
    terms: termsOf(tournament),
    systemCode: systemCodeOf(tournament),
  };
}

/** The office's own record of the event, with the names and ratings that it was played under. */
export function trfOf(id: number, tournament: Tournament, event: ChessEvent, version: 16 | 26): Upload {
  const text = writeTrf(event, optionsOf(tournament, version));
  return { name: `tournament-${id}.trf`, bytes: new TextEncoder().encode(text) };
}

/** The event as it stands, finished or not, as FIDE wants it. */
export function exportTournament(office: Office, id: number, request: TrfRequest = {}): Promise<FideReport> {
  return office.read(async (session) => {
    const { tournament, members, register } = await loadTournament(session, id);
    const known = tournament.players.map(({ key, rating }) => ({
      person: members.has(key) ? register.person(members.get(key)!) : undefined,
      rating,
    }));
    const sent = { name: `tournament-${id}.trf`, event: toEvent(tournament), known, births: request.births ?? false };
    return writeForFide(session, sent, { ...optionsOf(tournament, request.version ?? 16), rankedNationally: true });
  });
}
