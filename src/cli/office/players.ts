import { columnOf, formatDay, formatDayOrNull, type MemberField, message } from "../../chess/index.js";
import { MEMBER_FILE_DAYS, PERSON_DAYS, under } from "../../json/index.js";
import {
  getHistory,
  getMemberFile,
  type HistoryEntry,
  listLikelyDuplicates,
  listMemberFiles,
  listPools,
  type MemberFile,
  memberCells,
  registerTable,
  searchMembers,
} from "../../office/index.js";
import { signed } from "../../rating/index.js";
import type { Context } from "../context.js";
import { titledName } from "../output/list.js";
import type { OfficeOptions } from "./options.js";
import { deliverTable, printFields, printTable, respond } from "./print.js";
import { withOffice } from "./session.js";

export function printMember(context: Context, file: MemberFile): void {
  const merged = file.merged.map(({ id, name }) => `${id} ${name}`).join("; ");
  const name = file.anonymous ? context.words.text("desk.anonymous") : file.name;
  printFields(context, { ...memberCells(file), name, merged });
  const spells = file.clubs.map(({ from, club }) => [formatDayOrNull(from), club ?? "-"]);
  printTable(context, ["from", "club"], spells, "  ");
  for (const [pool, opening] of Object.entries(file.openings)) {
    const values = Object.entries(opening).map(([field, value]) => `${columnOf(field as MemberField)}=${value}`);
    if (values.length > 0) context.print(message("desk.opens-with", { pool, values }));
  }
}

function printHistory(context: Context, pool: string, history: readonly HistoryEntry[]): void {
  const eventful = history.filter(
    ({ games, rating, previous }, index) => games > 0 || rating !== previous || index === history.length - 1,
  );
  if (eventful.length > 0) context.io.out(`\n${pool}\n`);
  const rows = eventful.map(({ list, edition, rating, change, games, status, category }) => {
    return [
      formatDay(list),
      edition || context.words.text("web.old-system"),
      rating,
      change === null ? null : signed(change),
      games,
      context.words.text(`status.${status}`),
      category,
    ];
  });
  printTable(context, ["list", "edition", "rating", "change", "games", "status", "category"], rows, "  ");
}

export function show(context: Context, player: string, options: OfficeOptions): Promise<void> {
  return withOffice(context, options, async (office) => {
    const file = await getMemberFile(office, player);
    const names = options.pool === undefined ? (await listPools(office)).map(({ name }) => name) : [options.pool];
    const pools: { pool: string; history: HistoryEntry[] }[] = [];
    for (const pool of names) pools.push({ pool, history: await getHistory(office, file.id, pool) });
    const rating = pools.length === 1 ? { rating: pools[0]!.history.at(-1)?.rating ?? null } : {};
    respond(
      context,
      options,
      { ...file, ...rating, pools },
      () => {
        printMember(context, file);
        for (const { pool, history } of pools) printHistory(context, pool, history);
      },
      [...MEMBER_FILE_DAYS, "pools.history.list"],
    );
  });
}

export async function search(
  context: Context,
  text: string,
  options: OfficeOptions & { limit: number },
): Promise<void> {
  const found = await withOffice(context, options, (office) => searchMembers(office, text, options.limit));
  if (found.length === 0) context.tell(message("desk.nobody-found", { text }));
  const rows = found.map(({ id, name, title, club, federation, fideId }) => [
    id,
    titledName(name, title),
    club,
    federation,
    fideId,
  ]);
  respond(context, options, found, () => printTable(context, ["id", "name", "club", "federation", "fide_id"], rows));
}

export async function list(context: Context, options: OfficeOptions & { club?: string }): Promise<void> {
  const members = await withOffice(context, options, (office) => listMemberFiles(office, options.club));
  await deliverTable(context, options, registerTable(members));
}

export async function duplicates(context: Context, options: OfficeOptions): Promise<void> {
  const pairs = await withOffice(context, options, listLikelyDuplicates);
  respond(
    context,
    options,
    pairs,
    () => {
      const rows = pairs.map(({ first, second, evidence }) => [
        first.id,
        first.name,
        second.id,
        second.name,
        context.words.sayAll(evidence),
      ]);
      printTable(context, ["id", "name", "id", "name", "evidence"], rows);
      context.tell(message("desk.duplicates", { count: pairs.length }));
    },
    [...under("first", PERSON_DAYS), ...under("second", PERSON_DAYS)],
  );
}
