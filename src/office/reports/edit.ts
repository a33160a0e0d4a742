// An officer's corrections that need no file: an event's details, a round's date, or one game.
import {
  type ChessEvent,
  createEntrant,
  createEvent,
  type Day,
  type EventDetails,
  entrantLabel,
  error,
  formatDay,
  type Game,
  HIGHEST_ROUND,
  later,
  Refusal,
} from "../../chess/index.js";
import {
  assemble,
  datedPart,
  entrantKey,
  foldName,
  futureResultIn,
  gamesWithParts,
  type Part,
  type PartGame,
  supersededIn,
  withoutUnpaired,
} from "../../identity/index.js";
import type { Writing } from "../office.js";
import { findPerson, findRecord } from "../register/lookup.js";
import { nextId } from "../storage/queries.js";
import { saveCrosstables } from "./crosstables.js";
import { datesAfterSlip, movedWithEvent } from "./redating.js";
import { eventOfReport, loadReportsOf, type StoredReport, saveReports } from "./stored.js";
import { type StoredEvent, saveEvents } from "./stored-events.js";

export interface GameEdit extends Partial<Pick<Game, "result" | "date" | "round">> {
  /** Its index among the games that the event shows. */
  readonly game: number;
  /** An entrant's name, or a member's id or name. */
  readonly white?: string | undefined;
  readonly black?: string | undefined;
  readonly remove?: boolean | undefined;
}

export interface Edit {
  /** These take the place of what the report says, such as a missing time control. */
  readonly details?: Partial<EventDetails> | undefined;
  readonly games?: readonly GameEdit[] | undefined;
  /** For all the games of a round. */
  readonly roundDates?: readonly (readonly [round: number, date: Day])[] | undefined;
  /** Rates each instalment as it comes, under a regulation that would wait for the event's end. */
  readonly asItGoes?: boolean | undefined;
}

type Entrants = Pick<StoredEvent, "id"> & { entrants: ChessEvent["entrants"][number][]; players: (number | null)[] };

/** A member who is not yet an entrant becomes one. */
async function entrantOf(writing: Writing, { entrants, players }: Entrants, reference: string): Promise<number> {
  const guests = [...entrants.keys()].filter(
    (entrant) => !players[entrant] && foldName(entrantLabel(entrants[entrant]!)) === foldName(reference),
  );
  if (guests.length === 1) return guests[0]!;
  const { keys } = await findPerson(writing, reference);
  const entered = players.findIndex((key) => keys.includes(key!));
  if (entered >= 0) return entered;
  const { key, id, name } = await findRecord(writing, reference);
  players.push(key);
  return entrants.push(createEntrant({ id, name })) - 1;
}

async function editedGame(writing: Writing, table: Entrants, old: PartGame, edit: GameEdit): Promise<PartGame> {
  const { result = old.result, date = old.date, round = old.round } = edit;
  if (round !== null && round > HIGHEST_ROUND) throw new Refusal(error("office.not-a-round", { text: String(round) }));
  const white = edit.white === undefined ? old.white : await entrantOf(writing, table, edit.white);
  const black = edit.black === undefined ? old.black : await entrantOf(writing, table, edit.black);
  if (white === black)
    throw new Refusal(error("office.entrants-clash", { entrants: [entrantLabel(table.entrants[white]!)] }));
  const ratingOf = (entrant: number): number | null =>
    entrant === old.white ? old.whiteRating : entrant === old.black ? old.blackRating : null;
  return { ...old, result, date, round, white, black, whiteRating: ratingOf(white), blackRating: ratingOf(black) };
}

/** The end is that of the parts which stated the old one, and the date of reporting that of the report's last part. */
function partsWith(
  { event, parts }: StoredEvent,
  report: number,
  { end, reported }: Partial<EventDetails>,
): Map<Part, Part> {
  const own = parts.findLast((part) => part.report === report);
  return new Map(
    parts.map((part) => {
      const dates = {
        ...(end !== undefined && (part.end === event.end || part.end > end) && { end }),
        ...(reported != null && part === own && { reported }),
      };
      return [part, Object.keys(dates).length === 0 ? part : datedPart({ ...part, ...dates })];
    }),
  );
}

/** With `late`, a result for an unfinished game is an instalment that is reported on that day. */
async function edited(
  writing: Writing,
  known: StoredEvent,
  report: number,
  edit: Edit,
  late?: Day,
): Promise<StoredEvent> {
  const { details = {}, games: edits = [], roundDates = [] } = edit;
  const dated = partsWith(known, report, details);
  const parts = [...dated.values()];
  const moved = movedWithEvent(known.event, { ...known.event, ...details });
  const all = gamesWithParts(known).map((game) => {
    return { ...game, date: game.date === null ? null : moved(game.date), part: dated.get(game.part)! };
  });
  const isMoved = all.some(({ date }, index) => date !== known.event.games.date(index));
  const isSuperseded = supersededIn(all, parts);
  const shown = all.filter((game) => !isSuperseded(game));
  const table = { id: known.id, entrants: [...known.event.entrants], players: [...known.players] };
  const dates = new Map(roundDates);
  for (const round of dates.keys()) {
    if (!all.some((game) => game.round === round))
      throw new Refusal(error("office.unknown-round", { id: String(report), round }));
  }
  const changed = new Map<PartGame, PartGame[]>();
  let latest = parts.findLast((part) => part.report === report && part.reported === late);
  for (const one of edits) {
    const old = shown[one.game];
    if (!old)
      throw new Refusal(
        error("office.unknown-game", { id: String(report), game: String(one.game + 1), count: shown.length }),
      );
    const game = await editedGame(writing, table, old, one);
    if (one.remove) changed.set(old, []);
    else if (late === undefined || old.result !== "*" || game.result === "*" || old.part === latest)
      changed.set(old, [game]);
    else {
      latest ??= datedPart({
        report,
        reported: late,
        end: later(details.end ?? known.event.end, game.date ?? old.part.end),
        games: 0,
      });
      changed.set(old, [old, { ...game, part: latest }]);
    }
  }
  const games = all
    .flatMap((game) => changed.get(game) ?? game)
    .map((game) => (dates.has(game.round!) ? { ...game, date: dates.get(game.round!)! } : game));
  const event = createEvent({ ...known.event, ...details, entrants: table.entrants });
  if (event.end < event.start)
    throw new Refusal(error("office.ends-before-start", { start: formatDay(event.start), end: formatDay(event.end) }));
  const whole = assemble(
    { event, players: table.players, parts: [...new Set([...parts, latest ?? parts[0]!])] },
    games,
  );
  const crosstable = isMoved || edits.length + roundDates.length > 0 ? null : known.crosstable;
  return { ...known, ...withoutUnpaired(whole, known.event), crosstable };
}

export async function editHeld(writing: Writing, report: StoredReport, edit: Edit): Promise<StoredReport> {
  const asked = await edited(writing, eventOfReport(report), report.id, edit);
  const details = datesAfterSlip(report.event, asked.event, writing.today);
  const { event, players, parts, crosstable } =
    Object.keys(details).length > 0 ? await edited(writing, asked, report.id, { details }) : asked;
  const own = createEvent({
    ...event,
    parts: parts.length > 1 ? parts.map(({ reported, end, games }) => ({ reported, end, games })) : null,
  });
  const changed = {
    ...report,
    // The claimed parts count games, so they don't outlast a change to those.
    review: {
      ...report.review,
      marked: edit.asItGoes ?? report.review.marked,
      ...(edit.games?.some(({ remove }) => remove) && { claimedParts: null }),
    },
    event: own,
    players,
    crosstable: crosstable ?? (await nextId(writing.db, "crosstables")),
  };
  if (crosstable === null) await saveCrosstables(writing, [changed]);
  return changed;
}

/** Stores the event's next version. `players` are who its entrants are, which then holds in its reports too. */
export async function editAccepted(
  writing: Writing,
  known: StoredEvent,
  report: number,
  players: StoredEvent["players"],
  edit: Edit,
): Promise<StoredEvent> {
  const { today } = writing;
  const asItGoes = edit.asItGoes === undefined ? known.asItGoes : edit.asItGoes ? (known.asItGoes ?? today) : null;
  const event = { ...(await edited(writing, { ...known, players }, report, edit, today)), asItGoes };
  const future = futureResultIn(event.event, today);
  if (future && !futureResultIn(known.event, today))
    throw new Refusal(error("open.future", { date: formatDay(future.date) }));
  await saveEvents(writing, [event]);

  const whoIs = ({ event, players }: Pick<StoredEvent, "event" | "players">, entrant: number): string =>
    `${players[entrant]} ${entrantKey(event.entrants[entrant]!)}`;
  const answers = new Map(
    players.flatMap((key, entrant) => (key === known.players[entrant] ? [] : [[whoIs(known, entrant), key] as const])),
  );
  const reports = answers.size === 0 ? [] : await loadReportsOf(writing, known.id);
  await saveReports(
    writing,
    reports.map((own) => ({
      ...own,
      players: own.players.map((key, entrant) => answers.get(whoIs(own, entrant)) ?? key),
    })),
  );
  return event;
}
