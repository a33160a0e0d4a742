import { deflateRawSync, inflateRawSync } from "node:zlib";
import { addDays, type Day, entrantLabel, formatDay, groupBy, isoDay } from "../../chess/index.js";
import {
  type ExplainedGame,
  type Explanation,
  idleExplanation,
  type Reason,
  type Replay,
  type Step,
} from "../../rating/index.js";
import type { Session } from "../office.js";
import { recordsWhere } from "../register/records.js";
import { decodeEntrants } from "../reports/crosstables.js";
import { holding, selectAmong } from "../storage/queries.js";
import { bridged } from "./carry.js";
import type { StoredEdition } from "./editions.js";
import type { PoolFacts } from "./facts.js";
import type { ListRow } from "./rows.js";
import type { ComputedList } from "./walk.js";

/** A game with its event and its opponent by reference, so that it holds no name. */
export type StoredGame = [
  report: number,
  entrant: number,
  opponent: number | null,
  round: number | null,
  daysBeforeList: number,
  score: string,
  kept: 0 | 1,
  reason: ExplainedGame["reason"],
  figures: ExplainedGame["figures"],
];

/** An explanation less what the member's row says. */
export type StoredExplanation = [games: StoredGame[], steps: Step[]];

/** The explanations of one list as JSON, by member's key. Those that a row alone can give are left out. */
export type ExplanationTexts = Map<number, string>;

/** Explanations are compressed together in buckets of about this many: enough to shrink, few enough to read one. */
const BUCKET_SIZE = 48;
/** Stands for an explanation that an earlier edition had, and this one has not. */
const NONE = "";
const BREAK = Buffer.from("\n");

export function explanationsOf(
  replay: Replay,
  { register, reports }: PoolFacts,
  { date: list, carry, before }: Pick<ComputedList, "date" | "carry" | "before">,
): ExplanationTexts {
  const days = new Map<string, number>();
  const daysBefore = (date: string): number => days.get(date) ?? days.set(date, list - isoDay(date)).get(date)!;
  const keyOf = (id: string): number => register.recordWithId(id)!.key;
  const texts: ExplanationTexts = new Map();
  const add = ({ player, previous, games, steps }: Explanation): void => {
    const stored = games.map((game): StoredGame => {
      const { event, entrant, opponentId, round, date, score, kept, reason, figures } = game;
      const opponent = opponentId === null ? null : keyOf(opponentId);
      return [reports[event]!.id, entrant, opponent, round, daysBefore(date), score, kept ? 1 : 0, reason, figures];
    });
    const published = carry.get(keyOf(player));
    const all =
      published === undefined ? steps : bridged(steps, { list: before!.list, published, corrected: previous });
    texts.set(keyOf(player), JSON.stringify([stored, all]));
  };
  for (const explanation of replay.explanations()) add(explanation);
  for (const key of carry.keys()) {
    const index = register.indexOf(key);
    if (!texts.has(key) && register.people[index]?.key === key && replay.isListed(index)) add(replay.explain(index));
  }
  return texts;
}

/** The events on the list that a replay stands on, by key, each with why none of its games counted. */
export function ratedEvents({ reports }: PoolFacts, replay: Replay, list: Day): [number, readonly Reason[]][] {
  const outcomes = replay.date === list ? replay.outcomes() : [];
  return outcomes.map(({ event, uncounted }) => [reports[event]!.id, uncounted]);
}

export function packLines(text: string): Buffer {
  return deflateRawSync(text);
}

export function unpackLines(lines: Uint8Array): string {
  return inflateRawSync(lines).toString();
}

function* entriesOf(lines: Uint8Array): Generator<[number, string]> {
  for (const line of unpackLines(lines).split("\n")) {
    const space = line.indexOf(" ");
    yield [Number(line.slice(0, space)), line.slice(space + 1)];
  }
}

/** Without making text of the others' lines. */
export function entryOf(lines: Uint8Array, member: number): [number, string][] {
  const [bytes, head] = [Buffer.concat([BREAK, inflateRawSync(lines), BREAK]), `\n${member} `];
  const at = bytes.indexOf(head);
  return at < 0 ? [] : [[member, bytes.toString("utf8", at + head.length, bytes.indexOf(BREAK, at + 1))]];
}

/** Those that differ from the edition before, in `count` buckets, of which the empty ones are left out. */
export function packExplanations(
  before: ExplanationTexts,
  after: ExplanationTexts,
): { count: number; buckets: { bucket: number; lines: Uint8Array }[] } {
  const members = [...new Set([...before.keys(), ...after.keys()])].filter((key) => before.get(key) !== after.get(key));
  const count = Math.ceil(members.length / BUCKET_SIZE);
  const buckets = Array.from(
    groupBy(members, (key) => key % count),
    ([bucket, keys]) => ({
      bucket,
      lines: packLines(keys.map((key) => `${key} ${after.get(key) ?? NONE}`).join("\n")),
    }),
  );
  return { count, buckets };
}

/** All of an edition's, or only one member's. */
export async function loadExplanations(
  { db }: Session,
  edition: StoredEdition,
  member?: number,
): Promise<ExplanationTexts> {
  const layers = await db
    .selectFrom("editions")
    .select(["id", "buckets"])
    .where("pool", "=", edition.pool)
    .where("list", "=", edition.list)
    .where("number", "<=", edition.number)
    .where("retracted", edition.retracted === null ? "is" : "=", edition.retracted)
    .where("buckets", ">", 0)
    .orderBy("number")
    .execute();
  const texts: ExplanationTexts = new Map();
  for (const { id, buckets } of layers) {
    const all = db.selectFrom("explanations").select("lines").where("edition", "=", id);
    for (const { lines } of await (member === undefined ? all : all.where("bucket", "=", member % buckets)).execute()) {
      for (const [key, text] of member === undefined ? entriesOf(lines) : entryOf(lines, member)) {
        if (text === NONE) texts.delete(key);
        else texts.set(key, text);
      }
    }
  }
  return texts;
}

/** Whether an edition explains a member otherwise than the edition before it. */
export async function explainsAnew(
  { db }: Session,
  { id, buckets }: Pick<StoredEdition, "id" | "buckets">,
  member: number,
): Promise<boolean> {
  if (buckets === 0) return false;
  const query = db.selectFrom("explanations").select("lines").where("edition", "=", id);
  const row = await query.where("bucket", "=", member % buckets).executeTakeFirst();
  return row !== undefined && entryOf(row.lines, member).length > 0;
}

/** Gives stored games their names back. A game's `event` is then its report's id. */
export async function gameReader(
  session: Session,
  { list, seq }: Pick<StoredEdition, "list" | "seq">,
  games: readonly StoredGame[],
): Promise<(game: StoredGame) => Explanation["games"][number]> {
  const reports = await selectAmong(
    games.map(([report]) => report),
    (ids) =>
      session.db
        .selectFrom("events")
        .innerJoin("crosstables", "crosstables.id", "events.crosstable")
        .select(["events.id", "name", "entrants"])
        .where("events.id", "in", ids)
        .where(holding("events", seq))
        .execute(),
  );
  const events = new Map(reports.map(({ id, name, entrants }) => [id, { name, entrants: decodeEntrants(entrants) }]));
  const records = await recordsWhere(
    session,
    "key",
    games.flatMap(([, , opponent]) => opponent ?? []),
  );
  const members = new Map(records.map((record) => [record.key, record]));
  return ([event, entrant, opponent, round, daysBefore, score, kept, reason, figures]) => {
    const { name: eventName, entrants } = events.get(event)!;
    const member = opponent === null ? undefined : members.get(opponent);
    const opponentName = member?.name ?? entrantLabel(entrants[entrant]!);
    const date = formatDay(addDays(list, -daysBefore));
    return {
      event,
      eventName,
      round,
      date,
      entrant,
      opponentId: member?.id ?? null,
      opponentName,
      opponentTitle: (member ?? entrants[entrant]!).title,
      score,
      kept: kept === 1,
      reason,
      figures,
    };
  };
}

/** With no text, the member's row is all that there is to say. */
export async function readExplanation(
  session: Session,
  edition: Pick<StoredEdition, "list" | "seq">,
  row: ListRow,
  text: string | undefined,
): Promise<Explanation> {
  const idle = idleExplanation(edition.list, row);
  if (text === undefined) return idle;
  const [games, steps] = JSON.parse(text) as StoredExplanation;
  return { ...idle, games: games.map(await gameReader(session, edition, games)), steps };
}
