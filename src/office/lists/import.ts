import { type Day, error, formatDay, hasErrors, message, type Problem, Refusal } from "../../chess/index.js";
import type { PublishedRating } from "../../formats/index.js";
import { dropLaterLists, type ListFile, matchEarlierLists, offCalendar } from "../../identity/index.js";
import { type Actor, type Office, requireWhy, type Writing } from "../office.js";
import { calendarOf, loadPool, type PoolName } from "../pools.js";
import { loadRegister } from "../register/register.js";
import { batches, holding, insertAll } from "../storage/queries.js";
import { type EarlierCells, loadEarlierDates, loadEarlierRows, openingDate } from "./old-lists.js";

export interface ListImportRequest {
  readonly pool?: PoolName;
  /** The date of the rows that have none. */
  readonly on?: Day | undefined;
}

export interface ImportedList {
  readonly list: Day;
  /** How many of the file's rows were matched to the register. */
  readonly rows: number;
  /** `updated`: the office had the list, and these rows were added to it or changed. */
  readonly outcome: "added" | "updated" | "unchanged";
}

export interface ListImport {
  readonly lists: readonly ImportedList[];
  readonly warnings: readonly Problem[];
}

/**
 * Takes in lists from before the opening. A list that the office has gets the file's rows and keeps its others, so
 * that one list can come in several files.
 */
export function importEarlierLists(
  office: Office,
  actor: Actor,
  files: readonly ListFile<PublishedRating>[],
  request: ListImportRequest = {},
): Promise<ListImport> {
  return office.write(actor, async (writing) => {
    const { db, seq } = writing;
    const pool = await loadPool(writing, request.pool);
    const opening = openingDate(writing, pool);
    if (opening === null) throw new Refusal(error("office.no-opening", { pool: pool.name }));
    const register = await loadRegister(writing);
    const { value: matched, problems } = matchEarlierLists(files, register.matcher, request.on);
    const warnings = [...problems, ...dropLaterLists(matched, opening)];
    if (hasErrors(problems)) throw new Refusal(warnings);
    const lists = [...matched].filter(([, rows]) => rows.size > 0);
    if (lists.length === 0)
      throw new Refusal([...warnings, error("office.no-earlier-rows", { opening: formatDay(opening) })]);

    const known = new Set(await loadEarlierDates(writing, pool.id));
    const imported: ImportedList[] = [];
    for (const [list, rows] of lists) {
      const stored = known.has(list)
        ? (await loadEarlierRows(writing, pool.id, register, [list, list])).get(list)
        : null;
      const fresh = Array.from(rows, ([index, { rating, games, status, category }]) => {
        const cells: EarlierCells = [rating, games, status, category];
        return {
          pool: pool.id,
          member: register.people[index]!.key,
          list,
          seq,
          until: null,
          cells: JSON.stringify(cells),
        };
      }).filter(({ member, cells }) => JSON.stringify(stored?.get(member)) !== cells);
      const outcome = !known.has(list) ? "added" : fresh.length > 0 ? "updated" : "unchanged";
      imported.push({ list, rows: rows.size, outcome });
      if (outcome === "unchanged") continue;
      if (outcome === "updated")
        await closeList(
          writing,
          pool.id,
          list,
          fresh.map(({ member }) => member),
        );
      await db.insertInto("earlier_lists").values({ pool: pool.id, date: list, seq, until: null }).execute();
      await insertAll(db, "earlier_rows", fresh);
    }

    const changed = imported.filter(({ outcome }) => outcome !== "unchanged").map(({ list }) => formatDay(list));
    if (changed.length > 0) {
      const values = { count: changed.length, first: changed[0]!, last: changed.at(-1)! };
      writing.log(message("log.lists-imported", values), { pool: pool.id });
    }
    const dates = imported.map(({ list }) => list);
    return { lists: imported, warnings: [...warnings, ...offCalendar(dates, calendarOf(office, pool))] };
  });
}

/** Ends a list's present version, and the rows of these members; by default, all its rows. */
async function closeList({ db, seq }: Writing, pool: number, list: Day, members?: readonly number[]): Promise<void> {
  const lists = db.updateTable("earlier_lists").set({ until: seq }).where(holding("earlier_lists"));
  await lists.where("pool", "=", pool).where("date", "=", list).execute();
  const all = db.updateTable("earlier_rows").set({ until: seq }).where(holding("earlier_rows"));
  const rows = all.where("pool", "=", pool).where("list", "=", list);
  if (!members) await rows.execute();
  for (const batch of batches(members ?? [])) await rows.where("member", "in", batch).execute();
}

/** For a list that was imported under the wrong date, or into the wrong pool. */
export async function removeEarlierList(office: Office, actor: Actor, poolName: PoolName, list: Day): Promise<void> {
  requireWhy(actor);
  await office.write(actor, async (writing) => {
    const pool = await loadPool(writing, poolName);
    if (!(await loadEarlierDates(writing, pool.id)).includes(list))
      throw new Refusal(error("office.no-imported-list", { list: formatDay(list) }));
    await closeList(writing, pool.id, list);
    writing.log(message("log.list-removed", { list: formatDay(list) }), { pool: pool.id });
  });
}
