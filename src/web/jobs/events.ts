// An event or a report may have any number of games, so its pages get only their own part of it.
import { type Day, type Entrant, groupBy } from "../../chess/index.js";
import {
  getEventTables,
  getReportFile,
  listDuties,
  type Office,
  type Paged,
  type PublicEntrant,
  paged,
  type ReportFile,
  type Slice,
} from "../../office/index.js";
import { eventPage, type NamedGame, namedGame } from "../public/event-page.js";

export interface ReportEntrant extends PublicEntrant {
  /** Their index in the event. */
  readonly entrant: number;
  readonly reported: Entrant;
}

export interface ReportPage extends Omit<ReportFile, "entrants" | "reported" | "games" | "byes"> {
  readonly entrants: Paged<ReportEntrant>;
  readonly games: Paged<NamedGame>;
  /** Of all its games, whatever the query. */
  readonly gameCount: number;
  /** How many more entrants are open than `open` has. */
  readonly moreOpen: number;
  /** Each round with the date that all its games have, if they have one. Empty if there are very many. */
  readonly roundDates: readonly (readonly [round: number, date: Day | null])[];
}

export interface ReportQuery extends Slice {
  /** Only the games of the players who have this in their name, or as their id. */
  readonly player?: string | undefined;
}

const MOST_OPEN = 200;
const MOST_ROUNDS = 40;
const MOST_LOGGED = 50;

async function reportPage(office: Office, id: number, query: ReportQuery): Promise<ReportPage> {
  const file = await getReportFile(office, id);
  const { entrants, reported, games, byes: _byes, open, log, ...heading } = file;
  const wanted = query.player?.toLowerCase();
  const isWanted = entrants.map(
    ({ name, member }) => !wanted || name.toLowerCase().includes(wanted) || member?.id === query.player,
  );
  const shown = paged(
    [...games.keys()].filter((game) => isWanted[games[game]!.white] || isWanted[games[game]!.black]),
    query,
  );
  const rounds = [...groupBy(games, ({ round }) => round)].flatMap(([round, own]) =>
    round === null ? [] : [[round, own.every(({ date }) => date === own[0]!.date) ? own[0]!.date : null] as const],
  );
  return {
    ...heading,
    entrants: paged(
      entrants.map((one, entrant) => ({ ...one, entrant, reported: reported[entrant]! })),
      query,
    ),
    games: { ...shown, items: shown.items.map((game) => namedGame(file, game)) },
    gameCount: games.length,
    open: open.slice(0, MOST_OPEN),
    moreOpen: Math.max(open.length - MOST_OPEN, 0),
    log: log.filter(({ member }) => member === null).slice(0, MOST_LOGGED),
    roundDates: rounds.length > MOST_ROUNDS ? [] : rounds.sort(([a], [b]) => a - b),
  };
}

export const EVENT_JOBS = { eventPage, getEventTables, listDuties, reportPage };
