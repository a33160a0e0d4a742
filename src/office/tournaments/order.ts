// The one order of an event's players, wherever it is shown.
import { blackHalfPoints, createEntrant, Games, hasErrors, Refusal, whiteHalfPoints } from "../../chess/index.js";
import { looksLikeTrf, readTournamentFile, sourceOfBytes, type TrfTournament } from "../../formats/index.js";
import {
  type Contest,
  readRanking,
  standingsOf,
  type TieBreak,
  type Tournament,
  toEvent,
} from "../../tournaments/index.js";
import { getCountry } from "../country.js";
import type { Office } from "../office.js";
import type { EventView } from "../reports/events.js";
import { getUpload, getUploadOpening } from "../reports/files.js";
import { keptTournament } from "./kept.js";

export interface Placing {
  readonly entrant: number;
  readonly points: number;
  readonly tieBreaks: readonly (number | null)[];
}

/** Public. */
export interface EventOrder {
  /** The tournament that it was run as here. */
  readonly tournament: number | null;
  readonly tieBreaks: readonly TieBreak[];
  /** Best first. Null where nothing says more than the points do. */
  readonly placings: readonly Placing[] | null;
}

type Ranking = Omit<EventOrder, "tournament">;

const OPENING_BYTES = 64 * 1024;
const BY_POINTS: Ranking = { tieBreaks: [], placings: null };

/** That of its standings if it was run here, and otherwise by its TRF's own tie-breaks or final ranks. */
export async function getEventOrder(office: Office, event: EventView): Promise<EventOrder> {
  const run = await office.read(async (session) => {
    const query = session.db.selectFrom("tournaments").select("id").where("report", "=", event.id);
    const row = await query.where("system", "!=", "challenge").executeTakeFirst();
    return row && keptTournament(session, row.id);
  });
  const ranking = (run && ofTournament(run.tournament, event)) ?? (await ofFile(office, event));
  return { tournament: run?.id ?? null, ...ranking };
}

function rankingOf(
  contest: Contest,
  entrants: ReadonlyMap<number, number>,
): Ranking & { readonly placings: Placing[] } {
  const { rows, tieBreaks } = standingsOf(contest);
  const own = rows.filter(({ player }) => entrants.has(player.key));
  return {
    tieBreaks,
    placings: own.map(({ player, points, tieBreaks }) => ({ entrant: entrants.get(player.key)!, points, tieBreaks })),
  };
}

/** Null if the report has since been corrected, so that the two no longer have the same players and scores. */
function ofTournament(tournament: Tournament, { entrants, games }: EventView): Ranking | null {
  const places = new Map(entrants.map(({ member, name }, entrant) => [member?.id ?? name, entrant]));
  const entrantOf = tournament.players.map(({ id, name }) => places.get(id ?? name) ?? places.get(name));
  const balance = entrants.map(() => 0);
  const count = (
    list: Iterable<EventView["games"][number]>,
    sign: number,
    of: (entrant: number) => number | undefined,
  ): void => {
    for (const { white, black, result } of list) {
      balance[of(white) ?? 0]! += sign * whiteHalfPoints(result);
      balance[of(black) ?? 0]! += sign * blackHalfPoints(result);
    }
  };
  count(games, 1, (entrant) => entrant);
  count(toEvent(tournament).games, -1, (player) => entrantOf[player]);
  const keys = new Map(
    tournament.players.flatMap(({ key }, index) => (entrantOf[index] === undefined ? [] : [[key, entrantOf[index]]])),
  );
  const isSame =
    new Set(keys.values()).size === entrants.length &&
    keys.size === entrants.length &&
    balance.every((left) => left === 0);
  return isSame ? rankingOf(tournament, keys) : null;
}

async function ofFile(office: Office, event: EventView): Promise<Ranking> {
  const hasRounds = event.games.every(({ round }) => round !== null);
  const opening = hasRounds ? await getUploadOpening(office, event.id, OPENING_BYTES) : null;
  const isTrf = opening !== null && looksLikeTrf(new TextDecoder().decode(opening.subarray(0, OPENING_BYTES)));
  const upload = isTrf ? await getUpload(office, event.id) : null;
  if (!upload) return BY_POINTS;
  try {
    const country = event.details.federation ?? (await getCountry(office));
    const { value, problems } = await readTournamentFile(sourceOfBytes(upload.name, upload.bytes), { country });
    return hasErrors(problems) || value.startingRanks.length !== event.entrants.length
      ? BY_POINTS
      : ofTrf(value, event);
  } catch (cause) {
    // A tie-break that is not FIDE's, say, is no reason to withhold the page.
    if (cause instanceof Refusal) return BY_POINTS;
    throw cause;
  }
}

/** The file gives the terms, and the event gives the games as they stand after any corrections. */
function ofTrf(trf: TrfTournament, { entrants, games, byes, details }: EventView): Ranking {
  const rounds = games.reduce((last, { round }) => Math.max(last, round!), 0);
  const event = {
    entrants: entrants.map(({ name, rating }) => createEntrant({ name, rating })),
    games: Games.of(games),
    byes,
    rounds,
  };
  const system = details.system === "knockout" || details.system === "groups" ? "swiss" : details.system;
  const { contest } = readRanking({ ...trf, event, start: details.start }, system, trf.tieBreaks);
  const keys = new Map(trf.startingRanks.map((rank, entrant) => [rank, entrant]));
  if (trf.tieBreaks.length > 0 && !contest.teams) return rankingOf(contest, keys);
  const { placings } = rankingOf({ ...contest, tieBreaks: [] }, keys);
  const place = ({ entrant }: Placing): number => trf.finalRanks[entrant] ?? entrants.length + 1;
  return { tieBreaks: [], placings: placings.sort((a, b) => b.points - a.points || place(a) - place(b)) };
}
