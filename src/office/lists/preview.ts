import { addDays, type Day, earlier, error, formatDay, later, Refusal } from "../../chess/index.js";
import { type ExplainedGame, inListOrder, type Replay, type SettingTexts } from "../../rating/index.js";
import type { Office, Session } from "../office.js";
import { loadPool, type Pool, type PoolName } from "../pools.js";
import { findRecord } from "../register/lookup.js";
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
  preview?: Preview;
}

async function replayTo(session: Session, pool: Pool, on: Day | undefined): Promise<Live> {
  const facts = await loadFacts(session, pool);
  const replay = startReplay(session, facts, { day: on ?? session.today });
  // What waits for an end in the future, or bears a mistyped year, must not carry the live list there.
  const latest = earlier(replay.schedule.last!, replay.calendar.listFor(addDays(session.today, 1)));
  const last = later(latest, replay.calendar.after ? replay.nextDate! : replay.date);
  const list = replay.schedule.inForce(on ?? later(last, pool.lastList ?? last));
  if (list < replay.date) throw new Refusal(error("office.before-opening", { opening: formatDay(replay.date) }));
  if (pool.lastList !== null) replay.advanceTo(earlier(pool.lastList, addDays(list, -1)));
  const oldWarnings = replay.warnings.length;
  replay.advanceTo(list, { explains: () => true });
  return { facts, replay, oldWarnings };
}

async function loadLive(session: Session, { pool: poolName, on }: PreviewQuery): Promise<Live> {
  const pool = await loadPool(session, poolName);
  const key = `live ${pool.id} ${on}`;
  const slot = on === undefined ? key : "live on a day";
  return session.office.cached(session, key, session.version, () => replayTo(session, pool, on), slot);
}

function byReport<Game extends ExplainedGame>({ reports }: PoolFacts, games: readonly Game[]): Game[] {
  return games.map((game) => ({ ...game, event: reports[game.event]!.id }));
}

function rowOf({ facts, replay }: Live, index: number): ListRow {
  return listRow(facts.register.people[index]!, replay.row(index), replay.date);
}

export async function loadPreview(session: Session, query: PreviewQuery): Promise<Preview> {
  const live = await loadLive(session, query);
  const { facts, replay } = live;
  live.preview ??= {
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
  return live.preview;
}

/** The first call after a write replays the pool's history; later ones share its result. */
export function previewList(office: Office, query: PreviewQuery = {}): Promise<Preview> {
  return office.read((session) => loadPreview(session, query));
}

/** A member's live rating, and why. Unofficial. */
export function previewRating(
  office: Office,
  player: string,
  query: PreviewQuery = {},
): Promise<ExplainedRow & { list: Day }> {
  return office.read(async (session) => {
    const { key, id, name } = await findRecord(session, player);
    const live = await loadLive(session, query);
    const { facts, replay } = live;
    const index = facts.register.indexOf(key);
    if (!replay.isListed(index))
      throw new Refusal(error("office.not-on-list", { player: name || id, list: formatDay(replay.date) }));
    const explanation = replay.explain(index);
    return {
      list: replay.date,
      row: rowOf(live, index),
      explanation: { ...explanation, games: byReport(facts, explanation.games) },
    };
  });
}
