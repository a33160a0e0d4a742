import { type Day, error, later, type Message, Refusal } from "../../chess/index.js";
import type { AppealFee, AppealGround, AppealOutcome, Note } from "../../rating/index.js";
import { properClubName } from "../clubs/clubs.js";
import { decodeRow, loadMemberRows } from "../lists/rows.js";
import type { Office, Session } from "../office.js";
import { appealRulesOf, choosePool, loadPools, type Pool, type PoolName } from "../pools.js";
import { registerAround } from "../register/lookup.js";
import { asId } from "../storage/queries.js";
import type { Tables } from "../storage/tables.js";

export interface AppealStep {
  readonly date: Day;
  readonly instance: Message;
  /** `dismissed` is unheard; `escalated` takes it to this step's instance. */
  readonly outcome: Tables["appeal_steps"]["outcome"];
  readonly ground: AppealGround | null;
  readonly reasons: string | null;
}

/** Private. */
export interface Appeal {
  readonly id: number;
  readonly pool: string;
  readonly list: Day;
  readonly edition: number;
  readonly player: string;
  readonly playerName: string;
  readonly playerTitle: string | null;
  readonly filed: Day;
  readonly filedBy: string;
  readonly club: string | null;
  readonly claim: string;
  readonly evidence: string | null;
  readonly fee: { readonly amount: number; readonly currency: string } | null;
  readonly state: "open" | "upheld" | "rejected" | "dismissed";
  /** Who has it, or who decided it last. */
  readonly instance: Message;
  /** Whether a higher instance is left. */
  readonly canEscalate: boolean;
  readonly steps: readonly AppealStep[];
  /** The rating that is appealed against. */
  readonly contested: number | null;
  /** What put it right. Null until a revision is tied to it, and for one that was turned down. */
  readonly correction: Correction | null;
  /** While there is no correction: the last revision that moved the member's row, which may have been it. */
  readonly moved: Correction | null;
  /** Null with no fee, and until it can be said: some refunds depend on the correction. */
  readonly refund: Refund | null;
}

export interface Correction {
  /** Null if it was carried forward, and the list has no new edition. */
  readonly edition: number | null;
  readonly date: Day;
  /** The member's rating on the contested list just before it, and with it. */
  readonly before: number | null;
  readonly rating: number | null;
}

export interface Refund {
  readonly returned: boolean;
  readonly why: Note;
  /** The day on which that was settled: of the decision, or of a later correction that it rests on. */
  readonly date: Day;
}

type StoredAppeal = Tables["appeals"];

export const NOT_LISTED = { rating: null, columns: {} };

function rowOf(cells: string | null): AppealOutcome["contested"] {
  return cells ? decodeRow(cells) : NOT_LISTED;
}

function correctionOf(move: Tables["appeal_corrections"] | undefined): Correction | null {
  return move
    ? { edition: move.edition, date: move.date, before: rowOf(move.cells).rating, rating: move.rating }
    : null;
}

function refundOf(
  fee: AppealFee,
  { outcome, ground: found, date }: Tables["appeal_steps"],
  contested: AppealOutcome["contested"],
  correction: Correction | null,
): Refund | null {
  const [upheld, ground] = [outcome === "upheld", (found ?? "other") as AppealGround];
  const asDecided = fee.refund({ upheld, ground, contested, corrected: null });
  if (asDecided.returned || !upheld || ground !== "other") return { ...asDecided, date };
  if (!correction) return null;
  return {
    ...fee.refund({ upheld, ground, contested, corrected: correction.rating }),
    date: later(date, correction.date),
  };
}

async function viewOf(session: Session, pools: readonly Pool[], appeal: StoredAppeal): Promise<Appeal> {
  const { db } = session;
  const edition = await db
    .selectFrom("editions")
    .selectAll()
    .where("id", "=", appeal.edition)
    .executeTakeFirstOrThrow();
  const pool = pools.find(({ id }) => id === edition.pool)!;
  const rules = appealRulesOf(session.office, pool);
  const steps = await db
    .selectFrom("appeal_steps")
    .selectAll()
    .where("appeal", "=", appeal.id)
    .orderBy("seq")
    .execute();
  const last = steps.at(-1);
  const state = !last || last.outcome === "escalated" ? "open" : last.outcome;
  const person = (await registerAround(session, [appeal.member])).person(appeal.member);

  const cells = (await loadMemberRows(session, pool.id, appeal.member))(edition);
  const ties = db.selectFrom("appeal_corrections").selectAll().where("appeal", "=", appeal.id).orderBy("seq", "desc");
  const moves = state === "open" || state === "upheld" ? await ties.execute() : [];
  const tie = moves.find(({ chosen }) => chosen === 1);
  const correction = correctionOf(tie);
  const instanceOf = (index: number): Message => rules.instances[index] ?? rules.instances.at(-1)!;

  return {
    id: appeal.id,
    pool: pool.name,
    list: edition.list,
    edition: edition.number,
    player: person.id,
    playerName: person.name,
    playerTitle: person.title,
    filed: appeal.filed,
    filedBy: appeal.filed_by,
    club: appeal.club,
    claim: appeal.claim,
    evidence: appeal.evidence,
    fee: JSON.parse(appeal.fee ?? "null"),
    state,
    instance: instanceOf(last?.instance ?? 0),
    canEscalate: state !== "open" && last!.instance + 1 < rules.instances.length,
    steps: steps.map(({ date, instance, outcome, ground, reasons }) => ({
      date,
      instance: instanceOf(instance),
      outcome,
      ground: ground as AppealGround | null,
      reasons,
    })),
    contested: rowOf(cells).rating,
    correction,
    moved: correction ? null : correctionOf(moves[0]),
    refund:
      rules.fee && state !== "open" ? refundOf(rules.fee, last!, rowOf(tie ? tie.cells : cells), correction) : null,
  };
}

export async function loadAppeal(session: Session, id: number): Promise<Appeal> {
  const appeal = await session.db.selectFrom("appeals").selectAll().where("id", "=", asId(id)).executeTakeFirst();
  if (!appeal) throw new Refusal(error("office.unknown-appeal", { id: String(id) }));
  return viewOf(session, await loadPools(session), appeal);
}

export function getAppeal(office: Office, id: number): Promise<Appeal> {
  return office.read((session) => loadAppeal(session, id));
}

export interface AppealQuery {
  /** By default, every pool. */
  readonly pool?: PoolName;
  readonly club?: string | undefined;
  readonly state?: Appeal["state"] | undefined;
  /** The keys of one person's records. */
  readonly members?: readonly number[];
}

export async function loadAppeals(session: Session, { pool, club, state, members }: AppealQuery): Promise<Appeal[]> {
  const pools = await loadPools(session);
  let query = session.db.selectFrom("appeals").selectAll().orderBy("id");
  if (club !== undefined) query = query.where("club", "=", await properClubName(session, club));
  if (members) query = query.where("member", "in", members);
  if (pool !== undefined) {
    query = query.where(
      "edition",
      "in",
      session.db.selectFrom("editions").select("id").where("pool", "=", choosePool(pools, pool).id),
    );
  }
  const appeals: Appeal[] = [];
  for (const appeal of await query.execute()) appeals.push(await viewOf(session, pools, appeal));
  return appeals.filter((appeal) => state === undefined || appeal.state === state);
}

/** Oldest first. */
export function listAppeals(office: Office, query: AppealQuery = {}): Promise<Appeal[]> {
  return office.read((session) => loadAppeals(session, query));
}
