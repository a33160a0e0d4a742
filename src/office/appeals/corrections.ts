// An appeal is put right by one correction, and a refund can depend on what that one gained.
import { error, formatDay, message, Refusal } from "../../chess/index.js";
import { findEdition } from "../lists/editions.js";
import type { RevisedList } from "../lists/revise.js";
import { decodeRow, encodeRow, type Figures, haveSameFigures, loadMemberRows } from "../lists/rows.js";
import type { Actor, Office, Session, Writing } from "../office.js";
import type { Pool } from "../pools.js";
import { findPerson } from "../register/lookup.js";
import { type Appeal, loadAppeal, loadAppeals } from "./cases.js";

/** An appeal against a row that a revision moves. Private. */
export interface AppealTouched extends Pick<Appeal, "id" | "player" | "playerName" | "list" | "claim"> {
  readonly before: Figures | null;
  readonly after: Figures | null;
  readonly edition: number | null;
  /** Whether the revision counts as its correction, and whether an officer said so. */
  readonly corrects: boolean;
  readonly chosen: boolean;
}

/** Those that a revision could put right, and any others that are named. */
export async function loadUnsettled(session: Session, pool: Pool, named: readonly number[] = []): Promise<Appeal[]> {
  const appeals = await loadAppeals(session, { pool: pool.name });
  const unknown = named.find((id) => !appeals.some((appeal) => appeal.id === id));
  if (unknown !== undefined) throw new Refusal(error("office.unknown-appeal", { id: String(unknown) }));
  return appeals.filter(
    ({ id, state, correction, refund }) =>
      named.includes(id) ||
      ((state === "open" || state === "upheld") && (!correction || (!correction.chosen && !refund?.returned))),
  );
}

function gainOf({ before, after }: Pick<AppealTouched, "before" | "after">): number {
  return (after?.rating ?? 0) - (before?.rating ?? 0);
}

/**
 * With none named, a change to the member's own games is taken for the correction, since that is what appeals are
 * about. So that an unrelated one can't cost a club its fee, a later one that gains more takes its place.
 */
export function chooseCorrections(
  appeals: readonly Appeal[],
  lists: readonly RevisedList[],
  named: readonly number[] | undefined,
): AppealTouched[] {
  return appeals.flatMap(({ id, player, playerName, list, claim, correction }) => {
    const revised = lists.find((each) => each.list === list);
    const move = revised?.moves?.find((each) => each.id === player);
    if (!revised || !move) {
      if (named?.includes(id))
        throw new Refusal(error("office.appeal-not-moved", { id: String(id), list: formatDay(list) }));
      return [];
    }
    const isOwn = move.why.some(({ code }) => code === "move.games" || code === "move.merged");
    const gainsMore = !correction || gainOf(move) > (correction.rating ?? 0) - (correction.before ?? 0);
    const corrects = named ? named.includes(id) : isOwn && gainsMore;
    const { before, after } = move;
    return { id, player, playerName, list, claim, before, after, edition: revised.edition, corrects, chosen: !!named };
  });
}

type Tie = Pick<AppealTouched, "id" | "before" | "after" | "edition" | "corrects" | "chosen">;

export async function saveCorrections(writing: Writing, appeals: readonly Tie[]): Promise<void> {
  const { db, seq, today: date } = writing;
  for (const { id, before, after, edition, chosen } of appeals.filter(({ corrects }) => corrects)) {
    const figures = { cells: before && encodeRow(before), rating: after?.rating ?? null };
    await db
      .insertInto("appeal_corrections")
      .values({ appeal: id, seq, date, edition, ...figures, chosen: chosen ? 1 : 0 })
      .execute();
    writing.log(message("log.appeal-corrected", { id: String(id) }));
  }
}

/** Says which edition of the contested list put an appeal right; by default, the latest. */
export function nameCorrection(office: Office, actor: Actor, id: number, number?: number): Promise<Appeal> {
  return office.write(actor, async (writing) => {
    const appeal = await loadAppeal(writing, id);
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
    await saveCorrections(writing, [{ id, ...figures, edition: edition.number, corrects: true, chosen: true }]);
    return loadAppeal(writing, id);
  });
}
