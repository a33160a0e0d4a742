// A bundle's JSON. Every field is named here, so that nothing gets in by being added to a type.
import {
  type ChessEvent,
  type Day,
  type Decision,
  formatDayOrNull,
  type Game,
  type MatchedEvent,
  type OutsideRatings,
  type Player,
  type TimeControlStage,
} from "../../chess/index.js";
import { jsonInPieces, LazyArray } from "../json-by-lines.js";
import { FORMAT, FORMAT_VERSION, type ProvedEdition, publishedRow } from "./format.js";

/** What a bundle leaves out unless its list can't be computed without it, the likeliest need first. */
export const EXTRAS = [
  "sex",
  "anonymous-details",
  "guests-names",
  "guests-federations",
  "federation",
  "club",
  "fide-id",
] as const;

export type Extra = (typeof EXTRAS)[number];

export interface AgeTest {
  /** The test's cut-off. */
  readonly bornSince: Day;
  /** The ids of those who passed it, and no stricter one. */
  readonly passed: readonly string[];
}

export type BundleDocument = Readonly<Record<string, unknown>>;

/** Its long arrays are lazy, since as objects they would take ten times the room of their text. */
export function bundleDocument(
  edition: ProvedEdition,
  ageTests: readonly AgeTest[],
  extras: ReadonlySet<Extra>,
): BundleDocument {
  const { players, events, decisions, earlierLists = [] } = edition.facts;
  const names = new Map(edition.rows.map(({ id, name }) => [id, name]));
  // A guest's name matters only where it orders events of one name and start, or joins an event's instalments.
  const isTied = extras.has("guests-names") ? tiedEvents(events) : (): boolean => false;
  return {
    format: FORMAT,
    version: FORMAT_VERSION,
    pool: edition.pool,
    date: formatDayOrNull(edition.list),
    edition: edition.edition,
    published: formatDayOrNull(edition.published),
    rules: edition.rules,
    rules_version: edition.rulesVersion,
    opening: formatDayOrNull(edition.opening),
    settings: edition.settings,
    changes: edition.changes.map(({ from, settings }) => ({ from: formatDayOrNull(from), settings })),
    register: new LazyArray(players, (player) => playerJson(player, names.get(player.id), extras)),
    age_tests: ageTests.map(({ bornSince, passed }) => ({ born_since: formatDayOrNull(bornSince), passed })),
    events: new LazyArray(events, (event) => eventJson(event, players, isTied(event.event), extras)),
    decisions: decisions.map((decision) => decisionJson(decision)),
    earlier_lists: earlierLists.map(({ date, ratings }) => ({ date: formatDayOrNull(date), ratings: [...ratings] })),
    carried: [...(edition.carried ?? [])],
    ...(edition.ageEffects?.size && { age_effects: Array.from(edition.ageEffects, ([id, effect]) => [id, ...effect]) }),
    players: new LazyArray(edition.rows, publishedRow),
  };
}

export function writeBundle(document: BundleDocument): Uint8Array {
  const encoder = new TextEncoder();
  const pieces = Array.from(jsonInPieces(document), (piece) => encoder.encode(piece));
  const bytes = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    bytes.set(piece, at);
    at += piece.length;
  }
  return bytes;
}

/** Only those on the list have their name there, as the list has it today. */
function playerJson(player: Player, listedName: string | undefined, extras: ReadonlySet<Extra>): object {
  const mayTell = (listedName ?? player.name) !== "" || extras.has("anonymous-details");
  const extra = (which: Extra, value: string | null): string | null => (mayTell && extras.has(which) ? value : null);
  const updates = mayTell
    ? player.updates.map((update) => sparse({ from: formatDayOrNull(update.from), ...outside(update) }))
    : [];
  return sparse({
    id: player.id,
    name: listedName || null,
    member: player.member ? null : false,
    registered: formatDayOrNull(player.registered),
    left: formatDayOrNull(player.left),
    rating: player.rating,
    games: player.games,
    peak: player.peak,
    status: player.status,
    category: player.category,
    performance: player.performance,
    performance_games: player.performanceGames,
    k: player.k,
    history: player.history,
    ...(mayTell && outside(player)),
    updates: updates.length > 0 ? updates : null,
    sex: extra("sex", player.sex),
    federation: extra("federation", player.federation),
    club: extra("club", player.club),
    fide_id: extra("fide-id", player.fideId),
  });
}

function outside({ fideRating, fideRapid, otbRating, iccfRating }: OutsideRatings): object {
  return { fide_rating: fideRating, fide_rapid: fideRapid, otb_rating: otbRating, iccf_rating: iccfRating };
}

function eventJson(
  { event, players }: MatchedEvent,
  register: readonly Player[],
  namesGuests: boolean,
  extras: ReadonlySet<Extra>,
): object {
  const entrants = event.entrants.map(({ name, rating, federation }, entrant) => {
    const id = register[players[entrant]!]?.id ?? null;
    const shown = id === null && namesGuests ? name : "";
    if (federation !== null && extras.has("guests-federations")) return [id, rating, shown, federation];
    return shown === "" ? [id, rating] : [id, rating, shown];
  });
  return sparse({
    key: event.key,
    name: event.name,
    start: formatDayOrNull(event.start),
    end: formatDayOrNull(event.end),
    in_play:
      event.inPlay &&
      sparse({
        last_game: formatDayOrNull(event.inPlay.lastGame),
        as_it_goes_from: formatDayOrNull(event.inPlay.asItGoesFrom),
      }),
    reported: formatDayOrNull(event.reported),
    announced: formatDayOrNull(event.announced),
    time_control: stagesJson(event.timeControl?.stages),
    black_time_control: stagesJson(event.timeControl?.blackStages),
    system: event.system,
    abroad: event.abroad,
    recorded: event.recorded,
    class: event.class,
    type: event.type,
    witnessed: event.witness === null ? null : true,
    previous_edition: event.previousEdition,
    federation: event.federation,
    rounds: event.rounds,
    entrants,
    games: Array.from(event.games, (game) => gameJson(game)),
    byes: event.byes.length > 0 ? event.byes.map(({ round, entrant, kind }) => [round, entrant, kind]) : null,
  });
}

function stagesJson(stages: readonly TimeControlStage[] | undefined): unknown[] | null {
  return stages?.map(({ moves, seconds, increment }) => [moves, seconds, increment]) ?? null;
}

function gameJson(game: Game): unknown[] {
  const { round, date, white, black, result, whiteRating, blackRating, rated, coloursKnown } = game;
  if (!rated || !coloursKnown)
    return [round, formatDayOrNull(date), white, black, result, whiteRating, blackRating, rated, coloursKnown];
  if (whiteRating !== null || blackRating !== null)
    return [round, formatDayOrNull(date), white, black, result, whiteRating, blackRating];
  return [round, formatDayOrNull(date), white, black, result];
}

function decisionJson({ date, kind, player, event, eventKey = null, value }: Decision): object {
  return sparse({ date: formatDayOrNull(date), kind, player, event, event_key: eventKey, value });
}

function tiedEvents(events: readonly MatchedEvent[]): (event: ChessEvent) => boolean {
  const keyOf = ({ start, name }: ChessEvent): string => `${start} ${name}`;
  const counts = new Map<string, number>();
  for (const { event } of events) counts.set(keyOf(event), (counts.get(keyOf(event)) ?? 0) + 1);
  return (event) => counts.get(keyOf(event))! > 1;
}

function sparse(fields: Record<string, unknown>): object {
  const present: Record<string, unknown> = {};
  for (const key in fields) if (fields[key] !== null) present[key] = fields[key];
  return present;
}
