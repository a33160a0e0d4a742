import { type Day, error, type Message, Refusal } from "../../chess/index.js";
import type { AppealGround, Note } from "../../rating/index.js";
import { properClubName } from "../clubs/clubs.js";
import { loadEditions, type StoredEdition } from "../lists/editions.js";
import { decodeRow, haveSameFigures, loadMemberRows } from "../lists/rows.js";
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
  /** The edition that put an upheld appeal right; null until a revision has moved the member's row. */
  readonly correction: { readonly edition: number; readonly rating: number | null } | null;
  /** Null with no fee, and until it can be said: some refunds depend on the correction. */
  readonly refund: { readonly returned: boolean; readonly why: Note } | null;
}

type StoredAppeal = Tables["appeals"];

/** The edition in force at the decision if it has moved the member's row, or else the first since that does. */
function findCorrection(
  editions: readonly StoredEdition[],
  decided: number,
  moves: (edition: StoredEdition) => boolean,
): StoredEdition | undefined {
  return editions.slice(editions.findLastIndex(({ seq }) => seq <= decided)).find(moves);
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
  const contested = cells === null ? { rating: null, columns: {} } : decodeRow(cells);
  const rowOn = await loadMemberRows(session, pool.id, person.key);
  const later =
    state === "upheld" ? (await loadEditions(session, pool.id, edition.list)).slice(edition.number - 1) : [];
  const corrected = findCorrection(
    later,
    last?.seq ?? 0,
    (other) => other.id !== edition.id && !haveSameFigures(rowOn(other), cells),
  );
  const correction = corrected
    ? { edition: corrected.number, rating: rowOn(corrected) === null ? null : decodeRow(rowOn(corrected)!).rating }
    : null;
  const ground = (last?.ground ?? "other") as AppealGround;
  const refund =
    state === "open"
      ? undefined
      : rules.fee?.refund({ upheld: state === "upheld", ground, contested, corrected: correction?.rating ?? null });
  const awaitsCorrection = state === "upheld" && !correction && ground === "other";
  const instanceOf = (index: number): Message => rules.instances[index] ?? rules.instances.at(-1)!;

  return {
    id: appeal.id,
    pool: pool.name,
    list: edition.list,
    edition: edition.number,
    player: person.id,
    playerName: person.name,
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
    contested: contested.rating,
    correction,
    refund: refund && (refund.returned || !awaitsCorrection) ? refund : null,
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
}

export async function loadAppeals(session: Session, { pool, club, state }: AppealQuery): Promise<Appeal[]> {
  const pools = await loadPools(session);
  let query = session.db.selectFrom("appeals").selectAll().orderBy("id");
  if (club !== undefined) query = query.where("club", "=", await properClubName(session, club));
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
