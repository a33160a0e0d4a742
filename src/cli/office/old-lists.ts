import { type Day, formatDay, message } from "../../chess/index.js";
import {
  checkList,
  getCountry,
  importEarlierLists,
  type Office,
  removeEarlierList,
  setOpening,
} from "../../office/index.js";
import { type Context, EXIT, withoutNotes } from "../context.js";
import { readListFiles } from "../list-files.js";
import type { OfficeOptions } from "./options.js";
import { printTable, respond } from "./print.js";
import { withOffice } from "./session.js";

type ListOptions = OfficeOptions & { on?: Day; encoding?: string };

async function read(context: Context, office: Office, paths: readonly string[], { encoding }: ListOptions) {
  return context.accept(await readListFiles(paths, { encoding, country: await getCountry(office) }));
}

export function importLists(context: Context, paths: readonly string[], options: ListOptions): Promise<void> {
  return withOffice(context, options, async (office, actor) => {
    const { lists, warnings } = await importEarlierLists(
      office,
      actor,
      await read(context, office, paths, options),
      options,
    );
    context.report(withoutNotes(warnings));
    const data = { lists: lists.map(({ list, ...rest }) => ({ date: formatDay(list), ...rest })), warnings };
    respond(context, options, data, () => {
      const rows = lists.map(({ list, rows, outcome }) => [
        formatDay(list),
        rows,
        context.words.text(`list.import.${outcome}`),
      ]);
      printTable(context, ["list", "players", "state"], rows);
    });
    const changed = lists.filter(({ outcome }) => outcome !== "unchanged");
    context.tell(
      message("list.imported", { count: changed.length, rows: changed.reduce((sum, { rows }) => sum + rows, 0) }),
    );
  });
}

export async function open(context: Context, day: Day, options: OfficeOptions): Promise<void> {
  const opening = formatDay(
    await withOffice(context, options, (office, actor) => setOpening(office, actor, options.pool, day)),
  );
  respond(context, options, { opening }, () => context.print(message("log.opening-set", { list: opening })));
}

export async function remove(context: Context, list: Day, options: OfficeOptions): Promise<void> {
  await withOffice(context, options, (office, actor) => removeEarlierList(office, actor, options.pool, list));
  const removed = formatDay(list);
  respond(context, options, { removed }, () => context.print(message("log.list-removed", { list: removed })));
}

export function check(context: Context, path: string, options: ListOptions): Promise<void> {
  return withOffice(context, options, async (office) => {
    const [file] = await read(context, office, [path], options);
    const outcome = await checkList(office, file!.rows, options);
    const { list, agreeing, discrepancies } = outcome;
    respond(
      context,
      options,
      outcome,
      () => {
        const rows = discrepancies.map(({ kind, id, name, ours, theirs, line }) => [
          line,
          id,
          name,
          ours ?? "-",
          theirs ?? "-",
          context.words.text(`discrepancy.${kind}`),
        ]);
        printTable(context, ["line", "id", "name", "ours", "theirs", "note"], rows);
        context.print(message("desk.checked", { list: formatDay(list), agreeing, differing: discrepancies.length }));
      },
      ["list"],
    );
    if (discrepancies.length > 0) context.exitCode = EXIT.refused;
  });
}
