// An appeal is put right by one correction, and a refund can depend on what that one gained.
import { error, formatDay, message, Refusal } from "../../chess/index.js";
import type { AppealFee } from "../../rating/index.js";
import { findEdition } from "../lists/editions.js";
import type { Move } from "../lists/moves.js";
import type { RevisedList } from "../lists/revise.js";
import { decodeRow, encodeRow, type Figures, haveSameFigures, loadMemberRows } from "../lists/rows.js";
import type { Actor, Office, Session, Writing } from "../office.js";
import type { Pool } from "../pools.js";
import { findPerson } from "../register/lookup.js";
import { type Appeal, loadAppeal, loadAppeals, NOT_LISTED } from "./cases.js";

/** An appeal against a row that a revision moves. Private. */
export interface AppealTouched extends Pick<Appeal, "id" | "player" | "playerName" | "list" | "claim"> {
  readonly before: Figures | null;
  readonly after: Figures | null;
  readonly edition: number | null;
  /** Whether the revision counts as its correction. */
  readonly corrects: boolean;
}

/** Those that a revision could put right, and any others that are named. */
export async function loadUnsettled(session: Session, pool: Pool, named: readonly number[] = []): Promise<Appeal[]> {
  const appeals = await loadAppeals(session, { pool: pool.name });
  const unknown = named.find((id) => !appeals.some((appeal) => appeal.id === id));
  if (unknown !== undefined) throw new Refusal(error("office.unknown-appeal", { id: String(unknown) }));
  return appeals.filter(
    ({ id, state, correction }) => named.includes(id) || ((state === "open" || state === "upheld") && !correction),
  );
}

function earnsRefund(fee: AppealFee | null | undefined, { before, after }: Pick<Move, "before" | "after">): boolean {
  const outcome = { contested: before ?? NOT_LISTED, corrected: after?.rating ?? null };
  return fee?.refund({ upheld: true, ground: "other", ...outcome }).returned ?? false;
}

/** A late report that happens to have the member answers no appeal, unless that is about results left out. */
function mendsTheirGames({ steps }: Appeal, { before, after, why }: Move): boolean {
  const isTheirs = why.some(({ code }) => code === "move.games");
  return isTheirs && (before?.games === after?.games || steps.at(-1)?.ground === "results-left-out");
}

/** With no appeal named, a revision is taken for the correction only where that can't cost a club its fee. */
export function chooseCorrections(
  appeals: readonly Appeal[],
  lists: readonly RevisedList[],
  named: readonly number[] | undefined,
  fee: AppealFee | null | undefined,
): AppealTouched[] {
  return appeals.flatMap((appeal) => {
    const { id, player, playerName, list, claim } = appeal;
    const revised = lists.find((each) => each.list === list);
    const move = revised?.moves?.find((each) => each.id === player);
    if (!revised || !move) {
      if (named?.includes(id))
        throw new Refusal(error("office.appeal-not-moved", { id: String(id), list: formatDay(list) }));
      return [];
    }
    const isFeeAtStake = appeal.fee !== null && appeal.refund === null;
    const isPlain = earnsRefund(fee, move) || (!isFeeAtStake && mendsTheirGames(appeal, move));
    const corrects = named ? named.includes(id) : isPlain;
    const { before, after } = move;
    return { id, player, playerName, list, claim, before, after, edition: revised.edition, corrects };
  });
}

type Tie = Pick<AppealTouched, "id" | "before" | "after" | "edition" | "corrects">;

/** A move that is not the correction is kept too, since an officer may yet say that it was. */
export async function saveCorrections(writing: Writing, appeals: readonly Tie[]): Promise<void> {
  const { db, seq, today: date } = writing;
  for (const { id, before, after, edition, corrects } of appeals) {
    const figures = { cells: before && encodeRow(before), rating: after?.rating ?? null };
    await db
      .insertInto("appeal_corrections")
      .values({ appeal: id, seq, date, edition, ...figures, chosen: corrects ? 1 : 0 })
      .execute();
    if (corrects) writing.log(message("log.appeal-corrected", { id: String(id) }));
  }
}

async function confirmLastMove(writing: Writing, id: number): Promise<Appeal> {
  const { db, seq, today: date } = writing;
  const moves = db.selectFrom("appeal_corrections").selectAll().where("appeal", "=", id).orderBy("seq", "desc");
  await db
    .insertInto("appeal_corrections")
    .values({ ...(await moves.executeTakeFirstOrThrow()), seq, date, chosen: 1 })
    .execute();
  writing.log(message("log.appeal-corrected", { id: String(id) }));
  return loadAppeal(writing, id);
}

/** Says which edition of the contested list put an appeal right; by default, the last revision that moved its row. */
export function nameCorrection(office: Office, actor: Actor, id: number, number?: number): Promise<Appeal> {
  return office.write(actor, async (writing) => {
    const appeal = await loadAppeal(writing, id);
    if (number === undefined && appeal.moved) return confirmLastMove(writing, id);
    if (number === undefined && appeal.correction) return appeal;
    const query = { pool: appeal.pool, on: appeal.list };
    const { pool, edition } = await findEdition(writing, { ...query, edition: number });
    const values = { id: String(id), list: formatDay(appeal.list), edition: edition.number };
    if (edition.list !== appeal.list || edition.number <= appeal.edition)
      throw new Refusal(error("office.appeal-not-by-edition", values));
    const { edition: earlier } = await findEdition(writing, { ...query, edition: edition.number - 1 });
    const rowOn = await loadMemberRows(writing, pool.id, (await findPerson(writing, appeal.player)).person.key);
    const [before, after] = [rowOn(earlier), rowOn(edition)];
    if (haveSameFigures(before, after)) throw new Refusal(error("office.appeal-not-by-edition", values));
    const figures = {
      before: before === null ? null : decodeRow(before),
      after: after === null ? null : decodeRow(after),
    };
    await saveCorrections(writing, [{ id, ...figures, edition: edition.number, corrects: true }]);
    return loadAppeal(writing, id);
  });
}
