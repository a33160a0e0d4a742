import { type Day, formatDay, formatDayOrNull, message } from "../../chess/index.js";
import { editionJson } from "../../json/index.js";
import { noticeText } from "../../messages/notices.js";
import {
  type Edition,
  getList,
  listEditions,
  listNotices,
  type Office,
  publishLists,
  rulebookOf,
} from "../../office/index.js";
import { type Context, withoutNotes } from "../context.js";
import { printable } from "../output/text-table.js";
import { startProgress } from "../progress.js";
import type { OfficeOptions } from "./options.js";
import { printTable, respond } from "./print.js";
import { withOffice } from "./session.js";

function printEditions(context: Context, editions: readonly Edition[]): void {
  const rows = editions.map(({ list, number, published, appealsUntil, cause, retracted }) => {
    return [
      formatDay(list),
      number,
      formatDay(published),
      formatDayOrNull(appealsUntil),
      context.words.sayAll(retracted ? [message("list.retracted")] : cause, " "),
    ];
  });
  printTable(context, ["list", "edition", "published", "appeals_until", "cause"], rows);
}

/** Where a regulation prints the previous category, every change of it is announced. */
async function categoryChanges(
  office: Office,
  editions: readonly Edition[],
): Promise<{ list: Day; id: string; name: string; before: unknown; after: unknown }[]> {
  const changes = [];
  for (const edition of editions) {
    if (!rulebookOf(office, edition).columns?.includes("previous_category")) continue;
    for (const { id, name, category, columns } of (await getList(office, { pool: edition.pool, on: edition.list }))
      .rows) {
      const before = columns.previous_category ?? null;
      if (before !== null && before !== category)
        changes.push({ list: edition.list, id, name, before, after: category });
    }
  }
  return changes;
}

export function publish(context: Context, through: Day, options: OfficeOptions & { anyway?: boolean }): Promise<void> {
  return withOffice(context, options, async (office, actor) => {
    const request = { pool: options.pool, through, anyway: options.anyway };
    const { editions, warnings } = await watched(context, (onProgress) =>
      publishLists(office, actor, { ...request, onProgress }),
    );
    const categories = await categoryChanges(office, editions);
    context.report(withoutNotes(warnings));
    respond(
      context,
      options,
      { lists: editions.map((edition) => editionJson(edition, context.words)), categoryChanges: categories, warnings },
      () => {
        printEditions(context, editions);
        if (categories.length > 0) context.io.out("\n");
        const rows = categories.map(({ list, id, name, before, after }) => [
          formatDay(list),
          id,
          name,
          String(before),
          String(after),
        ]);
        printTable(context, ["list", "id", "name", "previous_category", "category"], rows);
      },
      ["categoryChanges.list"],
    );
    context.tell(message("desk.published", { count: editions.length, date: formatDay(through) }));
  });
}

export function list(context: Context, options: OfficeOptions): Promise<void> {
  return withOffice(context, options, async (office) => {
    const [editions, notices] = [await listEditions(office, options.pool), await listNotices(office, options.pool)];
    respond(
      context,
      options,
      editions.map((edition) => editionJson(edition, context.words)),
      () => {
        if (editions.length === 0) context.tell(message("desk.none"));
        printEditions(context, editions);
        for (const notice of notices) context.io.out(`\n${printable(noticeText(notice, context.words, formatDay))}\n`);
      },
    );
  });
}

export async function watched<Result>(
  context: Context,
  work: (onProgress: (share: number) => void) => Promise<Result>,
): Promise<Result> {
  const progress = await startProgress(context, message("progress.replaying"), 1, true);
  return work(progress.update).finally(progress.stop);
}
