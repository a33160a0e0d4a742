import {
  type Bye,
  type Checked,
  type ChessEvent,
  createEvent,
  type Day,
  dayOf,
  error,
  type GameFields,
  Games,
  reversed,
  type TimeControl,
  USUAL_SCORING,
  warning,
  whiteHalfPoints,
} from "../../chess/index.js";
import { LARGEST_TRF, MOST_TRF_LINES, tooLarge } from "../limits.js";
import { isBye, isPlaceholder } from "../placeholders.js";
import { ProblemList } from "../problems.js";
import { byeScoring, idOf, nameOfFile, systemNamed } from "../report-fields.js";
import type { ReadOptions } from "../source.js";
import { parseTimeControl } from "../time-control.js";
import { readEventDates } from "./event-dates.js";
import { announcedByes, type PairingRecords, readPairingRecords } from "./pairing-records.js";
import { entrantsOf, readRoster, type TrfPlayer, withRatingsUsed } from "./players.js";
import { checkPoints } from "./points.js";
import { linesOf, numbersIn, TrfRecords } from "./records.js";
import { type Rounds, readRounds } from "./rounds.js";

/** Its `rounds` is the last round that has been paired, and its games have no dates. */
export type UndatedEvent = Omit<ChessEvent, "start" | "end">;

/** A TRF as a pairing program needs it: finished or not, and with or without dates. */
export interface TrfTournament extends PairingRecords {
  /** A game that is paired and not yet played has the result `*`. Byes may be of rounds to come. */
  readonly event: UndatedEvent;
  /** By entrant, and so in rising order. */
  readonly startingRanks: readonly number[];
  /** By entrant, where the file has them. */
  readonly finalRanks: readonly (number | null)[];
  /** The entrants, by index, who are not to be paired in the round after the last paired one. */
  readonly absentNextRound: readonly number[];
  /** Where the day is in doubt, the first of its year. */
  readonly start: Day | null;
}

export function readTrfTournament(text: string, options: ReadOptions): Checked<TrfTournament> {
  const problems = new ProblemList(options.file);
  const records = recordsOf(text, problems);
  const { tournament, births } = readTournament(records, options, problems);
  const start = readEventDates(records, births, {}, new ProblemList(options.file))?.start ?? yearBegun(records);
  const event = { ...tournament.event, entrants: withRatingsUsed(tournament.event.entrants, records) };
  return { value: { ...tournament, event, start }, problems: problems.byLine() };
}

function yearBegun(records: TrfRecords): Day | null {
  const year = /\b(19|20)\d\d\b/.exec(records.first("042")?.value ?? "")?.[0];
  return year ? dayOf(Number(year), 1, 1) : null;
}

export function readTrf(text: string, options: ReadOptions): Checked<ChessEvent[]> {
  const problems = new ProblemList(options.file);
  const records = recordsOf(text, problems);
  const { tournament, births } = readTournament(records, options, problems);
  const { event } = tournament;
  const dates = event.entrants.length > 0 ? readEventDates(records, births, options.event ?? {}, problems) : null;
  if (!dates) return { value: [], problems: problems.byLine() };
  const games = withDates(event.games, dates.rounds);
  return { value: [createEvent({ ...event, start: dates.start, end: dates.end, games })], problems: problems.byLine() };
}

function recordsOf(text: string, problems: ProblemList): TrfRecords {
  const lines = linesOf(text);
  if (text.length > LARGEST_TRF) problems.add(tooLarge(LARGEST_TRF, problems.file));
  else if (lines.length > MOST_TRF_LINES) problems.add(error("trf.too-many-lines", { limit: MOST_TRF_LINES }));
  return new TrfRecords(problems.hasErrors ? [] : lines);
}

function withDates(games: Games, days: readonly (Day | null)[]): Games {
  return Games.of([...games].map((game) => ({ ...game, date: days[game.round! - 1] ?? null })));
}

function readTournament(
  records: TrfRecords,
  options: ReadOptions,
  problems: ProblemList,
): { tournament: Omit<TrfTournament, "start">; births: string[] } {
  const roster = readRoster(records, problems);
  const rounds = readRounds(roster, records, problems);
  const pairing = readPairingRecords(records, roster);
  const players = [...roster.players.values()].filter(({ name, id }) => idOf(id) !== null || !isPlaceholder(name));
  if (!problems.hasErrors) {
    for (const bye of announcedByes(records, roster, problems)) rounds.byes.push(bye);
    // Programs differ on whether points given by hand are in the column.
    if (pairing.teamTerms || pairing.pointsByHand.length === 0)
      checkPoints(players, rounds, pairing.scoring ?? USUAL_SCORING, problems);
    checkCount(records, roster.players.size, players.length, problems);
  }
  const lastRound = rounds.pairings.at(-1)?.round ?? 0;
  const event = undatedEvent({
    name: records.first("012")?.value ?? options.event?.name ?? nameOfFile(options.file),
    entrants: entrantsOf(players, records, problems),
    ...gamesAndByes(players, rounds, problems),
    timeControl: timeControlOf(records, options, problems),
    system: systemNamed(records.first("192")?.value ?? "") ?? systemNamed(records.first("092")?.value ?? ""),
    city: records.first("022")?.value,
    federation: /^[a-z]{3}\b/i.exec(records.first("032")?.value ?? "")?.[0].toUpperCase(),
    arbiter: records.first("102")?.value,
    deputies:
      records
        .all("112")
        .flatMap(({ value }) => value || [])
        .join("; ") || null,
    systemCode: /^\w+$/.exec(records.first("192")?.value.toUpperCase() ?? "")?.[0],
    rounds: lastRound || null,
    file: options.file,
    line: records.all("012", "001")[0]?.line,
  });
  const startingRanks = players.map(({ rank }) => rank);
  const absentNextRound = absentees(players, event.byes, lastRound + 1, records);
  const finalRanks = players.map(({ place }) => Number.parseInt(place, 10) || null);
  const births = players.map(({ born }) => born);
  return { tournament: { ...pairing, event, startingRanks, finalRanks, absentNextRound }, births };
}

function undatedEvent(fields: Pick<UndatedEvent, "name" | "entrants" | "games"> & Partial<UndatedEvent>): UndatedEvent {
  const { start: _start, end: _end, ...event } = createEvent({ ...fields, start: 0 as Day, end: 0 as Day });
  return event;
}

function checkCount(records: TrfRecords, lines: number, people: number, problems: ProblemList): void {
  const record = records.first("062");
  const declared = Number.parseInt(record?.value ?? "", 10);
  if (people === 0) problems.add(error("trf.no-players"));
  else if (declared > 0 && declared !== lines && declared !== people) {
    problems.add(warning("trf.count-differs", { declared, found: people }), record?.line);
  }
}

/** Some programs even out the field with a player called BYE, whose opponents have had a bye. */
function gamesAndByes(
  players: readonly TrfPlayer[],
  rounds: Rounds,
  problems: ProblemList,
): Pick<ChessEvent, "games" | "byes"> {
  const entrants = new Map(players.map((player, index) => [player, index]));
  const games: GameFields[] = [];
  const byes: Bye[] = [];
  for (const { player, round, kind } of rounds.byes) {
    if (entrants.has(player)) byes.push({ entrant: entrants.get(player)!, round, kind });
  }
  for (const pairing of rounds.pairings) {
    const [white, black] = [entrants.get(pairing.white), entrants.get(pairing.black)];
    if (white !== undefined && black !== undefined) {
      games.push({ ...pairing, white, black, line: Math.min(pairing.white.line, pairing.black.line) });
      continue;
    }
    const entrant = white ?? black;
    if (entrant === undefined) continue;
    const [result, nobody] =
      white === undefined ? [reversed(pairing.result), pairing.white] : [pairing.result, pairing.black];
    byes.push({
      entrant,
      round: pairing.round,
      kind: result === "*" ? "pairing" : byeScoring(whiteHalfPoints(result)),
    });
    const { name, line } = players[entrant]!;
    if (!isBye(nobody.name)) problems.add(warning("report.unknown-opponent", { name, opponent: nobody.name }), line);
  }
  return { games: Games.of(games), byes: byes.sort((a, b) => a.round! - b.round! || a.entrant - b.entrant) };
}

function timeControlOf(records: TrfRecords, options: ReadOptions, problems: ProblemList): TimeControl | null {
  const [encoded, written] = [records.first("222"), records.first("122")];
  const control =
    (encoded && parseTimeControl(encoded.value, "seconds")) ?? (written && parseTimeControl(written.value, "minutes"));
  const unread = control || options.event?.timeControl ? undefined : (written ?? encoded);
  if (unread) problems.add(warning("report.unreadable-time-control", { text: unread.value }), unread.line);
  return control ?? null;
}

function absentees(players: readonly TrfPlayer[], byes: readonly Bye[], round: number, records: TrfRecords): number[] {
  const listed = new Set(records.all("XXZ").flatMap(({ value }) => numbersIn(value)));
  const withBye = new Set(byes.filter((bye) => bye.round === round).map(({ entrant }) => entrant));
  return players.flatMap(({ rank, cells }, entrant) =>
    listed.has(rank) || withBye.has(entrant) || cells[round - 1]?.result ? [entrant] : [],
  );
}
