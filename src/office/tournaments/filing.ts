import {
  addDays,
  type Day,
  error,
  formatDay,
  later,
  type Message,
  message,
  Refusal,
  warning,
} from "../../chess/index.js";
import {
  finishTournament,
  found,
  lastDayOfPlay,
  type Overruling,
  refuseBreaches,
  reopenTournament,
  type Tournament,
  toEvent,
} from "../../tournaments/index.js";
import { listsToRevise } from "../lists/survey.js";
import type { Actor, Office, Session } from "../office.js";
import { calendarOf } from "../pools.js";
import type { Submission } from "../reports/add.js";
import { fileEvent } from "../reports/file-event.js";
import { loadReport } from "../reports/stored.js";
import { type Runner, requireRunner } from "./access.js";
import { publishEvent } from "./publishing.js";
import { poolWithId } from "./ratings.js";
import {
  type Change,
  type LoadedTournament,
  loadTournament,
  recordChange,
  requireFresh,
  type Stamped,
  type StoredTournament,
} from "./stored.js";
import { inOneTransaction } from "./transaction.js";
import { trfOf } from "./trf.js";

export interface Ending extends Stamped, Overruling {
  /** By default, the last day of play. */
  readonly end?: Day | undefined;
  /** This is an event of its own, however like a filed one it looks. */
  readonly distinct?: boolean | undefined;
}

/** Entrants are given by id, so that nobody is matched by name: a guest stays a guest. */
function submissionOf({ id, tournament, members, register }: LoadedTournament, today: Day): Submission {
  const { details, state } = tournament;
  // An event is in play until it is finished, however long after its planned end that is.
  const end = state === "open" ? later(details.end, addDays(today, 1)) : details.end;
  const event = toEvent({ ...tournament, details: { ...details, end } });
  const players = tournament.players.map(({ key }) =>
    members.has(key) ? register.record(members.get(key)!).id : null,
  );
  return { file: trfOf(id, tournament, event, 26), events: [event], players: [players] };
}

/** Files an event as it stands, or brings its report up to date, and publishes its list where lists follow events. */
export async function file(
  office: Office,
  { name, why }: Actor,
  stored: LoadedTournament,
  distinct: boolean,
): Promise<void> {
  const { end } = stored.tournament.details;
  const isOver = stored.tournament.state !== "open";
  if (isOver && end > office.today()) throw new Refusal(error("running.ends-in-future", { date: formatDay(end) }));
  // With no reason given, the office's log points to the event, whose own log has every step.
  const actor = { name, why: why || `#${stored.id}` };
  const pool = await office.read((session) => poolWithId(session, stored.pool));
  const isByEvent = calendarOf(office, pool).after === null;
  const stale = isByEvent ? await listsToRevise(office, pool.name) : [];
  const filing = {
    report: stored.report,
    pools: [pool.name],
    submission: submissionOf(stored, office.today()),
    sender: stored.owner,
    asItGoes: stored.asItGoes,
  };
  const receipt = await office.write(actor, (writing) => fileEvent(writing, { ...filing, distinct }));
  const filed = await office.version();
  const placement = receipt.lists.findLast((list) => list.pool === pool.name);
  let delay: Message | null = null;
  if (receipt.state === "held") delay = message("running.delay.held", { id: String(receipt.id) });
  else if (placement && isByEvent) delay = await publishEvent(office, actor, pool, placement, stale);
  else if (placement?.standing === "published" && (await listsToRevise(office, pool.name)).length > 0) {
    delay = message("running.delay.published");
  }

  const report = stored.report ?? receipt.id;
  const values = { id: String(report) };
  const ending = stored.report === null || stored.asItGoes ? "finish" : "refile";
  const action = message(`running.did.${isOver ? ending : "file"}`, values);
  const change = { report, filed, delay, stamp: stored.stamp + Number(isOver), action };
  await office.writeAside((session) => recordChange(session, actor, stored, change));
}

/** Once filed whole, an event keeps its end, so that a correction stays on its list. */
export function defaultEnd(tournament: Tournament, isFiled: boolean): Day {
  return isFiled ? later(tournament.details.end, lastDayOfPlay(tournament)) : lastDayOfPlay(tournament);
}

/** All of it is one transaction. Ratings that can't be published leave the report filed, and the event says why. */
export function finishAndFile(office: Office, runner: Runner, id: number, ending: Ending = {}): Promise<void> {
  return inOneTransaction(office, async (inner) => {
    const stored = await inner.read((session) => loadTournament(session, id));
    requireRunner(runner, stored);
    requireFresh(stored, ending);
    const {
      anyway,
      distinct = false,
      end = defaultEnd(stored.tournament, stored.report !== null && !stored.asItGoes),
    } = ending;
    const tournament = finishTournament(stored.tournament, { anyway, end });
    const { cards, teams } = stored.affairs;
    refuseBreaches(found(cards.length > 0 && warning("match.unruled", { count: cards.length })), anyway);
    const finished = { ...stored, tournament, affairs: { teams, cards: [] } };
    // Matches that are forfeited whole have no games.
    if (stored.report !== null || toEvent(tournament).games.length > 0) return file(inner, runner, finished, distinct);
    const change = { stamp: stored.stamp + 1, action: message("running.did.finish-unplayed") };
    await inner.writeAside((session) => recordChange(session, runner, finished, change));
  });
}

/** The report stands until the event is finished again. */
export async function reopen(session: Session, stored: StoredTournament): Promise<Change> {
  const tournament = reopenTournament(stored.tournament);
  const { report } = stored;
  if (report !== null && (await loadReport(session, report)).state === "withdrawn")
    throw new Refusal(error("running.report-withdrawn", { id: String(report) }));
  return { tournament, stamp: stored.stamp + 1, action: message("running.did.reopen") };
}
