import { withPrevious } from "../../analysis/proof/format.js";
import { addDays, type Day, earlier, error, formatDay, later, Refusal } from "../../chess/index.js";
import { type ExplainedGame, inListOrder, type Replay, type SettingTexts } from "../../rating/index.js";
import type { Office, Session } from "../office.js";
import { loadPool, type Pool, type PoolName } from "../pools.js";
import { findRecord } from "../register/lookup.js";
import { bridged, type Carry, findCarry, NO_CARRY } from "./carry.js";
import { findEdition } from "./editions.js";
import { loadFacts, type PoolFacts, startReplay } from "./facts.js";
import type { ExplainedRow, ListRemarks } from "./reading.js";
import { type ListRow, listRow } from "./rows.js";

export interface PreviewQuery {
  readonly pool?: PoolName;
  /** Means the list in force on this day. By default, the last that anything falls on so far, or that is published. */
  readonly on?: Day | undefined;
}

/** A list as today's facts give it. It is unofficial, and has to be shown as such. */
export interface Preview extends ListRemarks {
  readonly official: false;
  readonly pool: string;
  readonly rules: string;
  readonly list: Day;
  readonly settings: SettingTexts;
  readonly rows: readonly ListRow[];
}

interface Live {
  readonly facts: PoolFacts;
  readonly replay: Replay;
  /** How many of the replay's warnings are about lists that are published, or before the one asked for. */
  readonly oldWarnings: number;
  /** The next list to be published starts from the published ratings, whatever has been corrected since. */
  readonly carry: Carry;
}

/** The last list that anything falls on so far, or that is published. The replay has to stand on the opening. */
export function liveDate(replay: Replay, { lastList }: Pool, today: Day): Day {
  // What waits for an end in the future, or bears a mistyped year, must not carry the live list there.
  const latest = earlier(replay.schedule.last!, replay.calendar.listFor(addDays(today, 1)));
  const last = later(latest, replay.calendar.after ? replay.nextDate! : replay.date);
  return replay.schedule.inForce(later(last, lastList ?? last));
}

async function replayTo(session: Session, pool: Pool, on: Day | undefined): Promise<Live> {
  const { lastList } = pool;
  const facts = await loadFacts(session, pool);
  const replay = startReplay(session, facts, { day: on ?? session.today });
  const list = on === undefined ? liveDate(replay, pool, session.today) : replay.schedule.inForce(on);
  if (list < replay.date) throw new Refusal(error("office.before-opening", { opening: formatDay(replay.date) }));
  if (lastList !== null) replay.advanceTo(earlier(lastList, addDays(list, -1)));
  const [oldWarnings, isNext] = [
    replay.warnings.length,
    lastList !== null && list > lastList && replay.nextDate === list,
  ];
  replay.advanceTo(list, { explains: () => true });
  if (!isNext) return { facts, replay, oldWarnings, carry: NO_CARRY };
  const { edition } = await findEdition(session, { pool: pool.name });
  const carry = await findCarry(session, replay, facts.register.people, edition);
  // A member who was entered late is no correction.
  const isCorrected = ([key]: [number, unknown]): boolean => facts.register.person(key).since <= edition.seq;
  return { facts, replay, oldWarnings, carry: new Map([...carry].filter(isCorrected)) };
}

function byReport<Game extends ExplainedGame>({ reports }: PoolFacts, games: readonly Game[]): Game[] {
  return games.map((game) => ({ ...game, event: reports[game.event]!.id }));
}

function rowOf({ facts, replay, carry }: Live, index: number): ListRow {
  const person = facts.register.people[index]!;
  return listRow(person, withPrevious(replay.row(index), carry.get(person.key)), replay.date);
}

function previewOf(live: Live): Preview {
  const { facts, replay } = live;
  return {
    official: false,
    pool: facts.pool.name,
    rules: facts.pool.rules,
    list: replay.date,
    settings: replay.settings.texts,
    rows: inListOrder(
      [...facts.register.people.keys()].flatMap((index) => (replay.isListed(index) ? rowOf(live, index) : [])),
    ),
    uncounted: byReport(facts, replay.uncounted()),
    warnings: replay.warnings.slice(live.oldWarnings),
  };
}

export async function loadPreview(session: Session, { pool: poolName, on }: PreviewQuery): Promise<Preview> {
  const pool = await loadPool(session, poolName);
  const compute = (): Promise<Preview> => replayTo(session, pool, on).then(previewOf);
  return session.office.cached(session, `${pool.id} ${on} ${session.today}`, session.version, compute, "preview");
}

/** The first call after a write replays the pool's history; later ones share its result. */
export function previewList(office: Office, query: PreviewQuery = {}): Promise<Preview> {
  return office.read((session) => loadPreview(session, query));
}

/** A member's rating on any list as today's facts give it, and why. Unofficial. It costs a replay each time. */
export function previewRating(
  office: Office,
  player: string,
  query: PreviewQuery = {},
): Promise<ExplainedRow & { list: Day }> {
  return office.read(async (session) => {
    const { key, id, name } = await findRecord(session, player);
    const live = await replayTo(session, await loadPool(session, query.pool), query.on);
    const { facts, replay } = live;
    const index = facts.register.indexOf(key);
    if (!replay.isListed(index))
      throw new Refusal(error("office.not-on-list", { player: name || id, list: formatDay(replay.date) }));
    const [explanation, row] = [replay.explain(index), rowOf(live, index)];
    const [published, corrected] = [row.previous, explanation.previous];
    const bridge = { list: facts.pool.lastList!, published, corrected, isPending: true };
    const steps = published === corrected ? explanation.steps : bridged(explanation.steps, bridge);
    const games = byReport(facts, explanation.games);
    return { list: replay.date, row, explanation: { ...explanation, previous: published, games, steps } };
  });
}
